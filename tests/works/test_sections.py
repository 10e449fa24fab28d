"""A long wall is several sections, and each stands or falls by itself."""

import pytest

from game import computer_player
from game.board.grid import around, patches
from game.core.sides import ATTACKER, DEFENDER
from game.library.games import load_opening
from game.rules.assault import shooting
from game.rules.assault.actions import Move, Shoot
from game.rules.works import engines
from game.rules.works.actions import Scramble, Target
from tests.assault.positions import NORTH, NORTH_FOOT, dead, of, play, refusal
from tests.works.positions import NORTH_HILL, NORTH_START, SECTIONS, STOCK, TOWER, WALL, Siege
from tests.works.test_damage import SCRAMBLE, batter

WEST_END, MIDDLE, EAST_END = (f"{WALL}_section_{number}" for number in (1, 2, 3))


def test_the_gunner_picks_among_the_sections_of_a_long_wall():
    siege = Siege(SECTIONS)
    parts, gun = siege.state.castle.parts, siege.engine(ATTACKER, "catapult", NORTH_START)
    assert [(parts[it].name, parts[it].crenels) for it in (WEST_END, MIDDLE, EAST_END)] == [
        ("west end of the north wall", NORTH[:4]),
        ("middle of the north wall", NORTH[4:8]),
        ("east end of the north wall", NORTH[8:]),
    ]
    aims = engines.targets(siege.state, gun)
    assert Target("part", MIDDLE) in aims and Target("part", WALL) not in aims
    assert parts["south_wall_west"].name == "south wall (west)"


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["assault", "motte", "fortress"])
def test_every_crenel_of_any_castle_is_in_one_short_unbroken_section(scenario):
    opening = load_opening("engines", map=load_opening(scenario).scenario.map)
    walls = [it for it in opening.state.castle.parts.values() if it.kind == "wall"]
    crenels = sorted(crenel for wall in walls for crenel in wall.crenels)
    assert crenels == list(range(len(opening.state.castle.crenels)))
    assert all(len(it.tiles) <= 6 and len(patches(it.tiles, around)) == 1 for it in walls)
    assert len({it.name for it in walls}) == len(walls)


def test_a_collapse_takes_only_that_sections_crenels_and_men():
    siege = Siege(SECTIONS)
    on_it, beside, away = (siege.defender("militia", NORTH[it]) for it in (5, 8, 11))
    game = batter(siege, MIDDLE, 20, 6, 1)
    assert [(it.man, it.strength) for it in of(game, "hit")] == [(on_it, 5), (beside, 3)]
    castle = game.state.castle
    assert castle.places[WALL].crenels == NORTH[:4] + NORTH[8:]
    assert len(castle.places[f"rubble_of_the_{MIDDLE}"].tiles) == 4
    assert {"courtyard", NORTH_FOOT} <= castle.places[f"rubble_of_the_{MIDDLE}"].links.keys()
    assert (dead(game), game.state.crenel[away]) == ([on_it], NORTH[11])
    assert "broken walk" in refusal(game, Move((away,), "courtyard"))


def test_a_wall_is_gone_once_its_last_section_is():
    siege = Siege(SECTIONS)
    siege.ruin(WEST_END, "collapse")
    siege.ruin(EAST_END, "breach", "collapse")
    assert WALL not in batter(siege, MIDDLE, 20).state.castle.places


def test_a_lost_rampart_hits_and_bares_only_the_men_of_its_section():
    siege = Siege(SECTIONS)
    on_it, away = (siege.defender("militia", NORTH[it]) for it in (5, 11))
    game = batter(siege, MIDDLE, 17, 2, 1, 1)
    assert {it.man for it in of(game, "hit")} == {on_it}
    assert [shooting.has_cover(game.state, it, NORTH_HILL) for it in (on_it, away)] == [False, True]


def test_a_breach_lies_within_its_section():
    castle = batter(Siege(SECTIONS), EAST_END, 19).state.castle
    gap = castle.places[f"breach_in_the_{EAST_END}"].tiles
    assert len(gap) == 3 and set(gap) < set(castle.parts[EAST_END].tiles)


def test_a_tower_topples_only_onto_the_section_that_it_touches():
    castle = STOCK.ruins.whole
    beside = {it.id for it in castle.parts_beside(castle.parts[TOWER])}
    assert beside == {EAST_END, "east_wall_section_1"}


def test_men_scramble_along_their_own_wall():
    siege = Siege(SECTIONS | SCRAMBLE)
    men = [siege.defender("militia", NORTH[it]) for it in (4, 7)]
    game = batter(siege, MIDDLE, 20)
    play(game, Scramble(WALL))
    assert [game.state.crenel[man] for man in men] == [NORTH[3], NORTH[8]]


def test_the_veteran_steps_off_a_doomed_section_and_keeps_the_wall():
    siege = Siege(SECTIONS)
    siege.engine(ATTACKER, "great_trebuchet", NORTH_START)
    siege.attackers(NORTH_HILL, viking=20)
    siege.state.damage.points[MIDDLE] = 8
    for crenel in NORTH[4:7]:
        siege.defender("militia", crenel)
    game, veteran = siege.begin("defender_moves"), computer_player("veteran", 0)
    while not isinstance(order := veteran.choose(game.view()), Shoot):
        game.apply(order)
    assert game.state.men_on(game.state.castle.parts[MIDDLE], DEFENDER) == []
    assert len(game.state.men_at[DEFENDER][WALL]) >= 3
