"""Small pictures of saved positions."""

from typing import Any

import pygame
from pygame import Surface

from game.client.board.view import BoardView
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes import mode_for
from game.core.game import Game
from game.library.replays import seen_state

_LEAST_TILE_PX = 10
"""Drawn smaller than this, figures lose their colour."""


class Thumbnails:
    """Keeps its last view, since most saves share a map and preparing one is the slow part."""

    def __init__(self) -> None:
        self._last: tuple[str, BoardView] | None = None

    def of(self, game: Game[Any], size: tuple[int, int]) -> Surface:
        """The whole board, as large as fits the size."""
        ruleset, state = game.ruleset.name, seen_state(game, game.state)
        if self._last is None or self._last[0] != ruleset:
            self._last = ruleset, BoardView(mode_for(ruleset), state)
        view = self._last[1]
        theme.wear(*mode_for(ruleset).sides(state).colours)
        view.show(state)
        view.skip()
        tiles = pygame.Rect(0, 0, view.board.width, view.board.height)
        fitted = tiles.fit((0, 0), size)
        tile_px = max(fitted.width // tiles.width, min(_LEAST_TILE_PX, 600 // max(tiles.size)), 1)
        canvas = Canvas(Surface((tiles.width * tile_px, tiles.height * tile_px), depth=32))
        view.place(canvas, canvas.surface.get_rect())
        view.draw_position(canvas.surface)
        return pygame.transform.smoothscale(canvas.surface, fitted.size)
