"""Saves as players meet them: spoilt, oddly named, locked away, resumed, and with secrets."""

import io
import os
import sys
from pathlib import Path

import pytest

from game import load_game, new_game
from game.cli.main import main
from game.client.shell import crash
from game.core.machine import Done, Resign
from game.library import saved_games
from game.library.games import load_opening

pytestmark = [pytest.mark.slow, pytest.mark.autosaves]

STORED = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"


def autosaved(game, when):
    autosave_file = saved_games.AutosaveFile(game)
    autosave_file.save(game)
    os.utime(autosave_file.path, (when, when))
    return autosave_file.path


def words_on(driver):
    return " ".join(drawn.text for drawn in driver.drawn())


def test_a_finished_fulford_is_listed_with_its_title_and_result(window):
    load_game(STORED / "warband-finished.json").save(saved_games.named_save_path("Won"))
    driver = window()
    driver.click("Load")
    assert driver.shows("Fulford Gate")
    assert driver.shows("Turn 7: the attacker won")


def test_an_army_that_can_march_on_is_never_pruned(home):
    york = autosaved(load_game(STORED / "warband-finished.json"), 1000)
    old = york.with_name("from-the-last-release.json")
    old.write_bytes((STORED / "warband-finished.json").read_bytes())
    os.utime(old, (999, 999))
    lost = new_game("motte", 1)
    lost.apply(Resign())
    ended = [autosaved(lost, 2000 + number) for number in range(12)]
    saved_games.AutosaveFile(lost)
    assert set(york.parent.iterdir()) == {york, old, *ended[2:]}
    assert not any(save.problem for save in saved_games.listed_saves())


@pytest.fixture(params=[-9, 5, 0])
def earlier(request):
    """The path of an autosave, and after it one that is cut off."""
    earlier = autosaved(new_game("field-battle", 1), 1000)
    latest = autosaved(new_game("field-battle", 2), 2000)
    latest.write_bytes(latest.read_bytes()[: request.param])
    return earlier


def test_continue_says_that_the_latest_is_cut_off_and_offers_the_one_before(earlier, window):
    driver = window()
    for choice in ("Cancel", "Open that one"):
        driver.click("Continue")
        assert "cut off" in words_on(driver)
        assert "A Field Battle" in words_on(driver)
        assert driver.text_faults() == []
        driver.click(choice)
    assert driver.game.notes["seed"] == 1


def test_resume_says_that_the_latest_is_cut_off_and_names_the_one_before(
    earlier, capsys, monkeypatch
):
    monkeypatch.setattr("game.cli.resume.open_window", lambda game: 0)
    assert main(["resume"]) == 1
    said = capsys.readouterr().err
    assert said.index("cut off") < said.index(f'escalade resume "{earlier}"')


def test_undo_after_a_resume_takes_back_all_of_one_input(window):
    game = new_game("fulford", 1)
    while game.phase != "defender_orders":
        game.apply(Done())
    placed = list(game.state.commands)
    driver = window(game)
    driver.press("c")
    assert not any(command.board for command in game.state.commands)
    for label in ("Menu", "Main menu", "Continue"):
        driver.click(label)
    driver.press("u")
    assert driver.game.state.commands == placed

    game.undo()  # A script's undo is of one action.
    assert sum(bool(command.board) for command in game.state.commands) == 1


def test_a_fresh_seed_is_in_no_menu_or_report_until_the_end(window, home):
    driver = window(game := new_game("engines"))
    seed = str(game.notes["seed"])
    while driver.scene is not driver.play:
        driver.press("return")
    driver.click("Menu")
    assert driver.shows("saves itself")
    assert seed not in words_on(driver)
    crash.report(KeyError(), game, None)
    [report] = (home / "reports").iterdir()
    assert "engines" in report.read_text()
    assert seed not in report.read_text()
    driver.click("Resign")
    driver.click("Resign")
    assert driver.shows(f"Seed {seed}")


def test_a_typed_seed_does_not_show_the_fresh_one_of_a_rematch(window):
    driver = window(new_game("field-battle", 7))
    for label in ("Menu", "Resign", "Resign", "Rematch", "Menu"):
        driver.click(label)
    assert driver.shows("saves itself")
    assert "Seed" not in words_on(driver)


def test_a_fresh_seed_is_too_long_to_guess_and_can_be_typed_again(window):
    opening = load_opening("assault")
    games = [opening.begin() for _ in range(20)]
    assert all(10**14 <= game.notes["seed"] < 2**53 for game in games)
    driver = window()
    driver.click("New game")
    [field] = (it for it in driver.scene.root.walk() if "same seed" in (it.hint or ""))
    driver.scene.focus(field)
    driver.type(str(games[0].notes["seed"]))
    driver.press("return")
    assert driver.game.dice == games[0].dice


