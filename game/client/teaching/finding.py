"""Finds a ruleset's rule book and guided game beside its mode."""

from importlib import import_module
from importlib.util import find_spec
from types import ModuleType
from typing import Any

from game.client.teaching.lesson import Lesson
from game.client.teaching.pages import Page


def pages_of(ruleset: str, rules: object) -> list[Page]:
    module = _beside_mode(ruleset, "pages")
    return list(module.pages(rules)) if module else []


def lesson_of(ruleset: str) -> Lesson[Any] | None:
    module = _beside_mode(ruleset, "lesson")
    return module.LESSON if module else None


def _beside_mode(ruleset: str, part: str) -> ModuleType | None:
    name = f"game.client.modes.{ruleset}.{part}"
    try:
        found = find_spec(name)
    except ModuleNotFoundError:
        return None
    return import_module(name) if found else None
