"""Who fights whom, and at what odds."""

from collections.abc import Iterator
from itertools import product
from math import dist

from game.client.contract.shapes import Link
from game.client.modes.risk.pieces import men_of
from game.client.modes.risk.wagers import at_least, chance_to_fall
from game.core.sides import ATTACKER, SIDES
from game.rules.risk import fighting
from game.rules.risk.rolls import means, ready_throws
from game.rules.risk.state import FieldBattle


def fights(state: FieldBattle) -> list[tuple[int, int]]:
    """Each two units of which one can strike the other, the attacker's first."""
    pairs = (
        (number, foe) if side == ATTACKER else (foe, number)
        for side in SIDES
        for number, unit in state.fighters(side)
        for foe in fighting.foes(state, unit)
    )
    return list(dict.fromkeys(pairs))


def links(state: FieldBattle) -> Iterator[Link]:
    """Between the nearest men, with each side's chance of a kill by the careful throw."""
    for ours, theirs in _chief_fights(state):
        one, other = min(
            product(men_of(state, ours), men_of(state, theirs)),
            key=lambda it: dist(it[0].at, it[1].at),
        )
        kills = _chance_to_kill(state, ours, theirs), _chance_to_kill(state, theirs, ours)
        yield Link((one.key,), (other.key,), kills)


def _chief_fights(state: FieldBattle) -> list[tuple[int, int]]:
    """The nearest pairs, and no more of them than it takes to show every unit that is fighting."""
    shown: list[tuple[int, int]] = []
    for pair in sorted(fights(state), key=lambda it: dist(*(state.units[n].tile for n in it))):
        if not set(pair) <= {number for it in shown for number in it}:
            shown.append(pair)
    return shown


def _chance_to_kill(state: FieldBattle, number: int, target: int) -> float:
    unit = state.units[number]
    if not state.troop(unit).fights or target not in fighting.foes(state, unit):
        return 0.0
    terms, each = fighting.melee_terms(state, number, target), chance_to_fall(state, target)
    chances = means(terms, lambda it: at_least(1, round(terms.worth[it.sixes]), each))
    return round(chances[ready_throws(terms).careful], 9)
