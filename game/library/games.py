"""New games from scenarios, and old ones from saves."""

import operator
from collections.abc import Mapping
from dataclasses import dataclass
from functools import reduce
from os import PathLike
from pathlib import Path
from typing import Any

from game.board.model import Board
from game.core.dice import Dice, fresh_seed
from game.core.errors import BadFile, Problem
from game.core.game import Game
from game.core.machine import Ruleset
from game.core.rules_model import RulesModel
from game.core.saves import read_save
from game.core.state import State
from game.core.yaml_files import load_model
from game.core.yaml_layers import Layer, dotted_layer
from game.library.formats import read_versioned
from game.library.rulesets import book_of
from game.library.scenarios import Scenario, find_scenario
from game.rules.book import Switch

FileName = str | PathLike[str]


@dataclass(frozen=True)
class Opening:
    """A scenario with its rules and board read, from which any number of games may begin."""

    scenario: Scenario
    ruleset: Ruleset[Any]
    state: State
    phase: str | None = None
    """The one to begin at, if not the first."""

    def begin(self, seed: int | None = None) -> Game[Any]:
        seed = fresh_seed() if seed is None else operator.index(seed)
        game = Game.begin(self.ruleset, self.state.copy(), Dice.seeded(seed), self.phase)
        game.notes = {"scenario": self.scenario.name, "title": self.scenario.title, "seed": seed}
        return game


def new_game(
    scenario: FileName,
    seed: int | None = None,
    *,
    map: FileName | None = None,
    rules: FileName | None = None,
) -> Game[Any]:
    """Begin a scenario, given by name or path, perhaps on another map or under house rules.

    One seed and the same actions give the same game. Raises BadFile.
    """
    return begin_game(scenario, seed, map=map, rules=rules)


def begin_game(
    scenario: Scenario | FileName,
    seed: int | None,
    *,
    map: FileName | None = None,
    rules: FileName | None = None,
    switches: Mapping[str, bool] | None = None,
) -> Game[Any]:
    return load_opening(scenario, map=map, rules=rules, switches=switches).begin(seed)


def load_opening(
    scenario: Scenario | FileName,
    *,
    map: FileName | None = None,
    rules: FileName | None = None,
    switches: Mapping[str, bool] | None = None,
) -> Opening:
    """Raises BadFile with the problems of both the rules and the map."""
    scenario = find_scenario(scenario)
    problems: list[Problem] = []
    try:
        in_force = rules_in_force(scenario, rules, switches)
    except BadFile as bad:
        problems += bad.problems
    try:
        board = load_board(scenario.map if map is None else Path(map))
    except BadFile as bad:
        problems += bad.problems
    if problems:
        raise BadFile(*problems)
    book = book_of(scenario.ruleset)
    return Opening(scenario, book.ruleset, book.begin(in_force, board))


def load_board(path: Path) -> Board:
    from game.board.tiled import read_board  # Brings in pygame, which a saved game does not need.

    return read_board(path)


def rules_in_force(
    scenario: Scenario | FileName,
    rules: FileName | None = None,
    switches: Mapping[str, bool] | None = None,
) -> RulesModel:
    """The stock rules, then the scenario's changes, then house rules, then switches."""
    scenario = find_scenario(scenario)
    overlays: list[Layer] = [scenario.rules] if scenario.rules else []
    files = (scenario.house_rules, rules)
    overlays += [read_versioned(Path(file)) for file in files if file is not None]
    if switches:
        overlays.append(dotted_layer("The chosen options", switches))
    return stock_rules(scenario.ruleset, *overlays)


def stock_rules(ruleset: str, *overlays: Layer) -> RulesModel:
    book = book_of(ruleset)
    rules: RulesModel = load_model(book.model, *map(read_versioned, book.stock_files), *overlays)
    return rules


def switches_of(
    scenario: Scenario | FileName, rules: FileName | None = None
) -> list[tuple[Switch, bool]]:
    """The ruleset's switches, each as the scenario and the house rules leave it."""
    scenario = find_scenario(scenario)
    values: Any = rules_in_force(scenario, rules).model_dump(by_alias=True)
    return [
        (switch, bool(reduce(operator.getitem, switch.key.split("."), values)))
        for switch in book_of(scenario.ruleset).switches
    ]


def load_game(path: FileName) -> Game[Any]:
    """Open a save. It needs no other file, and goes on as it would have. Raises BadFile."""
    return read_save(Path(path), lambda name: book_of(name).ruleset)
