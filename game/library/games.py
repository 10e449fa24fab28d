"""New games from scenarios, and old ones from saves."""

import operator
import warnings
from collections.abc import Iterator, Mapping
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import reduce
from os import PathLike
from pathlib import Path
from typing import Any

from game.board.model import Board
from game.core.dice import Dice, fresh_seed
from game.core.errors import BadFile, Problem
from game.core.folders import MAPS
from game.core.game import Game
from game.core.machine import Ruleset
from game.core.rules_model import RulesModel
from game.core.saves.games import read_save
from game.core.state import State
from game.core.yaml.files import load_model
from game.core.yaml.layers import Layer, dotted_layer, json_layer, stacked
from game.library.map_files import loose_maps, written_times
from game.library.migrations import OLD_FORMATS
from game.library.migrations.format_1.sides import with_titles_moved
from game.library.migrations.retired_rules import notices_of_retired, without_retired
from game.library.rulesets import book_of, ruleset_named
from game.library.scenario_file import Scenario
from game.library.scenarios import find_scenario, own_scenarios, title_of
from game.library.troop_pictures import with_pictures
from game.library.yaml_format import read_versioned
from game.rules.book import RuleBook, Switch

FileName = str | PathLike[str]

_HOUSE_RULES = "house_rules"
"""The note in which a game keeps them, for the battle that may follow it."""
NOTICES = "notices"
"""The note that holds what a player has yet to be told about his files."""
OTHER_MAP = "other_map"
"""The note of a game that is not on its scenario's usual map."""
RECORDED_AS = "recorded_as"
"""The note of one that the record counts under another name than its scenario's."""


@dataclass(frozen=True)
class Opening:
    """A scenario with its rules and board read, from which any number of games may begin."""

    scenario: Scenario
    ruleset: Ruleset[Any]
    state: State
    phase: str | None = None
    """The one to begin at, if not the first."""
    house_rules: Layer | None = None
    """With the chosen switches. They are already in the state's rules."""
    notices: tuple[Problem, ...] = ()

    def begin(self, seed: int | None = None) -> Game[Any]:
        seed = fresh_seed() if seed is None else operator.index(seed)
        game = Game.begin(self.ruleset, self.state.copy(), Dice.seeded(seed), self.phase)
        game.notes = {"scenario": self.scenario.name, "title": self.scenario.title, "seed": seed}
        if self.house_rules and self.house_rules.entries:
            game.notes[_HOUSE_RULES] = self.house_rules.to_json()
        if self.notices:
            # A save may be sent to a friend, and so tells nothing of this computer's folders.
            game.notes[NOTICES] = [str(replace(it, file=Path(it.file).name)) for it in self.notices]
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
    game = begin_game(scenario, seed, map=map, rules=rules)
    for notice in game.notes.get(NOTICES, ()):
        warnings.warn(notice, stacklevel=2)
    return game


def begin_game(
    scenario: Scenario | FileName,
    seed: int | None,
    *,
    map: FileName | None = None,
    rules: FileName | None = None,
    switches: Mapping[str, object] | None = None,
) -> Game[Any]:
    """The seed is the player's own, if he gave one."""
    opening = load_opening(scenario, map=map, rules=rules, switches=switches)
    game = opening.begin(seed)
    if seed is not None:
        game.notes["typed_seed"] = game.notes["seed"]
    if map is not None and Path(map).resolve() != opening.scenario.map:
        game.notes[OTHER_MAP] = True
    return game


def has_house_rules(game: Game[Any]) -> bool:
    return _HOUSE_RULES in game.notes


