"""Choosing a scenario, who plays each side, the switches and the seed."""

from __future__ import annotations

from functools import partial
from typing import TYPE_CHECKING

from game.client import theme
from game.client.play.match import HUMAN
from game.client.scene import Scene
from game.client.scenes.backdrop import page
from game.client.scenes.dialog import tell
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.core.sides import SIDES, Side
from game.library import games, players, scenarios
from game.library.scenarios import Scenario
from game.rules.book import Switch

if TYPE_CHECKING:
    from game.client.app import App


class NewGame(Scene):
    def __init__(self, app: App) -> None:
        super().__init__(app)
        self._scenarios = scenarios.all_scenarios()
        self._players: dict[Side, str] = dict.fromkeys(SIDES, HUMAN)
        self._seed = TextField(placeholder="any", longest=18, on_enter=self._begin)
        self._list, self._details = Scroll(), Scroll()
        self._choose(self._scenarios[0])
        self.focus_key = "Begin"

    def build(self) -> Widget:
        titles = (
            Option(it.title, "", it is self._scenario, partial(self._choose, it)).keyed(it.path)
            for it in self._scenarios
        )
        details = Column(
            Label(self._scenario.title, theme.HEADING),
            Label(self._scenario.description),
            Label(self._problem, theme.BOLD, "bad") if self._problem else None,
            Rule(),
            Row(*(self._seat(side).sized(grow=1) for side in SIDES), gap=16, stretch=True),
            *([Rule(), Label("Options", theme.CAPTION)] if self._switches else []),
            Column(*map(self._switch, self._switches), gap=2),
        )
        body = Row(
            self._list.holding(Column(*titles, gap=2)).sized(250),
            Panel(self._details.holding(details), "parchment", (18, 14), True).sized(grow=1),
            gap=14,
            stretch=True,
        )
        self._seed.hint = "The same seed and the same orders give the same dice."
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            spacer(),
            Label("Seed"),
            self._seed.sized(180),
            Button("Begin", self._begin, primary=True, style=theme.HEADING).sized(190, 40),
            gap=12,
        )
        return page("New game", body, footer, width=1120)

    def _seat(self, side: Side) -> Widget:
        cast = [(HUMAN, "Human", "Someone at this computer.")]
        cast += [
            (it.name, it.title, it.description)
            for it in players.characters(self._scenario.ruleset, side)
        ]
        options = (
            Option(title, about, who == self._players[side], partial(self._sit, side, who)).keyed(
                (side, who)
            )
            for who, title, about in cast
        )
        return Column(Label(side.title(), theme.CAPTION, side), *options, gap=2)

    def _switch(self, switch: Switch) -> Widget:
        flip = partial(self._flip, switch)
        return Option(switch.title, switch.description, self._switches[switch], flip, tick=True)

    def _choose(self, scenario: Scenario) -> None:
        self._scenario, self._problem = scenario, ""
        self._switches: dict[Switch, bool] = {}
        try:
            self._switches = dict(games.switches_of(scenario))
        except BadFile as bad:
            self._problem = str(bad)
        for side, who in self._players.items():
            if who not in (it.name for it in players.characters(scenario.ruleset, side)):
                self._players[side] = HUMAN
        self.refresh()

    def _sit(self, side: Side, who: str) -> None:
        self._players[side] = who
        self.refresh()

    def _flip(self, switch: Switch) -> None:
        self._switches[switch] = not self._switches[switch]
        self.refresh()

    def _begin(self) -> None:
        typed = self._seed.text.strip()
        try:
            seed = int(typed) if typed else None
        except ValueError:
            tell(self.app, "That is not a seed", "Type a whole number, or leave it empty for any.")
            return
        switches = {switch.key: on for switch, on in self._switches.items()}
        try:
            game = games.begin_game(self._scenario, seed, switches=switches)
        except BadFile as bad:
            tell(self.app, "This scenario cannot be played", str(bad))
            return
        game.notes["players"] = dict(self._players)
        self.app.play(game)
