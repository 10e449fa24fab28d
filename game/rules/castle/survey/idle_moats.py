"""Notes on ditches and water that look like a moat, but that the rules do not count as one."""

from game.board.grid import around, patches
from game.board.model import Tile
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import FARTHEST_MOAT

_FARTHEST_WATER = 2 * FARTHEST_MOAT
"""Nobody would take water that is farther from the walls for a moat."""


def note_idle_moats(draft: Draft) -> None:
    places = draft.places.values()
    moated = {to for it in places for to, by in it.links.items() if any(way.moat for way in by)}
    _note_short_ditches(draft, moated)
    _note_unwaded_water(draft, moated)


def _note_short_ditches(draft: Draft, moated: set[str]) -> None:
    """A bridge does not cut a ditch in two."""
    moat = set(draft.painted("moat"))
    feet = {it.id for it in draft.places.values() if it.kind == "foot" and not it.gate}
    filled = {tile for it in draft.stretches.values() for tile in it.tiles}
    for bridged in patches(draft.painted("moat", "bridge"), around):
        ditch = [tile for tile in bridged if tile in moat]
        places = set(map(draft.place_at.get, ditch))
        if places & feet and not places & moated and filled.isdisjoint(ditch):
            short = "This ditch bars less than half of the way in to any wall"
            draft.note(f"{short}, so it hinders nobody. Make it longer.", ditch[0])


def _note_unwaded_water(draft: Draft, moated: set[str]) -> None:
    """Where it lies before most of the wall. A river or a lake on one side is meant as it is."""
    water = set(draft.painted("water"))
    outer = [it for it in draft.crenels if draft.places[it.walk].sides]
    found = [
        met
        for it in outer
        if it.below and draft.places[it.walk].overhangs not in moated
        if (met := _first_out(it.tile, it.below, water))
    ]
    if 2 * len(found) <= len(outer):
        return
    steps, tile = min(found)
    if steps > FARTHEST_MOAT:
        why = f"This water is more than {FARTHEST_MOAT} tiles from the walls, so it is no moat."
    elif draft.bridged:
        why = "This water is bridged, so nobody wades it: every attacker must come by a bridge."
    else:
        fix = "Close the ring, or paint it with 'moat'."
        why = f"Dry ground leads past this water, so it is no moat, and nobody wades it. {fix}"
    draft.note(why, tile)


def _first_out(crenel: Tile, below: Tile, among: set[Tile]) -> tuple[int, Tile] | None:
    """Straight out from a wall, and how many tiles out it is."""
    (x, y), dx, dy = crenel, below[0] - crenel[0], below[1] - crenel[1]
    line = ((n, (x + n * dx, y + n * dy)) for n in range(1, _FARTHEST_WATER + 1))
    return next((it for it in line if it[1] in among), None)
