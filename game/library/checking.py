"""Tries a file as the game would use it, to find what is wrong with it."""

import os
from dataclasses import replace
from pathlib import Path
from typing import Literal, NamedTuple

from game.board.model import Board
from game.core.errors import BadFile, Problem
from game.core.files import read_bytes
from game.core.saves.envelope import SIZE_LIMIT
from game.library.folder_listing import YAML_SUFFIXES, are_of_a_script
from game.library.games import load_board, load_game, load_opening, notices_for, rules_in_force
from game.library.map_files import MAP_SUFFIXES
from game.library.maps import scenario_for
from game.library.rulesets import book_of
from game.library.scenario_file import Scenario
from game.library.scenarios import find_scenario
from game.library.scripts import read_script
from game.library.unpacking import is_zip
from game.library.yaml_format import read_versioned

FileKind = Literal["map", "scenario", "house rules", "script", "save"]


class Findings(NamedTuple):
    """Of a file with no problems."""

    board: Board | None = None
    notes: tuple[Problem, ...] = ()


def kind_of(path: Path) -> FileKind:
    """Raises BadFile for a file that is none of them."""
    suffix = path.suffix.lower()
    if is_zip(path) or os.path.isdir(path):  # noqa: PTH112
        return "scenario"
    if suffix in YAML_SUFFIXES:
        keys = read_versioned(path).entries.keys()
        if are_of_a_script(keys):
            return "script"
        return "scenario" if keys & {"title", "ruleset", "map"} else "house rules"
    if suffix in MAP_SUFFIXES:
        return "map"
    content = read_bytes(path, SIZE_LIMIT)
    if b'"escalade_save"' in content:
        return "save"
    if b'"tilewidth"' in content:
        return "map"
    if suffix == ".json":
        return "save"
    kinds = "a map (.tmx), a scenario (.yaml or .zip), house rules (.yaml) or a save (.json)"
    raise BadFile(Problem(str(path), f"Only {kinds} can be checked or opened."))


def is_map(path: Path) -> bool:
    return path.suffix.lower() in (*MAP_SUFFIXES, ".json") and kind_of(path) == "map"


def check_file(path: Path, scenario: Scenario | None = None) -> Findings:
    """Raises BadFile. Maps and house rules are tried in the scenario."""
    match kind_of(path):
        case "map":
            return _check_map(path, scenario)
        case "scenario":
            return _check_scenario(find_scenario(path))
        case "script":
            read_script(path)
        case "save":
            load_game(path)
        case "house rules" if scenario:
            return Findings(notes=load_opening(scenario, rules=path).notices)
        case _:
            message = (
                "A scenario needs a title, a ruleset and a map. "
                "If these are house rules, add --scenario and the scenario that they are for."
            )
            raise BadFile(Problem(str(path), message))
    return Findings()


def _check_scenario(scenario: Scenario) -> Findings:
    problems: dict[Problem, None] = {}
    for path in scenario.maps:
        try:
            load_opening(scenario, map=path)
        except BadFile as bad:
            problems |= dict.fromkeys(bad.problems)
    if problems:
        raise BadFile(*problems)
    notes = (_check_map(path, scenario).notes for path in scenario.maps)
    return Findings(notes=sum(notes, notices_for(scenario)))


def _check_map(path: Path, scenario: Scenario | None) -> Findings:
    board = load_board(path)
    scenario = scenario or scenario_for(path, board)
    # Several maps checked at once may share a file name.
    book, named = book_of(scenario.ruleset), replace(board, name=str(path))
    book.begin(rules_in_force(scenario), named)
    return Findings(board, book.outline(named).notes)
