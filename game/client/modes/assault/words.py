"""Men, in words."""

from collections import Counter
from collections.abc import Iterable

from game.core.words import listed, one_or_more
from game.rules.assault.state import Setup


def named(setup: Setup, men: Iterable[int]) -> str:
    """Such as "a berserk and 3 vikings"."""
    titles = Counter(setup.men[man].title for man in setup.best_first(men))
    return listed([one_or_more(n, title) for title, n in titles.items()])
