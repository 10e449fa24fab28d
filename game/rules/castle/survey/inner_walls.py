"""In a castle of several wards: which each place looks on, and the feet of the walls between."""

from itertools import combinations

from game.board.grid import beside, flood, in_reading_order, spread
from game.board.model import Tile
from game.rules.castle.places import Link, Place
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.feet import ground_of, stand_ladders


def find_inner_walls(draft: Draft) -> None:
    wards = draft.castle().wards
    if len(wards) < 2:
        return
    _find_wards_in_view(draft)

    def depth(ward: str) -> tuple[int, bool, int]:
        """Of two that lie equally deep, the keep's is the inner, or else the smaller."""
        yard = draft.places[ward]
        return wards[ward].ring, any(draft.places[it].keep for it in yard.links), -len(yard.tiles)

    facing: dict[str, list[Place]] = {}
    for walk in list(draft.places.values()):
        if walk.crenels and not walk.sides and len(walk.wards) > 1:
            outer = min(walk.wards, key=depth)
            draft.amend(walk.id, faces=outer, ring=wards[outer].ring + 1)
            facing.setdefault(outer, []).append(walk)
    for ward, walks in facing.items():
        _add_feet(draft, draft.places[ward], walks)


def _find_wards_in_view(draft: Draft) -> None:
    """Those that a place or its building touches; failing any, those of the nearest that does."""
    places = list(draft.places.values())
    built: dict[str, list[Tile]] = {}
    for place in places:
        built.setdefault(place.building or place.id, []).extend(place.tiles)
    touched = {
        place.id: draft.wards_around(built[place.building or place.id])
        for place in places
        if not place.outside
    }
    touched |= {place.id: (place.id,) for place in places if place.kind == "courtyard"}
    for at in touched:
        near = flood([at], lambda it: filter(touched.__contains__, draft.places[it].links))
        draft.amend(at, wards=next(filter(None, map(touched.__getitem__, near)), ()))


def _add_feet(draft: Draft, yard: Place, walks: list[Place]) -> None:
    """Each is a strip of the ward. Stairs and doorways stay clear, and so does half the ward."""
    ways = [tile for way in draft.ways.values() for tile in way.tiles]
    ground = set(yard.tiles).difference(ways, *map(beside, ways))
    nearest = spread({tile: walk.id for walk in walks for tile in walk.tiles}, ground)
    deepest = draft.measures["foot_depth"]
    strips = [tile for tile, (steps, _) in nearest.items() if steps <= deepest]
    if len(strips) > (half := len(yard.tiles) // 2):
        strips = [tile for tile in strips if nearest[tile][0] == 1]
        strips = strips[::2][:half] if len(strips) > half else strips
    draft.amend(yard.id, tiles=in_reading_order(set(yard.tiles).difference(strips)))
    whole, feet = set(yard.tiles), []
    for walk in walks:
        if tiles := in_reading_order(tile for tile in strips if nearest[tile][1] == walk.id):
            foot = draft.add(f"foot of the {walk.name}", "inner foot", tiles, wards=(yard.id,))
            draft.amend(foot.id, ground=ground_of(draft, foot))
            draft.amend(walk.id, overhangs=foot.id)
            feet.append(foot.id)
            stand_ladders(draft, walk, whole)
    for one, other in combinations((yard.id, *feet), 2):
        draft.link(one, other, Link(ram=True))
