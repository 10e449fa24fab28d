import pytest

from game import computer_player, load_game
from game.client.modes.warband.lesson import LESSON
from game.client.screens.teaching.course import begin_lesson
from game.core.history import events_of
from game.core.machine import Done
from game.library.games import begin_game
from tests.client.teaching.pupil import Pupil
from tests.client.warband.hands import give
from tests.road.campaigns import to_the_first_turn
from tests.warband.positions import opening


@pytest.mark.slow
def test_a_whole_hot_seat_game_is_played_through_input_events(window):
    driver = window(opening("fulford").begin(5))
    recruit, seen = computer_player("recruit", 5), set()
    while not driver.game.result:
        if driver.game.phase not in seen:
            seen.add(driver.game.phase)
            assert driver.text_faults() == []
        give(driver, recruit.choose(driver.game.view()))
    told = {event.event for event in events_of(driver.game.history)}
    assert told >= {"tide", "arrival", "move", "attack", "clash", "casualties", "ability"}
    assert seen >= {"arrivals", "attack", "defence"}
    assert driver.shows("Story")
    assert driver.text_faults() == []


@pytest.mark.slow
def test_the_survivors_march_on_from_a_finished_save(window, tmp_path):
    game = opening("fulford").begin(1)
    game.state.slaughter["attacker"] = 20 * 60
    while not game.result:
        game.apply(Done())
    game.save(tmp_path / "won.json")
    driver = window(load_game(tmp_path / "won.json"))
    assert driver.button("Road to York").rect.top == driver.button("Story").rect.top
    driver.click("Road to York")
    assert driver.shows("unhurt")
    assert driver.text_faults() == []
    driver.click("March on")
    assert (driver.game.notes["scenario"], driver.game.state.place) == ("1066", "bridge")
    assert to_the_first_turn(driver.game).strength("attacker") == game.state.strength("attacker")


def test_house_rules_march_on_too_but_yield_to_the_next_battles_own(window, tmp_path):
    rules = "fighting: {melee_save: 2}\ntides: [{major: open, minor: open}]\n"
    (house := tmp_path / "house.yaml").write_text(rules)
    game = begin_game("fulford", 1, rules=house, switches={"options.attacker_saves": False})
    game.state.slaughter["attacker"] = 20 * 60
    while not game.result:
        game.apply(Done())
    game.save(tmp_path / "won.json")
    house.unlink()
    driver = window(load_game(tmp_path / "won.json"))
    driver.click("March on")
    carried, usual = to_the_first_turn(driver.game).rules, opening("stamford-bridge").state.rules
    assert carried.fighting.melee_save == 2 != usual.fighting.melee_save
    assert usual.options.attacker_saves and not carried.options.attacker_saves
    assert carried.tides == usual.tides


@pytest.mark.slow
def test_the_coach_leads_through_the_first_turn(window):
    pupil = Pupil(driver := window(begin_lesson(LESSON)))
    pupil.follow(until=lambda: driver.game.turn == 2)
    assert set(pupil.heard) >= {"beck", "tide", "dice", "their dice", "march", "again", "reach"}
    assert driver.game.turn == 2
