"""Drills: their files, their judging, their scores and their saves."""

import json
from dataclasses import replace

import pytest

from game import load_game
from game.client.screens.replay.scene import ReplayScene
from game.client.screens.teaching.drills import records
from game.client.screens.teaching.drills.companion import DrillResult
from game.client.screens.teaching.drills.files import DRILLS, all_drills, read_drill
from game.core.errors import BadFile
from game.library import saved_games
from game.rules.assault.actions import Leave
from tools.benchmark.drill_plans import BRIEFED, Briefed
from tools.benchmark.drills import attempt

ALL = {drill.name: drill for drill in all_drills()}
MOAT = (DRILLS / "cross-the-moat.yaml").read_text()


@pytest.fixture
def changed(tmp_path):
    def drill(*swaps):
        text = MOAT
        for old, new in swaps:
            assert old in text
            text = text.replace(old, new)
        (path := tmp_path / "cross-the-moat.yaml").write_text(text)
        return read_drill(path)

    return drill


@pytest.fixture
def walkover(changed):
    """Nobody can be hurt, and the two berserks cannot fail to cross."""
    sure = "forces: {attacker: {berserk: {morale: 7}}}\n  ladders: {pool: 0}\n  morale: []"
    garrison = MOAT[MOAT.index("    - {at: north wall") : MOAT.index("    - {at: keep")]
    drill = changed(("reach: 16", "reach: 2"), ("morale: []", sure), (garrison, ""))
    return lambda: drill.begin(drill.opening(), 1)


def enter_to_the_end(driver):
    while not driver.game.result:
        driver.press("return")
    assert isinstance(driver.scene, DrillResult)
    assert driver.text_faults() == []


@pytest.mark.parametrize("drill", ALL.values(), ids=ALL)
def test_each_is_won_by_following_its_briefing_and_lost_by_doing_nothing(drill):
    opening = drill.opening()
    assert opening.state.faults() == []
    assert any(attempt(drill, opening, "briefed", seed).won for seed in range(30))
    assert not all(attempt(drill, opening, "idle", seed).won for seed in range(5))


def test_the_wall_to_be_held_can_be_filled_before_the_first_ladder():
    drill = ALL["hold-the-wall"]
    game = replace(drill.opening(), phase="defender_moves").begin(1)
    game.apply(BRIEFED[drill.name].choose(game.view()))
    assert game.state.room_in("east_wall") == 0


def test_a_score_wins_nothing_for_one_who_does_not_leave_with_it(monkeypatch):
    drill, plan = ALL["beat-par"], BRIEFED["beat-par"].plan
    assert attempt(drill, drill.opening(), "briefed", 1).won
    stays = Briefed(lambda state: (it for it in plan(state) if it != Leave()))
    monkeypatch.setitem(BRIEFED, drill.name, stays)
    assert not attempt(drill, drill.opening(), "briefed", 1).won


@pytest.mark.slow
def test_a_win_ends_the_game_and_its_score_is_remembered(window, walkover):
    driver = window(walkover())
    enter_to_the_end(driver)
    assert (driver.game.turn, driver.game.result.winner) == (1, "attacker")
    score = 500 + 2 * 100 + 24 * 10
    assert driver.shows(str(score))
    assert driver.shows("first win")
    driver.click("Next drill")
    assert driver.shows(f"won, best {score}") and driver.shows("The ram needs a causeway")
    assert not any(saved_games.unfinished_autosaves())
    assert load_game(saved_games.listed_saves()[0].path).result.winner == "attacker"


@pytest.mark.slow
def test_time_runs_out_and_try_again_begins_afresh(window):
    driver = window()
    driver.click("Drills")
    driver.click("Break the gate")
    assert driver.text_faults() == []
    driver.click("Begin")
    first, opening = driver.game, driver.game.state.copy()
    enter_to_the_end(driver)
    assert (driver.shows("Drill lost"), first.turn) == (True, 4)
    assert records.best_scores() == {}
    driver.click("Try again")
    assert driver.game.state == opening
    assert driver.game.dice.key != first.dice.key
    assert driver.shows("Break the gate within 4 turns")


def test_a_goal_to_hold_is_won_when_time_is_up(changed):
    held = changed(("side: attacker", "side: defender"), ("reach: 16", "keep_below: 25"))
    overrun = changed(("side: attacker", "side: defender"), ("reach: 16", "keep_below: 1"))
    assert attempt(held, held.opening(), "idle", 1).won
    assert not attempt(overrun, overrun.opening(), "idle", 1).won


