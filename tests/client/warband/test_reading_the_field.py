"""What a newcomer to Hastings is offered and told is so."""

from itertools import pairwise

import pytest

from game.client.modes.warband import idle_dice, pieces, readouts, tooltips, words
from game.client.modes.warband.mode import WarbandMode
from game.client.modes.warband.narrator import WarbandNarrator
from game.client.screens.table.match import Match
from game.core.history import Step
from game.core.machine import Done
from game.rules.warband import orders
from game.rules.warband.actions import Charge, PlaceDice, RollMore, Shoot
from game.rules.warband.state import BoxedDice, WarbandOrders
from tests.client.warband.hands import pick, shown
from tests.set_dice import SetDice
from tests.warband.positions import HARALD, MORCAR, TOSTIG, Position, block, opening

WILLIAM, ODO = 0, 1


def hastings(phase):
    game = opening("hastings").begin(1)
    while game.phase != phase:
        game.apply(Done())
    return game


def leave_only(state, warband, *troops):
    for unit in state.members(warband):
        if state.units[unit].troop not in troops:
            state.units[unit] = state.units[unit]._replace(men=(), spots=())


def boxes(game, warband):
    return sorted(it.box for it in game.state.commands[warband].board)


def before_the_roll(kept_die):
    """William has only his crossbowmen, and a die that he once put on Feigned Flight."""
    game = hastings("defender_acts")
    leave_only(game.state, WILLIAM, "crossbowmen")
    board = (BoxedDice("feigned_flight", (kept_die,)),)
    game.state.commands[WILLIAM] = WarbandOrders(board=board, keeps_abilities=True)
    game.notes["players"] = {"attacker": "human", "defender": "human"}
    return game


@pytest.mark.slow
def test_a_die_kept_for_horse_that_are_dead_goes_to_the_living_and_may_be_put_back(window):
    driver = shown(window, game := before_the_roll(5))
    driver.play.respond(Done())
    driver.settle()
    assert boxes(game, WILLIAM) == ["warriors"]
    assert not driver.shows("While you waited")
    driver.click("William: Feigned Flight")
    assert boxes(game, WILLIAM) == ["feigned_flight"]
    driver.click("Odo: Defence die")
    assert boxes(game, WILLIAM) == ["feigned_flight"]


def test_undo_gives_back_the_placing_of_the_rules_and_it_stays():
    game = before_the_roll(5)
    match = Match(game, mode := WarbandMode())
    match.give([Done()])
    match.undo()
    mode.controls(game.view(), None)
    assert boxes(game, WILLIAM) == ["feigned_flight"] and match.undo_refusal()
    match.give([PlaceDice(ODO, ())])
    assert boxes(game, WILLIAM) == ["feigned_flight"]


def test_dice_that_are_bought_are_put_to_use_too():
    game = before_the_roll(6)
    match = Match(game, mode := WarbandMode())
    match.give([Done()])
    mode.controls(game.view(), None)
    match.give([PlaceDice(WILLIAM, (BoxedDice("feigned_flight", (6,)),))])
    game.dice = SetDice(1, 4)
    match.give([RollMore(WILLIAM)])
    assert boxes(game, WILLIAM) == ["warriors", "warriors"]


def test_shoot_high_is_not_offered_to_archers_who_have_no_die_to_shoot_with():
    game = hastings("attacker_orders")
    leave_only(game.state, ODO, "odo", "archers", "bretons")
    game.state.commands[ODO] = WarbandOrders(hand=(1, 1, 2, 2))
    game.apply(PlaceDice(ODO, orders.ready_board(game.state, ODO)))
    assert "shoot_high" in boxes(game, ODO), "the computer's placing is as it was measured"
    controls = WarbandMode().controls(game.view(), None)
    assert controls.prompt() == "Odo: no unit can use Shoot High"
    for order in next(it for it in controls.commands() if it.label == "Ready orders").does:
        game.apply(order)
    assert "shoot_high" not in boxes(game, ODO) and len(boxes(game, ODO)) == 4
    assert not idle_dice.idle_boxes(game.state, ODO, game.state.commands[ODO].board)


