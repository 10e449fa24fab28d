"""A click takes the unit that it seems to, and the screen tells what a player must not miss."""

import pytest

from game.client.modes.warband import pieces, readouts, tooltips
from game.client.modes.warband.mode import WarbandMode
from game.core.machine import Done
from game.rules.warband.actions import Charge
from tests.client.warband.hands import give, shown
from tests.set_dice import SetDice
from tests.warband.positions import EDWIN, HARALD, MORCAR, TOSTIG, Position, block, opening


def test_a_click_on_a_head_or_on_a_gap_in_the_ranks_picks_the_unit(window):
    position = Position()
    ring = position.add(HARALD, "bondi", [it for it in block(14, 28, 9, 3) if it != (15, 29)])
    position.put(HARALD, (19, 29))
    position.board(HARALD, "warriors")
    driver = shown(window, position.acting())
    head = driver.position_at((19.5, 28.9))
    driver.drag(head, head)
    assert driver.play.controls.unit == HARALD and driver.shows("1 order left")
    driver.click_tile((15, 29))
    assert driver.play.controls.unit == ring and not driver.game.actions


def test_a_warlords_fall_is_not_crowded_out_by_later_losses(window):
    position = Position()
    position.put(HARALD, (16, 30))
    last_man = position.add(HARALD, "bondi", [(26, 30)])
    axes, thegns = (position.add(EDWIN, "thegns", block(x, 27, 4)) for x in (15, 25))
    position.add(HARALD, "bondi", block(1, 32, 4))
    position.board(EDWIN, "hearth", "hearth")
    driver = shown(window, game := position.acting("defender"))
    game.dice = SetDice(*[6] * 8, *[1] * 13, *[6] * 8, *[1] * 40)
    for order in (Charge(axes, HARALD), Charge(thegns, last_man), Done()):
        give(driver, order)
    assert not game.state.units[last_man].men
    assert driver.shows("Harald fell") and driver.shows("Harald's men roll orders")


def test_with_both_warlords_dead_the_standing_does_not_speak_of_a_lead():
    position = Position()
    position.add(HARALD, "bondi", block(14, 10, 4))
    position.put(HARALD)
    assert readouts.standing(position.state).headline == "The Vikings lead, 1 to 0"
    position.put(TOSTIG)
    standing = readouts.standing(position.state)
    assert standing.headline == "Harald and Tostig fell"
    assert standing.detail == "The Vikings can no longer win"
    assert standing.hint.startswith("It is a draw if Morcar and Edwin fall too")


def test_a_battle_that_the_attackers_cannot_win_says_so_and_can_be_settled(window):
    position = Position(turn=6)
    position.put(TOSTIG)
    position.put(HARALD, (16, 30))
    position.add(HARALD, "bondi", block(1, 32, 4))
    thegns = position.add(EDWIN, "thegns", block(15, 27, 4))
    position.board(EDWIN, "hearth")
    game = position.acting("defender")
    game.notes = {"players": {"attacker": "recruit"}}
    driver = shown(window, game)
    assert not driver.shows("Settle")
    dice, game.dice = game.dice, SetDice(*[6] * 8, *[1] * 40)
    give(driver, Charge(thegns, HARALD))
    assert driver.shows("the Vikings can no longer win; Settle") and not driver.text_faults()
    game.dice = dice
    driver.click("Settle")
    driver.click("Settle", -1)
    assert (game.result.winner, game.result.level, game.turn) == ("defender", "major", 7)


def test_the_recap_names_a_fallen_king_once(window):
    position = Position()
    position.put(HARALD, (16, 30))
    position.add(HARALD, "bondi", block(1, 32, 4))
    thegns = position.add(EDWIN, "thegns", block(15, 27, 4))
    position.board(EDWIN, "hearth")
    driver = shown(window, game := position.acting("defender"))
    game.dice = SetDice(*[6] * 8, *[1] * 40)
    give(driver, Charge(thegns, HARALD))
    give(driver, Done())
    assert driver.shows("Harald fell") and not driver.shows("Hardrada fell")


def test_the_second_to_deploy_at_one_screen_sees_his_own_men(window):
    game = opening("hastings").begin(1)
    while game.phase != "defender_deploys":
        game.apply(Done())
    driver = window(game)
    driver.press("return")
    men = [pieces.middle_of(game.state, it) for it in game.state.fielded("attacker")]
    assert game.phase == "attacker_deploys" and all(map(driver.play.board.camera.sees, men))


def test_no_box_of_the_orders_moves_as_one_of_them_fills(window):
    position = Position()
    position.board(HARALD, hand=(4,) * 5)
    driver = shown(window, position.at("attacker_orders"))
    plus, below = (driver.button(f"Harald: {it}").rect for it in ("Lord or hearth", "Wolf's Leap"))
    for _ in range(4):
        driver.drag(plus.center, plus.center)
    assert [it.box for it in driver.game.state.commands[HARALD].board] == ["hearth"] * 4
    assert driver.button("Harald: Wolf's Leap").rect == below
    assert driver.shows("\N{MULTIPLICATION SIGN}4") and not driver.text_faults()
    driver.click("Harald: Lord or hearth, lift")
    assert len(driver.game.state.commands[HARALD].hand) == 2


@pytest.mark.parametrize(("row", "asked"), [(17, True), (30, False)])
def test_men_who_hold_the_hill_are_asked_about_if_an_enemy_is_at_hand(window, row, asked):
    position = Position()
    position.add(MORCAR, "fyrd", block(10, 12, 8))
    position.add(HARALD, "bondi", block(10, row, 4))
    position.put(MORCAR, (0, 0), acts=1)
    position.board(MORCAR, "warriors")
    driver = shown(window, position.acting("defender"))
    driver.press("return")
    assert driver.shows("yet to act: Morcar's fyrdmen") == asked


def test_a_board_that_would_move_nobody_says_so(window):
    position = Position()
    position.add(MORCAR, "fyrd", block(14, 10, 8))
    position.board(MORCAR, "shieldwall")
    driver = shown(window, position.at("defender_orders"))
    assert driver.shows("Morcar: no die for moving; + beside Warriors")
    driver.click("Morcar: Warriors")
    assert not driver.shows("no die for moving")


def test_an_exhausted_unit_is_not_said_to_be_able_to_move():
    position = Position()
    unit = position.add(HARALD, "bondi", block(1, 32, 4), fatigue=3)
    assert tooltips.unit_lines(position.acting().state, unit)[-1].startswith("Cannot act: no die")
    position.board(HARALD, "warriors")
    assert tooltips.unit_lines(position.acting().state, unit)[-1] == "Can only rest"


@pytest.mark.parametrize(
    ("scenario", "told"),
    [("stamford-bridge", "come late, on turn 3, with 1 fatigue"), ("hastings", "English is weary")],
)
def test_the_briefing_tells_what_is_particular_to_the_battle(scenario, told):
    assert any(told in it.text for it in WarbandMode().briefing(opening(scenario).state))
