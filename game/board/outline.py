"""What a ruleset understood of a map, in a form that any preview can draw."""

from dataclasses import dataclass, field

from game.board.model import Board, Tile
from game.core.errors import Problem


@dataclass(frozen=True)
class Zone:
    name: str
    kind: str
    """Zones of one kind share a colour."""
    tiles: tuple[Tile, ...]
    about: str = ""
    links: dict[str, str] = field(default_factory=dict)
    """The zones one move away, each with what hinders the move, if anything."""
    sees: tuple[str, ...] = ()


@dataclass(frozen=True)
class Outline:
    zones: tuple[Zone, ...] = ()
    crenels: tuple[tuple[Tile, Tile | None], ...] = ()
    """Each with the tile on which a ladder to it would stand."""
    notes: tuple[Problem, ...] = ()
    """What does not stop a game, but may not be what the map's maker meant."""


def outline_of_areas(board: Board) -> Outline:
    """The areas as they were drawn, for a ruleset that works out nothing more."""
    zones = (
        Zone(
            area.name or area.kind,
            area.kind or "no class",
            area.tiles,
            ", ".join(f"{name}: {value}" for name, value in area.properties.items()),
        )
        for area in board.areas
        if area.tiles
    )
    return Outline(tuple(zones))
