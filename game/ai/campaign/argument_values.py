"""What each argument would be worth today. A first problem for the enemy is about 1."""

from game.ai.campaign import strategy, surrender
from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.campaign import arguing, cannon
from game.rules.campaign.actions import Argue
from game.rules.campaign.model import Argument
from game.rules.campaign.state import Siege

A_MAN = 0.2
A_REASON = 0.12


def ranked(state: Siege, side: Side) -> list[tuple[float, Argue]]:
    """Every argument that can be made, by its chance times its worth; the best first."""
    found = []
    for name, argument in state.rules.arguments.items():
        if arguing.refusal(state, side, name) is None:
            order = arguing.built(state, side, name, _part_for(state, argument))
            needed = state.rules.arguing.needed(arguing.prospect(state, side, order))
            worth = _worth(state, side, argument) + _as_a_reason(state, side, name)
            found.append(((7 - needed) / 6 * worth, order))
    return sorted(found, key=lambda it: -it[0])


def _part_for(state: Siege, argument: Argument) -> str | None:
    """The part that the besiegers would reach first."""
    if argument.result not in ("bombard", "mine", "repair"):
        return None
    ruins, ground = cannon.ruins(state), state.field.ground
    whole = [it for it in cannon.standing(state) if it not in ruins] or cannon.standing(state)
    post = strategy.siege_posts(ground, state.rules.zones.flight)[0]
    parts = ruins if argument.result == "repair" else whole
    return min(parts, key=lambda it: ground.floors[it].gaps[post] - 3 * state.damage.of(it))


def _next_problem(state: Siege, count: int) -> float:
    """The harm of going from so many problems to one more."""
    to_go = state.rules.gives_up_at - count
    return {1: 5.0, 2: 2.4, 3: 1.7, 4: 1.3}.get(to_go, 1.0)


def _worth(state: Siege, side: Side, argument: Argument) -> float:
    harm = _next_problem(state, len(state.problems[ENEMY[side]]))
    ease = 0.8 * _next_problem(state, len(state.problems[side]) - 1)
    ruins, battered_at = len(cannon.ruins(state)), state.rules.cannon.battered_at
    battering = 0.5 + 0.7 * harm if ruins < battered_at else 0.5 if ruins < 2 * battered_at else 0.2
    pressed = ATTACKER in state.field.sides_in("castle") or strategy.is_late(state)
    worths = {
        "inflict": harm,
        "cure": ease,
        "bombard": battering,
        "mine": battering / 2,
        "repair": ease + 0.2 if ruins == battered_at else 0.2,
        "open_gate": 0.1 if ruins else 0.6,
        "shut_gate": 0.4,
        "relief": 1.6,
        "reinforce": A_MAN * argument.men,
        "desert": A_MAN * argument.men,
        "capture": A_MAN * argument.men,
        "ransom": 0.3,
        "spy": 0.3,
        "attack": 1.5 * (side == ATTACKER and pressed),
        "night_attack": 1.6 * (side == ATTACKER and pressed),
        "disobey": 1.5 * (side != ATTACKER and pressed),
        "truce": 1.4 * (side != ATTACKER and pressed),
        "terms": 3.5 * surrender.might_take_terms(state, ENEMY[side]),
    }
    return worths.get(argument.result, 0.0)


def _as_a_reason(state: Siege, side: Side, name: str) -> float:
    """A fact is worth something for each of our arguments that it would strengthen."""
    rules = state.rules
    if any(it.side == side and it.name == name and it.day > state.turn - 5 for it in state.facts):
        return 0.0
    cites = {key for key, it in rules.reasons.items() if it.of == name and it.test == "fact"}
    ours = (it for it in rules.arguments.values() if it.side in (None, side))
    return A_REASON * sum(not cites.isdisjoint(it.reasons) for it in ours) if cites else 0.0
