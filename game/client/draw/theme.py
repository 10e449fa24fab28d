"""The palette and the type: dark wood and parchment, with one accent a side."""

from typing import Any, NamedTuple, TypeVar

from game.client.contract.shapes import Tone
from game.core.colours import NAMED, against, deep
from game.core.sides import SIDES, Side

Colour = tuple[int, int, int]
F = TypeVar("F")

NIGHT: Colour = (20, 15, 12)
WOOD: Colour = (47, 33, 24)
PARCHMENT: Colour = (233, 219, 186)
PARCHMENT_SHADE: Colour = (217, 199, 158)
CREAM: Colour = (246, 236, 211)
INK: Colour = (42, 29, 19)
GOLD: Colour = (236, 194, 104)
BRASS: Colour = (138, 106, 58)
WHITE: Colour = (255, 255, 255)

RUBRIC: Colour = (136, 38, 20)
AZURE: Colour = (32, 70, 126)

BUTTON: Colour = (78, 56, 39)
BUTTON_OFF: Colour = (50, 40, 33)

SIDE_PAINT: dict[Side, Colour] = {}
"""On figures and banners. `wear` sets this and every other colour of a side."""
SIDE_FILL: dict[Side, Colour] = {}
"""Behind light text."""
SIDE_BAR: dict[Side, Colour] = {}
"""To show on a dark ground."""

ON_WOOD: dict[Tone, Colour] = {
    "plain": CREAM,
    "quiet": (196, 178, 148),
    "good": (170, 222, 140),
    "bad": (255, 164, 140),
}
ON_PARCHMENT: dict[Tone, Colour] = {
    "plain": INK,
    "quiet": (92, 70, 48),
    "good": (32, 88, 28),
    "bad": (142, 28, 20),
}


class Style(NamedTuple):
    font: str
    size: float
    """In the pixels of a 1280x720 window."""


FINE = Style("text", 13)
TINY = Style("text", 14)
TINY_BOLD = Style("text-bold", 14)
SMALL = Style("text", 15)
SMALL_BOLD = Style("text-bold", 15)
BODY = Style("text", 17)
BOLD = Style("text-bold", 17)
ITALIC = Style("text-italic", 17)
PROMPT = Style("text-bold", 19)
CAPTION = Style("title", 15)
HEADING = Style("title", 20)
TITLE = Style("title", 34)
LOGO = Style("title", 68)


def mix(start: Colour, end: Colour, share: float) -> Colour:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


_in_side_colours: list[Any] = []


def in_side_colours(cached: F) -> F:
    """Marks an `lru_cache` of images that are out of date when the sides change colour."""
    _in_side_colours.append(cached)
    return cached


def ink_of(paint: Colour) -> Colour:
    """To be read on parchment."""
    return against(paint, PARCHMENT, 6.4)


def wear(attacker: Colour = NAMED["red"], defender: Colour = NAMED["blue"]) -> None:
    """Whatever is built or drawn from now on has these colours for the sides."""
    if list(SIDE_PAINT.values()) == [attacker, defender]:
        return
    for side, colour in zip(SIDES, (attacker, defender), strict=True):
        SIDE_PAINT[side], SIDE_FILL[side] = colour, deep(colour)
        SIDE_BAR[side] = against(colour, NIGHT, 4.2)
        ON_WOOD[side] = against(colour, WOOD, 7)
        ON_PARCHMENT[side] = ink_of(colour)
    for cached in _in_side_colours:
        cached.cache_clear()


wear()
