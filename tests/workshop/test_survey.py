"""What the survey makes of castles, sound and unsound."""

from dataclasses import replace

import pytest

from game.rules.castle.survey import outline, survey
from tests.plans import board_of
from tests.workshop.castles import (
    GATED,
    GATED_AREAS,
    SHAPES,
    SIDES,
    SQUARE,
    WARDS,
    WARDS_AREAS,
    at,
    one_side,
    over,
    played_out,
    problems_of,
    ringed,
    small_armies,
)


def painted(plan, letter, *tiles):
    rows = [list(row) for row in plan.split()]
    for x, y in tiles:
        rows[y][x] = letter
    return "\n".join(map("".join, rows))


def crossings(castle):
    """For each wall foot, whether coming to it from a moat edge takes a moat test."""
    return {
        name: links[0].moat
        for edge in castle.of_kind("edge")
        for name, links in edge.links.items()
        if castle.places[name].kind == "foot"
    }


@pytest.mark.slow
@pytest.mark.parametrize("shape", SHAPES)
def test_the_computer_players_fight_over_every_shape(shape):
    assert played_out(SHAPES[shape], "random", "random").result
    game = played_out(SHAPES[shape], "veteran", "veteran")
    assert game.state.strength("defender") < 8, "The attackers never came to blows."


def test_only_moated_walls_take_a_moat_test():
    assert not any(crossings(survey(SHAPES["no moat, gate or keep"])).values())
    assert all(crossings(survey(SHAPES["moat, gate, tower and keep"])).values())
    half = crossings(survey(SHAPES["half a moat"]))
    assert [foot for foot, moat in half.items() if not moat] == ["foot_of_the_north_wall"]


def test_a_bridge_needs_no_baskets_and_leaves_the_walls_moated():
    castle = survey(SHAPES["a bridge"])
    assert not castle.stretches
    assert [foot for foot, moat in crossings(castle).items() if not moat] == ["foot_of_the_gate"]


def test_a_walk_goes_on_over_a_gate():
    places = survey(SHAPES["moat, gate, tower and keep"]).places
    assert "south_wall_east" in places["south_wall_west"].links


def test_an_inner_gate_faces_away_from_the_keep_and_hides_one_ward_from_the_other():
    castle = survey(SHAPES["an inner gate and no outer"])
    outer = castle.places[castle.ways["inner_gate"].outer]
    assert at(1, 2) in outer.tiles
    assert not [name for name in outer.sees if "courtyard" in name]


def test_an_area_names_an_inner_gate_and_sets_its_width():
    castle = survey(
        board_of(WARDS, [*WARDS_AREAS, over("gate", "wicket", 7, 7, 2, 2, gate_width="3")])
    )
    assert castle.ways["wicket"].width == 3


def test_a_thick_wall_is_one_walk_with_ladders_at_its_face():
    castle = survey(SHAPES["a thick wall"])
    assert all(walk.sides for walk in castle.of_kind("walk"))
    assert sum(crenel.below is not None for crenel in castle.crenels) == 2 * 10 + 2 * 5


def test_no_ladder_stands_in_water_and_the_smaller_side_wins_an_overlap():
    board = SHAPES["water against a wall"]
    castle = survey(board)
    lake = castle.places["lake_wall"]
    assert [castle.crenels[it].below for it in lake.crenels] == [None] * 8
    assert [note.message for note in outline(board).notes] == [
        "Water guards the lake wall, so no ladder can reach it."
    ]


def test_areas_that_share_a_name():
    gates = survey(SHAPES["two gates of one name"]).of_kind("foot")
    assert sorted(foot.gate for foot in gates if foot.gate) == ["gate", "gate_2"]
    twice = [replace(it, name="tower") if it.kind == "keep" else it for it in GATED_AREAS]
    assert {"tower", "tower_roof", "tower_2", "tower_2_roof"} < survey(
        board_of(GATED, twice)
    ).places.keys()
    assert survey(board_of(SQUARE, [*SIDES[:3], replace(SIDES[3], name="East")])).sides == (
        "East",
        "north",
        "south",
    )