@pytest.mark.skipif(sys.platform != "linux", reason="only Linux takes any bytes for a name")
def test_saves_named_in_latin_1_are_listed_and_one_that_is_spoilt_says_so(window):
    whole, spoilt = (
        saved_games.saves_folder() / os.fsdecode(it) for it in (b"Jos\xe9", b"\xc6lle")
    )
    new_game("field-battle", 1).save(whole.with_suffix(".json"))
    spoilt.with_suffix(".json").write_text("{")
    os.utime(whole.with_suffix(".json"), (1000, 1000))
    driver = window()
    driver.click("Load")
    assert driver.shows("Jos")
    driver.press("return")
    assert "lle.json" in words_on(driver).replace(" ", "")
    for key in ("escape", "down", "return"):
        driver.press(key)
    assert driver.game.notes["seed"] == 1


@pytest.mark.parametrize(
    ("field", "spoilt"),
    [
        (b'"turn":0', b'"turn":1e999'),
        (b'"turn":0', b'"turn":NaN'),
        (b'"turn":0', b'"turn":' + b"9" * 5000),
        (b'"result":null', b'"result":[1]'),
        (b'"seed":1', b'"players":7'),
        (b'"title":"', b'"title":"\\ud800\\u0000'),
    ],
    ids=["1e999", "NaN", "digits", "result", "players", "title"],
)
def test_a_save_with_a_wild_heading_is_one_bad_entry(window, field, spoilt):
    autosaved(new_game("field-battle", 2), 1000)
    path = autosaved(new_game("field-battle", 1), 2000)
    path.write_bytes(path.read_bytes().replace(field, spoilt, 1))
    driver = window()
    driver.click("Load")
    assert driver.shows("A Field Battle")
    driver.press("return")
    assert "damaged" in words_on(driver)


@pytest.fixture(params=["", "autosaves saves scenarios scripts maps"], ids=["whole", "parts"])
def locked(request, home, monkeypatch):
    """The player's folder, or those in it, cannot be read. Its owner may be root, who reads all."""
    folders = [str(home / name) for name in request.param.split(" ")]
    for folder in folders:
        Path(folder).mkdir(parents=True)

    def guarded(call, of_the_folder_too):
        def refusing(path=".", *args, **named):
            name = str(path)
            if any(name.startswith(it + os.sep * (not of_the_folder_too)) for it in folders):
                raise PermissionError(13, "Permission denied", name)
            return call(path, *args, **named)

        return refusing

    for name in ("stat", "mkdir"):
        monkeypatch.setattr(os, name, guarded(getattr(os, name), False))
    for module, name in ((os, "listdir"), (os, "scandir"), (io, "open")):
        monkeypatch.setattr(module, name, guarded(getattr(module, name), True))


def test_a_locked_folder_gets_a_message_and_stops_no_menu(locked, window, capsys):
    driver = window()
    for label in ("Continue", "Load"):
        driver.click(label)
        assert "Permission denied" in words_on(driver)
        driver.press("escape")
    for label in ("Drills", "Map workshop", "Settings", "New game"):
        driver.click(label)
        assert not driver.shows("did not expect")
        driver.press("escape")
    driver.click("New game")
    driver.click("Begin")
    assert driver.game.turn == 0
    assert (main(["scenarios"]), main(["resume"])) == (0, 1)
    said = capsys.readouterr()
    assert ("fulford" in said.out, said.err.count("Permission denied")) == (True, 2)


def test_a_save_with_an_unknown_player_is_refused_alike_in_the_window_and_by_resume(
    window, capsys, monkeypatch
):
    monkeypatch.setattr("game.cli.resume.open_window", lambda game: 0)
    earlier = autosaved(new_game("field-battle", 1), 1000)
    game = new_game("field-battle", 2)
    game.notes["players"] = {"attacker": "human", "defender": "emperor"}
    latest = autosaved(game, 2000)
    assert main(["resume", str(latest)]) == 1
    assert "emperor" in capsys.readouterr().err
    assert main(["resume"]) == 1
    assert f'escalade resume "{earlier}"' in capsys.readouterr().err
    driver = window()
    driver.click("Continue")
    assert "emperor" in words_on(driver) and driver.button("Open that one")


def test_an_autosave_that_is_held_as_its_game_is_resumed_goes_at_the_next_step(monkeypatch):
    def held(path, **_):
        raise PermissionError(13, "Access denied")

    game = load_game(autosaved(new_game("field-battle", 1), 1000))
    autosave_file = saved_games.AutosaveFile(game)
    with monkeypatch.context() as scanner:
        scanner.setattr(Path, "unlink", held)
        autosave_file.save(game)
    autosave_file.save(game)
    assert [it.path for it in saved_games.unfinished_autosaves()] == [autosave_file.path]
