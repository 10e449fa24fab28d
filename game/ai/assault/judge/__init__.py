"""How an assault stands: the attacker's chance of winning, and the score that he can expect.

It is learned from games between veterans by `python -m tools.judge`, so it says what will happen
if both sides go on as the veteran would.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai.assault import archery
from game.ai.assault.judge import network
from game.ai.assault.judge.features import VOLLEYS, Features, features, unit_of
from game.core.events import Result
from game.core.sides import ATTACKER, Side
from game.rules.assault import victory
from game.rules.assault.actions import Shoot
from game.rules.assault.state import Assault


class Outlook(NamedTuple):
    chance: float
    score: float


@dataclass(frozen=True)
class Judge:
    more: Callable[[Any], Features] = lambda state: {}
    """What a ruleset that builds on the assault has to add."""

    def sees(self, state: Assault, phase: str) -> Features:
        return features(state, phase) | self.more(state)

    def sees_volley(self, state: Assault, side: Side, order: Shoot) -> Features:
        """A move that this order ends, with what its arrows should do in place of their dice."""
        loosed = state.copy()
        loosed.shot.update(man for volley in order.volleys for man in volley.archers)
        kills = archery.expected_kills(state, side, order) / unit_of(state)
        return self.sees(loosed, VOLLEYS[side]) | {f"{side}'s arrows": kills}

    def outlook(self, state: Assault, phase: str, result: Result | None = None) -> Outlook:
        """Where a phase waits for its first order, or at the end."""
        if result:
            return Outlook(float(result.winner == ATTACKER), victory.score(state))
        return _outlook(state, self.sees(state, phase))

    def after_move(self, state: Assault, side: Side, order: Shoot) -> Outlook:
        return _outlook(state, self.sees_volley(state, side, order))


def _outlook(state: Assault, seen: Features) -> Outlook:
    chance, gain = network.shipped().judge(seen)
    return Outlook(chance, victory.score(state) + gain * unit_of(state))


JUDGE = Judge()
