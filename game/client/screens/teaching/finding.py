"""Finds a ruleset's rule book and guided game."""

from typing import TYPE_CHECKING, Any

from game.client.modes import optional_part
from game.client.modes.base.lesson import Lesson
from game.client.screens.rule_book.pages import Page

if TYPE_CHECKING:
    from game.core.rules_model import RulesModel


def pages_of(ruleset: str, rules: "RulesModel") -> list[Page]:
    # These bring in Jinja and markdown-it, which the first frame need not wait for.
    from game.client.screens.rule_book.markdown_pages import pages_in
    from game.client.screens.rule_book.rule_text import filled_in

    return pages_in(filled_in(ruleset, rules))


def lesson_of(ruleset: str) -> Lesson[Any] | None:
    module = optional_part(ruleset, "lesson")
    return module.LESSON if module else None
