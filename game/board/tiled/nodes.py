"""The elements of a Tiled file, each knowing where it stands, so that a problem can say so."""

import re
from dataclasses import dataclass, field
from pathlib import Path

from game.board.model import Tile
from game.board.tiled import limits
from game.core.errors import BadFile, Problem

Colour = tuple[int, int, int, int]

_NOUNS = {
    "layer": "Layer",
    "objectgroup": "Layer",
    "imagelayer": "Layer",
    "group": "Group",
}


@dataclass(slots=True, eq=False)
class Node:
    tag: str
    attributes: dict[str, str]
    file: Path
    line: int | None = None
    children: list["Node"] = field(default_factory=list)
    text: str = ""

    def all(self, *tags: str) -> list["Node"]:
        return [child for child in self.children if child.tag in tags]

    def first(self, *tags: str) -> "Node | None":
        return next((child for child in self.children if child.tag in tags), None)

    def get(self, name: str, default: str = "") -> str:
        return self.attributes.get(name, default)

    def flag(self, name: str, default: bool = False) -> bool:
        return self.get(name, str(default)).strip().lower() not in ("0", "false")

    def number(self, name: str, default: float = 0.0) -> float:
        if name not in self.attributes:
            return default
        return self.as_number(self.get(name), name)

    def as_number(self, text: str, what: str) -> float:
        try:
            if abs(value := float(text)) <= limits.COORDINATE:
                return value
        except ValueError:
            pass
        raise self.bad(
            f"has {quoted(text)} for its {what}. "
            f"Give a number within {limits.COORDINATE:,} of zero."
        )

    def whole(self, name: str, least: int, most: int, default: int | None = None) -> int:
        if name not in self.attributes and default is not None:
            return default
        text = self.get(name).strip()
        if re.fullmatch(r"[0-9]{1,12}", text) and least <= int(text) <= most:
            return int(text)
        raise self.bad(
            f"has {quoted(text) if text else 'nothing'} for its {name}. "
            f"Give a whole number from {least} to {most}."
        )

    def colour(self, name: str) -> Colour | None:
        """Tiled writes RRGGBB or AARRGGBB; this is red, green, blue and alpha."""
        text = self.get(name).strip().removeprefix("#")
        if not text:
            return None
        if not re.fullmatch(r"([0-9a-fA-F]{2}){3,4}", text):
            raise self.bad(f"has {quoted(text)} for its {name}. Pick the colour again in Tiled.")
        alpha, red, green, blue = bytes.fromhex(text.rjust(8, "f"))
        return red, green, blue, alpha

    @property
    def title(self) -> str:
        """What to call it at the start of a sentence: "Object 7 'north gate'"."""
        noun = _NOUNS.get(self.tag, self.tag.capitalize())
        number = self.get("id")[:12] if self.tag in ("object", "tile") else ""
        name = quoted(self.get("name")) if self.get("name") else ""
        if not number and not name:
            return f"The {noun.lower()}"
        return " ".join(filter(None, (noun, number, name)))

    def problem(self, predicate: str, tile: Tile | None = None) -> Problem:
        return Problem(str(self.file), f"{self.title} {predicate}", self.line, tile)

    def bad(self, predicate: str, tile: Tile | None = None) -> BadFile:
        return BadFile(self.problem(predicate, tile))


def quoted(text: str) -> str:
    return f"'{text}'" if len(text) <= 120 else f"'{text[:117]}...'"
