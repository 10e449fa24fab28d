"""What is pointed at, proposed and framed is what a newcomer would take it for."""

import pytest

from game import new_game
from game.client.contract.shapes import centre, tile_at
from game.client.modes import mode_for
from game.core.sides import ATTACKER, DEFENDER
from tests.assault.positions import CASTLE, NORTH, Position

KEEP_DOOR = next(it for it in CASTLE.doors if it.barrier == "keep")


def test_a_walls_sack_stands_for_the_wall(table):
    position = Position()
    man = position.attacker("viking", "courtyard")
    hands = table(position, "attacker_moves")
    sack = tile_at(hands.controls.ground.hoard_spot("north_wall"))
    assert sack in CASTLE.places["courtyard"].tiles
    about = mode_for("assault").tooltip(hands.driver.game.state, sack)
    assert about.title == "North wall" and "Plunder" in about.lines[0]
    hands.pick([man])
    hands.click_tile(sack)
    assert hands.driver.game.state.place[man] == "north_wall"


def test_one_press_brings_the_best_men_to_the_fights_on_a_wall(table):
    position = Position()
    position.defender("militia", NORTH[1])
    plain = [position.attacker("viking", NORTH[it]) for it in (2, 5)]
    best = [position.attacker("huscarl", NORTH[3]), position.attacker("berserk", NORTH[4])]
    position.defender("militia", NORTH[6])
    hands = table(position, "attacker_moves")
    assert hands.controls.stands.fighting >= set(plain)
    hands.driver.press("f")
    assert hands.controls.stands.fighting.intersection(plain + best) == set(best)
    assert not hands.driver.shows("Best men")
    hands.driver.press("u")
    assert hands.controls.stands.fighting >= set(plain)


@pytest.mark.parametrize(
    ("last", "clicked", "struck"), [(10, False, "tower"), (11, False, "keep"), (10, True, "keep")]
)
def test_the_ram_comes_aimed_at_a_door_that_can_fall_in_time(table, last, clicked, struck):
    position = Position(turn=9)
    position.ram("courtyard", viking=10)
    position.state.relief_dice = ((last, 6),)
    hands = table(position, "ladders")
    if clicked:
        hands.click_tile(KEEP_DOOR.tiles[0])
    hands.done()
    assert [CASTLE.ways[it].barrier for it in hands.driver.game.state.battering] == [struck]


def test_the_ram_stays_at_the_last_door_that_it_broke():
    position, mode = Position(), mode_for("assault")
    position.ram("courtyard", viking=4)
    position.state.ram_aimed_at = KEEP_DOOR.id
    striking = mode.stands(position.state.copy()).ram
    position.state.battering[KEEP_DOOR.id] = 15
    position.open(*(it.id for it in CASTLE.doors))
    assert mode.stands(position.state).ram == striking


def test_the_ground_before_an_open_gate_says_nothing_of_the_ram():
    state, mode = new_game("moated", seed=1).state, mode_for("assault")
    tile = state.castle.places["foot_of_the_postern"].tiles[0]
    assert "blows must add up to 10 more" in " ".join(mode.tooltip(state, tile).lines)
    state = state.copy()
    state.open_doors = tuple(it.id for it in state.castle.doors if it.outer.endswith("postern"))
    assert "ram" not in " ".join(mode.tooltip(state, tile).lines)


def test_carry_says_why_it_is_too_late(table):
    position = Position()
    position.attacker("viking", "courtyard")
    men = position.defenders("courtyard", militia=4)
    hands = table(position, "defender_moves")
    hands.pick(men[-1:])
    hands.command("Carry")
    assert hands.driver.message == "It is too late: the enemy is in the courtyard."


@pytest.mark.parametrize("held", [False, True])
def test_an_empty_barbican_gives_way_to_men_who_wait_far_off(held):
    game = new_game("moated", seed=1)
    state = game.state.copy()
    state.turn, places = 3, state.castle.places
    [start] = (it for it in state.castle.of_kind("start") if it.sides == ("island",))
    first, *others = state.setup.army[ATTACKER]
    for man in (*others, *state.setup.army[DEFENDER]):
        state.put(man, None)
    state.ram, state.crew = None, ()
    state.put(first, "foot_of_the_postern")
    state.put(others[0], start.id)
    state.put(state.setup.army[DEFENDER][0], "barbican" if held else "court")
    points = mode_for("assault").focus(state, game.stack).points
    wall = state.castle.crenels[places["barbican_wall_north"].crenels[0]]
    assert (centre(wall.tile) in points) == held
