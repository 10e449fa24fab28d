"""Morale, relief and victory."""

import pytest

from game.core.machine import Done, Resign
from game.rules.assault.actions import Sack, Shoot, Volley
from tests.assault.positions import NORTH, Position, of, play, refusal


def ending(game):
    return game.result and (game.result.reason, game.result.winner, game.result.level)


def next_turn(game, *dice):
    play(game, Shoot())
    return play(game, Shoot(), *dice)


def after_losing(side, count, turn=1):
    position = Position(turn=turn)
    position.lose(side, count)
    return position


@pytest.mark.parametrize(("lost", "fails_on"), [(30, 2), (44, 2), (45, 3), (59, 3), (60, 4)])
def test_attackers_test_once_at_the_worst_level_reached(lost, fails_on):
    position = after_losing("attacker", lost)
    assert position.begin("morale", fails_on + 1).result is None
    game = position.begin("morale", fails_on)
    [test] = of(game, "morale")
    assert (test.side, test.lost, test.of, test.failed) == ("attacker", lost, 90, True)
    assert ending(game) == ("routed", "defender", "major")


@pytest.mark.parametrize(("side", "lost"), [("attacker", 29), ("defender", 9)])
def test_no_test_short_of_a_third(side, lost):
    assert not of(after_losing(side, lost).begin("morale"), "morale")


@pytest.mark.parametrize(("lost", "again"), [(30, 0), (45, 0), (60, 1)])
def test_only_the_last_test_comes_every_turn(lost, again):
    game = after_losing("attacker", lost).begin("morale", 6)
    assert len(of(next_turn(game, *[6] * again), "morale")) == again


def test_the_next_threshold_brings_another_test():
    position = after_losing("attacker", 45)
    position.state.tests_taken["attacker"] = 1
    assert ending(position.begin("morale", 3))[0] == "routed"


def test_defenders_despair_until_a_later_test_is_passed():
    game = after_losing("defender", 10).begin("morale", 2)
    next_turn(game)
    assert game.state.despair and game.result is None
    game = after_losing("defender", 20).begin("morale", 4)
    assert game.state.despair
    next_turn(game, 5)
    assert not game.state.despair


def test_relief_is_rolled_for_once_six_turns_are_played():
    game = Position(turn=5).begin("morale")
    [roll] = of(next_turn(game, 5), "relief")
    assert (roll.turn, roll.dice, roll.arrives, game.turn) == (6, (5,), False, 7)
    assert of(next_turn(game, 6), "relief")[0].arrives
    assert ending(game) == ("relieved", "defender", "minor")


def test_with_relief_off_night_falls_after_thirty_turns():
    game = Position({"options.relief": False}, turn=29).begin("morale")
    assert game.result is None
    next_turn(game)
    assert (game.turn, ending(game)) == (30, ("nightfall", "defender", "minor"))


@pytest.mark.parametrize(("last_stand", "taken"), [("northeast_tower", True), ("keep_roof", False)])
def test_the_keep_is_taken_when_no_defender_is_in_it_and_before_morale(last_stand, taken):
    position = Position()
    position.attacker("viking", "keep")
    position.defender("knight", last_stand)
    game = position.begin("morale", *[] if taken else [1], alone=True)
    assert ending(game)[:2] == (("taken", "attacker") if taken else ("routed", "defender"))
    assert game.result.level == "major"


def test_an_empty_keep_is_not_taken_until_it_is_entered():
    position = Position()
    position.attacker("viking", "courtyard")
    position.defender("knight", "northeast_tower")
    assert position.begin("morale", 6, 6, alone=True).result is None


@pytest.mark.parametrize(("side", "reason"), [("attacker", "taken"), ("defender", "routed")])
def test_the_last_man_of_a_side_dies(side, reason):
    position = Position()
    archers = {
        "attacker": Volley((position.attacker("archer", "courtyard"),), "north_wall"),
        "defender": Volley((position.defender("archer", NORTH[6]),), "courtyard"),
    }
    game = position.begin(f"{side}_moves", alone=True)
    play(game, Shoot((archers[side],)), 6)
    assert ending(game) == (reason, side, "major")
    assert refusal(game, Shoot()) == "The game is over."


def bailey(attackers, defenders, turn=1):
    position = Position(turn=turn)
    position.attacker("viking", NORTH[0])
    position.attackers("courtyard", viking=attackers - 1)
    position.attackers("gate_passage", huscarl=3)
    position.defender("militia", NORTH[9])
    position.defenders("courtyard", militia=defenders - 1)
    return position


@pytest.mark.parametrize(("attackers", "defenders"), [(9, 6), (10, 7)])
def test_no_sack_with_too_few_attackers_or_too_many_defenders(attackers, defenders):
    assert bailey(attackers, defenders).begin("morale").phase == "attacker_moves"


def test_the_sack_is_offered_after_morale_and_before_relief():
    position = bailey(10, 2, turn=6)
    position.lose("attacker", 30)
    assert ending(position.begin("morale", 1))[0] == "routed"
    leaves, stays = position.begin("morale", 6), position.begin("morale", 6)
    play(leaves, Sack())
    assert ending(leaves) == ("sacked", "attacker", "minor")
    play(stays, Done(), 6)
    assert ending(stays) == ("relieved", "defender", "minor")


@pytest.mark.parametrize(
    ("side", "result"),
    [("attacker", ("withdrew", "defender", "major")), ("defender", ("taken", "attacker", "major"))],
)
def test_giving_up(side, result):
    game = Position().begin(f"{side}_moves")
    play(game, Resign())
    assert ending(game) == result
