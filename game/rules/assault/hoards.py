"""What there is to plunder in a castle, and the par that the attackers must beat."""

from collections.abc import Iterator
from fractions import Fraction
from typing import Literal, NamedTuple

from game.rules.assault.model import AssaultRules
from game.rules.castle.model import Castle
from game.rules.castle.places import Place

Kind = Literal["wall", "ward", "tower", "keep"]

_OF_WALLS, _OF_WARD, _DEAD = 0.8, 0.78, 0.7
"""Fitted to the veterans' median scores. The last is attackers killed by each defender."""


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


def par_for(castle: Castle, hoards: dict[str, Hoard], rules: AssaultRules, garrison: int) -> int:
    """Never so low that the walls' plunder alone beats it."""
    walls = sum(it.worth for it in hoards.values() if it.kind == "wall")
    if (par := rules.victory.par) is None:
        par = _usual_par(castle, hoards, walls, garrison) + rules.victory.handicap
    return max(par, walls) if hoards else 0


def _usual_par(castle: Castle, hoards: dict[str, Hoard], walls: int, garrison: int) -> int:
    """A good raid takes most walls and the richest outer ward, and pays for them in men."""
    wards = [hoards[at].worth for at, it in castle.wards.items() if it.ring == 1 and at in hoards]
    return round(_OF_WALLS * walls + _OF_WARD * max(wards, default=0) - _DEAD * garrison)


def _stores(castle: Castle) -> Iterator[tuple[Place, Kind]]:
    """A building's plunder is in its room. One with no room has none, unless the map says so."""
    with_rooms = {it.building for it in castle.of_kind("room")}
    for place in castle.inside:
        solid = place.building not in with_rooms and (place.keep or place.plunder is not None)
        if place.kind == "walk":
            yield place, "wall"
        elif place.kind == "courtyard":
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
