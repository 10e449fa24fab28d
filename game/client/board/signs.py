"""Arrows, placards and pointers drawn over the board."""

from collections.abc import Sequence
from math import ceil, floor

import pygame
from pygame import Font, Rect, Surface, Vector2

from game.client.board.camera import Camera
from game.client.contract.shapes import Arrow, Tag, Tone
from game.client.draw import lettering, materials, theme
from game.client.draw.canvas import Canvas
from game.client.draw.kept import kept
from game.client.draw.lettering import Dice
from game.client.draw.theme import Colour


@theme.in_side_colours
@kept(mib=1)
def placard(text: str, dice: Dice, tone: Tone, font: Font, pad: int) -> Surface:
    """Words on a dark plate."""
    colour = theme.ON_WOOD[tone]
    words = lettering.lettered(text, font, colour, font.point_size * 24, dice, "centre")
    size = words.width + 4 * pad, words.height + pad
    image = materials.plate(size, (32, 24, 19), theme.mix(theme.NIGHT, colour, 0.6), 2 * pad).copy()
    image.blit(words, words.get_rect(center=image.get_rect().center))
    return image


def caption_of(arrow: Arrow) -> Tag:
    x, y = Vector2(arrow.start).lerp(arrow.end, 0.5)
    return Tag((x, y), arrow.text, arrow.tone)


def draw_arrow(canvas: Canvas, camera: Camera, arrow: Arrow) -> None:
    (x, y), (far_x, far_y) = camera.to_window(arrow.start), camera.to_window(arrow.end)
    strokes = _strokes((far_x - x, far_y - y), arrow.tone, arrow.dashed, canvas.scale)
    canvas.surface.fblits([(image, (x + left, y + top)) for image, left, top in strokes])
    ends = Rect(x, y, 1, 1).union(far_x, far_y, 1, 1)
    canvas.cover(ends.inflate(canvas.px(24), canvas.px(24)))


@theme.in_side_colours
@kept(mib=1)
def _strokes(
    reach: tuple[int, int], tone: Tone, dashed: bool, scale: float
) -> list[tuple[Surface, int, int]]:
    """An arrow as small images, since one round the whole of it would be mostly empty."""
    end, half = Vector2(reach), scale * 1.7
    length = end.length()
    if length < 2:
        return []
    along = end / length
    across, head, dash = along.rotate(90), min(length, 8 * half), 7 * half
    neck, side = end - along * head, across * half
    edges: list[tuple[Surface, int, int]] = []
    insides: list[tuple[Surface, int, int]] = []
    made: dict[object, tuple[Surface, int, int]] = {}
    for number in range(ceil((length - head) / (dash * (1.6 if dashed else 1)))):
        start = number * dash * (1.6 if dashed else 1)
        (x, y), tip = along * start, along * min(dash + 1, length - head + 1 - start)
        # Dashes differ only by where in a pixel they start, so a few images serve for all.
        tail = Vector2(round(x % 1 * 2), round(y % 1 * 2)) / 2
        for layer, out, on in ((edges, side + across, along), (insides, side, Vector2())):
            if (key := (layer is edges, *tail, *tip)) not in made:
                corners = -on + out, tip + on + out, tip + on - out, -on - out
                colour = theme.NIGHT if layer is edges else theme.ON_WOOD[tone]
                made[key] = _polygon([tail + it for it in corners], colour)
            image, left, top = made[key]
            layer.append((image, floor(x) + left, floor(y) + top))
    wing = across * head / 2
    around = neck - along + wing * 1.25, end + along * 2.5, neck - along - wing * 1.25
    edges.append(_polygon(around, theme.NIGHT))
    return [*edges, *insides, _polygon((neck + wing, end, neck - wing), theme.ON_WOOD[tone])]


def _polygon(corners: Sequence[Vector2], colour: Colour) -> tuple[Surface, int, int]:
    left, top = (floor(min(corner[axis] for corner in corners)) - 1 for axis in (0, 1))
    width, height = (ceil(max(corner[axis] for corner in corners)) + 1 for axis in (0, 1))
    size = width - left, height - top
    large = Surface((size[0] * 3, size[1] * 3), pygame.SRCALPHA)
    large.fill((*colour, 0))
    pygame.draw.polygon(large, colour, [(corner - (left, top)) * 3 for corner in corners])
    return pygame.transform.smoothscale(large, size), left, top


def draw_brackets(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """Four corners round a rectangle."""
    arm = max(canvas.px(5), rect.width // 4)
    canvas.cover(rect.inflate(canvas.px(12), canvas.px(12)))
    for ink, width in ((theme.NIGHT, canvas.px(5)), (colour, canvas.px(3))):
        for x, inward in ((rect.left, arm), (rect.right, -arm)):
            for y, downward in ((rect.top, arm), (rect.bottom, -arm)):
                for stroke in (Rect(x, y, inward, 0), Rect(x, y, 0, downward)):
                    stroke.normalize()
                    canvas.surface.fill(
                        ink, stroke.inflate(width, width).clip(canvas.surface.get_clip())
                    )


def draw_beacon(canvas: Canvas, at: tuple[int, int], radius: int) -> None:
    canvas.cover(Rect(at, (0, 0)).inflate([2 * radius + canvas.px(8)] * 2))
    pygame.draw.aacircle(canvas.surface, theme.NIGHT, at, radius + canvas.px(1), canvas.px(5))
    pygame.draw.aacircle(canvas.surface, theme.GOLD, at, radius, canvas.px(3))
