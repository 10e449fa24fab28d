"""A castle, told for the map preview."""

from collections.abc import Iterator

from game.board.outline import Outline, Zone
from game.core.errors import Problem
from game.rules.assault.castle import Castle, Link, Place, PlaceKind

_KINDS: dict[PlaceKind, str] = {
    "start": "start line",
    "hill": "hill",
    "edge": "moat edge",
    "foot": "wall foot",
    "walk": "wall walk",
    "courtyard": "courtyard",
    "passage": "gate passage",
    "room": "room",
    "roof": "roof",
}


def outline_of(castle: Castle, notes: tuple[Problem, ...]) -> Outline:
    order = list(_KINDS)
    zones = (
        Zone(
            place.name,
            _KINDS[place.kind],
            place.tiles,
            " ".join(_facts(castle, place)),
            {name: _hindrance(castle, links[0]) for name, links in place.links.items()},
            place.sees,
        )
        for place in sorted(castle.places.values(), key=lambda it: order.index(it.kind))
    )
    return Outline(tuple(zones), tuple((it.tile, it.below) for it in castle.crenels), notes)


def _facts(castle: Castle, place: Place) -> Iterator[str]:
    yield f"Holds {len(place.tiles)}."
    if place.crenels:
        ladders = sum(castle.crenels[it].below is not None for it in place.crenels)
        yield f"Ladders reach {ladders} of its crenels."
    if place.slits:
        yield f"Arrow slits: {len(place.slits)}."
    if place.overhangs:
        yield f"Rocks fall on the {place.overhangs}."
    if place.name in castle.stretches:
        yield "Baskets fill the moat from here."
    if place.keep:
        yield "Whoever holds the keep holds the castle."


def _hindrance(castle: Castle, link: Link) -> str:
    if link.way is None:
        return "moat" if link.moat else ""
    way = castle.ways[link.way]
    unbarred = "stair" if way.name.startswith("stair") else "opening"
    kind = {None: unbarred, "gate": "gate"}.get(way.barrier, "door")
    return f"{kind} for {way.width}"
