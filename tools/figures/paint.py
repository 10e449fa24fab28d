"""The colours, and the few SVG shapes that figures are made of.

A shape takes its dark edge from the group round it, so that the game can draw a figure twice: with
a thick edge for the silhouette, then with a thin one.
"""

from math import atan2, cos, sin
from typing import NamedTuple

Point = tuple[float, float]


class Paint(NamedTuple):
    body: str
    shade: str
    light: str


INK = "#1d1410"
SIDE = Paint("#c03021", "#801f11", "#e86a51")
"""The game puts a side's own colour in place of these three."""
DEVICE = "#fff6e1"
"""And in place of this, a colour that shows against the side's."""

SKIN = Paint("#f6c9a0", "#d99a70", "#ffe6cc")
STEEL = Paint("#cdd5de", "#8c98a8", "#ffffff")
MAIL = Paint("#98a3b0", "#6b7584", "#ccd4dd")
IRON = Paint("#555d6b", "#3b414c", "#7d8794")
GOLD = Paint("#f5c236", "#c2861c", "#fff0a6")
WOOD = Paint("#b57c40", "#7d5026", "#dcaa68")
LEATHER = Paint("#8f5c33", "#6a4123", "#b07b4a")
BLACK = Paint("#35303a", "#221e26", "#5a5362")
WHITE = Paint("#f9f5ea", "#cdc6b8", "#ffffff")
LINEN = Paint("#e2d2a8", "#b5a274", "#f5ebcf")
STRAW = Paint("#fbe9a0", "#dcbe5e", "#fff5c2")
OCHRE = Paint("#d99a32", "#a56d1c", "#f2c063")
GREEN = Paint("#2f7a3c", "#1d5229", "#58a659")
LIME = Paint("#a6c455", "#76933a", "#cfe388")
TEAL = Paint("#2f8f8a", "#1d615f", "#62bdb4")
PURPLE = Paint("#7d45a8", "#542a78", "#a873d0")
ROSE = Paint("#f2a0bd", "#c96f94", "#ffd2e1")
GINGER = Paint("#e06f22", "#a84a14", "#f79d4a")
MOSS = Paint("#7f9c86", "#566f60", "#abc4ab")
PELT = Paint("#ece8e0", "#b5aca2", "#6d625a")
FUR = Paint("#4a3222", "#2f1f15", "#73523a")


def shape(path: str, fill: str) -> str:
    return f'<path d="{path}" fill="{fill}"/>'


def patch(path: str, fill: str) -> str:
    """With no edge."""
    return f'<path d="{path}" fill="{fill}" stroke="none"/>'


def line(path: str, colour: str = INK, width: float = 1.1) -> str:
    return f'<path d="{path}" fill="none" stroke="{colour}" stroke-width="{width}"/>'


def oval(x: float, y: float, across: float, down: float, fill: str) -> str:
    return f'<ellipse cx="{x:g}" cy="{y:g}" rx="{across:g}" ry="{down:g}" fill="{fill}"/>'


def disc(x: float, y: float, radius: float, fill: str) -> str:
    return f'<circle cx="{x:g}" cy="{y:g}" r="{radius:g}" fill="{fill}"/>'


def spot(x: float, y: float, radius: float, fill: str) -> str:
    """With no edge."""
    return disc(x, y, radius, fill).replace("/>", ' stroke="none"/>')


def rod(start: Point, end: Point, width: float, fill: str) -> str:
    """A limb or a shaft, with round ends."""
    along, radius = atan2(end[1] - start[1], end[0] - start[0]), width / 2
    dx, dy = -sin(along) * radius, cos(along) * radius
    a, b, c, d = (
        f"{round(x + way * dx, 1) + 0:g} {round(y + way * dy, 1) + 0:g}"
        for (x, y), way in ((start, 1), (end, 1), (end, -1), (start, -1))
    )
    turn = f"A{radius:g} {radius:g} 0 0 0"
    return shape(f"M{a}L{b}{turn} {c}L{d}{turn} {a}Z", fill)


def placed(part: str, at: Point = (0, 0), turn: float = 0, size: float | Point = 1) -> str:
    """Turned clockwise about its own origin, which is put `at`."""
    across, down = size if isinstance(size, tuple) else (size, size)
    moves = f"translate({at[0]:g} {at[1]:g})" * (at != (0, 0)) + f"rotate({turn:g})" * bool(turn)
    moves += f"scale({across:g} {down:g})" * (size != 1)
    return f'<g transform="{moves}">{part}</g>' if part and moves else part
