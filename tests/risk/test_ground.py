"""Ground and points, the route march, and what hangs on a throw."""

from dataclasses import replace

import pytest

from game import BadFile
from game.core.folders import MAPS
from game.core.machine import Done
from game.rules.risk import fighting, marching, scoring, stakes
from game.rules.risk.actions import March, MarchTogether, PlaceUnit, Rally, Strike
from game.rules.risk.rolls import RollOutcome, prospect, ready_throws
from game.rules.risk.routes import route_march
from game.rules.risk.setting_up import begin
from game.rules.risk.zones import zone_of
from tests.risk.fields import EAST, WEST, battle, opening, ours, position, theirs, throwing

FAR = theirs(40, y=24)


def play_on(game, rounds=99):
    while game.result is None and game.turn <= rounds:
        game.apply(Done())
    return game


@pytest.mark.parametrize(
    ("units", "points"),
    [
        ([ours(21), FAR], (3, 0)),
        ([ours(18, y=16), theirs(24, y=16, men=11)], (0, 3)),
        ([ours(18, y=16), theirs(24, y=16)], (0, 0)),
        ([ours(18, y=16, men=5, stragglers=5), theirs(24, y=16, men=6)], (0, 3)),
        ([ours(21, stand="mob"), ours(2), FAR], (0, 0)),
        ([ours(21, men=2), FAR], (0, 0)),
    ],
)
def test_ground_scores_each_round_for_the_side_with_more_men_in_their_ranks(units, points):
    assert tuple(play_on(battle(*units), 1).state.ground_points.values()) == points


@pytest.mark.parametrize(
    ("units", "winner", "level"),
    [
        ([ours(21), FAR], "attacker", "major"),
        ([ours(21), theirs(28, y=5)], "attacker", "minor"),
        ([ours(2), theirs(40, men=3)], None, None),
    ],
)
def test_the_margin_at_dusk_decides_the_level(units, winner, level):
    game = play_on(battle(*units))
    assert (game.turn, game.result.winner, game.result.level) == (8, winner, level)


def test_kills_and_broken_stands_score_but_not_a_rally_that_fails_far_from_the_enemy():
    game = battle(ours(10), theirs(13, men=4), FAR)
    game.apply(Done())
    throwing(game, Strike(0, 1, 12), sixes=3)
    assert scoring.points(game.state, "attacker") == (0, 2, 2, 0, 0)
    game = battle(ours(4, y=24, stand="mob"), ours(4), FAR)
    throwing(game, Rally(0, 12, "formed"), sixes=2, ones=6)
    assert (game.state.units[0].stand, scoring.lead(game.state, "attacker")) == ("mob", 0)


def test_each_field_has_its_own_ground_and_a_camp_scores_only_for_its_raider():
    fields = [
        opening("field-battle", map=MAPS / f"{it}.tmx").state for it in ("fords", "two-camps")
    ]
    assert [len(scoring.objectives(it)) for it in fields] == [3, 3]
    baggage = next(it for it in scoring.objectives(fields[1]) if it.name == "baggage")
    assert scoring.worth_to(fields[1], baggage, "attacker") == 0
    assert scoring.worth_to(fields[1], baggage, "defender") > 0


def test_a_map_with_no_objective_is_fought_for_its_crossroads_and_a_bad_worth_is_named():
    setup = opening("field-battle").state.setup
    plain = tuple(it for it in setup.board.areas if it.kind != "objective")
    state = begin(setup.rules, replace(setup.board, areas=plain))
    assert [it.name for it in scoring.objectives(state)] == ["crossroads"]
    bad = replace(setup.board.areas_of("objective")[0], properties={"worth": "lots"})
    with pytest.raises(BadFile, match="whole number from 1 to 9"):
        begin(setup.rules, replace(setup.board, areas=(*plain, bad)))


@pytest.mark.parametrize(("troop", "inches"), [("man_at_arms", 8), ("knight", 12), ("gunner", 6)])
def test_a_route_march_goes_any_way_with_no_roll_and_ends_facing_the_enemy(troop, inches):
    game = battle(ours(2, troop, facing=WEST), theirs(40))
    game.apply(March(0, (20, 14)))
    assert (game.state.units[0].tile, game.state.units[0].facing) == ((2 + inches, 14), EAST)


def test_a_route_march_dares_the_aware_zone_in_the_same_order_and_stops_short_of_bowshot():
    game = battle(ours(10, "knight"), theirs(26))
    roll = next(it for it in throwing(game, March(0, (26, 14), 12), sixes=1) if it.event == "risk")
    assert (roll.roll, roll.zone) == ("distance", "aware")
    assert (game.state.units[0].tile, zone_of(game.state, game.state.units[0])) == (
        (16, 14),
        "aware",
    )


@pytest.mark.parametrize(
    ("foe", "inches"), [(theirs(22), 0), (theirs(22, stand="mob"), 8), (theirs(18, stand="mob"), 0)]
)
def test_only_bowshot_or_an_enemy_drawn_up_in_sight_forbids_a_route_march(foe, inches):
    state = position(ours(10), foe)
    assert route_march(state, state.units[0]) == inches


def test_from_the_edge_of_bowshot_a_unit_goes_on_by_the_move_roll():
    game = battle(ours(10), theirs(24, stand="mob"), FAR)
    throwing(game, March(0, (24, 14), 12), sixes=1)
    play_on(game, 1).apply(March(0, (24, 14)))
    assert (game.phase, game.state.check.zone) == ("distance", "flight")


def test_a_march_together_stops_to_ask_at_the_first_bowshot():
    game = battle(ours(10), ours(10, y=18), theirs(21))
    game.dice.faces = [3] * 30
    game.apply(MarchTogether(((0, (21, 14)), (1, (21, 14)))))
    assert (game.phase, game.state.check.unit, game.state.spent) == ("distance", 0, (0,))


def test_no_stand_overhangs_the_edge_of_the_map():
    game = battle(ours(20, y=3), FAR)
    game.apply(March(0, (20, 0)))
    assert game.state.units[0].tile == (20, 1)
    assert "edge" in opening("field-battle").begin(1).view().refusal(PlaceUnit(0, (0, 14)))


def test_a_careful_throw_has_a_real_chance_and_a_bold_one_more_of_both_kinds():
    archers = position(ours(10, "archer", 6, "loose"), theirs(18))
    close = position(ours(10), theirs(13))
    for terms in (
        fighting.shot_terms(archers, 0, 1),
        fighting.melee_terms(close, 0, 1),
        marching.distance_terms(close, close.units[0], "fight"),
    ):
        careful, bold = (prospect(terms, dice) for dice in ready_throws(terms))
        assert 0.35 < careful.at_least[terms.wanted] < bold.at_least[terms.wanted]
        assert careful.men_lost < bold.men_lost


def test_the_stakes_of_a_blow_are_what_the_blow_does():
    game = battle(ours(19, y=16, men=6), theirs(22, y=16, men=7))
    game.apply(Done())
    gamble = stakes.of_strike(game.state.copy(), 0, 1)
    assert [gamble.objectives[it].name for it in gamble.contested] == ["crossroads"]
    assert gamble.after(RollOutcome(0, 4, False)).breaks_us
    throwing(game, Strike(0, 1, 12), sixes=4, ones=2)
    men = [scoring.men_in(game.state, gamble.objectives[0], it) for it in ("attacker", "defender")]
    assert gamble.after(RollOutcome(3, 1, False)) == (3, False, False, (men[0] - men[1],))
