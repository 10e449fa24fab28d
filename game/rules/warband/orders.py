"""Orders: each warband rolls its dice and places them on its board."""

from collections import Counter
from collections.abc import Iterable, Iterator, Sequence

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.warband import checks
from game.rules.warband.actions import PlaceDice, RollMore
from game.rules.warband.bitboards import mask_of
from game.rules.warband.events import OrdersRolled
from game.rules.warband.model import OrdersBox, Rarity
from game.rules.warband.paths import doomed_ground, is_cut_off
from game.rules.warband.state import BoxedDice, WarbandBattle, WarbandOrders
from game.rules.warband.victory import on_hill


def rarity(state: WarbandBattle, face: int) -> Rarity:
    return state.rules.orders.faces[face - 1]


def boxes_of(state: WarbandBattle, warband: int) -> dict[str, OrdersBox]:
    rules = state.rules
    return {name: rules.boxes[name] for name in rules.people(rules.warbands[warband].side).board}


def dice_of(command: WarbandOrders) -> list[int]:
    """In hand and on the board."""
    return sorted((*command.hand, *(face for placed in command.board for face in placed.dice)))


def dice_due(state: WarbandBattle, warband: int) -> int:
    """What the units on the field give, before any dice left on the board are taken off it."""
    units = [unit for unit in state.members(warband) if state.units[unit].spots]
    return min(state.rules.orders.most_rolled, sum(state.profile(it).orders_dice for it in units))


def activating_box(state: WarbandBattle, unit: int) -> str | None:
    of_class, boxes = state.profile(unit).of_class, boxes_of(state, state.units[unit].warband)
    return next((name for name, box in boxes.items() if of_class in box.activates), None)


def take_from_board(state: WarbandBattle, warband: int, box: str) -> None:
    board = list(state.commands[warband].board)
    board.remove(next(placed for placed in board if placed.box == box))
    state.commands[warband] = state.commands[warband]._replace(board=tuple(board))


def fitted(state: WarbandBattle, box: OrdersBox, dice: Sequence[int]) -> tuple[int, ...] | None:
    """The lowest of the dice that would fill a box."""
    fit = sorted(face for face in dice if rarity(state, face) in box.faces)[: box.dice]
    return tuple(fit) if len(fit) == box.dice else None


def arranged(state: WarbandBattle, warband: int, wishes: Iterable[str]) -> tuple[BoxedDice, ...]:
    """A board that fills as many of the boxes as it can, the first wished for first."""
    boxes, dice = boxes_of(state, warband), dice_of(state.commands[warband])
    granted: list[str] = []
    board: tuple[BoxedDice, ...] = ()
    for wish in wishes:
        fresh = boxes[wish].repeats or wish not in granted
        room = sum(boxes[name].dice for name in (*granted, wish)) <= len(dice)
        if fresh and room and (fuller := _shared_out(state, [*granted, wish], dice)):
            granted, board = [*granted, wish], fuller
    return board


def can_fill(state: WarbandBattle, warband: int, wishes: list[str]) -> bool:
    """Whether its dice would fill all of these boxes at once."""
    dice = dice_of(state.commands[warband])
    return len(wishes) <= len(dice) and _shared_out(state, wishes, dice) is not None


def kept_abilities(state: WarbandBattle, warband: int) -> list[str]:
    """The filled abilities that its player has asked to keep."""
    command, boxes = state.commands[warband], state.rules.boxes
    return [it.box for it in command.board if command.keeps_abilities and not boxes[it.box].repeats]


