"""Drags a piece of ground, or one of its edges. What touches it follows, and its limits hold it."""

from typing import Any, Literal, NamedTuple

from game.board.model import Tile
from game.rules.warband.ground.layout import (
    BENDS,
    CORNER_CUTS,
    Feature,
    Layout,
    Span,
    bend_column,
    course,
    marsh_foot,
    rows_of,
)
from game.rules.warband.ground.limits import BEHIND, fault_in
from game.rules.warband.model import WarbandRules

Edge = Literal["whole", "west", "east", "north", "south"]


class Grip(NamedTuple):
    """On the beck, the north bank bends it and the south bank widens it."""

    feature: Feature
    edge: Edge = "whole"
    bend: int = 0

    @property
    def goes_across(self) -> bool:
        return self.feature != "beck" and self.edge not in ("north", "south")

    @property
    def goes_down(self) -> bool:
        whole = self.edge == "whole" and self.feature in ("beck", "hill")
        return whole or self.edge in ("north", "south")


class Dragged(NamedTuple):
    layout: Layout
    held_by: str | None
    """The limit that stopped it short."""


def handles(layout: Layout, size: int) -> dict[Tile, Grip]:
    """The tile by which each edge is dragged."""
    beck, found = course(layout, size), {}
    for bend in range(BENDS):
        x = bend_column(size, bend)
        found[x, beck[x].first] = Grip("beck", "north", bend)
        found[x, beck[x].stop] = Grip("beck", "south", bend)
    fords: dict[Feature, Span] = {"major": layout.major, "minor": layout.minor}
    for name, ford in fords.items():
        row = beck[ford.first].first + 1
        found[max(0, ford.first - 1), row] = Grip(name, "west")
        found[min(size - 1, ford.stop), row] = Grip(name, "east")
    patches: tuple[Feature, ...] = ("hill", "marsh", *BEHIND)
    for name in patches:
        columns, rows = getattr(layout, name), rows_of(layout, size, name)
        row = rows.first + (rows.length - 1) // 2
        found[columns.first, row] = Grip(name, "west")
        found[columns.stop - 1, row] = Grip(name, "east")
        if name != "marsh":
            found[columns.middle, rows.first] = Grip(name, "north")
    found[layout.hill.middle, layout.hill_rows.stop - 1] = Grip("hill", "south")
    return found


def dragged(rules: WarbandRules, layout: Layout, grip: Grip, by: Tile) -> Dragged:
    """As far of the way as is legal, from a layout that is."""
    held_by = None
    for way, far in (((1, 0), by[0] * grip.goes_across), ((0, 1), by[1] * grip.goes_down)):
        start, fault = layout, None
        for steps in range(far, 0, -1 if far > 0 else 1):
            trial = shifted(rules, start, grip, (way[0] * steps, way[1] * steps))
            if not (its_fault := fault_in(rules, trial)):
                layout = trial
                break
            fault = its_fault
        held_by = fault or held_by
    return Dragged(layout, held_by)


def reach(rules: WarbandRules, layout: Layout, grip: Grip) -> list[Tile]:
    """Each legal drag that goes straight across or straight down."""
    steps = range(1 - rules.ground.size, rules.ground.size)
    drags = [(it, 0) for it in steps if grip.goes_across]
    drags += [(0, it) for it in steps if grip.goes_down]
    return [it for it in drags if not fault_in(rules, shifted(rules, layout, grip, it))]


def shifted(rules: WarbandRules, layout: Layout, grip: Grip, by: Tile) -> Layout:
    """Legal or not."""
    (across, down), (feature, edge, bend) = by, grip
    if feature == "beck":
        bends = list(layout.beck)
        for it in range(BENDS) if edge == "whole" else (bend,):
            bends[it] = _pulled(bends[it], "south" if edge == "south" else "whole", down)
        layout = layout._replace(beck=tuple(bends))
    elif grip.goes_across:
        layout = _with(layout, feature, _pulled(getattr(layout, feature), edge, across))
    if feature == "hill" and grip.goes_down:
        layout = layout._replace(hill_rows=_pulled(layout.hill_rows, edge, down))
    elif feature in BEHIND and edge == "north":
        (major, minor), is_minor = layout.depths, feature == "behind_minor"
        layout = layout._replace(depths=(major - down * (not is_minor), minor - down * is_minor))
    return settled(rules, layout, feature)


def settled(rules: WarbandRules, layout: Layout, fixed: Feature = "beck") -> Layout:
    """With all that hangs on one piece moved as little as keeps it in touch.

    The marsh hangs on the beck and its fords, the hill on those, and the last two on the hill.
    """
    bands, size, gap = rules.bands, rules.ground.size, layout.between_fords
    west, east = layout.fords
    fords_fit = all(0 <= it.first < it.stop <= size for it in (west, east))
    if fixed in BEHIND or gap.length < bands.short or not fords_fit:
        return layout
    if fixed not in ("marsh", "hill"):
        layout = layout._replace(marsh=_inside(layout.marsh, gap))
        first = min(layout.hill.first, west.stop - 1)
        stop = max(layout.hill.stop, east.first + 1)
        layout = layout._replace(hill=Span(first, stop - first))
    if layout.marsh.length < 1 or layout.marsh != _inside(layout.marsh, gap):
        return layout
    if fixed != "hill":
        layout = layout._replace(hill_rows=_hill_rows(rules, layout))
    room = layout.hill_rows.first
    layout = layout._replace(depths=(min(layout.depths[0], room), min(layout.depths[1], room)))
    return _behind(rules, layout)


def _hill_rows(rules: WarbandRules, layout: Layout) -> Span:
    bands, size, rows = rules.bands, rules.ground.size, layout.hill_rows
    foot, beck = marsh_foot(layout, size), course(layout, size)
    lowest = min(foot - bands.short, *(beck[x].first for x in layout.hill.each))
    stop = min(max(rows.stop, foot - bands.long), lowest)
    depth = min(rows.length, stop - bands.short)
    return Span(stop - depth, depth)


def _behind(rules: WarbandRules, layout: Layout) -> Layout:
    """Each marsh stays opposite its ford, with its middle over the hill, and clear of the other."""
    size, least, hill = rules.ground.size, rules.bands.short, layout.hill
    top = Span(hill.first + CORNER_CUTS[0], hill.length - 2 * CORNER_CUTS[0])
    placed: list[tuple[Span, Feature]] = []
    for feature, ford in zip(BEHIND, (layout.major, layout.minor), strict=True):
        first, length = getattr(layout, feature)
        first = min(max(first, top.first + 1 - length // 2), top.stop - 1 - (length + 1) // 2)
        first = min(max(first, ford.first + 1 - length), ford.stop - 1)
        placed.append((_inside(Span(first, length), Span(0, size)), feature))
    (west, westerly), (east, easterly) = sorted(placed)
    while west.stop >= east.first and max(west.length, east.length) > least:
        if west.length > east.length:
            west = _pulled(west, "east", -1)
        else:
            east = _pulled(east, "west", 1)
    return _with(_with(layout, westerly, west), easterly, east)


def _with(layout: Layout, feature: Feature, columns: Span) -> Layout:
    change: dict[str, Any] = {feature: columns}
    return layout._replace(**change)


def _pulled(span: Span, edge: Edge, by: int) -> Span:
    if edge == "whole":
        return Span(span.first + by, span.length)
    if edge in ("west", "north"):
        return Span(span.first + by, span.length - by)
    return Span(span.first, span.length + by)


def _inside(span: Span, room: Span) -> Span:
    length = min(span.length, room.length)
    return Span(min(max(span.first, room.first), room.stop - length), length)
