from collections.abc import Iterable
from contextlib import suppress
from dataclasses import replace

from game.board.model import Board
from game.board.outline import Outline
from game.board.picture import Picture
from game.core.errors import BadFile
from game.core.folders import RULES_DATA
from game.core.machine import Ruleset
from game.core.names import folded
from game.core.sides import ATTACKER, DEFENDER
from game.rules.book import RuleBook, Switch
from game.rules.season.castles import own_castle
from game.rules.season.events import EVENT_TYPES
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, OwnCastle, Season, Setup
from game.rules.season.turn import SEASON
from game.rules.works.book import BOOK as WORKS
from game.rules.works.mustering import set_army

MOST_GUESTS = 3
"""A save holds each of them whole."""
_LONGEST_NAME = 24


def is_a_coast(board: Board) -> bool:
    """Such a map only stands for the coast that each season draws. Any other is the earl's."""
    return folded(board.properties.get("ruleset", "")) == "season"


def begin(rules: SeasonRules, board: Board) -> Season:
    if is_a_coast(board):
        return set_sail(Setup(rules, replace(board, picture=Picture())))
    return set_sail(Setup(rules, board, own_castle("", board)))


def with_own_castles(state: Season, boards: Iterable[tuple[str, Board]]) -> Season:
    """The first few that can be raided, if the rules ask for them."""
    guests: list[OwnCastle] = []
    for title, board in boards if state.rules.season.own_castles else ():
        with suppress(BadFile):  # The workshop says what is wrong with it.
            guests += [own_castle(title[:_LONGEST_NAME], board)] * (board != state.setup.board)
        if len(guests) == MOST_GUESTS:
            break
    return set_sail(replace(state.setup, guests=tuple(guests)))


def set_sail(setup: Setup) -> Season:
    rules = setup.rules
    army = Band(set_army(rules, ATTACKER).troops, rules.fleet.silver, ladders=rules.ladders.pool)
    return Season(setup, army, Band(set_army(rules, DEFENDER).troops, rules.shire.silver))


BOOK = RuleBook(
    Ruleset("season", SEASON, Season, EVENT_TYPES),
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
    welcome=with_own_castles,
)
