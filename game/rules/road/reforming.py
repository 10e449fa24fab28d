"""Between battles, a warband's men of each troop may be shared among its units afresh."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import Side
from game.core.words import counted
from game.rules.road.state import Road
from game.rules.warband.army_lists import ListEntry, massed, men_of

Units = tuple[ListEntry, ...]


@dataclass(frozen=True, slots=True)
class Reform(Action):
    """Replace the units of a warband, given by its place in the campaign's `army`."""

    warband: int
    units: Units


def sizes_of(units: Sequence[ListEntry], troop: str) -> list[int]:
    return [men for its_troop, men in units if its_troop == troop]


def resized(units: Units, troop: str, sizes: Sequence[int]) -> Units:
    """The troop's units keep their places in the list, which decide who comes late."""
    left, changed = [men for men in sizes if men], []
    for entry in units:
        if entry[0] != troop:
            changed.append(entry)
        elif left:
            changed.append((troop, left.pop(0)))
    return (*changed, *((troop, men) for men in left))


def shared_among(units: Units, troop: str, count: int) -> Units:
    """The troop in so many units, as even as may be."""
    each, over = divmod(men_of(units)[troop], count)
    return resized(units, troop, [each + (place < over) for place in range(count)])


def closed_up(state: Road, warband: int) -> Units:
    """As it came, but that a troop has no more units than it has points' worth of men."""
    units, rules = state.came[warband].units, state.battle.rules
    for troop, men in men_of(units).items():
        usual = max(rules.units.least, rules.class_of(troop).men_a_point)
        count = max(-(-men // rules.units.most), men // usual)
        if count < len(sizes_of(units, troop)):
            units = shared_among(units, troop, count)
    return units


def in_mass(state: Road, warband: int) -> Units:
    units = state.came[warband].units
    for troop, men in men_of(units).items():
        units = resized(units, troop, sizes_of(massed(state.rules, {troop: men}), troop))
    return units


def options(state: Road, side: Side) -> Iterator[Action]:
    yield Done()
    for index, warband in enumerate(state.army if side == state.marching else ()):
        ready = state.came[index].units, closed_up(state, index), in_mass(state, index)
        for units in dict.fromkeys(ready):
            if units != warband.units and not fault_in(state, index, units):
                yield Reform(index, units)


def fault_in(state: Road, warband: int, units: Units) -> str | None:
    rules, came = state.rules, state.came[warband].units
    its = next(it for it in state.battle.rules.warbands if it.name == state.came[warband].name)
    if any(men < 1 for _, men in units) or men_of(units) != men_of(came):
        return "Each troop must keep the men that it has."
    for troop in men_of(came):
        profile = state.battle.rules.troops[troop]
        if (profile.men or troop in its.hires) and sizes_of(units, troop) != sizes_of(came, troop):
            return f"The {profile.title} stay as they are."
    if any(men > rules.units.most for _, men in units):
        return f"A unit has at most {counted(rules.units.most)}."
    weak = [sum(men < rules.units.least for _, men in it) for it in (units, came)]
    if weak[0] > weak[1]:
        return f"No more units may have fewer than {counted(rules.units.least)}."
    if len(units) > (most := max(its.points, len(came))):
        return f"{its.title} may have at most {counted(most, 'unit')}."
    return None


def _check(state: Road, side: Side, order: Reform) -> None:
    if side != state.marching or order.warband not in range(len(state.army)):
        raise IllegalAction("That is not a warband of yours that has come from a battle.")
    if fault := fault_in(state, order.warband, order.units):
        raise IllegalAction(fault)


def _reform(play: Play[Road], side: Side, order: Reform) -> None:
    army = list(play.state.army)
    army[order.warband] = army[order.warband]._replace(units=order.units)
    play.state.army = tuple(army)


REFORM: Order[Road, Reform] = Order(Reform, _check, _reform)
