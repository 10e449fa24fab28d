"""Water, barbicans, town walls and rings: how they are surveyed, and how attacked."""

from dataclasses import replace

import pytest

from game.core.dice import Dice
from game.core.game import Game
from game.core.yaml.layers import dotted_layer
from game.library.games import stock_rules
from game.rules.assault.actions import Advance
from game.rules.assault.book import BOOK
from game.rules.assault.deployments import ready_deployments
from game.rules.castle.survey import outline, survey
from tests.plans import board_of
from tests.workshop.castles import (
    BARBICAN,
    BARBICAN_AREAS,
    DIAMOND,
    ISLAND,
    ISLAND_AREAS,
    SHAPES,
    SIDES,
    SQUARE,
    TWO_GATES,
    at,
    one_side,
    over,
    problems_of,
    ringed,
    small_armies,
    town_wall,
)

GIRT = SHAPES["an island with a gatehouse at its bridge"]


def notes(board):
    return " ".join(note.message for note in outline(board).notes)


def test_a_bridge_is_the_foot_of_its_gate_with_room_for_a_whole_crew():
    castle = survey(GIRT)
    [foot] = castle.of_kind("foot")
    assert {at(6, 6), at(7, 7)} < set(foot.tiles) and len(foot.tiles) == 12
    assert not castle.outer_walls and not castle.stretches
    assert "only a gate can be attacked" in notes(GIRT)


def test_archers_shoot_across_a_wet_moat_but_nobody_crosses_it():
    castle = survey(GIRT)
    bank = castle.places["north_moat_edge"]
    assert "north_wall" in bank.sees
    assert "foot" not in {castle.places[it].kind for it in bank.links}


def test_every_ready_deployment_brings_the_ram_when_the_gate_is_the_only_way():
    state = BOOK.begin(small_armies(), GIRT)
    for deploy in ready_deployments(state, "attacker"):
        assert deploy.crew
        assert {post.place for post in deploy.posts} == {"south_start_line"}


def test_advance_alone_brings_men_round_the_bank_and_the_ram_through_the_gate():
    state = BOOK.begin(small_armies(), GIRT)
    stray = next(it for it in state.living("attacker") if it not in state.crew)
    state.put(stray, "north_start_line")
    game = Game.begin(BOOK.ruleset, state, Dice.seeded(1))
    while not game.state.battering:
        view = game.view()
        game.apply(view.proposal() if view.refusal(Advance()) else Advance())
    assert game.turn == 4, "The first blow falls in turn 3."
    assert game.state.castle.places[game.state.place[stray]].sides == ("south",)


def test_narrow_water_with_no_bridge_is_waded():
    board = SHAPES["a wet moat with no bridge"]
    [foot] = survey(board).of_kind("foot")
    assert foot.ground == ("wet_moat",)
    assert "wade" in notes(board)


def test_the_advice_for_water_too_wide_to_wade_can_be_followed():
    lake = ringed(SQUARE, ".", *"wwwww")
    [problem] = problems_of(one_side(lake))
    assert "Bridge any water" in problem.message
    rows = lake.split()
    rows[:5] = [row[:9] + "bb" + row[11:] for row in rows[:5]]
    assert survey(one_side(" ".join(rows))).outer_walls


def test_a_castle_that_nobody_could_attack_is_refused():
    walled_up = board_of(ISLAND.replace("GG", "RR"), ISLAND_AREAS)
    assert "No attack can be made" in problems_of(walled_up)[0].message
    no_ladders = stock_rules("assault", dotted_layer("test", {"ladders.pool": 0}))
    assert "Allow ladders" in problems_of(board_of(SQUARE, SIDES), no_ladders)[0].message


def test_a_barbican_holds_its_bridge_and_the_castle_gate_is_behind_it():
    castle = survey(SHAPES["a barbican across the moat"])
    assert at(5, 5) in castle.places["barbican_yard"].tiles
    assert {it.id: it.outer for it in castle.doors} == {
        "outer_gate": "foot_of_the_outer_gate",
        "main_gate": "barbican_yard",
    }


def test_a_bridge_is_its_gates_foot_though_a_barbican_stands_on_the_bank():
    castle = survey(SHAPES["a barbican on the bank, and a second bridge"])
    postern = castle.places["foot_of_the_postern"]
    assert {at(5, row) for row in range(4)} < set(postern.tiles)
    assert castle.moves_to(postern.id)["north_start_line"] == 3
    assert "foot_of_the_north_wall_west" in postern.links
    assert "foot_of_the_outer_gate" not in postern.links, "Water lies between them."


def test_rocks_fall_from_a_gatehouse_on_its_barbican():
    castle = survey(SHAPES["a barbican on the bank, and a second bridge"])
    assert castle.places["gatehouse_roof"].overhangs == "barbican_yard"


def test_a_gate_that_faces_water_is_reached_along_the_wall_from_the_bridge():
    castle = survey(SHAPES["a bridge that is not at the gate"])
    edge = castle.places["moat_edge_at_the_gate"]
    assert set(edge.tiles).isdisjoint(over("note", "island", 0, 11, 0, 7).tiles)
    assert edge.links["foot_of_the_gate"][0].ram and not castle.stretches


def test_a_gate_that_faces_a_blank_outwork_is_reached_through_the_ditch():
    blank = BARBICAN.replace("...##GG##...", "...######...", 1)
    castle = survey(board_of(blank, BARBICAN_AREAS))
    assert castle.stretches["moat_edge_at_the_main_gate"].foot == "foot_of_the_main_gate"


