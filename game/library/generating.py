"""An assault on a castle made from a seed: to play at once, or to keep as a scenario folder."""

import secrets
from pathlib import Path
from tempfile import TemporaryDirectory

from game.board.palette import TILESET
from game.board.writing import map_file
from game.core.files import write_bytes
from game.core.yaml.files import dump_layer
from game.core.yaml.layers import json_layer
from game.library.copying import copy_untried
from game.library.games import Opening, stock_rules
from game.library.rulesets import book_of
from game.library.scenario_file import Scenario, read_scenario
from game.library.unpacking import FOLDER_SCENARIO
from game.library.yaml_format import FORMAT
from game.rules.assault.fair_armies import armies_for, muster_for
from game.rules.castle.generator import NewCastle, new_castle

RULESET = "assault"


def generated_opening(seed: int, kind: str | None = None) -> Opening:
    return opening_of(new_castle(seed, kind))


def opening_of(new: NewCastle) -> Opening:
    """It writes no file."""
    book, nowhere = book_of(RULESET), Path(new.board.name)
    scenario = Scenario(_name(new), new.name, new.description, RULESET, nowhere, nowhere)
    rules = stock_rules(RULESET, json_layer(new.name, armies_for(new)))
    return Opening(scenario, book.ruleset, book.begin(rules, new.board))


def fresh_number() -> int:
    """Short enough to tell a friend."""
    return secrets.randbelow(1_000_000)


def sketch_castle(new: NewCastle, folder: Path) -> Scenario:
    """The least that makes it a scenario on this computer: its map uses the game's own tileset."""
    muster = muster_for(new)
    odds = f"{muster.garrison} men hold it against {muster.host}"
    entries = {
        "format": FORMAT,
        "title": new.name,
        "description": f"{new.description} {odds}. Its number is {new.seed}.",
        "ruleset": RULESET,
        "map": new.board.name,
        "rules": armies_for(new),
    }
    write_bytes(folder / new.board.name, map_file(new.board, new.layer_names, TILESET.as_posix()))
    write_bytes(folder / FOLDER_SCENARIO, dump_layer(json_layer(new.name, entries)).encode())
    return read_scenario(folder / FOLDER_SCENARIO, _name(new))


def keep_castle(new: NewCastle, folder: Path) -> Scenario:
    """As a scenario folder, with its tileset and a Tiled project. Raises BadFile."""
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        return copy_untried(sketch_castle(new, Path(scratch)), folder, new.name)


def _name(new: NewCastle) -> str:
    return f"{new.kind}-{new.seed}"
