"""Keys that released rules files could have, and that no rule reads any more."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.errors import Problem
from game.core.yaml.layers import Layer

_THE_SACK = (
    "It has no effect: plunder and par have replaced the sack. Set victory.par, or for a game "
    "that only the keep wins, plunder.total: 0. Then delete this key."
)
_OF_THE_ASSAULT = {"victory": {"sack_attackers": _THE_SACK, "sack_defenders": _THE_SACK}}
_RETIRED = {"assault": _OF_THE_ASSAULT, "works": _OF_THE_ASSAULT}


def without_retired(ruleset: str, rules: Layer) -> Layer:
    for group, key, _ in _found(ruleset, rules):
        rules = replace(rules, value=rules.entries | {group: rules.entries[group].without(key)})
    return rules


def notices_of_retired(ruleset: str, rules: Layer) -> list[Problem]:
    return [
        rules.entries[group].entries[key].problem(f"'{group}.{key}' is an old rule. {advice}")
        for group, key, advice in _found(ruleset, rules)
    ]


def _found(ruleset: str, rules: Layer) -> Iterator[tuple[str, str, str]]:
    for group, keys in _RETIRED.get(ruleset, {}).items():
        written = rules.entries[group].entries if group in rules.entries else {}
        yield from ((group, key, advice) for key, advice in keys.items() if key in written)
