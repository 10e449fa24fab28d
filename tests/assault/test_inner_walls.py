"""A wall between two wards is a wall like any other."""

from dataclasses import replace

import pytest

from game.core.game import Game
from game.rules.assault import shooting
from game.rules.assault.actions import Fight, Move, Party, RaiseLadders
from game.rules.assault.book import BOOK
from game.rules.assault.state import Assault, Setup
from game.rules.castle.survey import survey
from tests.assault.positions import STOCK, house_rules, of, play
from tests.plans import board_of
from tests.set_dice import SetDice
from tests.workshop.castles import WARDS, WARDS_AREAS, one_side, over, played_out, problems_of

RINGS = """
    ##################
    #=...............#
    #................#
    #................#
    #....########....#
    #....#=.....#....#
    #....#..RRR.#....#
    #....#..DoR.#....#
    #....#..RRR.#....#
    #....#GG#####....#
    #................#
    #................#
    ########GG########
"""
AREAS = over("keep", "keep", 8, 10, 6, 8), over("gate", "gate", 7, 10, 13, 16)
BOARD = one_side(RINGS, *AREAS)
CASTLE = survey(BOARD)
WALL, FOOT = CASTLE.places["inner_wall"], "foot_of_the_inner_wall"
VIKINGS, MILITIA = (
    [man for man, it in enumerate(STOCK.men) if it.troop == troop]
    for troop in ("viking", "militia")
)


def position():
    state = Assault.empty(Setup(STOCK.rules, BOARD, CASTLE), turn=1)
    state.tests_taken = {"attacker": 3, "defender": 3}
    state.put(MILITIA[-1], "keep")
    return state


def begin(state, phase, *dice):
    return Game.begin(BOOK.ruleset, state, SetDice(*dice), phase)


def test_it_faces_the_outer_ward_and_every_crenel_has_ground_below():
    assert (WALL.faces, WALL.ring, WALL.overhangs) == ("courtyard", 2, FOOT)
    assert all(CASTLE.crenels[it].below for it in WALL.crenels)
    assert "courtyard" in CASTLE.places[FOOT].links
    assert {it.ring for it in CASTLE.wards.values()} == {1, 2}


def test_it_takes_ladders_and_drops_rocks():
    state, crenel, party = position(), WALL.crenels[3], tuple(VIKINGS[:4])
    for man in party:
        state.put(man, FOOT)
    state.put(MILITIA[0], WALL.id, crenel)
    game = begin(state, "ladders")
    events = play(game, RaiseLadders((Party(party, crenel),)), 6, 1, 1, 1, 6, 3, 3, 6, 6)
    [ladder], [rock], [fight] = (of(events, name) for name in ("ladder", "rock", "melee"))
    assert (ladder.up, ladder.ring, rock.killed, rock.ring) == (True, 2, 1, 2)
    assert fight.foothold


def test_a_sally_at_its_foot_meets_those_on_the_ground_and_not_the_climbers():
    state = position()
    for man in VIKINGS[:3]:
        state.put(man, FOOT)
    state.ladders[WALL.crenels[0]] = tuple(VIKINGS[:2])
    state.put(MILITIA[0], FOOT)
    game = begin(state, "contact", 2, 3, 6, 6)
    assert game.state.fights == (Fight((VIKINGS[2],), (MILITIA[0],)),)


def test_it_blocks_sight_and_is_cover_only_against_the_outer_ward():
    outer, inner = CASTLE.places["courtyard"], CASTLE.places["inner_courtyard"]
    assert set(inner.sees) - {"inner_gate_passage"} == {"inner_wall", "keep_roof"}
    assert set(outer.sees) - {"gate_passage", "inner_gate_passage"} == {
        "inner_wall",
        "ring_wall",
        FOOT,
    }
    state = position()
    state.put(MILITIA[0], WALL.id, WALL.crenels[0])
    cover = {at: shooting.has_cover(state, MILITIA[0], at) for at in WALL.sees}
    assert [at for at in cover if not cover[at]] == ["inner_courtyard", "keep_roof"]


def test_the_ram_is_brought_in_to_its_gate():
    state, crew = position(), tuple(VIKINGS[:10])
    for man in crew:
        state.put(man, "gate_passage" if man < crew[2] else "foot_of_the_gate")
    state.ram, state.crew, state.open_doors = "foot_of_the_gate", crew[2:], ("gate",)
    game = begin(state, "attacker_moves")
    play(game, Move(crew[2:], "courtyard"))
    game.apply(game.view().proposal())
    [blow] = of(play(game, game.view().proposal(), 3, 6, 6), "ram")
    assert blow.door == "inner gate"


def test_a_cross_wall_is_an_inner_wall_though_a_side_is_drawn_over_it():
    for castle in (survey(board_of(WARDS, WARDS_AREAS)), survey(one_side(WARDS, WARDS_AREAS[-1]))):
        inner = [it for it in castle.of_kind("walk") if it.faces]
        assert sum(len(it.crenels) for it in inner) == 4
        assert not any("keep" in castle.places[it.faces].links for it in inner)


def test_a_closet_is_no_ward_to_plunder():
    rows = RINGS.rstrip().splitlines()
    rows[-3:-1] = "    #...........######", "    #...........#...=#"
    closet = "\n".join(rows)
    setup = BOOK.begin(STOCK.rules, one_side(closet, *AREAS)).setup
    yards = sorted(setup.castle.of_kind("courtyard"), key=lambda it: len(it.tiles))
    assert [it.id in setup.hoards for it in yards] == [False, True, True]


def test_a_map_sets_its_own_plunder_and_names_its_wards():
    keep = replace(AREAS[0], properties={"plunder": "500"})
    ward = over("ward", "upper bailey", 6, 6, 6, 6, plunder="0")
    wall = over("side", "citadel", 5, 12, 4, 9, plunder="7")
    setup = BOOK.begin(STOCK.rules, one_side(RINGS, keep, AREAS[1], ward, wall)).setup
    worths = {at: it.worth for at, it in setup.hoards.items()}
    assert (worths["keep"], worths["citadel_wall"]) == (500, 7)
    assert "upper_bailey" in setup.castle.wards and "upper_bailey" not in worths
    assert setup.castle.places["citadel_wall"].ring == 2


@pytest.mark.parametrize(
    ("area", "says"),
    [
        (over("ward", "", 2, 2, 2, 2, plunder="lots"), "from 0 to 100,000"),
        (over("ward", "", 2, 2, 2, 2, plunder="1e999"), "from 0 to 100,000"),
        (over("ward", "", -3, -3, 2, 2), "in no courtyard"),
    ],
)
def test_a_ward_that_is_wrongly_drawn_is_refused(area, says):
    [problem] = problems_of(one_side(RINGS, *AREAS, area))
    assert says in problem.message


@pytest.mark.slow
@pytest.mark.parametrize("attacker", ["recruit", "veteran"])
def test_the_computer_storms_the_inner_ward(attacker):
    rules = house_rules({"victory.par": 999, "options.relief": False, "victory.last_turn": 12})
    games = (played_out(BOARD, attacker, "recruit", seed, rules) for seed in range(6))
    assert any("inner_courtyard" in game.state.goods.taken for game in games)
