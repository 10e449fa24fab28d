"""The window and its loop."""

import sys
from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from pathlib import Path
from typing import Any, NamedTuple

import pygame
from pygame import Event, Rect

from game.client.draw.canvas import Canvas
from game.client.draw.kept import Kept
from game.client.draw.pictures import picture
from game.client.settings import Settings, load_settings, save_change, save_quietly
from game.client.shell.audio import Audio
from game.client.shell.devices import Devices
from game.client.shell.dialog import Message, tell
from game.client.shell.display import open_window, type_at
from game.client.shell.memory import give_back_freed_pictures
from game.client.shell.press_guard import PressGuard
from game.client.shell.scene import Scene
from game.client.widgets.keymap import Keymap
from game.client.widgets.keys import FULL_SCREEN
from game.core.errors import BadFile
from game.core.game import Game

FRAME_RATE = 60

_LONGEST_SLEEP_MS = 200
"""Python hears of Ctrl-C in the terminal only when the wait for an event returns."""
_WAKE = pygame.event.custom_type()
_FAILED = pygame.event.custom_type()


class Screens(NamedTuple):
    """What any screen may ask the shell for."""

    menu: Callable[["App"], Scene]
    play: Callable[["App", Game[Any]], Scene]
    replay: Callable[["App", Game[Any]], Scene]
    review: Callable[["App", Game[Any]], Scene]
    open_dropped: Callable[["App", Path], None]


class WayBack(NamedTuple):
    retry: Game[Any]
    reviewed: Game[Any]
    left: Path | None
    """The autosave of the longer game from which the review was opened."""


