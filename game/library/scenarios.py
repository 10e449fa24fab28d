"""Finds scenarios: those shipped with the game, and the player's own."""

import hashlib
import os
from collections.abc import Iterator
from contextlib import suppress
from os import PathLike
from pathlib import Path

from game.core.errors import BadFile, Problem, nearest_hint
from game.core.files import KIB, is_file, read_bytes, write_bytes
from game.core.folders import RULES_DATA, user_data
from game.core.names import folded
from game.core.words import sentence
from game.core.yaml.reading import SIZE_LIMIT
from game.library.folder_listing import (
    YAML_SUFFIXES,
    entries_in,
    files_in,
    problems_with,
    seems_a_scenario,
)
from game.library.scenario_file import OTHER_ARCHIVES, Scenario, name_of, read_scenario
from game.library.tiled_project import adopt_project
from game.library.unpacking import FOLDER_SCENARIO, is_zip, unpacked_into
from game.library.zips import MAC_LITTER

_LINK_SUFFIX = ".link"
_DEEPEST = 2
"""Folders round a scenario's own."""


def scenarios_folder() -> Path:
    return user_data() / "scenarios"


def title_of(name: str) -> str:
    """`rotten-gate` is "Rotten gate"."""
    return sentence(name.replace("-", " ").replace("_", " ").strip())


def add_to_menu(scenario: Scenario) -> None:
    """List a scenario among the player's own for as long as its file stays where it is."""
    if not scenario.shipped and scenario.path not in (it.path for it in own_scenarios()[0]):
        where = os.fsencode(scenario.path)
        link = hashlib.sha256(where).hexdigest()[:12] + _LINK_SUFFIX
        write_bytes(scenarios_folder() / link, where)


def all_scenarios() -> list[Scenario]:
    """In the menu's order: the shipped ones, then the player's own, less any that are broken."""
    return [*shipped_scenarios(), *own_scenarios()[0]]


def shipped_scenarios() -> list[Scenario]:
    scenarios = (read_scenario(path, name) for name, path in _shipped_files().items())
    return sorted(scenarios, key=_menu_order)


def own_scenarios() -> tuple[list[Scenario], list[Problem]]:
    """The player's scenarios that open, and what is wrong with the rest."""
    scenarios: list[Scenario] = []
    broken: dict[Path, tuple[Problem, ...]] = {}
    for name, path in _own_files().items():
        try:
            scenarios.append(_listed(path, name))
        except BadFile as bad:
            broken[path] = bad.problems
    house_rules = {it.house_rules for it in scenarios}  # They may lie beside a loose scenario.
    problems = list(problems_with(scenarios_folder()))
    for path, its_problems in broken.items():
        problems += () if Path(os.path.realpath(path)) in house_rules else its_problems
    return sorted(scenarios, key=_menu_order), problems


def find_scenario(wanted: str | PathLike[str] | Scenario) -> Scenario:
    """By a name from `all_scenarios`, or by the path of a scenario's file, folder or zip."""
    if isinstance(wanted, Scenario):
        return wanted
    files = _shipped_files() | _own_files()
    if isinstance(wanted, str):
        for name in sorted(files, key=lambda name: name != wanted):
            if folded(name) == folded(wanted):
                return _listed(files[name], name)
    path = Path(wanted)
    if len(found := scenario_files_in(path) if wanted else []) > 1:
        raise BadFile(Problem(str(path), "It holds several scenarios. Name one of them."))
    if found:
        return read_scenario(found[0])
    if wanted and os.path.isdir(path):  # noqa: PTH112
        raise BadFile(Problem(str(wanted), f"This folder holds no {FOLDER_SCENARIO}."))
    if path.suffix or is_file(path):
        return read_scenario(path)
    hint = nearest_hint(path.name, files)
    raise BadFile(Problem(str(wanted), f"No scenario has this name or path. {hint}"))


def take_in(path: Path) -> Scenario:
    """A zip is unzipped among the player's own, so that it may be deleted. Raises BadFile."""
    if is_zip(path) and path.resolve().parent != scenarios_folder().resolve():
        path = unpacked_into(scenarios_folder(), path)
    scenario = find_scenario(path)
    adopt_project(scenario.path.parent)
    return scenario


def scenario_files_in(folder: Path, deeper: int = _DEEPEST) -> list[Path]:
    """Its own, or those of the folders in it: unzipping often puts a folder round a folder."""
    if is_file(folder / FOLDER_SCENARIO):
        return [folder / FOLDER_SCENARIO]
    if named := list(filter(_is_scenario, files_in(folder))):
        return named
    within = (it for it in entries_in(folder) if it.name != MAC_LITTER) if deeper else ()
    return [file for it in within for file in scenario_files_in(it, deeper - 1)]


def _is_scenario(path: Path) -> bool:
    with suppress(BadFile):
        return seems_a_scenario(read_bytes(path, SIZE_LIMIT))
    return False


def _listed(path: Path, name: str) -> Scenario:
    scenario = read_scenario(path, name)
    adopt_project(scenario.path.parent)
    return scenario


def _menu_order(scenario: Scenario) -> tuple[int, str]:
    return scenario.order, scenario.title.casefold()


def _shipped_files() -> dict[str, Path]:
    return {name: path for path, name in _files_in(RULES_DATA / "scenarios")}


def _own_files() -> dict[str, Path]:
    """A name that is taken is marked, so that no scenario hides another."""
    shipped = _shipped_files()
    files: dict[str, Path] = {}
    linked = {path: name_of(path) for path in _linked_files()}
    found = dict(_files_in(scenarios_folder()))
    for path, name in (found | linked | found).items():
        while name in shipped or name in files:
            name = f"my-{name}"
        files[name] = path
    return files


def _linked_files() -> Iterator[Path]:
    for link in entries_in(scenarios_folder(), f"*{_LINK_SUFFIX}"):
        with suppress(BadFile):
            if is_file(path := Path(os.fsdecode(read_bytes(link, 32 * KIB)))):
                yield path


def _files_in(folder: Path) -> Iterator[tuple[Path, str]]:
    """Each with its name. A scenario that is alone in its folders goes by the outermost."""
    for path in entries_in(folder):
        if len(files := scenario_files_in(path)) == 1 and files[0].parent != path:
            yield files[0], path.name
        elif files:
            yield from ((file, name_of(file)) for file in files)
        elif path.suffix.lower() in (*YAML_SUFFIXES, *OTHER_ARCHIVES) or is_zip(path):
            yield path, name_of(path)
