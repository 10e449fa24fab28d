"""Men, in words."""

from collections import Counter
from collections.abc import Iterable

from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault.state import Setup

SIDE_NAMES: dict[Side, str] = {ATTACKER: "Vikings", DEFENDER: "Garrison"}


def plural(noun: str) -> str:
    return noun.removesuffix("man") + "men" if noun.endswith("man") else f"{noun}s"


def counted(count: int, noun: str = "man") -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def one(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def listed(things: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def named(setup: Setup, men: Iterable[int]) -> str:
    """Such as "a berserk and 3 vikings"."""
    titles = Counter(setup.men[man].title for man in setup.best_first(men))
    return listed([one(title) if n == 1 else counted(n, title) for title, n in titles.items()])


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
