"""How an assault stands: the chance that the attackers win before relief comes or they break.

A position is worth what it will still cost the attackers, in turns and in lives. Both are
estimated from a few counts, with weights that `python -m tools.fit_judge` fits to played games.
"""

from dataclasses import dataclass, replace
from math import exp

from game.ai.assault.attack import gate
from game.ai.assault.estimates import estimates
from game.core.dice import FACES
from game.core.events import Result
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import morale, ram, victory
from game.rules.assault.state import Assault, Setup

LONG = 10.0
"""In turns. The estimate goes no higher."""
WEIGHTS = {
    "always": (-0.47, -0.076),
    "to kill": (-1.55, 0.253),
    "root of to kill": (8.59, -0.188),
    "to enter": (0.44, 0.056),
    "defenders": (1.84, 0.173),
    "their melee": (0.39, 0.059),
    "at the ends of ranks": (-4.48, -0.044),
    "in the courtyard": (0.34, -0.192),
    "crouched": (-0.25, -0.023),
    "despair": (-0.25, -0.005),
    "attackers": (-1.87, 0.107),
    "our melee": (0.55, -0.048),
    "far off": (0.99, 0.045),
    "below": (-0.14, -0.042),
    "on the walls": (0.10, 0.007),
    "inside": (1.73, 0.022),
    "gaps": (-0.19, 0.006),
    "by the keep": (0.10, 0.003),
    "keep is quicker": (-0.75, -0.014),
}
"""For each feature, what it adds to the turns and to the share of the army still to be spent."""


def features(state: Assault) -> dict[str, float]:
    """At the start of a turn. Counts are shares of their side, so that they fit any army."""
    castle, men, rules = state.castle, state.setup.men, state.rules
    army, garrison = len(state.setup.army[ATTACKER]), len(state.setup.army[DEFENDER])
    at = dict.fromkeys(("start", "hill", "edge", "foot", "walk", "courtyard"), 0.0)
    for where, attackers in state.men_at[ATTACKER].items():
        kind = castle.places[where].kind
        at[kind if kind in at else "courtyard"] += len(attackers) / army
    defenders = state.living(DEFENDER)
    to_kill = max(0, victory.in_the_bailey(state, DEFENDER) - rules.victory.sack_defenders)
    to_enter = max(0, rules.victory.sack_attackers - victory.in_the_bailey(state, ATTACKER))
    gaps = sum(
        state.room_in(walk.id)
        for foot, walk in castle.walk_above.items()
        if state.men_at[ATTACKER][foot]
    )
    walled = [man is not None and men[man].side == DEFENDER for man in state.at_crenel]
    exposed = sum(
        walled[index] and not all(walled[near] for near in crenel.beside)
        for index, crenel in enumerate(castle.crenels)
    )
    by_sack = 1 + 8 * to_kill / garrison + 2 * at["hill"] + 3 * at["start"] + at["edge"]
    by_keep = _turns_to_the_keep(state)
    return {
        "always": 1.0,
        "to kill": to_kill / garrison,
        "root of to kill": (to_kill / garrison) ** 0.5,
        "to enter": to_enter / rules.victory.sack_attackers,
        "defenders": len(defenders) / garrison,
        "their melee": sum(men[man].melee for man in defenders) / garrison,
        "at the ends of ranks": exposed / garrison,
        "in the courtyard": sum(
            len(state.men_at[DEFENDER][it.id]) for it in castle.of_kind("courtyard")
        )
        / garrison,
        "crouched": len(state.crouched) / garrison,
        "despair": float(state.despair),
        "attackers": state.strength(ATTACKER) / army,
        "our melee": sum(men[man].melee for man in state.living(ATTACKER)) / army,
        "far off": at["start"] + at["hill"],
        "below": at["foot"],
        "on the walls": at["walk"],
        "inside": min(0.2, at["courtyard"]),
        "gaps": min(gaps, 12) / garrison,
        "by the keep": by_keep,
        "keep is quicker": max(0.0, by_sack - by_keep),
    }


def _turns_to_the_keep(state: Assault) -> float:
    """By the ram, roughly."""
    castle = state.castle
    keep = [place.id for place in castle.inside if place.keep]
    if not keep or state.ram is None:
        return LONG
    turns = 1 + (guards := sum(len(state.men_at[DEFENDER][at]) for at in keep)) ** 0.5
    blows, crew = estimates(state.rules).blows, state.rules.ram.most_crew
    for door in castle.doors:
        if door.barrier == "keep" and state.is_shut(door.id):
            turns += blows(ram.needed(state, door) - state.battering.get(door.id, 0), crew)
            if not castle.places[state.ram].outside:
                continue
            if not state.crew or not (way := gate.approach(state)):
                return LONG
            if state.is_shut(way.gate.id):
                turns += gate.turn_of_entry(state, way, len(state.baskets)) - state.turn
    entered = any(state.men_at[ATTACKER][at] for at in keep)
    return float(min(LONG, turns - (entered and guards > 0)))


def without_hazards(state: Assault) -> Assault:
    """A copy in which no relief comes and the attackers never break, for a judge to price both.

    One die for either outweighs any difference between two plans, so it is better not thrown.
    """
    calm = state.copy()
    calm.setup = _calm_setup(state.setup)
    calm.tests_taken[ATTACKER] = len(state.rules.morale)
    return calm


_calm: list[tuple[Setup, Setup]] = []


def _calm_setup(setup: Setup) -> Setup:
    """The same one each time, so that its odds are worked out once."""
    if not _calm or _calm[0][0] is not setup:
        rules = setup.rules
        never = rules.relief.model_copy(update={"after_turns": rules.victory.last_turn})
        _calm[:] = [(setup, replace(setup, rules=rules.model_copy(update={"relief": never})))]
    return _calm[0][1]


@dataclass(frozen=True)
class Judge:
    """Of games played on `without_hazards` from one real position."""

    real: Assault

    def position(self, state: Assault, side: Side) -> float:
        counts = features(state)
        turns = sum(WEIGHTS[name][0] * count for name, count in counts.items())
        lives = sum(WEIGHTS[name][1] * count for name, count in counts.items())
        lives = max(0.0, lives) * len(state.setup.army[ATTACKER])
        return self._chance(state, side, max(1.0, turns) - 1, lives)

    def ending(self, result: Result, state: Assault, side: Side) -> float:
        if result.winner == ATTACKER:
            return self._chance(state, side, 0, 0)
        return float(side == DEFENDER)

    def _chance(self, state: Assault, side: Side, turns: float, lives: float) -> float:
        real = self.real
        odds, last_turn = estimates(real.rules), real.rules.victory.last_turn
        wins = odds.unrelieved(real.turn, min(last_turn, state.turn + turns))
        wins *= _step(last_turn + 0.5 - state.turn - turns, turns / 4)
        # Without relief nothing else would tell a quick victory from a slow one.
        wins *= 1 - 0.002 * (state.turn + turns)
        lost = len(state.setup.army[ATTACKER]) - state.strength(ATTACKER) + lives
        tests = zip(morale.thresholds(real, ATTACKER), real.rules.morale, strict=True)
        for due, test in list(tests)[real.tests_taken[ATTACKER] :]:
            wins *= 1 - test.fails_up_to / FACES * _step(lost + 0.5 - due, 0.7 * lives**0.5)
        return wins if side == ATTACKER else 1 - wins


def _step(beyond: float, blur: float) -> float:
    """The chance that an estimate, uncertain by about `blur`, is truly above 0."""
    return 1 / (1 + exp(min(50, -beyond / blur))) if blur else float(beyond > 0)
