"""What a player is told between one day's arguments and the next."""

from game.client.contract.narration import Line
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.campaign.story import latest, turning_points
from game.client.modes.campaign.words import in_force, other_uses
from game.client.modes.risk import order_drafts
from game.core.dice import Dice
from game.core.machine import Done
from game.rules.assault.actions import Leave
from game.rules.campaign import reading
from game.rules.campaign.actions import GiveBattle, Storm
from game.rules.campaign.state import Entry
from game.rules.risk.actions import March
from tests.campaign.sieges import GUARD, VANGUARD, argue, pass_until, siege
from tests.campaign.test_storms import at_the_walls
from tests.client.campaign.test_showing import shown
from tests.client.campaign.test_siege import pick, type_argument
from tests.risk.fields import opening


def test_the_verdicts_stand_in_the_panel_at_dawn_but_not_before_their_dice(window):
    driver = window(siege(phase="argue"))
    pick(driver, "Go hunting")
    driver.press("return")
    driver.game.dice.faces = [6]
    driver.press("p")
    driver.settles = False
    driver.press("return")
    driver.wait(0.2)
    assert driver.game.turn == 2 and not driver.shows("Last night")
    driver.settle()
    assert driver.shows("Last night") and driver.text_faults() == []


def test_a_second_failure_is_news_though_the_chronicle_leaves_it_out():
    game = siege()
    for _ in range(2):
        argue(game, 1, attacker="foul_water")
    when, (passage,) = latest(game.state)
    assert when == "Last night" and "ran sweet" in passage.text


def test_the_table_shows_schemes_and_their_answers_and_nothing_of_the_hidden_board(window):
    game = siege()
    game.state.field.holders["bridge"] = "attacker"
    argue(game, 6, 1, attacker="dam_stream")
    pass_until(game, "defender_repositions")
    driver = window(game)
    driver.hover(game.state.field.units[VANGUARD].tile)
    assert driver.shows("With Earl Ranulf")
    driver.press("return")
    assert driver.shows("Dam their stream: 3 days") and not driver.shows("With Earl Ranulf")
    assert driver.shows("17\u201333%")


def test_the_box_for_words_lets_go_of_the_keys_when_the_argument_is_made(window):
    driver = window(siege(phase="argue"))
    type_argument(driver, "a dragon lands")
    assert driver.shows("change nothing")
    driver.press("return")
    driver.press("v")
    assert driver.play.board in driver.play.widgets


def test_no_reason_is_saved_against_a_cannon_that_is_not_there():
    def uses(scenario):
        return other_uses(opening(scenario).state, "defender", "archers", None)

    assert "Bombard" in uses("long-siege") and "Bombard" not in uses("motte-siege")


def test_an_offer_to_buy_them_off_is_read_as_one():
    rules = opening("long-siege").state.rules
    read = reading.arguments_in(rules, "we offer silver to buy them off", rules.arguments)
    assert read[0] == "buy_off"


def test_each_round_of_a_battle_has_its_heading():
    game = siege()
    for order in (GiveBattle(), March(VANGUARD, (9, 19)), Done(), Done()):
        game.apply(order)
    assert "Round 2" in [it.text for it in shown(CampaignMode(), game, Line) if it.heading]


def test_a_storm_that_is_called_off_asks_for_no_advance_and_is_in_the_story():
    game = at_the_walls(("gate", "crushed"))
    game.apply(Storm())
    pass_until(game, "attacker_moves")
    game.apply(Leave())
    assert CampaignMode().controls(game.view(), None).done().undone is None
    pass_until(game, "argue")
    (told,) = turning_points(game.state)
    assert told.startswith("Day 9: the besiegers drew off")


def test_groundwork_is_shown_for_as_long_as_it_lasts():
    game = siege()
    argue(game, 6, attacker="watch")
    for left in (["our watch is doubled (3 days)"], ["our watch is doubled (2 days)"]):
        assert in_force(game.state, "attacker") == left and not in_force(game.state, "defender")
        argue(game)
    assert in_force(game.state, "attacker") == ["our watch is doubled (1 day)"]
    argue(game)
    assert not in_force(game.state, "attacker")


def test_the_table_shows_groundwork_and_the_button_the_chance_with_what_is_ticked(window):
    game = siege()
    argue(game, 6, attacker="watch")
    pass_until(game, "argue")
    driver = window(game)
    assert driver.shows("Besiegers: our watch is doubled")
    pick(driver, "Double the watch")
    assert driver.shows("Argue, 67%")
    pick(driver, "We have archers")
    assert driver.shows("Argue, 83%") and driver.text_faults() == []


def test_a_speaker_is_not_named_twice_running():
    game = siege()
    argue(game, 6, attacker="watch")
    assert "said Earl Ranulf, and doubled the watch." in latest(game.state)[1][0].text


def test_the_story_has_a_line_for_a_day_and_tells_of_each_way_in_once():
    state = siege().state
    gate = next(it for it in state.field.ground.floors.values() if it.kind == "gate").id
    crushed = Entry("battered", None, (("parts", ((gate, "crushed"),)), ("dead", 0)))
    wounded = Entry("hero", None, (("hero", "earl"), ("fate", "wounded")))
    state.chronicle[1:3] = (crushed, wounded, wounded), (crushed,)
    assert list(turning_points(state)) == [
        "Day 1: a way in was opened at the gate. Earl Ranulf was wounded."
    ]


def test_the_prompt_does_not_speak_of_ending_the_battle_while_enter_marches(window):
    game = siege()
    game.dice = Dice.seeded(1)
    game.apply(GiveBattle())
    driver = window(game)
    driver.press("g")
    driver.hover(goal := (52, 20))
    assert driver.shows("Send these 5 units here")
    driver.click_tile(goal)
    for _ in range(2):
        driver.press("e")
    assert (
        game.state.field.lulls and driver.shows("March on") and not driver.shows("end the battle")
    )


def test_a_march_from_the_walls_says_that_it_leaves_them():
    field = siege().state.field
    assert "out of the castle" in order_drafts.march(field, GUARD, (20, 19)).tooltip().lines[0]


def test_a_unit_in_the_castle_is_shown_the_parts_to_which_it_can_go():
    game = siege()
    pass_until(game, "defender_calls")
    game.apply(GiveBattle())
    controls, field = CampaignMode().controls(game.view(), None), game.state.field
    controls._pick([GUARD])
    (lit,) = (it.tiles for it in controls.overlay(None).regions if it.style == "destination")
    floors = {field.ground.floor_at[tile] for tile in lit}
    assert "courtyard" in {it.kind for it in floors} and not any(map(field.occupant, floors))
