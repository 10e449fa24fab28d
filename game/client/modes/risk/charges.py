"""What a charge would come to, so that a player can weigh it before he pays for it."""

from game.board.model import Tile
from game.core.words import listed, signed
from game.rules.risk import fighting, stakes
from game.rules.risk.rolls import RollTerms, means
from game.rules.risk.state import FieldBattle

DICE = 15
"""A middling throw, the same for both sides, so that only their advantages tell."""


def outlook(state: FieldBattle, number: int, tile: Tile, facing: int) -> str:
    """The first blow and its answer, each with as many dice. Empty if there would be no melee."""
    after = stakes.charging(state, number, tile, facing)
    unit = after.units[number]
    if not state.troop(unit).fights or not fighting.foes(after, unit):
        return ""
    target = fighting.best_strike(after, number).target
    ours = fighting.melee_terms(after, number, target)
    answering = [n for n in fighting.foes(after, unit) if after.troop(after.units[n]).fights]
    theirs = sum(_kills(fighting.melee_terms(after, n, number)) for n in answering)
    edges = listed([f"{why} {signed(n)}" for n, why in ours.notes if n > 0 or why != "formed"])
    who = f"{len(answering)} units answer" if len(answering) > 1 else "they answer"
    why = f" ({edges})" * bool(edges)
    return (
        f"You then strike first{why}, and kill about {_kills(ours):.1f}; {who} with {theirs:.1f}."
    )


def _kills(terms: RollTerms) -> float:
    return means(terms, lambda it: terms.worth[it.sixes])[
        min(terms.curve.most_dice, max(terms.least, DICE))
    ]
