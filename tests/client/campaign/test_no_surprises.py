"""What an order in a siege will come to is said before it is given."""

from functools import partial

import pytest

from game.client.contract.narration import Line
from game.client.contract.shapes import centre
from game.client.modes.campaign.argument_list import ArgumentList
from game.client.modes.campaign.mode import CampaignMode
from game.client.modes.campaign.sentences import passage
from game.client.modes.campaign.story import arguments_won
from game.client.modes.risk import charges, order_drafts
from game.client.screens.table.match import Match
from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Done
from game.rules.campaign.actions import GiveBattle, Pay
from game.rules.campaign.state import Entry
from game.rules.risk.actions import MarchTogether, PlaceUnit
from tests.campaign.sieges import argue, pass_until, siege
from tests.client.campaign.test_siege import against, hot_seat, type_words
from tests.risk.fields import opening

VANGUARD, MAIN, REAR, ARCHERS, KNIGHTS, _, GUARD, BOWMEN, _, VILLAGERS = range(10)
SOUTH_WALL, NORTH_WALL, VILLAGE = (31, 23), (31, 12), (18, 2)
slow = pytest.mark.slow


def motte(caller="attacker", changes=()):
    """A battle has been called, and the villagers hold the south wall."""
    first = opening("motte-siege")
    state = first.state.copy()
    for number, change in {VILLAGERS: {"tile": SOUTH_WALL}, **dict(changes)}.items():
        state.field.change(number, **change)
    game = Game.begin(first.ruleset, state, Dice.seeded(1), "dawn")
    pass_until(game, f"{caller}_calls")
    game.apply(GiveBattle())
    return game


@slow
def test_an_attack_on_a_wall_that_could_not_be_climbed_says_so_at_every_step():
    field = motte(changes={VANGUARD: {"tile": (30, 25), "facing": 0}}).state.field

    def said():
        return [
            order_drafts.march(field, VANGUARD, SOUTH_WALL).remark,
            charges.outlook(field, VANGUARD, (30, 25), 0),
            order_drafts.strike(field, VANGUARD, VILLAGERS).wager.outlook,
        ]

    assert all("cannot climb the south wall while the enemy holds the gate" in it for it in said())
    field.change(GUARD, ranks=0)
    assert not any("climb" in it for it in said())


def test_a_ladder_that_cannot_stand_is_not_put_off_to_another_round():
    changes = {VANGUARD: {"tile": (30, 25), "facing": 0}, VILLAGERS: {"ranks": 0}}
    why = order_drafts.march(motte(changes=changes).state.field, VANGUARD, SOUTH_WALL).refusal
    assert "while the enemy holds the gate" in why and "this round" not in why


def test_horse_that_are_sent_at_a_held_wall_are_told_that_they_have_no_way():
    remark = order_drafts.march(motte().state.field, KNIGHTS, NORTH_WALL).remark
    assert remark == "They have no way onto the north wall."


@slow
def test_wall_archers_who_are_pointed_at_a_far_enemy_stay_on_the_wall(window):
    driver = window(game := motte("defender", {MAIN: {"tile": (17, 8)}}))
    driver.click_tile(NORTH_WALL)
    for _ in range(2):
        driver.click_tile((17, 8))
    assert "out of bowshot" in driver.message and not game.state.field.spent


@slow
@pytest.mark.parametrize("together", [False, True])
def test_nobody_leaves_the_castle_on_one_click_and_the_log_tells_when_they_do(window, together):
    driver = window(game := motte("defender"))
    driver.press("g") if together else driver.click_tile(game.state.field.units[GUARD].tile)
    driver.click_tile((19, 18))
    assert driver.shows("out of the castle: go") and not game.state.field.spent
    driver.click("Go out")
    assert driver.shows("leave the castle.") and GUARD in game.state.field.spent


def test_a_sally_that_was_thought_better_of_is_not_offered_again():
    game, mode = motte("defender"), CampaignMode()
    mode._plan.goals[GUARD] = (19, 18)
    assert mode.controls(game.view(), None).draft is None


@slow
def test_archers_in_a_group_are_asked_before_a_dare_that_would_cost_them_dear(window):
    game = motte(changes={ARCHERS: {"tile": (30, 3), "facing": 4}})
    arrows = order_drafts.arrows_of(
        game.state.field, MarchTogether(((ARCHERS, NORTH_WALL),), False)
    )
    assert any("flee at bowshot" in it.text for it in arrows)
    driver = window(game)
    driver.press("g")
    driver.click_tile(NORTH_WALL)
    assert driver.shows("the siege archers need 3 sixes") and game.phase == "distance"


