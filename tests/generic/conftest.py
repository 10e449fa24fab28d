"""Every test here runs on every shipped scenario, so a new ruleset is tested by existing."""

import pytest

from game.library.scenarios import shipped_scenarios
from tests.generic.playing import records_of


@pytest.fixture(params=[scenario.name for scenario in shipped_scenarios()])
def scenario(request):
    return request.param


@pytest.fixture
def records(scenario):
    return records_of(scenario)


@pytest.fixture
def landmarks(records):
    """Copies of the game at a spread of steps, each with the action that was taken there."""
    return [
        (record.positions[step].copy(), record.actions[step])
        for record in records
        for step in record.landmarks()
    ]
