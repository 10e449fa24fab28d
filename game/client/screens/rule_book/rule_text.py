"""Fills in a ruleset's text from the rules in force. `rules_data/text/README.md` tells how."""

import re
from collections.abc import Callable, Hashable
from fractions import Fraction
from functools import lru_cache
from typing import Any

from jinja2 import Environment, FileSystemLoader, StrictUndefined, pass_context
from jinja2.runtime import Context

from game.client.contract.readouts import percent
from game.client.contract.shapes import worn_by
from game.client.modes import optional_part
from game.core import odds, words
from game.core.dice import FACES
from game.core.folders import RULES_DATA
from game.core.rules_model import RulesModel
from game.core.side_rules import Sides

TEXTS = RULES_DATA / "text"

_MARKUP = re.compile(r"[\\`*_\[\]<>|&~#{]|^ ?[-+=](?=[-= ]|$)|^ ?\d+[.)](?= |$)")
"""Each match ends in the character to escape: one that is markup anywhere, or at a line's start."""
_LARGEST_DENOMINATOR = FACES**3
"""A longer fraction tells the reader less than its percentage does."""


class _Markdown(str):
    """Markup of our own making, which is not escaped again."""


def filled_in(ruleset: str, rules: RulesModel, manual: bool = False, **more: object) -> str:
    """The text as Markdown."""
    names = dict(rules) | (optional_part(ruleset, "rule_text", "NAMES") or {}) | more
    text = _JINJA.get_template(f"{ruleset}.md.jinja").render(names, rules=rules, manual=manual)
    sides: Sides = dict(rules)["sides"]
    return sides.say(text, _escaped)


def _escaped(value: object) -> str:
    """All that the text fills in comes through here, so a player's words are never markup."""
    if isinstance(value, _Markdown):
        return value
    return _as_text(str(value))


@lru_cache(maxsize=1024)
def _as_text(words: str) -> str:
    one_line = re.sub(r"\s+", " ", words)
    return _MARKUP.sub(lambda it: f"{it[0][:-1]}\\{it[0][-1]}", one_line)


def _chance(outcome: Hashable, roll: Callable[..., Hashable], *terms: object) -> Fraction:
    return odds.chances(roll, *terms).get(outcome, Fraction())


def _odds(chance: Fraction) -> _Markdown:
    exactly = f" {chance}" * (1 < chance.denominator <= _LARGEST_DENOMINATOR)
    return _Markdown(f"**{_escaped(percent(chance))}**{exactly}")


@pass_context
def _figure(context: Context, troop: Any) -> _Markdown:
    """In the colour of the side that has it, if the rules give each side its own troops."""
    armies = (it for it in context.get("forces", ()) if isinstance(it[1], dict))
    side = next((side for side, army in armies if any(it is troop for it in army.values())), None)
    picture = worn_by(f"figures/{troop.figure}", side)
    return _Markdown(f"![{_escaped(words.sentence(troop.title))}]({picture})")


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
