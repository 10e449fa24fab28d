"""Men, in words."""

from collections import Counter
from collections.abc import Iterable, Sequence

from game.core.words import counted, listed, one_or_more
from game.rules.assault.state import Setup


def named(setup: Setup, men: Iterable[int]) -> str:
    """Such as "a berserk and 3 vikings"."""
    titles = Counter(setup.men[man].title for man in setup.best_first(men))
    return listed([one_or_more(n, title) for title, n in titles.items()])


def in_short(setup: Setup, men: Sequence[int]) -> str:
    """By their troop if they are of one, and otherwise by their number."""
    return named(setup, men) if len({setup.men[it].title for it in men}) == 1 else counted(len(men))


def lets_through(width: int) -> str:
    return f"It lets {counted(width)} through in a turn."
