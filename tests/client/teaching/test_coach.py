"""Guided games, followed and defied."""

import random
from dataclasses import replace

import pytest

from game import computer_player, load_game
from game.client.modes.assault.defender_lesson import LESSON as DEFENCE
from game.client.modes.assault.lesson import LESSON
from game.client.modes.base.lesson import Press
from game.client.screens.teaching.coach import Coach
from game.client.screens.teaching.course import (
    all_lessons,
    begin_lesson,
    is_done,
    next_lesson,
    tick,
)
from game.core.dice import Dice
from game.core.machine import Resign
from tests.assault.positions import NORTH_FOOT, Position
from tests.client.teaching.pupil import Pupil
from tests.saves import latest_autosave

pytestmark = pytest.mark.slow

LESSONS = all_lessons()
TOPICS = {"how to win", "pick", "send", "undo", "advance", "shooting", "odds", "moat", "baskets"}
TOPICS |= {"ram", "ladders", "rocks", "melee", "morale", "rules", "suggest"}
TOPICS |= {"redo", "fight odds", "plunder", "to the courtyard", "leave", "last turn"}


def up_to(pupil, key):
    pupil.follow(until=lambda: pupil.coach.tip and pupil.coach.tip.key == key)
    assert pupil.coach.tip.key == key
    return pupil


@pytest.fixture
def pupil(window):
    return Pupil(window(begin_lesson(LESSON)))


def test_following_the_coach_wins_the_first_assault_in_ten_minutes(window):
    driver = window()
    driver.click("Learn to play")
    assert all(driver.shows(lesson.title) for lesson in LESSONS)
    driver.click(LESSON.title)
    pupil = Pupil(driver).follow()
    assert driver.game.result.winner == "attacker"
    assert TOPICS - set(pupil.heard) == set()
    assert pupil.minutes() < 10
    assert [it for it in pupil.heard.values() if "{" in it] == []
    assert driver.shows(f"1 of {len(LESSONS)} guided games") and driver.text_faults() == []
    driver.click("Play the next")
    assert driver.shows("Now you hold the castle")
    assert [it for it in LESSONS if is_done(it)] == [LESSON]


def test_the_coach_does_not_say_watch_while_a_die_waits_to_be_thrown(window):
    position = Position()
    position.attackers(NORTH_FOOT, viking=1)
    position.lose("attacker", 45)
    game = position.begin("attacker_moves")
    game.dice, game.notes = Dice.seeded(1), begin_lesson(LESSON).notes
    driver = window(game)
    driver.throws = False
    for _ in range(6):
        if not driver.play.director.awaits_throw:
            driver.press("return")
    assert driver.shows("This die is yours") and not driver.shows("Watch the board")


def test_following_the_coach_holds_the_castle(window):
    pupil = Pupil(window(begin_lesson(DEFENCE))).follow()
    assert pupil.driver.game.result.winner == "defender"
    assert pupil.heard.keys() >= {"carry", "man the wall", "rocks", "melee", "deny the courtyard"}
    assert [it for it in pupil.heard.values() if "{" in it] == []


def test_the_defence_is_lost_by_one_who_gives_no_orders_but_still_ticked(window):
    game, recruit = begin_lesson(DEFENCE), computer_player(DEFENCE.opponent, DEFENCE.seed)
    while not game.result:
        view = game.view()
        game.apply(view.proposal() if game.side == DEFENCE.side else recruit.choose(view))
    assert game.result.winner == "attacker"
    driver = window(game)
    assert is_done(DEFENCE)
    driver.click("Try again")
    assert driver.game.turn == 0


def test_the_carriers_are_not_called_back_before_they_can_come(window):
    pupil = up_to(Pupil(window(begin_lesson(DEFENCE))), "deny the courtyard")
    assert pupil.driver.game.turn == 3 and pupil.driver.shows("The carriers are free again")


def test_a_game_given_up_earns_no_tick(window):
    game = begin_lesson(LESSON)
    game.apply(Resign())
    assert not window(game).shows("guided games")
    assert not is_done(LESSON)


