"""What a rule book is made of.

A ruleset's book is `pages(rules)` in `game/client/modes/<ruleset>/pages.py`. It is given the
rules in force, so no number is ever typed into the text, and chances come from the functions
that resolve the rolls.
"""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from fractions import Fraction

from game.core.dice import FACES
from game.core.machine import Frame


@dataclass(frozen=True)
class Heading:
    text: str


@dataclass(frozen=True)
class Ruling:
    """Where the tabletop rules are silent or unclear, and this game has decided."""

    text: str


@dataclass(frozen=True)
class Example:
    """Each `{}` in the text is the next die."""

    text: str
    dice: tuple[int, ...] = ()


@dataclass(frozen=True)
class Figure:
    """A picture under `assets/`, such as "figures/knight", and its name."""

    picture: str
    name: str


@dataclass(frozen=True)
class Gallery:
    figures: Sequence[Figure]


Cell = str | int | Fraction | Figure
"""A fraction is a chance: it is shown as a percentage, and exactly."""


@dataclass(frozen=True)
class Table:
    head: Sequence[str]
    rows: Sequence[Sequence[Cell]]


Block = str | Heading | Ruling | Example | Gallery | Table | None
"""Plain text is a paragraph. None is left out, for a rule that is switched off."""


@dataclass(frozen=True)
class Page:
    title: str
    blocks: Sequence[Block]
    picture: str | None = None
    phases: tuple[str, ...] = ()
    """Those at which F1 opens this page. A sub-game's may be written "subgame.phase"."""
    after: str | None = None
    """For `extended`: the title of the page that it follows."""


def extended(book: Iterable[Page], more: Iterable[Page]) -> list[Page]:
    """Another ruleset's book with additions. A page of the same title goes on the end of it."""
    pages = list(book)
    for page in more:
        titles = [it.title for it in pages]
        if page.title in titles:
            old = pages[index := titles.index(page.title)]
            blocks, phases = (*old.blocks, *page.blocks), old.phases + page.phases
            pages[index] = replace(old, blocks=blocks, phases=phases)
        else:
            pages.insert(titles.index(page.after) + 1 if page.after else len(pages), page)
    return pages


def page_for(pages: Sequence[Page], stack: Sequence[Frame]) -> int:
    """The page of the innermost phase that has one, or else the first."""
    for frame in reversed(stack):
        for name in (f"{frame.subgame}.{frame.phase}", frame.phase):
            for index, page in enumerate(pages):
                if name in page.phases:
                    return index
    return 0


def faces(lowest: int = 1, highest: int = FACES) -> str:
    """Some faces of a die, to follow "on": "a 6", "5 or 6", "1 to 4"."""
    lowest, highest = max(1, lowest), min(FACES, highest)
    if lowest > highest:
        return "no roll"
    if lowest == highest:
        return f"a {lowest}"
    return f"{lowest} {'or' if highest == lowest + 1 else 'to'} {highest}"
