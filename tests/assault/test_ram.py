import pytest

from game.rules.assault.actions import (
    AimRam,
    CrossMoat,
    Group,
    ManRam,
    Move,
    RaiseLadders,
    Shoot,
    Volley,
)
from tests.assault.positions import (
    GATE_EDGE,
    GATE_FOOT,
    NORTH,
    NORTH_FOOT,
    Position,
    dead,
    of,
    play,
    refusal,
)


@pytest.mark.parametrize(("crew", "total"), [(4, 3), (7, 6), (10, 9)])
def test_a_blow_is_a_die_and_one_for_each_man_over_four(crew, total):
    position = Position()
    position.ram(GATE_FOOT, viking=crew)
    [blow] = of(position.begin("ladders", 3), "ram")
    assert (blow.dice, blow.crew, blow.door, blow.total) == ((3,), crew, "gate", total)


@pytest.mark.parametrize(("die", "broken"), [(2, False), (3, True)])
@pytest.mark.parametrize(
    ("place", "door", "needed"),
    [
        (GATE_FOOT, "gate", 30),
        ("courtyard", "keep_door", 15),
        ("courtyard", "northeast_tower_door", 10),
    ],
)
def test_each_door_falls_at_its_own_tally(place, door, needed, die, broken):
    position = Position()
    position.ram(place, viking=4)
    position.state.battering[door] = needed - 3
    if place == GATE_FOOT:
        game = position.begin("ladders", die)
    else:
        game = position.begin("ladders")
        assert "only a shut door of the place" in refusal(game, AimRam("gate"))
        play(game, AimRam(door))
        play(game, RaiseLadders(), die)
    [blow] = of(game, "ram")
    assert (blow.way, blow.needed, blow.broken) == (door, needed, broken)
    assert blow.to_json()["door"] == game.state.castle.ways[door].name
    assert game.state.is_shut(door) != broken


def test_the_ram_lies_still_with_three_men():
    position = Position()
    crew = position.ram(GATE_FOOT, viking=3)
    game = position.begin("ladders")
    assert not of(game, "ram")
    play(game, Move(crew, GATE_EDGE))
    assert (game.state.ram, game.state.crew) == (GATE_FOOT, ())


def test_engaged_men_do_not_swing_it():
    position = Position()
    position.ram("courtyard", viking=4)
    position.defender("militia", "courtyard")
    assert not of(position.begin("ladders", 4, 6), "ram")


def test_men_present_make_up_the_crew_to_ten():
    position = Position()
    position.ram(GATE_FOOT, viking=2)
    position.attackers(GATE_FOOT, huscarl=12)
    assert of(position.begin("ladders", 1), "ram")[0].crew == 10


def test_it_cannot_cross_an_unfilled_moat():
    position = Position()
    crew = position.ram(GATE_EDGE, viking=4)
    position.attacker("viking", GATE_EDGE)
    assert "Moat step" in refusal(position.begin("attacker_moves"), Move(crew, GATE_FOOT))
    why = refusal(position.begin("moat"), CrossMoat((Group(crew, GATE_FOOT),)))
    assert why == "The ram's crew cannot take it across the moat."


def test_it_strikes_on_the_turn_it_arrives():
    position = Position()
    position.fill_moat()
    crew = position.ram(GATE_EDGE, viking=4)
    game = position.begin("attacker_moves")
    play(game, Move(crew, GATE_FOOT))
    play(game, Shoot())
    assert of(play(game, Shoot(), 5), "ram")[0].total == 5


@pytest.mark.parametrize(
    ("to", "ram"), [("courtyard", "courtyard"), ("foot_of_the_east_wall", GATE_FOOT)]
)
def test_it_goes_inside_but_not_along_the_moat(to, ram):
    position = Position()
    position.open("gate")
    crew = position.ram(GATE_FOOT, viking=4)
    game = position.begin("attacker_moves")
    play(game, Move(crew, to))
    assert game.state.ram == ram


def test_fresh_men_cannot_carry_it_a_second_move():
    position = Position()
    crew = position.ram("south_start_line", viking=4)
    fresh = position.attackers("south_hill", huscarl=4)
    game = position.begin("attacker_moves")
    play(game, Move(crew, "south_hill"))
    for order in (ManRam(fresh), ManRam(())):
        assert refusal(game, order) == "The ram's crew have moved. Change them next turn."
    play(game, Move(fresh, GATE_EDGE))
    assert game.state.ram == "south_hill"


def test_a_crew_is_four_to_ten_men_at_the_ram_with_free_hands():
    position = Position()
    *men, carrier = position.attackers("south_start_line", viking=12)
    away = position.attackers("south_hill", huscarl=4)
    position.state.baskets.add(carrier)
    game = position.begin("attacker_moves")
    for crew in (men[:3], men):
        assert refusal(game, ManRam(tuple(crew))) == "The ram needs 4 to 10 men."
    assert refusal(game, ManRam(away)) == "The ram lies at the south start line."
    assert "full basket" in refusal(game, ManRam((*men[:3], carrier)))
    play(game, ManRam(tuple(men[:4])))
    play(game, Move(tuple(men[:4]), "south_hill"))
    assert game.state.ram == "south_hill"


def test_climbers_are_no_crew():
    position = Position()
    position.state.ram = NORTH_FOOT  # As it may be where a castle has no moat.
    climbers = position.ladder(NORTH[3], viking=4)
    game = position.begin("attacker_moves")
    assert refusal(game, ManRam(climbers)) == "A man on a ladder cannot carry the ram."
    assert ManRam not in map(type, game.view().options())


@pytest.mark.parametrize(
    ("place", "has_shot", "replaces"),
    [
        ("south_hill", False, True),
        ("south_start_line", False, True),
        ("east_start_line", False, False),
        ("south_hill", True, False),
    ],
)
def test_a_crewman_who_is_shot_is_replaced_from_close_by(place, has_shot, replaces):
    position = Position()
    crew = position.ram("south_hill", viking=4)
    friend = position.attacker("archer", place)
    position.state.shot.update([friend] * has_shot)
    archer = position.defender("archer", "gatehouse_roof")
    game = position.begin("defender_moves")
    assert dead(play(game, Shoot((Volley((archer,), "south_hill"),)), 6)) == [crew[0]]
    assert game.state.crew == crew[1:] + (friend,) * replaces


def test_an_unengaged_attacker_opens_the_gate_from_inside():
    position = Position()
    position.attacker("viking", "gate_passage")
    [opened] = of(position.begin("ladders"), "opened")
    assert (opened.door, opened.phase) == ("gate", "ladders")
    position.defender("spearman", "gate_passage")
    assert position.begin("ladders", 3, 3).state.is_shut("gate")
    position.attacker("viking", "gate_passage")
    assert not position.begin("ladders", 2, 4).state.is_shut("gate")


def test_house_rules_weaken_a_tower_door():
    position = Position({"ram.tower": 2})
    position.ram("courtyard", viking=4)
    position.open("keep_door")
    [blow] = of(play(position.begin("ladders"), RaiseLadders(), 2), "ram")
    assert (blow.needed, blow.broken) == (2, True)
