"""Traits, high ground and control of the gate."""

import pytest

from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault.actions import Fight, ManRam, Move, Party, RaiseLadders, Shoot, Volley
from game.rules.works.actions import Aim, Strike, Target
from tests.assault.positions import (
    CASTLE,
    GATE_FOOT,
    NORTH,
    NORTH_FOOT,
    dead,
    of,
    play,
    refusal,
)
from tests.works.positions import NORTH_HILL, ROOF, WALL, Siege

FLANK = CASTLE.places["south_wall_west"].crenels


@pytest.mark.parametrize(
    ("troop", "trait"), [("troll", "large"), ("giant", "colossal"), ("horseman", "cavalry")]
)
def test_who_cannot_use_a_ladder(troop, trait):
    siege = Siege()
    men = siege.attackers(NORTH_FOOT, viking=1, **{troop: 1})
    assert trait in refusal(siege.begin("ladders"), RaiseLadders((Party(men, NORTH[0]),)))


@pytest.mark.parametrize(("troop", "trait"), [("troll", "stupid"), ("horseman", "cavalry")])
def test_who_cannot_use_the_ram(troop, trait):
    siege = Siege()
    siege.state.ram = GATE_FOOT
    men = siege.attackers(GATE_FOOT, **{troop: 4})
    assert trait in refusal(siege.begin("attacker_moves"), ManRam(men))
    assert not of(siege.begin("ladders"), "damage")


def test_the_colossal_and_cavalry_stay_on_the_ground_but_the_large_take_stairs():
    siege = Siege()
    giant, horseman, troll = siege.attackers("courtyard", giant=1, horseman=1, troll=1)
    game = siege.begin("attacker_moves")
    assert "colossal" in refusal(game, Move((giant,), WALL))
    assert "cavalry" in refusal(game, Move((horseman,), WALL))
    play(game, Move((troll,), WALL))


def test_a_giant_strikes_the_wall_or_the_men_on_it_and_a_troll_only_the_wall():
    siege = Siege()
    giant, troll = siege.attackers(NORTH_FOOT, giant=1, troll=1)
    guards = [siege.defender("militia", crenel) for crenel in NORTH[:3]]
    siege.state.moved.update(guards)
    siege.attackers(NORTH_FOOT, viking=1)
    game = siege.begin("blows")
    assert "reach" in refusal(game, Strike((Aim(troll, Target("men", WALL)),)))
    assert "reach" in refusal(game, Strike((Aim(giant, Target("part", "gate")),)))
    order = Strike((Aim(giant, Target("men", WALL)), Aim(troll, Target("part", WALL))))
    events = play(game, order, 2, 1, 6)
    assert (dead(events), of(events, "damage")[0].total) == (guards[:1], 13)
    at_the_wall = Strike((Aim(giant, Target("part", WALL)),))
    assert of(play(siege.begin("blows"), at_the_wall, 1), "damage")[0].total == 13


def test_a_monster_dies_of_his_last_wound():
    siege = Siege()
    troll = siege.attacker("troll", NORTH_HILL)
    archers = siege.defenders(ROOF, archer=2)
    events = play(siege.begin("defender_moves"), Shoot((Volley(archers, NORTH_HILL),)), 6, 6)
    assert ([it.left for it in of(events, "wounded")], dead(events)) == ([1], [troll])


@pytest.mark.parametrize(
    ("attacker", "defender", "ground"),
    [
        (NORTH_FOOT, NORTH[0], (0, 1)),
        (NORTH[0], NORTH[1], (0, 0)),
        (NORTH[0], ROOF, (0, 1)),
        ("courtyard", ROOF, (0, 2)),
        (NORTH[0], "courtyard", (1, 0)),
        (FLANK[0], "gatehouse_roof", (0, 0)),
    ],
)
def test_each_level_above_the_enemy_is_worth_one(attacker, defender, ground):
    siege = Siege()
    fight = Fight((siege.attacker("viking", attacker),), (siege.defender("militia", defender),))
    assert siege.state.variant.footing(siege.state, fight).ground == ground


def test_high_ground_takes_the_place_of_the_foothold():
    siege = Siege()
    [climber] = siege.ladder(NORTH[0], viking=1)
    siege.defender("militia", NORTH[0])
    game = siege.begin("contact", 2, 4)
    [fight] = of(game, "melee")
    assert (fight.foothold, fight.ground, dead(game)) == (False, (0, 1), [climber])


def test_unengaged_men_at_the_gates_flank_control_it_while_they_stay():
    siege = Siege()
    man = siege.attacker("viking", FLANK[0])
    game = siege.begin("ladders")
    assert not game.state.is_shut("gate")
    play(game, Move((man,), "courtyard"))
    play(game, Shoot())
    play(game, Shoot())
    assert game.state.is_shut("gate")
    assert [it.side for it in of(game, "gate_control")] == [ATTACKER, DEFENDER]


def test_engaged_men_do_not_control_the_gate():
    siege = Siege()
    siege.attacker("viking", FLANK[0])
    siege.defender("militia", FLANK[1])
    assert siege.begin("ladders", 3, 4).state.is_shut("gate")
