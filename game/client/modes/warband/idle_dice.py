"""Orders dice that lie where nobody could use them, and where they would serve instead.

The rules' ready placing is also the computer's, so a person's is put right here, by an order.
"""

from collections import Counter
from collections.abc import Collection, Sequence

from game.rules.warband import activating, orders
from game.rules.warband.state import BoxedDice, WarbandBattle


def idle_boxes(state: WarbandBattle, warband: int, board: Sequence[BoxedDice]) -> list[str]:
    filled = [it.box for it in board]
    return [it for it in filled if not _serves(state, warband, it, filled)]


def put_to_use(
    state: WarbandBattle, warband: int, board: tuple[BoxedDice, ...]
) -> tuple[BoxedDice, ...]:
    """Idle dice go to a unit that lacks one, or else to an ability, or else to the fights."""
    if not (idle := idle_boxes(state, warband, board)):
        return board
    boxes = orders.boxes_of(state, warband)
    filled = [it.box for it in board if it.box not in idle]
    ready = (it.box for it in orders.ready_board(state, warband) if boxes[it.box].activates)
    lacking = (Counter(ready) - Counter(filled)).elements()
    abilities = [name for name, box in boxes.items() if not box.repeats and name not in filled]
    spare = [name for name, box in reversed(boxes.items()) if box.repeats and box.when]
    for name in (*lacking, *abilities, *spare * len(orders.dice_of(state.commands[warband]))):
        fuller = [*filled, name]
        if _serves(state, warband, name, filled) and orders.can_fill(state, warband, fuller):
            filled = fuller
    return orders.arranged(state, warband, filled)


def _serves(state: WarbandBattle, warband: int, name: str, filled: Collection[str]) -> bool:
    """Whether some unit could use the box before the next roll, with those that are `filled`."""
    box = state.rules.boxes[name]
    fielded = (it for it in state.members(warband) if state.units[it].spots)
    users = [it for it in fielded if state.profile(it).can_use(box)]
    if box.activates:
        return any(state.profile(it).of_class in box.activates for it in users)
    if box.ploy == "friend" and box.within:
        return bool(state.units[state.warlord(warband)].spots)
    if box.ploy or {"charged", "shot_at"}.intersection(box.when):
        return bool(users)
    for unit in users:
        paid = activating.has_free_act(state, unit) or orders.activating_box(state, unit) in filled
        if "shooting" in box.when and paid and state.profile(unit).range:
            return True
        if "charging" in box.when and (paid or activating.can_be_led(state, unit)):
            return True
    return False
