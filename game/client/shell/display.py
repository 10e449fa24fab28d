"""The window on the desktop: its size and place, its pixels, and the system's input method."""

import ctypes
import os

import pygame
from pygame import Rect

from game.client.draw.canvas import DESIGN_SIZE

SMALLEST_WINDOW = (960, 540)

_HINTS = {
    "SDL_WINDOWS_DPI_AWARENESS": "permonitorv2",  # Or Windows stretches a smaller picture.
    "SDL_MAC_CTRL_CLICK_EMULATE_RIGHT_CLICK": "1",
    "SDL_IME_SHOW_UI": "1",  # The system's list of candidates, for Chinese and Japanese.
}


class NoDisplay(Exception):
    """There is no screen to open a window on. The message is for the player."""


def open_window(exact: tuple[int, int] | None, wanted: tuple[int, int] | None) -> pygame.Window:
    """Of an exact size, or else as near to the wanted one as the desktop has room for."""
    _open_display()
    room = _room()
    scale = max(1.0, 0.85 * min(room.width / DESIGN_SIZE[0], room.height / DESIGN_SIZE[1]))
    width, height = wanted or (round(DESIGN_SIZE[0] * scale), round(DESIGN_SIZE[1] * scale))
    place = Rect((0, 0), exact or (min(width, room.width), min(height, room.height)))
    place.center = room.center
    window = pygame.Window(
        "Escalade", place.size, place.topleft, resizable=True, allow_high_dpi=True
    )
    window.minimum_size = Rect((0, 0), SMALLEST_WINDOW).clip((0, 0), room.size).size
    return window


def pixels_per_point(window: pygame.Window) -> float:
    """On a Retina screen the picture is in pixels, but the window and the pointer are in points."""
    return window.get_surface().width / window.size[0]


def type_at(window: pygame.Window, caret: Rect | None) -> None:
    """With no caret the input method is off, or it would take the letter keys for itself."""
    if caret is None:
        pygame.key.stop_text_input()
    else:
        scale = pixels_per_point(window)
        pygame.key.set_text_input_rect([round(length / scale) for length in caret])
        pygame.key.start_text_input()


def _open_display() -> None:
    advice = "Escalade needs a screen to open its window on. 'escalade simulate' runs without one."
    for hint, value in _HINTS.items():
        os.environ.setdefault(hint, value)
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"No display could be opened ({error}). {advice}") from error
    # With no screen, SDL falls back on a window that nobody can see.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay(f"No display was found. {advice}")
    pygame.font.init()


def _room() -> Rect:
    """The desktop less its taskbar, dock or menu bar, and less a window's own frame."""
    # pygame has no call for this, so the SDL that it has loaded is asked.
    sdl = ctypes.CDLL("SDL2.dll" if os.name == "nt" else pygame.display.__file__)
    bounds = (ctypes.c_int * 4)(0, 0, *pygame.display.get_desktop_sizes()[0])
    sdl.SDL_GetDisplayUsableBounds(0, bounds)
    left, top, width, height = bounds
    title_bar, edge = max(38, height // 18), 4
    if pygame.display.get_driver() != "x11":  # There a position is the frame's, not the picture's.
        top += title_bar
    return Rect(left + edge, top, width - 2 * edge, height - title_bar - edge)