def test_names_that_differ_only_in_case_or_marks_get_ids_of_their_own():
    names = {"tower": "Old-Keep", "keep": "oldkeep"}
    areas = [replace(it, name=names.get(it.kind, it.name)) for it in GATED_AREAS]
    castle = survey(board_of(GATED, areas))
    towers = {it.id: it.name for it in castle.parts.values() if it.kind == "tower"}
    assert towers == {"oldkeep": "oldkeep", "oldkeep_2": "Old-Keep 2"}


def test_a_building_may_be_called_after_a_roof_a_stair_or_a_gate():
    names = {"tower": "stair roof", "keep": "Gate"}
    areas = [replace(it, name=names.get(it.kind, it.name)) for it in GATED_AREAS]
    castle = survey(board_of(GATED, areas))
    assert {it.name for it in castle.parts.values() if it.kind == "tower"} == set(names.values())
    assert [it.name for it in castle.parts.values() if it.kind == "gate"] == ["gate"]
    assert not any(door.stair for door in castle.doors)


def test_each_ward_knows_its_parts_and_how_many_walls_shield_it():
    nested = (
        "########## #=.......# #..####..# #..#=.#..# #..#..#..# #..#G##..# #........# ##########"
    )
    sides = [over("side", "n", 0, 9, 0, 0), over("side", "s", 0, 9, 7, 7)]
    sides += [over("side", "w", 0, 0, 1, 6), over("side", "e", 9, 9, 1, 6)]
    wards = survey(board_of(nested, sides)).wards
    assert {it.courtyard: it.ring for it in wards.values()} == {
        "courtyard": 1,
        "inner_courtyard": 2,
    }
    assert set(wards["inner_courtyard"].parts) == {"inner_wall", "inner_gate"}


def test_a_tower_area_over_two_buildings_leaves_the_keep_its_own():
    wide = [over("tower", "tower", 1, 10, 1, 6) if it.kind == "tower" else it for it in GATED_AREAS]
    assert survey(board_of(GATED, wide)) == survey(board_of(GATED, GATED_AREAS))


def test_a_nook_is_left_out_with_a_note():
    board = one_side(painted(SQUARE, "#", (7, 4), (7, 3), (8, 3)))
    assert len(survey(board).of_kind("courtyard")) == 1
    assert [note.tile for note in outline(board).notes] == [at(8, 4)]


def gated(letter, *tiles):
    return board_of(painted(GATED, letter, *tiles), GATED_AREAS)


def test_sides_with_no_name_are_called_after_the_compass():
    unnamed = board_of(SQUARE, [replace(it, name="") for it in SIDES])
    assert survey(unnamed).places.keys() == survey(board_of(SQUARE, SIDES)).places.keys()
    assert survey(unnamed).places["east_wall"].tiles == SIDES[1].tiles


def test_the_second_stair_to_a_wall_has_no_number_in_its_name():
    ways = survey(board_of(painted(SQUARE, "=", (5, 1)), SIDES)).ways
    assert ways["stair_to_the_north_wall_2"].name == "stair to the north wall"


def without(name):
    return board_of(GATED, [it for it in GATED_AREAS if it.name != name])


def with_more(*areas, **properties):
    return board_of(GATED, [*GATED_AREAS, *areas], **properties)


