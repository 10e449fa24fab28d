"""The scenarios under their headings, in the order in which a newcomer might take them."""

from collections.abc import Iterable

from game.library.scenario_file import Scenario

FIRST, OWN, _OTHERS = "Begin here", "Your own", "Open battle"
_FOR_NEWCOMERS = ("motte", "assault")
_BY_RULESET = {
    "assault": "More castles",
    "works": "Engines and cards",
    "season": "An evening's campaign",
    "road": "An evening's campaign",
    "campaign": "The long siege",
}
_ORDER = (FIRST, *dict.fromkeys(_BY_RULESET.values()), _OTHERS, OWN)


def group_of(scenario: Scenario) -> str:
    if not scenario.shipped:
        return OWN
    return FIRST if scenario.name in _FOR_NEWCOMERS else _BY_RULESET.get(scenario.ruleset, _OTHERS)


def grouped(scenarios: Iterable[Scenario]) -> list[Scenario]:
    """Within a group they stay in their order, but that the shortest game comes first of all."""
    shortest = _FOR_NEWCOMERS[0]
    return sorted(scenarios, key=lambda it: (_ORDER.index(group_of(it)), it.name != shortest))