def test_a_route_march_is_drawn_by_the_bridge_and_halts_facing_its_goal():
    game = motte()
    field = game.state.field
    draft = order_drafts.march(field, MAIN, VILLAGE)
    bridge = [centre(it) for it in field.ground.places["bridge"]]
    assert any(it.end in bridge for it in draft.arrows())
    game.apply(draft.action)
    unit = game.state.field.units[MAIN]
    assert (unit.tile, unit.facing) == (draft.way.tile, draft.way.facing) and unit.facing == 0


def test_a_stand_that_faces_away_from_its_goal_says_so():
    def remark(facing):
        field = motte(changes={MAIN: {"tile": (18, 10), "facing": facing}}).state.field
        return order_drafts.march(field, MAIN, VILLAGE).remark

    assert "must wheel" in remark(3) and not remark(0)


def test_a_rally_is_not_called_a_march():
    game = motte("defender", {GUARD: {"ranks": 4, "stragglers": 1}})
    prompt = CampaignMode().controls(game.view(), None).prompt()
    assert prompt == "rally the gate guard, or click a goal"


@slow
def test_typed_words_warn_of_the_rating_and_can_be_dropped(window):
    driver = window(hot_seat(day=9, phase="argue"))
    type_words(driver, "After a week their well is foul")
    assert driver.shows("unless rated") and driver.text_faults() == []
    driver.click("Drop the words")
    driver.press("return")
    case = driver.game.state.cases[0]
    assert (case.argument, case.reasons, case.text) == ("foul_water", ("week",), "")


def test_every_chance_in_the_list_begins_at_what_the_button_gives_when_it_is_picked():
    view = siege(phase="argue").view()
    table = CampaignMode().controls(view, None)
    chances = ArgumentList(view.state, view.side, table._why_not)._chances
    assert chances["hunt"][0] != "50%"
    for name, (words, _) in chances.items():
        table._pick(name)
        table._aim(table.order.part)
        assert table.done().label.startswith(f"Argue, {words[:2]}")


@slow
def test_a_quiet_day_is_one_press_a_side(window):
    for game, presses in ((hot_seat(), 2), (against("recruit"), 1)):
        driver = window(game)
        for _ in range(presses):
            driver.press("n")
        assert game.phase == "argue"


def test_a_side_that_is_attacked_on_its_quiet_day_still_repositions():
    game, mode = siege(), CampaignMode()
    rest = next(it for it in mode.controls(game.view(), None).commands() if it.hotkey == "n")
    game.apply(rest.does())
    attacked = game.copy()
    attacked.apply(GiveBattle())
    for it, unasked in ((game, Done()), (attacked, None)):
        pass_until(it, "attacker_repositions")
        assert mode.foregone(it.view()) == unasked


def test_a_quiet_day_that_is_undone_does_not_end_at_the_first_unit_moved():
    game = against("recruit")
    match = Match(game, mode := CampaignMode())
    rest = next(it for it in mode.controls(game.view(), None).commands() if it.hotkey == "n")
    match.give([rest.does()])
    match.give([Done()])
    assert game.phase == "defender_repositions"
    match.undo()
    mode.controls(game.view(), None)
    match.give([next(it for it in game.view().options() if isinstance(it, PlaceUnit))])
    assert game.phase == "attacker_repositions"


def test_the_chronicle_counts_more_problems_than_the_stock_rules_have():
    facts = {"whose": "defender", "problem": "sickness", "count": 10, "deserted": 0}
    told = passage(siege().state, Entry("problem", None, tuple(facts.items())))
    assert "had 10 problems at once" in told.text


def test_wages_have_a_line_in_the_log():
    game = siege(day=6)
    before = game.state.copy()
    told = CampaignMode().narrate(game.apply(Pay(before.unpaid[0])), before, game.state)
    (line,) = (it.text for it in told if isinstance(it, Line))
    assert line == "Besiegers: 1 silver paid in wages to the gunners; 5 in hand."


def test_the_story_tells_which_arguments_were_won():
    game = siege()
    for die, name in ((6, "watch"), (1, "foul_water"), (6, "hunt"), (6, "hunt")):
        argue(game, die, attacker=name)
    told = partial(arguments_won, game.state)
    assert not list(told("defender")) and list(told("attacker")) == [
        "The besiegers won 3 of 4 arguments: “Double the watch” (day 1), "
        "“Go hunting” (days 3 and 4)."
    ]


def test_the_counts_of_men_are_given_room_before_the_label_of_a_mine():
    game = siege()
    argue(game, 6, 1, attacker="mine")
    first = [it.text for it in CampaignMode().tags(game.state) if not it.minor]
    counts = [str(it.ranks) for it in game.state.field.units if it.ranks]
    assert first[: len(counts)] == counts and "Undermine" in first[len(counts)]
