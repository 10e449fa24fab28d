"""Any castle holds a siege once it has a camp, a bridge and a village."""

from dataclasses import replace
from functools import cache
from pathlib import Path

import pytest

from game import BadFile, computer_player, load_game
from game.core.dice import Dice
from game.core.game import Game
from game.rules.campaign.book import BOOK
from game.rules.risk.battlefield import Battlefield
from tests.plans import board_of
from tests.risk.fields import opening
from tests.workshop.castles import SHAPES, SQUARE, over, problems_of

OUTWORKS = (
    over("camp", "King John's camp", -9, -3, -9, -3),
    over("bridge", "Medway bridge", -9, -7, 4, 6),
    over("village", "Strood", 8, 14, -9, -5),
)
UNFIT = ("a wall across the map", "two walls across the map", "a wet moat with no bridge")
"""The first two have no room for outworks, and the land rules cannot cross water."""


def begin(board):
    return BOOK.begin(opening("long-siege").state.rules, board)


@cache
def released_board():
    saves = Path(__file__).parents[1] / "fixtures" / "format-1" / "saves"
    return load_game(saves / "campaign-midway.json").state.setup.board


@pytest.mark.slow
@pytest.mark.parametrize("shape", [it for it in SHAPES if it not in UNFIT])
def test_a_castle_of_any_shape_is_besieged(shape):
    state = begin(replace(SHAPES[shape], areas=SHAPES[shape].areas + OUTWORKS))
    assert (state.strength("attacker"), state.strength("defender")) == (50, 25)
    assert state.field.sides_in("castle") == ["defender"]
    game, player = Game.begin(BOOK.ruleset, state, Dice.seeded(1)), computer_player("recruit", 1)
    while game.turn < 2 and not game.result:
        game.apply(player.choose(game.view()))
    assert game.state.faults() == []


@pytest.mark.slow
def test_the_stock_castle_has_the_same_floors_in_either_vocabulary_and_can_be_assaulted():
    boards = released_board(), opening("long-siege").state.setup.board
    old, new = (
        {it.name: (it.kind, len(it.tiles)) for it in Battlefield(board).floors.values()}
        for board in boards
    )
    assert old == new
    assert [problems_of(board) for board in boards] == [[], []]


def test_a_castle_that_is_only_areas_is_besieged_whatever_they_are_called():
    parts = (
        over("castle", "Rochester", 0, 9, 0, 5),
        *(over("wall", "curtain", 0, 9, y, y) for y in (0, 5)),
        over("wall", "river wall", 9, 9, 1, 4),
        over("gate", "west gate", 0, 0, 1, 4),
    )
    field = begin(board_of(SQUARE, parts + OUTWORKS)).field
    assert [it.kind for it in field.ground.floors.values()] == ["gate", *["wall"] * 3, "courtyard"]
    assert field.sides_in("castle") == ["defender"]


def test_the_preview_says_where_the_companies_will_stand():
    board = SHAPES["one side"]
    notes = BOOK.outline(replace(board, areas=board.areas + OUTWORKS)).notes
    assert any("'lines'" in it.message and "beside the camp" in it.message for it in notes)


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"bridge": "note"}, "needs a bridge"),
        ({"keep": "kepe"}, "Did you mean 'keep'"),
        (dict.fromkeys(("side", "tower", "keep", "gate"), "note"), "needs a castle"),
    ],
)
def test_an_unfit_map_is_refused_with_the_fix(change, words):
    board = opening("long-siege").state.setup.board
    areas = tuple(replace(it, kind=change.get(it.kind, it.kind)) for it in board.areas)
    with pytest.raises(BadFile, match=words):
        begin(replace(board, areas=areas))
