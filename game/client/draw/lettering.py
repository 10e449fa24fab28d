"""Sets text, with dice among the words."""

import re
from bisect import bisect_right
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import Literal

import pygame
from pygame import Font, Surface

from game.client.contract.narration import Die
from game.client.draw import theme
from game.client.draw.kept import kept
from game.client.draw.pictures import die_face
from game.client.draw.theme import Colour
from game.client.draw.typeface import Typeface

Align = Literal["left", "centre", "right"]
Dice = tuple[Die | int, ...]
_Run = str | Die

UNBOUNDED = 1 << 20


@cache
def font(name: str, size: int) -> Font:
    return Typeface(name, size)


def line_height(face: Font) -> int:
    return round(face.point_size * 1.24)


def headroom(face: Font) -> int:
    """From the top of a line to that of its rendered words, so that all fonts share a baseline."""
    return round(face.point_size * 0.93) - face.get_ascent()


@lru_cache(maxsize=1024)
def extent(text: str, face: Font, width: int = UNBOUNDED, dice: Dice = ()) -> tuple[int, int]:
    lines = _wrapped(text, face, width, dice)
    return max(_width(line, face) for line in lines), len(lines) * line_height(face)


def elided(text: str, face: Font, width: int) -> str:
    """As much as fits on one line."""
    text = " ".join(text.replace("\0", "").split())
    if face.size(text)[0] <= width:
        return text
    fits = bisect_right(range(len(text)), width, key=lambda n: face.size(f"{text[:n]}…")[0])
    return f"{text[: max(0, fits - 1)]}…"


@theme.in_side_colours
@kept(mib=2)
def lettered(
    text: str, face: Font, colour: Colour, width: int, dice: Dice = (), align: Align = "left"
) -> Surface:
    """Wrapped to `width`, on a surface no larger than it needs."""
    block = Surface(extent(text, face, width, dice), pygame.SRCALPHA)
    height = line_height(face)
    for row, line in enumerate(_wrapped(text, face, width, dice)):
        spare = block.width - _width(line, face)
        x = {"left": 0, "centre": spare // 2, "right": spare}[align]
        for run in line:
            if isinstance(run, Die):
                image = die_face(run, _die_size(face))
                block.blit(image, (x + 1, row * height + (height - image.height) // 2))
            elif run.strip():
                top = row * height + headroom(face)
                block.blit(face.render(run, True, colour), (x, top))
            x += _width([run], face)
    return block


def _die_size(face: Font) -> int:
    return round(face.point_size * 1.2)


def _width(line: list[_Run], face: Font) -> int:
    return sum(_die_size(face) + 2 if isinstance(r, Die) else _length(r, face) for r in line)


@lru_cache(maxsize=2048)
def _length(text: str, face: Font) -> int:
    return face.size(text)[0]


@lru_cache(maxsize=1024)
def _wrapped(text: str, face: Font, width: int, dice: Dice) -> list[list[_Run]]:
    lines: list[list[_Run]] = [[]]
    gap = ""
    for word in _words(text, face, width, dice):
        if word == "\n":
            lines.append([])
        elif word == " ":
            gap = " " if lines[-1] else ""
            continue
        else:
            longer = _joined(_joined(lines[-1], gap), word)
            if not lines[-1] or _width(longer, face) <= width:
                lines[-1] = longer
            elif not gap and len(lines[-1]) > 1 and _is_mark_after_die(*longer[-2:]):
                lines.append([lines[-1].pop(), word])
            else:
                lines.append([word])
        gap = ""
    return lines


def _is_mark_after_die(before: _Run, word: _Run) -> bool:
    """Such as the colon in "{}: a miss", with which no line may begin."""
    return isinstance(before, Die) and isinstance(word, str) and word[0] in ":;,.)"


def _joined(line: list[_Run], run: _Run) -> list[_Run]:
    if line and isinstance(line[-1], str) and isinstance(run, str):
        return [*line[:-1], line[-1] + run]
    return [*line, run] if run else line


def _words(text: str, face: Font, width: int, dice: Dice) -> Iterator[_Run]:
    left = [die if isinstance(die, Die) else Die(die) for die in dice]
    for word in re.split(r"( |\n|\{\})", text.replace("\0", "")):
        if word == "{}" and left:
            yield left.pop(0)
        elif _length(word, face) > width:
            yield from word
        elif word:
            yield word
    if left:
        yield " "
        yield from left
