"""How an assault stands: the attacker's chance of winning, and the score that he can expect.

It is learned from play by `python -m tools.judge`, and says what will happen if both sides go on
as the veteran would.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, NamedTuple

from game.ai.assault.judge.features import features
from game.ai.assault.judge.network import Network, shipped
from game.ai.assault.judge.position import Features, Position, Stage, unit_of
from game.core.game import Game
from game.core.machine import Action
from game.core.sides import ATTACKER, Side
from game.rules.assault import victory
from game.rules.assault.state import Assault

STAGES: dict[str, Stage] = {
    "defender_sets_up": "set up",
    "defender_moves": "defence",
    "ladders": "ladders",
}
"""The phases whose orders he can judge before their dice fall. An attack must first be answered."""
PER_POINT = 0.04
"""What a garrison's worth of score adds to a chance, so that he plays on when the end is sure."""


class Outlook(NamedTuple):
    chance: float
    score: float

    def worth(self, state: Assault, side: Side) -> float:
        worth = self.chance + PER_POINT * (self.score - state.setup.par) / unit_of(state)
        return worth if side == ATTACKER else 1 - worth


@dataclass(frozen=True)
class Judge:
    more: Callable[[Any], Features] | None = None
    """What a ruleset that builds on the assault has to add."""
    network: Callable[[], Network] = shipped

    def sees(self, state: Assault, stage: Stage, last: Action | None = None) -> Features:
        seen = features(Position(state, stage, last))
        return seen | self.more(state) if self.more else seen

    def outlook(self, state: Assault, stage: Stage = "dawn", last: Action | None = None) -> Outlook:
        """`last` is the order that ends the step, which has not been carried out."""
        seen = self.sees(state, stage, last)
        chance, gain = self.network().judge(seen)
        # Once nobody can move again, an ending in this turn is reckoned and need not be guessed.
        won, lost = seen.get("sure ends, and is won", 0), seen.get("sure ends, and is lost", 0)
        if won + lost > 0.99:
            chance = won
        chance += (1 - chance) * seen.get("sure keep taken", 0)
        return Outlook(chance, victory.score(state) + gain * unit_of(state))

    def of_game(self, game: Game[Any]) -> Outlook:
        """As a turn begins, or at the end."""
        if game.result:
            return Outlook(float(game.result.winner == ATTACKER), victory.score(game.state))
        return self.outlook(game.state)


JUDGE = Judge()