def test_the_next_is_the_first_not_done():
    tick(LESSONS[1])
    assert (next_lesson(), next_lesson(LESSONS[0])) == (LESSONS[0], LESSONS[2])
    assert next_lesson(LESSONS[-1]) == LESSONS[0]
    for lesson in LESSONS:
        tick(lesson)
    assert next_lesson() is None


def test_a_lesson_of_one_turn_is_ticked_while_its_game_goes_on(window, monkeypatch):
    short = replace(LESSON, tips=(), turns=1)
    monkeypatch.setattr("game.client.modes.assault.lesson.LESSON", short)
    driver = window(begin_lesson(short))
    for key in ("return", "a"):
        driver.press(key)
    assert not is_done(short)
    driver.press("return")
    assert is_done(short)
    driver.click("What next?")
    assert driver.shows(f"Next: {DEFENCE.title}")
    driver.press("return")
    assert driver.scene is driver.play


def test_he_waits_for_the_deed(pupil):
    driver = up_to(pupil, "pick").driver
    driver.click_tile((0, 0))
    driver.press("f1")
    driver.press("escape")
    assert pupil.coach.tip.key == "pick"
    pupil.obey()
    assert pupil.coach.tip.key == "send"
    assert driver.shows("Click the hill")


def test_he_follows_a_learner_who_does_something_else(pupil):
    driver = up_to(pupil, "pick").driver
    driver.press("a")
    assert (pupil.coach.tip.key, pupil.coach.pointer) == ("undo", Press("Undo"))
    driver.press("return")
    assert driver.game.turn == 2
    assert pupil.coach.tip.key == "advance"


def test_a_wilful_learner_is_never_stranded(pupil):
    driver, whim = pupil.driver, random.Random(1)
    while driver.inputs < 40 and not driver.game.result:
        if driver.scene is not driver.play or whim.random() < 0.4:
            pupil.obey()
        elif whim.random() < 0.6 and (targets := driver.play.targets()):
            driver.click_tile(whim.choice(targets))
        else:
            driver.press(whim.choice(["return", "u", "a", "2", "4", "f2", "f3", "f4"]))
    assert pupil.follow().driver.game.result


def test_he_can_be_dismissed_and_called_back(pupil):
    driver = up_to(pupil, "ready").driver
    driver.click("Dismiss")
    assert not driver.shows("Press Ready")
    driver.press("return")
    assert driver.game.turn == 1
    driver.press_button("Coach")
    assert driver.shows("Click these men")


@pytest.mark.parametrize("dismissed", [False, True])
def test_he_is_as_he_was_after_a_save(pupil, dismissed):
    driver = up_to(pupil, "odds").driver
    if dismissed:
        driver.click("Dismiss")
    driver.app.home()
    driver.settle()
    driver.click("Continue")
    assert driver.shows("Rest the pointer") != dismissed
    assert driver.play.companion is not pupil.coach


def test_one_who_changes_sides_has_no_coach(pupil):
    up_to(pupil, "undo").driver.play.turns.autosave.flush()
    game = load_game(latest_autosave())
    game.notes["players"] = {"attacker": "recruit"}
    pupil.driver.app.play(game)
    assert not isinstance(pupil.driver.play.companion, Coach)


@pytest.mark.parametrize("lesson", LESSONS, ids=lambda lesson: lesson.title)
def test_every_guided_game_begins_with_text_that_fits(window, lesson):
    assert len({tip.key for tip in lesson.tips}) == len(lesson.tips)
    pupil = Pupil(window(begin_lesson(lesson)))
    for _ in range(5):
        assert pupil.driver.text_faults() == []
        pupil.follow(most=pupil.driver.inputs + 1)
    assert len(pupil.heard) > 1


def test_enter_begins_the_lesson_that_is_gilt(window):
    for lesson in LESSONS[:-1]:
        tick(lesson)
    driver = window()
    driver.click("Learn to play")
    [title] = (it for it in driver.drawn() if it.text == LESSONS[-1].title)
    assert title.clip.contains(title.rect)
    driver.press("return")
    assert driver.game.notes["title"] == LESSONS[-1].title
