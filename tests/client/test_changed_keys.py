"""Keys that a player changes: how they are chosen, kept, obeyed and named."""

import json
import random

import pygame
import pytest

from game import BadFile
from game.client.settings import Settings, load_settings, save_change, settings_path
from game.client.widgets.keymap import ALL_DEEDS, Keymap
from tests.client.test_orders import marched
from tests.client.test_settings import store


def give(driver, old, new, mod=0):
    for label in ("Menu", "Mouse and keys", old):
        driver.click(label)
    driver.press(new, mod)


def back_to_the_game(driver):
    while driver.scene is not driver.play:
        driver.press("escape")


def march(driver):
    driver.click_tile((1, 8))
    driver.click_tile((9, 9))


def caps(driver):
    return {it.text for it in driver.drawn()}


@pytest.mark.slow
def test_a_changed_key_is_obeyed_shown_and_kept_and_the_old_one_does_nothing(toy, window):
    driver = window(toy())
    give(driver, "U", "x", pygame.KMOD_LCTRL)
    assert driver.button("Ctrl+X").key == "undo"
    assert json.loads(settings_path().read_bytes())["keys"] == {"undo": "Ctrl+X"}
    driver = window(toy())
    assert "Ctrl+X" in caps(driver) and "U" not in caps(driver)
    march(driver)
    driver.press("u")
    assert marched(driver) == [0]
    driver.press("x", pygame.KMOD_LCTRL)
    assert marched(driver) == []


@pytest.mark.slow
def test_a_clash_is_explained_and_the_two_keys_are_exchanged_if_he_agrees(toy, window):
    driver = window(toy())
    give(driver, "U", "m")
    assert driver.shows("M is in use") and driver.shows("Sound on or off: U")
    driver.click("Cancel")
    assert driver.app.settings.keys == ()
    driver.click("U")
    driver.press("m")
    driver.click("Exchange")
    back_to_the_game(driver)
    driver.press("u")
    assert driver.app.settings.mute
    give(driver, "M", "tab")
    assert driver.shows("That key cannot be given")
    driver.press("escape")
    driver.click("The usual keys")
    assert load_settings().keys == ()


def test_a_held_key_that_now_ends_the_step_ends_only_one(toy, window):
    driver = window(toy(), settings=Settings(keys=(("end", "."),)))
    driver.press("return")
    assert driver.game.actions == 0
    for _ in range(3):
        driver.post(pygame.KEYDOWN, key=pygame.K_PERIOD, mod=0)
        driver.settle()
    assert driver.game.actions == 1


def test_enter_still_presses_the_button_that_has_the_focus(toy, window):
    driver = window(toy(), settings=Settings(keys=(("end", "X"),)))
    driver.press_button("Menu")
    assert driver.shows("Back to the game")


def test_no_run_of_changes_leaves_a_deed_without_a_key_of_its_own():
    whim, keys = random.Random(1), Keymap()
    offered = ["X", "J", "F9", "Ctrl+K", *(deed.usual for deed in ALL_DEEDS.values())]
    for _ in range(60):
        deed, key = whim.choice(list(ALL_DEEDS)), whim.choice(offered)
        keys = Keymap(keys.changed(deed, key))
        assert keys.deed_of(key) == deed
        assert all(keys.deed_of(keys.key_for(it.usual)) == name for name, it in ALL_DEEDS.items())


def test_keys_typed_into_the_file_are_read_in_any_case_and_outlast_other_changes():
    store(b'{"format": 1, "keys": {"end": "page down", "button_a": "x"}}')
    save_change(Settings(), Settings(mute=True))
    keys = Keymap(load_settings().keys)
    assert keys.said("[Enter], [A] and [Page Down]") == "Page Down, X and Enter"


@pytest.mark.parametrize(
    ("keys", "cause"),
    [
        ({"unod": "X"}, "undo"),
        ({"undo": "Tab"}, "not a key"),
        ({"undo": "x", "redo": "X"}, "both given"),
        (["undo"], "such as"),
    ],
)
def test_a_slip_in_the_file_is_named(keys, cause):
    store(json.dumps({"format": 1, "keys": keys}).encode())
    with pytest.raises(BadFile, match=cause):
        load_settings()


def test_the_heading_of_the_log_names_its_key(toy, window):
    driver = window(toy(), settings=Settings(keys=(("log", "F9"),)))
    assert driver.shows("fold (F9)")
