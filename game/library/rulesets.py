"""Finds a ruleset's parts by its name. Nothing of a ruleset is imported until it is wanted."""

from importlib import import_module
from typing import Any

from game.core.machine import Ruleset
from game.rules import RULESETS
from game.rules.book import RuleBook


def book_of(ruleset: str) -> RuleBook[Any, Any]:
    """Raises LookupError for an unknown name: one from a file is never imported unchecked."""
    if ruleset not in RULESETS:
        raise LookupError(ruleset)
    book: RuleBook[Any, Any] = import_module(f"game.rules.{ruleset}.book").BOOK
    return book


def ruleset_named(name: str) -> Ruleset[Any] | None:
    return book_of(name).ruleset if name in RULESETS else None
