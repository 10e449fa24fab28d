"""With two people at the screen, no frame shows a card before its owner peeks."""

import pygame
import pytest

from game import computer_player, load_game, new_game
from game.client.screens.play.curtain import Curtain
from game.core.machine import Resign
from game.library import saved_games
from game.rules.works.cards import TITLES
from tests.assault.positions import NORTH, NORTH_FOOT
from tests.client.works.test_siege_window import at, step
from tests.works.positions import Siege

pytestmark = pytest.mark.slow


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


def assert_face_down(driver, seen):
    assert not any("Your hand" in frame for frame in seen)
    card = TITLES[driver.game.state.cards.hands[driver.game.side][0]]
    assert not driver.shows(card)
    driver.press("q")
    assert driver.shows(card)


def test_a_resumed_game_opens_with_the_cards_face_down(window, handover):
    driver = window()
    seen = frames(driver)
    driver.app.begin(load_game(saved_games.named_save_path("Handover")))
    driver.settle()
    assert_face_down(driver, seen)


@pytest.mark.parametrize(
    "path", [("Load", "Continue"), ("Load", "Replay", "Next step", "Take over", "Play on")]
)
def test_so_does_one_that_is_loaded_or_taken_over(window, handover, path):
    driver = window()
    seen = frames(driver)
    for label in path:
        driver.click(label)
    assert_face_down(driver, seen)


def test_so_does_a_rematch(window, handover):
    handover.apply(Resign())
    driver = window(handover)
    seen = frames(driver)
    driver.settles = False
    at = driver.button("Rematch").rect.center
    driver.drag(at, at)
    driver.settle()
    driver.settles = True
    assert_face_down(driver, [frame for frame in seen if "Rematch" not in frame])


@pytest.fixture
def mustering():
    game = new_game("muster", seed=4)
    game.apply(game.view().proposal())
    return game


def test_closing_a_message_over_the_curtain_does_not_lift_it(window, mustering, home):
    home.mkdir(exist_ok=True)
    (home / "settings.json").write_text("{")
    driver = window(mustering)
    for _ in range(3):
        driver.press("escape")
    assert driver.shows("look away")


def test_the_curtain_has_a_way_out(window, mustering):
    driver = window(mustering)
    driver.click("Main menu")
    assert driver.shows("New game")


def test_a_curtain_falls_when_a_side_goes_on_from_an_open_step_to_a_secret_one(window):
    driver = window(new_game("muster", seed=4))
    assert driver.game.phase == "defender_builds" and not driver.shows("look away")
    driver.press("return")
    assert driver.game.phase == "defender_musters" and driver.shows("look away")


def test_no_curtain_falls_for_cards_and_an_order_or_an_undo_lays_them_down(window):
    driver = window(new_game("engines", seed=3))
    while driver.game.phase != "defender_moves":
        keeping = driver.game.phase.endswith("_keeps") and driver.play.turns.peeking
        assert not isinstance(driver.scene, Curtain) and driver.shows("Your hand") == keeping
        driver.press("q" if driver.shows("Your deal, face down") else "return")
    driver.click("Face-down card")
    assert driver.shows("Your hand")
    driver.click("Lay cards down")
    assert not driver.shows("Your hand")
    driver.press("q")
    driver.press("return")
    assert not driver.shows("Your hand")


@pytest.mark.parametrize("phase", ["defender_moves", "tar"])
def test_the_screen_is_the_same_to_the_pixel_whatever_cards_lie_face_down(window, phase):
    pictures = []
    for cards in (("tar", "brace"), ("reinforce", "reinforce")):
        siege = Siege()
        siege.hold("defender", *cards)
        siege.attackers(NORTH_FOOT, viking=4)
        siege.defender("militia", NORTH[0])
        driver = window(at(siege, phase))
        assert driver.game.phase == phase
        driver.press("f2")
        pictures.append(pygame.image.tobytes(driver.screenshot(), "RGB"))
    assert pictures[0] == pictures[1]


def test_enter_never_turns_up_the_other_players_deal(window, handover):
    driver = window(handover)
    seen = frames(driver)
    for _ in range(3):
        driver.press("return")
    assert driver.game.phase == "defender_keeps" and "Peek" in driver.message
    assert_face_down(driver, seen)


def test_a_peek_leaves_the_men_picked(window):
    siege = Siege()
    siege.hold("defender", "reinforce")
    man = siege.defender("militia", NORTH[0])
    driver = window(at(siege, "defender_moves"))
    driver.click_tile(step(driver).tile_of(man))
    driver.press("q")
    assert step(driver).picked == [man]
