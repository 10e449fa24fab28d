"""What a warband's list costs, and whether it is legal."""

from __future__ import annotations

from collections import Counter
from collections.abc import Mapping, Sequence
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from game.rules.warband.model import Warband, WarbandRules

ListEntry = tuple[str, int]
"""A unit on a list: its troop, and its number of men."""


def points_of(rules: WarbandRules, warband: Warband, units: Sequence[ListEntry]) -> int:
    """Men are bought by the point for each class, and may then be shared among its units."""
    points = rules.troops[warband.warlord].points or 0
    bought: Counter[str] = Counter()
    for name, men in units:
        troop = rules.troops[name]
        if troop.points is None:
            bought[troop.of_class] += men
        else:
            points += troop.points
    for its_class, men in bought.items():
        points += -(-men // getattr(rules.classes, its_class).men_a_point)
    return points


def spare_men(rules: WarbandRules, units: Sequence[ListEntry]) -> dict[str, int]:
    """By class, those whom a part of a point has paid for, and who are in no unit."""
    bought: Counter[str] = Counter()
    for name, men in units:
        if rules.troops[name].points is None:
            bought[rules.troops[name].of_class] += men
    spare = {it: -men % getattr(rules.classes, it).men_a_point for it, men in bought.items()}
    return {it: men for it, men in spare.items() if men}


def men_of(units: Sequence[ListEntry]) -> dict[str, int]:
    """By troop."""
    return {troop: sum(men for it, men in units if it == troop) for troop, _ in units}


def massed(rules: WarbandRules, men: Mapping[str, int]) -> tuple[ListEntry, ...]:
    """So many men of each troop, in the largest units that leave no remnant too small."""
    units: list[ListEntry] = []
    for name, left in men.items():
        least, most = rules.units.least, rules.troops[name].men or rules.units.most
        while left > 0:
            size = left if left <= most else min(most, max(least, left - least))
            units.append((name, size))
            left -= size
    return tuple(units)


def fault_in_list(rules: WarbandRules, warband: Warband, units: Sequence[ListEntry]) -> str | None:
    for unit in units:
        if fault := _fault_in_unit(rules, warband, unit, units):
            return fault
    if sum(name in warband.hires for name, _ in units) > 1:
        return f"{warband.title} may hire only one unit."
    if sum(rules.troops[name].points != 0 for name, _ in units) > warband.points:
        return f"{warband.title} may have at most {warband.points} units: one a point."
    if (points := points_of(rules, warband, units)) > warband.points:
        return f"That would cost {points} points, and {warband.title} has {warband.points}."
    return None


def _fault_in_unit(
    rules: WarbandRules, warband: Warband, unit: ListEntry, units: Sequence[ListEntry]
) -> str | None:
    name, men = unit
    if name not in (*rules.people(warband.side).troops, *warband.hires):
        return f"{warband.title} cannot muster '{name}'."
    troop, sizes = rules.troops[name], rules.units
    if troop.of_class == "warlord":
        return "A warband has only one warlord."
    if troop.men is None:
        fits = sizes.least <= men <= sizes.most
        return None if fits else f"A unit has {sizes.least} to {sizes.most} men."
    if men != troop.men or sum(other == name for other, _ in units) > 1:
        return f"A warband may have one unit of {troop.title}, of just {troop.men}."
    return None
