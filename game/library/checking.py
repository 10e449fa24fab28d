"""Tries a file as the game would use it, to find what is wrong with it."""

import os
from collections.abc import Iterator
from dataclasses import replace
from pathlib import Path
from typing import Any, Literal, NamedTuple, cast

from game.board.model import Board
from game.core.errors import BadFile, Problem
from game.core.files import read_bytes
from game.core.saves.envelope import SIZE_LIMIT
from game.core.sides import SIDES
from game.core.yaml.layers import Layer
from game.library.army_lists import read_list
from game.library.folder_listing import YAML_SUFFIXES, are_of_a_script
from game.library.games import load_board, load_game, load_opening, notices_for, rules_in_force
from game.library.map_files import MAP_SUFFIXES
from game.library.maps import scenario_for
from game.library.rulesets import book_of
from game.library.scenario_file import Scenario
from game.library.scenarios import all_scenarios, find_scenario
from game.library.scripts import read_script
from game.library.unpacking import is_zip
from game.library.yaml_format import read_versioned
from game.rules.works.model import WorksRules
from game.rules.works.mustering import cannot_be_had

FileKind = Literal["map", "scenario", "house rules", "script", "army list", "save"]
_MUSTERS = "works"
"""The ruleset in which army lists are kept."""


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
        return _kind_of_yaml(read_versioned(path).entries)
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


def _kind_of_yaml(entries: dict[str, Layer]) -> FileKind:
    if are_of_a_script(entries.keys()):
        return "script"
    if entries.keys() & {"title", "ruleset", "map"}:
        return "scenario"
    # In house rules, a slip for `sides` has entries of its own.
    return "army list" if "side" in entries and not entries["side"].entries else "house rules"


def is_map(path: Path) -> bool:
    return path.suffix.lower() in (*MAP_SUFFIXES, ".json") and kind_of(path) == "map"


def check_file(path: Path, scenario: Scenario | None = None) -> Findings:
    """Raises BadFile. Maps, house rules and army lists are tried in the scenario."""
    match kind_of(path):
        case "map":
            return _check_map(path, scenario)
        case "scenario":
            return _check_scenario(find_scenario(path))
        case "script":
            read_script(path)
        case "army list":
            _check_army_list(path, scenario)
        case "save":
            load_game(path)
        case "house rules" if scenario:
            notices = load_opening(scenario, rules=path).notices
            return Findings(notes=(*notices, *_old_names(path, scenario)))
        case _:
            message = (
                "A scenario needs a title, a ruleset and a map. "
                "If these are house rules, add --scenario and the scenario that they are for."
            )
            raise BadFile(Problem(str(path), message))
    return Findings()


def _check_army_list(path: Path, scenario: Scenario | None) -> None:
    """With no scenario, any that sells it all will do. One that is too dear can be cut down."""
    side, order = read_list(path)
    if scenario and scenario.ruleset != _MUSTERS:
        raise BadFile(Problem(str(path), f"This army list is of no use in {scenario.title}."))
    objections = []
    for it in [scenario] if scenario else [it for it in all_scenarios() if it.ruleset == _MUSTERS]:
        try:
            why = cannot_be_had(cast(WorksRules, rules_in_force(it)), side, order)
        except BadFile as bad:
            objections.append(bad)
            continue
        if why is None:
            return
        objections.append(BadFile(Problem(str(path), why)))
    raise objections[0]


def _old_names(path: Path, scenario: Scenario) -> Iterator[Problem]:
    """Of each side that has none of its troops left, but its title still."""
    before: Any = rules_in_force(scenario)
    after: Any = rules_in_force(scenario, path)
    for side in SIDES if hasattr(after, "figures_of") else ():
        title, troops = before.sides[side].title, dict(before.figures_of(side)).keys()
        replaced = troops and troops.isdisjoint(dict(after.figures_of(side)))
        if replaced and after.sides[side].title == title:
            fix = f"To name it, add sides: {{{side}: {{title: NAME}}}}."
            yield Problem(str(path), f"The {side} has a new army, still called '{title}'. {fix}")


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
