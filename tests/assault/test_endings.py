"""Morale, relief and victory."""

import pytest

from game.core.machine import Resign
from game.rules.assault import morale, relief
from game.rules.assault.actions import Leave, Shoot, Volley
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


def test_without_lookouts_relief_is_rolled_for_once_six_turns_are_played():
    game = Position({"options.lookouts": False}, turn=5).begin("morale")
    [roll] = of(next_turn(game, 5), "relief")
    assert (roll.turn, roll.dice, roll.arrives, game.turn) == (6, (5,), False, 7)
    assert of(next_turn(game, 6), "relief")[0].arrives
    assert ending(game)[:2] == ("relieved", "defender")
    assert not of(game, "sighted")


def test_the_relief_is_sighted_two_turns_ahead_and_each_die_is_told_on_its_own_turn():
    game = Position(turn=3).begin("morale")
    assert not of(next_turn(game, 2), "sighted")  # Turn 4 throws for turn 6.
    assert relief.last_sure_turn(game.state) == 7
    [sighted] = of(next_turn(game, 6), "sighted")
    assert (sighted.turn, sighted.arrives_after) == (5, 7)
    next_turn(game)
    assert game.result is None
    next_turn(game)
    told = [(it.turn, it.dice, it.arrives) for it in of(game, "relief")]
    assert told == [(6, (2,), False), (7, (6,), True)]
    assert (game.turn, game.result.reason) == (7, "relieved")


def test_a_relief_that_is_due_at_once_is_sighted_as_the_first_turn_begins():
    game = Position({"relief.after_turns": 1}, turn=0).begin("attacker_moves", 1, 6)
    assert [(it.turn, it.arrives_after) for it in of(game, "sighted")] == [(1, 2)]


def test_no_relief_is_sighted_for_the_turn_on_which_night_falls():
    game = Position({"victory.last_turn": 7}, turn=4).begin("morale", 1)
    for _ in range(3):
        next_turn(game)
    assert game.result.reason == "nightfall"


def test_with_relief_off_night_falls_after_thirty_turns():
    game = Position({"options.relief": False}, turn=29).begin("morale")
    assert game.result is None
    next_turn(game)
    assert (game.turn, game.result.reason) == (30, "nightfall")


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


def raid(lead, changes=None, turn=1):
    """With thirty dead, and their test of morale to come."""
    rules = {"plunder.ward": 130 + lead, "victory.par": 100, "victory.pursuit_kills_up_to": 0} | (
        changes or {}
    )
    position = Position(rules, turn=turn)
    position.attacker("viking", "courtyard")
    position.lose("attacker", 30)
    return position


LEADS = {25: "attacker major", 1: "attacker minor", 0: "defender minor", -25: "defender major"}


@pytest.mark.parametrize("lead", LEADS)
@pytest.mark.parametrize("reason", ["routed", "sacked", "nightfall", "relieved"])
def test_the_score_decides_however_the_assault_ends(reason, lead):
    position = raid(lead, {"options.lookouts": False}, 30 if reason == "nightfall" else 6)
    position.state.leaving = reason == "sacked"
    game = position.begin("plunder", *{"routed": [1], "relieved": [6, 6]}.get(reason, [6]))
    assert ending(game) == (reason, *LEADS[lead].split())
    assert (game.result.score, game.result.par) == (100 + lead, 100)


def test_the_turn_in_which_leaving_is_declared_is_fought():
    position = raid(1)
    archer = position.defender("archer", NORTH[6])
    position.attacker("viking", "courtyard")
    game = position.begin("plunder", 6)
    play(game, Leave())
    assert "already" in refusal(game, Leave())
    play(game, Shoot())
    assert game.result is None
    play(game, Shoot((Volley((archer,), "courtyard"),)), 6)
    assert ending(game) == ("sacked", "defender", "minor")


def test_each_living_defender_pursues_those_who_leave_but_none_on_a_start_line():
    position = raid(2, {"victory.pursuit_kills_up_to": 1})
    position.attackers("north_hill", viking=3)
    position.lose("defender", 26)
    position.state.leaving, position.state.tests_taken = True, {"attacker": 1, "defender": 3}
    game = position.begin("plunder", 6, 1, 2, 1, 6)
    [chase] = of(game, "pursuit")
    assert (chase.dice, chase.killed) == ((1, 2, 1, 6), 2)
    assert {it.place for it in of(game, "slain")} <= {"courtyard", "north_hill"}
    assert ending(game) == ("sacked", "defender", "minor")


def test_giving_up_loses_whatever_the_lead():
    game = raid(50).begin("plunder", 6)
    play(game, Resign())
    assert ending(game) == ("withdrew", "defender", "major")


@pytest.mark.parametrize(("lost", "taken", "spare"), [(0, 0, 30), (33, 1, 12), (61, 3, 0)])
def test_how_many_more_deaths_bring_the_next_test(lost, taken, spare):
    state = after_losing("attacker", lost).begin("attacker_moves").state
    state.tests_taken["attacker"] = taken
    assert morale.deaths_to_spare(state, "attacker") == spare


@pytest.mark.parametrize(
    ("side", "result"),
    [("attacker", ("withdrew", "defender", "major")), ("defender", ("taken", "attacker", "major"))],
)
def test_giving_up(side, result):
    game = Position().begin(f"{side}_moves")
    play(game, Resign())
    assert ending(game) == result
