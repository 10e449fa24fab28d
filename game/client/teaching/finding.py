"""Finds a ruleset's rule book and guided game beside its mode."""

from typing import Any

from game.client.modes import optional_part
from game.client.teaching.lesson import Lesson
from game.client.teaching.pages import Page


def pages_of(ruleset: str, rules: object) -> list[Page]:
    module = optional_part(ruleset, "pages")
    return list(module.pages(rules)) if module else []


def lesson_of(ruleset: str) -> Lesson[Any] | None:
    module = optional_part(ruleset, "lesson")
    return module.LESSON if module else None
