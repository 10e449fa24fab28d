import pytest

from game.rules.assault.actions import Party, RaiseLadders, Shoot, TakeDownLadder
from tests.assault.positions import (
    CASTLE,
    EAST,
    GATE_FOOT,
    NORTH,
    NORTH_FOOT,
    WEST,
    Position,
    of,
    play,
    refusal,
)

AT = NORTH[6]


def raise_at(crenel, men):
    return RaiseLadders((Party(men, crenel),))


@pytest.mark.parametrize(("dice", "up"), [((2, 3), True), ((2, 4), False), ((1, 6), False)])
def test_a_ladder_is_up_only_on_the_higher_total(dice, up):
    position = Position()
    men = position.attackers(NORTH_FOOT, viking=4)
    position.state.moved.update(position.defender("militia", AT + it) for it in (-2, -1, 1, 2))
    game = position.begin("ladders")
    [ladder] = of(play(game, raise_at(AT, men), *dice, *[6] * up), "ladder")
    assert (ladder.dice, ladder.men, ladder.defenders, ladder.up) == (dice, 4, 2, up)
    assert (AT in game.state.ladders) == up


def test_only_active_defenders_push():
    position = Position()
    men = position.attackers(NORTH_FOOT, viking=1)
    position.state.crouched.add(position.defender("militia", AT - 1))
    position.state.moved.add(position.defender("militia", AT))
    [ladder] = of(play(position.begin("ladders"), raise_at(AT, men), 1, 1), "ladder")
    assert ladder.defenders == 1


def test_a_ladder_can_fall_at_an_empty_wall_and_be_tried_again():
    position = Position()
    men = position.attackers(NORTH_FOOT, viking=1)
    game = position.begin("ladders")
    assert not of(play(game, raise_at(AT, men), 1, 2), "climb")
    play(game, Shoot())
    play(game, Shoot())
    play(game, raise_at(AT, men), 2, 2, 6)
    assert game.state.ladders == {AT: ()}


def test_four_to_a_side_whatever_its_sections():
    position = Position()
    west, east = (CASTLE.places[f"south_wall_{it}"] for it in ("west", "east"))
    for crenel in west.crenels[:3]:
        position.ladder(crenel)
    one, other = position.attackers(east.overhangs, viking=2)
    game = position.begin("ladders")
    two = RaiseLadders((Party((one,), east.crenels[0]), Party((other,), east.crenels[1])))
    assert refusal(game, two).startswith("The south side has no room for another ladder: ")
    play(game, raise_at(east.crenels[0], (one,)), 1, 6)


def test_twelve_ladders_in_all_and_an_empty_one_comes_down():
    position = Position()
    for crenel in NORTH[:3] + EAST[:4] + WEST[:4]:
        position.ladder(crenel)
    position.ladder(AT, viking=1)
    south = CASTLE.places["south_wall_west"]
    order = raise_at(south.crenels[0], position.attackers(south.overhangs, viking=1))
    game = position.begin("ladders")
    assert refusal(game, order) == "Every ladder is in use."
    assert refusal(game, TakeDownLadder(AT)) == "There are men on that ladder."
    assert refusal(game, TakeDownLadder(NORTH[9])) == "No ladder stands there."
    play(game, TakeDownLadder(EAST[0]))
    assert of(play(game, order, 1, 6), "ladder")


def test_a_party_is_one_to_four_men_on_the_ground_below():
    position = Position()
    men = position.attackers(NORTH_FOOT, viking=5)
    elsewhere = position.attackers(GATE_FOOT, viking=1)
    climbers = position.ladder(NORTH[0], huscarl=4)
    game = position.begin("ladders")
    assert refusal(game, raise_at(AT, ())) == "Choose some men first."
    assert refusal(game, raise_at(AT, men)) == "That ladder has room for only 4 men."
    assert refusal(game, raise_at(NORTH[0], men[:1])) == "That ladder is full."
    assert refusal(game, raise_at(999, men[:1])) == "There is no crenel 999."
    for party in (elsewhere, climbers):
        assert "on the ground at the foot of the north wall" in refusal(game, raise_at(AT, party))
    both = RaiseLadders((Party(men[:1], AT), Party(men[1:], AT)))
    assert refusal(game, both) == "Only one party can go to a crenel."
    assert "twice" in refusal(game, RaiseLadders((Party(men[:1], AT), Party(men[:1], AT + 1))))


def test_a_new_party_fills_a_standing_ladder_without_raising_it():
    position = Position()
    above = position.ladder(AT, huscarl=3)
    men = position.attackers(NORTH_FOOT, viking=2)
    game = position.begin("ladders")
    assert refusal(game, raise_at(AT, men)) == "That ladder has room for only one man."
    events = play(game, raise_at(AT, men[:1]), 1)
    assert not of(events, "ladder")
    assert of(events, "foothold")[0].who == above + men[:1]
    assert game.state.ladders == {AT: ()}


def climb(die, changes=None, **troops):
    """The party, its test, and the men in the order in which they reach the empty wall."""
    position = Position(changes)
    position.ladder(AT)
    men = position.attackers(NORTH_FOOT, **troops)
    events = play(position.begin("ladders"), raise_at(AT, men), die)
    [test] = of(events, "climb")
    return men, test, tuple(man for it in of(events, "foothold") for man in it.who)


@pytest.mark.parametrize(
    ("die", "troops", "climbs"),
    [
        (3, {"viking": 2}, (True, True)),
        (4, {"viking": 2}, (False, False)),
        (4, {"huscarl": 1, "viking": 1}, (True, True)),
        (5, {"berserk": 1, "huscarl": 1, "viking": 2}, (True,) * 4),
        (5, {"huscarl": 1, "viking": 1}, (False, False)),
        (6, {"berserk": 1, "huscarl": 1, "viking": 2}, (False,) * 4),
    ],
)
def test_the_bold_climb_and_the_nearly_bold_follow(die, troops, climbs):
    men, test, up = climb(die, **troops)
    assert (test.dice, test.climbs) == ((die,), climbs)
    assert up == (men if climbs[0] else ())


def test_a_margin_of_nothing_is_the_literal_rule():
    _, test, _ = climb(5, {"ladders.follow_margin": 0}, berserk=1, huscarl=1, viking=1)
    assert (test.morale, test.climbs) == ((6, 5, 4), (True, True, False))


def test_men_climb_as_named_but_a_follower_never_leads():
    men, _, up = climb(1, viking=1, berserk=1)
    assert up == men
    men, _, up = climb(4, viking=1, berserk=1)
    assert up == men[::-1]
