"""Counts and lists, in words."""

import re
from functools import lru_cache

from game.core.dice import FACES

_ENDINGS = {
    r"\b(nor|ro|ger|hu|sha|otto|turko|turco)man$": r"\1mans",
    r"(m)an$": r"\1en",
    r"\b(d)ie$": r"\1ice",
    r"(thie|wol|\bel|dwar)f$": r"\1ves",
    r"(wi)fe$": r"\1ves",
    r"(child)$": r"\1ren",
    r"(folk|ese|ish)$": r"\1",
    r"([^aeiou])y$": r"\1ies",
    r"(s|x|z|ch|sh)$": r"\1es",
}
_QUALIFIER = re.compile(r"[ -](?:at|of|in|from|with|on)[ -]| \(", re.IGNORECASE)


class Noun(str):
    """A noun that knows its own plural."""

    plural: str


class ProperName(str):
    """One man's own, which takes no article."""


def with_plural(one: str, many: str) -> Noun:
    word = Noun(one)
    word.plural = many
    return word


def plural(noun: str) -> str:
    """Of "man-at-arms" and "woman of the burh" too."""
    if isinstance(noun, ProperName):
        return noun
    return noun.plural if isinstance(noun, Noun) else _by_the_rules(noun)


@lru_cache(maxsize=512)
def _by_the_rules(noun: str) -> str:
    if (rest := _QUALIFIER.search(noun)) and rest.start():
        return plural(noun[: rest.start()]) + noun[rest.start() :]
    for ending, many in _ENDINGS.items():
        changed, found = re.subn(ending, many, noun, flags=re.IGNORECASE)
        if found:
            return changed
    return f"{noun}s"


def counted(count: int, noun: str = "man") -> str:
    if count == 1 and isinstance(noun, ProperName):
        return noun
    return f"{count} {noun if count == 1 else plural(noun)}"


def one(noun: str) -> str:
    if isinstance(noun, ProperName):
        return noun
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def one_or_more(count: int, noun: str) -> str:
    """Such as "a knight" or "3 knights"."""
    return one(noun) if count == 1 else counted(count, noun)


def listed(things: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def faces(lowest: int = 1, highest: int = FACES) -> str:
    """Some faces of a die, to follow "on": "a 6", "5 or 6", "1 to 4"."""
    lowest, highest = max(1, lowest), min(FACES, highest)
    if lowest > highest:
        return "no roll"
    if lowest == highest:
        return f"a {lowest}"
    return f"{lowest} {'or' if highest == lowest + 1 else 'to'} {highest}"


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it ends in a mark of its own, as a title may."""
    return text if text.endswith((".", "!", "?")) else f"{text}."


def signed(number: int) -> str:
    return f"{number:+}".replace("-", "\N{MINUS SIGN}")
