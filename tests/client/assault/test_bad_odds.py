"""Nobody is fed into a hopeless fight unwarned."""

from game.client.modes.assault import bad_odds
from game.rules.assault.actions import Advance, Move
from tests.assault.positions import GATE_FOOT, Position, stair_head


def at_the_open_gate(attackers, **guards):
    position = Position()
    position.open("gate")
    men = position.attackers(GATE_FOOT, viking=attackers)
    position.defenders("courtyard", **guards)
    return position, men


def test_advance_all_asks_before_a_hopeless_fight_and_enter_holds_the_men_back(table):
    position, (man,) = at_the_open_gate(1, knight=2)
    driver = table(position, "attacker_moves").driver
    driver.press("a")
    assert driver.shows("At the courtyard your men would fight at bad odds")
    driver.press("return")
    assert driver.game.state.place[man] == GATE_FOOT
    driver.press("a")
    driver.click("Advance all")
    assert driver.game.state.place[man] == "courtyard"


def test_a_fair_fight_is_not_asked_about(table):
    position, men = at_the_open_gate(2, militia=1)
    driver = table(position, "attacker_moves").driver
    driver.press("a")
    assert driver.game.state.men_at["attacker"]["courtyard"] == men


def test_the_warning_names_a_foe_who_is_not_in_the_place_itself():
    position, _ = at_the_open_gate(1)
    position.defender("knight", stair_head("north_wall"))
    warning = bad_odds.warning(position.begin("attacker_moves").view(), Advance())
    assert "At the courtyard your men would fight the men on the north wall" in warning


def test_a_lone_man_is_not_to_be_sent_down_a_stair_among_knights():
    position = Position()
    man = position.attacker("viking", stair_head("north_wall"))
    position.defenders("courtyard", knight=2)
    assert bad_odds.warning(position.begin("attacker_moves").view(), Move((man,), "courtyard"))
