"""With two people at the screen, no frame shows a secret before the curtain."""

import pytest

from game import computer_player, load_game, new_game
from game.core.machine import Resign
from game.library import saved_games
from game.rules.works.cards import TITLES


@pytest.fixture
def window(window):
    """Tall, so that the whole log is in view."""
    return lambda game=None: window(game, size=(1280, 1800))


@pytest.fixture
def handover():
    """Both hands are dealt, and the defender is to act."""
    game = new_game("engines", seed=3)
    while game.side != "defender":
        game.apply(computer_player("recruit", 1).choose(game.view()))
    game.save(saved_games.named_save_path("Handover"))
    return game


def frames(driver):
    """The texts of every frame from now on, with one drawn before each input and each tick."""
    app, step, push, seen = driver.app, driver.app.step, driver.app.push, []

    def draw_and_step(events, seconds):
        seen.append(" ".join(it.text for it in driver.drawn()))
        step(events, seconds)

    def push_and_draw(scene):
        push(scene)
        seen.append(" ".join(it.text for it in driver.drawn()))

    app.step, app.push = draw_and_step, push_and_draw
    return seen


def assert_curtained(driver, seen):
    assert not any("Your hand" in frame for frame in seen)
    assert driver.shows("look away")
    driver.press("return")
    assert driver.shows(TITLES[driver.game.state.cards.hands[driver.game.side][0]])


def test_a_resumed_game_opens_on_the_curtain(window, handover):
    driver = window()
    seen = frames(driver)
    driver.app.begin(load_game(saved_games.named_save_path("Handover")))
    driver.settle()
    assert_curtained(driver, seen)


@pytest.mark.parametrize(
    "path", [("Load", "Continue"), ("Load", "Replay", "Next step", "Take over", "Play on")]
)
def test_so_does_one_that_is_loaded_or_taken_over(window, handover, path):
    driver = window()
    seen = frames(driver)
    for label in path:
        driver.click(label)
    assert_curtained(driver, seen)


def test_so_does_a_rematch(window, handover):
    handover.apply(Resign())
    driver = window(handover)
    seen = frames(driver)
    driver.settles = False
    at = driver.button("Rematch").rect.center
    driver.drag(at, at)
    driver.settle()
    driver.settles = True
    assert_curtained(driver, [frame for frame in seen if "Rematch" not in frame])


def test_closing_a_message_over_the_curtain_does_not_lift_it(window, handover, home):
    (home / "settings.json").write_text("{")
    driver = window(handover)
    seen = frames(driver)
    for _ in range(3):
        driver.press("escape")
    assert_curtained(driver, seen)


def test_the_curtain_has_a_way_out_that_shows_nothing(window, handover):
    driver = window(handover)
    seen = frames(driver)
    driver.click("Main menu")
    assert driver.shows("New game") and not any("Your hand" in frame for frame in seen)


def test_a_curtain_falls_when_a_side_goes_on_from_an_open_step_to_a_secret_one(window):
    driver = window(new_game("muster", seed=4))
    assert driver.game.phase == "defender_builds" and not driver.shows("look away")
    driver.press("return")
    assert driver.game.phase == "defender_musters" and driver.shows("look away")


def test_undo_never_turns_up_the_other_sides_hand(window):
    driver = window(new_game("engines", seed=3))
    while driver.game.side == "attacker" or driver.scene is not driver.play:
        driver.press("return")
    hand = next(it.text for it in driver.drawn() if "Your hand" in it.text)
    seen = frames(driver)
    driver.press("u")
    assert driver.game.side == "defender"
    assert all(hand in frame and frame.count("Your hand") == 1 for frame in seen)
