"""Short sounds. With no sound device the game is silent."""

from functools import cached_property

import pygame

from game.client.settings import Settings
from game.core.folders import ASSETS

_RATE = 22050
"""The sounds' own, so that loading one converts nothing."""
_AT_ONCE = 3
"""Copies of one sound: thirty bows need not be ten times as loud as three."""


class Audio:
    def __init__(self) -> None:
        self._sounds: dict[str, pygame.mixer.Sound | None] = {}

    @cached_property
    def _has_device(self) -> bool:
        try:
            pygame.mixer.init(_RATE, channels=1, allowedchanges=0)
        except (pygame.error, NotImplementedError):
            return False
        pygame.mixer.set_num_channels(16)
        return True

    def play(self, name: str, settings: Settings) -> None:
        if settings.mute or not settings.volume or not self._has_device:
            return
        if name not in self._sounds:
            path = ASSETS / "sounds" / f"{name}.wav"
            self._sounds[name] = pygame.mixer.Sound(path) if path.is_file() else None
        if (sound := self._sounds[name]) is None:
            return
        if sound.get_num_channels() < _AT_ONCE:
            sound.set_volume(settings.volume)
            sound.play()
