"""The wards: each courtyard with the parts round it, and how deep in the castle it lies."""

from collections.abc import Mapping
from dataclasses import dataclass

from game.board.grid import flood
from game.rules.castle.parts import Part
from game.rules.castle.places import Place


@dataclass(frozen=True)
class Ward:
    courtyard: str
    parts: tuple[str, ...]
    """The wall sections, towers and gates that touch it."""
    ring: int
    """The fewest walls between it and the field."""


def wards_of(places: Mapping[str, Place], parts: Mapping[str, Part]) -> dict[str, Ward]:
    grounds = {yard.id: {yard.id} for yard in places.values() if yard.kind == "courtyard"}
    for foot in (it for it in places.values() if it.kind == "inner foot"):
        grounds[foot.wards[0]].add(foot.id)
    touching = {
        yard: [it for it in parts.values() if not ground.isdisjoint(dict(it.touches))]
        for yard, ground in grounds.items()
    }
    walls = {yard: {it.id for it in near if it.kind == "wall"} for yard, near in touching.items()}
    outer = [yard for yard in walls if any(parts[wall].sides for wall in walls[yard])]
    depths = flood(outer, lambda yard: (it for it in walls if walls[it] & walls[yard]))
    return {
        yard: Ward(yard, tuple(it.id for it in near), depths.get(yard, 1) + 1)
        for yard, near in touching.items()
    }
