"""From the main menu into games and back, and what is saved on the way."""

import errno
import os
import subprocess
import sys

import pygame
import pytest

from game.client.screens.common.file_browser import Browser
from game.client.shell.dialog import Message
from game.library import record, saved_games
from game.library.games import load_game, new_game
from game.library.house_rules import house_rules_folder
from tests.saves import latest_autosave

pytestmark = pytest.mark.autosaves


def test_a_new_game_takes_the_players_switches_and_seed(toy, window):
    driver = window()
    driver.press_button("New game")
    driver.press_button("Sentry", 1)
    driver.press_button("Secrets")
    driver.press("tab")
    driver.press("tab")
    driver.type("seven")
    driver.press("return")
    assert driver.shows("whole number")
    driver.press("escape")
    driver.press("a", pygame.KMOD_LCTRL)
    driver.type(" 77")
    driver.press("backspace")
    driver.press("return")
    assert driver.game.notes["seed"] == 7
    assert driver.game.notes["players"] == {"attacker": "human", "defender": "sentry"}
    assert driver.game.state.setup.rules.secret
    driver.click("Menu")
    assert driver.shows("Seed 7.")


def test_enter_takes_a_newcomer_to_the_lessons_and_anyone_else_back_to_his_game(toy, window):
    driver = window()
    assert driver.scene.focused.label == "Learn to play"
    saved_games.AutosaveFile(game := toy()).save(game)
    driver = window()
    driver.press("return")
    assert driver.scene is driver.play


def test_the_arrows_pass_over_no_row_of_the_menu(window):
    driver, passed = window(), []
    for key in ("down", "down", "down", "down", "right", "up", "up"):
        driver.press(key)
        passed.append(driver.scene.focused.label)
    down = ["Quick game", "The season", "New game", "Your record"]
    assert passed == [*down, "Rules", "Drills", "The season"]


def test_a_new_game_names_each_sides_people(window):
    driver = window()
    for label in ("New game", "Hastings, 1066"):
        driver.click(label)
    assert "Normans" in [it.text for it in driver.drawn()]


@pytest.mark.parametrize("played_on", [False, True])
def test_a_named_copy_resumes_its_autosave_unless_that_has_gone_further(toy, window, played_on):
    driver = window(toy())
    driver.press("return")
    for label in ("Menu", "Save as…", "Save"):
        driver.click(label)
    if played_on:
        driver.press("return")
    driver.app.home()
    [copy] = saved_games.saves_folder().iterdir()
    driver.app.play(load_game(copy))
    driver.settle()
    driver.press("return")
    driver.app.home()
    assert len(list(saved_games.unfinished_autosaves())) == 1 + played_on and copy.is_file()


def test_continue_goes_on_from_the_last_step(toy, window):
    driver = window()
    assert not driver.shows("Continue")
    for label in ("New game", "Begin", "Shoot", "Shoot", "March all"):
        driver.click(label)
    men, lines = driver.game.state.men, driver.play.log.lines
    for label in ("Menu", "Main menu", "Continue"):
        driver.click(label)
    assert (driver.game.state.men, driver.play.log.lines) == (men, lines)


def test_closing_the_window_leaves_the_last_step_saved(toy, window):
    driver = window(toy())
    driver.settles = False
    driver.press("return")
    driver.settle()
    driver.press("return")
    driver.post(pygame.QUIT)
    assert not driver.app.scenes
    assert load_game(latest_autosave()).turn == 2


def test_a_failing_autosave_is_told_once(toy, window, home):
    home.write_text("A file where the folder should be.")
    driver = window(toy())

    def step():
        driver.press("return")
        driver.play.turns.autosave.flush()
        driver.settle()

    step()
    assert driver.shows("It cannot be written")
    driver.click("Close")
    step()
    assert driver.scene is driver.play
    assert driver.game.turn == 2


def test_a_named_save_keeps_its_name_and_asks_before_it_is_replaced(toy, window):
    name = "Ælfric's {} ../last stand"
    driver = window(toy())
    for _ in range(2):
        driver.click("Menu")
        driver.click("Save as…")
        driver.type(name)
        driver.click("Save")
    assert isinstance(driver.scene, Message)
    for label in ("Replace", "Shoot", "Menu", "Main menu", "Load", name, "Continue"):
        driver.click(label)
    assert driver.game.side == "attacker"


