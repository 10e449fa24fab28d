"""No output replaces an input or another output, however either is named."""

import os
import shutil
from pathlib import Path

import pytest

from game import new_game
from game.core.folders import RULES_DATA
from tests.library.samples import STOCK, copied_map, written

RECRUITS = "--games 1 --jobs 1 --attacker recruit --defender recruit"
TILESET_PICTURE = "maps/escalade.png"

pytestmark = pytest.mark.slow


@pytest.fixture(autouse=True)
def files(tmp_path, monkeypatch, home):
    monkeypatch.chdir(tmp_path)
    copied_map(Path("maps"))
    shutil.copy(f"maps/{STOCK.map.name}", "maps/other.tmx")
    about = f"title: Mine\nruleset: {STOCK.ruleset}\nmap: maps/{STOCK.map.name}\n"
    others = "other_maps: [{title: Other, path: maps/other.tmx}]\nhouse_rules: own.yaml"
    written(Path("mine.yaml"), about + others)
    for name in ("own.yaml", "r.yaml", "saves/game-0001.json"):
        written(Path(name), "{}")
    script = (RULES_DATA / "scripts" / "feint.yaml").read_text(encoding="utf-8")
    written(Path("plan.yaml"), script)
    written(home / "scripts" / "sly.yaml", script)


def contents():
    return {path: path.is_file() and path.read_bytes() for path in Path().rglob("*")}


def assert_refused(escalade, call):
    before = contents()
    ran = escalade(*call.split())
    assert contents() == before
    assert (ran.code, ran.out, "cannot be used" in ran.err) == (2, "", True)


@pytest.mark.parametrize(
    "flags",
    [
        "--rules r.yaml --events r.yaml",
        "--rules r.yaml --events unmade/../r.yaml",
        "--compare r.yaml --events ./r.yaml",
        "--attacker plan.yaml --events plan.yaml",
        "--attacker sly --events home/scripts/sly.yaml",
        "--events mine.yaml",
        "--events own.yaml",
        f"--events maps/{STOCK.map.name}",
        "--events maps/other.tmx",
        f"--chart {TILESET_PICTURE}",
        "--rules saves/game-0001.json --save-dir saves",
        "--rules saves/game-0001.json --save-dir unmade/../saves",
        "--events out.png --chart out.png",
        "--events new/out.png --chart new/deep/../out.png",
        "--events new/game-0001.json --save-dir new",
        "--events new --save-dir new",
    ],
)
def test_simulate_refuses(escalade, flags):
    assert Path(TILESET_PICTURE).is_file()
    assert_refused(escalade, f"simulate mine.yaml {RECRUITS} {flags}")


def test_the_files_of_a_map_given_by_flag_are_inputs(escalade):
    call = f"simulate {STOCK.name} {RECRUITS} --map maps/other.tmx --chart {TILESET_PICTURE}"
    assert_refused(escalade, call)


def test_the_games_own_files_are_inputs(escalade, tmp_path, monkeypatch):
    monkeypatch.setattr("game.cli.overwriting.ASSETS", tmp_path.resolve() / "maps")
    assert_refused(escalade, f"simulate {STOCK.name} {RECRUITS} --chart {TILESET_PICTURE}")


def test_a_screenshot_does_not_replace_its_save(escalade):
    new_game(STOCK.name, 1).save("game.png")
    assert_refused(escalade, "replay game.png --screenshot game.png")


@pytest.mark.parametrize("link", [os.link, os.symlink], ids=["hard", "symbolic"])
def test_a_link_is_the_file_itself(escalade, link):
    try:
        link("r.yaml", "link.yaml")
        Path("link.yaml").stat()
    except OSError:
        pytest.skip("This system or account cannot make such a link.")
    for flags in ("--rules r.yaml --events link.yaml", "--rules link.yaml --events r.yaml"):
        assert_refused(escalade, f"simulate mine.yaml {RECRUITS} {flags}")


def test_letter_case_counts_only_where_the_system_counts_it(escalade):
    call = f"simulate mine.yaml {RECRUITS} --rules r.yaml --events R.YAML"
    if Path("R.YAML").exists():
        assert_refused(escalade, call)
    else:
        assert (escalade(*call.split()).code, Path("r.yaml").read_text()) == (0, "{}")


def test_earlier_outputs_are_still_replaced_and_a_neighbour_is_no_obstacle(escalade):
    rules, events = written(Path("saves/game-0002.json"), "{}"), written(Path("saves/all"), "old")
    flags = ("--rules", rules, "--events", events, "--save-dir", "saves")
    assert escalade("simulate", "mine.yaml", *RECRUITS.split(), *flags).code == 0
    assert "escalade_save" in Path("saves/game-0001.json").read_text()
    assert (rules.read_text(), '"result"' in events.read_text()) == ("{}", True)
