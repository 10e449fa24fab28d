from statistics import mean

import pytest

from game import load_game
from game.library import saved_games
from tests.client.assault.hands import KeyboardHands, MouseHands, assault


@pytest.mark.slow
def test_two_people_play_a_whole_game_with_the_mouse_in_twelve_inputs_a_turn(window):
    counts = []
    for seed in (1, 2):
        hands = MouseHands(driver := window(assault(seed)), seed)
        game = hands.play_to_the_end()
        assert driver.shows("victory")
        counts.append(hands.inputs_a_turn(game.turn))
    assert all(mean(side) <= 12 for side in zip(*counts, strict=True))


@pytest.mark.slow
def test_one_person_plays_the_recruit_by_keyboard_alone(window):
    driver = window(assault(4, defender="recruit"))
    hands = KeyboardHands(driver, 4)
    game = hands.play_to_the_end()
    assert game.turn > 3
    assert hands.inputs["defender"] == 0
    assert driver.shows("victory")


@pytest.mark.slow
def test_a_person_holds_the_castle_against_the_recruit_and_the_game_is_kept(window):
    driver = window(assault(5, attacker="recruit"))
    game = MouseHands(driver, 5).play_to_the_end()
    driver.app.close()
    [kept] = saved_games.listed_saves()
    assert load_game(kept.path).result == game.result
