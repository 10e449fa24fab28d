"""What is shown before an order is what the order does, and what is left undone is asked about."""

from dataclasses import replace
from math import dist

import pytest

from game.client.contract.shapes import tile_at
from game.client.settings import load_settings
from tests.assault.positions import CASTLE, NORTH, Position


def point_at(hands, spot):
    hands.driver.move(at := hands.driver.play.board.camera.to_window(spot))
    return at, hands.controls.overlay(hands.driver.play.board.hover)


@pytest.fixture
def wall():
    position = Position()
    position.ladder(NORTH[5], berserk=1)
    position.militiaman = position.defender("militia", NORTH[5])
    position.knight = position.defender("knight", NORTH[7])
    position.reserve = position.defenders("courtyard", spearman=2)
    return position


@pytest.mark.parametrize("offset", [(0, -0.55), (0.55, 0), (-0.55, -0.2), (0.45, 0.45), (0, 0.55)])
def test_a_click_at_the_edge_of_a_man_gives_the_order_that_was_shown(table, wall, offset):
    hands = table(wall, "defender_moves")
    hands.pick([wall.knight])
    x, y = hands.controls.stands.at[wall.militiaman]
    at, shown = point_at(hands, (x + offset[0], y + offset[1]))
    hands.driver.drag(at, at)
    moved = {man: hands.controls.stands.at[man] for man in hands.controls.state.moved}
    assert {it.key: it.at for it in shown.ghosts} == moved


def test_a_change_of_places_shows_who_will_fight_whom(table, wall):
    hands = table(wall, "defender_moves")
    hands.pick([wall.knight])
    at, shown = point_at(hands, hands.controls.stands.at[wall.militiaman])
    hands.driver.drag(at, at)
    stands = hands.controls.stands
    assert {it.key: it.at for it in shown.ghosts} == {
        man: stands.at[man] for man in (wall.knight, wall.militiaman)
    }
    [fight], [blow] = stands.fights, shown.arrows
    assert (blow.start, blow.end) == (stands.at[wall.knight], stands.at[fight.attackers[0]])
    assert [it.text for it in shown.tags] == ["kill 0.4, lose 0.2"]


def test_men_sent_to_a_wall_stand_where_their_ghosts_stood(table, wall):
    hands = table(wall, "defender_moves")
    hands.pick(wall.reserve)
    at, shown = point_at(hands, hands.controls.stands.at[wall.militiaman])
    hands.driver.drag(at, at)
    assert [it.at for it in shown.ghosts] == [hands.controls.stands.at[it] for it in wall.reserve]
    assert {hands.controls.state.place[it] for it in wall.reserve} == {"north_wall"}


def test_a_change_of_places_that_would_do_nothing_says_so_and_costs_nothing(table):
    position = Position()
    first, second = (position.defender("militia", NORTH[at]) for at in (3, 4))
    hands = table(position, "defender_moves")
    hands.pick([first])
    hands.driver.hover(tile_at(hands.controls.stands.at[second]))
    assert "do nothing" in hands.controls.tooltip(hands.driver.play.board.hover).refusal
    hands.click_man(second)
    assert "do nothing" in hands.driver.message and not hands.driver.game.actions


@pytest.fixture
def open_courtyard(table):
    position = Position(turn=4)
    man = position.attacker("viking", NORTH[2])
    position.attacker("viking", NORTH[3])
    hands = table(position, "attacker_moves")
    hands.man = man
    return hands


def test_the_badge_of_a_move_gives_the_plunder_that_it_takes(open_courtyard):
    hands = open_courtyard
    hands.pick([hands.man])
    _, shown = point_at(hands, hands.controls.ground.middle_of("courtyard"))
    assert [it.text for it in shown.tags] == ["take 75"]


def test_plunder_left_lying_is_asked_about_once(open_courtyard):
    driver = open_courtyard.driver
    driver.press("return")
    assert driver.shows("Nobody guards the courtyard, worth 75")
    assert "a viking at the north wall could go" in driver.play.controls.done().undone
    driver.click("Cancel")
    driver.press("return")
    assert driver.game.side == "defender"


def test_the_question_can_be_turned_off_where_it_is_asked(open_courtyard):
    driver = open_courtyard.driver
    driver.press("return")
    driver.click("Remind me of such things")
    assert not load_settings().reminders


def test_with_reminders_off_the_step_ends_at_once(open_courtyard):
    driver = open_courtyard.driver
    driver.app.settings = replace(driver.app.settings, reminders=False)
    driver.press("return")
    assert driver.game.side == "defender"


