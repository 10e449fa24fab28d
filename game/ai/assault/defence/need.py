"""The scale on which a defender is priced in each place."""

from fractions import Fraction
from typing import Literal, NamedTuple

from game.core.sides import DEFENDER
from game.rules.assault.state import Assault

# The worth of a man, on the scale of `Need`. They were tuned by playing thousands of games.
AS_POSTED = 50.0
"""Where a script says that men stand, however rich the walls."""
LAST_MAN = 10.0
STANDING_ORDER = 3.0
KEEP = 2.0
GATE = 1.5
WALL = 1.25
WALL_PLUNDER = 1.3
"""For each point on a wall, shared among its crenels: a short wall is cheap to hold."""
SALLY = 4.0
DENY = 4.0
GATEHOUSE = 0.45
CARRY = 0.9
"""For each point of a load."""

HALF_PRESSED = 3.0
"""The threat at which a wall is worth half of the most that it can be."""
LAST_GAP = 1.0
"""How much more the man who completes a wall is worth than its first: a gap is a free foothold."""
OUTWORK = 0.3
"""What is left of the worth of a wall that does not shield the ward which he means to hold."""
CITADEL = 0.7
"""Added to that of one that does."""
UNCHOSEN = 1.2
"""Stands in for `LAST_GAP` on an inner wall that has nobody at its foot yet."""


class Need(NamedTuple):
    """A hard-pressed wall is worth about 1 a man. A place to get out of is worth less than 0."""

    worth: float
    men: int
    why: str
    who: Literal["best", "worst", "archers"] = "best"
    fading: float = 0.0
    """How much less the last man is worth than the first, as a share."""
    each: tuple[float, ...] = ()
    """Every man's worth, where it does not fade evenly."""

    def of_man(self, held: int) -> float:
        """The worth of one more man, where so many are already."""
        if held >= self.men:
            return 0.0
        return self.each[held] if self.each else self.worth * (1 - self.fading * held / self.men)


def men_in(state: Assault, share: Fraction) -> int:
    whole = len(state.setup.army[DEFENDER])
    return (2 * share.numerator * whole + share.denominator) // (2 * share.denominator)
