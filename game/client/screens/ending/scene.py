"""The end screen: who won and why, how the fight went, and what to do next."""

from collections.abc import Sequence
from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.epilogue import Sequel, Tab, epilogue_for
from game.client.modes.base.mode import Mode
from game.client.screens.ending.looking_back import look_back
from game.client.screens.ending.loss_chart import LossChart
from game.client.screens.ending.luck import luck_table
from game.client.screens.table.result_words import headline, verdict
from game.client.shell.app import App, WayBack
from game.client.shell.dialog import telling_of_bad_files
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.library import players, reviews
from game.library.games import load_game
from game.library.players import HUMAN, players_of
from game.rules import period_of

STORY_WIDTH = 350


class ResultScene(Scene):
    covers_all = False

    def __init__(
        self, app: App, game: Game[Any], mode: Mode[Any], news: Sequence[str] = ()
    ) -> None:
        """The `news` is of the player's record."""
        assert game.result
        super().__init__(app)
        self._news = news
        self._game, self._mode, self._result = game, mode, game.result
        self._epilogue = epilogue = epilogue_for(game, mode)
        epilogue.look_back = partial(look_back, app, game)
        self._luck, self._story = list(epilogue.luck()), list(epilogue.story())
        self._pages = [
            Tab("Story", self._told),
            Tab("Losses and luck", self._fight),
            *epilogue.pages(),
        ]
        self._page, self._scroll = self._pages[0], Scroll()
        self.focus_key = "See the board"  # An Enter meant for the last step must not begin a game.

    def build(self) -> Widget:
        # The replay of an earlier battle leaves its own colours behind.
        theme.wear(*self._mode.sides(self._game.state).colours)
        tabs = (
            Button(
                it.title,
                partial(self._turn_to, it),
                chosen=it is self._page,
                style=theme.SMALL_BOLD,
            )
            for it in self._pages
        )
        # In the corner they stay under the pointer, though the panel changes its width.
        top = Panel(Row(spacer(), Flow(*tabs, gap=4).sized(STORY_WIDTH - 16)), pad=(6, 4))
        sheet = Panel(self._scroll.holding(self._page.build()), "parchment", (18, 12)).sized(grow=1)
        whole = Column(top, self._heading(), Rule(), sheet, Rule(), Panel(self._buttons()), gap=0)
        # The story leaves the board in view, as it was left. The tables need the room.
        width = STORY_WIDTH if self._page is self._pages[0] else 1040
        return Row(spacer(), Panel(whole, pad=2, framed=True).sized(width), gap=0, stretch=True)

    def _told(self) -> Widget:
        lines = (Label(line, theme.BODY) for line in self._story or self._tolls())
        news = (Label(line, theme.BOLD, "good") for line in self._news)
        return Column(
            *news, *lines, Label(f"Seed {self._game.shown_seed}", theme.SMALL, "quiet"), gap=9
        )

    def _tolls(self) -> list[str]:
        return [self._epilogue.toll(it) for it in SIDES]

    def _heading(self) -> Widget:
        state, winner = self._game.state, self._result.winner
        words = Column(
            Label(
                headline(self._mode, state, self._result),
                theme.TITLE._replace(size=26),
                theme.GOLD,
                "centre",
            ),
            Label(verdict(self._mode, state, self._result), theme.ITALIC, align="centre"),
            gap=2,
        )
        on_story = self._page is self._pages[0]
        left, right = (
            None if on_story else Icon(self._epilogue.banner(winner or it), 84) for it in SIDES
        )
        ground = theme.SIDE_FILL[winner] if winner else theme.WOOD
        return Panel(Row(left, words.sized(grow=1), right), ground, (8, 10))

    def _fight(self) -> Widget:
        told = self._epilogue
        chart = LossChart(
            told.losses(), told.first_period(), told.period_names(), told.period_colours()
        )
        one_army = len(set(map(tuple, told.period_colours()))) <= 1
        tolls = {
            it: Label(words, theme.SMALL_BOLD, it if one_army else "plain")
            for it, words in zip(SIDES, self._tolls(), strict=True)
        }
        title = Label(f"Losses by {period_of(self._game.ruleset.name)}", theme.CAPTION)
        account = Column(
            Column(
                Row(title, spacer(), tolls[ATTACKER]),
                chart,
                gap=0,
            ),
            Row(spacer(), tolls[DEFENDER]),
            gap=4,
        )
        luck = Column(
            Label("The luck of the dice", theme.CAPTION),
            *(luck_table(self._luck, side, self._epilogue.side_name(side)) for side in SIDES),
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
        about = "The chances turn by turn, the luck, and your costliest orders."
        review = Button("Review", partial(self.app.review, self._game), hint=about)
        way = self.app.way_back
        back = way and way.retry is self._game and partial(self._go_back, way)
        return Flow(
            Button("Back to the review", back, primary=True) if back else None,
            *(
                Button(it.label, partial(self._go_on, it), primary=True, hint=it.hint)
                for it in sequels
            ),
            Button(
                "Rematch",
                partial(self._play_again, seats),
                primary=not (sequels or back),
                hint="The same map, rules and players, with new dice.",
            ),
            Button("Swap sides", partial(self._play_again, swapped)) if can_swap else None,
            None if reviews.cannot_review(self._game) else review,
            Button("Replay", partial(self.app.replay, self._game)),
            Button("See the board", self.back),
            Button("Main menu", self.app.home),
            gap=8,
            fill=True,
        )

    def _go_back(self, way: WayBack) -> None:
        with telling_of_bad_files(self.app, "That game cannot be opened"):
            if way.left:
                self.app.play(load_game(way.left))
            else:
                self.app.home()
            if self not in self.app.scenes:  # Or else a warning has stopped the leaving.
                self.app.review(way.reviewed)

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
