"""The ground before each outer gate: its foot, and the moat edge from which that is reached."""

from collections.abc import Mapping

from game.board.grid import beside, in_reading_order, spread
from game.board.model import Tile
from game.rules.castle.places import PlaceKind, Stretch
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.water import BRIDGEHEAD, Island

Rings = Mapping[Tile, PlaceKind]


def add_gate_fronts(draft: Draft, ring_of: Rings, side_of: dict[Tile, str], island: Island) -> None:
    """An area that holds too little gets no places here, and its gate says what is wrong."""
    moat, gates = set(draft.painted("moat")), set(draft.painted("gate", "passage"))
    areas = sorted(draft.gate_areas.items(), key=lambda named: len(named[1].tiles))
    for gate, area in areas:
        held = set(area.tiles)
        if bridges := [bridge for bridge in island.bridges if not held.isdisjoint(bridge)]:
            bank = {tile for tile, ring in ring_of.items() if ring == "edge"}
            held.update(
                *bridges, list(spread(dict.fromkeys(sorted(bridges[0])), bank))[:BRIDGEHEAD]
            )
        free = in_reading_order(it for it in held if it in ring_of and it not in draft.place_at)
        near = tuple(tile for tile in free if ring_of[tile] == "foot")
        far = tuple(tile for tile in free if ring_of[tile] in ("edge", "hill"))
        if not held.isdisjoint(draft.spans) and all(gates.isdisjoint(beside(it)) for it in near):
            continue  # It lies behind an outwork.
        ditch = in_reading_order(moat.intersection(near))
        if far:
            dry = _has_causeway(draft, near, far)
        elif _is_hemmed_in(near, gates, ring_of):
            far, dry = _way_round(draft, near, gates, ring_of)
            ditch = ditch or tuple(spread(dict.fromkeys(near), moat))[: len(near)]
        if near and far:
            side = side_of[near[len(near) // 2]]
            foot = draft.add(f"foot of the {area.name}", "foot", near, side, gate=gate).id
            edge = draft.add(f"moat edge at the {area.name}", "edge", far, side, gate=gate).id
            if not dry:
                draft.stretches[edge] = Stretch(edge, foot, ditch)


def _has_causeway(draft: Draft, foot: tuple[Tile, ...], edge: tuple[Tile, ...]) -> bool:
    """Whether a gate can be come at dry-shod, as over a bridge."""
    dry = {tile for tile in foot if draft.board.terrain_at(tile) != "moat"}
    if len(dry) == len(foot):
        return True
    gates = set(draft.painted("gate"))
    return any(near in gates for tile in spread(dict.fromkeys(edge), dry) for near in beside(tile))


def _is_hemmed_in(foot: tuple[Tile, ...], gates: set[Tile], ring_of: Rings) -> bool:
    """Whether water or a wall bars the way straight out, so that no longer area would help."""

    def ends_at(gate: Tile, step: Tile) -> PlaceKind | None:
        (x, y), across, down = step, step[0] - gate[0], step[1] - gate[1]
        while ring_of.get((x, y)) == "foot":
            x, y = x + across, y + down
        return ring_of.get((x, y))

    ends = {ends_at(gate, step) for step in foot for gate in beside(step) if gate in gates}
    return ends == {None}


def _way_round(
    draft: Draft, foot: tuple[Tile, ...], gates: set[Tile], ring_of: Rings
) -> tuple[tuple[Tile, ...], bool]:
    """The nearest of the moat edge along the walls, and whether the way there is dry."""
    ground = {tile for tile, ring in ring_of.items() if ring in ("foot", "edge")}
    threshold = dict.fromkeys(tile for tile in foot if not gates.isdisjoint(beside(tile)))
    moat = set(draft.painted("moat"))
    for dry in (True, False) if moat.isdisjoint(threshold) else (False,):
        reached = spread(threshold, ground - moat if dry else ground)
        if edge := [it for it in reached if ring_of[it] == "edge" and it not in draft.place_at]:
            return in_reading_order(edge[:BRIDGEHEAD]), dry
    return (), False
