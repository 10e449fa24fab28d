import pytest

from game import new_game
from game.rules.assault.actions import Advance, Crouch, Move, RaiseLadders, Shoot, StandUp
from tests.assault.positions import (
    EAST,
    GATE_EDGE,
    GATE_FOOT,
    NORTH,
    NORTH_EDGE,
    NORTH_FOOT,
    Position,
    of,
    play,
    refusal,
    stair_head,
)


@pytest.mark.parametrize(
    ("origin", "to"),
    [
        ("north_start_line", "north_hill"),
        ("north_hill", NORTH_EDGE),
        ("north_hill", "north_start_line"),
        ("north_start_line", "west_start_line"),
        ("north_hill", "east_hill"),
        (NORTH_EDGE, "west_moat_edge"),
        (NORTH_FOOT, "foot_of_the_east_wall"),
        (NORTH_FOOT, NORTH_EDGE),
        ("south_hill", GATE_EDGE),
        ("foot_of_the_south_wall_east", GATE_FOOT),
        ("courtyard", "north_wall"),
        (NORTH[5], "courtyard"),
        (NORTH[5], "east_wall"),
    ],
)
def test_one_move(origin, to):
    position = Position()
    man = position.attacker("viking", origin)
    game = position.begin("attacker_moves")
    [moved] = of(play(game, Move((man,), to)), "move")
    assert (moved.who, moved.to, game.state.place[man]) == ((man,), to, to)


@pytest.mark.parametrize(
    ("origin", "to"),
    [
        ("north_start_line", NORTH_EDGE),
        ("north_hill", "south_hill"),
        ("north_start_line", "east_hill"),
        (NORTH_FOOT, "north_wall"),
        (NORTH[5], NORTH_FOOT),
        (NORTH[5], "south_wall_east"),
        ("courtyard", "keep_roof"),
    ],
)
def test_more_than_one_move(origin, to):
    position = Position()
    man = position.attacker("viking", origin)
    assert "more than one move" in refusal(position.begin("attacker_moves"), Move((man,), to))


def test_a_man_moves_once_a_turn():
    position = Position()
    men = position.attackers("north_start_line", viking=1)
    game = position.begin("attacker_moves")
    play(game, Move(men, "north_hill"))
    assert refusal(game, Move(men, NORTH_EDGE)) == "That viking has already moved."
    play(game, Shoot())
    play(game, Shoot())
    play(game, Move(men, NORTH_EDGE))
    assert game.state.place[men[0]] == NORTH_EDGE


def test_the_moat_is_no_plain_move():
    position = Position()
    men = position.attackers(NORTH_EDGE, berserk=1)
    assert "Moat step" in refusal(position.begin("attacker_moves"), Move(men, NORTH_FOOT))


@pytest.mark.parametrize(("origin", "to"), [("south_hill", GATE_EDGE), (GATE_EDGE, GATE_FOOT)])
def test_fifteen_men_fit_before_the_gate(origin, to):
    position = Position()
    position.fill_moat()
    position.attackers(to, viking=13)
    men = position.attackers(origin, huscarl=3)
    game = position.begin("attacker_moves")
    assert refusal(game, Move(men, to)) == f"There is no more room at the {game.state.name_of(to)}."
    play(game, Move(men[:2], to))
    assert len(game.state.men_at["attacker"][to]) == 15


def test_friends_pass_on_a_walk_one_to_a_crenel():
    position = Position()
    man, friend = position.defender("knight", NORTH[0]), position.defender("militia", NORTH[9])
    position.defender("militia", NORTH[3])
    game = position.begin("defender_moves")
    play(game, Move((man,), "north_wall", NORTH[9]))
    assert game.state.crenel[friend] == NORTH[9]
    assert game.state.crenel[man] in (NORTH[8], NORTH[10])


def test_one_move_reaches_the_far_end_of_the_next_walk():
    position = Position()
    man = position.defender("knight", NORTH[0])
    game = position.begin("defender_moves")
    play(game, Move((man,), "east_wall", EAST[-1]))
    assert game.state.crenel[man] == EAST[-1]


def test_an_enemy_blocks_a_walk():
    position = Position()
    man = position.defender("knight", NORTH[0])
    position.attacker("viking", NORTH[5])
    game = position.begin("defender_moves")
    assert refusal(game, Move((man,), "east_wall")) == "The enemy bars the walk."
    play(game, Move((man,), "north_wall", NORTH[9]))
    assert game.state.crenel[man] == NORTH[4]


def test_an_enemy_at_its_head_blocks_a_stair():
    position = Position()
    men = position.attackers("courtyard", viking=1)
    position.defender("militia", stair_head("north_wall"))
    assert "No free crenel" in refusal(position.begin("attacker_moves"), Move(men, "north_wall"))


def test_a_stair_lets_four_through_in_a_turn():
    position = Position()
    men = position.defenders("courtyard", militia=5)
    game = position.begin("defender_moves")
    play(game, Move(men[:3], "north_wall"))
    why = refusal(game, Move(men[3:], "north_wall"))
    assert why == "The stair to the north wall lets only 4 men through in a turn."
    play(game, Move(men[3:], "east_wall"))


def test_the_gate_lets_fifteen_through_in_a_turn():
    position = Position()
    position.open("gate")
    going_in = position.attackers(GATE_FOOT, viking=15)
    going_out = position.attackers("courtyard", huscarl=1)
    game = position.begin("attacker_moves")
    play(game, Move(going_in, "courtyard"))
    assert "only 15 men" in refusal(game, Move(going_out, GATE_FOOT))


