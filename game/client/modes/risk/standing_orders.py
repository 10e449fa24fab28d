"""What a unit is offered when it is given no new order: to go on as it was, shoot or rally."""

from collections.abc import Sequence
from math import dist

from game.board.model import Tile
from game.client.modes.risk import order_drafts
from game.client.modes.risk.approaches import NEAR_ENOUGH
from game.client.modes.risk.order_drafts import OrderDraft
from game.core.sides import Side
from game.rules.risk import fighting, rallying, scoring
from game.rules.risk.actions import MarchTogether, Rally, Shoot
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import zone_of

Goals = dict[int, Tile | int]
"""What each unit was last sent towards: a tile, or an enemy unit."""


def of_unit(state: FieldBattle, goals: Goals, number: int) -> OrderDraft | None:
    unit, goal = state.units[number], goals.get(number)
    forms = unit.stand == "mob" and goal is None and zone_of(state, unit) in ("out", "aware")
    if (forms or state.floor_of(unit)) and (rallies := list(rallying.options(state, number))):
        loose = max(rallies, key=lambda it: it.stand == "loose")
        if not state.floor_of(unit) or not fighting.marks(state, unit):
            return order_drafts.rally(state, loose)
    if marks := fighting.marks(state, unit):
        return _shot(state, number, marks, goal)
    if (tile := _tile_of(state, goal)) is None or fighting.foes(state, unit):
        return None
    together = any({tile, unit.tile} <= it.tiles for it in scoring.objectives(state))
    if not isinstance(goal, int) and (together or dist(tile, unit.tile) < NEAR_ENOUGH):
        return None
    draft = order_drafts.march(state, number, tile)
    return None if draft.refusal else draft


def again(state: FieldBattle, draft: OrderDraft) -> OrderDraft | None:
    """A shot or a rally, as things now stand: others may have taken its mark or its stand."""
    order, unit = draft.action, state.units[draft.unit]
    if isinstance(order, Rally):
        return None if rallying.refusal(state, unit, order.stand) else draft
    assert isinstance(order, Shoot)
    marks = fighting.marks(state, unit)
    return _shot(state, order.unit, marks, order.target) if marks else None


def _shot(
    state: FieldBattle, number: int, marks: Sequence[int], wanted: Tile | int | None
) -> OrderDraft:
    return order_drafts.shot(state, number, next((it for it in marks if it == wanted), marks[0]))


def of_column(
    state: FieldBattle, goals: Goals, numbers: Sequence[int], bold: bool
) -> MarchTogether:
    """Those of several units that can get nearer to their goals, the nearest first."""
    aims = [(n, to) for n in numbers if (to := _tile_of(state, goals.get(n)))]
    aims.sort(key=lambda it: dist(state.units[it[0]].tile, it[1]))
    moving = tuple(it for it in aims if not order_drafts.is_idle(state, *it))
    return MarchTogether(moving, bold)


def forget_lost_causes(state: FieldBattle, goals: Goals, side: Side) -> None:
    """Enter must not send a broken stand at the enemy again, nor anyone out of the castle."""
    for number, unit in state.army(side):
        if (tile := _tile_of(state, goals.get(number))) is None:
            continue
        broken = state.formation(unit) == "mob" and isinstance(goals[number], int)
        if broken or (state.floor_of(unit) and order_drafts.march(state, number, tile).sallies):
            del goals[number]


def _tile_of(state: FieldBattle, goal: Tile | int | None) -> Tile | None:
    if not isinstance(goal, int):
        return goal
    foe = state.units[goal]
    return foe.tile if foe.ranks else None
