"""What a storm would cost, in plain words, before it is ordered."""

from collections import Counter
from fractions import Fraction
from itertools import product

from game.client.contract.readouts import percent
from game.core.odds import chances
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.core.words import counted, listed, signed
from game.rules.assault.rolls import melee_loser, pursuer_kills
from game.rules.campaign import storming
from game.rules.campaign.state import Siege
from game.rules.risk.battlefield import OUTWORKS

_EVEN = 0.52
_VERDICTS = (
    (0.28, "The odds are good"),
    (_EVEN, "It could go either way"),
    (1.0, "The odds are bad"),
)
"""Each up to a cost, as a share of the army. Men break long before they are all dead."""
_FRICTION = 1.7
"""Times the cost of the fights alone: arrows, rocks and narrow doors, as veterans find them."""
_BY_LADDER = 2.5
"""How many times dearer a castle is with no way in."""


def _duels(state: Siege, abreast: int) -> tuple[Fraction, Fraction]:
    """The chances to kill and to die, for so many besiegers against a defender, over all troops."""
    rules, factors = state.setup.storm_setup.rules, []
    for side in SIDES:
        factors.append(men := Counter[int]())
        for troop, count in storming.fit_men(state, side).items():
            men[rules.forces.of(side)[troop].melee] += count
    kills = dies = Fraction()
    for ours, theirs in product(*factors):
        share = Fraction(factors[0][ours], factors[0].total()) * factors[1][theirs]
        share /= factors[1].total()
        losers = chances(melee_loser, rules, (ours,) * abreast, (theirs,))
        kills += share * losers.get(DEFENDER, 0)
        dies += share * losers.get(ATTACKER, 0)
    return kills, dies


def cost(state: Siege) -> float:
    """The men that it would take to kill every defender, half singly and half two on one."""
    most = state.setup.storm_setup.rules.melee.most_on_one
    (kills, dies), (more_kills, fewer_die) = _duels(state, 1), _duels(state, min(2, most))
    each = float((dies + fewer_die) / max(kills + more_kills, Fraction(1, 100)))
    each *= 1 if state.field.breached else _BY_LADDER
    return _FRICTION * each * storming.fit_men(state, DEFENDER).total()


def is_unwise(state: Siege) -> bool:
    return cost(state) > _EVEN * storming.fit_men(state, ATTACKER).total()


def verdict(state: Siege) -> str:
    ours, theirs = (storming.fit_men(state, side).total() for side in SIDES)
    if not (ours and theirs):
        return "Nobody is left to hold the castle." if ours else "You have no men fit for it."
    toll = cost(state)
    words = next((words for most, words in _VERDICTS if toll <= most * ours), "It is hopeless")
    price = f"about {toll:.0f} of your {ours}" if toll < ours else f"more than all your {ours}"
    return f"{words}: to kill their {theirs} would cost {price} men."


def question(state: Siege) -> str:
    ours, theirs = (storming.fit_men(state, side).total() for side in SIDES)
    if not (ours and theirs):
        return verdict(state)
    kills, dies = map(percent, _duels(state, 1))
    duel = f"In a turn of single combat your man has {kills} to kill, and {dies} to be killed."
    if heart := storming.heart(state, DEFENDER):
        duel += f" Their heart adds {signed(heart)} to each die, and each problem lowers it."
    lost = [f"the {it}" for it in OUTWORKS if state.field.holders[it] != ATTACKER]
    then = f"you still need {listed(lost)}" if lost else "the siege is won"
    aim = f"Take the keep within {counted(state.rules.storm.turns, 'turn')}, and {then}."
    return "\n\n".join((verdict(state), duel, _ways_in(state), f"{aim} {_retreat(state, theirs)}"))


def _ways_in(state: Siege) -> str:
    if not (ways := len(state.field.breached)):
        return (
            f"There is no way in but by {counted(state.rules.storm.ladders, 'ladder')} and a ram."
        )
    held = (
        "a few men can hold" + " while no cannon of yours can fire" * state.rules.storm.gun_sweeps
    )
    held = "your cannon keeps clear" if storming.is_swept(state) else held
    return f"You have {counted(ways, 'way')} in, which {held}."


def _retreat(state: Siege, pursuers: int) -> str:
    each = chances(pursuer_kills, state.setup.storm_setup.rules).get(True, 0)
    broken = " or your men break" * state.rules.storm.rout_is_pursued
    toll = f"If you call it off{broken}, pursuit kills about {round(each * pursuers)} more. "
    return toll * bool(round(each * pursuers)) + "The dead stay dead."