def test_an_enemy_in_the_passage_stops_men_there():
    position = Position()
    position.open("gate")
    men = position.attackers(GATE_FOOT, viking=2)
    position.defender("militia", "gate_passage")
    game = position.begin("attacker_moves")
    assert refusal(game, Move(men, "courtyard")) == "The enemy holds the gate passage."
    play(game, Move(men, "gate_passage"))


@pytest.mark.parametrize(
    ("origin", "to", "door"),
    [
        (GATE_FOOT, "gate_passage", "gate"),
        (GATE_FOOT, "courtyard", "gate"),
        ("courtyard", "keep", "keep_door"),
        ("courtyard", "northeast_tower", "northeast_tower_door"),
    ],
)
def test_doors_stop_attackers(origin, to, door):
    position = Position()
    men = position.attackers(origin, viking=1)
    assert (
        refusal(position.begin("attacker_moves"), Move(men, to))
        == f"The {position.state.name_of(door)} is shut."
    )


def test_defenders_use_their_doors_and_never_leave():
    position = Position()
    position.open("gate")
    one, other = position.defenders("courtyard", knight=2)
    game = position.begin("defender_moves")
    play(game, Move((one,), "northeast_tower"))
    assert game.state.is_shut("northeast_tower_door")
    assert refusal(game, Move((other,), GATE_FOOT)) == "The garrison never leaves the castle."


def test_a_man_stays_in_an_undecided_melee_but_a_spare_man_may_go():
    position = Position()
    fighter, spare = position.attackers("courtyard", viking=2)
    position.melee(fighter, position.defender("knight", "courtyard"))
    game = position.begin("attacker_moves")
    assert refusal(game, Move((fighter,), "north_wall")) == "That viking must stay in his melee."
    play(game, Move((spare,), "north_wall"))


def test_a_climber_may_come_down():
    position = Position()
    top, second = position.ladder(NORTH[5], viking=2)
    game = position.begin("attacker_moves")
    play(game, Move((top,), NORTH_FOOT))
    assert game.state.ladders == {NORTH[5]: (second,)}


def test_crouching_is_free_and_lasts_along_the_walls():
    position = Position()
    one, other = position.defender("militia", NORTH[3]), position.defender("militia", NORTH[4])
    game = position.begin("defender_moves")
    play(game, Crouch((one, other)))
    assert refusal(game, Crouch((one,))) == "He is crouching already."
    play(game, Move((one,), "east_wall"))
    play(game, Move((other,), "courtyard"))
    assert game.state.crouched == {one}
    assert refusal(game, StandUp((one,))) == "Standing up is a move, and he has moved."
    assert refusal(game, StandUp((other,))) == "He is standing already."
    assert refusal(game, Crouch((other,))) == "Only a man on a wall walk can crouch."


def test_standing_up_is_a_move():
    position = Position()
    man = position.defender("militia", NORTH[3])
    position.state.crouched.add(man)
    game = position.begin("defender_moves")
    play(game, StandUp((man,)))
    assert "already moved" in refusal(game, Move((man,), "courtyard"))


def test_an_advance_moves_each_man_one_step():
    position = Position()
    places = ("north_start_line", "north_hill", NORTH_EDGE)
    men = [position.attacker("viking", place) for place in places]
    position.defender("knight", "keep")
    game = position.begin("attacker_moves", alone=True)
    play(game, Advance())
    assert [game.state.place[man] for man in men] == ["north_hill", NORTH_EDGE, NORTH_EDGE]
    assert refusal(game, Advance()) == "Nobody who has yet to move can advance."


@pytest.mark.parametrize("blockers", [{"archer": 15}, {"viking": 15}, {"archer": 8, "viking": 7}])
def test_an_advance_clears_the_filled_moat_for_the_whole_crew_of_the_ram(blockers):
    position = Position()
    position.attackers(GATE_EDGE, **blockers)
    position.state.crew = crew = position.attackers("south_hill", huscarl=10)
    position.state.ram, position.state.earth[GATE_EDGE] = "south_hill", 50
    position.defender("knight", "keep")
    game = position.begin("attacker_moves", alone=True)
    play(game, Advance())
    assert set(game.state.men_at["attacker"][GATE_EDGE]) == set(game.state.crew) == set(crew)
    assert game.state.ram == GATE_EDGE
    assert game.state.room_in(GATE_FOOT) >= len(crew)


def test_an_army_too_small_to_fill_the_moat_does_not_begin_by_trying():
    assert new_game("assault").state.crew
    assert not new_game("engines").state.crew


def test_orders_that_name_the_wrong_thing():
    position = Position()
    man, enemy = position.attacker("viking", "courtyard"), position.defender("knight", "keep")
    game = position.begin("attacker_moves", alone=True)
    not_yours = "You can give orders only to your own men."
    for order, why in {
        Move((), "keep"): "Choose some men first.",
        Move((enemy,), "courtyard"): not_yours,
        Move((-1,), "courtyard"): not_yours,
        Move((man + 1,), "courtyard"): "That viking is dead.",
        Move((man, man), "north_wall"): "The order names one viking twice.",
        Move((man,), "nort wall"): "There is no place 'nort wall'.",
        Move((man,), "north_wall", -1): "There is no crenel -1.",
        Move((man,), "north_wall", EAST[0]): "That crenel is not on the north wall.",
        Move((man,), "courtyard"): "That viking is at the courtyard already.",
        RaiseLadders(): "That cannot be ordered in the Attack step.",
    }.items():
        assert refusal(game, order).startswith(why)
