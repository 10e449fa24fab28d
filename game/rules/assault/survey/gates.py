"""Gates, and the passages behind them."""

from game.board.model import Tile
from game.rules.assault.castle import Link, Place, Way
from game.rules.assault.survey.draft import Draft
from game.rules.assault.survey.grid import patches


def find_gates(draft: Draft) -> None:
    """Gates are taken from the outside in, so that an inner gate knows its outer side."""
    entered = {place.name for place in draft.places.values() if place.kind == "foot"}
    waiting = patches(draft.painted("gate", "passage"))
    while ready := [it for it in waiting if entered.intersection(_grounds(draft, it))]:
        for tiles in ready:
            waiting.remove(tiles)
            entered.update(_add_gate(draft, tiles, entered))
    for tiles in waiting:
        draft.refuse("This gate leads nowhere: it cannot be reached from outside.", tiles[0])
    gated = {way.outer for way in draft.ways.values()}
    for place in draft.places.values():
        if place.gate and place.kind == "foot" and place.name not in gated:
            draft.refuse(f"The area '{place.gate}' is in front of no gate.", place.tiles[0])


def _grounds(draft: Draft, tiles: tuple[Tile, ...]) -> list[str]:
    return list(draft.touching(tiles, "foot", "courtyard"))


def _add_gate(draft: Draft, tiles: tuple[Tile, ...], entered: set[str]) -> list[str]:
    """Returns the courtyards that it opens on."""
    grounds = [draft.places[name] for name in _grounds(draft, tiles)]
    outer = max(grounds, key=lambda it: (bool(it.gate), it.outside, it.name in entered))
    yards = [ground.name for ground in grounds if not ground.outside and ground is not outer]
    leaves = tuple(tile for tile in tiles if draft.board.terrain_at(tile) == "gate")
    if not yards:
        draft.refuse("This gate leads nowhere. It needs a courtyard behind it.", tiles[0])
    if not leaves:
        draft.refuse("This passage has no gate. Paint one at its outer end.", tiles[0])
    if outer.outside and not outer.gate:
        draft.refuse("Draw an area of class 'gate' over the ground before this gate.", tiles[0])

    name = outer.gate or "inner gate"
    passage = draft.add(Place(f"{name} passage", "passage", tiles))
    width = draft.measures["gate_width"]
    gate = draft.add_way(Way(name, outer.name, passage, width, leaves, "gate"), ram=True)
    for yard in yards:
        draft.add_way(Way(f"mouth of the {passage}", passage, yard, width, ()), ram=True)
        draft.link(outer.name, yard, Link(gate, through=passage, ram=True))
    if outer.outside:
        for roof in draft.touching(tiles, "roof"):
            sides = tuple(dict.fromkeys(draft.places[roof].sides + outer.sides))
            draft.amend(roof, overhangs=outer.name, sides=sides)
    return yards
