import pytest

from game.rules.assault.actions import Drop, DropRocks, RaiseLadders, Shoot, Volley
from tests.assault.positions import (
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    Position,
    dead,
    of,
    play,
    refusal,
)

AT = NORTH[6]
UNDECIDED = (3, 3)
"""A viking on a ladder against a militiaman."""


@pytest.mark.parametrize(("die", "killed"), [(5, 0), (6, 1)])
@pytest.mark.parametrize(("above", "below"), [(AT, NORTH_FOOT), ("gatehouse_roof", GATE_FOOT)])
def test_a_six_kills_a_man_on_the_ground(above, below, die, killed):
    position = Position()
    position.defender("militia", above)
    position.attackers(below, viking=2)
    game = position.begin("rocks", die)
    [rock] = of(game, "rock")
    assert (rock.dice, rock.target, rock.killed) == ((die,), "ground", killed)
    assert len(dead(game)) == killed


@pytest.mark.parametrize(
    ("dice", "killed"),
    [((5,), 0), ((4, 4), 1), ((4, 3, 3), 2), ((4, 3, 2, 2), 3), ((4, 3, 2, 1), 4)],
)
def test_a_rock_goes_down_a_ladder_until_it_misses(dice, killed):
    position = Position()
    position.defender("militia", AT)
    men = position.ladder(AT, viking=4)
    game = position.begin("rocks", *dice, *(UNDECIDED if killed < 4 else ()))
    [rock] = of(game, "rock")
    assert (rock.dice, rock.target, rock.men, rock.killed) == (dice, "ladder", 4, killed)
    assert dead(game) == list(men[:killed])


@pytest.mark.parametrize(
    ("above", "below"),
    [(AT, NORTH_EDGE), (AT, "foot_of_the_east_wall"), ("northeast_tower_roof", NORTH_FOOT)],
)
def test_rocks_fall_only_straight_down(above, below):
    position = Position()
    position.defender("militia", above)
    position.attacker("viking", below)
    assert not of(position.begin("rocks"), "rock")


@pytest.mark.parametrize("reach", [0, 1])
def test_reach_adds_the_ladders_beside(reach):
    position = Position({"rocks.rock_reach": reach})
    position.defender("militia", AT + 1)
    position.defender("militia", AT - 2)
    men = position.ladder(AT, viking=1)
    assert dead(position.begin("rocks", *[4] * reach)) == list(men) * reach


def test_an_archer_shoots_or_drops_a_rock():
    position = Position()
    shooter, other = position.defender("archer", AT), position.defender("archer", AT + 1)
    position.attacker("viking", NORTH_FOOT)
    game = position.begin("defender_moves")
    play(game, Shoot((Volley((shooter,), NORTH_FOOT),)), 1)
    assert [rock.man for rock in of(play(game, RaiseLadders(), 1), "rock")] == [other]


def test_the_defender_aims_and_who_cannot_drop_is_refused():
    position = Position()
    free, moved, crouched, locked = (position.defender("militia", NORTH[it]) for it in (0, 2, 4, 6))
    inside = position.defender("militia", "courtyard")
    position.state.moved.add(moved)
    position.state.crouched.add(crouched)
    position.ladder(NORTH[0], viking=1)
    position.melee(position.ladder(NORTH[6], viking=1)[0], locked)
    below = position.attacker("viking", NORTH_FOOT)
    game = position.begin("rocks")
    for drop, why in {
        Drop(moved): "A man who moved or shot this turn drops no rock.",
        Drop(crouched): "A crouched man drops no rock.",
        Drop(locked, NORTH[6]): "A man in a melee drops no rock.",
        Drop(inside): "Rocks are dropped from a wall walk, or from above the gate.",
        Drop(free, NORTH[6]): "A rock falls only on men directly below.",
    }.items():
        assert refusal(game, DropRocks((drop,))) == why
    assert "twice" in refusal(game, DropRocks((Drop(free), Drop(free, NORTH[0]))))
    assert dead(play(game, DropRocks((Drop(free),)), 6, *UNDECIDED * 2)) == [below]


def test_a_rock_that_frees_a_comrade_gives_nobody_a_second():
    position = Position({"rocks.rock_reach": 1})
    position.defender("militia", AT - 1)
    position.melee(position.ladder(AT, viking=2)[0], freed := position.defender("militia", AT))
    position.ladder(AT + 1, viking=1)
    game = position.begin("rocks", 4, 6)
    assert [drop.man for drop in game.view().proposal().drops] == [freed]
