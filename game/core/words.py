"""Counts and lists, in words."""


def plural(noun: str) -> str:
    return noun.removesuffix("man") + "men" if noun.endswith("man") else f"{noun}s"


def counted(count: int, noun: str = "man") -> str:
    return f"{count} {noun if count == 1 else plural(noun)}"


def one(noun: str) -> str:
    return f"{'an' if noun[0].lower() in 'aeiou' else 'a'} {noun}"


def listed(things: list[str]) -> str:
    return " and ".join(filter(None, (", ".join(things[:-1]), *things[-1:])))


def sentence(text: str) -> str:
    return text[:1].upper() + text[1:]
