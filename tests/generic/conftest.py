"""Every test here runs on every shipped scenario, so a new ruleset is tested by existing."""

import pytest

from tests.generic.playing import records_of
from tests.library.samples import EVERY_SCENARIO


@pytest.fixture(params=EVERY_SCENARIO)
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
