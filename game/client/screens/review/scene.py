"""The review: how the chances went, and the costliest orders beside better ones."""

from collections.abc import Iterator, Sequence
from concurrent.futures import CancelledError, Future
from functools import partial
from typing import Any, ClassVar, get_args

import pygame
from pygame import Event

from game.ai.review.findings import Mistake, Review, Swing
from game.client.board.camera import CAMERA_KEYS
from game.client.contract.shapes import Overlay
from game.client.draw import theme
from game.client.modes import mode_for
from game.client.screens.common.thinker import think
from game.client.screens.review.chart import ChanceChart
from game.client.screens.review.comparing import Shown, compared
from game.client.screens.table.playback import Playback
from game.client.screens.table.scene import TableScene
from game.client.shell.app import App
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, ListRow
from game.client.widgets.labels import Bar, Label
from game.client.widgets.layout import Column, Flow, Panel, Row
from game.client.widgets.scroll import Scroll
from game.core.dice import fresh_seed
from game.core.game import Game
from game.core.history import turn_starts
from game.core.machine import Action
from game.core.words import signed
from game.library import players, replays, reviews
from game.library.players import onlookers, players_of
from game.library.saved_games import TAKEN_OVER

_HOW_TO_PICK = "Click a turn on the chart, or use Left and Right, to see how it began."
_WHAT_IS_COMING = (
    "Each order is played over beside a veteran's and a warlord's, on the same dice.",
    "An order's cost is how much it lowered the chance of winning.",
)
_HOW_IT_IS_SPLIT = "Orders are compared with a veteran's."
_TRIFLE = 0.1


