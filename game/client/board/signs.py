"""Arrows, tags and pointers drawn over the board."""

from collections.abc import Sequence
from functools import lru_cache

import pygame
from pygame import Font, Rect, Surface, Vector2

from game.client import lettering, materials, theme
from game.client.board.camera import Camera
from game.client.canvas import Canvas
from game.client.lettering import Dice
from game.client.shapes import Arrow, Tag, Tone
from game.client.theme import Colour


@lru_cache(maxsize=128)
def placard(text: str, dice: Dice, tone: Tone, font: Font, pad: int) -> Surface:
    """Words on a dark plate."""
    colour = theme.ON_WOOD[tone]
    words = lettering.lettered(text, font, colour, font.point_size * 24, dice, "centre")
    size = words.width + 4 * pad, words.height + pad
    image = materials.plate(size, (32, 24, 19), theme.mix(theme.NIGHT, colour, 0.6), 2 * pad).copy()
    image.blit(words, words.get_rect(center=image.get_rect().center))
    return image


def clear_of(rect: Rect, taken: Sequence[Rect], within: Rect) -> Rect:
    """The nearest spot above or below that nothing else has."""
    for rows in (0, -1, 1, -2, 2, -3, 3, -4, 4):
        moved = rect.move(0, rows * (rect.height + 2)).clamp(within)
        if moved.collidelist(taken) < 0:
            return moved
    return rect.clamp(within)


def draw_tags(canvas: Canvas, camera: Camera, tags: Sequence[Tag]) -> None:
    font, taken = canvas.font(theme.SMALL_BOLD._replace(size=14)), list[Rect]()
    for tag in tags:
        if camera.view.collidepoint(at := camera.to_window(tag.at)):
            image = placard(tag.text, (), tag.tone, font, canvas.px(2))
            taken.append(rect := clear_of(image.get_rect(center=at), taken, camera.view))
            canvas.surface.blit(image, rect)
            canvas.note(tag.text, rect)


def caption_of(arrow: Arrow) -> Tag:
    x, y = Vector2(arrow.start).lerp(arrow.end, 0.5)
    return Tag((x, y), arrow.text, arrow.tone)


def draw_arrow(canvas: Canvas, camera: Camera, arrow: Arrow) -> None:
    start, end = Vector2(camera.to_window(arrow.start)), Vector2(camera.to_window(arrow.end))
    length = start.distance_to(end)
    if length < 2:
        return
    along, half = (end - start) / length, canvas.scale * 1.7
    across, head = along.rotate(90), min(length, 8 * half)
    dash = 7 * half if arrow.dashed else length
    shapes, reached = [], 0.0
    while reached < length - head:
        tail, tip = start + along * reached, start + along * min(reached + dash, length - head)
        shapes.append(
            [tail + across * half, tip + across * half, tip - across * half, tail - across * half]
        )
        reached += dash * 1.6
    neck = end - along * head
    shapes.append([neck + across * head / 2, end, neck - across * head / 2])
    for points in shapes:
        pygame.draw.polygon(canvas.surface, theme.ON_WOOD[arrow.tone], points)
        pygame.draw.aalines(canvas.surface, theme.NIGHT, True, points)


def draw_brackets(canvas: Canvas, rect: Rect, colour: Colour) -> None:
    """Four corners round a rectangle."""
    arm = max(canvas.px(5), rect.width // 4)
    for ink, width in ((theme.NIGHT, canvas.px(5)), (colour, canvas.px(3))):
        for x, inward in ((rect.left, arm), (rect.right, -arm)):
            for y, downward in ((rect.top, arm), (rect.bottom, -arm)):
                for stroke in (Rect(x, y, inward, 0), Rect(x, y, 0, downward)):
                    stroke.normalize()
                    canvas.surface.fill(
                        ink, stroke.inflate(width, width).clip(canvas.surface.get_clip())
                    )


def draw_beacon(canvas: Canvas, at: tuple[int, int], radius: int) -> None:
    pygame.draw.aacircle(canvas.surface, theme.NIGHT, at, radius + canvas.px(1), canvas.px(5))
    pygame.draw.aacircle(canvas.surface, theme.GOLD, at, radius, canvas.px(3))
