"""A player's preferences. Everything reads them from the app as it goes."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Settings:
    ui_scale: float = 1.0
    """On top of the scale that the window's size gives."""
    full_screen: bool = False
    animation_speed: float = 1.0
    volume: float = 0.7
    mute: bool = False