class ReviewScene(TableScene):
    _last: ClassVar[tuple[Game[Any], Review] | None] = None
    """A player comes back to it after each try."""

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app, game, mode_for(game.ruleset.name), game.state, ())
        self.playback = Playback(
            self.mode, self.period, game.history, self.board, self.log, self.director
        )
        self._starts = turn_starts(game.history)
        self._pupils = onlookers(game)
        self.review: Review | None = None
        self.mistake: Mistake | None = None
        self._shown: Shown = "Both"
        self._drawn = Overlay()
        self._done, self._closed, self._scroll = 0.0, False, Scroll()
        self.thought: Future[Review] | None = think(self._reviewed, app.wake)

    def close(self) -> None:
        self._closed = True

    def tick(self, seconds: float) -> None:
        super().tick(seconds)
        if self.thought and self.thought.done():
            self.review, self.thought = self.thought.result(), None
            ReviewScene._last = self.game, self.review
            self._open(self.review)

    def _open(self, review: Review) -> None:
        """At the costliest order, unless it is a trifle beside what happened in some turn."""
        points, mistakes = review.turning_points[:1], review.mistakes[:1]
        if mistakes and all(mistakes[0].cost > _TRIFLE * abs(it.change) for it in points):
            self._show(mistakes[0])
        elif points:
            self._go_to_turn(points[0].turn)
        self.refresh()

    def build(self) -> Widget:
        self.hovered()
        buttons = (
            Label("Review", theme.CAPTION, "quiet"),
            Button("Close", self.back, hotkey="Esc"),
        )
        return self.framed(buttons, self.with_margin(), self._side_panel(), self._deck())

    def on_key(self, event: Event) -> bool:
        if event.key in CAMERA_KEYS:
            self.board.on_key(event)
        elif event.key in (pygame.K_LEFT, pygame.K_RIGHT) and self.review:
            self._go_to_turn(self.playback.state.turn + (1 if event.key == pygame.K_RIGHT else -1))
        elif event.key == pygame.K_t:
            self._try_again()
        else:
            return False
        return True

    def _reviewed(self) -> Review:
        if self._last and self._last[0] is self.game:
            return self._last[1]
        return reviews.review_of(self.game, self._progress)

    def _progress(self, share: float) -> None:
        """In the reviewer's thread."""
        if self._closed:
            raise CancelledError
        self._done = share
        self.refresh()
        self.app.wake()

    def _side_panel(self) -> Widget:
        if not self.review:
            return Column(*(Label(it, theme.SMALL) for it in _WHAT_IS_COMING), gap=8)
        parts = self._whole_game, self._findings, self._turning_points
        return self._scroll.holding(
            Column(*(it for part in parts for it in part(self.review)), gap=4)
        )

    def _whole_game(self, review: Review) -> Iterator[Widget]:
        if not review.knows_orders or not review.swings:
            return
        yield Label("What decided it", theme.CAPTION, theme.GOLD)
        luck = "Attacker's luck" if self._pupils[1:] else "Your luck"
        rows = zip((*self._whose_orders(), luck), review.verdict(self._pupils[0]), strict=True)
        lines = (
            Row(Label(name, theme.SMALL).sized(grow=1), Label(verdict, theme.SMALL_BOLD))
            for name, verdict in rows
        )
        yield Column(*lines, Label(_HOW_IT_IS_SPLIT, theme.SMALL, "quiet"), gap=1)

    def _findings(self, review: Review) -> Iterator[Widget]:
        yield Label("Costliest orders", theme.CAPTION, theme.GOLD)
        if review.mistakes:
            yield Label("A cost is chance of winning lost.", theme.SMALL, "quiet")
        for it in review.mistakes:
            title = f"{it.when}: cost {it.cost:.0%}"
            lit, aside = it is self.mistake, it.beside_the_chart
            words = Column(
                Label(title, theme.BOLD, it.view.side),
                Label(f"Better: {it.advice}", theme.SMALL) if lit else None,
                Label(aside, theme.SMALL, "quiet") if lit and aside else None,
                gap=1,
            )
            row = ListRow(title, partial(self._show, it), Panel(words, None, (6, 4)))
            row.lit = lit
            yield row.keyed(it.step)
        if not review.mistakes:
            yield Label(review.no_mistake(self._pupils), theme.SMALL)

    def _turning_points(self, review: Review) -> Iterator[Widget]:
        points = sorted(review.turning_points, key=lambda it: it.turn)
        if points:
            yield Label("Turning points", theme.CAPTION, theme.GOLD)
        yield from map(self._turn_row, points)
        for it in review.swings:
            if not self.mistake and it.turn == self.playback.state.turn and it not in points:
                yield Label("This turn", theme.CAPTION, theme.GOLD)
                yield self._turn_row(it)

    def _turn_row(self, swing: Swing) -> Widget:
        sums = swing.account(self._pupils[0])
        title = f"Turn {swing.turn}: {sums.began}% to {sums.ended}%"
        news = None if self.mistake else Label(swing.news, theme.SMALL)
        words = Panel(Column(Label(title, theme.BOLD), news, gap=1), None, (6, 4))
        row = ListRow(title, partial(self._go_to_turn, swing.turn), words)
        row.lit = not self.mistake and swing.turn == self.playback.state.turn
        return row.keyed(title)

    def _deck(self) -> Widget:
        if not (review := self.review) or not review.swings:
            waiting = Label("Playing the orders over…", theme.BOLD), Bar(self._done, theme.GOLD)
            return Panel(Column(*(() if review else waiting), gap=6).sized(height=144), pad=(12, 4))
        chart = ChanceChart(review, self._pupils[0], self.playback.state.turn, self._go_to_turn)
        views = (
            Button(it, partial(self._look_at, it), chosen=it == self._shown, style=theme.SMALL_BOLD)
            for it in get_args(Shown)
        )
        legend = "Green is better; red is what was given."
        if self.mistake and not self.mistake.view.turn and not self._drawn.arrows:
            legend = "Pale figures are the better set-up."
        elif self.mistake and set(self.mistake.better[:-1]) < set(self.mistake.given[:-1]):
            legend = "Red was given, and is better left out."
        choices = Column(
            Flow(*views, fill=True) if self.mistake else None,
            Label(legend, theme.SMALL, "quiet") if self.mistake and self._shown == "Both" else None,
            None if self.mistake else Label(_HOW_TO_PICK, theme.SMALL, "quiet"),
            Widget().sized(grow=1),
            Button("Try with the better orders", self._try_better, style=theme.SMALL_BOLD)
            if self.mistake
            else None,
            Button(
                "Try again from here",
                self._try_again,
                primary=True,
                hotkey="T",
                refusal=None if self.playback.behind else "Pick a turn or an order first.",
            ),
            gap=4,
        )
        told = Column(Label(self._swing(review), theme.SMALL), chart, gap=2)
        width = self.mode.panel_width - 22
        return Panel(
            Row(told.sized(grow=1), choices.sized(width), gap=14, stretch=True), pad=(12, 4)
        )

    def _swing(self, review: Review) -> str:
        """From the point of view of the one who played, if only one did."""
        side = self._pupils[0]
        at = [it for it in review.swings if it.turn == self.playback.state.turn]
        swing, name = (at or review.swings)[0], self.mode.side_name(self.game.state, side)
        sums = swing.account(side)
        words = f"{name}: {sums.began}% to win as turn {swing.turn} began."
        if not review.knows_orders:
            return words
        own, enemy = self._whose_orders()
        told = [(f"{own} (gold)", sums.own), (f"{enemy} (white)", sums.enemy)]
        told.append(("Dice (black)", sums.dice))
        told += [("Unexplained", sums.unexplained)] * bool(sums.unexplained)
        return " ".join((words, *(f"{what} {signed(by) if by else 0}%." for what, by in told)))

    def _whose_orders(self) -> tuple[str, str]:
        if len(self._pupils) == 1:
            return "Your orders", "Enemy's orders"
        return "Attacker's orders", "Defender's orders"

    def _show(self, mistake: Mistake) -> None:
        self._go_to(mistake.step)
        self.mistake = mistake
        self._look_at(self._shown)

    def _look_at(self, shown: Shown) -> None:
        assert self.mistake
        self._shown = shown
        self._drawn = compared(self.mode, self.mistake, shown)
        self.board.overlay(self._drawn)
        self.refresh()

    def _go_to_turn(self, turn: int) -> None:
        if turn and turn in self._starts:
            self._go_to(self._starts[turn])

    def _go_to(self, index: int) -> None:
        self.mistake = None
        self.playback.jump(index + 1)
        self.playback.rest()
        self.board.overlay(Overlay())
        self.board.skip()
        self.refresh()

    def _try_better(self) -> None:
        """The order that ends the step is left to the player, unless it is all that differs."""
        assert self.mistake
        *early, _ = better = self.mistake.better
        self._try_again(better if (*early, self.mistake.given[-1]) == self.mistake.given else early)

    def _try_again(self, orders: Sequence[Action] = ()) -> None:
        if self.playback.behind:
            game = replays.taken_over(self.game, self.playback.shown - 1, fresh_seed())
            players.seat(game, players_of(self.game), self.game)
            game.notes[TAKEN_OVER] = True
            for order in orders:
                if not game.view().refusal(order):  # Fresh dice may have spoilt it.
                    game.apply(order)
            self.app.retry(game, self.game)
