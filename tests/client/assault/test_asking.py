"""A step asks only what matters, and shows what the answer turns on."""

from operator import sub

import pytest

from game.client.contract.shapes import tile_at
from game.client.modes import mode_for
from game.client.modes.assault import odds
from game.rules.assault import pairing
from tests.assault.positions import CASTLE, EAST, NORTH, NORTH_FOOT, Position
from tests.client.assault.hands import assault


def tags(hands):
    return [it.text for it in hands.controls.overlay(None).tags]


@pytest.mark.parametrize("idle", [True, False])
def test_a_ladders_tag_warns_of_the_rock_that_waits_for_it(table, idle):
    position = Position({"ladders.pool": 1})
    position.attackers(NORTH_FOOT, viking=4)
    for crenel in NORTH[:12]:
        position.defender("militia", crenel)
    position.defender("archer", NORTH[12])
    position.state.moved.update([] if idle else position.state.living("defender"))
    [tag] = tags(table(position, "ladders"))
    assert tag.startswith("up ") and tag.endswith("rock 67%") == idle


def test_men_for_whom_there_is_no_ladder_are_told_why(table):
    position = Position({"ladders.pool": 1})
    position.ladder(NORTH[3], viking=1)
    position.attackers(NORTH_FOOT, viking=2)
    position.attackers(CASTLE.places["east_wall"].overhangs, viking=4)
    hands = table(position, "ladders")
    assert tags(hands) == ["2 to climb", "Every ladder is in use."]
    assert hands.driver.button("Climb") and not hands.driver.shows("0 of 0")


def test_the_door_that_the_ram_will_strike_is_named_and_follows_a_click(table):
    position = Position()
    position.open("gate")
    position.ram("courtyard", viking=6)
    hands = table(position, "ladders")

    def aimed_at():
        [tag] = [it for it in hands.controls.overlay(None).tags if "strikes here" in it.text]
        return tag.at

    first, other = aimed_at(), hands.controls.targets()[-1]
    hands.click_tile(other)
    assert aimed_at() != first and tile_at(aimed_at()) == (other[0], other[1] + 1)


def test_a_right_click_on_the_rungs_takes_a_ladder_down(table):
    position = Position()
    position.ladder(EAST[2])
    position.attackers(NORTH_FOOT, viking=4)
    hands = table(position, "ladders")
    hands.driver.click_tile(tile_at(hands.controls.ground.up_ladder(EAST[2], 2)), right=True)
    assert hands.driver.game.state.ladders == {}


def test_a_right_click_strikes_a_ladder_from_the_plan(table):
    position = Position()
    position.attackers(NORTH_FOOT, viking=4)
    hands = table(position, "ladders")
    assert hands.driver.shows("(1 to raise)")
    [party] = hands.controls.done().does.parties
    hands.driver.click_tile(CASTLE.crenels[party.crenel].tile, right=True)
    assert hands.driver.shows("(none to raise)") and not hands.driver.message


def test_ladders_that_stand_are_not_counted_as_a_plan(table):
    position = Position()
    position.ladder(NORTH[3])
    position.attackers(NORTH_FOOT, viking=4)
    assert table(position, "ladders").driver.shows("men will climb the ladders that stand")


@pytest.mark.parametrize(("second", "asked"), [("militia", False), ("knight", True)])
def test_a_lone_winner_is_asked_for_his_victim_only_if_the_two_differ(second, asked):
    position = Position()
    position.attacker("berserk", NORTH[5])
    position.defender("militia", NORTH[4])
    position.defender(second, NORTH[6])
    view = position.begin("contact", 6, 1).view()
    mode = mode_for("assault")
    assert view.phase == "attacker_slays" and (mode.foregone(view) is None) == asked
    shown = mode.controls(view, None).overlay(None)
    assert not shown.odds and shown.tags[0].text.endswith("knight dies" if asked else "man dies")


