"""What a charge would come to, so that a player can weigh it before he pays for it."""

from game.board.model import Tile
from game.client.contract.readouts import percent
from game.client.modes.risk.approaches import kept_out
from game.client.modes.risk.wagers import chance_to_fall
from game.core.words import listed, signed
from game.rules.risk import fighting, stakes
from game.rules.risk.rolls import means, ready_throws
from game.rules.risk.state import FieldBattle

RISKY = 0.1
"""A chance of breaking one's own stand that is worth a warning."""


def outlook(state: FieldBattle, number: int, tile: Tile, facing: int) -> str:
    """The first blow at each ready throw, and its answer. Empty if there would be no melee."""
    after = stakes.charging(state, number, tile, facing)
    unit = after.units[number]
    if not state.troop(unit).fights or not fighting.foes(after, unit):
        return ""
    target = fighting.best_strike(after, number).target
    blow = stakes.of_strike(after, number, target)
    careful, bold = _kills(after, number, target)
    breaks = means(blow.terms, lambda it: blow.after(it).breaks_us)[ready_throws(blow.terms).bold]
    risk = f" ({percent(round(breaks, 9))} to break your stand)" * (breaks >= RISKY)
    answering = [n for n in fighting.foes(after, unit) if after.troop(after.units[n]).fights]
    answers = [_kills(after, n, number) for n in answering]
    least, most = (sum(it[throw] for it in answers) for throw in (0, 1))
    edges = listed(
        [f"{why} {signed(n)}" for n, why in blow.terms.notes if n > 0 or why != "formed"]
    )
    who = f"{len(answering)} units answer" if len(answering) > 1 else "They answer"
    why = f" ({edges})" * bool(edges)
    in_vain = kept_out(after, number, after.units[target].tile)
    return (
        f"{in_vain} You then strike the {after.units[target].title} first{why}. "
        f"Careful dice kill {careful:.1f}, bold {bold:.1f}{risk}; "
        f"less if men flee. {who} with {least:.1f} to {most:.1f}."
    ).lstrip()


def _kills(state: FieldBattle, number: int, target: int) -> list[float]:
    """With the careful throw, and with the bold."""
    terms, each = fighting.melee_terms(state, number, target), chance_to_fall(state, target)
    kills = means(terms, lambda it: each * terms.worth[it.sixes])
    return [kills[dice] for dice in ready_throws(terms)]
