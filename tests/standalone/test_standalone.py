"""What can be known of the stand-alone copy without building one."""

import configparser
import io
import json
import os
import shlex
import shutil
import subprocess
import sys
from pathlib import Path

import pydantic_core
import pygame
import pytest
import pytmx
from PIL import Image

from game.client.shell.app import App
from game.library.tiled_project import TILED_PROJECT, adopt_project, local_kit
from tools.standalone import building, contents, icon, launcher, licences, native


@pytest.fixture
def frozen(monkeypatch, tmp_path):
    def run_as(program):
        monkeypatch.setattr(sys, "frozen", True, raising=False)
        monkeypatch.setattr(sys, "executable", str(tmp_path / "Escalade" / program))

    return run_as


@pytest.mark.parametrize(
    ("running", "called"), [("escalade", "escalade"), (f"{launcher.WINDOWED}.exe", "escalade.exe")]
)
def test_tiled_calls_the_program_that_takes_commands(frozen, tmp_path, running, called):
    frozen(running)
    commands = json.loads(local_kit("a.tmx")[TILED_PROJECT])["commands"]
    assert {it["command"] for it in commands} == {str(tmp_path / "Escalade" / called)}
    assert [it["arguments"] for it in commands] == ["play %mapfile", "preview %mapfile"]


def test_the_two_programs_do_not_take_each_others_project_for_a_strangers(frozen, tmp_path):
    frozen("escalade.exe")
    project = json.loads(local_kit("a.tmx")[TILED_PROJECT])
    project["commands"].append({"name": "Mine", "command": "git", "enabled": True})
    (tmp_path / TILED_PROJECT).write_text(text := json.dumps(project))
    frozen(f"{launcher.WINDOWED}.exe")
    assert adopt_project(tmp_path)
    assert (tmp_path / TILED_PROJECT).read_text() == text


def test_a_file_dropped_on_the_icon_opens(monkeypatch, tmp_path):
    shown = []

    def one_frame(app):
        app.step(pygame.event.get(), 0)
        app.draw()
        shown.extend(it.text for it in app.canvas.texts)

    monkeypatch.setattr(App, "loop", one_frame)
    monkeypatch.setattr(pygame, "quit", lambda: None)
    assert not launcher.play([str(tmp_path / "gone.json")])
    assert "This file cannot be opened" in shown


@pytest.mark.skipif(sys.platform != "linux", reason="Only Linux has this variable.")
@pytest.mark.parametrize("before", [None, "/opt/lib"])
def test_other_programs_get_the_library_path_that_the_player_had(monkeypatch, before):
    kept = {"LD_LIBRARY_PATH_ORIG": before} if before else {}
    monkeypatch.setattr(os, "environ", {"LD_LIBRARY_PATH": "/games/_internal"} | kept)
    launcher.free_other_programs()
    assert os.environ.get("LD_LIBRARY_PATH") == before


def test_a_chosen_encoding_is_heeded(monkeypatch):
    monkeypatch.setenv("PYTHONIOENCODING", "cp1252:replace")
    for name in ("stdout", "stderr"):
        monkeypatch.setattr(sys, name, io.TextIOWrapper(io.BytesIO(), "utf-8"))
    launcher.heed_chosen_encoding()
    assert sys.stdout.encoding == "cp1252"


def test_what_is_found_by_name_is_bundled():
    assert {"game.ai.season.players", "game.library.migrations"} <= set(contents.game_modules())
    folders = {path.name: folder.as_posix() for path, folder in contents.game_data().items()}
    assert folders["weights.json"] == "game/ai/assault/judge"
    assert folders["gate.tx"] == "game/_data/maps/templates"


def test_every_c_library_in_pygames_wheel_has_its_licence():
    folder = Path(pygame.__file__).parent
    names = [it.name for it in (*folder.glob("*.dll"), *folder.parent.glob("pygame_ce.libs/*"))]
    bundled = [it for it in names if "portmidi" not in it]
    assert bundled or sys.platform == "darwin"
    assert [it for it in bundled if not any(one.is_file(it) for one in native.LIBRARIES)] == []


@pytest.mark.slow
def test_the_licences_are_written_out(tmp_path, monkeypatch):
    monkeypatch.setattr(licences, "BOOTLOADER", "pytest")  # PyInstaller is not installed here.
    files = [Path(it.__file__) for it in (pygame, pytmx, pydantic_core, json, launcher)]
    notices = licences.notices_for([*files, *(Path(it) for it in ("libogg-0.dll", "zlib1.dll"))])
    licences.write(notices, tmp_path)
    for file, words in {
        "Python/LICENSE.txt": "PYTHON SOFTWARE FOUNDATION",
        "Fonts/title-OFL.txt": "SIL OPEN FONT LICENSE",
        "pygame-ce/LGPL.txt": "LESSER GENERAL PUBLIC",
        "PyTMX/GPL-3.0.txt": "GNU GENERAL PUBLIC",
        "Ogg and Vorbis/ogg-vorbis.txt": "Xiph",
        "HarfBuzz/harfbuzz.txt": "Behdad",
        "pydantic_core/crates.txt": "serde",
    }.items():
        assert words in (tmp_path / file).read_text(encoding="utf-8")
    with pytest.raises(licences.Unlicensed, match=r"libreadline\.so\.8.*stray\.ttf"):
        licences.notices_for([tmp_path / "libreadline.so.8", tmp_path / "stray.ttf"])


def test_every_licence_that_is_named_is_kept():
    compiled_in = [it for some in native.IN_PACKAGES.values() for it in some]
    compiled_in += native.IN_BUILT_IN_MODULES.values()
    named = {text for it in (*native.LIBRARIES, *compiled_in) for text in it.texts}
    assert named <= {it.stem for it in licences.TEXTS.iterdir()}


def test_the_icon_has_every_size(tmp_path):
    icon.write_ico(tmp_path / "a.ico")
    with Image.open(tmp_path / "a.ico") as ico:
        assert ico.info["sizes"] == {(it, it) for it in icon.WINDOWS_SIZES}


@pytest.mark.skipif(sys.platform != "linux", reason="It writes a Linux desktop's entry.")
def test_the_menu_entry_names_the_program_whatever_its_folder_is_called(tmp_path):
    (folder := tmp_path / 'José\'s "100%" games').mkdir()
    script = shutil.copy(building.HERE / "linux" / "add-to-menu", folder)
    subprocess.check_output([script], env=os.environ | {"XDG_DATA_HOME": str(tmp_path)})
    entry = configparser.ConfigParser()
    entry.read(tmp_path / "applications" / "escalade.desktop", encoding="utf-8")
    command = entry["Desktop Entry"]["Exec"].replace("\\\\", "\\")
    assert shlex.split(command) == [str(folder / "escalade")]
