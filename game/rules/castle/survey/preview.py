"""A castle, told for the map preview."""

from collections.abc import Iterator

from game.board.outline import Outline, Zone
from game.core.errors import Problem
from game.core.words import counted
from game.rules.castle.model import Castle
from game.rules.castle.places import Link, Place, PlaceKind

_KINDS: dict[PlaceKind, str] = {
    "start": "start line",
    "hill": "hill",
    "edge": "moat edge",
    "foot": "wall foot",
    "walk": "wall walk",
    "courtyard": "courtyard",
    "inner foot": "wall foot",
    "passage": "gate passage",
    "room": "room",
    "roof": "roof",
}


def outline_of(castle: Castle, notes: tuple[Problem, ...]) -> Outline:
    order, names = list(_KINDS), {at: place.name for at, place in castle.places.items()}
    kinds = _KINDS.copy()
    if not castle.has_moat:
        kinds["edge"] = "approach"
    if all(it.name.endswith(" field") for it in castle.of_kind("hill")):
        kinds["hill"] = "field"
    zones = (
        Zone(
            place.name,
            kinds[place.kind],
            place.tiles,
            " ".join(_facts(castle, place)),
            {names[to]: _hindrance(castle, links[0]) for to, links in place.links.items()},
            tuple(names[seen] for seen in place.sees),
        )
        for place in sorted(castle.places.values(), key=lambda it: order.index(it.kind))
    )
    return Outline(tuple(zones), tuple((it.tile, it.below) for it in castle.crenels), notes)


def _facts(castle: Castle, place: Place) -> Iterator[str]:
    yield f"Holds {len(place.tiles)}."
    if place.crenels:
        ladders = sum(castle.crenels[it].below is not None for it in place.crenels)
        yield f"Ladders reach {ladders} of its crenels."
    if place.ground:
        yield f"It counts as {' and '.join(place.ground).replace('_', ' ')}."
    if place.slits:
        yield f"Arrow slits: {len(place.slits)}."
    if place.overhangs:
        yield f"Rocks fall on the {castle.places[place.overhangs].name}."
    if place.id in castle.stretches:
        yield "Baskets fill the moat from here."
    if len(castle.wards) > 1 and place.id in castle.wards:
        yield f"It lies behind {counted(castle.wards[place.id].ring, 'wall')}."
    if place.plunder is not None:
        yield f"Its plunder is worth {place.plunder}."
    if place.keep:
        yield "Whoever holds the keep holds the castle."


def _hindrance(castle: Castle, link: Link) -> str:
    if link.way is None:
        return "moat" if link.moat else ""
    way = castle.ways[link.way]
    unbarred = "stair" if way.stair else "opening"
    kind = {None: unbarred, "gate": "gate"}.get(way.barrier, "door")
    return f"{kind} for {way.width}"
