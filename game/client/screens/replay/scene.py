"""The replay viewer."""

from __future__ import annotations

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event

from game.board.model import Tile
from game.client.board.input import BoardInput
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes import mode_for
from game.client.modes.base.mode import Box, Click
from game.client.screens.common.key_list import REPLAY_KEYS, KeyList
from game.client.screens.play.layout import PANEL_WIDTH, with_margin
from game.client.screens.replay.take_over import TakeOver
from game.client.screens.replay.timeline import Reel
from game.client.screens.rule_book.scene import open_at_step
from game.client.screens.table.log import Log
from game.client.screens.table.notices import Notices
from game.client.screens.table.readout_widgets import Steps, status_widget
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.keys import PANS
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, Rule, spacer
from game.client.widgets.slider import Slider
from game.core.game import Game
from game.library import replays
from game.rules import period_of

if TYPE_CHECKING:
    from game.client.shell.app import App

_TIMELINE = "timeline"


class ReplayScene(Scene):
    takes_orders = shift = False

    def __init__(self, app: App, game: Game[Any]) -> None:
        super().__init__(app)
        self.game, self.mode = game, mode_for(game.ruleset.name)
        self.period = period_of(game.ruleset.name)
        # What is left may all be told, whichever side it was meant for.
        history = [
            replace(step, events=tuple(replace(it, only_for=None) for it in step.events))
            for step in replays.seen_history(game)
        ]
        self.board = BoardInput(self.mode, history[0].state, app.sound, self)
        self.log = Log(self.board.point_to)
        self.reel = Reel(self.mode, self.period, history, self.board, self.log)
        self.playing = False
        self.focus_key = _TIMELINE
        self._notices = Notices()

    def build(self) -> Widget:
        self.hovered()
        state = self.reel.playback.state
        panel = Column(
            status_widget(self.mode.status(state), partial(self.mode.side_name, state)),
            Panel(self.log, "parchment", (8, 7), framed=True).sized(grow=1),
        )
        middle = Row(
            with_margin(self.mode.margin(self.reel.playback.state), self.board).sized(grow=1),
            Panel(panel, pad=(12, 10)).sized(PANEL_WIDTH),
            gap=0,
            stretch=True,
        )
        return Column(self._top_bar(), Rule(), middle.sized(grow=1), Rule(), self._deck(), gap=0)

    @property
    def busy(self) -> bool:
        return self.playing or self.board.animating or self.reel.playback.behind

    def tick(self, seconds: float) -> None:
        speed, reel = self.app.settings.animation_speed, self.reel
        self.board.tick(seconds, speed)
        # With animation off, a replay must still be slow enough to follow.
        if reel.playback.advance(seconds * min(speed, 4)):
            self.refresh()
        if self.playing and not reel.playback.busy:
            reel.step_on()
            self.playing = reel.position < reel.last
            self.refresh()

    def draw_changes(self, canvas: Canvas) -> bool:
        changed = self.board.stale
        if changed:
            self.draw(canvas)
        return changed

    def draw_floating(self, canvas: Canvas) -> None:
        if self is self.app.scene and self.board.hover:
            self._notices.draw(canvas, self.board.rect, self.board.rect_of(self.board.hover))
        super().draw_floating(canvas)

    def handle(self, event: Event) -> None:
        # Space plays and pauses whichever button was last used.
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._play_or_pause()
        else:
            super().handle(event)

    def clicked(self, widget: Widget) -> None:
        self.focus_key = _TIMELINE

    def focus(self, widget: Widget) -> None:
        self.log.on_leave()
        self.board.drop_cursor()
        super().focus(widget)

    def on_key(self, event: Event) -> bool:
        windings = {
            pygame.K_LEFT: self._step_back,
            pygame.K_RIGHT: self.reel.step_on,
            pygame.K_UP: self.reel.turn_back,
            pygame.K_DOWN: self.reel.turn_on,
        }
        zooms = event.key in (pygame.K_PAGEUP, pygame.K_PAGEDOWN)
        if zooms or event.key in PANS:
            self.board.on_key(event)
        elif event.key in windings:
            self._wind(windings[event.key])
        elif event.key == pygame.K_t:
            self._take_over()
        elif event.key == pygame.K_k:
            self._show_keys()
        elif event.key == pygame.K_F1:
            playback = self.reel.playback
            here = replace(self.game, state=playback.state, stack=list(playback.step.stack))
            open_at_step(self.app, here)
        else:
            return False
        return True

    # What the board asks and reports.

    @property
    def pointer(self) -> tuple[int, int]:
        return self.app.devices.pointer

    def targets(self) -> Sequence[Tile]:
        return ()

    def hovered(self) -> None:
        tile = self.board.hover
        self._notices.tooltip = tile and self.mode.tooltip(self.reel.playback.state, tile)

    def picked(self, pick: Click | Box) -> None:
        """Nothing is ordered in a replay."""

    def _top_bar(self) -> Widget:
        playback = self.reel.playback
        strip = self.mode.strip(playback.state, playback.step.stack)
        row = Row(
            Label(strip.heading, theme.HEADING, theme.GOLD),
            Widget().sized(6),
            Steps(strip).sized(grow=1),
            Label("Replay", theme.CAPTION, "quiet"),
            Button("Keys", self._show_keys, hotkey="K").sized(None, 28),
            Button("Close", self.back, hotkey="Esc").sized(None, 28),
        )
        return Panel(row, pad=(12, 0)).sized(height=38)

    def _deck(self) -> Widget:
        reel, period = self.reel, self.period.capitalize()
        marks = {position: str(turn) for turn, position in reel.turns.items() if turn}
        timeline = _Timeline(reel.position, reel.last, self._scrub, marks).keyed(_TIMELINE)
        over = self.game.result and reel.position == reel.last
        play = Button("Pause" if self.playing else "Play", self._play_or_pause, hotkey="Space")

        def winder(label: str, wind: Callable[[], None], key: str) -> Widget:
            return Button(label, partial(self._wind, wind), hotkey=key)

        buttons = Row(
            winder(f"Previous {period.lower()}", reel.turn_back, "↑"),
            winder("Previous step", self._step_back, "←"),
            play.keyed("play").sized(130),
            winder("Next step", reel.step_on, "→"),
            winder(f"Next {period.lower()}", reel.turn_on, "↓"),
            spacer(),
            Button(
                "Take over",
                self._take_over,
                primary=True,
                hotkey="T",
                refusal="The game is over here. Go back a step or more." if over else None,
            ),
        )
        return Panel(Column(timeline, buttons, gap=4), pad=(12, 6))

    def _wind(self, wind: Callable[[], None]) -> None:
        self.playing = False
        wind()
        self.refresh()

    def _step_back(self) -> None:
        self.reel.go_to(self.reel.position - 1)

    def _scrub(self, position: int) -> None:
        self._wind(partial(self.reel.go_to, position))
        self.board.skip()

    def _play_or_pause(self) -> None:
        if not self.playing and self.reel.position == self.reel.last:
            self._scrub(0)
        self.playing = not self.playing
        self.refresh()

    def _take_over(self) -> None:
        if self.game.result and self.reel.position == self.reel.last:
            self.app.sound("refuse")
            return
        self._wind(self.reel.playback.catch_up)
        self.app.push(TakeOver(self.app, self.game, self.mode, self.reel.index))

    def _show_keys(self) -> None:
        self.app.push(KeyList(self.app, REPLAY_KEYS))


class _Timeline(Slider):
    def on_key(self, event: Event) -> bool:
        """The arrows are left to the scene, which animates a step."""
        ends = event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_END)
        return ends and super().on_key(event)
