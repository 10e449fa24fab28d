"""What there is to plunder in a castle."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.assault.model import AssaultRules
from game.rules.castle.model import Castle
from game.rules.castle.places import Place
from game.rules.castle.survey.gaps import SMALLEST_WARD

Kind = Literal["wall", "ward", "tower", "keep"]


class Hoard(NamedTuple):
    kind: Kind
    worth: int


def hoards_in(castle: Castle, rules: AssaultRules, garrison: int) -> dict[str, Hoard]:
    """By place, before anything is carried or taken."""
    plunder = rules.plunder
    scale = Fraction(garrison, plunder.for_garrison or garrison)
    found = {
        place.id: Hoard(kind, round(getattr(plunder, kind) * scale))
        if place.plunder is None
        else Hoard(kind, place.plunder)
        for place, kind in _stores(castle)
    }
    if plunder.total is not None:
        found = _shared_out(found, plunder.total)
    return {at: hoard for at, hoard in found.items() if hoard.worth}


def _stores(castle: Castle) -> Iterator[tuple[Place, Kind]]:
    """A building's plunder is in its room. One with no room has none, unless the map says so."""
    with_rooms = {it.building for it in castle.of_kind("room")}
    largest = max((len(it.tiles) for it in castle.of_kind("courtyard")), default=0)
    for place in castle.inside:
        solid = place.building not in with_rooms and (place.keep or place.plunder is not None)
        if place.kind == "walk":
            yield place, "wall"
        elif place.kind == "courtyard":
            closet = len(place.tiles) + len(place.clutter) < min(SMALLEST_WARD, largest)
            if place.plunder is not None or not closet:
                yield place, "ward"
        elif place.building and (place.kind == "room" or solid):
            yield place, "keep" if place.keep else "tower"


def _shared_out(hoards: dict[str, Hoard], total: int) -> dict[str, Hoard]:
    """In proportion. What rounding leaves over goes to the richest."""
    if not (whole := sum(it.worth for it in hoards.values())):
        return {}
    shares = {at: it.worth * total // whole for at, it in hoards.items()}
    shares[max(hoards, key=lambda at: hoards[at].worth)] += total - sum(shares.values())
    return {at: Hoard(it.kind, shares[at]) for at, it in hoards.items()}
