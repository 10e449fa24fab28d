"""A castle that water cuts off: in a wet moat, or on an island."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from game.board.grid import STRAIGHT, around, patches, spread
from game.board.model import Tile
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import FARTHEST_MOAT, MASONRY, WIDEST_WADE

WIDEST_CAUSEWAY = 4
BRIDGEHEAD = 12
"""The least room before a gate at a bridge, so that a full ram's crew can stand there."""


@dataclass(frozen=True)
class Island:
    """It is empty for a castle to which no bridge over water leads."""

    water: set[Tile] = field(default_factory=set)
    """That which is near enough to shoot across."""
    shore: set[Tile] = field(default_factory=set)
    """The dry ground on the castle's side of it."""
    bridges: list[set[Tile]] = field(default_factory=list)
    """Each with a little of the far bank, if it is short."""
    joined: bool = False
    """Whether some of it, such as a barbican, can be walked up to all the same."""


def find_island(draft: Draft, outside: set[Tile]) -> Island:
    """Where no bridge crosses, narrow water is waded: it becomes moat, and part of `outside`."""
    if not (water := set(draft.painted("water")).difference(draft.ward_at)):
        return Island()
    masonry = dict.fromkeys(draft.painted(*MASONRY))
    steps = {tile: far for tile, (far, _) in spread(masonry, outside | water).items()}
    necks = set(_necks(draft, outside, water))
    lands = [it for it in patches(outside - necks, around) if it[0] in steps]
    shore = {tile for land in lands if any(steps[it] == 1 for it in land) for tile in land}
    bowshot = sum(draft.measures[f"{ring}_depth"] for ring in ("foot", "edge", "hill"))
    far_lands = [land for land in lands if any(steps[it] > bowshot for it in land)]
    mainland = {tile for land in far_lands for tile in land}
    joined, shore = not shore.isdisjoint(mainland), shore - mainland
    if not (bridges := _bridges(outside, mainland, shore, steps)):
        if not joined:
            _wade(draft, outside, water, mainland, {*masonry, *shore})
        return Island()
    near = {tile for tile in water if steps.get(tile, FARTHEST_MOAT + 1) <= FARTHEST_MOAT}
    return Island(near, shore, bridges, joined)


def _necks(draft: Draft, outside: set[Tile], water: set[Tile]) -> Iterator[Tile]:
    """Bridges, and causeways before a gate: ground with water close on either hand."""
    fronts = (tile for area in draft.gate_areas.values() for tile in area.tiles)
    reach = range(1, WIDEST_CAUSEWAY + 1)
    for x, y in outside.intersection((*draft.painted("bridge", "ford"), *fronts)):
        wet = [any((x + dx * n, y + dy * n) in water for n in reach) for dx, dy in STRAIGHT]
        if (wet[0] and wet[2]) or (wet[1] and wet[3]):
            yield x, y


def _bridges(
    outside: set[Tile], mainland: set[Tile], shore: set[Tile], steps: dict[Tile, int]
) -> list[set[Tile]]:
    """An islet half way over is part of the bridge."""
    found = []
    for way in patches(outside - mainland - shore, around):
        arrives = any(steps.get(it) == 1 or not shore.isdisjoint(around(it)) for it in way)
        if arrives and (bank := list(spread(dict.fromkeys(way), mainland))):
            found.append({*way, *bank[: max(0, BRIDGEHEAD - len(way))]})
    return found


def _wade(
    draft: Draft, outside: set[Tile], water: set[Tile], mainland: set[Tile], island: set[Tile]
) -> None:
    out, back = (spread(dict.fromkeys(sorted(it)), water) for it in (island, mainland))
    waded = [it for it in out if it in back and out[it][0] + back[it][0] <= WIDEST_WADE + 1]
    if waded:
        draft.repaint(waded, "moat")
        draft.waded.update(waded)
        outside.update(waded)
        draft.note("No bridge crosses this water, so the attackers will wade it.", waded[0])
