"""What only a real process shows: pipes, consoles and what is imported."""

import json
import os
import subprocess
import sys

import pytest

from tests.library.samples import STOCK, scenario_file

COMMAND = [sys.executable, "-m", "game"]


def run(*arguments, without=(), **variables):
    environment = {key: value for key, value in os.environ.items() if key not in without}
    return subprocess.run(
        [*COMMAND, *arguments], env=environment | variables, capture_output=True, timeout=60
    )


def test_json_stands_alone_on_standard_output():
    ran = run("check", STOCK.map, "--json", without=["PYGAME_HIDE_SUPPORT_PROMPT"])
    assert (json.loads(ran.stdout)[0]["ok"], ran.stderr) == (True, b"")


def test_a_console_without_unicode_still_gets_the_list(home):
    scenario_file(home / "scenarios" / "mine.yaml", title="Þórr 城")
    ran = run("scenarios", PYTHONIOENCODING="cp1252")
    assert (ran.returncode, ran.stderr) == (0, b"")
    assert "Þórr \\u57ce" in ran.stdout.decode("cp1252")


def test_a_closed_pipe_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    ran = subprocess.run([*COMMAND, "scenarios"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (ran.returncode, ran.stderr) == (0, b"")


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux can be without a display.")
def test_no_display_gets_a_message():
    ran = run(without=["SDL_VIDEODRIVER", "DISPLAY", "WAYLAND_DISPLAY"])
    assert (ran.returncode, ran.stdout, b"Traceback" in ran.stderr) == (1, b"", False)
    assert b"display" in ran.stderr.lower()


def test_the_menu_is_reached_without_pydantic_or_yaml():
    script = """
import sys, game.cli.main, game.client.app as app
app.App.loop = lambda self: print(sorted({"pydantic", "yaml"} & set(sys.modules)))
game.cli.main.main([])
"""
    assert subprocess.check_output([sys.executable, "-c", script], text=True).strip() == "[]"
