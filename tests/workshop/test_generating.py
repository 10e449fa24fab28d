"""Castles made from a seed."""

import os
import shutil
import subprocess
import sys
from dataclasses import replace
from types import SimpleNamespace

import pytest

from game.cli.main import main
from game.library.checking import check_file
from game.library.games import load_board, load_opening
from game.library.generating import generated_opening, sketch_castle
from game.library.scenarios import find_scenario, own_scenarios
from game.rules.castle.generator import KINDS, barbicans, kinds, new_castle
from game.rules.castle.generator.plan import Gate, Unfit


@pytest.mark.slow
@pytest.mark.parametrize("kind", KINDS)
def test_its_map_reads_back_as_the_castle_that_was_made(kind, tmp_path):
    new = new_castle(3, kind)
    scenario = sketch_castle(new, tmp_path)
    board, notes = check_file(scenario.map)
    meant = "Water guards", "No bridge crosses", "This water is bridged"
    assert all(note.message.startswith(meant) for note in notes)
    assert (board.terrain, board.timber) == (new.board.terrain, new.board.timber)
    assert load_opening(scenario).state.castle == new.castle


@pytest.mark.slow
@pytest.mark.parametrize(
    ("setting", "ditch", "ground", "words"),
    [
        (kinds.FOREST, kinds.WET_MOAT, "wet_moat", "a wet moat."),
        (kinds.FOREST, kinds.DOUBLE_DITCH, "double_ditch", "a double ditch."),
        (kinds.FEN, kinds.NO_DITCH, "marsh", "with marsh under its walls"),
        (kinds.MOOR, kinds.NO_DITCH, "hill", "on a hill"),
    ],
)
def test_the_ground_that_it_tells_of_counts(setting, ditch, ground, words, monkeypatch):
    only = {"settings": (setting,), "ditches": (ditch,), "bridges": 0, "hill": 1}
    monkeypatch.setitem(KINDS, "minster", replace(KINDS["minster"], **only))
    new = new_castle(1, "minster")
    assert words in new.description
    assert any(ground in foot.ground for foot in new.castle.of_kind("foot"))


@pytest.mark.slow
@pytest.mark.parametrize("seed", [1, 2], ids=["joined", "across the ditch"])
def test_a_barbican_stands_between_the_field_and_the_main_gate(seed):
    castle = (new := new_castle(seed, "castle")).castle
    before = {door.name: castle.places[door.outer] for door in castle.doors}
    assert "a barbican" in new.description
    assert before["outer gate"].outside
    assert not before["main gate"].outside
    assert ("bridge" in {new.board.terrain_at(it) for it in new.board.tiles()}) == (seed == 2)


@pytest.mark.slow
def test_the_command_makes_a_folder_that_is_the_same_game_as_no_folder(tmp_path, capsys):
    assert main(["generate", str(tmp_path / "a"), "--seed", "7", "--kind", "Ring Fort"]) == 0
    assert "--seed 7 --kind ring-fort" in capsys.readouterr().out
    scenario = find_scenario((tmp_path / "a").rename(tmp_path / "moved"))
    assert all(file.parent == tmp_path / "moved" for file in scenario.map_files())
    assert len(list((tmp_path / "moved").glob("*.tmx"))) == 1
    kept, made = load_opening(scenario).state, generated_opening(7, "ring-fort").state
    assert (kept.setup.rules, kept.setup.par) == (made.setup.rules, made.setup.par)
    assert main(["generate", str(tmp_path / "moved")]) == 1
    assert main(["generate", str(tmp_path / "b")]) == 0
    assert [it.name for it in own_scenarios()[0]] == ["b"]


def test_an_unknown_kind_gets_the_nearest_and_the_help_lists_them_all(tmp_path, capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["generate", str(tmp_path / "a"), "--kind", "minister"])
    assert "Did you mean 'minster'?" in capsys.readouterr().err
    with pytest.raises(SystemExit, match="0"):
        main(["generate", "--help"])
    about = "".join(capsys.readouterr().out.split())
    assert all(kind in about for kind in KINDS)


@pytest.mark.slow
def test_a_seed_gives_one_castle_in_any_process(tmp_path):
    call = [sys.executable, "-m", "game", "generate", tmp_path / "a", "--seed=-4"]
    subprocess.run(call, check=True, capture_output=True, env=os.environ | {"PYTHONHASHSEED": "9"})
    board, new = load_board(find_scenario(tmp_path / "a").map), new_castle(-4)
    assert board.terrain == new.board.terrain != new_castle(4, new.kind).board.terrain
    assert new_castle(-4, new.kind).board == new.board


@pytest.mark.slow
@pytest.mark.skipif(not shutil.which("tiled"), reason="Tiled is not installed")
def test_tiled_saves_it_unchanged(tmp_path):
    made, saved = sketch_castle(new_castle(1, "castle"), tmp_path).map, tmp_path / "saved.tmx"
    offscreen = os.environ | {"QT_QPA_PLATFORM": "offscreen"}
    subprocess.run(["tiled", "--export-map", "tmx", made, saved], check=True, env=offscreen)
    assert replace(load_board(saved), name=made.name) == load_board(made)


def test_a_barbican_with_no_moat_to_stand_beyond_is_drawn_again():
    plan = SimpleNamespace(gates=[Gate("gate", (0, 0), (1, 0), range(2), 1, 0)])
    with pytest.raises(Unfit):
        barbicans.detach_barbican(plan, SimpleNamespace(moat=set()))
