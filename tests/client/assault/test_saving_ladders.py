"""The plans that the screen offers waste neither ladders nor men."""

from game.client.modes.assault.controls import ladder_plan
from tests.assault.positions import NORTH, NORTH_FOOT, Position
from tests.client.assault.test_other_castles import Elsewhere

EAST_FOOT = "foot_of_the_east_wall_south"


def three_ladders_left():
    position = Elsewhere("concentric", "west_start_line")
    position.defenders("inner_ward", knight=1)
    for wall in ("south_wall", "west_wall_north", "east_wall_south"):
        position.state.ladders |= dict.fromkeys(position.crenels(wall)[:3], ())
    return position


def planned(hands):
    return [party.crenel for party in hands.controls.done().does.parties]


def test_men_still_climb_when_no_new_ladders_are_raised(table):
    position = Position()
    position.attackers(NORTH_FOOT, viking=12)
    position.ladder(NORTH[4])
    hands = table(position, "ladders")
    assert len(planned(hands)) == 3
    hands.command("No new ladders")
    assert planned(hands) == [NORTH[4]]
    hands.command("Nobody climbs")
    assert planned(hands) == []


def test_the_last_ladders_are_kept_for_the_inner_wall_unless_the_player_spends_them(table):
    position = three_ladders_left()
    position.attackers("foot_of_the_west_wall_south", viking=8)
    hands = table(position, "ladders")
    assert planned(hands) == [] and hands.driver.shows("3 kept for the inner wall")
    crenel = position.crenels("west_wall_south")[0]
    hands.click_tile(position.state.castle.crenels[crenel].tile)
    assert planned(hands) == [crenel]


def test_kept_ladders_go_to_the_inner_wall_and_anywhere_once_it_is_passed():
    position = three_ladders_left()
    position.attackers("foot_of_the_west_wall_south", viking=4)
    position.attackers("foot_of_the_inner_west_wall", viking=4)
    [crenel] = ladder_plan.proposed(position.state)
    assert crenel in position.crenels("inner_west_wall")
    position.attackers("inner_ward", viking=4)
    assert len(ladder_plan.proposed(position.state)) == 2


def test_with_no_ladder_to_spare_men_cross_the_moat_to_one_that_stands(table):
    position = three_ladders_left()
    position.attackers(EAST_FOOT, viking=7)
    position.attackers("east_moat_edge", viking=6)
    hands = table(position, "moat")
    assert {group.to for group in hands.controls.done().does.groups} == {EAST_FOOT}
