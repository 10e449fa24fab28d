"""Choosing a scenario, its map and house rules, who plays each side, the switches and the seed."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial
from itertools import pairwise
from pathlib import Path
from typing import Any

from game.client.contract.shapes import Tone
from game.client.draw import theme
from game.client.screens.common.backdrop import list_and_sheet, page
from game.client.screens.common.file_browser import file_title
from game.client.screens.common.map_thumbnail import Thumbnail
from game.client.screens.menus import pickers
from game.client.screens.menus.castle_maker import CastleMaker
from game.client.screens.menus.scenario_groups import group_of, grouped
from game.client.shell.app import App
from game.client.shell.dialog import tell, telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile, Problem
from game.core.sides import SIDES, Side
from game.library import games, maps, players, record, scenarios, scripts
from game.library.generating import RULESET
from game.library.players import HUMAN
from game.library.scenario_file import Scenario
from game.rules.book import Switch

NEW_CASTLE = "A new castle"


class NewGame(Scene):
    def __init__(
        self, app: App, scenario: Scenario | None = None, seats: dict[Side, str] | None = None
    ) -> None:
        super().__init__(app)
        listed, self._record = scenarios.all_scenarios(), record.load_record()
        self._scenarios = grouped(listed)
        self._broken = scenarios.own_scenarios()[1]
        if scenario and scenario.path not in (it.path for it in self._scenarios):
            self._scenarios.append(scenario)
        last = app.settings
        self._players: dict[Side, str] = {side: getattr(last, side) or HUMAN for side in SIDES}
        self._players |= seats or {}
        self._seed = TextField(placeholder="any", longest=18, on_enter=self._begin)
        self._list, self._details = Scroll(), Scroll()
        self._maker: CastleMaker | None = None
        remembered = (it for it in self._scenarios if _identity(it) == last.scenario)
        self._choose(scenario or next(remembered, listed[0]))
        if scenario is None and last.scenario == NEW_CASTLE:
            self._choose_new_castle()
        self.focus_key = "Begin"
        self.lay_out()
        self._reveal_chosen()

    def use_map(self, path: Path | None) -> None:
        self._map = None if path == self.scenario.map else path
        self._try_map()

    def use_house_rules(self, path: Path | None) -> None:
        self._house_rules, self._problem = path, ""
        self._switches: dict[Switch, bool] = {}
        self._flipped: set[Switch] = set()
        self._peoples: dict[Side, str] = {}
        try:
            rules: Any = games.rules_in_force(self.scenario, path)
            self._peoples = {side: rules.sides[side].title for side in SIDES}
            self._switches = dict(games.switches_of(self.scenario, path))
        except BadFile as bad:
            self._problem = str(bad)
        self._try_map()

    def build(self) -> Widget:
        theme.wear()
        switches = [self._switch(switch).sized(grow=1) for switch in self._switches]
        pairs = (switches[first : first + 2] for first in range(0, len(switches), 2))
        options = Column(*(Row(*pair, gap=4, stretch=True) for pair in pairs), gap=4)
        problem = self._problem or self._unfit
        details = Column(
            self._introduction(),
            *([_line("Kind", maker.kinds())] if (maker := self._making()) else []),
            Label(problem, theme.BOLD, "bad") if problem else None,
            Rule(),
            *map(self._seat, SIDES),
            *([Rule(), _line("Options", options)] if switches else []),
        )
        body = list_and_sheet(self._list, self._titles(), 250, self._details.holding(details))
        self._seed.hint = "The same seed and the same orders give the same dice."
        footer = Row(
            Button("Back", self.back, hotkey="Esc"),
            spacer(),
            Label("Seed"),
            self._seed.sized(180),
            Button("Begin", self._begin, primary=True, style=theme.HEADING).sized(190, 40),
            gap=12,
        )
        return page("New game", body, footer, width=1180)

    def _titles(self) -> Iterator[Widget]:
        assaults = [it for it in self._scenarios if it.shipped and it.ruleset == RULESET]
        for before, it in pairwise([None, *self._scenarios]):
            assert it
            if not before or group_of(it) != group_of(before):
                yield Panel(Label(group_of(it), theme.CAPTION, theme.GOLD), None, (8, 5))
            chosen, beaten = it.path == self.scenario.path, self._beaten(it.name)
            yield Option(it.title, beaten, chosen, partial(self._choose, it)).keyed(it.path)
            if it in assaults[-1:]:
                chosen, beaten = self._making() is not None, self._beaten(record.NEW_CASTLE)
                yield Option(NEW_CASTLE, beaten, chosen, self._choose_new_castle).keyed(NEW_CASTLE)
        if self._broken:
            yield self._missing("Some of yours are missing", "scenarios", self._broken)
        if broken := scripts.all_scripts()[1]:
            yield self._missing("Some scripts are missing", "scripts", broken)

    def _missing(self, label: str, what: str, problems: Iterable[Problem]) -> Widget:
        why = "\n".join(map(str, problems))
        explain = partial(tell, self.app, f"These {what} cannot be read", why)
        return Option(label, "See why", None, explain)

    def _beaten(self, scenario: str) -> str:
        level = record.highest_beaten(self._record.solo(scenario))
        return f"You have beaten the {level}" if level else ""

    def _introduction(self) -> Widget:
        app, scenario, rules = self.app, self.scenario, self._house_rules
        pick_map = partial(pickers.pick_map, app, scenario, rules, self._map, self.use_map)
        pick_rules = partial(pickers.pick_house_rules, app, scenario, rules, self.use_house_rules)
        words = Column(
            Label(scenario.title, theme.HEADING),
            Label(scenario.description),
            spacer(),
            _line("Number", maker.number())
            if (maker := self._making()) and not self._map
            else _choice("Map", pickers.map_title(scenario, self._map), pick_map),
            _choice(
                "House rules", file_title(rules) if rules else pickers.NO_HOUSE_RULES, pick_rules
            ),
            gap=6,
        )
        picture = Thumbnail(self._map or scenario.map).sized(300, 206)
        return Row(words.sized(grow=1), picture, gap=20, stretch=True)

    def _seat(self, side: Side) -> Widget:
        cast = {HUMAN: ("Human", "Someone at this computer.")} | {
            it.name: (it.title, it.description)
            for it in players.characters(self.scenario.ruleset, side)
        }
        seated = self._players[side] if self._players[side] in cast else HUMAN
        buttons = (
            Button(
                title,
                partial(self._sit, side, who),
                chosen=who == seated,
                hint="" if who == seated else about,
                style=theme.SMALL_BOLD,
            ).keyed((side, who))
            for who, (title, about) in cast.items()
        )
        about = Label(": ".join(cast[seated]), theme.SMALL, "quiet")
        seats = Column(Flow(*buttons, gap=4), about, gap=3)
        return _line(side.title(), seats, side, self._peoples.get(side, ""))

    def _switch(self, switch: Switch) -> Widget:
        flip = partial(self._flip, switch)
        return Option(switch.title, switch.description, self._switches[switch], flip, tick=True)

    def _choose(self, scenario: Scenario) -> None:
        self.scenario, self._map = scenario, None
        self.use_house_rules(None)
        for side, who in self._players.items():
            if who not in (it.name for it in players.characters(scenario.ruleset, side)):
                self._players[side] = HUMAN

    def _making(self) -> CastleMaker | None:
        """While its castle is the one chosen."""
        return self._maker if self._maker and self._maker.scenario is self.scenario else None

    def _choose_new_castle(self) -> None:
        with telling_of_bad_files(self.app, "No castle could be made"):
            self._maker = self._maker or CastleMaker(self.app, self._show_another, self._list_kept)
            self._choose(self._maker.scenario)

    def _show_another(self, scenario: Scenario) -> None:
        """Under the house rules and switches that were chosen."""
        self.scenario, self._map = scenario, None
        self._try_map()

    def _list_kept(self, scenario: Scenario) -> None:
        self._scenarios.append(scenario)
        self._show_another(scenario)
        self.lay_out()
        self._reveal_chosen()

    def _reveal_chosen(self) -> None:
        key = NEW_CASTLE if self._making() else self.scenario.path
        self.root.reveal(next(it for it in self.widgets if it.key == key))

    def _try_map(self) -> None:
        why = self._map and maps.objection(self.scenario, self._map, self._house_rules)
        self._unfit = why or ""
        self.refresh()

    def _sit(self, side: Side, who: str) -> None:
        self._players[side] = who
        self.refresh()

    def _flip(self, switch: Switch) -> None:
        self._switches[switch] = not self._switches[switch]
        self._flipped.add(switch)
        self.refresh()

    def _begin(self) -> None:
        if (maker := self._making()) and not maker.catch_up():
            return
        typed = self._seed.text.strip()
        try:
            seed = int(typed) if typed else None
        except ValueError:
            tell(self.app, "That is not a seed", "Type a whole number, or leave it empty for any.")
            return
        # The rest are left to the files, which may have been edited since they were shown.
        switches = {it.key: on for it, on in self._switches.items() if it in self._flipped}
        try:
            game = games.begin_game(
                self.scenario, seed, map=self._map, rules=self._house_rules, switches=switches
            )
            players.seat(game, self._players)
        except (BadFile, ValueError) as bad:
            tell(self.app, "This scenario cannot be played", str(bad))
            return
        if maker:
            game.notes[games.RECORDED_AS] = record.NEW_CASTLE
        self.app.remember(
            scenario=NEW_CASTLE if maker else _identity(self.scenario), **self._players
        )
        self.app.play(game)


def _identity(scenario: Scenario) -> str:
    """One of the player's own may have the name of a shipped one."""
    return scenario.name if scenario.shipped else str(scenario.path)


def _choice(what: str, chosen: str, pick: Callable[[], object]) -> Widget:
    return _line(what, Button(f"{chosen}…", pick, style=theme.SMALL_BOLD).keyed(what))


def _line(caption: str, contents: Widget, tone: Tone = "plain", under: str = "") -> Widget:
    heading = Column(
        Label(caption, theme.CAPTION, tone).sized(height=30),
        Label(under, theme.SMALL, tone) if under else None,
        gap=3,
    )
    return Row(heading.sized(112), contents.sized(grow=1), stretch=True)
