"""Keeps a press that was meant for one screen, step or player from falling on the next."""

from collections.abc import Hashable
from math import dist

import pygame
from pygame import Event

HANDOVER = 0.4
"""Seconds in which a player who has only now been shown the screen can have pressed nothing."""
DOUBLE_CLICK, DOUBLE_KEY = 0.4, 0.25
"""Seconds within which the same press again is the second half of a double one."""
_SAME_SPOT = 16


class PressGuard:
    """Its time passes by frames, so a slow frame does not use it up unseen."""

    def __init__(self) -> None:
        self._question: Hashable = None
        self._player: Hashable = None
        self._last: tuple[Event, Hashable] | None = None
        """The last press that was let through, and the question that it answered."""
        self._handover = self._double = 0.0

    @property
    def busy(self) -> bool:
        return self._handover > 0 or self._double > 0

    def tick(self, seconds: float) -> None:
        self._handover -= seconds
        self._double -= seconds

    def watch(self, question: Hashable, player: Hashable) -> None:
        """What a press would answer now, and for whom, if people are taking turns."""
        self._question = question
        if player is not None and player != self._player:
            self._player = player
            self.hold()

    def hold(self) -> None:
        self._handover = HANDOVER

    def admits(self, event: Event) -> bool:
        if event.type not in (pygame.KEYDOWN, pygame.MOUSEBUTTONDOWN):
            return True
        again = self._last is not None and _same(self._last[0], event)
        if self._handover > 0:
            if again:  # Drumming on a key is one input, however long it lasts.
                self._handover = max(self._handover, DOUBLE_KEY)
            return False
        if self._last and again and self._double > 0 and self._last[1] != self._question:
            return False
        self._last = event, self._question
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._double = DOUBLE_CLICK
        else:  # Escape only ever backs out, and may be pressed as fast as one likes.
            self._double = 0 if event.key == pygame.K_ESCAPE else DOUBLE_KEY
        return True


def _same(first: Event, second: Event) -> bool:
    if first.type != second.type:
        return False
    if first.type == pygame.KEYDOWN:
        return bool(first.key == second.key)
    return first.button == second.button and dist(first.pos, second.pos) <= _SAME_SPOT
