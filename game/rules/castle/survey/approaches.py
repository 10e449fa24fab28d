"""The ground outside: on each side a start line, the hill, the moat's edge and the wall feet."""

from collections import defaultdict
from dataclasses import replace
from itertools import combinations, pairwise, product

from game.board.grid import around, beside, in_reading_order, patches, spread
from game.board.model import Tile
from game.rules.castle.places import RINGS, Link, Place, PlaceKind, Stretch
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import MASONRY

FARTHEST_MOAT = 8
"""A ditch more tiles than this from the walls is scenery."""
LARGEST_CRANNY = 2
"""So few tiles of dry ground under a wall need no way to them."""

_RING_NAMES = {"start": "start line", "hill": "hill", "edge": "moat edge"}


def find_approaches(draft: Draft, outside: set[Tile]) -> None:
    """Each tile outside belongs to the nearest wall section, and so to that section's side."""
    walls = {tile: walk for walk in draft.places.values() if walk.crenels for tile in walk.tiles}
    nearest = spread({tile: walk for tile, walk in walls.items() if walk.sides}, outside)
    walk_of = {tile: walk for tile, (_, walk) in nearest.items()}
    ring_of = _rings(draft, set(walk_of))
    if draft.assaulted:
        _drop_pockets(draft, ring_of, walk_of)
    side_of = {tile: walk_of[tile].sides[0] for tile in ring_of}
    _add_gate_fronts(draft, ring_of, side_of)

    parts: dict[tuple[PlaceKind, str], list[Tile]] = defaultdict(list)
    for tile in in_reading_order(tile for tile in ring_of if tile not in draft.place_at):
        ring = ring_of[tile]
        parts[ring, walk_of[tile].name if ring == "foot" else side_of[tile]].append(tile)
    for (ring, owner), tiles in sorted(parts.items()):
        if ring == "foot":
            walk = walk_of[tiles[0]]
            foot = draft.add(f"foot of the {walk.name}", ring, tuple(tiles), side_of[tiles[0]])
            draft.amend(walk.id, overhangs=foot.id)
        else:
            draft.add(f"{owner} {_RING_NAMES[ring]}", ring, tuple(tiles), owner)
    _stand_ladders(draft, ring_of)
    _link_rings(draft, ring_of, side_of)


def _rings(draft: Draft, outside: set[Tile]) -> dict[Tile, PlaceKind]:
    foot = _wall_foot(draft, outside)
    edge_depth = draft.measures["edge_depth"]
    bowshot = edge_depth + draft.measures["hill_depth"]
    rings: dict[Tile, PlaceKind] = dict.fromkeys(in_reading_order(foot), "foot")
    for tile, (steps, _) in spread(rings, outside).items():
        rings[tile] = "edge" if steps <= edge_depth else "hill" if steps <= bowshot else "start"
    return rings


def _drop_pockets(draft: Draft, ring_of: dict[Tile, PlaceKind], walk_of: dict[Tile, Place]) -> None:
    """Ground that water or woods cut off from every start line is out of play."""
    pockets = [it for it in patches(ring_of, around) if all(ring_of[t] != "start" for t in it)]
    if sum(map(len, pockets)) == len(ring_of):
        ring_of.clear()  # That there is no start line at all is told once, and not for each wall.
        return
    cut_off: dict[str, list[Tile]] = defaultdict(list)
    for tile in (tile for pocket in pockets for tile in pocket):
        cut_off[walk_of[tile].id].append(tile)
        del ring_of[tile]
    reachable = {walk_of[tile].id for tile in ring_of}
    for walk, tiles in cut_off.items():
        if walk not in reachable and len(tiles) > LARGEST_CRANNY:
            fix = "Clear a way to it, or paint water right up to the wall if it is to be safe."
            name = draft.places[walk].name
            message = f"The ground below the {name} cannot be reached from a start line. {fix}"
            draft.refuse(message, tiles[0])


