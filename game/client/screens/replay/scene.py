"""The replay viewer."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial
from typing import Any

import pygame
from pygame import Event

from game.client.board.camera import CAMERA_KEYS
from game.client.draw import theme
from game.client.modes import mode_for
from game.client.screens.common.key_list import REPLAY_KEYS, KeyList
from game.client.screens.replay.take_over import TakeOver
from game.client.screens.replay.timeline import Timeline
from game.client.screens.rule_book.scene import open_at_step
from game.client.screens.table.scene import TableScene
from game.client.shell.app import App
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.client.widgets.slider import Slider
from game.core.game import Game
from game.library import replays

_TIMELINE = "timeline"


class ReplayScene(TableScene):
    def __init__(self, app: App, game: Game[Any]) -> None:
        # What is left may all be told, whichever side it was meant for.
        history = [
            replace(step, events=tuple(replace(it, only_for=None) for it in step.events))
            for step in replays.seen_history(game)
        ]
        super().__init__(app, game, mode_for(game.ruleset.name), history[0].state, ())
        self.timeline = Timeline(
            self.mode, self.period, history, self.board, self.log, self.director
        )
        self.playback, self.playing = self.timeline.playback, False
        self.focus_key = _TIMELINE

    def build(self) -> Widget:
        self.hovered()
        buttons = (
            Label("Replay", theme.CAPTION, "quiet"),
            Button("Keys", self._show_keys, hotkey="K"),
            Button("Close", self.back, hotkey="Esc"),
        )
        return self.framed(buttons, self.with_margin(), self.panel(), self._deck())

    @property
    def busy(self) -> bool:
        return self.playing or self.board.animating or self.playback.behind

    def tick(self, seconds: float) -> None:
        speed, timeline = self.app.settings.animation_speed, self.timeline
        super().tick(seconds)
        # With animation off, a replay must still be slow enough to follow.
        if timeline.playback.advance(seconds * min(speed, 4)):
            self.refresh()
        if self.playing and not timeline.playback.busy:
            timeline.step_on()
            self.playing = timeline.position < timeline.last
            self.refresh()
        elif not (self.playing or self.playback.busy):
            self.playback.rest()

    def handle(self, event: Event) -> None:
        # Space plays and pauses whichever button was last used.
        if event.type == pygame.KEYDOWN and event.key == pygame.K_SPACE:
            self._play_or_pause()
        else:
            super().handle(event)

    def clicked(self, widget: Widget) -> None:
        self.focus_key = _TIMELINE

    def on_key(self, event: Event) -> bool:
        windings = {
            pygame.K_LEFT: self._step_back,
            pygame.K_RIGHT: self.timeline.step_on,
            pygame.K_UP: self.timeline.turn_back,
            pygame.K_DOWN: self.timeline.turn_on,
        }
        if event.key in CAMERA_KEYS:
            self.board.on_key(event)
        elif event.key in windings:
            self._wind(windings[event.key])
        elif event.key == pygame.K_F5:
            self.fold_log()
        elif event.key == pygame.K_t:
            self._take_over()
        elif event.key == pygame.K_k:
            self._show_keys()
        elif event.key == pygame.K_F1:
            here = replace(
                self.game, state=self.playback.state, stack=list(self.playback.step.stack)
            )
            open_at_step(self.app, here)
        else:
            return False
        return True

    def _deck(self) -> Widget:
        timeline, period = self.timeline, self.period.capitalize()
        marks = {position: str(turn) for turn, position in timeline.turns.items() if turn}
        slider = _TimelineSlider(timeline.position, timeline.last, self._scrub, marks).keyed(
            _TIMELINE
        )
        over = self.game.result and timeline.position == timeline.last
        play = Button("Pause" if self.playing else "Play", self._play_or_pause, hotkey="Space")

        def winder(label: str, wind: Callable[[], None], key: str) -> Widget:
            return Button(label, partial(self._wind, wind), hotkey=key)

        buttons = Row(
            winder(f"Previous {period.lower()}", timeline.turn_back, "↑"),
            winder("Previous step", self._step_back, "←"),
            play.keyed("play").sized(130),
            winder("Next step", timeline.step_on, "→"),
            winder(f"Next {period.lower()}", timeline.turn_on, "↓"),
            spacer(),
            Button(
                "Take over",
                self._take_over,
                primary=True,
                hotkey="T",
                refusal="The game is over here. Go back a step or more." if over else None,
            ),
        )
        return Panel(Column(slider, buttons, gap=4), pad=(12, 6))

    def _wind(self, wind: Callable[[], None]) -> None:
        self.playing = False
        wind()
        self.refresh()

    def _step_back(self) -> None:
        self.timeline.go_to(self.timeline.position - 1)

    def _scrub(self, position: int) -> None:
        self._wind(partial(self.timeline.go_to, position))
        self.playback.rest()
        self.board.skip()

    def _play_or_pause(self) -> None:
        if not self.playing and self.timeline.position == self.timeline.last:
            self._scrub(0)
        self.playing = not self.playing
        self.refresh()

    def _take_over(self) -> None:
        if self.game.result and self.timeline.position == self.timeline.last:
            self.app.sound("refuse")
            return
        self._wind(self.playback.catch_up)
        self.app.push(TakeOver(self.app, self.game, self.mode, self.timeline.index))

    def _show_keys(self) -> None:
        self.app.push(KeyList(self.app, REPLAY_KEYS))


class _TimelineSlider(Slider):
    def on_key(self, event: Event) -> bool:
        """The arrows are left to the scene, which animates a step."""
        ends = event.type == pygame.KEYDOWN and event.key in (pygame.K_HOME, pygame.K_END)
        return ends and super().on_key(event)
