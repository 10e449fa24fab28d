"""Handing a folder to the computer's own file manager."""

from __future__ import annotations

import subprocess
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from game.client.scenes.dialog import tell
from game.client.workshop.browser import shown

if TYPE_CHECKING:
    from game.client.app import App

_FILE_MANAGER = {"win32": "explorer", "darwin": "open"}.get(sys.platform, "xdg-open")


def show_folder(app: App, folder: Path) -> None:
    try:
        folder.mkdir(parents=True, exist_ok=True)
        subprocess.Popen([_FILE_MANAGER, folder.resolve()])
    except OSError:
        tell(app, "The folder could not be opened", f"You will find it at {shown(folder)}")
