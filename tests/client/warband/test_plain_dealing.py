"""The screen says what an order costs, and keeps what the player has set."""

import pytest

from game.client.modes.warband import readouts, words
from game.client.modes.warband.mode import WarbandMode
from game.client.screens.play.recap import last_go
from game.core.events import Result
from game.core.history import Step
from game.core.machine import Done
from game.rules.warband import mustering
from game.rules.warband.actions import Charge, Fight, March, Muster, PlaceDice
from game.rules.warband.army_lists import spare_men
from game.rules.warband.state import Stance
from tests.client.warband.hands import shown
from tests.warband.positions import EDWIN, HARALD, MORCAR, Position, block, opening


def boxes(state, warband):
    return sorted(it.box for it in state.commands[warband].board)


def test_plus_takes_a_second_die_before_it_empties_a_box_and_says_whose(window):
    position = Position()
    position.board(MORCAR, "warriors", "warriors", "levy")
    driver = shown(window, position.at("defender_orders"))
    assert driver.button("Morcar: Shieldwall").hint.startswith("Takes from Warriors.")
    driver.click("Morcar: Shieldwall")
    assert boxes(driver.game.state, MORCAR) == ["levy", "shieldwall", "warriors"]
    assert driver.shows("Shieldwall took from Warriors")
    assert driver.game.state.commands[MORCAR].keeps_abilities


@pytest.mark.parametrize("standing", [True, False])
def test_abilities_that_a_player_set_outlast_the_next_roll(standing):
    position = Position()
    position.add(MORCAR, "fyrd", block(2, 2, 8))
    position.board(MORCAR, "grinding_press", "out_out")
    board = position.state.commands[MORCAR].board
    game = position.at("defender_orders")
    game.apply(PlaceDice(MORCAR, board, standing))
    position.state = game.state
    position.begin("defender_orders", *[1] * 9)
    kept = {"grinding_press", "out_out"} <= {*boxes(position.game.state, MORCAR)}
    assert kept == standing


def mustering_at(phase):
    game = opening("fulford").begin(1)
    while game.phase != phase:
        game.apply(Done())
    return game


def test_men_paid_for_and_left_out_are_shown_asked_about_and_can_make_a_unit(window):
    game = mustering_at("defender_musters")
    game.apply(Muster(MORCAR, (("fyrd", 4), ("thegns", 8))))
    driver = window(game)
    assert driver.shows("in no unit: 4 (warriors)") and driver.shows("at most 3 units")
    assert "Morcar has men paid for" in driver.play.controls.done().undone
    driver.click("+ Fyrdmen")
    assert mustering.list_of(game.state, MORCAR)[-1] == ("fyrd", 4)
    assert driver.play.controls.done().undone is None


def test_the_muster_prices_a_king_and_lets_the_ground_be_seen(window):
    driver = window(mustering_at("attacker_musters"))
    assert driver.shows("Harald himself costs 1 point") and not driver.shows("Tostig himself")
    assert driver.shows("12 bowmen (levy), late") and driver.shows("doubles his lord")
    driver.click("See the ground")
    assert not driver.shows("Harald himself")
    driver.click("Back to the lists")
    assert driver.shows("Harald himself")


@pytest.mark.parametrize("scenario", ["fulford", "stamford-bridge", "hastings"])
def test_no_ready_list_leaves_men_out(scenario):
    rules = opening(scenario).state.setup.rules
    assert not any(spare_men(rules, it.units) for band in rules.warbands for it in band.lists)


def charged(*abilities):
    """Tired hirdmen charge four fyrdmen, who have yet to answer, and will all fall."""
    position = Position()
    hirdmen = position.add(HARALD, "hirdmen", block(9, 28, 4), fatigue=1)
    fyrd = position.add(MORCAR, "fyrd", block(9, 31, 4))
    position.board(HARALD, "hearth", "hearth", *abilities)
    position.board(MORCAR, "defence_die")
    position.acting("attacker", *[6] * 8, *[1] * 40)
    position.state.standing["attacker"]["charging"] = "ask"
    position.state.standing["defender"]["charged"] = "ask"
    return position.game, Charge(hirdmen, fyrd), Fight(Stance(abilities))


@pytest.mark.parametrize("ability", ["laugh_at_wounds", "attack_die"])
def test_a_tick_that_would_change_nothing_is_grey_and_says_why(window, ability):
    game, *given = charged(ability)
    for order in given:
        game.apply(order)
    driver = shown(window, game)
    idle = ability == "laugh_at_wounds"
    assert driver.shows("no use: Laugh at Wounds") == idle
    assert driver.button("Our armour +1").enabled != idle


def test_the_recap_covers_a_turn_that_our_answer_broke_and_leads_with_a_unit_lost(window):
    game, *given = charged("attack_die")
    game.history = [Step(game.state.copy(), tuple(game.stack), (), None, True)]
    for order in (*given, Fight(Stance()), March(HARALD, (2, 33))):
        game.apply(order)
    assert last_go(game.history, "defender", WarbandMode()) == range(1, len(game.history))
    assert not last_go(game.history, "attacker", WarbandMode())
    game.dice = opening("fulford").begin(1).dice
    game.apply(Done())
    assert window(game).shows("Morcar's fyrdmen wiped out, Anglo-Danes lost\N{NO-BREAK SPACE}4")


def test_the_muster_says_who_has_points_left(window):
    driver = window(mustering_at("defender_musters"))
    assert not driver.shows("could still buy")
    driver.click("Drop")
    assert driver.shows("Morcar could still buy men")


def test_e_ends_the_turn_as_it_does_in_a_field_battle(window):
    game = Position().acting("defender")
    shown(window, game).press("e")
    assert game.phase == "attacker_orders"


def test_a_lone_warlord_and_a_named_army_are_put_in_good_english():
    state = Position(**{"sides.attacker.title": "Harald's host"}).state
    resigned = Result(winner="defender", level="major", reason="resigned")
    assert readouts.verdict(state, resigned) == "Harald's host gave up the field."
    alone = state.rules.model_copy(update={"warbands": state.rules.warbands[:EDWIN]})
    assert words.only_hope(alone) == "It is a draw if Morcar falls too"
    assert words.only_hope(state.rules) == "It is a draw if Morcar and Edwin fall too"
