"""Plunder: where it lies, taking it, carrying it away, and par."""

import pytest

from game.rules.assault import plunder, victory
from game.rules.assault.actions import Carry, Move, Shoot
from game.rules.assault.hoards import hoards_in
from tests.assault.positions import CASTLE, NORTH, STOCK, Position, house_rules, of, play, refusal

WORTHS = {"plunder.wall": 4, "plunder.ward": 30, "plunder.tower": 15, "plunder.keep": 50}


def taken(source):
    return [(it.place, it.kind, it.worth) for it in of(source, "plunder")]


def next_turn(game):
    return play(game, Shoot()) + play(game, Shoot())


def test_every_wall_ward_and_tower_has_plunder_but_no_slit_gatehouse_or_roof():
    hoards = Position(WORTHS).state.setup.hoards
    assert sorted(hoards.values()) == sorted(
        [("wall", 4)] * 5 + [("ward", 30), ("keep", 50)] + [("tower", 15)] * 4
    )


def test_a_larger_garrison_guards_more_unless_the_worths_are_fixed():
    assert hoards_in(CASTLE, house_rules(WORTHS), 90)["courtyard"].worth == 90
    fixed = house_rules(WORTHS | {"plunder.for_garrison": None})
    assert hoards_in(CASTLE, fixed, 90)["courtyard"].worth == 30


@pytest.mark.parametrize("total", [0, 1, 97, 1000])
def test_a_total_is_shared_out_exactly(total):
    hoards = Position({"plunder.total": total}).state.setup.hoards
    assert sum(it.worth for it in hoards.values()) == total


@pytest.mark.parametrize("changes", [{}, {"victory.par": 0}, {"victory.handicap": -500}])
def test_the_walls_alone_never_beat_par(changes):
    position = Position(changes)
    for walk in CASTLE.of_kind("walk"):
        position.attacker("viking", walk.crenels[1])
    game = position.begin("plunder")
    assert len(taken(game)) == 5
    assert victory.verdict(game.state)[0] == "defender"


def test_a_place_is_plundered_once_and_only_with_no_defender_in_it():
    position = Position(WORTHS)
    position.attacker("viking", "courtyard")
    position.attacker("viking", NORTH[0])
    guard = position.defender("militia", NORTH[12])
    position.lose("attacker", 3)
    game = position.begin("plunder")
    assert taken(game) == [("courtyard", "ward", 30)]
    assert victory.score(game.state) == 27
    assert not taken(next_turn(game))
    play(game, Shoot())
    play(game, Move((guard,), "east_wall"))
    assert taken(play(game, Shoot())) == [("north_wall", "wall", 4)]


def test_the_hoard_can_be_taken_while_the_roof_holds_out():
    position = Position(WORTHS)
    position.attacker("viking", "keep")
    position.defender("knight", "keep_roof")
    position.defenders("northeast_tower_roof", militia=11)
    position.lose("defender", 9)
    position.state.tests_taken["defender"] = 1
    game = position.begin("plunder")
    assert (taken(game), game.result) == ([("keep", "keep", 50)], None)


def carriers(count, **changes):
    position = Position(WORTHS | {"plunder.load": "1/2"} | changes)
    return position, position.defenders("courtyard", militia=count)


def test_a_third_of_the_stores_at_most_is_carried_and_is_found_where_it_was_put():
    position, men = carriers(6)
    game = position.begin("defender_moves")
    [first] = of(play(game, Carry(men[:3], "northeast_tower")), "carry")
    assert "only 2 men" in refusal(game, Carry(men[3:], "northwest_tower"))
    [last] = of(play(game, Carry(men[3:5], "northwest_tower")), "carry")
    assert (first.worth, last.worth) == (5 + 2 + 1, 1 + 1)
    assert "Nothing more" in refusal(game, Carry(men[5:], "northwest_tower"))
    left = plunder.untaken(game.state)
    assert [left[at].worth for at in ("courtyard", "northeast_tower")] == [20, 23]
    assert game.state.setup.par == position.state.setup.par


def test_a_carrier_is_not_back_on_a_wall_before_the_fourth_turn():
    position, men = carriers(1)
    game = position.begin("defender_moves")
    play(game, Carry(men, "northeast_tower"))
    next_turn(game)
    assert "stowing" in refusal(game, Move(men, "courtyard"))
    next_turn(game)
    play(game, Move(men, "courtyard"))
    assert game.turn == 3


def test_stores_go_only_from_a_safe_courtyard_to_a_room_with_a_door():
    position, men = carriers(1)
    above = position.defender("militia", NORTH[3])
    game = position.begin("defender_moves")
    assert "tower or keep" in refusal(game, Carry(men, "north_wall_slit"))
    assert "from a courtyard" in refusal(game, Carry((above,), "northeast_tower"))
    position.attacker("viking", "courtyard")
    assert "too late" in refusal(position.begin("defender_moves"), Carry(men, "northeast_tower"))


def test_there_is_more_behind_the_doors_than_before_them():
    worths = dict.fromkeys(("wall", "ward", "tower", "keep"), 0)
    for kind, worth in STOCK.hoards.values():
        worths[kind] += worth
    assert worths["tower"] + worths["keep"] > 2 * (worths["wall"] + worths["ward"])
