"""A turn's budget of seconds."""

import pytest

from game.client.screens.table.pacing import QUICKEST, Pacing


def shown(pacing, steps):
    """The seconds that each step takes."""
    taken = []
    for number, seconds in enumerate(steps, 1):
        pacing.plan(seconds, len(steps) - number)
        taken.append(seconds / pacing.pace)
        pacing.spend(taken[-1], pacing.pace)
    pacing.next_turn()
    return taken


def test_a_short_turn_is_not_hurried():
    assert shown(Pacing(), [1, 0.5, 2, 1]) == [1, 0.5, 2, 1]


@pytest.mark.parametrize("steps", [[2.3] * 8, [6, 5, 1, 1, 1, 1, 1], [1, 1, 1, 2, 2, 4, 4]])
def test_a_full_turn_keeps_within_twelve_seconds(steps):
    pacing = Pacing()
    first, second = shown(pacing, steps), shown(pacing, steps)
    assert 9 < sum(first) < 12 and 9 < sum(second) < 12


def test_nothing_is_shown_too_fast_to_read():
    assert shown(Pacing(), [60]) == [60 / QUICKEST]