FAULTS = {
    "a gap in the walls": (gated(".", (9, 1)), (9, 1)),
    "A stair goes beside the wall": (gated("=", (9, 1)), (9, 1)),
    "topmost tile is 'obstacle'": (gated("T", (12, 4)), (12, 4)),
    "ring wall has no way down": (one_side(SQUARE.replace("=", ".")), (0, 0)),
    "The gate leads nowhere. It needs a courtyard": (gated("T", (6, 7), (7, 7)), (6, 8)),
    "The gate leads nowhere. Give it open ground": (
        gated("w", (5, 9), (6, 9), (7, 9), (8, 9)),
        (6, 8),
    ),
    "area of class 'gate'": (without("gate"), (6, 8)),
    "'postern' is in front of no gate": (with_more(over("gate", "postern", 7, 9, -3, 0)), (7, -3)),
    "This building has no area": (without("keep"), (7, 4)),
    "This wall is on no side": (without("east"), (12, 2)),
    "keep has no way in": (gated("R", (7, 5)), (8, 5)),
    "door of the tower leads nowhere": (gated("D", (1, 2)), (1, 2)),
    "door is in no tower": (gated("D", (12, 4)), (12, 4)),
    "stair leads nowhere": (gated("=", (5, 6)), (5, 6)),
    "Nobody can get to this slit": (gated("s", (5, 6)), (5, 6)),
    "'moon' holds no wall": (with_more(over("side", "moon", 5, 5, 5, 5)), (5, 5)),
    "no start line": (one_side(ringed(SQUARE, *"wwwww")), (5, 5)),
    "unknown class 'towr'. Did you mean 'tower'?": (
        with_more(over("towr", "x", 0, 0, 0, 0)),
        (0, 0),
    ),
    "Did you mean 'door_width'?": (
        with_more(over("tower", "t", 7, 10, 4, 6, door_widht="2")),
        (7, 4),
    ),
    "Did you mean 'gate_width'?": (with_more(gatewidth="2"), None),
    "Set it in Map > Map Properties": (
        with_more(over("side", "north", 5, 6, 1, 1, hill_depth="3")),
        (5, 1),
    ),
    "whole number from 1 to 99": (with_more(gate_width="wide"), None),
}


@pytest.mark.parametrize("words", FAULTS)
def test_a_problem_is_told_at_its_tile(words):
    board, tile = FAULTS[words]
    found = problems_of(board)
    assert [it.tile for it in found if words in it.message][:1] == [tile and at(*tile)], found
    assert len(found) <= 2, found


def test_a_side_that_cannot_be_reached_is_noted():
    cove = "wwwwwwwwwwww ww........ww w##########w .#=.......#. .#........#. .##########."
    board = board_of(cove, [over("side", "north", 2, 9, 2, 2), over("side", "rest", 1, 10, 2, 5)])
    assert not problems_of(board)
    [note] = outline(board).notes
    assert note.message == "Water guards the north wall, so no ladder can reach it."
    [note] = outline(board_of(cove.replace("w", "T"), board.areas)).notes
    assert note.message.startswith("No ladder can reach the north wall. Leave open ground")


def test_every_problem_is_listed_at_once():
    plan = painted(painted(GATED, ".", (9, 1), (12, 5)), "R", (7, 5))
    board = board_of(plan, [it for it in GATED_AREAS if it.kind != "gate"], stair_widt="3")
    told = " ".join(map(str, problems_of(board, small_armies(6, 50))))
    for words in (
        "tile 18,10",
        "tile 21,14",
        "no way in",
        "class 'gate'",
        "stair_width",
        "room for",
    ):
        assert words in told


def test_what_the_rules_pass_over_is_noted():
    board = with_more(over("", "well", 5, 5, 5, 5), over("note", "mine", 5, 5, 5, 5), author="me")
    assert not problems_of(board)
    assert ["'well'" in it.message or "'author'" in it.message for it in outline(board).notes] == [
        True,
        True,
    ]


def test_a_castle_of_too_many_parts_is_refused():
    rows = ["#" * 101, *(["#" + "." * 99 + "#", "#" + ".#" * 50] * 15), "#" + "." * 99 + "#"]
    [problem] = problems_of(
        board_of(" ".join([*rows, rows[0]]), [over("side", "n", 0, 100, 0, 0)])
    )[-1:]
    assert "limit of 500 places" in problem.message
