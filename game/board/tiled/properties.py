"""Classes and custom properties, as text under names that forgive how they were typed."""

import re
import unicodedata
from contextlib import suppress
from difflib import get_close_matches
from functools import lru_cache

from game.board.tiled import limits
from game.board.tiled.nodes import Node, quoted

TERRAIN = "terrain"
VERSION = "escalade_map"


def fold(name: str) -> str:
    """'Wall Walk', 'wall-walk' and 'WallWalk' are all `wall_walk`."""
    spaced = re.sub(r"(?<=[a-z])(?=[A-Z][a-z])", " ", unicodedata.normalize("NFC", name))
    return "_".join(re.findall(r"[^\s_-]+", spaced.lower()))


def class_of(node: Node) -> str:
    """Tiled 1.9 alone writes `class`; the versions before and after write `type`."""
    return fold(node.get("class") or node.get("type"))


def properties_of(node: Node) -> dict[str, str]:
    """By name. Class and list properties are for other programs, and are left out."""
    found: dict[str, str] = {}
    for entry in (entry for block in node.all("properties") for entry in block.all("property")):
        name = fold(entry.get("name"))
        if entry.get("type") in ("class", "list"):
            if name in (TERRAIN, VERSION):
                raise entry.bad(f"is a {entry.get('type')}. Add it again as a string.")
            continue
        if _is_like_terrain(name):
            raise entry.bad(f"is not a name that the game reads. Did you mean '{TERRAIN}'?")
        value = _value(entry)
        if name == TERRAIN and len(value) > limits.TERRAIN_LETTERS:
            raise entry.bad(f"is past the limit of {limits.TERRAIN_LETTERS} letters. Shorten it.")
        if found.setdefault(name, value) != value:
            raise node.bad(
                f"has the property {quoted(name)} twice, as {quoted(found[name])} and "
                f"{quoted(value)}. Remove one."
            )
    return dict(sorted(found.items()))


@lru_cache(maxsize=1000)
def _is_like_terrain(name: str) -> bool:
    """A tile whose terrain went unread would silently be open ground."""
    return name != TERRAIN and bool(get_close_matches(name, [TERRAIN], cutoff=0.8))


def _value(entry: Node) -> str:
    text = entry.get("value", entry.text).strip()
    if entry.get("type") == "bool":
        return "false" if text.lower() in ("", "0", "false") else "true"
    if entry.get("type") == "float":
        with suppress(ValueError):
            return repr(float(text)).removesuffix(".0")
    return text
