"""Script files: those shipped with the game, and the player's own."""

from functools import cache
from importlib import import_module
from pathlib import Path
from typing import Any

from pydantic import ValidationError

from game.ai.player import Character
from game.ai.script import Script
from game.core.errors import BadFile, Problem, nearest_hint
from game.core.folders import RULES_DATA, user_data
from game.core.names import folded
from game.core.yaml.files import load_model
from game.library.folder_listing import files_in
from game.library.yaml_format import read_versioned
from game.rules import RULESETS

RESERVED = ("human", "random", "recruit", "veteran", "warlord")


def scripts_folder() -> Path:
    return user_data() / "scripts"


def read_script(path: Path) -> Script:
    """Raises BadFile."""
    layer, models = read_versioned(path), _models()
    written = layer.entries.get("ruleset")
    if written is None:
        message = f"A script needs a 'ruleset'. {nearest_hint('', models)}"
        raise BadFile(Problem(str(path), message))
    if (name := folded(str(written.value))) not in models:
        message = f"There are no scripts for the ruleset '{name}'. {nearest_hint(name, models)}"
        raise BadFile(written.problem(message))
    return load_model(models[name], layer)


def saved_script(written: Any, name: str, ruleset: str) -> Character:
    """From the copy in a save. Raises ValueError."""
    try:
        return _models()[ruleset].model_validate(written).character(name)
    except (KeyError, ValidationError) as error:
        raise ValueError(f"The save's copy of the script '{name}' cannot be read.") from error


def script_files() -> dict[str, Path]:
    """By name, the shipped ones first. A name that is taken is marked, so that none is hidden."""
    files: dict[str, Path] = {}
    for path in (*files_in(RULES_DATA / "scripts"), *files_in(scripts_folder())):
        files[_free_name(path.stem, files)] = path
    return files


def name_for(path: Path) -> str:
    """What a script that was given as a file is called in a game."""
    files = script_files()
    known = (name for name, its in files.items() if its.resolve() == path.resolve())
    return next(known, None) or _free_name(path.stem, files)


def all_scripts() -> tuple[dict[str, Script], list[Problem]]:
    """Those that open, by name, and what is wrong with the rest."""
    scripts: dict[str, Script] = {}
    problems: list[Problem] = []
    for name, path in script_files().items():
        try:
            scripts[name] = (_read_once if path.is_relative_to(RULES_DATA) else read_script)(path)
        except BadFile as bad:
            problems += bad.problems
    return scripts, problems


_read_once = cache(read_script)


def _free_name(name: str, files: dict[str, Path]) -> str:
    while folded(name) in map(folded, (*RESERVED, *files)):
        name = f"my-{name}"
    return name


def _models() -> dict[str, type[Script]]:
    casts = {name: import_module(f"game.ai.{name}.players") for name in RULESETS}
    return {name: cast.SCRIPT for name, cast in casts.items() if hasattr(cast, "SCRIPT")}
