"""A siege says beforehand what a step or a card will do, and asks nothing idle."""

import pytest

from game import new_game
from game.client.modes import mode_for
from game.core.machine import Done
from game.core.sides import ATTACKER
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT
from tests.client.works.test_siege_window import at, opened
from tests.works.positions import Siege


def controls_of(game):
    return mode_for("works").controls(game.view(), None)


def test_set_up_tells_of_the_crews_and_of_those_whom_the_tower_will_take():
    game = new_game("engines", seed=1)
    while game.phase != "attacker_sets_up":
        game.apply(game.view().proposal())
    controls, before = controls_of(game), game.state.copy()
    assert "with 14 more" in controls.prompt()
    game.apply(Done())
    moved = sum(
        was not in (None, now) for was, now in zip(before.place, game.state.place, strict=True)
    )
    tags = [it.text for it in controls.overlay(None).tags]
    assert moved and tags == [f"{moved} will go to the siege tower"]


@pytest.mark.parametrize("filled", [False, True])
def test_idle_archers_at_a_filled_moat_do_not_stop_the_game(filled):
    siege = Siege()
    siege.attackers(NORTH_EDGE, archer=3)
    siege.state.earth[NORTH_EDGE] = 50 * filled
    siege.state.archers_stand_by = True
    game, mode = at(siege, "moat"), mode_for("works")
    assert game.phase == "moat" and (mode.foregone(game.view()) is not None) == filled
    about = mode.tooltip(game.state, game.state.castle.places[NORTH_EDGE].tiles[0])
    assert ("The moat is filled" in " ".join(about.lines)) == filled


def test_the_ladders_card_says_how_few_of_a_crowd_it_takes(window):
    siege = Siege()
    siege.ladder(NORTH[2], viking=4)
    siege.attacker("viking", NORTH_FOOT)
    siege.defender("militia", NORTH[2])
    siege.hold(ATTACKER, "ladders")
    driver = opened(window, siege, "attacker_moves")
    driver.click("Ladders")
    assert driver.shows("the card takes only 1 of 5")


def test_a_peek_leaves_the_cards_where_they_lie(window):
    siege = Siege()
    siege.attacker("viking", NORTH_FOOT)
    siege.hold(ATTACKER, "battering_ram")
    driver = window(at(siege, "attacker_moves"))
    assert driver.shows("Peek if you hold Ladders")
    down = driver.button("Face-down card").rect.copy()
    driver.press("q")
    assert driver.button("Battering ram").rect == down


def test_a_catapult_does_not_come_aimed_at_a_tower_that_it_will_never_wreck():
    game = new_game("engines", seed=1)
    while game.phase != "defender_bombards":
        game.apply(game.view().proposal())
    assert "engine" in [it.at.kind for it in game.view().proposal().aims]
    assert {it.at.kind for it in controls_of(game).done().does.aims} == {"men"}