def _stand_ladders(draft: Draft, ring_of: dict[Tile, PlaceKind]) -> None:
    for walk in list(draft.places.values()):
        for index in walk.crenels if walk.overhangs else ():
            crenel = draft.crenels[index]
            below = next((near for near in around(crenel.tile) if near in ring_of), None)
            draft.crenels[index] = replace(crenel, below=below)
        if walk.crenels and walk.sides and not walk.overhangs and ring_of:
            draft.note(f"No ladder can reach the {walk.name}.", walk.tiles[0])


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
    """An area that holds too little gets no places here, and its gate says what is wrong."""
    moat = set(draft.painted("moat"))
    areas = sorted(draft.gate_areas.items(), key=lambda named: len(named[1].tiles))
    for gate, area in areas:
        free = [tile for tile in area.tiles if tile in ring_of and tile not in draft.place_at]
        near = tuple(tile for tile in free if ring_of[tile] == "foot")
        far = tuple(tile for tile in free if ring_of[tile] in ("edge", "hill"))
        if near and far:
            side = side_of[near[len(near) // 2]]
            foot = draft.add(f"foot of the {area.name}", "foot", near, side, gate=gate).id
            edge = draft.add(f"moat edge at the {area.name}", "edge", far, side, gate=gate).id
            if not _has_causeway(draft, near, far):
                draft.stretches[edge] = Stretch(edge, foot, in_reading_order(moat & set(near)))


def _has_causeway(draft: Draft, foot: tuple[Tile, ...], edge: tuple[Tile, ...]) -> bool:
    """Whether a gate can be come at dry-shod, as over a bridge."""
    dry = {tile for tile in foot if draft.board.terrain_at(tile) != "moat"}
    if len(dry) == len(foot):
        return True
    gates = set(draft.painted("gate"))
    return any(near in gates for tile in spread(dict.fromkeys(edge), dry) for near in beside(tile))


def _is_moated(draft: Draft, foot: Place, ring_of: dict[Tile, PlaceKind]) -> bool:
    """A wall is moated if at least half the way in to its foot is moat."""
    if foot.gate:
        return any(stretch.foot == foot.id for stretch in draft.stretches.values())
    rim = [it for it in foot.tiles if any(ring_of.get(near) == "edge" for near in beside(it))]
    brink = rim or foot.tiles
    return 2 * sum(draft.board.terrain_at(tile) == "moat" for tile in brink) >= len(brink)


def _link_rings(draft: Draft, ring_of: dict[Tile, PlaceKind], side_of: dict[Tile, str]) -> None:
    borders = [(tile, near) for tile in side_of for near in beside(tile) if near in side_of]
    neighbours = {(side_of[tile], side_of[near]) for tile, near in borders}
    touching = {(draft.place_at[tile], draft.place_at[near]) for tile, near in borders}
    rings = {ring: [it for it in draft.places.values() if it.kind == ring] for ring in RINGS}
    moated = {foot.id for foot in rings["foot"] if _is_moated(draft, foot, ring_of)}
    for outer, inner in pairwise(RINGS):
        # Where a side lacks one of two rings, as by a river, men go on to what lies next to them.
        whole = {it.sides for it in rings[outer]} & {it.sides for it in rings[inner]}
        for far, near in product(rings[outer], rings[inner]):
            makeshift = (far.id, near.id) in touching and not {far.sides, near.sides} <= whole
            if far.sides == near.sides or makeshift:
                moat = near.id in moated
                stretch = draft.stretches.get(far.id)
                ram = not moat or (stretch is not None and stretch.foot == near.id)
                draft.link(far.id, near.id, Link(moat=moat, ram=ram), Link(ram=ram))
    for places in rings.values():
        for one, other in combinations(places, 2):
            if one.sides == other.sides or (one.sides[0], other.sides[0]) in neighbours:
                ram = moated.isdisjoint((one.id, other.id))
                draft.link(one.id, other.id, Link(ram=ram))