def ready_board(
    state: WarbandBattle, warband: int, kept: Sequence[str] = ()
) -> tuple[BoxedDice, ...]:
    """An activation for each unit with something to do; then abilities, if the enemy is near.

    Those in a ford that will shut come first, with a die to rest if they need one, and then the
    boxes to be `kept`.
    """
    boxes, side = boxes_of(state, warband), state.rules.warbands[warband].side
    bands, enemies = state.rules.bands, state.fielded(ENEMY[side])
    urgent, first, second, near = [], [], [], False
    for unit in state.members(warband):
        it, profile = state.units[unit], state.profile(unit)
        if not it.spots:
            continue
        near = near or any(state.within(unit, enemy, bands.long) for enemy in enemies)
        if profile.mercenary or not (box := activating_box(state, unit)):
            continue
        reach = profile.range or bands.medium + bands.very_short
        stranded = is_cut_off(state, unit)
        if stranded and not profile.range:
            continue
        marching = not (stranded or on_hill(state, it.spots))
        tired = it.fatigue > state.least_fatigue(unit)
        busy = marching or tired or any(state.within(unit, foe, reach) for foe in enemies)
        if mask_of(it.spots) & doomed_ground(state):
            urgent += [box] * (1 + state.is_exhausted(unit) - profile.leads)
        elif busy and not profile.leads:
            first.append(box)
        second += [box] if marching and not profile.sings else []
    abilities = [name for name, box in boxes.items() if not box.repeats]
    extras = _spare_boxes(state, warband)
    rest = abilities[:2] + second if near else second
    return arranged(state, warband, (*urgent, *kept, *first, *rest, *abilities, *extras))


def _spare_boxes(state: WarbandBattle, warband: int) -> list[str]:
    """For dice that have nothing better to do."""
    boxes = boxes_of(state, warband)
    return [name for name, box in boxes.items() if box.repeats and box.when][::-1] * 4


def roll_orders(play: Play[WarbandBattle], side: Side) -> None:
    state = play.state
    state.active = side
    for unit, it in enumerate(state.units):
        if it.side == side:
            state.units[unit] = it._replace(acts=0, exertions=0)
    for warband in state.setup.warbands_of(side):
        if not any(state.units[unit].spots for unit in state.members(warband)):
            state.commands[warband] = WarbandOrders()
            continue
        command = state.commands[warband]
        kept = len(dice_of(command))
        state.commands[warband] = command._replace(rolled=kept, may_lead=True)
        _roll(play, warband, dice_due(state, warband) - kept, bought=False)
        _place(state, warband, ready_board(state, warband, kept_abilities(state, warband)))


def has_dice(state: WarbandBattle) -> bool:
    return any(dice_of(state.commands[it]) for it in state.setup.warbands_of(state.active))


def drop_unplaced(play: Play[WarbandBattle]) -> None:
    play.state.commands = [command._replace(hand=()) for command in play.state.commands]


def dice_to_buy(state: WarbandBattle, warband: int) -> int:
    """How many dice a rare one would buy now."""
    command, rules = state.commands[warband], state.rules.orders
    if not any(rarity(state, face) == "rare" for face in dice_of(command)):
        return 0
    return max(0, min(rules.rare_buys, rules.most_in_all - command.rolled))


def options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Done()
    for warband in state.setup.warbands_of(side):
        command = state.commands[warband]
        if dice_to_buy(state, warband):
            yield RollMore(warband)
        for name, box in boxes_of(state, warband).items():
            dice = fitted(state, box, command.hand)
            if dice and (box.repeats or all(placed.box != name for placed in command.board)):
                yield PlaceDice(warband, (*command.board, BoxedDice(name, dice)))
        for index in range(len(command.board)):
            yield PlaceDice(warband, command.board[:index] + command.board[index + 1 :])


def _shared_out(
    state: WarbandBattle, wishes: list[str], dice: list[int]
) -> tuple[BoxedDice, ...] | None:
    """Dice for all of the boxes, found by moving those already placed aside where that helps."""
    boxes = state.rules.boxes
    slots = [index for index, wish in enumerate(wishes) for _ in range(boxes[wish].dice)]
    kinds, slot_of = [rarity(state, face) for face in dice], dict[int, int]()

    def seat(slot: int, tried: set[int]) -> bool:
        fits = [die for die, kind in enumerate(kinds) if kind in boxes[wishes[slots[slot]]].faces]
        for die in sorted(fits, key=slot_of.__contains__):
            if die not in tried:
                tried.add(die)
                if die not in slot_of or seat(slot_of[die], tried):
                    slot_of[die] = slot
                    return True
        return False

    if not all(seat(slot, set()) for slot in range(len(slots))):
        return None
    return tuple(
        BoxedDice(wish, tuple(dice[die] for die, slot in slot_of.items() if slots[slot] == index))
        for index, wish in enumerate(wishes)
    )


