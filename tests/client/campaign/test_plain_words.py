"""A siege's screens do what was meant, and their figures agree with each other."""

import pytest

from game.client.modes.campaign import readouts
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.campaign.words import is_the_enemys
from game.client.modes.risk import order_drafts, pieces
from game.client.modes.risk.plans import Plan
from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Done
from game.rules.campaign.actions import GiveBattle
from game.rules.risk.actions import March, MarchTogether
from tests.campaign.sieges import pass_until, siege
from tests.client.campaign.test_siege import against, hot_seat, type_words

VANGUARD, MAIN, REAR = range(3)
GATE, COURTYARD, NORTH_TOWER, SOUTH_TOWER = (31, 19), (36, 19), (31, 13), (31, 24)
slow = pytest.mark.slow


def crushed_gate(ours, theirs):
    """A battle has been called, and the garrison's first units are its only ones."""
    first = siege()
    state = first.state.copy()
    for number, (tile, facing) in ours.items():
        state.field.change(number, tile=tile, facing=facing, braved="flight")
    tiles = iter(theirs)
    for number, _ in list(state.field.army("defender")):
        tile = next(tiles, None)
        state.field.change(number, **({"tile": tile} if tile else {"ranks": 0}))
    game = Game.begin(first.ruleset, state, Dice.seeded(1), "dawn")
    pass_until(game, "attacker_calls")
    game.apply(GiveBattle())
    game.state.field.breached = ("gate",)
    return game


def test_an_open_gate_is_taken_before_a_ladder_and_a_ladder_is_named():
    game = crushed_gate({VANGUARD: ((29, 20), 2), REAR: ((29, 16), 3)}, [COURTYARD])
    field = game.state.field
    assert order_drafts.march(field, VANGUARD, COURTYARD).way.tile == GATE
    assert order_drafts.march(field, REAR, NORTH_TOWER).way.tile == NORTH_TOWER
    plan = Plan(dict.fromkeys((VANGUARD, REAR), COURTYARD))
    order = plan.joint_order(field, [VANGUARD, REAR], ends_turn=False, sent=True)
    assert [it.text for it in order.arrows if it.text] == ["by ladder"]
    game.apply(plan.give(field, order))
    assert game.state.field.check.tile == GATE


def test_ladders_stand_on_the_face_that_was_climbed():
    field = crushed_gate({REAR: (NORTH_TOWER, 2)}, [COURTYARD]).state.field
    field.crossed = ((REAR, "ladder"),)
    feet = [it.key[2] for it in pieces.pieces(field) if it.key[0] == "ladder"]
    west = min(x for x, _ in field.ground.floor_at[NORTH_TOWER].tiles)
    assert feet and all(x < west for x, _ in feet)


def test_a_march_that_would_meet_another_enemy_than_was_meant_says_so():
    game, mode = crushed_gate({MAIN: ((27, 24), 2)}, [GATE, SOUTH_TOWER]), CampaignMode()
    guard, archers = (n for n, _ in game.state.field.army("defender"))
    game.apply(March(MAIN, SOUTH_TOWER))
    for goal, warned in ((guard, True), (GATE, True), (archers, False)):
        mode._plan.goals[MAIN] = goal
        assert ("not the gate guard" in mode.controls(game.view(), None).prompt()) == warned


def test_a_group_is_told_of_its_stragglers():
    field = crushed_gate({VANGUARD: ((22, 19), 3)}, [GATE]).state.field
    arrows = order_drafts.arrows_of(field, MarchTogether(((VANGUARD, GATE),), True))
    assert any("straggle" in it.text for it in arrows)


def test_the_roster_adds_up_to_the_strength():
    state = siege().state.copy()
    state.field.change(VANGUARD, ranks=4, stragglers=7)
    lines = [words for _, words in readouts.status(state).strengths[0].troops]
    assert lines.pop() == "+6 camp followers"
    assert sum(int(it.split(": ")[1]) for it in lines) == state.field.strength("attacker")


@slow
def test_words_for_what_cannot_be_argued_are_not_taken_for_something_else(window):
    driver = window(hot_seat(phase="argue"))
    type_words(driver, "We ransom Lady Isolde for silver")
    assert driver.play.controls.order.argument is None
    assert driver.shows("they hold men of ours") and driver.shows("Argue as a fact")
    assert driver.text_faults() == []


@slow
def test_nobody_is_warned_of_a_rating_by_the_computer(window):
    pass_until(game := against("recruit"), "argue")
    type_words(driver := window(game), "Their well is foul")
    assert driver.shows("Argue as read") and not driver.shows("rate")


def test_an_argument_that_cannot_be_made_today_keeps_its_place():
    def listed(game):
        return list(CampaignMode().controls(game.view(), None)._choices._why_not)

    before = listed(game := siege(phase="argue"))
    game.state.problems["defender"] = ("water",)
    assert listed(game) == before and "foul_water" in before


def test_payday_names_the_purse():
    assert "with 6 silver" in CampaignMode().controls(siege(day=6).view(), None).prompt()


def test_the_besiegers_are_not_told_to_wish_for_the_castles_roofs():
    state = siege().state
    assert is_the_enemys(state, "attacker", "have_roofs")
    assert not is_the_enemys(state, "defender", "have_roofs")


def test_the_advice_to_be_bold_names_its_price():
    game = crushed_gate({REAR: ((29, 18), 2)}, [GATE])
    game.state.field.change(REAR, ranks=3)
    game.apply(Done())
    assert CampaignMode().controls(game.view(), None).prompt().endswith("to break your stand")
