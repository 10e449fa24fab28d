"""The Tiled project in a scenario's folder, whose F5 and F6 must run this computer's game."""

import json
import sys
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.errors import BadFile
from game.core.files import MIB, is_file, read_bytes, write_bytes
from game.core.folders import MAPS

TILED_PROJECT = "escalade.tiled-project"
TILED_SESSION = "escalade.tiled-session"


def portable_kit(first_map: str) -> dict[str, bytes]:
    """The project, with its classes and templates. It names no path of this computer."""
    kit = (MAPS / TILED_PROJECT, MAPS / "objecttypes.xml", *sorted(MAPS.glob("templates/*.tx")))
    # Tiled 1.8 ignores a project given as an argument unless it has a session.
    session = {
        "project": TILED_PROJECT,
        "openFiles": [first_map],
        "activeFile": first_map,
        "expandedProjectPaths": [".", "templates"],
        # At full size the panel shows a dozen of its many tiles.
        "fileStates": {"escalade.tsx": {"scaleInDock": 0.33}},
    }
    files = {path.relative_to(MAPS).as_posix(): path.read_bytes() for path in kit}
    return files | {TILED_SESSION: json_file(session)}


def local_kit(first_map: str) -> dict[str, bytes]:
    return portable_kit(first_map) | {TILED_PROJECT: json_file(_local_project())}


def adopt_project(folder: Path) -> bool:
    """Whether the folder now has a project for this computer.

    In one from another, further commands are switched off and extensions left unloaded.
    """
    path = folder / TILED_PROJECT
    if not is_file(path) or folder.resolve() == MAPS:  # The game's own is left as it is.
        return is_file(path)
    ours = _local_project()["commands"]
    with suppress(BadFile, OSError, ValueError, TypeError, AttributeError, RecursionError):
        project = json.loads(read_bytes(path, MIB))
        theirs = project.get("commands", [])
        if not any(it.get("command") == ours[0]["command"] for it in theirs):
            names = {it["name"] for it in ours}
            more = [it | {"enabled": False} for it in theirs if it.get("name") not in names]
            if path.is_symlink():  # A stranger's folder may not have us change a file outside it.
                path.unlink()
            write_bytes(path, json_file(project | {"commands": ours + more, "extensionsPath": ""}))
        return True
    return False


def json_file(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"


def _local_project() -> Any:
    project = json.loads((MAPS / TILED_PROJECT).read_bytes())
    program, flags = _this_game()
    for command in project["commands"]:
        command |= {"command": program, "arguments": flags + command["arguments"]}
    return project


def _this_game() -> tuple[str, str]:
    """Its program and first arguments. Tiled seldom has `escalade` on its PATH."""
    if getattr(sys, "frozen", False):  # A stand-alone copy, whose windowed program has no commands.
        return str(Path(sys.executable).with_stem("escalade")), ""
    return sys.executable, "-P -m game "  # With -P, Python imports nothing from the map's folder.