def test_a_long_list_of_saves_scrolls_and_a_damaged_one_says_so(toy, window):
    saved_games.saves_folder().mkdir(parents=True)
    for number in range(25):
        saved_games.named_save_path(f"Save {number}").write_text('{"escalade_save": 1, "ga')
    driver = window()
    driver.click("Load")
    first, *_, last, _back = driver.buttons()
    top = first.rect.top
    driver.wheel(-2, first.rect.center)
    assert first.rect.top < top
    driver.press("tab", pygame.KMOD_LSHIFT)
    driver.press("tab", pygame.KMOD_LSHIFT)
    assert last in driver.scene.root.under(last.rect.center)
    driver.press("return")
    assert isinstance(driver.scene, Message)
    assert driver.shows("cut off")


def run_python(code, environment=None):
    return subprocess.run(
        [sys.executable, "-c", code], env=environment, capture_output=True, text=True, timeout=60
    )


@pytest.mark.slow
def test_the_menu_is_drawn_without_pydantic():
    ran = run_python(
        "import sys; from game.client.shell import app\n"
        "app.App.loop = app.App.draw\n"
        "from game.client.launch import run; run(); print('pydantic' in sys.modules)"
    )
    assert ran.stdout.strip() == "False", ran.stderr


@pytest.mark.slow
def test_no_display_is_said_plainly():
    code = "from game.client.shell import app; from game.client.shell import display\n"
    code += (
        "from game.client.launch import run\ntry: run()\nexcept display.NoDisplay as no: print(no)"
    )
    ran = run_python(code, os.environ | {"SDL_VIDEODRIVER": "no-such-driver"})
    assert "needs a screen" in ran.stdout, ran.stderr


def test_a_save_with_an_unknown_player_gets_a_message(toy, window):
    toy(defender="sentri").save(saved_games.named_save_path("Odd"))
    driver = window()
    driver.click("Load")
    driver.click("Odd")
    assert driver.shows("Did you mean 'sentry'?")


@pytest.mark.slow
def test_a_siege_is_listed_by_its_day(window):
    siege = new_game("long-siege", seed=1)
    while not siege.turn:
        siege.apply(siege.view().proposal())
    siege.save(saved_games.named_save_path("At dawn"))
    driver = window()
    driver.click("Load")
    assert driver.shows("Day 1")


def test_the_file_browser_lists_past_an_entry_that_it_may_not_look_at(
    window, tmp_path, monkeypatch
):
    for name in ("a-locked", "b-maps"):
        (tmp_path / name).mkdir()
    stat = os.stat

    def guarded(path, **options):
        if str(path).endswith("a-locked"):
            raise PermissionError(errno.EACCES, "Permission denied")
        return stat(path, **options)

    driver = window()
    driver.app.push(Browser(driver.app, "Choose a map", (".tmx",), print))
    monkeypatch.setattr(os, "stat", guarded)
    driver.press("tab")
    driver.type(str(tmp_path / "b-maps" / ".."))
    driver.press("return")
    assert driver.shows("b-maps/")
    driver.click("Up")
    assert driver.scene.focusables[1].text == str(tmp_path.parent)


@pytest.mark.slow
@pytest.mark.skipif(sys.platform != "linux", reason="Elsewhere a file's name is always letters.")
def test_files_named_in_latin_1_are_listed_chosen_and_complained_of(window):
    (folder := house_rules_folder()).mkdir(parents=True)
    (folder / os.fsdecode(b"caf\xe9.yaml")).write_text("nonsense: 1")
    driver = window()
    for label in ("New game", "None…", os.fsdecode(b"Caf\xe9"), "Begin"):
        driver.click(label)
        assert driver.text_faults() == []
    assert driver.shows("This scenario cannot be played") and driver.shows("nonsense")


def test_no_button_of_the_menu_moves_once_games_are_played(toy, window):
    def places():
        driver = window()
        driver.drawn()
        return [(it.label, tuple(it.rect)) for it in driver.buttons()[1:]]

    at_first = places()
    record.add(record.Entry("2026-05-01", "motte", "The motte", "attacker", "recruit", "attacker"))
    assert places() == at_first
    assert window().scene.focused.label == "Quick game"
    saved_games.AutosaveFile(game := toy()).save(game)
    assert places() == at_first
