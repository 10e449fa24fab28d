"""A field battle through input events."""

import pygame
import pytest

from game import new_game
from game.client.contract.readouts import percent
from game.client.modes.risk.dice_chooser import Curves
from game.core.dice import Dice
from game.core.history import events_of
from game.rules.risk.events import Risked
from game.rules.risk.rolls import best_dice, prospect
from tests.risk.fields import battle, ours, theirs


def rolls(driver):
    return [it for it in events_of(driver.game.history) if isinstance(it, Risked)]


@pytest.fixture
def marching(window):
    driver = window(battle(ours(4), ours(4, y=18), theirs(38), dice=Dice.seeded(1)))
    driver.click_tile((20, 14))
    return driver


@pytest.mark.slow
def test_the_chooser_opens_at_the_best_number_and_shows_both_exact_chances(marching):
    wager = marching.play.controls.draft.wager
    assert marching.shows(f"Throw {best_dice(wager.terms)} dice")
    curves = next(it for it in marching.scene.root.walk() if isinstance(it, Curves))
    marching.drag(curves.rect.center, (curves.x_of(27), curves.rect.centery))
    marching.press("-")
    marching.wheel(-1, curves.rect.center)
    odds = prospect(wager.terms, 25)
    assert marching.shows(percent(odds.trouble))
    assert marching.shows(percent(odds.at_least[wager.wanted]))
    assert marching.text_faults() == []
    marching.press("return")
    assert len(rolls(marching)[0].dice) == 25
    marching.press("u")
    assert "roll" in marching.message


def test_a_unit_remembers_its_goal_so_that_enter_marches_it_on(marching):
    for key in ("return", "return", "return"):
        marching.press(key)
    assert (marching.game.turn, marching.game.side) == (2, "attacker")
    assert marching.play.controls.draft.aim == (20, 14)


def test_all_units_advance_with_one_click(marching):
    marching.press("g")
    marching.click_tile((20, 16))
    assert [it.unit for it in rolls(marching)] == [0, 1]


def test_a_right_click_turns_and_the_zones_are_drawn(marching):
    marching.click_tile((0, 14), right=True)
    assert marching.game.state.units[0].facing == 6
    assert marching.shows("aware zone") and marching.shows("flight zone")


@pytest.mark.slow
def test_a_whole_battle_by_the_keyboard_alone(window):
    game = new_game("field-battle", 2)
    game.notes["players"] = {"attacker": "human", "defender": "recruit"}
    driver, phases = window(game), set()
    while not game.result:
        phases.add(game.phase)
        if game.phase == "orders" and not game.state.spent and game.turn < 5:
            driver.press("g")
            driver.tab_to(game.state.army("defender")[0][1].tile)
            driver.press("space", pygame.KMOD_NONE)
        else:
            driver.press("return")
    assert phases >= {"attacker_sets_up", "orders", "melee"}
    assert driver.shows("ran from the ranks")
    assert driver.text_faults() == []


def test_units_that_were_sent_together_march_on_together_with_enter(marching):
    marching.press("g")
    marching.click_tile((20, 16))
    marching.press("return")  # The enemy stands.
    marching.press("g")
    assert marching.shows("March on")
    marching.press("return")
    assert [it.unit for it in rolls(marching) if it.roll == "move"] == [0, 1, 0, 1]


def test_the_log_opens_with_how_to_win_and_a_mob_at_its_camp_is_offered_a_rally(window):
    driver = window(new_game("field-battle", 1))
    assert driver.shows("How to win")
    for _ in range(3):
        driver.press("return")
    assert [it.roll for it in rolls(driver)] == ["rally"]


def test_the_log_tells_how_far_a_march_went(marching):
    marching.press("return")
    gone = marching.game.state.units[0].tile[0] - 4
    assert gone > 2
    assert any(f"they go {gone}″" in line.text for line in marching.play.log.lines)
