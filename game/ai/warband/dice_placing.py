"""How the veteran spends his orders dice."""

from game.ai.warband.activation_values import ActivationValues
from game.ai.warband.position_values import PositionValues, Weights
from game.core.sides import Side
from game.rules.warband import activating, orders
from game.rules.warband.actions import Charge, March, Shoot
from game.rules.warband.bitboards import mask_of
from game.rules.warband.state import BoxedDice, WarbandBattle

_Wish = tuple[float, str]


def best_board(
    state: WarbandBattle, side: Side, warband: int, weights: Weights
) -> tuple[BoxedDice, ...]:
    """The boxes in order of what each would gain. Where the dice now lie makes no difference."""
    bare = state.copy()
    for ours in state.setup.warbands_of(side):
        bare.commands[ours] = bare.commands[ours]._replace(board=(), may_lead=False)
    values = PositionValues(bare, side, weights)
    wishes: list[_Wish] = []
    roles = dict.fromkeys(("charging", "charged", "shooting", "shot_at"), 0.0)
    for unit in bare.members(warband):
        if bare.units[unit].spots and not bare.profile(unit).mercenary:
            its_wishes = _activations(values, unit, roles)
            wishes += its_wishes[bare.profile(unit).leads :]
    for rank, (name, box) in enumerate(orders.boxes_of(bare, warband).items()):
        if box.ploy:
            targets = len(activating.ploy_targets(bare, warband, name))
            wishes.append((weights.fatigue * (targets if box.every else 1.3 * bool(targets)), name))
        elif box.when:
            use = max(roles[role] for role in box.when)
            wishes += [(0.03 + 0.14 * use, name)] * 4 if box.repeats else []
            wishes.append(
                ((weights.abilities - 0.015 * rank) * use / box.dice * (not box.repeats), name)
            )
    wishes.sort(key=lambda wish: -wish[0])
    return orders.arranged(state, warband, (name for _, name in wishes))


def _activations(values: PositionValues, unit: int, roles: dict[str, float]) -> list[_Wish]:
    """The worth of a first die and of a second. It notes in `roles` how likely each fight is."""
    state, weighing = values.state, ActivationValues(values, unit)
    it, box = state.units[unit], orders.activating_box(state, unit)
    for foe in () if values.has_last_word else values.foes(unit):
        if mask_of(it.spots) & foe.far_reach:
            roles["charged"] = max(roles["charged"], 1 if mask_of(it.spots) & foe.reach else 0.7)
        if mask_of(it.spots) & foe.range:
            roles["shot_at"] = 0.4
    if box is None:
        return []
    gains = [weighing.rest().gain] if it.fatigue else []
    choices = [*weighing.shots(), *weighing.charges(), *weighing.marches()]
    if choices:
        gain, action, _ = max(choices, key=lambda choice: choice.gain)
        again = gain - values.weights.fatigue if not isinstance(action, Charge) else 0.0
        if isinstance(action, March):
            at = 1 << state.grid.spot(action.to)
            prize = max((foe.prize for foe in values.foes(unit) if foe.exposed & at), default=0)
            again = max(again, 0.7 * prize - values.weights.fatigue)
            roles["charging"] = max(roles["charging"], 0.7 * (prize > 0.4))
        elif gain > 0:
            roles["shooting" if isinstance(action, Shoot) else "charging"] = 1
        gains += [gain, min(gain, again)]
    return [(gain, box) for gain in sorted(gains, reverse=True) if gain > 0]
