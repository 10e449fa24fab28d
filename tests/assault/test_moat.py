import pytest

from game.rules.assault.actions import (
    CrossMoat,
    DropBaskets,
    FillBaskets,
    Group,
    Move,
    Party,
    RaiseLadders,
    Shoot,
    Volley,
)
from tests.assault.positions import (
    GATE_EDGE,
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    Position,
    of,
    play,
    refusal,
)


def cross(men, to=NORTH_FOOT):
    return CrossMoat((Group(men, to),))


@pytest.mark.parametrize(("die", "across"), [(3, 3), (4, 2), (5, 1), (6, 0)])
def test_those_whose_morale_is_above_the_roll_cross(die, across):
    position = Position()
    men = position.attackers(NORTH_EDGE, berserk=1, huscarl=1, viking=1)
    game = position.begin("moat")
    [test] = of(play(game, cross(men), die), "moat")
    assert (test.dice, test.morale) == ((die,), (6, 5, 4))
    assert test.crossed == (True,) * across + (False,) * (3 - across)
    assert game.state.men_at["attacker"][NORTH_FOOT] == men[:across]


def test_a_group_is_ten_at_most_and_each_has_its_die():
    position = Position()
    men = position.attackers(NORTH_EDGE, viking=11)
    game = position.begin("moat")
    assert refusal(game, cross(men)) == "A group is at most 10 men."
    play(game, CrossMoat((Group(men[:10], NORTH_FOOT), Group(men[10:], NORTH_FOOT))), 4, 3)
    assert game.state.men_at["attacker"][NORTH_FOOT] == men[10:]


def test_a_man_who_fails_tries_again_next_turn_and_not_before():
    position = Position()
    men = position.attackers(NORTH_EDGE, viking=1)
    game = position.begin("moat")
    assert "twice" in refusal(game, CrossMoat((Group(men, NORTH_FOOT),) * 2))
    play(game, cross(men), 6)
    play(game, Shoot())
    play(game, Shoot())
    play(game, cross(men), 1)
    assert (game.turn, game.state.place[men[0]]) == (2, NORTH_FOOT)


def test_a_man_who_moved_or_shot_does_not_cross():
    position = Position()
    archer, _ = position.attackers(NORTH_EDGE, archer=2)
    late, far = position.attackers("north_hill", viking=2)
    position.defender("knight", NORTH[3])
    game = position.begin("attacker_moves")
    play(game, Move((late,), NORTH_EDGE))
    play(game, Shoot((Volley((archer,), "north_wall"),)), 1)
    play(game, Shoot())
    for man in (archer, late):
        assert "must not have moved or shot" in refusal(game, cross((man,)))
    assert refusal(game, cross((far,))) == "Only men at the moat's edge can cross it."


def test_an_archer_who_fails_shoots_at_once_at_the_best_target():
    position = Position()
    men = position.attackers(NORTH_EDGE, archer=1)
    position.defender("knight", "northeast_tower_roof")
    position.defender("knight", NORTH[3])
    [shot] = of(play(position.begin("moat"), cross(men), 4, 6, 5), "shot")
    assert (shot.phase, shot.place, shot.killed) == ("moat", "north_wall", True)


@pytest.mark.parametrize("side", ["east", "west"])
def test_men_pick_any_foot_of_their_own_side(side):
    position = Position()
    men = position.attackers("south_moat_edge", viking=1)
    game = position.begin("moat")
    assert "not across the moat" in refusal(game, cross(men, f"foot_of_the_{side}_wall"))
    play(game, cross(men, foot := f"foot_of_the_south_wall_{side}"), 1)
    assert game.state.place[men[0]] == foot


@pytest.mark.parametrize(("there", "why"), [(14, "has room for only 1 more."), (15, "is full.")])
def test_no_more_may_try_than_there_is_room_for(there, why):
    position = Position()
    position.attackers(GATE_FOOT, viking=there)
    men = position.attackers(GATE_EDGE, huscarl=2)
    assert refusal(position.begin("moat"), cross(men, GATE_FOOT)) == f"The foot of the gate {why}"


def test_a_man_who_crosses_may_raise_a_ladder_that_turn():
    position = Position()
    men = position.attackers(NORTH_EDGE, berserk=1)
    game = position.begin("moat")
    play(game, cross(men), 1)
    [ladder] = of(play(game, RaiseLadders((Party(men, NORTH[3]),)), 1, 6), "ladder")
    assert ladder.turn == 1


def carriers(place, count, earth=0):
    position = Position()
    men = position.attackers(place, viking=count)
    position.state.baskets.update(men)
    position.state.earth[GATE_EDGE] = earth
    return position, men


def test_each_basket_adds_a_die_on_the_turn_it_arrives():
    position, men = carriers("south_hill", 2)
    game = position.begin("attacker_moves")
    play(game, Move(men, GATE_EDGE))
    play(game, Shoot())
    baskets = of(play(game, Shoot(), 2, 5), "basket")
    assert [(it.dice, it.total) for it in baskets] == [((2,), 2), ((5,), 7)]
    assert not game.state.baskets


def test_baskets_count_only_opposite_the_gate():
    position, men = carriers("south_moat_edge", 1)
    game = position.begin("moat")
    play(game, CrossMoat())
    assert game.state.baskets == set(men)


@pytest.mark.parametrize(("die", "filled"), [(3, False), (4, True)])
def test_at_fifty_the_stretch_is_a_plain_move(die, filled):
    position, men = carriers(GATE_EDGE, 1, earth=46)
    game = position.begin("moat")
    play(game, CrossMoat(), die)
    assert (game.view().refusal(Move(men, GATE_FOOT)) is None) == filled
    assert "Moat step" in refusal(game, Move(men, "foot_of_the_south_wall_east"))


def test_refilling_takes_a_turn_at_the_start_line():
    position = Position()
    there = position.attackers("south_start_line", viking=1)
    coming = position.attackers("south_hill", viking=1)
    game = position.begin("attacker_moves")
    why = "Filling a basket takes a whole move at the start line."
    assert refusal(game, FillBaskets(coming)) == why
    play(game, Move(coming, "south_start_line"))
    assert refusal(game, FillBaskets(coming)) == why
    play(game, FillBaskets(there))
    assert game.state.baskets == set(there)
    assert refusal(game, FillBaskets(there)) == "His basket is full already."
    assert "already moved" in refusal(game, Move(there, "south_hill"))


def test_a_basket_is_dropped_for_nothing():
    position, men = carriers("south_hill", 1)
    game = position.begin("attacker_moves")
    play(game, DropBaskets(men))
    assert refusal(game, DropBaskets(men)) == "He has no full basket."
    play(game, Move(men, GATE_EDGE))


def test_no_baskets_for_the_crew_or_for_a_filled_moat():
    position = Position()
    crew = position.ram("south_start_line", viking=4)
    men = position.attackers("south_start_line", viking=1)
    assert "crew" in refusal(position.begin("attacker_moves"), FillBaskets(crew))
    position.fill_moat()
    assert "no moat left" in refusal(position.begin("attacker_moves"), FillBaskets(men))
