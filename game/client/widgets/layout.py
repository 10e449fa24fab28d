"""Rows, columns and the panels that hold them."""

from typing import Literal

import pygame
from pygame import Rect

from game.client.draw import materials, theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.widgets.base import Size, Widget


def spacer() -> Widget:
    return Widget().sized(grow=1)


def _shared_out(lengths: list[int], grows: list[int], room: int) -> list[int]:
    spare = max(0, room - sum(lengths))
    shares = sum(grows) or 1
    return [length + spare * grow // shares for length, grow in zip(lengths, grows, strict=True)]


class Column(Widget):
    """Children are as wide as it is."""

    def __init__(self, *children: Widget | None, gap: float = 8) -> None:
        super().__init__(*children)
        self._gap = gap

    def measure(self, canvas: Canvas, room: int) -> Size:
        sizes = [child.size(canvas, room) for child in self.children]
        gaps = canvas.px(self._gap) * max(0, len(sizes) - 1)
        return max((w for w, _ in sizes), default=0), sum(h for _, h in sizes) + gaps

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, gap, top = rect, canvas.px(self._gap), rect.top
        heights = [0 if c.grow else c.size(canvas, rect.width)[1] for c in self.children]
        room = rect.height - gap * (len(heights) - 1)
        if (short := sum(heights) - room) > 0:
            giving = [h * child.shrinks for child, h in zip(self.children, heights, strict=True)]
            cuts = _shared_out([0] * len(giving), giving, min(short, sum(giving)))
            heights = [height - cut for height, cut in zip(heights, cuts, strict=True)]
        heights = _shared_out(heights, [child.grow for child in self.children], room)
        for child, height in zip(self.children, heights, strict=True):
            child.place(canvas, Rect(rect.left, top, rect.width, height))
            top += height + gap


def menu_column(*children: Widget | None, gap: float) -> Column:
    """Its buttons grow shorter if there is no room for them all."""
    column = Column(*children, gap=gap)
    for child in column.children:
        child.shrinks |= child.focusable
    return column


class Row(Widget):
    """Children are centred in its height, unless it is told to `stretch` them."""

    def __init__(self, *children: Widget | None, gap: float = 8, stretch: bool = False) -> None:
        super().__init__(*children)
        self._gap, self._stretch = gap, stretch

    def _sizes(self, canvas: Canvas, room: int) -> list[Size]:
        room -= canvas.px(self._gap) * (len(self.children) - 1)
        widths: list[int] = []
        for child in self.children:
            widths.append(0 if child.grow else child.size(canvas, room - sum(widths))[0])
        widths = _shared_out(widths, [child.grow for child in self.children], room)
        return [(w, c.size(canvas, w)[1]) for c, w in zip(self.children, widths, strict=True)]

    def measure(self, canvas: Canvas, room: int) -> Size:
        sizes = self._sizes(canvas, room)
        gaps = canvas.px(self._gap) * max(0, len(sizes) - 1)
        return sum(w for w, _ in sizes) + gaps, max((h for _, h in sizes), default=0)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, left = rect, rect.left
        for child, size in zip(self.children, self._sizes(canvas, rect.width), strict=True):
            height = rect.height if self._stretch else size[1]
            child.place(canvas, Rect(left, rect.top + (rect.height - height) // 2, size[0], height))
            left += size[0] + canvas.px(self._gap)


class Flow(Widget):
    """Children run on into as many lines as they need. With `fill`, each line is justified."""

    def __init__(self, *children: Widget | None, gap: float = 6, fill: bool = False) -> None:
        super().__init__(*children)
        self._gap, self._fill = gap, fill

    def _rects(self, canvas: Canvas, room: int) -> list[Rect]:
        gap, rects, top = canvas.px(self._gap), [], 0
        lines: list[list[Size]] = []
        for child in self.children:
            size = child.size(canvas, room)
            if not lines or sum(w + gap for w, _ in lines[-1]) + size[0] > room:
                lines.append([])
            lines[-1].append(size)
        for line in lines:
            left, height = 0, max(h for _, h in line)
            widths, grows = [w for w, _ in line], [int(self._fill)] * len(line)
            for width in _shared_out(widths, grows, room - gap * (len(line) - 1)):
                rects.append(Rect(left, top, width, height))
                left += width + gap
            top += height + gap
        return rects

    def measure(self, canvas: Canvas, room: int) -> Size:
        return Rect().unionall(self._rects(canvas, room)).size if self.children else (0, 0)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        for child, its in zip(self.children, self._rects(canvas, rect.width), strict=True):
            child.place(canvas, its.move(rect.topleft))


class Centred(Widget):
    """A child that is too large is cut down to fit, with `margin` left round it."""

    def __init__(self, *children: Widget | None, margin: float = 0) -> None:
        super().__init__(*children)
        self._margin = margin

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        rect = rect.inflate(-2 * canvas.px(self._margin), -2 * canvas.px(self._margin))
        for child in self.children:
            child.place(
                canvas,
                Rect((0, 0), child.size(canvas, rect.width))
                .clip((0, 0), rect.size)
                .move_to(center=rect.center),
            )


class Panel(Widget):
    """A margin round a child, on wood, parchment, wood painted in a colour, or nothing."""

    def __init__(
        self,
        child: Widget,
        ground: Literal["wood", "parchment"] | Colour | None = "wood",
        pad: float | tuple[float, float] = 12,
        framed: bool = False,
    ) -> None:
        super().__init__(child)
        self._ground, self._framed = ground, framed
        self._pad = pad if isinstance(pad, tuple) else (pad, pad)

    def _margins(self, canvas: Canvas) -> Size:
        return 2 * canvas.px(self._pad[0]), 2 * canvas.px(self._pad[1])

    def measure(self, canvas: Canvas, room: int) -> Size:
        across, down = self._margins(canvas)
        width, height = super().measure(canvas, room - across)
        return width + across, height + down

    def place(self, canvas: Canvas, rect: Rect) -> None:
        across, down = self._margins(canvas)
        super().place(canvas, rect.inflate(-across, -down))
        self.rect = rect

    def draw(self, canvas: Canvas) -> None:
        if self.rect.width <= 0 or self.rect.height <= 0:
            return
        before = canvas.on_parchment
        self.draw_ground(canvas)
        if self._ground:
            canvas.on_parchment = self._ground == "parchment"
        if self._framed:
            pygame.draw.rect(canvas.surface, theme.BRASS, self.rect, canvas.px(2))
            pygame.draw.rect(canvas.surface, theme.NIGHT, self.rect, canvas.px(1))
        super().draw(canvas)
        canvas.on_parchment = before

    def draw_ground(self, canvas: Canvas) -> None:
        if self._ground == "parchment":
            canvas.surface.blit(materials.parchment(self.rect.size, canvas.scale), self.rect)
        elif self._ground:
            colour = theme.WOOD if self._ground == "wood" else self._ground
            materials.lay_timber(canvas.surface, self.rect, colour, canvas.scale)


class Rule(Widget):
    """A thin line across."""

    def measure(self, canvas: Canvas, room: int) -> Size:
        return 0, canvas.px(1)

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(theme.BRASS, self.rect)


class Settled(Widget):
    """Content that never changes, so that it is measured once however deeply it is nested."""

    def __init__(self, child: Widget) -> None:
        super().__init__(child)
        self._sizes: dict[tuple[float, int], Size] = {}

    def measure(self, canvas: Canvas, room: int) -> Size:
        if (key := (canvas.scale, room)) not in self._sizes:
            self._sizes[key] = super().measure(canvas, room)
        return self._sizes[key]
