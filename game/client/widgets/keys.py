"""Keys as widgets and screens hear them: the same on every layout, keypad and system."""

import sys

import pygame
from pygame import Event

CTRL = 1 << 28
"""Part of the code of a key that is pressed with Ctrl, so a chord never matches the plain key."""
REDO = CTRL | pygame.K_y
FULL_SCREEN = pygame.K_F11
PRESS_KEYS = (pygame.K_RETURN, pygame.K_SPACE)
ARROWS = {
    pygame.K_LEFT: (-1, 0),
    pygame.K_RIGHT: (1, 0),
    pygame.K_UP: (0, -1),
    pygame.K_DOWN: (0, 1),
}
PANS = {CTRL | key: way for key, way in ARROWS.items()}
NEVER_REPEAT = {*PRESS_KEYS, pygame.K_ESCAPE, *range(pygame.K_F1, pygame.K_F12)}
NEVER_REPEAT |= set(b"abcdefghijklmnopqrstuvwxyz0123456789")

_LETTERS = dict(enumerate(b"abcdefghijklmnopqrstuvwxyz", pygame.KSCAN_A))
_DIGITS = dict(enumerate(b"1234567890", pygame.KSCAN_1))
_KEYPAD = dict(enumerate(b"/*-+\r1234567890.", pygame.K_KP_DIVIDE))
_NOT_LATIN = range(0x250, 1 << 21)
_SHIFT_MEANS_NOTHING = {pygame.K_RETURN, pygame.K_ESCAPE, pygame.K_DELETE}
_SHIFT_MEANS_NOTHING |= set(range(pygame.K_F1, pygame.K_F12 + 1))


def on_a_mac() -> bool:
    return sys.platform == "darwin"


def plain_key(event: Event) -> int:
    """Digits go by position, and so do letters if the layout's own are not Latin."""
    position, key = getattr(event, "scancode", None), int(event.key)
    if position in _LETTERS and (key in _NOT_LATIN or key == pygame.K_UNKNOWN):
        return _LETTERS[position]
    return _DIGITS[position] if position in _DIGITS else _KEYPAD.get(key, key)


def holds_ctrl(mod: int) -> bool:
    return bool(mod & pygame.KMOD_CTRL or (on_a_mac() and mod & pygame.KMOD_GUI))


def chord(key: int, mod: int) -> int | None:
    """The code of a key with its modifiers. None if they can mean nothing to the game."""
    shift = mod & pygame.KMOD_SHIFT
    if mod & pygame.KMOD_GUI and not on_a_mac():
        return None
    if mod & (pygame.KMOD_ALT | pygame.KMOD_MODE):  # AltGr too. What it types comes as text.
        if shift or mod & pygame.KMOD_GUI or (mod & pygame.KMOD_LALT and holds_ctrl(mod)):
            return None
        return FULL_SCREEN if key == pygame.K_RETURN else CTRL | key if key in ARROWS else None
    if holds_ctrl(mod):
        return {pygame.K_z: REDO}.get(key) if shift else CTRL | key
    return None if shift and key in _SHIFT_MEANS_NOTHING else key
