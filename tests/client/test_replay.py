"""The replay viewer."""

import pygame
import pytest

from game.client.widgets.slider import Slider
from game.core.history import turn_starts
from game.core.machine import Resign
from game.library import saved_games
from tests.client.fights import played


@pytest.fixture
def watch(window):
    def watch(game):
        driver = window()
        driver.app.replay(game)
        driver.settle()
        return driver

    return watch


def showing(driver):
    return driver.scene.timeline.playback.state, list(driver.scene.log.lines)


@pytest.mark.slow
def test_the_keys_step_and_jump_both_ways(watch):
    game = played()
    driver = watch(game)
    for _ in range(3):
        driver.press("down")
    third = showing(driver)
    assert third[0] == game.history[turn_starts(game.history)[3]].state
    driver.press("right")
    assert showing(driver) != third
    driver.press("left")
    assert showing(driver) == third
    driver.press("up")
    assert driver.shows("Turn 2") and not driver.shows("Turn 3")
    driver.press("f1")
    assert driver.shows("Rules: ")
    driver.press("escape")
    driver.press("end")
    assert showing(driver)[0] == game.state
    driver.press("home")
    assert showing(driver)[0] == game.history[0].state


def test_playing_and_scrubbing_tell_the_same_story(watch):
    driver = watch(played(turns=4))
    driver.press("space")
    timeline, whole = driver.scene.timeline, showing(driver)
    assert (timeline.position, driver.scene.playing) == (timeline.last, False)
    [line] = [widget for widget in driver.scene.widgets if isinstance(widget, Slider)]
    y = line.rect.centery
    driver.drag((line.x_of(timeline.last), y), (line.x_of(timeline.turns[2]), y - 200))
    assert showing(driver)[0].turn == 2
    driver.move(line.rect.center)
    assert timeline.position == timeline.turns[2]
    driver.drag((line.x_of(0), y), (5000, y))
    assert showing(driver) == whole


def test_taking_over_begins_a_new_game_there_with_chosen_players(watch):
    game = played()
    driver = watch(game)
    driver.press("end")
    driver.press("t")
    assert not driver.shows("fresh dice")
    for key in ("home", "down", "down", "down", "t"):
        driver.press(key)
    driver.press_button("Recruit", 1)
    driver.press_button("Play on")
    taken = driver.game
    assert taken.state == game.history[turn_starts(game.history)[3]].state
    assert taken.notes["players"] == {"attacker": "human", "defender": "recruit"}
    assert taken.notes["seed"] != game.notes["seed"]
    driver.press("u")
    assert taken.turn == 3 and game.result


@pytest.mark.parametrize(
    ("seats", "finished", "told"),
    [
        (("human", "human"), False, False),
        (("sentry", "human"), False, False),
        (("human", "sentry"), False, True),
        (("sentry", "human"), True, True),
    ],
)
def test_a_secret_is_told_only_to_its_owner_until_the_game_is_over(
    toy, window, watch, seats, finished, told
):
    player = window(toy(secret=True))
    player.click("Show the table")
    player.click("Whisper")
    game = player.game.copy()
    player.app.quit()
    game.notes["players"] = dict(zip(("attacker", "defender"), seats, strict=True))
    if finished:
        game.apply(Resign())
    driver = watch(game)
    driver.press("end")
    assert driver.shows("whispers") == told
    if not finished:
        driver.press("t")
        driver.click("Human", 0)
        driver.click("Human", 1)
        driver.click("Play on")
        driver.click("Show the table")
        assert driver.shows("whispers") == told


@pytest.mark.slow
def test_the_list_of_saves_pictures_only_those_in_view(toy, window, monkeypatch):
    pictured = []
    monkeypatch.setattr(
        "game.client.screens.menus.save_thumbnails.Thumbnails.of",
        lambda _, game, size: pictured.append(game) or pygame.Surface(size),
    )
    toy().save(first := saved_games.named_save_path("0"))
    for number in range(1, 100):
        saved_games.named_save_path(str(number)).write_bytes(first.read_bytes())
    driver = window()
    driver.click("Load")
    assert len(pictured) == 5
    driver.press("end")
    assert len(pictured) == 10


def test_a_save_is_replayed_or_deleted_from_the_list(toy, window):
    toy().save(path := saved_games.named_save_path("Mine"))
    driver = window()
    driver.click("Load")
    assert driver.shows("A skirmish") and driver.shows("Turn 1 · human against human")
    driver.press("r")
    assert driver.shows("Take over")
    for key in ("escape", "delete", "return"):
        driver.press(key)
    assert path.exists()
    driver.press("delete")
    driver.press_button("Delete")
    assert driver.shows("No games are saved") and not path.exists()
