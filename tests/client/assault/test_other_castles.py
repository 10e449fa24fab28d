"""The battle screen on castles with inner walls, several gates, water and curves."""

from math import dist

import pytest

from game.client.contract.shapes import centre, tile_at
from game.client.modes.assault import readouts
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import LADDER_LENGTH, Stands
from game.library.games import load_opening
from game.rules.assault.actions import Advance
from game.rules.assault.state import Assault, Goods
from tests.assault.positions import Position, of


class Elsewhere(Position):
    """Only the men placed are alive."""

    def __init__(self, scenario, ram):
        setup = load_opening(scenario).state.setup
        self.state = Assault.empty(setup)
        self.state.turn, self.state.ram = 1, ram
        self._unplaced = list(range(len(setup.men)))

    def begin(self, phase):
        return super().begin(phase, alone=True)

    def crenels(self, walk):
        return self.state.castle.places[walk].crenels


def test_a_far_click_goes_by_the_way_that_has_room_for_all(table):
    position = Elsewhere("ring-fort", "northeast_start_line")
    men = position.attackers("northwest_moat_edge", viking=20)
    position.defenders("yard", knight=1)
    hands = table(position, "attacker_moves")
    hands.pick(men)
    hands.click_tile(hands.controls.ground.tile_of("foot_of_the_southwest_wall"))
    assert {hands.driver.game.state.place[man] for man in men} == {"southwest_moat_edge"}


def test_a_far_click_goes_round_a_shut_gate(table):
    position = Elsewhere("motte", "south_start_line")
    man = position.attacker("viking", "courtyard")
    position.state.put(man, "south_wall", position.crenels("south_wall")[0])
    position.defenders("keep", knight=1)
    hands = table(position, "attacker_moves")
    hands.pick([man])
    hands.click_tile(hands.controls.ground.tile_of("inner_courtyard"))
    assert hands.driver.game.state.place[man].endswith("motte_wall")


@pytest.mark.parametrize(("plundered", "staying"), [(False, 1), (True, 0)])
def test_one_key_sends_men_through_an_open_inner_gate(table, plundered, staying):
    position = Elsewhere("motte", "south_start_line")
    position.open("gate", "motte_gate")
    position.state.goods = Goods(taken=("courtyard",) * plundered)
    position.attackers("courtyard", huscarl=2, viking=1)
    position.defenders("keep", knight=1)
    driver = table(position, "attacker_moves").driver
    assert driver.shows("Through the motte gate") and not driver.shows("Advance all")
    driver.press("g")
    men = driver.game.state.men_at["attacker"]
    assert (len(men["courtyard"]), len(men["inner_courtyard"])) == (staying, 3 - staying)


def test_the_last_ladders_are_planned_where_the_wall_is_empty(table):
    position = Elsewhere("concentric", "west_start_line")
    position.attackers("foot_of_the_west_wall_north", viking=16)
    position.attackers("foot_of_the_west_wall_south", huscarl=16)
    for crenel in position.crenels("west_wall_north"):
        position.state.put(position.defender("militia", "outer_ward"), "west_wall_north", crenel)
    parties = table(position, "ladders").controls.done().does.parties
    assert len(parties) == 4
    assert {it.crenel for it in parties} <= set(position.crenels("west_wall_south"))


def test_ladders_left_at_the_outer_wall_are_fetched_for_the_inner_one(table):
    position = Elsewhere("concentric", "west_start_line")
    for walk in ("south_wall", "west_wall_north", "east_wall_north"):
        position.state.ladders |= dict.fromkeys(position.crenels(walk)[:4], ())
    for walk in ("south_wall", "west_wall_north", "east_wall_north"):
        position.attackers(f"foot_of_the_{walk}", viking=5 if walk == "south_wall" else 1)
    position.attackers("foot_of_the_inner_north_wall", huscarl=8)
    position.defenders("keep", knight=1)
    hands = table(position, "ladders")
    *fetched, _ = hands.controls.done().does
    assert hands.driver.shows("moved")
    hands.done()
    assert len(fetched) == 2
    assert {it.crenel for it in fetched}.isdisjoint(position.crenels("south_wall"))
    assert [it.place for it in of(hands.driver.game, "ladder")] == ["inner_north_wall"] * 2


@pytest.mark.parametrize(
    ("scenario", "ram", "opened", "shown"),
    [
        ("concentric", "west_hill", (), ("Outer gate", 0)),
        ("concentric", "west_hill", ("outer_gate",), ("Inner gate", 0)),
        ("concentric", "outer_ward", ("outer_gate", "inner_gate"), ("Inner gate", "open")),
        ("moated", "island_start_line", (), ("Postern", 0)),
        ("moated", "island_start_line", ("postern",), ("Postern", "open")),
        ("moated", "barbican", ("barbican_gate",), ("Great gate", 0)),
        ("ring-fort", "yard", ("fen_gate",), ("Fen gate", "open")),
    ],
)
def test_the_panel_names_the_gate_that_matters(scenario, ram, opened, shown):
    position = Elsewhere(scenario, ram)
    position.open(*opened)
    assert shown in [(it.name, it.value) for it in readouts.status(position.state).tallies]


def test_attackers_in_an_outer_ward_gather_before_the_next_gate():
    position = Elsewhere("concentric", "outer_ward")
    men = position.attackers("outer_ward", viking=6)
    position.open("outer_gate", "inner_gate")
    castle = position.state.castle
    stands = Stands(CastleTiles(castle), position.state)
    gate = centre(*castle.ways["inner_gate"].tiles)
    assert max(dist(gate, at) for at in (stands.ram[0], *map(stands.at.get, men))) < 4


def test_a_ladder_at_a_slanting_wall_reaches_it_and_stands_on_land():
    castle = load_opening("concentric").state.castle
    ground = CastleTiles(castle)
    for crenel in castle.places["west_wall_north"].crenels:
        foot = ground.up_ladder(crenel, LADDER_LENGTH)
        assert dist(foot, ground.up_ladder(crenel, 0)) == pytest.approx(LADDER_LENGTH)
        assert ground.place_at[tile_at(foot)].outside


def test_a_side_with_no_moat_has_no_moat_edge():
    names = load_opening("ring-fort").state.castle.names
    assert names["northwest_moat_edge"] == "north-west approach"
    assert names["northeast_moat_edge"] == "north-east moat edge"


def test_one_advance_fills_both_feet_that_an_edge_leads_to():
    position = Elsewhere("moated", None)
    position.attackers("island_moat_edge", viking=12)
    game = position.begin("attacker_moves")
    game.apply(Advance())
    feet = (f"foot_of_the_island_wall_{it}" for it in ("north", "south"))
    assert [len(game.state.men_at["attacker"][it]) for it in feet] == [8, 4]
