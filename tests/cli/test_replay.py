import json
import os
import subprocess
import sys

import pygame
import pytest

from tests.client.fights import played


@pytest.fixture
def save(tmp_path):
    played(turns=4).save(path := tmp_path / "fight.json")
    return path


@pytest.mark.slow
def test_a_screenshot_of_a_turn_needs_no_display(escalade, save, tmp_path, monkeypatch):
    monkeypatch.setenv("SDL_VIDEODRIVER", "no-such-driver")
    last, second = tmp_path / "last.png", tmp_path / "second.png"
    assert escalade("replay", save, "--screenshot", last, "--size", "800x450").code == 0
    escalade("replay", save, "--screenshot", second, "--size", "800x450", "--turn", 2)
    assert pygame.image.load(last).size == pygame.image.load(second).size == (800, 450)
    assert last.read_bytes() != second.read_bytes()


@pytest.mark.slow
def test_a_screenshot_adds_nothing_to_the_json(save, tmp_path):
    command = "-m", "game", "replay", save, "--json", "--screenshot", tmp_path / "out.png"
    plain = {name: it for name, it in os.environ.items() if not name.startswith(("SDL", "PYGAME"))}
    printed = subprocess.check_output([sys.executable, *command], env=plain, timeout=60)
    assert all("event" in json.loads(line) for line in printed.splitlines())


@pytest.mark.parametrize(
    ("flags", "said"),
    [
        ("--screenshot out.png --turn 5", "has turns 0 to 4"),
        ("--screenshot out.png --size 99999x9", "from 640x360 to 7680x4320"),
        ("--screenshot fight.json", "must end in .png"),
        ("--turn 2", "go with --screenshot"),
    ],
)
def test_a_wrong_call_says_what_is_right(escalade, save, flags, said):
    ran = escalade("replay", save, *flags.split())
    assert ran.code == 2 and said in ran.err


def test_with_no_flags_it_opens_the_window(escalade, save, opened):
    assert escalade("replay", save).code == 0
    assert opened[0].turn == 4
