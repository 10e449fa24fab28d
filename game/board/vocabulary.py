"""The terrains, classes and properties that a ruleset reads, so that a slip is never silent."""

from __future__ import annotations

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import dataclass, field
from difflib import get_close_matches

from game.board.model import Board, Tile
from game.core.errors import Problem, nearest_hint

NOTE = "note"
"""The class of an object that is there only for the map's maker."""
SQUARE_STEPS = "square_steps"
"""The property of a map whose stepped walls are to be shown as they were painted."""
_EVERY_MAP = ("escalade_map", "ruleset", SQUARE_STEPS)
_LIKENESS = 0.75
"""From 0 to 1. A property less like one of ours than this is taken for another program's."""


@dataclass(frozen=True)
class Vocabulary:
    terrains: tuple[str, ...] = ()
    classes: Mapping[str, tuple[str, ...]] = field(default_factory=dict)
    """Each with the properties that its objects may have."""
    properties: tuple[str, ...] = ()
    """The map's own."""

    def __or__(self, more: Vocabulary) -> Vocabulary:
        classes = {
            kind: self.classes.get(kind, ()) + more.classes.get(kind, ())
            for kind in (*self.classes, *more.classes)
        }
        return Vocabulary(self.terrains + more.terrains, classes, self.properties + more.properties)

    def problems(self, board: Board) -> Iterator[Problem]:
        """Unknown terrains and classes, and properties that are misspelt or out of place."""
        first = {board.terrain_at(tile): tile for tile in reversed(list(board.tiles()))}
        for terrain in sorted(first.keys() - set(self.terrains)):
            hint = nearest_hint(terrain, self.terrains)
            yield Problem(
                board.name, f"There is no terrain '{terrain}'. {hint}", tile=first[terrain]
            )
        for area in board.areas:
            if area.kind not in (*self.classes, NOTE, ""):
                hint = nearest_hint(area.kind, (*self.classes, NOTE))
                message = f"{_called(area.name)} has the unknown class '{area.kind}'. {hint}"
                yield Problem(board.name, message, tile=area.corner)
        for holder, name, known, tile in self._unread(board):
            if fix := self._fix(name, known):
                message = f"{holder} has a property '{name}', which it cannot use. {fix}"
                yield Problem(board.name, message, tile=tile)

    def notes(self, board: Board) -> Iterator[Problem]:
        """All else that the rules pass over."""
        for area in board.areas:
            if not area.kind:
                message = f"{_called(area.name)} has no class, so the rules pass over it."
                yield Problem(board.name, message, tile=area.corner)
        for holder, name, known, tile in self._unread(board):
            if not self._fix(name, known):
                message = f"{holder} has a property '{name}', which the rules pass over."
                yield Problem(board.name, message, tile=tile)

    def _unread(self, board: Board) -> Iterator[tuple[str, str, Collection[str], Tile | None]]:
        known = self.properties + _EVERY_MAP
        yield from (("The map", it, known, None) for it in board.properties if it not in known)
        for area in board.areas:
            if area.kind in self.classes:
                known = self.classes[area.kind]
                unread = (name for name in area.properties if name not in known)
                yield from ((_called(area.name), name, known, area.corner) for name in unread)

    def _fix(self, name: str, known: Iterable[str]) -> str | None:
        if name in self.properties:
            return "Set it in Map > Map Properties."
        if owners := [kind for kind, its in self.classes.items() if name in its]:
            return f"Set it on an object of class '{owners[0]}'."
        close = get_close_matches(name, known, 1, _LIKENESS)
        close = close or get_close_matches(name, self.properties, 1, _LIKENESS)
        return f"Did you mean '{close[0]}'?" if close else None


def _called(name: str) -> str:
    return f"The object '{name}'" if name else "This object"
