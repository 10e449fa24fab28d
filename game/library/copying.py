"""An editable copy of a scenario, in a folder that needs nothing outside it."""

import os
import posixpath
import re
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from unicodedata import normalize

from game.board.tiled.gathering import gathered
from game.board.tiled.limits import FILE_BYTES
from game.core.errors import BadFile, Problem
from game.core.files import namesakes, read_bytes, write_bytes
from game.core.yaml.files import dump_layer
from game.core.yaml.layers import Layer
from game.library.games import load_opening
from game.library.rulesets import book_of
from game.library.scenario_file import LONGEST_TITLE, Scenario, read_scenario
from game.library.scenarios import scenarios_folder
from game.library.schemas import house_rules_schema, scenario_schema
from game.library.tiled_project import json_file, local_kit
from game.library.troop_pictures import picture_files
from game.library.unpacking import FOLDER_SCENARIO
from game.library.yaml_format import FORMAT, read_versioned
from game.library.zips import UNWRITABLE

HOUSE_RULES = "house-rules.yaml"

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
    try_every_map(scenario)
    return copy_untried(scenario, folder, title)


def try_every_map(scenario: Scenario) -> None:
    """Raises BadFile for a scenario that will not play."""
    for path in scenario.maps:
        load_opening(scenario, map=path)


def copy_untried(scenario: Scenario, folder: Path, title: str) -> Scenario:
    """Raises BadFile, leaving the folder as it was, rather than replace any file."""
    files = files_for_copy(scenario, title, local_kit)
    if taken := sorted(name for name in files if os.path.lexists(folder / name)):
        message = f"It already holds {', '.join(taken[:3])}{' and more' * (len(taken) > 3)}."
        raise BadFile(Problem(str(folder), f"{message} Nothing was written. Name a new folder."))
    _write(folder, files)
    return read_scenario(folder / FOLDER_SCENARIO)


def files_for_copy(scenario: Scenario, title: str, kit: Callable[[str], Files]) -> Files:
    """`kit` gives the Tiled project for a map. The scenario must be one that plays."""
    files = _pictures(scenario) | {
        HOUSE_RULES: _house_rules_file(scenario),
        _RULES_SCHEMA: json_file(house_rules_schema(scenario.ruleset)),
        _SCENARIO_SCHEMA: json_file(scenario_schema(scenario.ruleset)),
    }
    map_files, maps = gathered(scenario.maps, {*files, FOLDER_SCENARIO})
    files[FOLDER_SCENARIO] = _scenario_file(scenario, title, maps)
    return kit(maps[0]) | map_files | files


def file_name_for(title: str) -> str:
    """One that any computer allows."""
    name = "-".join(re.findall(r"\w+", title.lower().replace("'", "")))[:40] or "scenario"
    return f"{name}-scenario" if UNWRITABLE.search(name) else name


def unused_folder(title: str) -> Path:
    """Among the player's scenarios, named after a title."""
    folders = (scenarios_folder() / it for it in namesakes(file_name_for(title)))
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


def _pictures(scenario: Scenario) -> Files:
    layers = scenario.rules, scenario.house_rules and read_versioned(scenario.house_rules)
    files: Files = {}
    for name, path in (it for layer in layers if layer for it in picture_files(layer).items()):
        content = read_bytes(path, FILE_BYTES)
        if files.setdefault(normalize("NFC", posixpath.normpath(name)), content) != content:
            message = "The scenario has another picture of this name. Rename one of them."
            raise BadFile(Problem(str(path), message))
    return files


def _scenario_file(scenario: Scenario, title: str, maps: list[str]) -> bytes:
    def text(value: str) -> Layer:
        return Layer(value, "")

    written = read_versioned(scenario.path).entries
    changed = {"title": text(title[:LONGEST_TITLE]), "map": text(maps[0])}
    others = [
        Layer({"title": text(other.title), "path": text(path)}, "")
        for other, path in zip(scenario.other_maps, maps[1:], strict=True)
    ]
    entries = written | changed | {"other_maps": Layer(others, "")}
    entries["house_rules"] = text(HOUSE_RULES)
    if not others:
        del entries["other_maps"]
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
    # Accents are joined to their letters, as in the names of the files that it gives.
    return normalize("NFC", heading + body).encode(errors="replace")
