"""The painting behind the menus."""

from collections.abc import Iterable
from functools import lru_cache

import pygame
from pygame import Surface

from game.client.draw import materials, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Centred, Column, Panel, Row, Rule
from game.client.widgets.scroll import Scroll
from game.core.folders import ASSETS


class Backdrop(Widget):
    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(_painting(self.rect.size), self.rect)
        super().draw(canvas)


def page(title: str, body: Widget, footer: Widget, width: float) -> Widget:
    """A framed board before the painting, as the menus that need room have it."""
    heading = Label(title, theme.TITLE._replace(size=28), theme.GOLD)
    column = Column(heading, Rule(), body.sized(grow=1), footer, gap=10)
    board = Panel(column, pad=(20, 16), framed=True).sized(width, 660)
    return Backdrop(Centred(board, margin=10))


def forget_painting() -> None:
    """It and the menus' timber are as large as the window, and a game has no use for them."""
    _painting.cache_clear()
    materials.grain.cache_clear()


@lru_cache(maxsize=1)
def _painting(size: tuple[int, int]) -> Surface:
    image = pygame.image.load(ASSETS / "pictures" / "title.jpg").convert()
    part = pygame.Rect((0, 0), size).fit(image.get_rect()).clip(image.get_rect())
    return pygame.transform.smoothscale(image.subsurface(part), size)


def list_and_sheet(
    listing: Scroll, entries: Iterable[Widget], width: float, sheet: Widget
) -> Widget:
    """The body of a page on which one of a list is chosen, and shown on parchment."""
    chosen = Panel(sheet, "parchment", (18, 14), framed=True).sized(grow=1)
    return Row(listing.holding(Column(*entries, gap=2)).sized(width), chosen, gap=14, stretch=True)
