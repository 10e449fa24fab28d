"""What archers see from each place."""

from game.rules.castle.places import Place
from game.rules.castle.survey.draft import Draft

_IN_THE_OPEN = ("walk", "roof", "courtyard", "inner foot")


def find_sight(draft: Draft) -> None:
    places = list(draft.places.values())
    recesses = {way.inner for way in draft.ways.values() if way.tiles and not way.barrier}
    for place in places:
        looks_in = place.kind in _IN_THE_OPEN or (bool(place.slits) and place.id not in recesses)
        seen = [other.id for other in places if _sees(place, other, looks_in)]
        draft.amend(place.id, sees=tuple(seen))


def _sees(place: Place, other: Place, looks_in: bool) -> bool:
    kinds = {place.kind, other.kind}
    blind = place.kind == "room" and not place.slits
    if other is place or blind or other.kind == "room" or "start" in kinds:
        return False
    if place.outside != other.outside:
        return not set(place.sides).isdisjoint(other.sides)
    if place.kind == "room" and other.kind == "roof" and other.id in place.links:
        return False  # No slit looks up through the ceiling.
    if place.wards and other.wards and set(place.wards).isdisjoint(other.wards):
        return False  # A wall stands between them.
    if kinds == {"passage", "courtyard"}:
        return other.id in place.links
    return looks_in and other.kind in _IN_THE_OPEN
