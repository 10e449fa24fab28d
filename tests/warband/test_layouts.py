"""A player's own field is held to the scenario's limits."""

from dataclasses import replace

import pytest

from game import BadFile
from game.board.model import Area
from game.core.folders import MAPS
from game.library.checking import check_file
from game.library.scenarios import find_scenario
from game.rules.warband.outline import outline
from game.rules.warband.survey import survey
from tests.warband.positions import opening


def area(left, right, top, bottom):
    return [(x, y) for x in range(left, right + 1) for y in range(top, bottom + 1)]


def painted(*coats, scenario="fulford"):
    board = opening(scenario).state.setup.board
    rows = [list(row) for row in board.terrain]
    for kind, tiles in coats:
        for x, y in tiles:
            rows[y][x] = kind
    return replace(board, terrain=tuple(map(tuple, rows)))


def problems(board, scenario="fulford"):
    with pytest.raises(BadFile) as bad:
        survey(opening(scenario).state.rules, board)
    return str(bad.value)


def test_three_different_layouts_are_offered_and_each_passes_the_check():
    boards = [check_file(path).board for path in find_scenario("fulford").maps[1:]]
    assert len({board.terrain for board in boards}) == 3


NO_MINOR = "water", area(26, 27, 22, 24)
NO_HILL = "ground", area(0, 35, 8, 15)


@pytest.mark.parametrize(
    ("coats", "why"),
    [
        ([("ground", area(2, 2, 20, 26))], "unbroken"),
        ([("water", area(0, 7, 24, 29))], "more than 6 tiles wide"),
        ([("water", area(0, 0, 17, 22))], "within 18 tiles of the south edge"),
        ([("water", [(3, 32)])], "water apart from the beck"),
        ([NO_MINOR], "two fords, not 1"),
        ([("ford", area(12, 12, 21, 23))], "major ford is 5 tiles wide"),
        ([("ford", area(28, 28, 22, 24))], "minor ford is 3 tiles wide"),
        ([("water", area(8, 11, 23, 23))], "major ford must reach from bank to bank"),
        ([NO_MINOR, ("ford", area(17, 18, 20, 23))], "more than 6 tiles apart"),
        ([("water", area(8, 9, 21, 23))], "fords are alike"),
        ([("marsh", area(2, 5, 30, 33))], "three marshes, not 4"),
        ([("marsh", area(1, 8, 4, 4))], "Make it 4 to 12 across"),
        ([("ground", area(20, 35, 0, 4))], "Make it 4 to 12 across"),
        ([("ground", area(12, 25, 19, 19)), ("ground", area(20, 25, 20, 20))], "north bank"),
        ([("ground", area(0, 35, 15, 15))], "north edge of the marsh"),
        ([("ground", area(0, 17, 7, 7))], "opposite the major ford"),
        ([("ground", area(18, 35, 7, 7))], "opposite the minor ford"),
        ([NO_HILL], "one hill, not 0"),
        ([NO_HILL, ("hill", area(10, 21, 8, 15))], "Make it over 12"),
        ([NO_HILL, ("hill", area(4, 31, 11, 15))], "5 tiles from north to south"),
        ([("hill", area(18, 18, 3, 8))], "13 tiles from north to south"),
        ([("ground", area(0, 14, 8, 15))], "Morcar has no room"),
        ([("obstacle", [(3, 30)])], "tile 3,30: Only beck"),
    ],
)
def test_each_limit_is_held(coats, why):
    assert why in problems(painted(*coats))


def test_every_problem_is_listed_at_once():
    found = problems(painted(("obstacle", [(3, 30)]), ("ford", area(12, 12, 21, 23)), NO_HILL))
    assert all(words in found for words in ("obstacle", "major ford is 5", "one hill"))


def test_the_field_is_36_square():
    board = painted()
    assert "not 36 by 35" in problems(replace(board, terrain=board.terrain[:-1]))


def test_an_area_tells_two_like_fords_apart():
    board = painted(("water", area(8, 9, 21, 23)))
    marked = replace(board, areas=(Area("", "major_ford", ((26, 23),), {}),))
    field = survey(opening("fulford").state.rules, marked)
    assert (26, 23) in field.grid.tiles_in(field.major)


def test_a_drawn_field_needs_its_camps_and_a_hill():
    board = painted(("ground", area(0, 35, 23, 30)), scenario="stamford-bridge")
    found = problems(
        replace(board, areas=tuple(it for it in board.areas if it.name != "harold")),
        "stamford-bridge",
    )
    assert "class 'camp' named 'harold'" in found
    assert "no hill" in found


def test_the_stamford_map_passes_the_check_by_itself():
    assert check_file(MAPS / "stamford-bridge.tmx").board.width == 36


def test_the_preview_measures_the_terrain_of_an_unfit_map_too():
    zones = {zone.name: zone.about for zone in outline(painted(NO_MINOR)).zones}
    assert list(zones) == ["hill", "marsh 1", "marsh 2", "marsh 3", "ford"]
    assert zones["ford"] == "4 from west to east, 3 from north to south"
