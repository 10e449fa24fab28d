"""Chords, layouts, the keypad and input methods, through the events that SDL sends for them."""

import sys

import pygame
import pytest
from pygame import KMOD_LALT, KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT, KMOD_MODE, KMOD_RALT

from game.client.widgets.field import TextField
from tests.client.assault.hands import assault

pytestmark = pytest.mark.slow


def strike(driver, key, position, mod=0):
    code = ord(key) if isinstance(key, str) else key
    for kind in (pygame.KEYDOWN, pygame.KEYUP):
        driver.post(kind, key=code, scancode=getattr(pygame, f"KSCAN_{position}"), mod=mod)
    driver.settle()


@pytest.fixture
def moved(window):
    """An assault with an order that can be undone."""
    driver = window(assault(3))
    for key in ("return", "return"):
        driver.press(key)
    driver.before = len(driver.game.history)
    driver.press("a")
    assert len(driver.game.history) > driver.before
    return driver


def undone(driver):
    return len(driver.game.history) == driver.before


@pytest.fixture
def naming(toy, window):
    driver = window(toy())
    driver.press("escape")
    driver.click("Save as…")
    driver.field = next(it for it in driver.scene.widgets if isinstance(it, TextField))
    return driver


@pytest.mark.parametrize("alt", [KMOD_LALT, KMOD_RALT, KMOD_RALT | KMOD_LCTRL])
def test_alt_and_enter_is_full_screen(moved, alt):
    steps = len(moved.game.history)
    moved.press("return", alt)
    assert moved.app.settings.full_screen and len(moved.game.history) == steps


def test_a_chord_that_means_nothing_does_nothing(moved):
    steps, settings = len(moved.game.history), moved.app.settings
    chords = [("z", KMOD_LCTRL | KMOD_LSHIFT), ("z", KMOD_LCTRL | KMOD_LALT), ("f4", KMOD_LALT)]
    chords += [("return", mod) for mod in (KMOD_LCTRL, KMOD_LGUI, KMOD_LSHIFT)]
    for key in ("u", "m", "escape", "f1", "f11"):
        chords += [(key, mod) for mod in (KMOD_LCTRL, KMOD_LALT, KMOD_LGUI, KMOD_MODE)]
    for chord in chords:
        moved.press(*chord)
        assert len(moved.game.history) == steps, chord
        assert moved.scene is moved.play and moved.app.settings == settings, chord


def test_nor_does_it_press_a_button_of_a_menu(window):
    driver = window()
    for chord in (("return", KMOD_LCTRL), ("space", KMOD_LALT), ("f1", KMOD_LCTRL)):
        driver.press(*chord)
    assert len(driver.app.scenes) == 1


def test_caps_lock_and_num_lock_make_no_chord(moved):
    moved.press("z", KMOD_LCTRL | pygame.KMOD_CAPS | pygame.KMOD_NUM)
    assert undone(moved)


@pytest.mark.parametrize(("platform", "undoes"), [("darwin", True), ("win32", False)])
def test_cmd_stands_for_ctrl_on_a_mac_alone(moved, monkeypatch, platform, undoes):
    with monkeypatch.context() as patch:
        patch.setattr(sys, "platform", platform)
        moved.post(pygame.KEYDOWN, key=pygame.K_z, mod=KMOD_LGUI)
    assert undone(moved) == undoes


@pytest.mark.parametrize(
    ("key", "position", "mod"),
    [("я", "Z", KMOD_LCTRL), ("ζ", "Z", KMOD_LCTRL), ("г", "U", 0), ("θ", "U", 0)],  # noqa: RUF001
)
def test_russian_and_greek_keys_go_by_position(moved, key, position, mod):
    strike(moved, key, position, mod)
    assert undone(moved)


@pytest.mark.parametrize(
    ("key", "position", "undoes"),
    [("z", "W", True), ("w", "Z", False), ("z", "SLASH", True), (";", "Z", False)],
)
def test_azerty_and_dvorak_keep_their_letters(moved, key, position, undoes):
    strike(moved, key, position, KMOD_LCTRL)
    assert undone(moved) == undoes


@pytest.mark.parametrize(("key", "position"), [(pygame.K_KP_2, "KP_2"), ("é", "2"), ("ě", "2")])
def test_the_keypad_and_any_top_row_give_digits(window, key, position):
    driver = window(assault(3))
    assert driver.game.state.baskets
    strike(driver, key, position)
    assert not driver.game.state.baskets


@pytest.mark.parametrize("altgr", [KMOD_RALT | KMOD_LCTRL, KMOD_RALT, KMOD_MODE])
def test_altgr_types(naming, altgr):
    naming.type("D")
    strike(naming, "a", "A", altgr)
    naming.type("ą")
    assert naming.field.text == "Dą"


def test_what_an_input_method_is_composing_shows_and_keeps_its_keys(naming):
    naming.post(pygame.TEXTEDITING, text="しろ", start=2, length=0)
    assert naming.shows("しろ")
    for key in ("backspace", "escape", "return"):
        naming.press(key)
    naming.type("城")
    assert naming.shows("城") and not naming.shows("しろ")
    naming.press("return")
    assert naming.message == "Saved as “城”."


def test_the_input_method_is_on_at_the_caret_and_off_elsewhere(naming, monkeypatch):
    calls = []
    monkeypatch.setattr(pygame.key, "set_text_input_rect", calls.append)
    monkeypatch.setattr(pygame.key, "start_text_input", lambda: calls.append("on"))
    monkeypatch.setattr(pygame.key, "stop_text_input", lambda: calls.append("off"))
    naming.drawn()
    naming.press("escape")
    naming.drawn()
    assert calls[1:] == ["on", "off"] and naming.field.rect.contains(calls[0])
