"""The two ways in which the game says no."""

from collections.abc import Iterable
from dataclasses import dataclass
from difflib import get_close_matches


class IllegalAction(Exception):
    """An order that the rules refuse. The message is a sentence for the player."""


@dataclass(frozen=True)
class Problem:
    """One thing wrong with a file: where it is, and how to put it right."""

    file: str
    message: str
    line: int | None = None
    tile: tuple[int, int] | None = None

    def __str__(self) -> str:
        where = self.file
        if self.line is not None:
            where += f", line {self.line}"
        if self.tile is not None:
            where += f", tile {self.tile[0]},{self.tile[1]}"
        return f"{where}: {self.message}"


class BadFile(Exception):
    """A file that cannot be read or written, with every problem found in it."""

    def __init__(self, *problems: Problem) -> None:
        super().__init__(*problems)
        self.problems = problems

    def __str__(self) -> str:
        return "\n".join(map(str, self.problems))


def nearest_hint(wrong: str, right: Iterable[str]) -> str:
    """The end of a message about an unknown name: the nearest right one, or all of them."""
    names = list(right)
    if close := get_close_matches(wrong.lower(), names, n=1):
        return f"Did you mean '{close[0]}'?"
    return f"The choices are: {', '.join(names)}."
