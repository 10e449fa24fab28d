"""Fills in a ruleset's text from the rules in force. `rules_data/text/README.md` tells how."""

import re
from collections.abc import Callable, Hashable
from fractions import Fraction
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from game.client.contract.readouts import percent
from game.client.modes import optional_part
from game.core import odds, words
from game.core.dice import FACES
from game.core.folders import RULES_DATA
from game.core.rules_model import RulesModel

TEXTS = RULES_DATA / "text"

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#]|^ ?[-+=](?=[-= ]|$)|^ ?\d+[.)](?= |$)")
"""Each match ends in the character to escape: one that is markup anywhere, or at a line's start."""
_LARGEST_DENOMINATOR = FACES**3
"""A longer fraction tells the reader less than its percentage does."""


class _Markdown(str):
    """Markup of our own making, which is not escaped again."""


def filled_in(ruleset: str, rules: RulesModel, manual: bool = False, **more: object) -> str:
    """The text as Markdown."""
    names = dict(rules) | (optional_part(ruleset, "rule_text", "NAMES") or {}) | more
    return _JINJA.get_template(f"{ruleset}.md.jinja").render(names, rules=rules, manual=manual)


def _escaped(value: object) -> str:
    """All that the text fills in comes through here, so a player's words are never markup."""
    if isinstance(value, _Markdown):
        return value
    one_line = re.sub(r"\s+", " ", str(value))
    return _MARKUP.sub(lambda it: f"{it[0][:-1]}\\{it[0][-1]}", one_line)


def _chance(outcome: Hashable, roll: Callable[..., Hashable], *terms: object) -> Fraction:
    return odds.chances(roll, *terms).get(outcome, Fraction())


def _odds(chance: Fraction) -> _Markdown:
    exactly = f" {chance}" * (1 < chance.denominator <= _LARGEST_DENOMINATOR)
    return _Markdown(f"**{_escaped(percent(chance))}**{exactly}")


def _figure(troop: Any) -> _Markdown:
    return _Markdown(f"![{_escaped(words.sentence(troop.title))}](figures/{troop.figure})")


_JINJA = Environment(
    loader=FileSystemLoader(TEXTS),
    undefined=StrictUndefined,
    finalize=_escaped,
    trim_blocks=True,
    keep_trailing_newline=True,
)
_JINJA.globals |= {
    "faces": words.faces,
    "chance": _chance,
    "chances": odds.chances,
    "mean": odds.mean,
    "mean_rolls_to_reach": odds.mean_rolls_to_reach,
    "dice": lambda *faces: iter(faces).__next__,
}
_JINJA.filters |= {
    "counted": words.counted,
    "listed": words.listed,
    "plural": words.plural,
    "sentence": words.sentence,
    "signed": lambda number: words.signed(number) if number else "0",
    "percent": percent,
    "odds": _odds,
    "figure": _figure,
}
