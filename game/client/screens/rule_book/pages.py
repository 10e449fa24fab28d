"""What a rule book is made of."""

from collections.abc import Sequence
from dataclasses import dataclass, field

from game.core.machine import Frame


@dataclass(frozen=True)
class Paragraph:
    """Each `{}` in the text is the next die."""

    text: str
    dice: tuple[int, ...] = ()
    bullet: str = ""
    """The bullet or number before it, in a list."""


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Note:
    """Set apart under a name: a ruling or an example."""

    name: str
    paragraphs: Sequence[Paragraph]


@dataclass(frozen=True)
class TableCell:
    text: str
    picture: str | None = None
    """Under `assets/`, such as "figures/knight"."""
    stressed: str = ""
    """What stands in bold before the text."""


@dataclass(frozen=True)
class Gallery:
    figures: Sequence[TableCell]


@dataclass(frozen=True)
class Table:
    head: Sequence[TableCell]
    rows: Sequence[Sequence[TableCell]]


Block = Paragraph | Heading | Note | Gallery | Table


@dataclass
class Page:
    title: str
    blocks: list[Block] = field(default_factory=list)
    picture: str | None = None
    steps: Sequence[str] = ()
    """The phases at which F1 opens it. A sub-game's may be written "subgame.phase"."""


def page_for(pages: Sequence[Page], stack: Sequence[Frame]) -> int:
    """The page of the innermost phase that has one, or else the first."""
    for frame in reversed(stack):
        for name in (f"{frame.subgame}.{frame.phase}", frame.phase):
            for index, page in enumerate(pages):
                if name in page.steps:
                    return index
    return 0
