"""What only a real process shows: pipes, consoles and what is imported."""

import codecs
import json
import os
import subprocess
import sys
from pathlib import Path

import pytest

from game.library.games import rules_in_force
from tests.library.samples import STOCK, scenario_file, written

COMMAND = [sys.executable, "-m", "game"]
NO_UTF_8 = {"LC_ALL": "C", "PYTHONCOERCECLOCALE": "0", "PYTHONUTF8": "0"}
"""As on Windows, where a pipe is in a code page."""

pytestmark = pytest.mark.slow


def run(*arguments, without=(), **variables):
    environment = {key: value for key, value in os.environ.items() if key not in without}
    return subprocess.run(
        [*COMMAND, *arguments], env=environment | variables, capture_output=True, timeout=60
    )


def test_json_stands_alone_on_standard_output():
    ran = run("check", STOCK.map, "--json", without=["PYGAME_HIDE_SUPPORT_PROMPT"])
    assert (json.loads(ran.stdout)[0]["ok"], ran.stderr) == (True, b"")


def test_a_troops_own_picture_adds_nothing_to_the_output(tmp_path):
    written(tmp_path / "a.svg", '<svg width="9" height="9"><rect width="5" height="9"/></svg>')
    rules = written(tmp_path / "a.yaml", "forces: {defender: {knight: {figure: a.svg}}}")
    ran = run("rules", "assault", "--rules", rules, without=["PYGAME_HIDE_SUPPORT_PROMPT"])
    assert (ran.returncode, b"pygame" in ran.stdout) == (0, False)


def test_a_console_without_unicode_still_gets_the_list(home):
    scenario_file(home / "scenarios" / "mine.yaml", title="Þórr 城")
    ran = run("scenarios", PYTHONIOENCODING="cp1252")
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert "Þórr \\u57ce" in ran.stdout.decode("cp1252")


def test_a_pipe_gets_utf_8_whatever_the_code_page(home):
    scenario_file(home / "scenarios" / "mine.yaml", title="Осада")
    written(home / "scenarios" / "broken.yaml", "башня: 1")
    ran = run("scenarios", without=["PYTHONIOENCODING"], **NO_UTF_8)
    assert ("Осада" in ran.stdout.decode(), "башня" in ran.stderr.decode()) == (True, True)


def test_piped_rules_keep_their_names_and_are_read_back(tmp_path):
    house = written(tmp_path / "house.yaml", "forces: {defender: {knight: {title: витязь}}}")
    printed = run("rules", "assault", "--rules", house, without=["PYTHONIOENCODING"], **NO_UTF_8)
    assert "витязь" in printed.stdout.decode()
    assert printed.stdout.startswith(codecs.BOM_UTF8) == (sys.platform == "win32")
    (tmp_path / "all.yaml").write_bytes(printed.stdout)
    assert rules_in_force("assault", tmp_path / "all.yaml") == rules_in_force("assault", house)


SHORT_AND_LONG = [["--help"], ["scenarios"], ["check", STOCK.map, "--json"]]


@pytest.mark.parametrize("arguments", SHORT_AND_LONG, ids=lambda it: it[0])
def test_a_closed_pipe_ends_the_command_quietly(arguments):
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*COMMAND, *arguments], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.parametrize("arguments", SHORT_AND_LONG, ids=lambda it: it[0])
def test_output_that_cannot_be_written_gets_a_message(arguments, tmp_path):
    full = Path("/dev/full")
    # Where there is no such device, a file that is open only for reading refuses as well.
    with full.open("w") if sys.platform == "linux" else written(tmp_path / "out", "").open() as out:
        ran = subprocess.run([*COMMAND, *arguments], stdout=out, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, ran.stderr.count("\n")) == (1, 1)
    assert ran.stderr.startswith("Standard output: It cannot be written")


def test_standard_output_is_an_output_like_the_others(tmp_path):
    with (events := tmp_path / "events.jsonl").open("w") as out:
        command = [*COMMAND, "simulate", STOCK.name, "--games", "1", "--events", events]
        ran = subprocess.run(command, stdout=out, stderr=subprocess.PIPE, text=True)
    assert (ran.returncode, "standard output goes there" in ran.stderr) == (2, True)


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_no_display_gets_a_message():
    ran = run(without=["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"])
    assert (ran.returncode, ran.stdout, b"Traceback" in ran.stderr) == (1, b"", False)
    assert b"display" in ran.stderr.lower()


def test_the_menu_is_reached_without_pydantic_or_yaml():
    script = """
import sys, game.cli.main, game.client.shell.app as app
app.App.loop = lambda self: print(sorted({"pydantic", "yaml"} & set(sys.modules)))
game.cli.main.main([])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
