"""A field battle through input events."""

from dataclasses import replace

import pygame
import pytest

from game import new_game
from game.client.contract.readouts import percent
from game.client.modes.risk import order_drafts
from game.client.modes.risk.dice_chooser import Curves
from game.client.modes.risk.lesson import LESSON
from game.client.screens.teaching.course import begin_lesson
from game.core.dice import Dice
from game.core.history import events_of
from game.rules.risk.events import Risked
from game.rules.risk.rolls import prospect, ready_throws
from tests.client.teaching.pupil import Pupil
from tests.risk.fields import battle, ours, theirs


def rolls(driver):
    return [it for it in events_of(driver.game.history) if isinstance(it, Risked)]


@pytest.fixture
def far_off(window):
    return window(battle(ours(4), ours(4, y=18), theirs(41), dice=Dice.seeded(1)))


@pytest.fixture
def marching(window):
    driver = window(battle(ours(16), ours(16, y=18), theirs(30), dice=Dice.seeded(1)))
    driver.click_tile((22, 14))
    return driver


@pytest.mark.slow
def test_the_chooser_offers_two_throws_with_their_stakes_and_calls_none_best(marching):
    wager = marching.play.controls.draft.wager
    assert marching.shows(f"Throw {wager.ready.careful} dice")
    assert marching.shows("enough for the crossroads") or marching.shows("hold the crossroads")
    assert not marching.shows("best")
    marching.press("2")
    assert marching.shows(f"Throw {wager.ready.bold} dice")
    curves = next(it for it in marching.scene.root.walk() if isinstance(it, Curves))
    marching.drag(curves.rect.center, (curves.x_of(29), curves.rect.centery))
    marching.press("-")
    marching.wheel(-1, curves.rect.center)
    odds = prospect(wager.terms, 27)
    assert marching.shows(f"{odds.men_lost:.1f}")
    assert marching.shows(percent(odds.at_least[wager.wanted]))
    assert marching.text_faults() == []
    briefs = [brief for brief, _ in wager.rungs.values()]
    assert len(set(briefs)) == len(briefs)
    marching.press("return")
    assert len(rolls(marching)[0].dice) == 27
    marching.press("u")
    assert "roll" in marching.message


def test_a_march_far_from_the_enemy_is_one_click_and_enter_goes_on_with_it(far_off):
    far_off.click_tile((24, 14))
    assert (far_off.game.state.units[0].tile, rolls(far_off)) == ((12, 14), [])
    for key in ("e", "e", "return", "return"):
        far_off.press(key)
    assert far_off.game.state.units[0].tile == (20, 14)


def test_units_that_were_sent_together_march_on_together_with_enter(far_off):
    far_off.press("g")
    far_off.click_tile((24, 16))
    assert far_off.shows("every unit has had its order") and far_off.game.side == "attacker"
    far_off.press("return")
    far_off.press("e")  # The enemy stands.
    assert far_off.shows("have had no order, and stand on no marked ground")
    far_off.press("return")
    assert far_off.shows("March on")
    far_off.press("return")
    assert all(unit.tile[0] >= 18 for unit in far_off.game.state.units[:2])


def test_a_right_click_drops_the_selection_and_gives_no_order(marching):
    marching.click_tile((0, 14), right=True)
    assert not marching.play.controls.chosen() and not marching.game.actions


def test_a_unit_is_turned_and_the_zones_are_drawn(marching):
    marching.click("Face")
    marching.click_tile((0, 14))
    assert marching.game.state.units[0].facing == 6
    assert marching.shows("aware zone") and marching.shows("flight zone")


def test_an_enemy_who_is_already_in_reach_costs_no_order(window):
    driver = window(battle(ours(10, facing=0), theirs(13)))
    driver.click_tile((13, 14))
    assert "fight zone already" in driver.message
    assert driver.game.state.spent == ()


def test_a_march_that_the_dice_deny_is_told(window):
    driver = window(battle(ours(10, facing=0), ours(2), theirs(16)))
    driver.game.dice.faces = [3] * 30
    driver.click_tile((16, 14))
    driver.press("return")
    assert any(line.text.startswith("Man_at_arms march") for line in driver.play.log.lines)


@pytest.mark.slow
def test_a_whole_battle_by_the_keyboard_alone(window, tmp_path):
    (tmp_path / "short.yaml").write_text("rounds: 4")
    game = new_game("field-battle", 2, rules=tmp_path / "short.yaml")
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


def test_the_log_opens_with_how_to_win_and_a_mob_at_its_camp_is_offered_a_rally(window):
    driver = window(new_game("field-battle", 1))
    assert driver.shows("How to win")
    for _ in range(3):
        driver.press("return")
    assert [it.roll for it in rolls(driver)] == ["rally"]


def test_the_panel_holds_a_mobs_rally_in_the_smallest_window(window):
    driver = window(battle(ours(4, y=24, stand="mob"), ours(4), theirs(40)), (1280, 720))
    assert driver.shows("Rally formed") and driver.shows("ones are harmless")
    assert driver.text_faults() == []


def test_the_log_tells_how_far_a_march_went(marching):
    marching.press("return")
    gone = marching.game.state.units[0].tile[0] - 16
    assert gone >= 2
    assert any(
        f"they go {gone}″" in it.text or "flight zone" in it.text for it in marching.play.log.lines
    )


def test_a_unit_is_turned_at_set_up(window):
    driver = window(new_game("field-battle", seed=1))
    number, unit = next(iter(driver.game.state.army(driver.game.side)))
    driver.click_tile(tile := unit.tile)
    driver.click("Face")
    driver.click_tile((tile[0], tile[1] + 4))
    unit = driver.game.state.units[number]
    assert (unit.tile, unit.facing) == (tile, 4)


def test_a_long_shot_is_never_the_careful_march_and_standing_still_costs_no_order(window):
    driver = window(battle(ours(20), theirs(20, y=6), dice=Dice.seeded(1)))
    draft = order_drafts.march(driver.game.state, 0, (20, 14), facing=0)
    long_shot = replace(draft.wager.terms, modifier=-4)
    assert draft.wager.ready.careful and ready_throws(long_shot).careful == 0
    driver.play.controls.draft = draft
    draft.wager.choose(0)
    driver.play.respond(None)
    assert driver.shows("Stand still")
    driver.press("return")
    assert (driver.game.state.spent, rolls(driver)) == ((), [])


@pytest.mark.slow
def test_following_the_coach_leads_to_a_charge_and_a_win(window):
    pupil = Pupil(window(begin_lesson(LESSON))).follow(80)
    assert pupil.heard.keys() >= {"march", "curves", "zones", "charge", "dare", "strike"}
    assert any("Vanguard charge" in it.text for it in pupil.driver.play.log.lines)
    assert pupil.driver.game.result.winner == "attacker"
