"""The ground outside: on each side a start line, the hill, the moat's edge and the wall feet."""

from collections import defaultdict
from itertools import combinations, pairwise, product

from game.board.model import Tile
from game.rules.assault.castle import RINGS, Link, Place, PlaceKind, Stretch
from game.rules.assault.survey.draft import MASONRY, Draft
from game.rules.assault.survey.grid import around, beside, in_reading_order, spread

FARTHEST_MOAT = 8
"""A ditch more tiles than this from the walls is scenery."""

_RING_NAMES = {"start": "start line", "hill": "hill", "edge": "moat edge"}


def find_approaches(draft: Draft, outside: set[Tile]) -> None:
    """Each tile outside belongs to the nearest wall section, and so to that section's side."""
    walls = {tile: walk for walk in draft.places.values() if walk.crenels for tile in walk.tiles}
    nearest = spread({tile: walk for tile, walk in walls.items() if walk.sides}, outside)
    walk_of = {tile: walk for tile, (_, walk) in nearest.items()}
    ring_of = _rings(draft, set(walk_of))
    side_of = {tile: walk_of[tile].sides[0] for tile in ring_of}
    _add_gate_fronts(draft, ring_of, side_of)

    parts: dict[tuple[PlaceKind, str], list[Tile]] = defaultdict(list)
    for tile in in_reading_order(tile for tile in ring_of if tile not in draft.place_at):
        ring = ring_of[tile]
        parts[ring, walk_of[tile].name if ring == "foot" else side_of[tile]].append(tile)
    for (ring, owner), tiles in sorted(parts.items()):
        name = f"foot of the {owner}" if ring == "foot" else f"{owner} {_RING_NAMES[ring]}"
        name = draft.add(Place(name, ring, tuple(tiles), (side_of[tiles[0]],)))
        if ring == "foot":
            draft.amend(owner, overhangs=name)
    _link_rings(draft, side_of)


def _rings(draft: Draft, outside: set[Tile]) -> dict[Tile, PlaceKind]:
    foot = _wall_foot(draft, outside)
    edge_depth = draft.measures["edge_depth"]
    bowshot = edge_depth + draft.measures["hill_depth"]
    rings: dict[Tile, PlaceKind] = dict.fromkeys(in_reading_order(foot), "foot")
    for tile, (steps, _) in spread(rings, outside).items():
        rings[tile] = "edge" if steps <= edge_depth else "hill" if steps <= bowshot else "start"
    return rings


def _wall_foot(draft: Draft, outside: set[Tile]) -> set[Tile]:
    """The moat and the ground on its near side; where there is no moat, a strip along the wall."""
    reached = spread(dict.fromkeys(draft.painted(*MASONRY)), outside)
    steps = {tile: far for tile, (far, _) in reached.items() if far <= FARTHEST_MOAT}
    moat = set(draft.painted("moat")).intersection(steps)
    past_moat: set[Tile] = set()
    for tile, far in steps.items():
        nearer = [near for near in around(tile) if steps.get(near) == far - 1]
        if nearer and all(near in moat or near in past_moat for near in nearer):
            past_moat.add(tile)
    foot, sheltered = set(moat), set(moat)
    for tile in reversed([tile for tile in steps if tile not in past_moat]):
        if any(near in sheltered and steps[near] > steps[tile] for near in around(tile)):
            sheltered.add(tile)
        if tile in sheltered or steps[tile] <= draft.measures["foot_depth"]:
            foot.add(tile)
    return foot


def _add_gate_fronts(
    draft: Draft, ring_of: dict[Tile, PlaceKind], side_of: dict[Tile, str]
) -> None:
    moat = set(draft.painted("moat"))
    for area in draft.board.areas_of("gate"):
        gate = area.name or "gate"
        free = [tile for tile in area.tiles if tile in ring_of and tile not in draft.place_at]
        near = tuple(tile for tile in free if ring_of[tile] == "foot")
        far = tuple(tile for tile in free if ring_of[tile] != "foot")
        if not near or not far:
            draft.refuse(
                f"The area '{gate}' must hold the ground in front of a gate, "
                "from the wall to beyond the moat. Make it longer.",
                area.tiles[0] if area.tiles else None,
            )
            continue
        sides = (side_of[near[len(near) // 2]],)
        foot = draft.add(Place(f"foot of the {gate}", "foot", near, sides, gate=gate))
        edge = draft.add(Place(f"moat edge at the {gate}", "edge", far, sides, gate=gate))
        if _is_moated(draft, draft.places[foot]):
            draft.stretches[edge] = Stretch(edge, foot, in_reading_order(moat.intersection(near)))


def _is_moated(draft: Draft, foot: Place) -> bool:
    """Whether moat runs along most of a foot: some tile in each file, give or take."""
    moat = [tile for tile in foot.tiles if draft.board.terrain_at(tile) == "moat"]
    return 4 * len(moat) >= len(foot.tiles)


def _link_rings(draft: Draft, side_of: dict[Tile, str]) -> None:
    neighbours = {
        (side, side_of[near]) for tile, side in side_of.items() for near in beside(tile)
        if near in side_of
    }  # fmt: skip
    rings = {ring: [it for it in draft.places.values() if it.kind == ring] for ring in RINGS}
    moated = {foot.name for foot in rings["foot"] if _is_moated(draft, foot)}
    for outer, inner in pairwise(RINGS):
        for far, near in product(rings[outer], rings[inner]):
            if far.sides == near.sides:
                moat = near.name in moated
                stretch = draft.stretches.get(far.name)
                ram = not moat or (stretch is not None and stretch.foot == near.name)
                draft.link(far.name, near.name, Link(moat=moat, ram=ram), Link(ram=ram))
    for places in rings.values():
        for one, other in combinations(places, 2):
            if one.sides == other.sides or (one.sides[0], other.sides[0]) in neighbours:
                ram = moated.isdisjoint((one.name, other.name))
                draft.link(one.name, other.name, Link(ram=ram))