@pytest.mark.parametrize("guarded", [False, True])
def test_so_is_a_ladder_that_nobody_faces(table, guarded):
    position = Position()
    position.ladder(NORTH[5], viking=2)
    position.defender("militia", NORTH[5 if guarded else 8])
    driver = table(position, "defender_moves").driver
    driver.press("return")
    assert driver.shows("Nobody faces the men on a ladder") != guarded


def test_a_man_who_joins_a_fight_that_is_going_on_changes_its_odds_at_once(table):
    position = Position()
    berserk = position.attacker("berserk", NORTH[4])
    position.melee(berserk, knight := position.defender("knight", NORTH[5]))
    huscarl = position.attacker("huscarl", NORTH[8])
    hands = table(position, "attacker_moves")
    hands.pick([huscarl])
    hands.click_tile(CASTLE.crenels[NORTH[6]].tile)
    [fight] = hands.controls.stands.fights
    assert ({*fight.attackers}, fight.defenders) == ({berserk, huscarl}, (knight,))


def test_the_best_men_go_through_a_door_before_the_crew_of_a_ram_that_cannot(table):
    position = Position()
    crew = position.ram("courtyard", viking=6)
    best = position.attackers("courtyard", berserk=4)
    position.open("keep_door")
    hands = table(position, "attacker_moves")
    hands.pick([*crew, *best])
    assert tuple(hands.controls.routes.march("keep").going)[:4] == best


def test_the_buttons_say_what_a_load_is_worth_and_what_an_advance_costs(table):
    position = Position()
    carriers = position.defenders("courtyard", militia=2)
    position.defender("knight", NORTH[5])
    position.attackers("north_hill", archer=3)
    assert "costs 3 archers a shot" in table(position, "attacker_moves").controls.commands()[0].hint
    hands = table(position, "defender_moves")
    hands.pick(carriers)
    [carry] = [it for it in hands.controls.commands() if it.label == "Carry"]
    assert "take 7 of the stores" in carry.hint


def test_each_ready_pairing_says_what_it_should_cost(table):
    position = Position()
    position.attackers("courtyard", berserk=1, viking=1, archer=1)
    position.defenders("courtyard", knight=1, militia=1)
    hands = table(position, "contact")
    labels = [it.label for it in hands.controls.commands()]
    assert len({label.split(": ")[1] for label in labels}) == 2
    hands.driver.click(labels[1])
    assert hands.driver.shows(f"you {labels[1].split(': ')[1]}")
    assert hands.driver.text_faults() == []


def test_a_right_click_takes_down_an_empty_ladder(table):
    position = Position()
    position.ladder(NORTH[5])
    position.attackers("foot_of_the_north_wall", viking=4)
    driver = table(position, "ladders").driver
    driver.click_tile(CASTLE.crenels[NORTH[5]].tile, right=True)
    assert driver.game.state.ladders == {}


def test_a_fight_is_never_told_from_the_enemys_side(table, wall):
    hands = table(wall, "defender_moves")
    driver, tile = hands.driver, hands.controls.tile_of(wall.militiaman)
    driver.hover(tile)
    assert driver.shows("A militiaman against") and not driver.shows("A berserk against")
    watched = driver.play.mode.tooltip(driver.game.state, tile)
    assert [it.tone for it in watched.odds] == ["attacker", "defender", "quiet"]


def test_men_who_come_into_a_courtyard_are_shown_paired_in_with_the_fight_there(table):
    position = Position()
    huscarl = position.attacker("huscarl", "courtyard")
    position.melee(huscarl, position.defenders("courtyard", militia=2)[0])
    position.attackers("courtyard", viking=5)
    fights = table(position, "attacker_moves").controls.stands.fights
    assert [(len(it.attackers), len(it.defenders)) for it in fights] == [(2, 1), (2, 1)]


def test_a_click_on_a_wall_sends_men_who_are_one_move_off_to_its_foot(table):
    position = Position()
    men = position.attackers(CASTLE.places["west_wall"].overhangs, viking=3)
    hands = table(position, "attacker_moves")
    hands.pick(men)
    hands.click_tile(CASTLE.crenels[NORTH[5]].tile)
    assert hands.driver.game.state.men_at["attacker"][CASTLE.places["north_wall"].overhangs] == men


def test_a_big_melee_is_previewed_with_no_arrow_across_the_yard(table):
    position = Position()
    position.open("gate")
    men = position.attackers("foot_of_the_gate", huscarl=4)
    position.defenders("courtyard", militia=6)
    hands = table(position, "attacker_moves")
    hands.pick(men)
    _, shown = point_at(hands, hands.controls.bare_tile("courtyard"))
    assert len(shown.ghosts) == 4 and shown.tags[0].text.startswith("kill")
    assert all(dist(it.start, it.end) < 2 for it in shown.arrows)
