"""What the abilities that are used in a side's own turn are worth."""

from collections.abc import Iterator

from game.ai.warband.activation_values import ValuedAction
from game.ai.warband.position_values import PositionValues
from game.rules.warband import activating, feints, victory
from game.rules.warband.actions import UsePloy

_OUT_OF_LINE = 0.3
"""What it is worth to have an enemy unit stand before its friends."""


def at_once(values: PositionValues) -> ValuedAction | None:
    """The best of those that only change fatigue, and so are used before anything else."""
    found = (_tiring(values, it) for it in _ploys(values, feigning=False))
    return max(found, key=lambda it: it.gain, default=None)


def flights(values: PositionValues) -> Iterator[ValuedAction]:
    state = values.state
    for ploy in _ploys(values, feigning=True):
        feint = feints.feint(state, ploy.warband, ploy.box, ploy.target)
        assert feint, "a ploy is listed only if it can be used"
        box, target = state.rules.boxes[ploy.box], state.units[ploy.target]
        dislodged = victory.on_hill(state, target.spots) - victory.on_hill(state, feint.target_to)
        gain = dislodged * (values.hill + _OUT_OF_LINE) + _fatigue_changed(values, ploy)
        gain += values.standing(feint.riders, feint.riders_to)
        gain -= values.standing(feint.riders, state.units[feint.riders].spots)
        where = f"off {state.rules.ground.hill}" if dislodged > 0 else "out of their line"
        words = f"Use {box.title} to draw {state.name(ploy.target)} {where}."
        yield ValuedAction(gain, ploy, words)


def wish_for(values: PositionValues, warband: int, name: str) -> float:
    """What a die in the box is worth, before anything has moved."""
    state, box = values.state, values.state.rules.boxes[name]
    if box.feigns:
        own = (it for it in state.members(warband) if state.units[it].spots)
        foes = (foe.unit for it in own if state.profile(it).mounted for foe in values.foes(it))
        rash = [state.units[it].spots for it in foes if state.profile(it).of_class in feints.RASH]
        return 0.6 * (values.hill + _OUT_OF_LINE) * any(victory.on_hill(state, it) for it in rash)
    targets = len(activating.ploy_targets(state, warband, name))
    return values.weights.fatigue * (targets if box.every else 1.3 * bool(targets))


def _ploys(values: PositionValues, feigning: bool) -> Iterator[UsePloy]:
    state = values.state
    for warband in state.setup.warbands_of(values.side):
        for name in dict.fromkeys(it.box for it in state.commands[warband].board):
            if (box := state.rules.boxes[name]).ploy and box.feigns == feigning:
                targets = activating.ploy_targets(state, warband, name)
                yield from (UsePloy(warband, name, target) for target in targets)


def _fatigue_changed(values: PositionValues, ploy: UsePloy) -> float:
    now, by = values.state.units[ploy.target].fatigue, values.state.rules.boxes[ploy.box].fatigue
    return abs(values.weariness(ploy.target, max(0, now + by)) - values.weariness(ploy.target, now))


def _tiring(values: PositionValues, ploy: UsePloy) -> ValuedAction:
    state = values.state
    box, target = state.rules.boxes[ploy.box], state.units[ploy.target]
    might = len(target.men) * state.profile(ploy.target).melee
    nearness = 1 / (2 + values.route.distance[target.spots[0]])
    why = "they will fight and march the worse" if box.fatigue > 0 else "it sheds fatigue"
    words = f"Use {box.title} on {state.name(ploy.target)}: {why}."
    return ValuedAction(_fatigue_changed(values, ploy) * might * nearness, ploy, words)
