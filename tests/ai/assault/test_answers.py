"""Whatever his character, a defender answers what is in front of him."""

import pytest

from game import computer_player
from game.core.dice import Dice
from game.core.game import Game
from game.rules.assault.book import BOOK
from tests.assault.positions import EAST, GATE_FOOT, NORTH, WEST, Position

DEFENDERS = ["veteran", "hold-every-wall", "guard-the-gate", "strong-reserve", "last-stand"]
every_defender = pytest.mark.parametrize("who", DEFENDERS)


def garrisoned(keep=6, **position):
    """Most of the men stand on the north and east walls, where nobody attacks."""
    position = Position(**position)
    for crenel, troop in zip(NORTH, ["militia"] * 7 + ["knight"] * 3, strict=False):
        position.defender(troop, crenel)
    for crenel in EAST[:6]:
        position.defender("spearman", crenel)
    position.defenders("keep", archer=keep)
    return position


def after_his_moves(who, position, turns=1):
    """The attackers stand as they are, so that only his answer shows."""
    state, player = position.begin("defender_moves", alone=True).state, computer_player(who, 1)
    for _ in range(turns):
        game = Game.begin(BOOK.ruleset, state, Dice(1), "defender_moves")
        while not game.moment.order_for(order := player.choose(game.view())).ends_step:
            game.apply(order)
        state = game.state
        state.turn += 1
    return {at: len(men) for at, men in state.men_at["defender"].items()}


@every_defender
def test_a_bare_wall_under_attack_is_manned(who):
    position = garrisoned(turn=4)
    position.attackers("foot_of_the_west_wall", viking=16)
    assert after_his_moves(who, position)["west_wall"] >= len(WEST) // 2


@every_defender
def test_a_gate_that_is_about_to_go_is_blocked_or_the_keep_is_made_ready(who):
    position = garrisoned(keep=0, turn=5)
    position.fill_moat()
    position.ram(GATE_FOOT, viking=10)
    position.state.battering["gate"] = 22
    held = after_his_moves(who, position, turns=2)
    assert held["keep"] >= 1
    assert held["keep" if who == "last-stand" else "gate_passage"] >= 3


@every_defender
@pytest.mark.parametrize("door", ["shut", "broken"])
def test_a_keep_in_danger_is_not_left_empty(who, door):
    position = garrisoned(keep=0, turn=7)
    position.open("gate", *["keep_door"] * (door == "broken"))
    position.ram("courtyard", viking=10)
    position.state.goods.taken = ("courtyard",)
    assert after_his_moves(who, position, turns=2)["keep"] >= 1


def test_nobody_runs_the_gauntlet_for_a_keep_that_is_held():
    position = garrisoned(keep=2, turn=7)
    position.open("gate")
    position.ram("courtyard", viking=10)
    position.state.goods.taken = ("courtyard",)
    assert after_his_moves("last-stand", position)["courtyard"] == 0
