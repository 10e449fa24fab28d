"""Whether a reason is true on the board."""

from collections.abc import Callable

from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.campaign import cannon
from game.rules.campaign.model import Reason, ReasonTest
from game.rules.campaign.ring import QUARTERS
from game.rules.campaign.state import Siege
from game.rules.risk.facings import facing_towards
from game.rules.risk.state import Unit


def is_true(state: Siege, side: Side, name: str) -> bool:
    """As that side would say it."""
    reason = state.rules.reasons[name]
    about = side if reason.about == "us" else ENEMY[side]
    if reason.test == "ring" and about != ATTACKER:
        return False  # The garrison has no ring, so it has no gaps in one either.
    return (_MEASURES[reason.test](state, about, reason) >= reason.at_least) != reason.denied


def rest_left(state: Siege, side: Side, name: str) -> int:
    """The days until a side can give a reason again."""
    return max(0, state.spent[side].get(name, -1) - state.turn + 1)


def _facts(state: Siege, side: Side, reason: Reason) -> int:
    since = 0 if reason.within is None else state.turn - reason.within
    return sum(it.name == reason.of and it.side == side and it.day >= since for it in state.facts)


def _days_of_problem(state: Siege, side: Side, reason: Reason) -> int:
    if reason.of not in state.problems[side]:
        return 0
    began = [it.day for it in state.facts if it.side == side and it.problem == reason.of]
    return max(1, state.turn - max(began, default=state.turn))


def is_near_castle(state: Siege, unit: Unit) -> bool:
    return state.field.ground.castle_gaps[unit.tile] <= state.rules.zones.aware


def quarters_watched(state: Siege, side: Side) -> set[int]:
    """The points of the compass on which a side has a unit outside the castle, and in sight."""
    field, heart = state.field, state.field.ground.heart
    outside = [it for _, it in field.fighters(side) if not field.floor_of(it)]
    return {facing_towards(heart, it.tile) for it in outside if is_near_castle(state, it)}


def _units(state: Siege, side: Side) -> list[Unit]:
    return [unit for _, unit in state.field.army(side)]


def _gun_is_near(state: Siege, side: Side, reason: Reason) -> bool:
    gun = cannon.gun_of(state, side)
    return gun is not None and is_near_castle(state, gun)


def _gun_is_close(state: Siege, side: Side, reason: Reason) -> bool:
    gun = cannon.gun_of(state, side)
    return gun is not None and is_under_the_walls(state, gun)


def is_under_the_walls(state: Siege, unit: Unit) -> bool:
    return 0 < state.field.ground.castle_gaps[unit.tile] <= state.rules.zones.flight


def _unpaid(state: Siege, side: Side, reason: Reason) -> bool:
    owed = (state.field.units[number] for number in state.unpaid)
    return any(it.side == side and it.troop == reason.of and it.ranks for it in owed)


def _odds(state: Siege, side: Side, reason: Reason) -> int:
    return state.field.strength(side) // max(1, state.field.strength(ENEMY[side]))


_MEASURES: dict[ReasonTest, Callable[[Siege, Side, Reason], int]] = {
    "holds": lambda state, side, it: state.field.holders[it.of or ""] == side,
    "guards": lambda state, side, it: side in state.field.sides_in(it.of or ""),
    "problem": _days_of_problem,
    "problems": lambda state, side, it: len(state.problems[side]),
    "fact": _facts,
    "day": lambda state, side, it: state.turn,
    "outnumber": _odds,
    "surround": lambda state, side, it: len(quarters_watched(state, side)),
    "troop": lambda state, side, it: sum(u.ranks for u in _units(state, side) if u.troop == it.of),
    "hero": lambda state, side, it: any(unit.hero == it.of for unit in _units(state, side)),
    "led": lambda state, side, it: any(map(state.field.is_led, _units(state, side))),
    "cannon": lambda state, side, it: cannon.gun_of(state, side) is not None,
    "cannon_near": _gun_is_near,
    "ruins": lambda state, side, it: len(cannon.ruins(state)),
    "gate_open": lambda state, side, it: state.gate_open,
    "relief": lambda state, side, it: any(n in state.relief for n, _ in state.field.army(side)),
    "ring": lambda state, side, it: len(QUARTERS) - len(state.ring_gaps()),
    "under_walls": lambda state, side, it: any(
        is_under_the_walls(state, unit) for unit in _units(state, side)
    ),
    "cannon_close": _gun_is_close,
    "silver": lambda state, side, it: state.silver[side],
    "unpaid": _unpaid,
    "captives": lambda state, side, it: sum(
        u.captured for u in state.field.units if u.side == side
    ),
}
