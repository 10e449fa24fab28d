"""How a mode tells what happened: lines for the log, and effects on the board.

Times are seconds at normal speed, from the moment the step is shown.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from game.board.model import Tile
from game.client.contract.shapes import Point, Tone
from game.core.sides import Side


@dataclass(frozen=True, slots=True)
class Die:
    face: int
    side: Side | None = None
    """Gives it that side's colour."""
    spent: bool = False
    """Drawn faint, as for a miss among hits."""
    picture: str = ""
    """Drawn in place of the pips, for a die with signs on its faces."""


@dataclass(frozen=True, slots=True)
class Line:
    """A line of the log. Each `{}` in the text is the next die; dice left over follow the text."""

    text: str
    dice: tuple[Die | int, ...] = ()
    side: Side | None = None
    tile: Tile | None = None
    heading: bool = False


def literal(text: str) -> str:
    """A name from a map or a rules file, safe in a line where `{}` stands for a die."""
    return text.replace("{}", "{ }")


@dataclass(frozen=True, slots=True)
class Missile:
    """Pieces that the step removes stay on the board until its missiles have landed."""

    start: Point
    end: Point
    picture: str | None = None
    """Drawn facing along its flight. Without one it is an arrow."""
    size: float = 0.9
    arc: float = 0.15
    """How high it rises, as a share of the distance."""
    delay: float = 0.0
    seconds: float = 0.5


@dataclass(frozen=True, slots=True)
class Burst:
    """Dust for `plain` and `quiet`, blood for `bad`, sparks for `good`."""

    at: Point
    tone: Tone = "plain"
    size: float = 1.0
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Callout:
    """The dice and the sum, shown where they fell. The text takes dice as a `Line` does."""

    at: Point
    text: str
    dice: tuple[Die | int, ...] = ()
    tone: Tone = "plain"
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Lunge:
    """A piece darts towards a point and back: a blow, or the swing of a ram."""

    key: object
    towards: Point
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Shake:
    strength: float = 1.0
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Sound:
    name: str
    """A file in `assets/sounds/`, without its suffix."""
    delay: float = 0.0


Effect = Missile | Burst | Callout | Lunge | Shake | Sound
Told = Iterator[Line | Effect]


def each_sound_once(parts: Iterable[Line | Effect]) -> Told:
    """Thirty arrows make the sound of one volley."""
    made: set[Sound] = set()
    for part in parts:
        if isinstance(part, Sound):
            if part in made:
                continue
            made.add(part)
        yield part
