"""Settings: how they are chosen, kept and obeyed."""

import json
from dataclasses import replace

import pytest

from game import BadFile
from game.client.settings import INSTANT, Settings, load_settings, save_change, settings_path
from game.library.scenarios import find_scenario
from tests.client.driver import Driver


def store(content):
    settings_path().parent.mkdir(parents=True, exist_ok=True)
    settings_path().write_bytes(content)


def test_settings_chosen_by_keyboard_in_a_game_hold_at_the_next_launch(toy, window):
    driver = window(toy())
    driver.press("escape")
    for label in ("Settings", "125%", "Off"):
        driver.press_button(label)
    for key in ("tab", "left", "left", "tab", "space", "tab", "space"):
        driver.press(key)
    wanted = Settings(1.25, True, INSTANT, 0.5, True)
    assert driver.app.settings == wanted
    assert window().app.settings == wanted


def test_with_animation_off_no_frame_shows_anything_moving(toy, window):
    driver = window(toy(), settings=Settings(animation_speed=INSTANT))
    driver.settles, driver.draws = False, True
    driver.press("return")
    assert not driver.play.board.animating
    assert "dice" in driver.sounds


def test_the_size_of_the_window_is_remembered(window, monkeypatch):
    monkeypatch.setenv("SDL_DISPLAY_USABLE_BOUNDS", "0,0,1920,1040")
    with Driver(size=None) as driver:
        driver.resize((1000, 600))
        driver.press("f11")
        driver.press("f11")
    assert window(size=None).app.window.size == (1000, 600)


def test_the_last_scenario_and_players_are_offered_again(window):
    driver = window()
    for label in ("New game", find_scenario("engines").title):
        driver.click(label)
    driver.click("Recruit", 1)
    driver.click("Begin")
    again = window()
    again.click("New game")
    again.click("Begin")
    assert again.game.notes["scenario"] == "engines"
    assert again.game.notes["players"] == {"attacker": "human", "defender": "recruit"}


def test_a_remembered_scenario_or_player_that_is_gone_gives_way_to_the_usual(window):
    store(b'{"format": 1, "scenario": "gone", "defender": "gone too"}')
    driver = window()
    driver.click("New game")
    driver.click("Begin")
    assert driver.game.notes["scenario"] == "assault"
    assert driver.game.notes["players"]["defender"] == "human"


def test_whole_numbers_may_have_a_point_and_a_slip_is_given_its_line():
    store(b'{"format": 1.0, "window_size": [1000.0, 600.0]}')
    assert load_settings() == Settings(window_size=(1000, 600))
    store(b'{"format": 1,\n// Quieter\n"volume": 0.2}')
    with pytest.raises(BadFile, match=r"line 2: .* no comment"):
        load_settings()


def test_nothing_is_remembered_in_a_file_that_cannot_be_read():
    store(b'{"format": 99}')
    with Driver() as driver:
        driver.resize((1000, 600))
        for label in ("Close", "New game", "Begin"):
            driver.click(label)
    assert settings_path().read_bytes() == b'{"format": 99}'


def test_two_windows_keep_each_others_changes():
    save_change(Settings(), Settings(mute=True))
    save_change(Settings(), Settings(volume=0.2))
    assert load_settings() == Settings(mute=True, volume=0.2)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_of_format_1_opens_and_keeps_what_it_does_not_know(encoding):
    text = '{"format": 1, "ui_scale": 1.1, "full_screen": false,\r\n"volume": 1, "later": 3}'
    store(text.encode(encoding))
    assert load_settings() == Settings(ui_scale=1.1, volume=1)
    save_change(Settings(), Settings(mute=True))
    assert json.loads(settings_path().read_bytes())["later"] == 3


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b'{"format": 1, "vol', "cut off"),
        (b"", "cut off"),
        (b"\x89\xff\x00\x01\x02", "damaged"),
        (b"[1]", "not a file of"),
        (b'{"format": 2}', "newer"),
        (b'{"format": 1, "ui_scale": NaN}', "'ui_scale' must be a number from 0.75 to 1.25"),
        (b'{"format": 1, "mute": "no"}', "true or false"),
        (b'{"format": 1, "window_size": [1280, true]}', "a width and a height"),
        (b'{"format": 1, "scenario": ["assault"]}', "a name in quotes"),
    ],
)
def test_a_bad_file_gives_the_defaults_and_a_message_and_is_kept(window, content, cause):
    store(content)
    driver = window()
    assert driver.app.settings == Settings()
    assert driver.shows(cause)
    assert settings_path().read_bytes() == content
    driver.app.settings = Settings(mute=True)
    [kept] = settings_path().parent.glob("settings-unreadable-*")
    assert (kept.read_bytes(), load_settings()) == (content, Settings(mute=True))


def test_settings_that_cannot_be_stored_still_hold_and_it_is_said_once(window, home):
    home.write_text("A file where the folder should be.")
    driver = window()
    for volume in (0.1, 0.2):
        driver.app.settings = replace(driver.app.settings, volume=volume)
    assert driver.shows("cannot be written")
    driver.click("Close")
    assert driver.shows("New game") and driver.app.settings.volume == 0.2
