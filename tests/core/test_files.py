import os
import sys
from pathlib import Path
from unittest.mock import Mock

import pytest

from game import BadFile, computer_player, load_game, new_game
from game.core.files import read_bytes, write_bytes


@pytest.fixture
def scanner(tmp_path, monkeypatch):
    """Holds a file open, and lets go after so many seconds of the writer's waiting."""
    (path := tmp_path / "save.json").write_bytes(b"old")
    replace = Path.replace

    def as_windows_does(draft, target):
        if not held.closed:
            raise PermissionError(13, "Access denied")
        return replace(draft, target)

    def hold_for(seconds):
        def sleep(pause):
            waits.append(pause)
            if sum(waits) >= seconds:
                held.close()

        waits = []
        monkeypatch.setattr("time.sleep", sleep)
        return path, waits

    if sys.platform != "win32":
        monkeypatch.setattr(Path, "replace", as_windows_does)
    with path.open("rb") as held:
        yield hold_for


def test_a_file_that_a_scanner_holds_for_a_moment_is_replaced(scanner):
    path, _ = scanner(1)
    write_bytes(path, b"new")
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"new", [path])


def test_a_file_that_is_held_for_long_is_left_whole(scanner):
    path, waits = scanner(60)
    with pytest.raises(BadFile, match="cannot be written: Access"):
        write_bytes(path, b"new")
    assert sum(waits) < 2
    assert (path.read_bytes(), list(path.parent.iterdir())) == (b"old", [path])


def test_a_file_that_is_locked_for_a_moment_is_read(tmp_path, monkeypatch):
    (path := tmp_path / "save.json").write_bytes(b"whole")
    opening = Mock(side_effect=[PermissionError(13, "Access denied"), path.open("rb")])
    monkeypatch.setattr(Path, "open", opening)
    assert read_bytes(path, 5) == b"whole"


USES = {
    "scenario": lambda name: new_game(f"{name}.yaml"),
    "scenario's folder": lambda name: new_game(name),
    "map": lambda name: new_game("assault", map=f"{name}.tmx"),
    "rules": lambda name: new_game("assault", rules=f"{name}.yaml"),
    "script": lambda name: computer_player(f"{name}.yaml"),
    "load": lambda name: load_game(f"{name}.json"),
    "save": lambda name: new_game("assault").save(f"{name}.json"),
    "save's folder": lambda name: new_game("assault").save(f"{name}/game.json"),
}


@pytest.mark.parametrize("use", USES)
@pytest.mark.parametrize("name", ["a\0b", "a" * 5000], ids=["NUL", "long"])
def test_a_name_that_no_file_can_have_is_a_bad_file(tmp_path, monkeypatch, use, name):
    monkeypatch.chdir(tmp_path)
    with pytest.raises(BadFile):
        USES[use](name)
    assert list(tmp_path.iterdir()) == []


@pytest.mark.skipif(sys.platform == "win32", reason="Windows has no such pipes")
def test_a_pipe_is_written_to_and_not_replaced(tmp_path):
    os.mkfifo(pipe := tmp_path / "chart.png")
    with os.fdopen(os.open(pipe, os.O_RDONLY | os.O_NONBLOCK), "rb") as reader:
        write_bytes(pipe, b"new")
        assert reader.read() == b"new"
    assert pipe.is_fifo()


@pytest.mark.skipif(sys.platform == "win32", reason="Few accounts on Windows may make a link")
def test_a_link_is_written_through_and_not_replaced(tmp_path):
    (kept := tmp_path / "dotfiles").mkdir()
    (link := tmp_path / "settings.json").symlink_to(kept / "escalade.json")
    write_bytes(link, b"new")
    assert link.is_symlink()
    assert [it.read_bytes() for it in kept.iterdir()] == [b"new"]
