"""What a player is told of a march on the enemy, and of the score."""

import pytest

from game.client.modes.risk import charges, order_drafts, readouts
from game.client.modes.risk.wagers import FAIR_HOPE
from game.rules.risk import scoring
from tests.risk.fields import battle, ours, position, theirs

FOE = 23, 13


def test_a_march_that_reaches_the_enemy_is_called_a_charge():
    draft = order_drafts.march(
        position(ours(19), ours(21, "knight", y=16), theirs(23, y=13)), 0, FOE
    )
    assert draft.title.startswith("Charge") and not draft.remark
    assert draft.wager.stakes()[0].words == "they reach the enemy"


def test_a_click_on_a_near_enemy_says_who_bars_the_charge_and_when_they_would_meet(window):
    driver = window(battle(ours(19, facing=3), ours(21, "knight", y=16), theirs(23, y=13)))
    driver.click_tile(FOE)
    assert driver.shows("A charge now takes 6 sixes: your way is barred by the knight")
    assert driver.shows("should meet next round")
    assert driver.text_faults() == []


@pytest.mark.parametrize("turn, words", [(1, "should meet next round"), (8, "before dusk")])
def test_a_march_that_falls_short_says_how_far_it_is(turn, words):
    state = position(ours(10), theirs(22))
    state.turn = turn
    remark = order_drafts.march(state, 0, (22, 14)).remark
    assert "No charge this round: they have 9″ to go" in remark and words in remark


def test_a_stand_that_only_overlaps_marked_ground_is_told_so():
    ground = next(it for it in scoring.objectives(position()) if it.name == "crossroads")
    x, y = min(ground.tiles)

    def told(unit):
        return "just outside" in [it.text for it in readouts.tags(position(unit, theirs(40)))]

    assert [told(ours(at, y=y)) for at in (x - 3, x - 1, x)] == [False, True, False]


def test_the_score_keeps_its_order_whoever_leads():
    state = position(ours(4), theirs(40))
    state.ground_points = {"attacker": 30, "defender": 31}
    standing = readouts.status(state).standing
    assert standing.headline.endswith("leads by 1") and "30 to 31" in standing.detail


def test_a_charge_opens_on_the_chance_of_reaching_the_enemy_however_slight(window):
    driver = window(battle(ours(17, "knight"), theirs(27, y=16), theirs(40)))
    driver.click_tile((27, 16))
    assert driver.shows("charge the") and driver.shows("They reach the enemy")
    assert driver.play.controls.draft.wager.chance < FAIR_HOPE


def test_the_outlook_of_a_charge_names_whom_it_would_strike():
    state = position(ours(19), theirs(23, "peasant"))
    assert "strike the peasant first" in charges.outlook(state, 0, (20, 14), state.units[0].facing)
