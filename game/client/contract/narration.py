"""How a mode tells what happened: lines for the log, and effects on the board.

A step is shown a beat at a time, with the camera there. Times are seconds at normal speed, from the
start of the beat.
"""

from collections.abc import Hashable, Iterable, Iterator
from dataclasses import dataclass

from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, Tone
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
    news: str = ""
    """For what a player who looked away must not miss: the same in a few words."""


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
    """The dice, and after `delay` what they did. The text takes dice as a `Line` does.

    One shows at a time. A `quiet` one says that nothing came of the dice.
    """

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


@dataclass(frozen=True, slots=True)
class Fall:
    """A man whom the step removes falls, and comes to lie at a point."""

    key: Hashable
    to: Point
    delay: float = 0.0


@dataclass(frozen=True, slots=True)
class Litter:
    """It lies on the ground from this beat on: a dead man, a broken ladder, a spent arrow."""

    piece: Piece


@dataclass(frozen=True, slots=True)
class Herald:
    """A great moment. It is announced across the board, with the camera close."""

    headline: str
    detail: str
    side: Side | None
    at: Point | None = None
    picture: str = ""
    sound: str = "horn"


@dataclass(frozen=True, slots=True)
class Stakes:
    """One die on which much hangs. What each face would mean is shown before it falls."""

    headline: str
    detail: str
    die: Die
    meanings: tuple[tuple[range, str], ...]
    ends_game: bool = False
    """It may. A person then throws the die himself, if it is of his side."""
    sound: str = "horn"
    """Once it has fallen."""


@dataclass(frozen=True, slots=True)
class Beat:
    """What follows, up to the next of these, is shown together. A step with none is one beat."""

    title: str = ""
    """Over its callouts: where it happens."""
    points: tuple[Point, ...] = ()
    """To have in view, besides where its effects are."""


Effect = Missile | Burst | Callout | Lunge | Shake | Sound | Fall | Litter | Herald | Stakes | Beat
Told = Iterator[Line | Effect]


def each_sound_once(parts: Iterable[Line | Effect]) -> Told:
    """Thirty arrows make the sound of one volley."""
    made: set[Sound] = set()
    for part in parts:
        if isinstance(part, Beat):
            made.clear()
        elif isinstance(part, Sound):
            if part in made:
                continue
            made.add(part)
        yield part
