import itertools
import json
import os
import re
import unicodedata

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.core.machine import Done
from game.core.saves.games import read_save
from game.library import games, saved_games
from tests.core.toy import TOY, Add, toy_game
from tests.saves import latest_autosave

CLOCK = itertools.count(1_700_000_000)


@pytest.fixture(autouse=True)
def toys_open(monkeypatch):
    monkeypatch.setattr(games, "load_game", lambda path: read_save(path, {"toy": TOY}.get))


def saved(game, path=None):
    if path:
        game.save(path)
    else:
        autosave_file = saved_games.AutosaveFile(game)
        autosave_file.save(game)
        path = autosave_file.path
    os.utime(path, (next(CLOCK),) * 2)
    return path


def finished(game):
    for action in [Add(3)] * 4 + [Done()]:
        game.apply(action)
    return game


def test_an_empty_shelf():
    assert (latest_autosave(), saved_games.listed_saves()) == (None, [])


def test_two_windows_never_share_an_autosave():
    game = toy_game()
    assert len({saved_games.AutosaveFile(game).path for _ in range(50)}) == 50


def test_the_latest_autosave_is_the_latest_unfinished_one_that_opens():
    saved(toy_game(1))
    wanted = saved(toy_game(2))
    saved(finished(toy_game(3)))
    impossible = toy_game(4)
    impossible.state.score = -1
    saved(impossible)
    saved(toy_game(5)).write_text('{"escalade_save":1,')
    saved(toy_game(6), saved_games.named_save_path("mine"))
    assert latest_autosave() == wanted


def test_an_autosave_that_an_editor_has_indented_is_still_offered():
    path = saved(toy_game())
    path.write_text(json.dumps(json.loads(path.read_text()), indent=2))
    assert latest_autosave() == path


def test_a_game_resumed_and_finished_is_not_offered_again():
    saved(finished(games.load_game(saved(toy_game()))))
    assert not any(saved_games.unfinished_autosaves())


def test_finishing_a_game_taken_over_leaves_the_first_on_offer():
    first = saved(toy_game())
    saved(finished(games.load_game(first).taken_over(0, seed=9)))
    assert latest_autosave() == first


def test_a_game_resumed_many_times_is_listed_once():
    path = saved(toy_game())
    for _ in range(3):
        path = saved(games.load_game(path))
    assert [save.path for save in saved_games.listed_saves()] == [path]


def test_an_autosave_in_which_another_window_has_played_on_is_kept():
    here = toy_game()
    first = saved_games.AutosaveFile(here)
    first.save(here)
    there = games.load_game(first.path)
    second = saved_games.AutosaveFile(there)
    assert second.kept() == first.path
    for autosave_file, game, by in ((first, here, 1), (second, there, 2)):
        game.apply(Add(by))
        autosave_file.save(game)
    assert games.load_game(first.path).state == here.state != there.state
    assert games.load_game(second.path).state == there.state


def test_going_back_to_a_named_save_keeps_the_later_autosave():
    game = games.load_game(saved(toy_game()))
    autosave_file = saved_games.AutosaveFile(game)
    named = saved(game, saved_games.named_save_path("earlier"))
    game.apply(Add(1))
    autosave_file.save(game)
    saved(finished(games.load_game(named)))
    assert latest_autosave() == autosave_file.path


def test_only_old_finished_autosaves_are_pruned():
    unfinished, damaged = saved(toy_game()), saved(toy_game())
    damaged.write_text("{")
    named = saved(finished(toy_game()), saved_games.named_save_path("glory"))
    ended = [saved(finished(toy_game())) for _ in range(saved_games.FINISHED_AUTOSAVES_KEPT + 3)]
    saved_games.AutosaveFile(toy_game())
    assert {save.path for save in saved_games.listed_saves()} == {
        unfinished,
        damaged,
        named,
        *ended[3:],
    }


def test_the_list_tells_of_each_save_the_latest_first():
    game = toy_game()
    game.notes["title"] = "A toy"
    saved(game, saved_games.named_save_path("broken")).write_text("[]")
    os.utime(saved_games.named_save_path("broken"), (1, 1))
    saved(game)
    saved(finished(game), saved_games.named_save_path("won"))
    won, auto, broken = saved_games.listed_saves()
    assert (won.name, won.title, won.turn, won.winner) == ("won", "A toy", 1, "attacker")
    assert (auto.autosave, auto.finished, auto.problem) == (True, False, None)
    assert "not an Escalade save" in broken.problem


NAMES = [
    "Þórr's 2nd",
    "../../up",
    "a/b\\c",
    "CON",
    "nul.txt",
    ".hidden",
    "100%41",
    "x ",
    "\0\n",
    "",
]


@pytest.mark.parametrize("name", [*NAMES, "<b>🏰</b>", "a~0123456789ab"])
def test_a_typed_name_comes_back_as_typed(name):
    saved(toy_game(), saved_games.named_save_path(name))
    assert [save.name for save in saved_games.listed_saves()] == [name]


@pytest.mark.slow
@given(st.text(st.characters()), st.text(st.characters()))
@example("Siege", "siege")
@example("é", "e\u0301")
@example("城" * 300 + "a", "城" * 300 + "\ud800")
def test_names_are_safe_everywhere_and_never_collide(one, other):
    paths = [saved_games.named_save_path(name) for name in (one, other)]
    for path in paths:
        assert path.parent == saved_games.saves_folder()
        assert len(path.name.encode()) < 200
        assert re.fullmatch(r'[^<>:"/\\|?*.\x00-\x1f]*~\w+\.json', path.name)
    first, second = (unicodedata.normalize("NFD", path.name).casefold() for path in paths)
    assert (first == second) == (one == other)