@pytest.mark.parametrize(("north", "south", "weaker"), [("~", ".", "south"), (".", ",", "north")])
def test_the_ram_goes_for_the_weaker_gate(north, south, weaker):
    plan = " ".join([north * 10] * 2 + TWO_GATES.split() + [south * 10] * 2)
    sides = over("side", "north", 0, 9, 2, 4), over("side", "south", 0, 9, 5, 6)
    gates = over("gate", "north gate", 2, 5, -2, 1), over("gate", "south gate", 2, 5, 7, 10)
    state = BOOK.begin(small_armies(), board_of(plan, [*sides, *gates]))
    assert state.ram == f"{weaker}_start_line" and state.crew and not state.baskets


def test_the_bridge_behind_a_lone_gatehouse_has_no_plunder():
    castle = survey(SHAPES["a gatehouse across the water"])
    assert castle.places["bridge"].plunder == 0
    assert castle.ways["inner_gate"].outer == "bridge"


def test_a_wall_across_the_map_has_its_stairs_on_the_inside():
    castle = survey(SHAPES["a wall across the map"])
    assert {y for _, y in castle.places["courtyard"].tiles} == {0, 1}
    assert {crenel.below[1] for crenel in castle.crenels} == {3}
    assert [it.ring for it in survey(SHAPES["two walls across the map"]).wards.values()] == [1, 2]


@pytest.mark.parametrize(
    ("rows", "advice"),
    [
        (("." * 12, "." * 12, "#" * 12), "paint stairs against their inner face"),
        (("." * 12, "..=.........", "#" * 11 + "."), "run the wall off the map"),
        (("." * 12, "..=.........", "#####..#####"), "a gap in the walls"),
    ],
)
def test_advice_on_a_wall_across_the_map(rows, advice):
    [problem] = problems_of(town_wall(*rows))
    assert advice in problem.message


def test_a_ring_with_no_way_between_is_taken_by_ladders():
    board = SHAPES["a ring within a ring, and no way between"]
    assert "no defender can go from one to the other" in notes(board)
    assert survey(board).places["inner_wall"].overhangs


def test_the_ground_between_two_ditches_is_part_of_the_foot():
    [foot] = survey(SHAPES["a double ditch"]).of_kind("foot")
    assert foot.ground == ("double_ditch",)
    assert {at(6, row) for row in range(4)} < set(foot.tiles)


def test_a_ladder_stands_square_to_a_slanting_wall():
    stepped = DIAMOND.replace(".#.....#.", "##.....##").replace("..#...#..", ".##...##.")
    for plan in (DIAMOND, stepped):
        below = {it.tile: it.below for it in survey(one_side(plan)).crenels}
        assert below[at(2, 2)] == at(1, 1)
        assert below[at(6, 6)] == at(7, 7)


def test_sides_that_merge_are_noted():
    merged = board_of(SQUARE, [replace(side, name="north") for side in SIDES])
    assert "4 areas are named 'north'" in notes(merged)
    halves = [over("side", "north", 0, 4, 0, 0), over("side", "north", 5, 9, 0, 0)]
    assert not notes(board_of(SQUARE, [*halves, *SIDES[1:]]))


def north_painted(plan, letter, *rows):
    """With two tiles of this letter in the middle of these rows."""
    lines = plan.split()
    for y in rows:
        middle = len(lines[y]) // 2
        lines[y] = lines[y][: middle - 1] + letter * 2 + lines[y][middle + 1 :]
    return " ".join(lines)


@pytest.mark.parametrize(
    ("plan", "said"),
    [
        (north_painted(ringed(SQUARE, *"..ww"), ".", 0, 1), "Dry ground leads past this water"),
        (north_painted(ringed(SQUARE, *"..ww"), "b", 0, 1), "every attacker must come by a bridge"),
        (ringed(SQUARE, *".........ww"), "This water is more than 8 tiles"),
        (north_painted(ringed(SQUARE, "."), "~", 0), "less than half of the way in"),
    ],
    ids=["a gap", "a bridge", "too far", "a short ditch"],
)
def test_what_looks_like_a_moat_and_is_not_crossed_as_one_is_noted(plan, said):
    board = one_side(plan)
    links = [it for place in survey(board).places.values() for it in place.links.values()]
    assert not any(link.moat for each in links for link in each)
    [note] = outline(board).notes
    assert said in note.message and board.terrain_at(note.tile) in ("water", "moat")


def test_a_moat_that_counts_and_a_river_on_one_side_are_not_noted():
    assert not notes(one_side(ringed(SQUARE, ".", "~")))
    assert not notes(one_side(" ".join(["w" * 10, "." * 10, "." * 10, SQUARE])))


def test_the_end_of_a_ditch_past_its_bridge_is_no_short_ditch():
    rows = ringed(SQUARE, ".", "~").split()
    rows[-1] = "~~bb~~........"
    areas = [over("side", "rest", 2, 11, 2, 6), over("side", "south", 2, 11, 7, 7)]
    assert not notes(board_of(" ".join(rows), areas))


def test_a_ditch_that_hinders_nobody_is_noted():
    assert "more than 8 tiles" in notes(one_side(ringed(SQUARE, *"........~")))
    beyond_water = ringed(ISLAND, ".", "~")
    areas = [replace(it, tiles=tuple((x + 2, y + 2) for x, y in it.tiles)) for it in GIRT.areas]
    assert "at no wall's foot" in notes(board_of(beyond_water, areas))