def load_opening(
    scenario: Scenario | FileName,
    *,
    map: FileName | None = None,
    rules: FileName | None = None,
    switches: Mapping[str, object] | None = None,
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
    house_rules = stacked((Layer({}, ""), *_house_rules(scenario, rules, switches)))
    state, notices = opening_state(book, in_force, board), notices_for(scenario, rules)
    return Opening(scenario, book.ruleset, state, house_rules=house_rules, notices=notices)


def opening_state(book: RuleBook[Any, Any], rules: RulesModel, board: Board) -> State:
    """With any other scenarios that the game goes on to. Raises BadFile."""
    state: State = book.begin(rules, board)
    state = book.welcome(state, _own_maps()) if book.welcome else state
    return book.gather(state, _battle_of) if book.gather else state


def _own_maps() -> Iterator[tuple[str, Board]]:
    """Those of the player's scenarios and of his `maps` folder that open, the newest first."""
    titles = {path: title_of(path.stem) for path in loose_maps()}
    titles |= {it.map: it.title for it in own_scenarios()[0] if not it.map.is_relative_to(MAPS)}
    written = dict(zip(titles, written_times(list(titles)), strict=True))
    for path in sorted(titles, key=lambda it: written[it] or (0, 0), reverse=True):
        with suppress(BadFile):
            yield titles[path], load_board(path)


def _battle_of(name: str, ruleset: str, under: RulesModel | None) -> State:
    scenario = find_scenario(name)
    if scenario.ruleset != ruleset:
        message = f"To be fought in this game, its ruleset must be '{ruleset}'."
        raise BadFile(Problem(str(scenario.path), message))
    if under:
        carried = json_layer("The rules in force", under.model_dump(mode="json", by_alias=True))
        own = [_as_played(scenario.rules)] if scenario.rules else []
        rules = stock_rules(ruleset, carried, *own, *_house_rules(scenario, None, None))
    else:
        rules = rules_in_force(scenario)
    state: State = book_of(ruleset).begin(rules, load_board(scenario.map))
    return state


def load_sequel(scenario: FileName, before: Game[Any]) -> Opening:
    """A scenario under the house rules of an earlier game. Raises BadFile.

    They were written for another battle, so this one's own changes are laid over them.
    """
    following = find_scenario(scenario)
    carried = json_layer("The last battle's house rules", before.notes.get(_HOUSE_RULES, {}))
    changes = stacked(filter(None, (carried, following.rules)))
    return replace(load_opening(replace(following, rules=changes)), house_rules=carried)


def load_board(path: Path) -> Board:
    from game.board.tiled import read_board  # Brings in pygame, which a saved game does not need.

    return read_board(path)


def rules_in_force(
    scenario: Scenario | FileName,
    rules: FileName | None = None,
    switches: Mapping[str, object] | None = None,
) -> RulesModel:
    """The stock rules, then the scenario's changes, then house rules, then switches."""
    scenario = find_scenario(scenario)
    own = [_as_played(scenario.rules)] if scenario.rules else []
    return stock_rules(scenario.ruleset, *own, *_house_rules(scenario, rules, switches))


def notices_for(
    scenario: Scenario | FileName, rules: FileName | None = None
) -> tuple[Problem, ...]:
    """What the scenario and the house rules ask for that is no longer a rule."""
    scenario = find_scenario(scenario)
    layers = filter(None, (scenario.rules, *_house_rules(scenario, rules, None)))
    return tuple(it for layer in layers for it in notices_of_retired(scenario.ruleset, layer))


def _house_rules(
    scenario: Scenario, rules: FileName | None, switches: Mapping[str, object] | None
) -> list[Layer]:
    files = (scenario.house_rules, rules)
    layers = [_as_played(read_versioned(Path(file))) for file in files if file is not None]
    return [*layers, dotted_layer("The chosen options", switches)] if switches else layers


def _as_played(rules: Layer) -> Layer:
    return with_pictures(with_titles_moved(rules))


def stock_rules(ruleset: str, *overlays: Layer) -> RulesModel:
    book = book_of(ruleset)
    changes = (without_retired(ruleset, overlay) for overlay in overlays)
    rules: RulesModel = load_model(book.model, *map(read_versioned, book.stock_files), *changes)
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
    return read_save(Path(path), ruleset_named, OLD_FORMATS)
