"""JSON Schemas, with which a text editor completes and checks house rules and scenarios."""

from game.core.rules_model import RulesModel
from game.core.yaml.shape import Schema, schema_of
from game.library.rulesets import book_of
from game.library.scenario_file import ScenarioFile
from game.library.yaml_format import FORMAT
from game.rules import RULESETS

_DIALECT = "https://json-schema.org/draft/2020-12/schema"
_FORMAT = {"const": FORMAT, "description": "The version of this file's format."}
_MAPPINGS_OF_SCHEMAS = ("properties", "$defs", "patternProperties")


def house_rules_schema(ruleset: str) -> Schema:
    """Nothing is required, since house rules give only what they change."""
    schema = _changes_to(ruleset)
    schema["properties"] = {"format": _FORMAT} | schema["properties"]
    return {"$schema": _DIALECT} | schema | {"title": f"House rules ({ruleset})"}


def scenario_schema(ruleset: str) -> Schema:
    rules = _changes_to(ruleset)
    schema = _as_written(schema_of(ScenarioFile), partial=False)
    schema["$defs"] = schema.get("$defs", {}) | rules.pop("$defs", {})
    keys = schema["properties"] = {"format": _FORMAT} | schema["properties"]
    keys["ruleset"]["enum"] = list(RULESETS)
    keys["rules"] = rules | {"description": keys["rules"]["description"]}
    return {"$schema": _DIALECT} | schema | {"title": f"Scenario ({ruleset})"}


def _changes_to(ruleset: str) -> Schema:
    """A list of things that have a `name` may also be changed as a group, by those names."""
    model: type[RulesModel] = book_of(ruleset).model
    schema = schema_of(model)
    keys = dict(schema["properties"])
    for key, part in schema["properties"].items():
        kind = part.get("items", {}).get("$ref", "").rpartition("/")[2]
        if kind and "name" in schema["$defs"][kind]["properties"]:
            by_name = {"type": "object", "additionalProperties": part["items"]}
            keys[key] = {"anyOf": [part, by_name]}
    return _as_written(schema | {"properties": keys}, partial=True)


def _as_written(schema: Schema, partial: bool) -> Schema:
    """Allows `yes`, `no` and empty groups, as the game does; drops titles made from our names."""

    def within(value: object) -> object:
        if isinstance(value, list):
            return [within(item) for item in value]
        return _as_written(value, partial) if isinstance(value, dict) else value

    dropped = ("title", "default", "required") if partial else ("title", "default")
    written: Schema = {
        key: {name: within(it) for name, it in value.items()}
        if key in _MAPPINGS_OF_SCHEMAS
        else within(value)
        for key, value in schema.items()
        if key not in dropped
    }
    if written.get("type") == "boolean":
        written |= {"type": ["boolean", "string"], "enum": [True, False, "yes", "no"]}
    elif written.get("type") == "object" and partial:
        written["type"] = ["object", "null"]
    return written
