"""The stock castle has the ground plan that its balance depends on."""

from pathlib import Path

import pytest

from game.board.tiled import read_board

LETTERS = {
    "ground": ".",
    "obstacle": ".",
    "hill": "^",
    "moat": "~",
    "wall": "#",
    "roof": "R",
    "room": "o",
    "slit": "s",
    "door": "D",
    "passage": "p",
    "gate": "G",
    "stair": "=",
}
PLAN = """\
~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~
~~RRRR^^^^^^^^^^^^^RRRR~~
~~RsoR#############RosR~~
~~RooD.=.........s.DooR~~
~~RRRR...RRRRRRR...RRRR~~
~~^#.....RoooooR.....#^~~
~~^#s....RoooooR.....#^~~
~~^#.....RsooosR.....#^~~
~~^#=....RRRDRRR....=#^~~
~~^#.................#^~~
~~^#................s#^~~
~~^#.................#^~~
~~RRRR...RRpppRR...RRRR~~
~~RooD.=.RRpppRR.=.DooR~~
~~RsoR###RRGGGRR###RosR~~
~~RRRR^^^^^^^^^^^^^RRRR~~
~~~~~~~~~~~~~~~~~~~~~~~~~
~~~~~~~~~~~~~~~~~~~~~~~~~
"""


@pytest.fixture(scope="module")
def castle():
    return read_board(Path(__file__).parents[2] / "maps" / "castle.tmx")


def tiles_of(castle, *terrains):
    return {tile for tile in castle.tiles() if castle.terrain_at(tile) in terrains}


def test_the_ground_plan(castle):
    rows = ["".join(LETTERS[terrain] for terrain in row[10:35]) for row in castle.terrain[6:25]]
    assert rows == PLAN.splitlines()


def test_the_hill_reaches_four_tiles_beyond_the_moat(castle):
    columns, rows = zip(*tiles_of(castle, "hill"), strict=True)
    assert (min(columns), max(columns), min(rows), max(rows)) == (6, 38, 2, 28)


def test_scenery_keeps_out_of_the_way(castle):
    blocked = tiles_of(castle, "obstacle", "water")
    courtyard = {(x, y) for x, y in blocked if 14 <= x <= 30 and 10 <= y <= 20}
    assert len(courtyard) <= 4
    for x, y in blocked - courtyard:
        assert x < 2 or x > 42 or (not 6 <= x <= 38 and not 5 <= y <= 25)


def test_the_sides_hold_the_walls(castle):
    sides = {area.name: area.tiles for area in castle.areas_of("side")}
    lengths = {name: len(tiles_of(castle, "wall") & set(tiles)) for name, tiles in sides.items()}
    assert lengths == {"north": 13, "east": 7, "south": 6, "west": 7}


def test_every_roof_belongs_to_a_named_building(castle):
    buildings = castle.areas_of("tower") + castle.areas_of("keep")
    assert len({area.name for area in buildings}) == 6
    assert tiles_of(castle, "roof", "room") <= {tile for area in buildings for tile in area.tiles}
