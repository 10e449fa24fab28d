"""How strong an argument is, and which reasons a side has left to spend on it."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from fractions import Fraction

from game.core.odds import Die, chances
from game.core.sides import ENEMY, Side
from game.rules.campaign import reasons
from game.rules.campaign.model import STRENGTHS, ArgumentStrength
from game.rules.campaign.state import Case, ReasonId, Siege


def succeeds(die: Die, needed: int) -> bool:
    return die() >= needed


def chance_of(state: Siege, strength: ArgumentStrength) -> Fraction:
    return chances(succeeds, state.rules.arguing.needed(strength))[True]


def is_stale(state: Siege, side: Side, name: str | None) -> bool:
    if name is None or state.rules.arguments[name].routine or name not in state.argued[side]:
        return False
    return 0 < state.turn - state.argued[side][name] <= state.rules.arguing.stale_for


def steps_of(state: Siege, reason: ReasonId) -> int:
    return 1 if isinstance(reason, str) else state.rules.arguing.typed_steps


def _rung(state: Siege, case: Case) -> int:
    """Its place among the strengths, which may be off either end."""
    rules = state.rules
    base = rules.arguments[case.argument].strength if case.argument else rules.arguing.no_effect
    up = sum(steps_of(state, reason) for reason in case.reasons)
    return STRENGTHS.index(base) + case.stale + len(case.counters) - up


def strength_of(state: Siege, case: Case) -> ArgumentStrength:
    return case.rating or STRENGTHS[max(0, min(len(STRENGTHS) - 1, _rung(state, case)))]


def trimmed(state: Siege, case: Case) -> Case:
    """Without the reasons, for or against, that make no difference. Typed facts go first."""
    if case.rating:
        return replace(case, counters=())
    strength = strength_of(state, case)
    while case.counters and strength_of(state, fewer := _one_answer_less(case)) == strength:
        case = fewer
    for reason in reversed(sorted(case.reasons, key=lambda it: isinstance(it, int))):  # noqa: C413
        fewer = replace(case, reasons=tuple(it for it in case.reasons if it != reason))
        if _rung(state, fewer) <= 0:
            case = fewer
    return case


def _one_answer_less(case: Case) -> Case:
    return replace(case, counters=case.counters[:-1])


def cost_of(state: Siege, given: Iterable[ReasonId]) -> int:
    """In silver."""
    return sum(state.rules.reasons[it].silver for it in given if isinstance(it, str))


def price_of(state: Siege, name: str | None) -> int:
    argument = state.rules.arguments[name] if name else None
    return argument.silver if argument and argument.result != "silver" else 0


def purse(state: Siege, side: Side) -> int:
    """Less what today's argument may yet cost."""
    own = (case for case in state.cases if case.side == side)
    return state.silver[side] - sum(price_of(state, case.argument) for case in own)


def in_hand(state: Siege, side: Side, names: Sequence[str], silver: int) -> list[str]:
    """Those that are true, rested and within a side's means."""
    return [
        name
        for name in dict.fromkeys(names)
        if not reasons.rest_left(state, side, name)
        if state.rules.reasons[name].silver <= silver and reasons.is_true(state, side, name)
    ]


def reasons_for(state: Siege, side: Side, name: str | None) -> list[ReasonId]:
    """Those that a side could give today, its own typed facts among them."""
    if name is None:
        return []
    silver = purse(state, side) - price_of(state, name)
    facts = enumerate(state.facts)
    typed = [n for n, it in facts if name in it.about and it.side == side and not it.cited]
    return [*in_hand(state, side, state.rules.arguments[name].reasons, silver), *typed]


def reasons_against(state: Siege, side: Side, name: str | None) -> list[str]:
    """Those that the opponent of `side` could bring."""
    bearing = state.rules.arguments[name].counters if name else ()
    return in_hand(state, ENEMY[side], bearing, purse(state, ENEMY[side]))


def spend(state: Siege, side: Side, given: Sequence[ReasonId]) -> None:
    state.silver[side] -= cost_of(state, given)
    for name in given:
        if isinstance(name, int):
            facts = state.facts
            state.facts = (*facts[:name], replace(facts[name], cited=True), *facts[name + 1 :])
        elif (rests := state.rules.arguing.rests) and not state.rules.reasons[name].silver:
            state.spent[side][name] = state.turn + rests
