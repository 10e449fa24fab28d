import pytest

from game import IllegalAction
from game.core.machine import Done
from game.rules.warband import orders
from game.rules.warband.actions import March, PlaceDice, Rest, RollMore, UsePloy
from game.rules.warband.state import BoxedDice, WarbandOrders
from tests.warband.positions import (
    EDWIN,
    HARALD,
    MARSH,
    MORCAR,
    TOSTIG,
    Position,
    block,
    of_kind,
)


def with_hand(*hand):
    position = Position()
    position.board(HARALD, hand=hand)
    return position


@pytest.mark.parametrize(
    ("warband", "troops", "dice"),
    [
        (HARALD, [], 3),
        (TOSTIG, [], 2),
        (TOSTIG, ["hirdmen", "bondi", "bowmen", "flemings"], 4),
        (HARALD, ["bard", "gall_gaedhil"], 4),
        (HARALD, ["hirdmen"] * 5, 6),
    ],
)
def test_units_give_orders_dice(warband, troops, dice):
    position = Position()
    for row, troop in enumerate(troops):
        position.add(warband, troop, [(10, 28 + row)])
    assert orders.dice_due(position.state, warband) == dice


def test_both_warbands_roll_together_less_the_dice_left_on_their_boards():
    position = Position()
    position.board(HARALD, "defence_die")
    rolls = of_kind(position.begin("attacker_orders", 1, 2, 3, 4), "orders")
    assert [(it.warband, it.dice) for it in rolls] == [("harald", (1, 2)), ("tostig", (3, 4))]
    assert orders.dice_of(position.state.commands[HARALD]) == [1, 2, 4]
    assert position.state.commands[HARALD].hand == ()


@pytest.mark.parametrize(
    ("box", "faces"),
    [("hearth", [1, 2, 3, 4, 5, 6]), ("warriors", [1, 2, 3, 4, 5]), ("levy", [4, 5, 6])],
)
def test_which_faces_activate_whom(box, faces):
    view = with_hand(1, 2, 3, 4, 5, 6).at("attacker_orders").view()
    placings = {face: PlaceDice(HARALD, (BoxedDice(box, (face,)),)) for face in range(1, 7)}
    assert [face for face, it in placings.items() if not view.refusal(it)] == faces


@pytest.mark.parametrize(
    ("board", "why"),
    [
        ([("hearth", (5,))], "does not have"),
        ([("shieldwall", (1,))], "no such box"),
        ([("swine_array", (1,))], "takes 2"),
        ([("battle_joy", (1,)), ("battle_joy", (2,))], "filled already"),
    ],
)
def test_a_wrong_placing_is_refused(board, why):
    with pytest.raises(IllegalAction, match=why):
        game = with_hand(1, 2).at("attacker_orders")
        game.apply(PlaceDice(HARALD, tuple(BoxedDice(*it) for it in board)))


def test_a_rare_die_buys_two_more_up_to_eight_in_all():
    game = with_hand(1, 1, 1, 1, 6, 6).at("attacker_orders", 2, 3)
    game.apply(RollMore(HARALD))
    assert orders.dice_of(game.state.commands[HARALD]) == [1, 1, 1, 1, 2, 3, 6]
    assert "at most 8" in game.view().refusal(RollMore(HARALD))
    assert with_hand(1, 5).at("attacker_orders").view().refusal(RollMore(HARALD))


def test_bought_dice_arrive_placed_and_leave_the_other_boxes_filled():
    position = Position()
    board = BoxedDice("battle_joy", (1,)), BoxedDice("hearth", (6,))
    position.state.commands[HARALD] = WarbandOrders((), board, 2)
    game = position.at("attacker_orders", 2, 4)
    game.apply(RollMore(HARALD))
    command = game.state.commands[HARALD]
    assert command.hand == () and orders.dice_of(command) == [1, 2, 4]
    assert {"battle_joy", "hearth"} <= {it.box for it in command.board}


def test_dice_are_shifted_so_that_every_wish_is_met():
    board = orders.arranged(with_hand(1, 4).state, HARALD, ["warriors", "battle_joy", "levy"])
    assert board == (BoxedDice("warriors", (4,)), BoxedDice("battle_joy", (1,)))


def test_dice_not_placed_are_lost():
    game = with_hand(1, 2).at("attacker_orders")
    game.apply(Done())
    assert orders.dice_of(game.state.commands[HARALD]) == []


