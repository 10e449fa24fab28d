"""How many dice a veteran throws: the number that does best by what is at stake just now."""

from math import exp

from game.core.sides import ENEMY
from game.rules.risk import scoring
from game.rules.risk.rolls import RollOutcome, means
from game.rules.risk.stakes import Gamble

A_STAND = 2.5
"""In men. What is lost with a stand, beside its points."""
ROUNDS_AHEAD = 3
"""Ground that is won now is reckoned to be kept so long."""


def grip(lead: float, doubt: float) -> float:
    """The chance of holding ground with so many men more than the enemy."""
    return 1 / (1 + exp(max(-30, min(30, -lead / doubt))))


def best_throw(gamble: Gamble, runner: float) -> tuple[int, float]:
    """The dice, and what they are worth in men. `runner` is the cost of one who leaves his rank."""
    state, terms = gamble.state, gamble.terms
    side = state.units[gamble.number].side
    rounds = state.last_round - state.turn + 1
    last_word = side != state.first
    prizes = [
        (scoring.worth_to(state, it, side) + scoring.worth_to(state, it, ENEMY[side]))
        for it in gamble.objectives
    ]
    fading = 1.0 if state.in_siege else min(1.0, (rounds - last_word) / 2)
    stand = A_STAND * fading + state.rules.scoring.stand_broken * (not state.in_siege)
    cost = max(terms.cost * fading, runner * fading, 0.02)

    def worth(result: RollOutcome) -> float:
        after = gamble.after(result)
        ground = sum(
            prize * grip(lead, 0.3 if last_word else 2)
            + prize * (min(rounds, ROUNDS_AHEAD) - 1) * grip(lead, 4)
            for prize, lead in zip(prizes, after.leads, strict=True)
        )
        stands = stand * (after.breaks_them - after.breaks_us)
        return terms.worth[result.sixes] - cost * result.trouble + stands + ground

    worths = means(terms, worth)
    dice = max(range(terms.least, len(worths)), key=lambda it: round(worths[it], 6))
    return dice, worths[dice] - worths[0]
