"""A place's castle from above, with the works that do not show in its masonry."""

from collections.abc import Iterator
from functools import lru_cache

import pygame
from pygame import Rect, Surface

from game.board.model import Tile
from game.board.picture import Picture
from game.client.contract.shapes import worn_by
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.map_picture import MapPainter
from game.client.draw.pictures import picture
from game.client.modes.season.fates import picture_of_work
from game.client.widgets.base import Widget
from game.core.sides import DEFENDER
from game.rules.castle.model import Castle
from game.rules.season import castles
from game.rules.season.state import Season

_WORK_TILES = 3.2


class Walls(Widget):
    def __init__(self, state: Season, site: int) -> None:
        super().__init__()
        self._board, castle = castles.castle_of(state.setup, state.places[site])
        self._works = list(_works(state, site, castle))

    def draw(self, canvas: Canvas) -> None:
        board = self._board
        image = _painted(board.picture, board.width, board.height, self.rect.size)
        canvas.surface.blit(image, rect := image.get_rect(center=self.rect.center))
        pygame.draw.rect(canvas.surface, theme.BRASS, rect, canvas.px(2))
        tile_px = rect.width // board.width
        for name, (x, y) in self._works:
            work = picture(name, round(_WORK_TILES * tile_px))
            at = rect.left + (x + 0.5) * tile_px, rect.top + (y + 0.5) * tile_px
            canvas.surface.blit(work, work.get_rect(center=at))


def _works(state: Season, site: int, castle: Castle) -> Iterator[tuple[str, Tile]]:
    """Spread over the largest courtyard. Where they stand in the raid is settled in its set-up."""
    works = state.rules.shire.works
    shown = [it for it in state.places[site].works if not works[it].walls]
    tiles = sorted(max(castle.of_kind("courtyard"), key=lambda it: len(it.tiles)).tiles)
    for number, key in enumerate(shown):
        tile = tiles[(2 * number + 1) * len(tiles) // (2 * len(shown))]
        yield worn_by(picture_of_work(state.rules, key), DEFENDER), tile


@lru_cache(maxsize=1)
def _painted(ground: Picture, columns: int, rows: int, size: tuple[int, int]) -> Surface:
    tile_px = max(1, Rect(0, 0, columns, rows).fit((0, 0), size).width // columns)
    surface = Surface((columns * tile_px, rows * tile_px), depth=32)
    MapPainter(ground).paint(surface, (0, 0), tile_px)
    return surface
