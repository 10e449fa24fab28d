"""The ground outside: on each side a start line, the hill, the moat's edge and the wall feet."""

from collections import defaultdict
from itertools import combinations, pairwise, product

from game.board.grid import around, beside, in_reading_order, patches, spread, square
from game.board.model import Tile
from game.rules.castle.places import RINGS, Link, Place, PlaceKind
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.feet import ditches_at, ground_of, stand_ladders, wall_foot
from game.rules.castle.survey.gate_fronts import add_gate_fronts
from game.rules.castle.survey.vocabulary import MASONRY
from game.rules.castle.survey.water import Island, find_island

_RING_NAMES = {"start": "start line", "hill": "hill", "edge": "moat edge"}


def find_approaches(draft: Draft, outside: set[Tile]) -> None:
    """Each tile outside belongs to the nearest wall section, and so to that section's side."""
    island = find_island(draft, outside) if draft.assaulted else Island()
    draft.bridged = bool(island.bridges) and not island.joined
    walk_of = _nearest_walls(draft, outside, island)
    ditches = wall_foot(draft, set(walk_of))
    ring_of = _rings(draft, set(walk_of), set(ditches), island)
    if draft.assaulted:
        _drop_pockets(ring_of)
    side_of = {tile: walk_of[tile].sides[0] for tile in ring_of}
    side_of |= _before_gate_sides(draft, outside | island.water, ring_of)
    add_gate_fronts(draft, ring_of, side_of, island)
    if island.bridges or draft.spans:
        _drop_idle_feet(draft, ring_of, walk_of)
        side_of = {tile: side_of[tile] for tile in ring_of}

    parts: dict[tuple[PlaceKind, str], list[Tile]] = defaultdict(list)
    for tile in in_reading_order(tile for tile in ring_of if tile not in draft.place_at):
        ring = ring_of[tile]
        parts[ring, walk_of[tile].name if ring == "foot" else side_of[tile]].append(tile)
    for (ring, owner), tiles in sorted(parts.items()):
        if ring == "foot":
            walk = walk_of[tiles[0]]
            foot = draft.add(f"foot of the {walk.name}", ring, tuple(tiles), walk.sides[0])
            draft.amend(walk.id, overhangs=foot.id)
        else:
            draft.add(f"{owner} {_RING_NAMES[ring]}", ring, tuple(tiles), owner)
    _stand_ladders(draft, ring_of)
    moated = _describe_feet(draft, ring_of, ditches)
    _link_rings(draft, side_of, moated, bool(island.bridges))
    _name_by_the_ground(draft)


def _before_gate_sides(
    draft: Draft, outside: set[Tile], ring_of: dict[Tile, PlaceKind]
) -> dict[Tile, str]:
    """The ground that is nearer to a gate with a side of its own than to any wall."""
    if not draft.gate_sides:
        return {}
    walls = (it.tile for it in draft.crenels if draft.places[it.walk].sides)
    # Through masonry, so that a wall keeps the ground before the towers at its ends.
    nearest = spread(
        dict.fromkeys(walls, "") | draft.gate_sides, outside.union(draft.painted(*MASONRY))
    )
    return {tile: side for tile, (_, side) in nearest.items() if side and tile in ring_of}


def _name_by_the_ground(draft: Draft) -> None:
    """No name speaks of a moat or a hill that is not there. The ids stay, for saves hold them."""
    moated = {
        edge.sides
        for edge in draft.castle().of_kind("edge")
        if any(link.moat for links in edge.links.values() for link in links)
    }
    hills = [it for it in draft.places.values() if it.kind == "hill"]
    flat = set(draft.painted("hill")).isdisjoint(tile for it in hills for tile in it.tiles)
    for place in list(draft.places.values()):
        if place.kind == "edge" and place.sides not in moated:
            name = place.name.replace("moat edge at", "approach to")
            draft.amend(place.id, name=name.replace("moat edge", "approach"))
        elif place.kind == "hill" and flat:
            draft.amend(place.id, name=f"{place.sides[0]} field")


def _nearest_walls(draft: Draft, outside: set[Tile], island: Island) -> dict[Tile, Place]:
    walks = [walk for walk in draft.places.values() if walk.crenels and walk.sides]
    walls = {tile: walk for walk in walks for tile in walk.tiles}
    nearest = spread(walls, outside | island.water)
    if left := outside.difference(nearest):  # Such as ground that only a gatehouse touches.
        nearest |= spread(walls, left.union(draft.painted(*MASONRY), draft.spans))
    return {tile: walk for tile, (_, walk) in nearest.items() if tile in outside}


def _rings(
    draft: Draft, outside: set[Tile], foot: set[Tile], island: Island
) -> dict[Tile, PlaceKind]:
    """Water that is near the walls is measured from as a moat is."""
    if island.bridges:
        foot = outside & island.shore.union(*island.bridges, foot if island.joined else ())
    edge_depth = draft.measures["edge_depth"]
    bowshot = edge_depth + draft.measures["hill_depth"]
    rings: dict[Tile, PlaceKind] = dict.fromkeys(in_reading_order(foot), "foot")
    brink = dict.fromkeys(in_reading_order(foot | island.water))
    for tile, (steps, _) in spread(brink, outside).items():
        rings[tile] = "edge" if steps <= edge_depth else "hill" if steps <= bowshot else "start"
    return rings


