"""The surface being drawn, with the scale of the window and a record of the text on it."""

from collections.abc import Iterator
from contextlib import contextmanager
from io import BytesIO
from typing import NamedTuple

import pygame
from pygame import Font, Rect, Surface

from game.client.contract.shapes import Tone
from game.client.draw import lettering, materials, theme
from game.client.draw.lettering import Align, Dice
from game.client.draw.theme import Colour, Style

DESIGN_SIZE = (1280, 720)
"""Lengths in layouts are the pixels of a window of this size."""


class DrawnText(NamedTuple):
    text: str
    rect: Rect
    clip: Rect
    """The part of the window in which it could show."""
    floating: bool
    """It lies on the board or over other things by design."""


class Canvas:
    def __init__(self, surface: Surface, ui_scale: float = 1.0) -> None:
        self.surface = surface
        fit = min(surface.width / DESIGN_SIZE[0], surface.height / DESIGN_SIZE[1])
        # Type grows more slowly than the window, so that extra pixels go to the board first.
        self.scale = max(0.5, min(fit, 0.4 + 0.6 * fit) * ui_scale)
        self.texts: list[DrawnText] = []
        self.on_parchment = False
        self.floating = False
        self.hovered: object = None
        self.focused: object = None
        """The widget to draw a focus ring round."""
        self.caret: Rect | None = None
        """Where text is being typed."""
        self.layout: object = None
        self.covered: list[Rect] = []
        """Where the board has been drawn over since it was drawn. It repaints there."""

    def apart(self, size: tuple[int, int]) -> "Canvas":
        """A fresh one at the same scale, for what is drawn once and shown often."""
        other = Canvas(Surface(size, depth=32))
        other.scale = self.scale
        return other

    def as_png(self) -> bytes:
        png = BytesIO()
        pygame.image.save(self.surface, png, "png")
        return png.getvalue()

    def px(self, length: float) -> int:
        return max(1, round(length * self.scale)) if length else 0

    def font(self, style: Style) -> Font:
        return lettering.font(style.font, self.px(style.size))

    def ink(self, tone: Tone = "plain") -> Colour:
        return (theme.ON_PARCHMENT if self.on_parchment else theme.ON_WOOD)[tone]

    def text(
        self,
        text: str,
        style: Style,
        colour: Colour,
        within: Rect,
        align: Align = "left",
        dice: Dice = (),
    ) -> Rect:
        """Wrapped to the rectangle's width, and centred in its height."""
        image = lettering.lettered(text, self.font(style), colour, within.width, dice, align)
        rect = image.get_rect(center=within.center)
        if align == "left":
            rect.left = within.left
        elif align == "right":
            rect.right = within.right
        self.surface.blit(image, rect)
        self.note(text, rect)
        return rect

    def note(self, text: str, rect: Rect) -> None:
        self.texts.append(DrawnText(text, rect, self.surface.get_clip(), self.floating))

    def cover(self, rect: Rect) -> None:
        """Whatever draws over the board must say so, or it leaves a trail."""
        self.covered.append(rect)

    def plate(
        self, rect: Rect, fill: Colour | None, edge: Colour, radius: float = 4, line: float = 1
    ) -> None:
        if rect.width > 0 and rect.height > 0:
            image = materials.plate(rect.size, fill, edge, self.px(radius), self.px(line))
            self.surface.blit(image, rect)

    def focus_ring(self, rect: Rect) -> None:
        """Dark outside and bright within, to show on any ground."""
        self.plate(rect, None, theme.WHITE, line=4 if self.on_parchment else 3)
        self.plate(rect, None, theme.INK, line=3 if self.on_parchment else 1)

    @contextmanager
    def clipped(self, rect: Rect) -> Iterator[None]:
        before = self.surface.get_clip()
        self.surface.set_clip(rect.clip(before))
        yield
        self.surface.set_clip(before)

    @contextmanager
    def laying_out(self) -> Iterator[None]:
        """Within it no widget is measured twice."""
        self.layout = object()
        try:
            yield
        finally:
            self.layout = None

    @contextmanager
    def afloat(self) -> Iterator[None]:
        before, self.floating = self.floating, True
        yield
        self.floating = before