@pytest.mark.parametrize(
    ("ours", "asked"), [({"viking": 4}, False), ({"berserk": 1, "archer": 2}, True)]
)
def test_a_pairing_is_asked_for_only_if_it_matters(ours, asked):
    position = Position()
    position.attackers("courtyard", **ours)
    position.defenders("courtyard", knight=1, militia=1)
    view = position.begin("contact").view()
    assert view.phase == "attacker_pairs" and (mode_for("assault").foregone(view) is None) == asked


def test_in_a_large_melee_the_better_of_two_close_pairings_is_taken_unasked():
    position = Position()
    position.attackers("courtyard", berserk=1, huscarl=3, viking=3)
    position.defenders("courtyard", spearman=3, militia=6, archer=3)
    view = position.begin("contact").view()
    ready = list(pairing.options(view.state, view.side))
    gains = [sub(*odds.tolls(view.state, view.side, it.fights)) for it in ready]
    assert abs(sub(*gains)) > 0.1
    assert mode_for("assault").foregone(view) == ready[gains.index(max(gains))]


def test_men_sent_behind_a_door_are_reminded_of_the_stores(table):
    position = Position()
    men = position.defenders("courtyard", militia=2)
    hands = table(position, "defender_moves")
    hands.pick(men)
    tower = next(it for it in CASTLE.of_kind("room") if "courtyard" in it.links and not it.keep)
    hands.driver.hover(tower.tiles[0])
    assert hands.driver.shows("empty-handed")


def test_carry_says_why_not_when_every_room_is_full(table):
    position = Position()
    men = position.defenders("courtyard", knight=1)
    room = "northeast_tower"
    position.state.goods.taken = tuple({*position.state.setup.hoards} - {"courtyard", room})
    position.defenders(room, militia=position.state.room_in(room))
    hands = table(position, "defender_moves")
    hands.pick(men)
    hands.command("Carry")
    assert "no more room" in hands.driver.message


def test_the_attackers_set_up_tells_nothing_of_where_the_garrison_will_stand(window):
    driver = window(assault(1))
    driver.hover(CASTLE.crenels[NORTH[3]].tile)
    assert driver.shows("One man to a crenel") and not driver.shows("Room for")
    assert not driver.shows("It is full")


def test_loot_that_is_about_to_go_says_so_and_a_losing_retreat_is_not_the_default(table):
    position = Position()
    position.attackers("courtyard", viking=1)
    driver = table(position, "attacker_moves").driver
    assert driver.shows("loot 75: in hand")
    driver.press("l")
    assert driver.shows("You trail by")
    driver.press("return")
    assert not driver.game.state.leaving


def test_an_empty_keep_is_asked_about_as_the_win_that_it_is(table):
    position = Position(turn=4)
    position.open(*(it.id for it in CASTLE.ways.values() if it.inner in CASTLE.keep))
    position.attackers("courtyard", viking=2)
    position.defender("militia", NORTH[0])
    position.lose("defender", 29)
    driver = table(position, "attacker_moves").driver
    driver.press("return")
    assert driver.shows("could go in now, which wins the castle")


def test_a_refusal_is_not_shown_twice_over(table):
    position = Position(turn=4)
    position.attackers("north_start_line", viking=2)
    hands = table(position, "attacker_moves")
    hands.click_man(position.state.living("attacker")[0])
    yard = hands.controls.bare_tile("courtyard")
    hands.driver.hover(yard)
    assert hands.driver.shows("is inside")
    hands.click_tile(yard)
    assert sum("is inside" in it.text for it in hands.driver.drawn()) == 1


def test_like_lines_of_the_log_are_shown_as_one(table):
    position = Position(turn=4)
    men = [position.attacker("viking", crenel) for crenel in NORTH[2:5]]
    hands = table(position, "attacker_moves")

    def told():
        return [it.text for it in hands.driver.drawn() if "to the courtyard" in it.text]

    for man in men:
        hands.pick([man])
        hands.click_tile(hands.controls.bare_tile("courtyard"))
    assert told() == ["A viking to the courtyard. \N{MULTIPLICATION SIGN}3"]
    hands.driver.press("u")
    assert told() == ["A viking to the courtyard. \N{MULTIPLICATION SIGN}2"]