def _roll(play: Play[WarbandBattle], warband: int, count: int, bought: bool) -> None:
    if count > 0:
        state, dice = play.state, play.dice.roll(count)
        command, it = state.commands[warband], state.rules.warbands[warband]
        hand = tuple(sorted(command.hand + dice))
        state.commands[warband] = command._replace(hand=hand, rolled=command.rolled + count)
        play.emit(OrdersRolled(side=it.side, warband=it.name, dice=dice, bought=bought))


def _place(state: WarbandBattle, warband: int, board: tuple[BoxedDice, ...]) -> None:
    command = state.commands[warband]
    hand = Counter(dice_of(command)) - Counter(face for it in board for face in it.dice)
    state.commands[warband] = command._replace(hand=tuple(hand.elements()), board=board)


def _place_dice(play: Play[WarbandBattle], side: Side, order: PlaceDice) -> None:
    commands = play.state.commands
    commands[order.warband] = commands[order.warband]._replace(
        keeps_abilities=order.keeps_abilities
    )
    _place(play.state, order.warband, order.board)


def _check_place(state: WarbandBattle, side: Side, order: PlaceDice) -> None:
    checks.own_warband(state, side, order.warband)
    boxes = boxes_of(state, order.warband)
    used = Counter(face for placed in order.board for face in placed.dice)
    if used - Counter(dice_of(state.commands[order.warband])):
        raise IllegalAction("The warband does not have those dice.")
    for name, dice in order.board:
        if name not in boxes:
            raise IllegalAction("There is no such box on that board.")
        box = boxes[name]
        if len(dice) != box.dice or not fitted(state, box, dice):
            raise IllegalAction(f"{box.title} takes {price_of(box)}.")
        if not box.repeats and sum(placed.box == name for placed in order.board) > 1:
            raise IllegalAction(f"{box.title} is filled already.")


def price_of(box: OrdersBox) -> str:
    faces = "" if len(set(box.faces)) == 3 else " or ".join(box.faces) + " "
    return f"one {faces}die" if box.dice == 1 else f"{box.dice} {faces}dice"


def _check_roll_more(state: WarbandBattle, side: Side, order: RollMore) -> None:
    checks.own_warband(state, side, order.warband)
    if not dice_to_buy(state, order.warband):
        most = state.rules.orders.most_in_all
        raise IllegalAction(f"More dice cost a rare one, and a warband has at most {most} a turn.")


def _roll_more(play: Play[WarbandBattle], side: Side, order: RollMore) -> None:
    state, warband = play.state, order.warband
    count, command = dice_to_buy(state, warband), state.commands[warband]
    if not any(rarity(state, face) == "rare" for face in command.hand):
        board = list(command.board)
        board.remove([it for it in board if "rare" in [rarity(state, n) for n in it.dice]][-1])
        _place(state, warband, tuple(board))
    hand = list(state.commands[warband].hand)
    hand.remove(next(face for face in hand if rarity(state, face) == "rare"))
    state.commands[warband] = state.commands[warband]._replace(hand=tuple(hand))
    _roll(play, warband, count, bought=True)
    if not command.hand:  # Nobody is sorting them, so they arrive placed as the others did.
        placed = [it.box for it in command.board]
        more = Counter(it.box for it in ready_board(state, warband)) - Counter(placed)
        wishes = (*placed, *more.elements(), *_spare_boxes(state, warband))
        _place(state, warband, arranged(state, warband, wishes))


PLACE_DICE: Order[WarbandBattle, PlaceDice] = Order(PlaceDice, _check_place, _place_dice)
ROLL_MORE: Order[WarbandBattle, RollMore] = Order(RollMore, _check_roll_more, _roll_more)