def _drop_pockets(ring_of: dict[Tile, PlaceKind]) -> None:
    """Ground that water or woods cut off from every start line is out of play."""
    for patch in patches(ring_of, around):
        if all(ring_of[tile] != "start" for tile in patch):
            for tile in patch:
                del ring_of[tile]


def _drop_idle_feet(
    draft: Draft, ring_of: dict[Tile, PlaceKind], walk_of: dict[Tile, Place]
) -> None:
    """A wall that stands in water has no foot, though a bridge passes near it."""
    free = [tile for tile, ring in ring_of.items() if ring == "foot" and tile not in draft.place_at]
    footed = {walk_of[it].id for it in free if not set(walk_of[it].tiles).isdisjoint(around(it))}
    for tile in free:
        if walk_of[tile].id not in footed:
            del ring_of[tile]


def _stand_ladders(draft: Draft, ring_of: dict[Tile, PlaceKind]) -> None:
    walks = [it for it in draft.places.values() if it.crenels and it.sides and ring_of]
    if walks and not any(walk.overhangs for walk in walks):
        draft.note(
            "No ladder can reach any wall, so only a gate can be attacked.", walks[0].tiles[0]
        )
        return
    for walk in walks:
        if walk.overhangs:
            stand_ladders(draft, walk, ring_of)
        else:
            draft.note(_why_no_ladder(draft, walk), walk.tiles[0])


def _why_no_ladder(draft: Draft, walk: Place) -> str:
    water = set(draft.painted("water"))
    if 2 * sum(not water.isdisjoint(square(tile, 2)) for tile in walk.tiles) >= len(walk.tiles):
        return f"Water guards the {walk.name}, so no ladder can reach it."
    fix = "Leave open ground under it, with a way there."
    return f"No ladder can reach the {walk.name}. {fix}"


def _describe_feet(
    draft: Draft, ring_of: dict[Tile, PlaceKind], ditches: dict[Tile, int]
) -> set[str]:
    """Returns those that are moated. A wall is, if at least half the way in to its foot is moat."""
    moated = {stretch.foot for stretch in draft.stretches.values()}
    for foot in [it for it in draft.places.values() if it.kind == "foot"]:
        rim = [it for it in foot.tiles if any(ring_of.get(near) == "edge" for near in beside(it))]
        rim = rim or list(foot.tiles)
        ditched = sum(draft.board.terrain_at(it) == "moat" for it in rim)
        if not foot.gate and 2 * ditched >= len(rim):
            moated.add(foot.id)
        count = ditches_at(rim, ditches) if foot.id in moated else 0
        draft.amend(foot.id, ground=ground_of(draft, foot, count))
    return moated


def _link_rings(draft: Draft, side_of: dict[Tile, str], moated: set[str], by_bridge: bool) -> None:
    borders = [(tile, near) for tile in side_of for near in beside(tile) if near in side_of]
    neighbours = {(side_of[tile], side_of[near]) for tile, near in borders}
    touching = {(draft.place_at[tile], draft.place_at[near]) for tile, near in borders}
    rings = {ring: [it for it in draft.places.values() if it.kind == ring] for ring in RINGS}
    landings = {
        foot.sides
        for foot, edge in product(rings["foot"], rings["edge"])
        if not by_bridge or (foot.id, edge.id) in touching
    }
    for outer, inner in pairwise(RINGS):
        # Where a side lacks one of two rings, as by a river, men go on to what lies next to them.
        whole = {it.sides for it in rings[outer]} & {it.sides for it in rings[inner]}
        for far, near in product(rings[outer], rings[inner]):
            if inner == "foot" and near.sides not in landings:
                continue
            makeshift = (far.id, near.id) in touching and not {far.sides, near.sides} <= whole
            if far.sides == near.sides or makeshift:
                moat = near.id in moated
                stretch = draft.stretches.get(far.id)
                ram = not moat or (stretch is not None and stretch.foot == near.id)
                draft.link(far.id, near.id, Link(moat=moat, ram=ram), Link(ram=ram))
    for ring, places in rings.items():
        banks = _banks(draft, ring)
        for one, other in combinations(places, 2):
            if banks[one.id].isdisjoint(banks[other.id]):
                continue
            if one.sides == other.sides or (one.sides[0], other.sides[0]) in neighbours:
                ram = moated.isdisjoint((one.id, other.id))
                draft.link(one.id, other.id, Link(ram=ram))


def _banks(draft: Draft, ring: PlaceKind) -> dict[str, set[int]]:
    """The pieces into which water cuts a ring, as they are shared among its places."""
    places = [it for it in draft.places.values() if it.kind == ring]
    if ring == "start" or not draft.painted("water"):
        return {it.id: {0} for it in places}
    within = [it for it in draft.places.values() if it.kind in RINGS[RINGS.index(ring) :]]
    ground = {tile for it in within for tile in it.tiles}.union(draft.painted("obstacle"))
    piece_at = {tile: n for n, piece in enumerate(patches(ground, around)) for tile in piece}
    return {it.id: {piece_at[tile] for tile in it.tiles} for it in places}
