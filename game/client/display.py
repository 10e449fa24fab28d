"""Finding a screen to open the window on."""

import os

import pygame

from game.client.canvas import DESIGN_SIZE


class NoDisplay(Exception):
    """There is no screen to open a window on. The message is for the player."""


def open_display() -> None:
    advice = "Escalade needs a screen to open its window on. 'escalade simulate' runs without one."
    try:
        pygame.display.init()
    except pygame.error as error:
        raise NoDisplay(f"No display could be opened ({error}). {advice}") from error
    # With no screen, SDL falls back on a window that nobody can see.
    driver = pygame.display.get_driver()
    if driver in ("offscreen", "dummy") and os.environ.get("SDL_VIDEODRIVER") != driver:
        raise NoDisplay(f"No display was found. {advice}")
    pygame.font.init()


def comfortable_size() -> tuple[int, int]:
    width, height = pygame.display.get_desktop_sizes()[0]
    scale = max(1.0, 0.85 * min(width / DESIGN_SIZE[0], height / DESIGN_SIZE[1]))
    return min(width, round(DESIGN_SIZE[0] * scale)), min(height, round(DESIGN_SIZE[1] * scale))
