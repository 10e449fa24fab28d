"""The installed command, in a real X window, under a real mouse and keyboard."""

import os
import shutil
import subprocess
import sys
import time
from contextlib import contextmanager

import pytest

from game import load_game
from tests.saves import latest_autosave

pytestmark = pytest.mark.skipif(
    not (shutil.which("Xvfb") and shutil.which("xdotool")),
    reason="It needs Xvfb and xdotool, which are not installed.",
)


@contextmanager
def running(*command, **options):
    with subprocess.Popen(command, **options) as process:
        try:
            yield process
        finally:
            process.kill()


def eventually(ask):
    deadline = time.monotonic() + 90
    while not (answer := ask()):
        assert time.monotonic() < deadline, "It never happened."
        time.sleep(0.1)
    return answer


def saved():
    path = latest_autosave()
    return path and load_game(path)


@pytest.mark.slow
def test_a_turn_is_played_in_a_real_window():
    screen = ("Xvfb", "-displayfd", "1", "-screen", "0", "1400x900x24", "-nolisten", "tcp")
    screen += ("-noreset",)  # Or each xdotool that leaves resets it under the starting game.
    with running(*screen, stdout=subprocess.PIPE, text=True) as xvfb:
        env = os.environ | {
            "DISPLAY": f":{xvfb.stdout.readline().strip()}",
            "SDL_VIDEODRIVER": "x11",
        }

        def xdotool(*words):
            command = ["xdotool", *map(str, words)]
            return subprocess.run(command, env=env, capture_output=True, text=True).stdout.strip()

        def until(phase, *words):
            """An input sent before the window is ready for it is lost, as a player's would be."""

            def arrived():
                xdotool(*words)
                time.sleep(0.2)
                return (game := saved()) and phase(game) and game

            return eventually(arrived)

        play = (sys.executable, "-m", "game", "play", "assault", "--defender", "recruit")
        with running(*play, "--seed", "1", env=env) as game:
            window = eventually(lambda: xdotool("search", "--onlyvisible", "--pid", game.pid))
            xdotool("windowmove", window, 0, 0, "windowsize", "--sync", window, 1280, 720)
            xdotool("windowfocus", window, "mousemove", 640, 20)
            until(lambda it: not it.state.baskets, "key", "2")  # Two walls, and no baskets.
            # Once only, now that the window listens: the same button next ends the move.
            xdotool("mousemove", "--window", window, 1200, 692, "click", 1)
            eventually(lambda: saved().turn >= 1)
            advanced = until(lambda it: it.state.men_at["attacker"]["north_hill"], "key", "a")
            assert not advanced.state.men_at["attacker"]["north_start_line"]
            assert game.poll() is None
