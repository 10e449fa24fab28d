"""Gates, and the passages behind them."""

from game.board.grid import beside, patches
from game.board.model import Area, Tile, is_ticked
from game.rules.castle.places import Link, Place
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.walls import join_across

LARGEST_BARBICAN = 40
"""In a courtyard of no more tiles than this, men are under the rocks of the gatehouse behind it."""


def find_gates(draft: Draft) -> None:
    """Gates are taken from the outside in, so that an inner gate knows its outer side."""
    entered = {place.id for place in draft.places.values() if place.kind == "foot"}
    waiting = {
        tiles: list(draft.touching(tiles, "foot", "courtyard"))
        for tiles in patches(draft.painted("gate", "passage"))
    }
    area_at = {tile: gate for gate, area in draft.gate_areas.items() for tile in area.tiles}
    areas = {tiles: _area_at(area_at, tiles) for tiles in waiting}
    while waiting:
        ready = [tiles for tiles, grounds in waiting.items() if entered.intersection(grounds)]
        # Behind a wall with no gate, the ward that is stormed first is the outer one.
        for tiles in ready or [next(iter(waiting))]:
            grounds = [draft.places[at] for at in waiting.pop(tiles)]
            entered.update(_add_gate(draft, tiles, grounds, areas[tiles], entered))
    used = {*areas.values(), *(draft.places[way.outer].gate for way in draft.ways.values())}
    used.update(_area_at(area_at, tiles) for tiles in draft.back_gates)
    for gate, area in draft.gate_areas.items():
        if gate not in used:
            fix = "Draw it right up to the gate's tiles, or delete it."
            draft.refuse_assault(
                f"The area '{area.name}' is in front of no gate. {fix}", area.corner
            )


def _area_at(area_at: dict[Tile, str], tiles: tuple[Tile, ...]) -> str | None:
    near = (*tiles, *(neighbour for tile in tiles for neighbour in beside(tile)))
    return next((area_at[tile] for tile in near if tile in area_at), None)


def _add_gate(
    draft: Draft, tiles: tuple[Tile, ...], grounds: list[Place], gate: str | None, entered: set[str]
) -> list[str]:
    """Returns the courtyards that it opens on."""
    area = draft.gate_areas.get(gate or "")
    if not _leads_somewhere(draft, tiles, grounds, area):
        return []
    outer = max(grounds, key=lambda it: _outerness(draft, it, gate, entered))
    yards = [ground.id for ground in grounds if not ground.outside and ground is not outer]
    leaves = tuple(tile for tile in tiles if draft.board.terrain_at(tile) == "gate")
    if not leaves:
        draft.refuse_assault("This passage has no gate. Paint one at its outer end.", tiles[0])
    if outer.outside and area is None:
        draft.refuse_assault(
            "Draw an area of class 'gate' over the ground before this gate.", tiles[0]
        )
    elif outer.outside and area and not outer.gate:
        fix = "Make it reach from the gate to two tiles past any moat, or else four tiles out."
        draft.refuse_assault(
            f"The area '{area.name}' must hold the ground before its gate. {fix}", tiles[0]
        )

    own = draft.gate_areas.get(outer.gate or "", area)
    name = own.name if own else "gate" if outer.outside else "inner gate"
    passage = draft.add(f"{name} passage", "passage", tiles)
    width = draft.measure("gate_width", area)
    facts = {"barrier": "gate", "metal": bool(own and is_ticked(own.properties, "metal"))}
    way = draft.add_way(name, outer.id, passage.id, width, leaves, True, **facts)
    for yard in yards:
        draft.add_way(f"mouth of the {passage.name}", passage.id, yard, width, ram=True)
        draft.link(outer.id, yard, Link(way, through=passage.id, ram=True))
    if draft.touching(tiles, "walk"):
        join_across(draft, tiles)
    overhung = outer.outside or len(outer.tiles) <= LARGEST_BARBICAN
    for roof in draft.touching(tiles, "roof") if overhung else ():
        sides = tuple(dict.fromkeys(draft.places[roof].sides + outer.sides))
        draft.amend(roof, overhangs=outer.id, sides=sides)
    return yards


def _leads_somewhere(
    draft: Draft, tiles: tuple[Tile, ...], grounds: list[Place], area: Area | None
) -> bool:
    yards = [ground for ground in grounds if not ground.outside]
    if yards and len(grounds) > 1:
        return True
    fix = (
        "Give it open ground or a bridge in front, which attackers can reach."
        if yards
        else "It needs a courtyard behind it, or a passage to one."
    )
    if not draft.by_a_gap(tiles):
        draft.refuse(
            f"{f'The {area.name}' if area else 'This gate'} leads nowhere. {fix}", tiles[0]
        )
    return False


def _outerness(draft: Draft, ground: Place, gate: str | None, entered: set[str]) -> tuple[int, ...]:
    has_keep = any(draft.places[near].keep for near in ground.links)
    fronts = bool(ground.gate)
    is_its_own = fronts and ground.gate == gate
    outwork = not draft.spans.isdisjoint(ground.tiles)
    inside = outwork, ground.id in entered, -has_keep, len(ground.tiles)
    return is_its_own, fronts, ground.outside, *inside
