"""A YAML file as a tree of text that remembers its lines, and one such tree laid over another.

Every scalar stays text until a model says what it is, so `no` can be a name and `010` is ten.
"""

from __future__ import annotations

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass, replace

from game.core.errors import Problem
from game.core.names import folded


@dataclass(frozen=True)
class Layer:
    """A value, and where it was written. The line of a mapping's entry is that of its key."""

    value: str | list[Layer] | dict[str, Layer] | None
    file: str
    line: int | None = None
    rank: int = 0
    """Which of several layers it came from: the later, the higher."""

    @property
    def entries(self) -> dict[str, Layer]:
        return self.value if isinstance(self.value, dict) else {}

    def without(self, key: str) -> Layer:
        if key not in self.entries:
            return self
        return replace(self, value={name: it for name, it in self.entries.items() if name != key})

    def problem(self, message: str) -> Problem:
        return Problem(self.file, message, self.line)

    def to_json(self) -> object:
        if isinstance(self.value, list):
            return [item.to_json() for item in self.value]
        if isinstance(self.value, dict):
            return {key: entry.to_json() for key, entry in self.value.items()}
        return self.value

    def descendants(self) -> Iterator[Layer]:
        yield self
        for part in self.value if isinstance(self.value, list) else self.entries.values():
            yield from part.descendants()


def json_layer(source: str, value: object) -> Layer:
    """The reverse of `Layer.to_json`."""
    if isinstance(value, list):
        return Layer([json_layer(source, item) for item in value], source)
    if isinstance(value, dict):
        return Layer({key: json_layer(source, entry) for key, entry in value.items()}, source)
    return Layer(None if value is None else str(value), source)


def dotted_layer(source: str, values: Mapping[str, object]) -> Layer:
    """Changes that come from no file, such as `{"mantlets.allowed": True}`."""
    layers = [Layer({}, source)]
    for path, value in values.items():
        layer = Layer(str(value), source)
        for key in reversed(path.split(".")):
            layer = Layer({folded(key): layer}, source)
        layers.append(layer)
    return stacked(layers)


def stacked(layers: Iterable[Layer]) -> Layer:
    """Each laid over those before it: mappings merge key by key, and all else replaces.

    A mapping laid over a list of named things changes each by its name.
    """
    whole, *overlays = (_ranked(layer, rank) for rank, layer in enumerate(layers))
    for overlay in overlays:
        whole = _laid_over(whole, overlay)
    return whole


def _ranked(layer: Layer, rank: int) -> Layer:
    value = layer.value
    if isinstance(value, dict):
        value = {key: _ranked(entry, rank) for key, entry in value.items()}
    elif isinstance(value, list):
        value = [_ranked(item, rank) for item in value]
    return Layer(value, layer.file, layer.line, rank)


def by_name(layer: Layer) -> dict[str, Layer]:
    """Empty unless it is a list in which everything has a `name` of its own."""
    items = layer.value if isinstance(layer.value, list) else []
    named = {folded(str(it.entries["name"].value)): it for it in items if "name" in it.entries}
    return named if len(named) == len(items) else {}


def _laid_over(under: Layer, over: Layer) -> Layer:
    if isinstance(under.value, list) and isinstance(over.value, dict) and by_name(under):
        named = {
            name: replace(it, value={"name": replace(it, value=name)} | it.entries)
            if it.entries and name not in by_name(under)
            else it
            for name, it in over.entries.items()
        }
        merged = _laid_over(replace(under, value=by_name(under)), replace(over, value=named))
        return replace(under, value=list(merged.entries.values()))
    # A heading with every line beneath it commented out changes nothing.
    if not isinstance(under.value, dict) or not isinstance(over.value, dict | None):
        return over
    entries = under.value.copy()
    for key, entry in over.entries.items():
        entries[key] = _laid_over(entries[key], entry) if key in entries else entry
    return replace(under, value=entries)
