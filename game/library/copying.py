"""An editable copy of a scenario, in a folder that needs nothing outside it."""

import json
import os
import re
import sys
from contextlib import suppress
from itertools import count
from pathlib import Path
from tempfile import TemporaryDirectory

from game.board.tiled import files_of
from game.board.tiled.limits import FILE_BYTES
from game.core.errors import BadFile, Problem
from game.core.files import read_bytes, write_bytes
from game.core.folders import MAPS
from game.core.yaml.files import dump_layer
from game.core.yaml.layers import Layer
from game.library.games import load_opening
from game.library.rulesets import book_of
from game.library.scenarios import FOLDER_SCENARIO, Scenario, read_scenario, scenarios_folder
from game.library.schemas import house_rules_schema, scenario_schema
from game.library.troop_pictures import picture_files
from game.library.yaml_format import FORMAT, read_versioned

HOUSE_RULES = "house-rules.yaml"
TILED_PROJECT = "escalade.tiled-project"
LONGEST_TITLE = 100

_RULES_SCHEMA = "schemas/house-rules.schema.json"
_SCENARIO_SCHEMA = "schemas/scenario.schema.json"
_HEADING = "# yaml-language-server: $schema={schema}\n{comment}\nformat: {format}\n"
_ABOUT_SCENARIO = "# What the menu shows, and which map and rules are played.\n"
_ABOUT_HOUSE_RULES = """\
# The house rules of this scenario. They apply whenever it is played.

# Write only what you want to change, below the `format` line. The stock rules follow as comments,
# to copy from: keep the indenting, and leave out the "# ". These house rules are laid over them,
# and over any `rules:` in scenario.yaml.
"""

Files = dict[str, bytes]
"""By their paths from the new folder."""


def copy_scenario(scenario: Scenario, folder: Path, title: str) -> Scenario:
    """Raises BadFile, leaving the folder as it was, rather than replace any file."""
    load_opening(scenario)
    files, maps = _map_files(scenario)
    files = _tiled_project(maps[0]) | files
    files |= _pictures(scenario)
    files |= {
        FOLDER_SCENARIO: _scenario_file(scenario, title, maps),
        HOUSE_RULES: _house_rules_file(scenario),
        _RULES_SCHEMA: _json(house_rules_schema(scenario.ruleset)),
        _SCENARIO_SCHEMA: _json(scenario_schema(scenario.ruleset)),
    }
    _check_self_contained(scenario, files, maps)
    if taken := sorted(name for name in files if os.path.lexists(folder / name)):
        message = f"It already holds {', '.join(taken[:3])}{' and more' * (len(taken) > 3)}."
        raise BadFile(Problem(str(folder), f"{message} Nothing was written. Name a new folder."))
    _write(folder, files)
    return read_scenario(folder / FOLDER_SCENARIO)


def unused_folder(title: str) -> Path:
    """Among the player's scenarios, named after a title."""
    name = "-".join(re.findall(r"\w+", title.lower()))[:40] or "scenario"
    folders = (scenarios_folder() / (f"{name}-{it}" if it > 1 else name) for it in count(1))
    return next(folder for folder in folders if not os.path.lexists(folder))


def _write(folder: Path, files: Files) -> None:
    try:
        for name, content in files.items():
            write_bytes(folder / name, content)
    except BadFile:
        for name in files:
            with suppress(OSError):
                (folder / name).unlink()
        raise


def _map_files(scenario: Scenario) -> tuple[Files, list[str]]:
    """The files lie towards each other as they did, so the maps need no change."""
    used = scenario.map_files()
    for file in used:
        if file.drive.lower() != scenario.map.drive.lower():  # Then no folder holds both.
            raise _named_in_full(file, scenario.map)
    root = Path(os.path.commonpath([file.parent for file in used]))
    files = {file.relative_to(root).as_posix(): read_bytes(file, FILE_BYTES) for file in used}
    return files, [path.relative_to(root).as_posix() for path in scenario.maps]


def _pictures(scenario: Scenario) -> Files:
    layers = scenario.rules, scenario.house_rules and read_versioned(scenario.house_rules)
    named = (it for layer in layers if layer for it in picture_files(layer).items())
    return {name: read_bytes(path, FILE_BYTES) for name, path in named}


def _check_self_contained(scenario: Scenario, files: Files, maps: list[str]) -> None:
    with TemporaryDirectory(ignore_cleanup_errors=True) as trial:  # A scanner may hold a file.
        _write(Path(trial), files)
        for original, name in zip(scenario.maps, maps, strict=True):
            for file in files_of(Path(trial) / name):
                if not file.is_relative_to(trial):
                    raise _named_in_full(file, original)


def _named_in_full(file: Path, map_path: Path) -> BadFile:
    fix = "Put that file beside the map, locate it in Tiled, and save."
    message = f"It names {file} by its full path, so a copy would need it. {fix}"
    return BadFile(Problem(str(map_path), message))


def _tiled_project(first_map: str) -> Files:
    kit = (MAPS / "objecttypes.xml", *(MAPS / "templates").glob("*.tx"))
    files = {path.relative_to(MAPS).as_posix(): path.read_bytes() for path in kit}
    project = json.loads((MAPS / TILED_PROJECT).read_bytes())
    # Tiled, started from a desktop, seldom has `escalade` on its PATH.
    for command in project["commands"]:
        command |= {"command": sys.executable, "arguments": f"-P -m game {command['arguments']}"}
    # Tiled 1.8 ignores a project given as an argument unless it has a session.
    session = {
        "project": TILED_PROJECT,
        "openFiles": [first_map],
        "activeFile": first_map,
        "expandedProjectPaths": [".", "templates"],
    }
    return files | {TILED_PROJECT: _json(project), "escalade.tiled-session": _json(session)}


def _scenario_file(scenario: Scenario, title: str, maps: list[str]) -> bytes:
    def text(value: str) -> Layer:
        return Layer(value, "")

    written = read_versioned(scenario.path).entries
    changed = {"title": text(title[:LONGEST_TITLE]), "map": text(maps[0])}
    others = [
        Layer({"title": text(other.title), "path": text(path)}, "")
        for other, path in zip(scenario.other_maps, maps[1:], strict=True)
    ]
    if others:
        changed["other_maps"] = Layer(others, "")
    entries = written | changed | {"house_rules": text(HOUSE_RULES)}
    body = dump_layer(Layer(entries, "").without("order"))
    return _yaml(_SCENARIO_SCHEMA, _ABOUT_SCENARIO, body)


def _house_rules_file(scenario: Scenario) -> bytes:
    own = scenario.house_rules and read_versioned(scenario.house_rules)
    stock = [
        line if line.startswith("#") else f"# {line}".rstrip()
        for file in book_of(scenario.ruleset).stock_files
        for line in file.read_text(encoding="utf-8").splitlines()
        if not line.startswith("format:")
    ]
    body = dump_layer(own) if own and own.entries else ""
    return _yaml(_RULES_SCHEMA, _ABOUT_HOUSE_RULES, "\n".join((body, "", *stock, "")))


def _yaml(schema: str, comment: str, body: str) -> bytes:
    heading = _HEADING.format(schema=f"./{schema}", comment=comment, format=FORMAT)
    return (heading + body).encode(errors="replace")


def _json(value: object) -> bytes:
    return json.dumps(value, indent=2).encode() + b"\n"
