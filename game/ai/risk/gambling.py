"""How many dice a veteran throws: the number that does best by what is at stake just now."""

from math import exp

from game.core.sides import ENEMY
from game.rules.risk import scoring
from game.rules.risk.rolls import RollOutcome, means
from game.rules.risk.stakes import Gamble

A_STAND = 2.5
"""In men. What is lost with a stand, beside its points."""
FRAIL = 0.55
"""How much of that is as good as lost, in a stand that has not a man to spare."""
SHAME = 1.5
"""To break one's own stand by a throw is so many times worse than to have it broken."""
ROUNDS_AHEAD = 3
"""Ground that is won now is reckoned to be kept so long."""


def grip(lead: float, doubt: float) -> float:
    """The chance of holding ground with so many men more than the enemy."""
    return 1 / (1 + exp(max(-30, min(30, -lead / doubt))))


def frailty(spare: int) -> float:
    """The share of a stand that is lost, with so many men more than keep it from breaking."""
    return 1.0 if spare < 0 else FRAIL * exp(-spare / 2.5)


def best_throw(gamble: Gamble, runner: float) -> tuple[int, float]:
    """The dice, and what they are worth in men. `runner` is the cost of one who leaves his rank."""
    state, terms = gamble.state, gamble.terms
    unit = state.units[gamble.number]
    side = unit.side
    rounds = state.last_round - state.turn + 1
    last_word = side != state.first
    prizes = [
        (scoring.worth_to(state, it, side) + scoring.worth_to(state, it, ENEMY[side]))
        for it in gamble.objectives
    ]
    fading = 1.0 if state.in_siege else min(1.0, (rounds - last_word) / 2)
    stand = A_STAND * fading + state.rules.scoring.stand_broken * (not state.in_siege)
    cost = max(terms.cost * fading, runner * fading, 0.02)

    # In the last round an inch gains nothing, but for the ground that it reaches.
    use = 0.15 if terms.roll == "move" and rounds == 1 and not state.in_siege else 1.0
    spare = unit.ranks - state.rules.rally.breaks_below
    can_break = state.formation(unit) in ("formed", "loose")

    def worth(result: RollOutcome) -> float:
        after = gamble.after(result)
        ground = sum(
            prize * grip(lead, 0.3 if last_word else 2)
            + prize * (min(rounds, ROUNDS_AHEAD) - 1) * grip(lead, 4)
            for prize, lead in zip(prizes, after.leads, strict=True)
        )
        joined = result.sixes * (terms.roll == "rally")
        wear = fading * frailty(spare + joined - result.trouble) * can_break
        stands = stand * (after.breaks_them - (SHAME if after.breaks_us else wear))
        return use * terms.worth[result.sixes] - cost * result.trouble + stands + ground

    worths = means(terms, worth)
    dice = max(range(terms.least, len(worths)), key=lambda it: round(worths[it], 6))
    return dice, worths[dice] - worth(RollOutcome(0, 0, False))
