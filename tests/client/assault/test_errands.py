"""The coach leads through an order click by click."""

from game.client.modes.assault.errands import Errand, errand_tip
from game.client.modes.base.lesson import Situation
from tests.assault.positions import NORTH, NORTH_EDGE, NORTH_FOOT, Position


def test_two_clicks_give_the_order_though_the_first_picks_climbers_too(table):
    position = Position(turn=4)
    position.ladder(NORTH[5], berserk=2)
    men = position.attackers(NORTH_FOOT, viking=3)
    hands = table(position, "attacker_moves")
    tip = errand_tip("back", "attacker", lambda now: Errand("", men, NORTH_EDGE))
    for _ in range(2):
        click = tip.points(Situation(hands.controls.view, hands.controls, None, []))
        hands.driver.click_tile(click.tile, click.right)
    assert {hands.driver.game.state.place[man] for man in men} == {NORTH_EDGE}
