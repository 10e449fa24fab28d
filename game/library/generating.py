"""An assault on a castle made from a seed: to play at once, or to keep as a scenario folder."""

from pathlib import Path

from game.core.yaml.layers import Layer, json_layer
from game.library.games import Opening, stock_rules
from game.library.rulesets import book_of
from game.library.scenarios import Scenario
from game.rules.assault.fair_armies import armies_for
from game.rules.castle.generator import NewCastle, new_castle

RULESET = "assault"


def generated_opening(seed: int, kind: str | None = None) -> Opening:
    """It writes no file."""
    new, book = new_castle(seed, kind), book_of(RULESET)
    nowhere = Path(new.board.name)
    scenario = Scenario(f"{new.kind}-{seed}", new.name, new.description, RULESET, nowhere, nowhere)
    return Opening(scenario, book.ruleset, book.begin(stock_rules(RULESET, _rules(new)), new.board))


def _rules(new: NewCastle) -> Layer:
    return json_layer(new.name, armies_for(new))
