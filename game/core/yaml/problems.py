"""pydantic's errors, put in a player's words and at the line that caused them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from pydantic_core import ErrorDetails

from game.core.errors import Problem, nearest_hint
from game.core.rules_model import Mistake
from game.core.yaml.layers import Layer, by_name
from game.core.yaml.shape import Shape

# pydantic's own words are clear enough for these.
_LENGTHS = {"too_short", "too_long", "string_too_short", "string_too_long"}


@dataclass(frozen=True)
class _Place:
    layer: Layer
    shape: Shape
    key: str = ""
    parent: _Place | None = None

    @property
    def name(self) -> str:
        if self.parent is None:
            return "The file"
        if isinstance(self.parent.layer.value, list):
            return f"Item {self.key} of {self.parent.name[0].lower()}{self.parent.name[1:]}"
        if self.parent.name.startswith("'"):
            return f"{self.parent.name[:-1]}.{self.key}'"
        return f"'{self.key}'"

    def down(self, path: Iterable[str | int]) -> _Place:
        """As far along a path as the file goes. pydantic's paths also name types: skip those."""
        place = self
        for part in path:
            value, shape = place.layer.value, place.shape
            if isinstance(value, dict) and (key := str(part)) in value:
                place = _Place(value[key], shape.of_entry(key), key, place)
            elif isinstance(value, list) and isinstance(part, int) and part < len(value):
                place = _Place(value[part], shape.of_item(part), str(part + 1), place)
        return place


def problems_of(errors: list[ErrorDetails], whole: Layer, shape: Shape) -> list[Problem]:
    root = _Place(whole, shape)
    found = dict.fromkeys(_problems(errors, root))
    return sorted(found, key=lambda problem: (problem.file, problem.line or 0))


def _problems(errors: list[ErrorDetails], root: _Place) -> Iterator[Problem]:
    missing: dict[tuple[str | int, ...], list[str]] = {}
    for error in errors:
        path = error["loc"]
        if error["type"] == "missing":
            missing.setdefault(path[:-1], []).append(str(path[-1]))
        elif isinstance(cause := error.get("ctx", {}).get("error"), Exception):
            yield _refused(root.down((*path, *getattr(cause, "keys", ()))), cause)
        else:
            place = root.down(path)
            yield place.layer.problem(_wrong(place, error))
    for path, keys in missing.items():
        place = root.down(path)
        yield place.layer.problem(_incomplete(place, keys))


def _refused(place: _Place, cause: Exception) -> Problem:
    """A model's own check failed. Earlier layers were sound alone, so blame the latest."""
    message = str(cause) if isinstance(cause, Mistake) else f"{place.name}: {cause}"
    return max(place.layer.descendants(), key=lambda layer: layer.rank).problem(message)


def _wrong_length(place: _Place, error: ErrorDetails) -> str:
    bounds, length = error["ctx"], len(error["input"])
    of_text = isinstance(error["input"], str)
    things = (("entry", "entries"), ("letter", "letters"))[of_text][length != 1]
    if "max_length" in bounds:
        return f"{place.name} has {length} {things}, and the limit is {bounds['max_length']}."
    return f"{place.name} has {length} {things}, and needs at least {bounds['min_length']}."


def _wrong(place: _Place, error: ErrorDetails) -> str:
    parent, value = place.parent, place.layer.value
    if parent and (error["type"] == "extra_forbidden" or error["loc"][-1] == "[key]"):
        return _unknown_key(place, parent)
    if error["type"] in _LENGTHS:
        return _wrong_length(place, error)
    if error["type"] == "multiple_of":
        return f"{place.name} must be a multiple of {error['ctx']['multiple_of']}."
    wanted = place.shape.wanted() or "something else"
    if value is None:
        return f"{place.name} has no value. It must be {wanted}."
    if not isinstance(value, str):
        found = "a list" if isinstance(value, list) else "a group of keys"
        return f"{place.name} must be {wanted}, not {found}."
    shown = value if len(value) <= 60 else f"{value[:57]}..."
    message = f"{place.name} must be {wanted}, not '{shown}'."
    hint = nearest_hint(value, place.shape.choices)
    return f"{message} {hint}" if hint.startswith("Did") else message


def _unknown_key(place: _Place, parent: _Place) -> str:
    key_shape = parent.shape.of_keys()
    known = parent.shape.keys or list(key_shape.choices)
    if not known:
        return f"{place.name}: the key must be {key_shape.wanted() or 'a whole number'}."
    for group in parent.shape.keys:
        if place.key in parent.shape.of_entry(group).keys:
            return f"{place.name} is not a key here. Should it be indented under '{group}:'?"
    return f"{place.name} is not a known key. {nearest_hint(place.key, known)}"


def _incomplete(place: _Place, keys: list[str]) -> str:
    if isinstance(place.layer.value, list):
        return f"{place.name} has too few items: add {len(keys)} more."
    needs = ", ".join(keys)
    siblings = place.parent.layer.entries if place.parent and not place.parent.shape.keys else {}
    key, name = place.key, place.name
    if place.parent and (named := by_name(place.parent.layer)):
        siblings, key = named, str(place.layer.entries["name"].value)[:60]
        name = f"'{key}'"
    if older := [other for other, it in siblings.items() if it.rank < place.layer.rank]:
        hint = nearest_hint(key, older)
        return f"{name} is not a known name. {hint} To add a new one, also give: {needs}."
    return f"{place.name} is incomplete. Add: {needs}."
