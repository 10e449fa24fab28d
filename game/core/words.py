"""Counts and lists, in words."""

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


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]


def stopped(text: str) -> str:
    """With a full stop, unless it ends in a mark of its own, as a title may."""
    return text if text.endswith((".", "!", "?")) else f"{text}."
