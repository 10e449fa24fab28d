import pytest

from game import computer_player
from game.ai.warband.routes import far_bank
from game.ai.warband.veteran import Veteran
from game.core.folders import MAPS
from game.core.machine import Done
from game.rules.warband.actions import Charge, March, PlaceDice, Rest, RollMore
from game.rules.warband.army_lists import points_of
from game.rules.warband.mustering import list_of
from tests.warband.positions import (
    EDWIN,
    HARALD,
    MAJOR_FORD,
    MORCAR,
    TOSTIG,
    Position,
    block,
    opening,
)

PLAYERS = pytest.mark.parametrize("who", ["recruit", "veteran", "warlord"])


def play_turn(game, who):
    player, phase, actions = computer_player(who, 1), game.phase, []
    while game.phase == phase and not isinstance(action := player.choose(game.view()), Done):
        actions.append(action)
        game.apply(action)
    return actions


@PLAYERS
def test_he_leaves_a_ford_that_is_about_to_shut(who):
    position = Position(4)
    position.put(HARALD, MAJOR_FORD)
    play_turn(position.acting(), who)
    assert position.tiles(HARALD)[0][1] < 21


@PLAYERS
def test_he_does_not_wade_into_one(who):
    position = Position(5)
    position.put(HARALD, (26, 27))
    play_turn(position.acting(), who)
    assert position.tiles(HARALD)[0][1] > 24


@PLAYERS
def test_he_takes_the_hill_on_the_last_turn_and_keeps_out_of_the_marsh(who):
    position = Position(7)
    position.put(HARALD, (13, 17))
    play_turn(position.acting(), who)
    assert position.tiles(HARALD)[0][1] == 15


@pytest.mark.parametrize(
    ("ours", "theirs", "charges"), [("hirdmen", "slingers", True), ("bondi", "thegns", False)]
)
def test_the_veteran_charges_only_when_it_pays(ours, theirs, charges):
    position = Position()
    unit = position.add(HARALD, ours, block(10, 31, 4))
    target = position.add(MORCAR, theirs, block(10, 27, 8))
    position.board(HARALD, "hearth", "warriors")
    choices = Veteran(1).choices(position.acting().view())
    assert any(it.action == Charge(unit, target) for it in choices) == charges


@pytest.mark.parametrize(("enemy_points", "charges"), [(0, True), (10, False)])
def test_the_veteran_slays_the_last_earl_only_if_that_wins(enemy_points, charges):
    position = Position()
    position.put(EDWIN)
    position.put(MORCAR, (10, 27))
    unit = position.add(HARALD, "berserks", block(10, 31, 4))
    position.board(HARALD, "hearth")
    position.state.slaughter["defender"] = 60 * enemy_points
    choices = Veteran(1).choices(position.acting().view())
    assert any(it.action == Charge(unit, MORCAR) for it in choices) == charges


def test_the_veteran_rests_an_exhausted_unit_before_he_moves_it():
    position = Position()
    unit = position.add(HARALD, "bondi", block(8, 30, 8), fatigue=3)
    position.board(HARALD, "warriors")
    assert Rest(unit) in play_turn(position.acting(), "veteran")


@pytest.mark.parametrize("who", ["veteran", "warlord"])
def test_he_trades_a_rare_die_and_settles_on_a_board(who):
    position = Position(7)
    position.add(HARALD, "bondi", block(8, 16, 8))
    position.board(HARALD, hand=(1, 6))
    actions = play_turn(position.at("attacker_orders", 2, 4), who)
    assert [type(it) for it in actions] == [RollMore, PlaceDice]
    assert "warriors" in [it.box for it in actions[1].board]


def test_the_veteran_deploys_his_large_units_and_lets_small_ones_come_late():
    game = opening("fulford").begin(1)
    while game.phase != "attacker_deploys":
        game.apply(Done())
    play_turn(game, "veteran")
    late = [len(it.men) for it in game.state.units if it.warband == TOSTIG and not it.spots]
    assert sorted(late) == [4, 4, 8]


@pytest.mark.parametrize("scenario", ["fulford", "hastings"])
@pytest.mark.parametrize("side", ["attacker", "defender"])
def test_the_warlord_spends_every_point_on_fewer_units(scenario, side):
    game = opening(scenario).begin(1)
    while game.phase != f"{side}_musters":
        game.apply(Done())
    ready = sum(it.side == side for it in game.state.units)
    play_turn(game, "warlord")
    rules = game.state.rules
    assert sum(it.side == side for it in game.state.units) < ready
    for index in game.state.setup.warbands_of(side):
        warband = rules.warbands[index]
        assert points_of(rules, warband, list_of(game.state, index)) == warband.points


@pytest.mark.slow
def test_the_warlord_lays_out_the_ground_and_goes_on_to_muster():
    game = opening("fulford", MAPS / "fulford-field.tmx").begin(1)
    assert [type(it).__name__ for it in play_turn(game, "warlord")] == ["LayOut"]


@pytest.mark.slow
def test_the_veteran_gets_his_whole_army_over_the_beck():
    game = opening("fulford").begin(2)
    game.history.clear()
    events = []
    while game.turn < 6 and not game.result:
        view = game.view()
        events += game.apply(
            Veteran(2).choose(view) if view.side == "attacker" else view.proposal()
        )
    state = game.state
    assert state.held_by("attacker") & far_bank(state.field) == 0
    drowned = sum(len(it.tiles) for it in events if it.event == "casualties" and it.cause == "tide")
    assert drowned < state.rules.units.least
    assert state.strength("attacker") > state.strength("defender")


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["stamford-bridge"])
def test_veterans_give_legal_orders_with_reasons_to_the_end(scenario):
    game, kinds = opening(scenario).begin(2), set()
    game.history.clear()
    while not game.result:
        advice = Veteran(2).advise(game.view())
        assert advice.reason.endswith(".")
        kinds.add(type(advice.action))
        game.apply(advice.action)
    assert kinds >= {March, Charge, Rest, PlaceDice}
    assert game.state.faults() == []


def test_a_threatened_warlord_keeps_among_his_men_rather_than_run():
    position = Position()
    position.put(MORCAR, (16, 11))
    guards = position.add(MORCAR, "fyrd", block(12, 10, 8))
    position.add(HARALD, "hirdmen", block(20, 13, 8))
    play_turn(position.acting("defender"), "veteran")
    assert position.state.within(MORCAR, guards, 2)


def test_the_veteran_wades_a_ford_that_is_always_marsh():
    position = Position()
    position.state = state = opening("stamford-bridge").state.copy()
    state.turn = 3
    fyrd = position.add(3, "fyrd", block(28, 14, 8))
    position.board(3, "warriors")
    play_turn(position.acting("defender"), "veteran")
    assert max(y for _, y in position.tiles(fyrd)) > 16
