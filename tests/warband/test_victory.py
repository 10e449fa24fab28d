import json

import pytest

from game import BadFile, load_game
from game.core.machine import Done, Resign
from game.rules.warband import aftermath, victory
from game.rules.warband.actions import Charge
from game.rules.warband.state import SurvivingWarband
from tests.warband.positions import EDWIN, HARALD, MORCAR, TOSTIG, Position, block, opening


def ended(dead=(), attacker=0, defender=0, units=()):
    position = Position(7)
    for warlord in dead:
        position.put(warlord)
    for row, (warband, troop, mustered, left) in enumerate(units):
        position.add(warband, troop, block(2, 26 + row, left, across=12), mustered=mustered)
    position.state.slaughter = {"attacker": 60 * attacker, "defender": 60 * defender}
    position.begin("dusk")
    return position.game


@pytest.mark.parametrize(
    ("dead", "attacker", "defender", "winner", "level"),
    [
        ((HARALD, TOSTIG, MORCAR), 9, 0, "defender", "major"),
        ((HARALD, MORCAR), 4, 5, "defender", "minor"),
        ((), 0, 1, "defender", "minor"),
        ((MORCAR, EDWIN), 5, 4, "attacker", "major"),
        ((MORCAR, EDWIN, TOSTIG), 5, 4, "attacker", "minor"),
        ((MORCAR,), 5, 4, "attacker", "minor"),
        ((), 4, 4, None, None),
        ((MORCAR, EDWIN), 4, 5, None, None),
        ((MORCAR, EDWIN), 4, 4, None, None),
        ((HARALD, TOSTIG, MORCAR, EDWIN), 5, 4, None, None),
    ],
)
def test_the_first_row_that_fits_decides(dead, attacker, defender, winner, level):
    result = ended(dead, attacker, defender).result
    assert (result.winner, result.level) == (winner, level)
    assert result.points == {"attacker": attacker, "defender": defender}


def test_a_unit_scores_with_half_its_survivors_on_the_hill():
    position = Position()
    position.add(HARALD, "bondi", block(9, 15, 4, across=2), mustered=12)
    position.add(HARALD, "bondi", block(11, 15, 5, across=2))
    position.put(MORCAR, (20, 10))
    assert [victory.points(position.state, it) for it in ("attacker", "defender")] == [1, 1]


@pytest.mark.parametrize(
    ("troop", "men", "points"),
    [
        ("hirdmen", 3, 3),
        ("bondi", 3, 2),
        ("bowmen", 4, 2),
        ("bowmen", 3, 1),
        ("flemings", 3, 3),
        ("gall_gaedhil", 2, 2),
        ("bard", 1, 2),
        ("tostig", 1, 3),
    ],
)
def test_slaughter_points_round_up(troop, men, points):
    position = Position(4)
    position.add(HARALD, troop, block(8, 22, men))
    position.begin("tide", *[1] * 4)
    assert victory.points(position.state, "defender") == points


def test_the_game_ends_at_once_when_the_second_earl_falls():
    position = Position(2)
    position.put(EDWIN)
    position.put(MORCAR, (0, 34))
    game = position.acting("attacker", 6, 6, *[1] * 10)
    game.apply(Charge(HARALD, MORCAR))
    assert (game.result.reason, game.result.alive) == ("attacker_major", ("harald", "tostig"))


def test_the_result_keeps_its_fields_through_a_save(tmp_path):
    game = opening("fulford").begin(1)
    while not game.result:
        game.apply(Done())
    game.save(tmp_path / "game.json")
    told = json.loads(json.dumps(load_game(tmp_path / "game.json").result.to_json()))
    assert told["alive"] == ["harald", "tostig", "morcar", "edwin"]
    assert told["points"] == {"attacker": 0, "defender": 9}


@pytest.mark.parametrize(
    ("dead", "level"), [((), "minor"), ((TOSTIG,), "minor"), ((HARALD, TOSTIG), "major")]
)
def test_to_resign_is_a_minor_defeat_unless_a_major_one_stands(dead, level):
    position = Position()
    for warlord in dead:
        position.put(warlord)
    game = position.acting()
    game.apply(Resign())
    assert (game.result.winner, game.result.level) == ("defender", level)


def army(game):
    return aftermath.survivors(game.state, game.result)


@pytest.mark.parametrize(
    ("dead", "lead", "marches"),
    [
        ((HARALD, TOSTIG), 1, False),
        ((), -1, False),
        ((), 0, True),
        ((), 1, True),
        ((MORCAR, EDWIN), 1, True),
    ],
)
def test_the_vikings_march_on_unless_they_are_beaten(dead, lead, marches):
    assert bool(army(ended(dead, 5 + lead, 5))) == marches


def test_a_fallen_warlord_is_only_injured():
    assert army(ended((TOSTIG,), 5)) == (
        SurvivingWarband("harald", ()),
        SurvivingWarband("tostig", (), 1, 1),
    )


def test_one_casualty_in_two_is_lost_for_good_and_a_minor_victory_brings_no_recruits():
    units = [(HARALD, "bondi", 12, 0), (HARALD, "bondi", 8, 1), (HARALD, "hirdmen", 4, 1)]
    assert army(ended((), 5, 0, units))[0].units == (("bondi", 6), ("bondi", 5), ("hirdmen", 3))


def test_after_a_major_victory_each_warband_recruits_where_there_is_room():
    units = [
        (HARALD, "hirdmen", 4, 4),
        (HARALD, "bondi", 11, 11),
        (HARALD, "bard", 1, 1),
        (HARALD, "bowmen", 12, 0),
        (TOSTIG, "berserks", 4, 4),
        (TOSTIG, "flemings", 8, 0),
    ]
    game = ended((MORCAR, EDWIN), 5, 0, units)
    harald, tostig = army(game)
    assert harald.units == (("hirdmen", 5), ("bondi", 12), ("bard", 1), ("bowmen", 9))
    assert tostig.units == (("berserks", 4), ("flemings", 4))
    assert [it.turned_away for it in aftermath.returns(game.state, game.result)] == [1, 6]


def test_the_survivors_open_stamford_bridge_and_do_not_muster():
    game = ended((TOSTIG,), 5, 0, [(TOSTIG, "bondi", 8, 0)])
    following = opening("stamford-bridge")
    state = aftermath.marched_on(game.state, game.result, following.state, "file")
    vikings = [(it.troop, len(it.men), it.fatigue) for it in state.units if it.side == "attacker"]
    assert vikings == [("harald", 1, 0), ("tostig", 1, 1), ("bondi", 4, 0)]
    assert type(following)(following.scenario, following.ruleset, state).begin().side == "defender"


def test_an_army_cannot_march_on_to_a_castle():
    game = ended((), 5)
    with pytest.raises(BadFile, match="cannot march on"):
        aftermath.marched_on(game.state, game.result, opening("assault").state, "file")
