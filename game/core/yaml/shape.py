"""What a model expects at each place in a file, read from the model's JSON Schema."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import Any

from game.core.names import folded
from game.core.rules_model import RulesModel

Schema = dict[str, Any]

_KINDS = {
    "boolean": "yes or no",
    "string": "text",
    "array": "a list, such as [a, b]",
    "object": "a group of 'key: value' lines, with a space after each colon",
}


@dataclass(frozen=True)
class Shape:
    forms: tuple[Schema, ...]
    """Several, where the model allows a choice of types."""
    definitions: dict[str, Schema]
    _parts: dict[tuple[int, ...], Shape] = field(default_factory=dict, compare=False)
    """By the identities of their schemas, which live as long as this does."""

    @property
    def keys(self) -> list[str]:
        return [key for form in self.forms for key in form.get("properties", ())]

    @cached_property
    def choices(self) -> dict[str, object]:
        """The fixed values allowed here, by their folded spelling."""
        allowed = (form.get("enum", [form.get("const")]) for form in self.forms)
        return {folded(str(it)): it for values in allowed for it in values if it is not None}

    def allows(self, kind: str) -> bool:
        return any(form.get("type") == kind for form in self.forms)

    def of_keys(self) -> Shape:
        return self._among(*(form.get("propertyNames") for form in self.forms))

    def of_entry(self, key: str) -> Shape:
        schemas = []
        for form in self.forms:
            schemas.append(form.get("properties", {}).get(key, form.get("additionalProperties")))
            schemas.extend(form.get("patternProperties", {}).values())
        return self._among(*schemas)

    def of_item(self, index: int) -> Shape:
        fixed = (item for form in self.forms for item in form.get("prefixItems", [])[index:][:1])
        return self._among(*fixed, *(form.get("items") for form in self.forms))

    def wanted(self) -> str:
        """In words, such as `a whole number from 1 to 6`."""
        words = (_in_words(form) for form in self.forms if form.get("type") != "null")
        return " or ".join(dict.fromkeys(words))

    def _among(self, *schemas: object) -> Shape:
        if (key := tuple(map(id, schemas))) not in self._parts:
            forms = tuple(form for it in schemas for form in self._forms(it))
            self._parts[key] = Shape(forms, self.definitions)
        return self._parts[key]

    def _forms(self, schema: object) -> Iterator[Schema]:
        if not isinstance(schema, dict):
            return
        if "$ref" in schema:
            yield from self._forms(self.definitions[schema["$ref"].rpartition("/")[2]])
        elif alternatives := schema.get("anyOf", schema.get("oneOf")):
            for alternative in alternatives:
                yield from self._forms(alternative)
        else:
            yield schema


@cache
def schema_of(model: type[RulesModel]) -> Schema:
    """It is shared: never change it."""
    return model.model_json_schema()


@cache
def shape_of(model: type[RulesModel]) -> Shape:
    schema = schema_of(model)
    return Shape((), schema.get("$defs", {}))._among(schema)


def _in_words(form: Schema) -> str:
    if "const" in form:
        return str(form["const"])
    if "enum" in form:
        return "one of " + ", ".join(map(str, form["enum"]))
    match form.get("type"):
        case "integer":
            return f"a whole number{_range(form)}"
        case "number":
            return f"a number{_range(form)}"
        case "string" if "pattern" in form:
            return f"text of the form {form['pattern']}"
        case kind:
            return _KINDS.get(str(kind), "a value")


def _range(form: Schema) -> str:
    if "minimum" in form and "maximum" in form:
        return f" from {form['minimum']} to {form['maximum']}"
    bounds = {
        "minimum": "of at least",
        "exclusiveMinimum": "above",
        "maximum": "of at most",
        "exclusiveMaximum": "below",
    }
    return " and".join(f" {words} {form[key]}" for key, words in bounds.items() if key in form)
