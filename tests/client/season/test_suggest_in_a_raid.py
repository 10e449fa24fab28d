"""A raid's controls hold the raid's view, and the veteran advises on the whole season."""

import pytest

from game.rules.season.actions import Sail
from tests.season.seasons import MOTTE, landed, season


@pytest.mark.slow
@pytest.mark.parametrize("other", ["recruit", "human"])
def test_suggest_gives_an_order_that_can_be_taken(window, other):
    game = landed(season(), Sail(MOTTE))
    game.notes["players"] = {"attacker": other, "defender": other, game.side: "human"}
    driver = window(game)
    if driver.scene is not driver.play:  # The curtain.
        driver.press("return")
    driver.press("f2")
    assert game.view().refusal(driver.play.suggestion.advice.action) is None


def test_what_a_raids_view_hides_stays_hidden():
    view = landed(season(), Sail(MOTTE)).view()
    raid = view.inner()
    raid.state = raid.state.copy()
    assert view.around(raid).inner().state is raid.state
    assert view.inner().state is not raid.state