def test_each_people_has_six_abilities_of_its_own():
    rules = Position().state.rules
    ours, theirs = (set(people.board) for people in rules.peoples.values())
    assert len(ours - theirs) >= 6 <= len(theirs - ours)


def test_an_activation_spends_a_die_and_a_second_move_tires():
    position = Position()
    unit = position.add(HARALD, "bondi", block(10, 30, 8))
    position.board(HARALD, "warriors", "warriors", "hearth")
    game = position.acting()
    game.apply(March(unit, (15, 30)))
    assert position.fatigue(unit) == 0
    game.apply(March(unit, (20, 30)))
    assert position.fatigue(unit) == 1
    assert "no die left" in game.view().refusal(March(unit, (21, 30)))


def test_a_warlord_acts_once_for_free_and_gives_one_free_move_within_short():
    position = Position()
    near, far = (position.add(HARALD, "bondi", block(x, 35, 4)) for x in (4, 12))
    position.board(HARALD)
    game = position.acting()
    assert game.view().refusal(March(far, (12, 32), led=True))
    game.apply(March(near, (2, 33), led=True))
    assert game.view().refusal(March(near, (2, 31), led=True))
    game.apply(March(HARALD, (0, 30)))
    assert game.view().refusal(March(HARALD, (0, 29)))


def test_hired_men_act_once_for_free_and_never_by_dice():
    position = Position()
    unit = position.add(TOSTIG, "flemings", block(30, 32, 8))
    position.board(TOSTIG, "warriors")
    game = position.acting()
    assert "moves 4 tiles" in game.view().refusal(March(unit, (25, 32)))
    game.apply(March(unit, (33, 31)))
    assert "once a turn" in game.view().refusal(March(unit, (33, 30)))
    assert game.view().refusal(March(unit, (33, 30), led=True))


@pytest.mark.parametrize(("troop", "limit"), [("hirdmen", 4), ("bondi", 3), ("bowmen", 2)])
def test_an_exhausted_unit_can_only_rest_and_only_first(troop, limit):
    position = Position()
    unit = position.add(HARALD, troop, block(10, 30, 4), fatigue=limit)
    position.board(HARALD, *["hearth", "warriors", "levy"] * 3)
    game = position.acting()
    assert "only rest" in game.view().refusal(March(unit, (15, 30)))
    game.apply(Rest(unit))
    assert "first activation" in game.view().refusal(Rest(unit))
    game.apply(March(unit, (15, 30)))
    assert position.fatigue(unit) == limit - 1


def test_viking_ploys_shed_fatigue():
    position = Position()
    near, far = (position.add(HARALD, "bondi", block(x, 35, 4), fatigue=2) for x in (6, 12))
    position.put(HARALD, (0, 35), fatigue=1)
    position.board(HARALD, "raise_the_raven", "oar_hardened")
    game = position.acting()
    game.apply(UsePloy(HARALD, "raise_the_raven", near))
    assert [position.fatigue(it) for it in (HARALD, near, far)] == [0, 1, 2]
    game.apply(UsePloy(HARALD, "oar_hardened", far))
    assert position.fatigue(far) == 0
    assert game.state.commands[HARALD].board == ()


def test_anglo_dane_ploys_heap_it_on():
    position = Position()
    position.put(MORCAR, (17, 10))
    wet = position.add(HARALD, "bondi", [MARSH])
    dry = position.add(HARALD, "bondi", [(13, 14)])
    position.board(MORCAR, "out_out", "fen_lore")
    game = position.acting("defender")
    assert game.view().refusal(UsePloy(MORCAR, "out_out", HARALD))
    assert game.view().refusal(UsePloy(EDWIN, "out_out", dry))
    game.apply(UsePloy(MORCAR, "fen_lore", wet))
    assert (position.fatigue(wet), position.fatigue(dry)) == (1, 0)
    game.apply(UsePloy(MORCAR, "out_out", dry))
    assert position.fatigue(dry) == 1


def test_ready_orders_give_an_exhausted_unit_two_dice_to_leave_a_ford_that_will_shut():
    position = Position(4)
    position.add(HARALD, "hirdmen", block(8, 30, 4))
    position.add(HARALD, "bondi", block(8, 22, 4), fatigue=3)
    position.board(HARALD, hand=(1, 2))
    assert [it.box for it in orders.ready_board(position.state, HARALD)] == ["warriors"] * 2