class App:
    def __init__(
        self,
        screens: Screens,
        size: tuple[int, int] | None = None,
        settings: Settings | None = None,
    ):
        give_back_freed_pictures()
        self.way_back: WayBack | None = None
        self._screens = screens
        self._settings_problem: BadFile | None = None
        try:
            settings = settings or load_settings()
        except BadFile as bad:
            settings, self._settings_problem = Settings(), bad
        self.window = open_window(size, settings.window_size)
        self.canvas = Canvas(self.window.get_surface())
        self.window.set_icon(picture("props/icon", 64))
        pygame.key.set_repeat(320, 45)
        type_at(self.window, None)
        self.scenes: list[Scene] = []
        self.devices = Devices(self.window)
        self._guard = PressGuard()
        self._audio = Audio()
        self._caret: Rect | None = None
        self._opening_size = self._windowed_size = self.window.size
        self._last_warning: Scene | None = None
        self._error_message: Scene | None = None
        self._settings = Settings()
        self._apply(settings)

    @property
    def has_failed(self) -> bool:
        return self._error_message is not None

    @property
    def settings(self) -> Settings:
        """Assign new ones and they take effect at once, and are stored."""
        return self._settings

    @settings.setter
    def settings(self, settings: Settings) -> None:
        before = self._settings
        self._apply(settings)
        try:
            save_change(before, settings)
        except BadFile as bad:
            if not self._settings_problem:
                tell(
                    self, "The settings could not be stored", f"{bad}\n\nThey hold until you quit."
                )
            self._settings_problem = bad

    def remember(self, **choices: Any) -> None:
        """Settings that follow from what the player does, and are stored with no word."""
        before, self._settings = self._settings, replace(self._settings, **choices)
        save_quietly(before, self._settings)

    @property
    def busy(self) -> bool:
        return self.scene.busy or self._guard.busy

    @property
    def scene(self) -> Scene:
        return self.scenes[-1]

    def push(self, scene: Scene) -> None:
        self.scenes.append(scene)
        scene.opened()

    def pop(self) -> None:
        self.scenes.pop().close()
        if self.scenes:
            self.scene.uncovered()

    def show(self, scene: Scene) -> None:
        """Make this the only scene."""
        self._pop_to(0)
        self.push(scene)

    def begin(self, game: Game[Any] | None = None, replay: bool = False) -> None:
        self.show(self._screens.menu(self))
        if game and replay:
            self.replay(game)
        elif game:
            self.play(game)
        if bad := self._settings_problem:
            self._settings_problem = None
            kept = (
                "The file is left as it is. When you change a setting it is kept under a new name."
            )
            print(f"{bad} The usual settings are in force.", file=sys.stderr)
            tell(self, "The usual settings are in force", f"{bad}\n\n{kept}")

    def home(self) -> None:
        """Go back to the first scene, which is the main menu."""
        self._leave(lambda: self._pop_to(1))

    def play(self, game: Game[Any]) -> None:
        def sit_down() -> None:
            self._pop_to(1)
            self.push(self._screens.play(self, game))

        self._leave(sit_down)

    def retry(self, game: Game[Any], reviewed: Game[Any]) -> None:
        """Play a game that was begun from a review, and remember the way back."""
        playing, autosave = self._at_stake()
        self.way_back = WayBack(game, reviewed, None if playing is reviewed else autosave)
        self.play(game)

    def replay(self, game: Game[Any]) -> None:
        self.push(self._screens.replay(self, game))

    def review(self, game: Game[Any]) -> None:
        self.push(self._screens.review(self, game))

    def quit(self) -> None:
        self._leave(lambda: self._pop_to(0))

    def close(self) -> None:
        self._pop_to(0)
        if self._windowed_size != self._opening_size:
            self.remember(window_size=self._windowed_size)
        self.window.destroy()

    def fail(self, error: BaseException | None) -> None:
        """Have the loop deal with another thread's error."""
        with suppress(pygame.error):
            pygame.event.post(Event(_FAILED, error=error))

    def guarded(self, work: Callable[[], object]) -> None:
        """After an unexpected error, report it and go back to the main menu."""
        try:
            work()
        except Exception as error:
            self._recover(error)

    def sound(self, name: str) -> None:
        self._audio.play(name, self.settings)

    def wake(self) -> None:
        """Have the top scene ticked soon. Any thread may call it."""
        with suppress(pygame.error):
            pygame.event.post(Event(_WAKE))

    def loop(self) -> None:
        clock = pygame.Clock()
        while self.scenes:
            self.guarded(lambda: self._frame(clock))

    def step(self, events: list[Event], seconds: float) -> None:
        for raw in events:
            if self.scenes:
                self._watch()
                self._handle(raw)
        self._guard.tick(seconds)
        if self.scenes:
            self.scene.tick(seconds)
        self._watch()

    def draw(self) -> None:
        """Draw whatever has changed."""
        if not self.scenes:
            return
        if self.scene.stale:
            ground = next(scene for scene in reversed(self.scenes) if scene.covers_all)
            for scene in dict.fromkeys((ground, self.scene)):
                self.canvas.texts.clear()
                self.canvas.covered.clear()
                self.canvas.caret = None
                scene.draw(self.canvas)
            if self.canvas.caret != self._caret:
                self._caret = self.canvas.caret
                type_at(self.window, self._caret)
        else:
            noted = len(self.canvas.texts)
            changed = self.scene.draw_changes(self.canvas)
            del self.canvas.texts[noted:]
            if not changed:
                return
        self.window.flip()

    def _frame(self, clock: pygame.Clock) -> None:
        self.draw()
        clock.tick(FRAME_RATE)
        events = pygame.event.get()
        if not events and not self.busy:
            while not (first := pygame.event.wait(_LONGEST_SLEEP_MS)):
                pass
            events = [first, *pygame.event.get()]
            clock.tick()
        self.step(events, min(clock.get_time(), 50) / 1000 if self.busy else 0)

    def _watch(self) -> None:
        if self.scenes:
            self._guard.watch((self.scene, self.scene.question), self.scene.player)

    def _pop_to(self, depth: int) -> None:
        while len(self.scenes) > depth:
            self.pop()

    def _at_stake(self) -> tuple[Game[Any] | None, Path | None]:
        return next(filter(None, (scene.at_stake() for scene in self.scenes)), (None, None))

    def _leave(self, go: Callable[[], object]) -> None:
        """Ask first, if the game's last step could not be saved."""
        problem = next(filter(None, (scene.unsaved() for scene in self.scenes)), None)
        if problem is None or self.scene is self._last_warning:
            go()
            return
        text = f"{problem}\n\nIf you leave now, you lose what has happened since the last save."
        self._last_warning = Message(
            self, "The game is not saved", text, ("Leave anyway", go), unwise=True
        )
        self.push(self._last_warning)

    def _recover(self, error: Exception) -> None:
        from game.client.shell.crash import report  # A first frame need not wait for it.

        again = self._error_message in self.scenes
        message = report(error, *self._at_stake())
        print(message, file=sys.stderr)
        while self.scenes:
            with suppress(Exception):
                self.scenes.pop().close()
        if not again:  # Or else the message itself cannot be shown, and the window closes.
            self._error_message = Message(self, "Something went wrong", message)
            self.scenes += [self._screens.menu(self), self._error_message]
            self.canvas.surface.set_clip(None)
            self._fit_canvas()

    def _apply(self, settings: Settings) -> None:
        before, self._settings = self._settings, settings
        self.keys = Keymap(settings.keys)
        if settings.full_screen and not before.full_screen:
            self.window.set_fullscreen(desktop=True)
        elif before.full_screen and not settings.full_screen:
            self.window.set_windowed()
        self._fit_canvas()

    def _fit_canvas(self) -> None:
        self.canvas = Canvas(self.window.get_surface(), self.settings.ui_scale)
        Kept.roominess = max(
            1, self.canvas.surface.width * self.canvas.surface.height / (1920 * 1080)
        )
        for scene in self.scenes:
            scene.refresh()

    def _handle(self, raw: Event) -> None:
        by_keyboard, event = self.devices.by_keyboard, self.devices.translate(raw)
        self.scene.stale |= by_keyboard != self.devices.by_keyboard
        if event is None:
            return
        if event.type == _FAILED:
            raise RuntimeError("A thread failed.") from event.error
        if event.type == pygame.QUIT:  # SDL sends it when the last window is closed.
            self.quit()
        elif event.type == pygame.KEYDOWN and event.key == FULL_SCREEN:
            self.settings = replace(self.settings, full_screen=not self.settings.full_screen)
            self._guard.hold()  # The window loses the focus, and a held Enter seems a new one.
        elif event.type == pygame.DROPFILE:
            self._screens.open_dropped(self, Path(event.file))
        elif event.type == pygame.WINDOWSIZECHANGED:
            if not self.settings.full_screen:
                self._windowed_size = self.window.size
            self._fit_canvas()
        elif event.type == pygame.WINDOWEXPOSED:
            self.scene.stale = True
        elif (meant := self.scene.meant(event)) and self._guard.admits(meant):
            self.scene.handle(meant)
