"""The record, and the menus that go by it."""

import pytest

from game import new_game
from game.library import record
from game.library.players import seat
from game.library.record import Entry
from tests.client.fights import played

pytestmark = pytest.mark.slow
WON = Entry("2026-05-01", "motte", "The motte", "attacker", "recruit", "attacker", 90, 70)


def resign(driver):
    for label in ("Menu", "Resign", "Resign"):
        driver.click(label)


def test_a_quick_game_begins_at_once_and_the_next_is_from_the_other_side(window):
    record.add(WON)
    driver = window()
    assert driver.shows("Storm a new castle against the veteran")
    driver.click("Quick game")
    assert driver.game.notes["players"] == {"attacker": "human", "defender": "veteran"}
    resign(driver)
    [entry] = record.load_record().solo(record.NEW_CASTLE)
    assert (entry.side, entry.opponent, entry.won) == ("attacker", "veteran", False)
    driver.click("Main menu")
    assert driver.shows("Hold a new castle against the recruit")


def test_only_a_game_that_ends_here_is_entered_and_house_rules_set_it_apart(window, tmp_path):
    driver = window(played())
    assert record.load_record().entries == []
    (tmp_path / "easy.yaml").write_text("ram: {gate: 1}")
    seat(game := new_game("motte", 1, rules=tmp_path / "easy.yaml"), {"defender": "recruit"})
    driver.app.play(game)
    driver.settle()
    resign(driver)
    assert [it.altered for it in record.load_record().entries] == [True]


def test_the_record_shows_results_and_leads_to_the_next_level(window):
    record.add(WON)
    driver = window()
    driver.click("Your record")
    assert driver.shows("1\N{EN DASH}0") and driver.shows("+20")
    assert driver.text_faults() == []
    driver.click("Attack: The Motte and Bailey")
    assert driver.shows("You have beaten the recruit") and driver.shows("Begin here")
    driver.click("Begin")
    assert driver.game.notes["players"] == {"attacker": "human", "defender": "veteran"}


def test_the_seasons_button_begins_one_and_then_goes_on_with_it(window):
    driver = window()
    for label in ("The season", "Begin", "Menu", "Main menu"):
        driver.click(label)
    assert driver.shows("The Raiding Season, raid 1") and not driver.shows("Go on from")
    for label in ("Quick game", "Ready", "Menu", "Main menu"):
        driver.click(label)
    assert driver.shows("Go on from raid 1")
    driver.click("The season")
    assert (driver.game.ruleset.name, driver.game.phase) == ("season", "fleet")
