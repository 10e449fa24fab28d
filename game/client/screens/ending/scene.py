"""The end screen: who won and why, how the fight went, and what to do next."""

from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.epilogue import Sequel, Tab, epilogue_for
from game.client.modes.base.mode import Mode
from game.client.screens.ending.loss_chart import LossChart
from game.client.screens.ending.luck import luck_table
from game.client.screens.table.match import HUMAN, players_of
from game.client.screens.table.playback import headline, verdict
from game.client.shell.app import App
from game.client.shell.dialog import Overlaid, telling_of_bad_files
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Centred, Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.library import players
from game.rules import period_of


class ResultScene(Overlaid):
    def __init__(self, app: App, game: Game[Any], mode: Mode[Any]) -> None:
        assert game.result
        super().__init__(app)
        self._game, self._mode, self._result = game, mode, game.result
        self._names = {side: mode.side_name(game.state, side) for side in SIDES}
        self._epilogue = epilogue = epilogue_for(game, mode)
        self._luck, self._story = list(epilogue.luck()), list(epilogue.story())
        self._pages = [Tab("The fight", self._fight), *epilogue.pages()]
        self._page, self._scroll = self._pages[0], Scroll()
        self.focus_key = "See the board"  # An Enter meant for the last step must not begin a game.

    def build(self) -> Widget:
        tabs = (
            Button(it.title, partial(self._turn_to, it), chosen=it is self._page)
            for it in self._pages
        )
        page = self._scroll.holding(self._page.build())
        several = len(self._pages) > 1
        body = Column(Flow(*tabs) if several else None, page.sized(grow=several), gap=10)
        sheet = Panel(body, "parchment", (22, 14)).sized(grow=several)
        sheet.shrinks = True
        whole = Column(self._heading(), Rule(), sheet, Rule(), Panel(self._buttons()), gap=0)
        # With tabs its height is fixed, so that they stay under the pointer.
        framed = Panel(whole, pad=2, framed=True).sized(1040, 680 if several else None)
        return Centred(framed, margin=10)

    def _heading(self) -> Widget:
        state, winner = self._game.state, self._result.winner
        words = Column(
            Label(headline(self._mode, state, self._result), theme.TITLE, theme.GOLD, "centre"),
            Label(verdict(self._mode, state, self._result), theme.ITALIC, align="centre"),
            gap=2,
        )
        left, right = (Icon(f"props/banner_{winner or side}", 84) for side in SIDES)
        ground = theme.SIDE_FILL[winner] if winner else theme.WOOD
        return Panel(Row(left, words.sized(grow=1), right), ground, (22, 8))

    def _fight(self) -> Widget:
        losses = self._epilogue.losses()

        def toll(side: Side) -> Widget:
            left = self._game.state.strength(side)
            words = f"{self._names[side]}: {sum(losses[side])} lost, {left} left"
            return Label(words, theme.SMALL_BOLD, side)

        title = Label(f"Losses by {period_of(self._game.ruleset.name)}", theme.CAPTION)
        story = (Label(line, theme.BODY._replace(size=16)) for line in self._story)
        account = Column(
            Column(Row(title, spacer(), toll(ATTACKER)), LossChart(losses), gap=0),
            Row(spacer(), toll(DEFENDER)),
            Label("The story", theme.CAPTION) if self._story else None,
            *story,
            Label(f"Seed {self._game.shown_seed}", theme.SMALL, "quiet"),
            gap=4,
        )
        luck = Column(
            Label("The luck of the dice", theme.CAPTION),
            *(luck_table(self._luck, side, self._names[side]) for side in SIDES),
            Label("Expected: the exact average of the same rolls.", theme.SMALL, "quiet"),
            gap=10,
        )
        return Row(
            account.sized(grow=1), luck.sized(340) if self._luck else None, gap=30, stretch=True
        )

    def _buttons(self) -> Widget:
        seats, sequels = players_of(self._game), self._epilogue.sequels()
        swapped = {ENEMY[side]: who for side, who in seats.items()}
        can_swap = swapped != seats and all(map(self._can_sit, swapped, swapped.values()))
        return Flow(
            *(
                Button(it.label, partial(self._go_on, it), primary=True, hint=it.hint)
                for it in sequels
            ),
            Button(
                "Rematch",
                partial(self._play_again, seats),
                primary=not sequels,
                hint="The same map, rules and players, with new dice.",
            ),
            Button("Swap sides", partial(self._play_again, swapped)) if can_swap else None,
            Button("Replay", partial(self.app.replay, self._game)),
            Button("See the board", self.back),
            Button("Main menu", self.app.home),
            gap=8,
            fill=True,
        )

    def _turn_to(self, page: Tab) -> None:
        self._page, self._scroll = page, Scroll()
        self.refresh()

    def _can_sit(self, side: Side, who: str) -> bool:
        cast = players.characters(self._game.ruleset.name, side, self._game)
        return who == HUMAN or any(character.name == who for character in cast)

    def _play_again(self, seats: dict[Side, str]) -> None:
        game = self._epilogue.rematch(fresh_seed())
        players.seat(game, seats, self._game)
        self.app.play(game)

    def _go_on(self, sequel: Sequel) -> None:
        with telling_of_bad_files(self.app, "That game cannot be begun"):
            game = sequel.begin()
            game.notes.setdefault("players", players_of(self._game))
            self.app.play(game)
