"""The palette and the type: dark wood and parchment, with one accent a side."""

from typing import NamedTuple

from game.client.contract.shapes import Tone
from game.core.sides import Side

Colour = tuple[int, int, int]

NIGHT: Colour = (20, 15, 12)
WOOD: Colour = (47, 33, 24)
PARCHMENT: Colour = (233, 219, 186)
PARCHMENT_SHADE: Colour = (217, 199, 158)
CREAM: Colour = (246, 236, 211)
INK: Colour = (42, 29, 19)
GOLD: Colour = (236, 194, 104)
BRASS: Colour = (138, 106, 58)
WHITE: Colour = (255, 255, 255)

BUTTON: Colour = (78, 56, 39)
BUTTON_OFF: Colour = (50, 40, 33)

SIDE_FILL: dict[Side, Colour] = {"attacker": (136, 38, 26), "defender": (32, 70, 126)}

ON_WOOD: dict[Tone, Colour] = {
    "plain": CREAM,
    "quiet": (196, 178, 148),
    "good": (170, 222, 140),
    "bad": (255, 164, 140),
    "attacker": (255, 166, 122),
    "defender": (156, 200, 255),
}
ON_PARCHMENT: dict[Tone, Colour] = {
    "plain": INK,
    "quiet": (92, 70, 48),
    "good": (32, 88, 28),
    "bad": (142, 28, 20),
    "attacker": (136, 38, 20),
    "defender": (24, 64, 130),
}


class Style(NamedTuple):
    font: str
    size: float
    """In the pixels of a 1280x720 window."""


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
