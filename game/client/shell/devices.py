"""The mouse, the trackpad and the keyboard: SDL's events, put as screens want them."""

import time
from math import trunc

import pygame
from pygame import Event

from game.client.shell.display import pixels_per_point
from game.client.widgets import keys

_POINTING = (pygame.MOUSEMOTION, pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP)
_NOTCHES_A_SWIPED_UNIT = 0.2
_SWIPE_PAUSE = 0.3
"""Seconds of stillness that end a swipe."""


class Devices:
    def __init__(self, window: pygame.Window) -> None:
        self._window = window
        self.pointer = (-1, -1)
        self.by_keyboard = False
        """Whether the last input was a key, so that the focus should show."""
        self._mod = 0
        self._held: set[int] = set()
        self._swiping_until = self._part_notch = 0.0

    @property
    def shift(self) -> bool:
        return bool(self._mod & pygame.KMOD_SHIFT)

    def translate(self, event: Event) -> Event | None:
        """None if no screen need hear of it."""
        if event.type in (pygame.KEYDOWN, pygame.KEYUP):
            return self._key(event)
        if event.type == pygame.MOUSEWHEEL:
            return self._wheel(event)
        if event.type in _POINTING:
            scale = pixels_per_point(self._window)
            self.pointer = round(event.pos[0] * scale), round(event.pos[1] * scale)
            self.by_keyboard = False
            if getattr(event, "button", 0) > pygame.BUTTON_RIGHT:  # The wheel, over again.
                return None
            return Event(event.type, event.dict | {"pos": self.pointer})
        if event.type == pygame.WINDOWFOCUSLOST:
            self._held.clear()
            self._mod = 0
        return event

    def _key(self, event: Event) -> Event | None:
        self._mod, key = event.mod, keys.plain_key(event)
        if event.type == pygame.KEYUP:
            self._held.discard(key)
            return None
        # A finger resting on Enter must not end step after step.
        held = key in self._held
        if (held and key in keys.NEVER_REPEAT) or pygame.K_LCTRL <= key <= pygame.K_MODE:
            return None
        self._held.add(key)
        if (code := keys.chord(key, event.mod)) is None:
            return None
        self.by_keyboard |= code != keys.FULL_SCREEN
        return Event(pygame.KEYDOWN, key=code, mod=event.mod, held=held)

    def _wheel(self, event: Event) -> Event:
        """`right` and `up` are in notches and parts of one, and `y` in whole ones.

        `pans` says whether a board should take `up` as a move, and not as a zoom.
        """
        right, up = getattr(event, "precise_x", event.x), getattr(event, "precise_y", event.y)
        pans, now = self.shift, time.monotonic()
        # On a Mac, SDL gives fractions for a trackpad alone, and many notches for a wheel's one.
        if keys.on_a_mac() and (right % 1 or up % 1 or now < self._swiping_until):
            self._swiping_until, pans = now + _SWIPE_PAUSE, True
            right, up = right * _NOTCHES_A_SWIPED_UNIT, up * _NOTCHES_A_SWIPED_UNIT
        elif keys.on_a_mac():
            right, up = max(-1, min(1, right)), max(-1, min(1, up))
        if keys.holds_ctrl(self._mod):  # Windows sends a pinch in this way too.
            right, pans = 0, False
        whole = trunc(turned := self._part_notch + up)
        self._part_notch = turned - whole
        return Event(pygame.MOUSEWHEEL, right=right, up=up, y=whole, pans=pans)
