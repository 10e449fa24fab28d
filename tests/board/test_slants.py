"""A round wall painted with the square brush is shown on the slant, and plays as it was painted."""

import shutil
from dataclasses import replace
from itertools import product
from pathlib import Path

import pytest
from PIL import Image

from game.board.model import GROUND, Board
from game.board.palette import TILE_PX, stock_palette, stock_sheet, tile_id
from game.board.picture import Picture
from game.board.tiled import read_board
from game.board.writing import write_map

SIZE = 20
RELEASED = Path(__file__).parents[1] / "fixtures/format-1/scenarios/our-fort"
POINTS = set(product(range(SIZE), repeat=2))
DIAMOND = {(x, y) for x, y in POINTS if abs(x - 10) + abs(y - 10) <= 5}
DITCH = {(x, y) for x, y in POINTS if 8 <= abs(x - 10) + abs(y - 10) <= 9}
JOGGED = set(product(range(6, 14), range(6, 14))) - {(6, 6)}


def drawn(path, yard, brush="palisade", **properties):
    palette, picture = stock_palette(), Picture((TILE_PX, TILE_PX), (stock_sheet(),))
    bare = Board(path.name, ((GROUND,) * SIZE,) * SIZE, (), properties, picture)
    board = palette.painted(bare, [palette.cornered("moat", DITCH), palette.cornered(brush, yard)])
    write_map(board, path)
    return board


def slanting(board):
    """The brushes of which a slanting tile is shown."""
    labels = {tile: label for label, tiles in stock_palette().tiles.items() for tile in tiles}
    shown = {it[0] for layer in board.picture.layers for it in layer.stamps}
    words = (labels[tile_id(board.picture.sprites[it])].split() for it in shown)
    return {it[1] for it in words if it[0] == "slanting"}


@pytest.mark.parametrize("brush", ["wall", "palisade"])
def test_steps_become_slants_and_the_rules_see_no_change(tmp_path, brush):
    painted = drawn(tmp_path / "fort.tmx", DIAMOND, brush)
    read = read_board(tmp_path / "fort.tmx")
    assert (slanting(painted), slanting(read)) == (set(), {brush, "moat"})
    assert replace(read, picture=painted.picture, shapes=()) == painted
    slants = drawn(tmp_path / "slants.tmx", DIAMOND, f"slanting {brush}")
    assert {it for it in read.shapes if it.terrain == "wall"} == {
        it for it in slants.shapes if it.terrain == "wall"
    }


def test_a_map_with_the_released_tileset_is_slanted_too(tmp_path):
    for name in ("escalade.tsx", "escalade.png"):
        shutil.copy(RELEASED / name, tmp_path)
    drawn(tmp_path / "fort.tmx", DIAMOND)
    read = read_board(tmp_path / "fort.tmx")
    assert (slanting(read), read.picture.images) == ({"palisade", "moat"}, (stock_sheet(),))


def test_a_jog_and_steps_that_are_asked_for_stay_square(tmp_path):
    drawn(tmp_path / "jog.tmx", JOGGED)
    drawn(tmp_path / "steps.tmx", DIAMOND, square_steps="Yes")
    assert [slanting(read_board(tmp_path / it)) for it in ("jog.tmx", "steps.tmx")] == [set()] * 2


@pytest.mark.slow
def test_a_repainted_tileset_is_shown_as_it_is(tmp_path):
    drawn(tmp_path / "fort.tmx", DIAMOND)
    Image.new("RGB", Image.open(tmp_path / "escalade.png").size).save(tmp_path / "escalade.png")
    assert not slanting(read_board(tmp_path / "fort.tmx"))
