from dataclasses import replace

from game.board.model import Board
from game.board.outline import Outline
from game.board.picture import Picture
from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.core.names import folded
from game.core.sides import ATTACKER, DEFENDER
from game.rules.book import RuleBook, Switch
from game.rules.season.castles import own_castle
from game.rules.season.events import EVENT_TYPES
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, Season, Setup
from game.rules.season.turn import SEASON
from game.rules.works.book import BOOK as WORKS
from game.rules.works.mustering import set_army


def is_a_coast(board: Board) -> bool:
    """Such a map only stands for the coast that each season draws. Any other is the earl's."""
    return folded(board.properties.get("ruleset", "")) == "season"


def begin(rules: SeasonRules, board: Board) -> Season:
    if is_a_coast(board):
        setup = Setup(rules, replace(board, picture=Picture()))
    else:
        setup = Setup(rules, board, own_castle("", board))
    army = Band(set_army(rules, ATTACKER).troops, rules.fleet.silver, ladders=rules.ladders.pool)
    return Season(setup, army, Band(set_army(rules, DEFENDER).troops, rules.shire.silver))


BOOK = RuleBook(
    Ruleset("season", SEASON, Setup, Season, EVENT_TYPES),
    SeasonRules,
    (*WORKS.stock_files, RULES_DATA / "season.yaml"),
    begin,
    (
        Switch(
            "season.own_castles",
            "Your own castles",
            "Castles that you have drawn, built or kept stand on the coast.",
        ),
    ),
    outline=lambda board: Outline() if is_a_coast(board) else WORKS.outline(board),
)