@pytest.mark.autosaves
def test_a_try_that_is_given_up_is_not_offered_again(window, walkover):
    driver = window(walkover())
    driver.press("return")
    driver.click("Try again")
    driver.click("Try again")
    assert driver.game.phase == "attacker_moves"
    driver.app.home()
    assert not any(saved_games.unfinished_autosaves())


@pytest.mark.slow
def test_a_save_resumes_as_that_drill_on_the_terms_it_began_with(window, walkover):
    driver = window(walkover())
    driver.press("return")
    driver.app.home()
    driver.settle()
    driver.click("Continue")
    assert driver.shows("Get 2 men over the moat within 3 turns")
    enter_to_the_end(driver)
    assert list(records.best_scores()) == ["cross-the-moat"]


def test_a_save_whose_terms_are_garbled_is_an_ordinary_game(window, walkover):
    game = walkover()
    game.notes["drill"]["turns"] = "many"
    assert not window(game).shows("Try again")


def test_only_a_better_score_is_kept():
    assert [records.record("a", score) for score in (5, 9, 7)] == [None, 5, 9]
    records.record("b", 1)
    assert records.best_scores() == {"a": 9, "b": 1}


def test_a_score_written_with_a_point_is_kept():
    records.record("a", 5)
    records.records_path().write_text('{"format": 1.0, "best": {"a": 120.0}}')
    assert (records.record("a", 7), records.best_scores()) == (120, {"a": 120})


@pytest.mark.parametrize("garbage", [b"", b"\xff\xfe\x00", b'{"format": 1, "best": [', b"[]", b"7"])
def test_garbled_scores_are_copied_aside_and_begun_again(garbage):
    records.record("a", 5)
    (path := records.records_path()).write_bytes(garbage)
    assert records.record("b", 1) is None
    assert records.best_scores() == {"b": 1}
    assert path.with_suffix(".damaged").read_bytes() == garbage


def test_garbled_scores_stop_no_drill(window):
    records.record("a", 5)
    records.records_path().write_text("{")
    driver = window()
    driver.click("Drills")
    assert driver.shows("damaged")
    driver.click("Begin")
    assert driver.game.turn == 1


def test_one_garbled_score_loses_no_other():
    records.record("a", 5)
    records.records_path().write_text(json.dumps({"format": 1, "best": {"a": "x", "b": 3}}))
    assert records.record("a", 1) is None
    assert records.best_scores() == {"a": 1, "b": 3}


def test_newer_scores_are_left_alone(window, walkover):
    records.record("a", 5)
    records.records_path().write_text(newer := '{"format": 2}')
    driver = window(walkover())
    enter_to_the_end(driver)
    assert driver.shows("could not be kept")
    assert records.records_path().read_text() == newer


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("at: north wall", "at: nort wall", "Did you mean 'north wall'"),
        ("militia: 2", "milita: 2", "Did you mean 'militia'"),
        ("militia: 2", "militia: 20", "room for only 13"),
        ("men_across", "men_acros", "Did you mean 'men_across'"),
        ("reach: 16", "reach: 16, keep_below: 2", "either 'reach' or 'keep_below'"),
        ("turns: 3", "opponent: recrut\nturns: 3", "Did you mean 'recruit'"),
    ],
)
def test_a_mistake_in_a_drill_is_named_with_its_line(changed, old, new, message):
    with pytest.raises(BadFile, match=message) as bad:
        changed((old, new)).opening()
    assert bad.value.problems[0].line == MOAT[: MOAT.index(old)].count("\n") + 1


@pytest.mark.slow
@pytest.mark.parametrize("size", [(1920, 1080), (3840, 2160)])
def test_no_text_is_cut_off_in_a_large_window(window, size):
    driver = window(size=size)
    for label in ("Learn to play", "Back", "Drills", "Meet the broken gate", "Begin", "Suggest"):
        driver.click(label)
        assert driver.text_faults() == [], label


def test_the_log_opens_with_the_briefing(window, walkover):
    driver = window(walkover())
    assert driver.shows("hold their fire")


def test_a_drill_taken_over_from_its_replay_sets_no_best_score(window, walkover):
    driver = window()
    driver.app.push(ReplayScene(driver.app, walkover()))
    driver.press("t")
    driver.click("Play on")
    enter_to_the_end(driver)
    assert driver.shows("Drill won") and driver.shows("Taken over from a replay")
    assert records.best_scores() == {}
