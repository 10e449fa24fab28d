"""Handing files to the computer's file manager and to Tiled."""

import shutil
import subprocess
import sys
from pathlib import Path

from game.client.shell.app import App
from game.client.shell.dialog import tell
from game.library.tiled_project import TILED_PROJECT, adopt_project

_FILE_MANAGER = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")
_TILED = (
    "tiled",
    "org.mapeditor.Tiled",
    "/Applications/Tiled.app/Contents/MacOS/Tiled",
    r"C:\Program Files\Tiled\tiled.exe",
)


def open_in_tiled(app: App, path: Path) -> None:
    project = [path.parent / TILED_PROJECT] if adopt_project(path.parent) else []
    tiled = next(filter(None, map(shutil.which, _TILED)), _TILED[0])
    try:
        subprocess.Popen([tiled, *project, path])
    except OSError:
        fix = f"It is free, from mapeditor.org. Start it yourself, and open {path}"
        tell(app, "Tiled was not found", fix)


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.Popen([_FILE_MANAGER, folder.resolve()])
    except OSError:
        tell(app, "The folder could not be opened", f"You will find it at {folder}")