@pytest.mark.slow
def test_the_recap_names_every_unit_lost_and_still_counts_the_dead(window):
    game = hastings("defender_acts")
    game.history = [Step(game.state.copy(), tuple(game.stack), (), None, True)]
    leave_only(game.state, WILLIAM, "serjeants", "crossbowmen")
    leave_only(game.state, ODO, "odo", "archers", "bretons", "knights")
    game.apply(next(it for it in game.view().options() if not isinstance(it, Done)))
    while game.phase != "attacker_orders":
        game.apply(game.view().proposal())
    driver = window(game)
    assert driver.shows(
        "William fell, William's archers, 1st knights and 2nd knights and Odo's serjeants "
        "wiped out, Normans lost\N{NO-BREAK SPACE}29"
    )
    assert driver.text_faults() == []


@pytest.mark.parametrize(("start", "way"), [((14, 30), "west"), ((20, 34), "south")])
def test_the_log_says_which_way_a_unit_fell_back(start, way):
    position = Position()
    position.put(TOSTIG, start)
    position.put(MORCAR, (20, 30))
    game = position.acting("attacker", *[1] * 20)
    game.history = [Step(game.state.copy(), tuple(game.stack), (), None, True)]
    game.apply(Charge(TOSTIG, MORCAR))
    told = [
        part
        for before, step in pairwise(game.history)
        for part in WarbandNarrator(before.state, step.state).tell(step.events)
    ]
    ending = f"Tostig falls back from the enemy, to the {way}."
    assert any(getattr(it, "text", "").endswith(ending) for it in told)


def test_one_press_ends_every_question_but_keeps_an_answer_of_never(window):
    position = Position()
    position.put(TOSTIG, (20, 30), fatigue=1)
    position.put(MORCAR, (28, 30))
    game = position.acting(answers="ask")
    game.state.standing["defender"]["shot_at"] = "never"
    game.apply(Charge(TOSTIG, MORCAR))
    shown(window, game).click("Don't ask again this battle")
    assert sorted(game.state.standing["defender"].values()) == ["never"] + ["ready"] * 5
    assert {*game.state.standing["attacker"].values()} == {"ask"}
    assert pieces.tiles_of(game.state, TOSTIG) == [(24, 30)]


@pytest.mark.slow
def test_a_rider_is_picked_by_his_head(window):
    driver = window(game := hastings("attacker_acts"))
    [duke] = pieces.men_at(game.state, WILLIAM, game.state.units[WILLIAM].spots)
    head = driver.position_at((duke.at[0], duke.at[1] - 0.55 * duke.size))
    driver.drag(head, head)
    assert driver.play.controls.unit == WILLIAM


def test_the_hatching_round_an_enemy_in_reach_is_aimed_at_him(window):
    position = Position()
    bowmen = position.add(HARALD, "bowmen", block(8, 32, 8))
    fyrd = position.add(MORCAR, "fyrd", block(16, 30, 8))
    position.board(HARALD, "levy")
    driver = shown(window, position.acting())
    pick(driver, bowmen)
    driver.hover((15, 29))
    assert driver.shows("Shoot at Morcar's fyrdmen")
    driver.click_tile((15, 29))
    assert [it.action for it in driver.game.history if it.action] == [Shoot(bowmen, fyrd)]


def test_an_army_that_has_yet_to_muster_says_so():
    notes = [
        readouts.status(hastings(phase).state).strengths[1].note
        for phase in ("attacker_musters", "attacker_deploys")
    ]
    assert notes == ["for now: they have yet to muster", ""]


def test_no_two_units_have_one_name():
    state = hastings("attacker_deploys").state
    names = [words.name(state, it) for it in range(len(state.units))]
    assert len({*names}) == len(names)
    assert {"William's 1st knights", "William's 2nd knights", "Odo's knights"} < {*names}


def test_a_card_gives_the_move_that_the_dark_leaves():
    state = hastings("attacker_acts").state
    assert "moves 12," in tooltips.unit_lines(state, state.warlord(ODO))[1]
    state.turn = 7
    assert "moves 6 in the dark" in tooltips.unit_lines(state, state.warlord(ODO))[1]


def test_a_lord_is_drawn_over_other_men_and_his_name_is_never_left_out():
    game = opening("fulford").begin(1)
    while game.state.turn < 1:
        game.apply(game.view().proposal())
    state = game.state
    men = [it for it in pieces.pieces(state) if it.is_man]
    lords = [it for it in men if state.profile(it.key[0]).leads]
    assert min(it.layer for it in lords) > max(it.layer for it in men if it not in lords)
    assert [it.minor for it in pieces.tags(state) if it.text == "Tostig"] == [False]
