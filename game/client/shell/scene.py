"""One screenful of widgets: builds them, passes input to them and keeps the focus."""

from __future__ import annotations

from abc import ABC, abstractmethod
from collections.abc import Hashable
from pathlib import Path
from typing import TYPE_CHECKING, Any

import pygame
from pygame import Event, Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Pressable
from game.client.widgets.focus import next_widget
from game.client.widgets.keys import ARROWS, NEVER_REPEAT, PRESS_KEYS
from game.client.widgets.labels import Label
from game.client.widgets.layout import Panel
from game.core.game import Game

if TYPE_CHECKING:
    from game.client.shell.app import App

_MOUSE = (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP, pygame.MOUSEMOTION, pygame.MOUSEWHEEL)


class Scene(ABC):
    covers_all = True
    """False for a dialog, through which the scene beneath is seen, paused."""
    rebinds = False
    """Whether the keys that a player has changed hold here. Menus and dialogs keep the usual."""

    def __init__(self, app: App) -> None:
        self.app = app
        self.root = Widget()
        self.widgets: list[Widget] = []
        self.focus_key: Hashable = None
        self.stale = True
        """Whether all of it must be drawn again."""
        self._built_for: Canvas | None = None
        self._hovered: Widget | None = None
        self._pressed_key: Hashable = None
        self._pressed_for: Hashable = None
        self._pressed: list[Widget] | None = None
        """The widgets with that key, once they have been looked for."""

    @abstractmethod
    def build(self) -> Widget: ...

    def refresh(self) -> None:
        """Have the widgets built again before they are next used."""
        self._built_for, self.stale = None, True

    @property
    def busy(self) -> bool:
        """Whether it needs `tick` even with no input."""
        return False

    @property
    def question(self) -> Hashable:
        """It changes when the same press would come to answer something else."""
        return None

    @property
    def player(self) -> Hashable:
        """Whom it is showing itself to, if people are taking turns at it."""
        return None

    def opened(self) -> None:  # noqa: B027
        """It is on the stack, and has yet to be drawn."""

    def uncovered(self) -> None:
        """It is on top again. A button that was down has been let go in another scene."""
        for widget in self.widgets:
            if widget.key == self._pressed_key:
                widget.on_press_lost()
        self._pressed_key = None
        self.refresh()

    def tick(self, seconds: float) -> None:  # noqa: B027
        """Time has passed, with this scene on top."""

    def close(self) -> None:  # noqa: B027
        """It is leaving the stack."""

    def unsaved(self) -> str | None:
        """Why closing it would lose something, if it would."""
        return None

    def at_stake(self) -> tuple[Game[Any], Path | None] | None:
        """The game being played and its autosave, for the report of an error."""
        return None

    def back(self) -> None:
        """Escape."""
        self.app.pop()

    def meant(self, event: Event) -> Event | None:
        """A key that the player has changed is heard as the usual one."""
        if event.type != pygame.KEYDOWN or not self.rebinds:
            return event
        self.lay_out()
        focused, key = self.focused, self.app.keys.meant(event.key)
        presses = isinstance(focused, Pressable) and event.key in PRESS_KEYS
        if presses or (focused and focused.takes_text):
            return event
        if event.held and key in NEVER_REPEAT:
            return None
        return Event(event.type, event.dict | {"key": key})

    def on_key(self, event: Event) -> bool:
        """A key that the focused widget left. True if it was taken."""
        return False

    def draw(self, canvas: Canvas) -> None:
        self.lay_out()
        on_top, focused = self is self.app.scene, self.focused
        shows_focus = self.app.devices.by_keyboard or (focused and focused.takes_text)
        canvas.focused = focused if on_top and shows_focus else None
        canvas.hovered = self._hovered if on_top and not self.app.devices.by_keyboard else None
        self.root.draw(canvas)
        self.draw_floating(canvas)
        self.stale = False

    def draw_changes(self, canvas: Canvas) -> bool:
        """Draw only what has moved since the last frame. True if there was any."""
        return False

    def draw_floating(self, canvas: Canvas) -> None:
        widget = canvas.hovered or canvas.focused
        if isinstance(widget, Widget) and widget.hint:
            note = Panel(Label(widget.hint, theme.SMALL), "parchment", (10, 6), framed=True)
            rect = Rect((0, 0), note.size(canvas, canvas.px(300)))
            rect.midbottom = widget.rect.centerx, widget.rect.top - canvas.px(6)
            if rect.top < 0:
                rect.top = widget.rect.bottom + canvas.px(6)
            note.place(canvas, rect.clamp(canvas.surface.get_rect()))
            with canvas.afloat():
                note.draw(canvas)

    def lay_out(self) -> None:
        canvas = self.app.canvas
        if self._built_for is not canvas:
            self._built_for, self.root = canvas, self.build()
            for button in self.root.walk() if self.rebinds else ():
                if isinstance(button, Button):
                    button.name_key(self.app.keys.shown)
            with canvas.laying_out():
                self.root.place(canvas, canvas.surface.get_rect())
            self.widgets, self._pressed = list(self.root.walk()), None
            under = self._hoverable_at(self.app.devices.pointer)
            # What a drag passes over is not hovered, or its hint would show.
            self._hovered = under if under and self._pressed_key in (None, under.key) else None

    @property
    def focusables(self) -> list[Widget]:
        return [widget for widget in self.widgets if widget.focusable]

    @property
    def focused(self) -> Widget | None:
        widgets = self.focusables
        first = widgets[0] if widgets else None
        return next((widget for widget in widgets if widget.key == self.focus_key), first)

    def focus(self, widget: Widget) -> None:
        self.focus_key, self.stale = widget.key, True
        self.root.reveal(widget)

    def handle(self, event: Event) -> None:
        self.lay_out()
        if event.type in _MOUSE:
            self._handle_mouse(event)
        elif event.type == pygame.WINDOWLEAVE:
            self._hover(None)
        elif event.type in (pygame.KEYDOWN, pygame.TEXTINPUT, pygame.TEXTEDITING):
            focused = self.focused
            if focused and focused.on_key(event):
                self.used(focused)
            elif event.type == pygame.KEYDOWN and not self.on_key(event):
                self._navigate(event)

    def used(self, widget: Widget) -> None:
        """A widget has taken some input."""
        self.stale = True

    def clicked(self, widget: Widget) -> None:
        self.focus_key = widget.key

    def _hoverable_at(self, position: tuple[int, int]) -> Widget | None:
        return next((it for it in self.root.under(position) if it.focusable or it.hint), None)

    def _hover(self, widget: Widget | None) -> None:
        if widget is not self._hovered:
            if self._hovered:
                self._hovered.on_leave()
            self._hovered, self.stale = widget, True

    def _handle_mouse(self, event: Event) -> None:
        if self._pressed_key is not None:
            event.captured = True  # Tells a drag from a hover to a widget built since the press.
            if self._pressed is None:
                self._pressed = [it for it in self.widgets if it.key == self._pressed_key]
            takers = self._pressed
        else:
            takers, self._pressed = list(self.root.under(self.app.devices.pointer)), None
            self._hover(self._hoverable_at(self.app.devices.pointer))
        if event.type == pygame.MOUSEBUTTONUP:
            if self._pressed_key is None:
                return
            self._pressed_key = None
            if self._pressed_for != self.question:  # The button has changed under the finger.
                takers = [it for it in takers if not isinstance(it, Pressable)]
        taker = next((widget for widget in takers if widget.on_mouse(event)), None)
        if taker is None:
            return
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed_key, self._pressed_for, self._pressed = taker.key, self.question, None
            if taker.focusable:
                self.clicked(taker)
        self.used(taker)

    def _navigate(self, event: Event) -> None:
        widgets, focused = self.focusables, self.focused
        if event.key == pygame.K_ESCAPE:
            self.back()
        elif focused and event.key == pygame.K_TAB:
            step = -1 if event.mod & pygame.KMOD_SHIFT else 1
            self.focus(widgets[(widgets.index(focused) + step) % len(widgets)])
        elif focused and event.key in ARROWS:
            self.focus(next_widget(focused.rect, ARROWS[event.key], widgets) or focused)
