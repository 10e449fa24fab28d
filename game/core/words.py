"""Counts and lists, in words."""

from game.core.dice import FACES

_ENDINGS = {"man": "men", "die": "dice", "x": "xes", "ss": "sses", "ch": "ches", "sh": "shes"}


def plural(noun: str) -> str:
    ending = next((it for it in _ENDINGS if noun.endswith(it)), "")
    return noun.removesuffix(ending) + _ENDINGS.get(ending, "s")


def counted(count: int, noun: str = "man") -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def one(noun: str) -> str:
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
