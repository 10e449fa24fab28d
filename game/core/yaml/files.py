"""The one way to load YAML: files laid over one another, and checked by a model."""

import re
from pathlib import Path
from typing import Any, TypeVar

import yaml
from pydantic import ValidationError

from game.core.errors import BadFile, Problem
from game.core.names import folded
from game.core.rules_model import FOR_PLAYERS, RulesModel
from game.core.yaml.layers import Layer, stacked
from game.core.yaml.problems import problems_of
from game.core.yaml.reading import read_layer
from game.core.yaml.shape import Shape, shape_of

M = TypeVar("M", bound=RulesModel)

_RESOLVER: Any = yaml.resolver.Resolver()
_THOUSANDS_OR_DECIMALS = re.compile(r"[+-]?\d{1,3}\.\d{3}")


def load_model(model: type[M], *sources: Path | Layer) -> M:
    """Later sources change earlier ones. Raises BadFile with every problem found."""
    layers: list[Layer] = []
    problems: list[Problem] = []
    for source in sources:
        try:
            layers.append(source if isinstance(source, Layer) else read_layer(source))
        except BadFile as bad:
            problems += bad.problems
    if problems:
        raise BadFile(*problems)
    whole, shape = stacked(layers), shape_of(model)
    try:
        return model.model_validate(_plain(whole, shape))
    except ValidationError as error:
        raise BadFile(*problems_of(error.errors(), whole, shape)) from error


def dump_model(model: RulesModel, *, unicode: bool = False) -> str:
    """YAML that loads as the same model. Without `unicode`, all but ASCII is escaped."""
    values = model.model_dump(mode="json", by_alias=True, context=FOR_PLAYERS)
    return yaml.safe_dump(
        values, sort_keys=False, default_flow_style=None, width=100, allow_unicode=unicode
    )


def dump_layer(layer: Layer) -> str:
    """YAML that reads as the same layer. Comments and aliases are not kept."""
    text: str = yaml.serialize(_node(layer, flows=False), allow_unicode=True, width=98)
    return text


def _node(layer: Layer, flows: bool = True) -> yaml.Node:
    """A group or list of single values goes on one line."""
    tag, value = "tag:yaml.org,2002:", layer.value
    if value is None:
        return yaml.ScalarNode(f"{tag}null", "null")
    if isinstance(value, str):
        # Tagged as whatever it looks like, a number is written bare; only a null must be quoted.
        looks = _RESOLVER.resolve(yaml.ScalarNode, value, (True, False))
        return yaml.ScalarNode(f"{tag}str" if looks.endswith(("null", "merge")) else looks, value)
    parts = value if isinstance(value, list) else list(value.values())
    flows = flows and not any(isinstance(part.value, list | dict) for part in parts)
    if isinstance(value, list):
        return yaml.SequenceNode(f"{tag}seq", [_node(it) for it in value], flow_style=flows)
    entries = [(_node(Layer(key, layer.file)), _node(it)) for key, it in value.items()]
    return yaml.MappingNode(f"{tag}map", entries, flow_style=flows)


def _plain(layer: Layer, shape: Shape) -> object:
    """What pydantic converts: text, but for a fixed choice, which is put in its right spelling."""
    value = layer.value
    if isinstance(value, dict):
        spelt = shape.of_keys().choices
        return {spelt.get(key, key): _plain(it, shape.of_entry(key)) for key, it in value.items()}
    if isinstance(value, list):
        return [_plain(item, shape.of_item(index)) for index, item in enumerate(value)]
    if value is None:
        return {} if shape.allows("object") and not shape.allows("null") else None
    if shape.allows("integer") and _THOUSANDS_OR_DECIMALS.fullmatch(value):
        return value.replace(".", ",")  # pydantic would read 1.000 as 1; it refuses 1,000.
    choices = shape.choices
    return choices.get(folded(value), value) if choices else value
