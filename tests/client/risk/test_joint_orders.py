"""Units that are picked together go on together, and ask only what matters."""

from game import new_game
from game.client.modes.risk import order_drafts
from game.client.modes.risk.mode import RiskMode
from game.client.modes.risk.plans import Plan
from game.core.history import events_of
from game.core.machine import Done
from game.rules.campaign.actions import GiveBattle
from game.rules.risk.events import Risked
from game.rules.risk.marching import distance_terms
from game.rules.risk.rolls import ready_throws
from tests.risk.fields import battle, opening, ours, theirs
from tests.set_dice import SetDice

FOE = 30, 14


class Lucky(SetDice):
    """Five sixes in every throw, and no ones."""

    def roll(self, count=1):
        self.faces = ([6] * 5 + [3] * count)[:count]
        return super().roll(count)


def throws(driver):
    return [it for it in events_of(driver.game.history) if isinstance(it, Risked)]


def send_all(window, *units, bold=False, to=FOE):
    driver = window(battle(*units, theirs(30), dice=Lucky()))
    driver.press("g")
    if bold:
        driver.press("2")
    driver.click_tile(to)
    return driver


def test_one_click_takes_them_all_into_bowshot_with_the_chosen_dice(window):
    units = ours(20, y=12), ours(20, y=17)
    terms = distance_terms(battle(*units, theirs(30)).state, units[0], "flight")
    for bold in (False, True):
        driver = send_all(window, *units, bold=bold)
        dares = [len(it.dice) for it in throws(driver) if it.roll == "distance"]
        assert dares == [ready_throws(terms)[bold]] * 2 and driver.game.phase == "orders"


def test_the_player_is_asked_before_closing_and_then_the_rest_go_on(window):
    driver = send_all(window, ours(25), ours(16, y=18))
    assert driver.shows("to enter the fight zone") and driver.game.state.spent == (0,)
    driver.press("h")
    assert driver.game.state.spent == (0, 1)


def test_next_round_one_press_marches_and_shoots_and_ends_the_turn(window):
    driver = send_all(window, ours(4), ours(23, "archer", stand="loose", y=11))
    while driver.game.turn == 1:  # The enemy stands.
        driver.press("return")
    assert driver.shows("go on and end the turn") and driver.text_faults() == []
    before = len(throws(driver))
    driver.press("return")
    assert [it.unit for it in throws(driver)[before:] if it.shooting] == [1]
    assert driver.game.state.units[0].tile[0] >= 18 and driver.game.side == "defender"


def test_archers_who_are_sent_with_the_rest_do_not_close(window):
    driver = send_all(window, ours(25, "archer", stand="loose"), ours(4), to=(28, 14))
    assert driver.game.phase == "orders" and driver.game.state.spent == (0, 1)
    assert not any(it.zone == "fight" for it in throws(driver))


def test_a_joint_order_that_is_undone_does_not_go_on(window):
    driver = send_all(window, ours(26, stand="mob"), ours(4, y=20), ours(4, y=8))
    assert driver.game.phase == "distance" and not throws(driver)
    driver.press("u")
    driver.press("escape")
    driver.click_tile((4, 20))
    driver.click_tile((8, 20))
    assert driver.game.state.spent == (1,)


def test_a_wall_that_cannot_be_climbed_says_why():
    field = opening("long-siege").state.field.copy()
    wall = field.ground.floors["south_wall"]
    field.change(0, tile=(wall.anchor[0], wall.anchor[1] + 2), facing=0)
    remark = order_drafts.march(field, 0, wall.anchor).remark
    assert "cannot climb the south wall while the enemy holds the south-west tower" in remark


def test_the_buttons_under_the_dice_take_two_rows_in_the_smallest_window(window):
    game = new_game("long-siege", 1)
    for order in (Done(), Done(), GiveBattle()):
        game.apply(order)
    game.state.field.change(0, tile=(22, 19), facing=2)
    driver = window(game, (1280, 720))
    driver.click_tile((27, 19))
    labels = [it.label for it in driver.play.controls.commands()]
    buttons = [it for it in driver.scene.root.walk() if getattr(it, "label", "") in labels]
    assert {"Bold", "Face", "End"} <= set(labels) and len({it.rect.top for it in buttons}) == 2


def test_a_unit_in_melee_is_left_out_when_the_rest_are_offered_again():
    game, mode = battle(ours(27), ours(4), ours(4, y=18), theirs(30)), RiskMode()
    mode._plan = Plan(dict.fromkeys(range(3), FOE), together={0, 1, 2})
    controls = mode.controls(game.view(), None)
    assert controls.chosen() == [1, 2] and controls.joint_order().ends_turn
