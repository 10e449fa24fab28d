"""A layout's pieces in words: their sizes, their limits, and what they mean for the march."""

from collections.abc import Iterator
from math import ceil

from game.core.sides import ATTACKER
from game.core.words import counted
from game.rules.warband.field import WarbandField
from game.rules.warband.ground.layout import TITLES, Feature, Layout, rows_of
from game.rules.warband.ground.limits import NARROWEST_BECK
from game.rules.warband.ground.marches import way_over
from game.rules.warband.ground.shaping import Grip
from game.rules.warband.model import WarbandRules


def size(rules: WarbandRules, layout: Layout, feature: Feature) -> str:
    if feature == "beck":
        widths = sorted({it.length for it in layout.beck})
        far = rules.ground.size - min(it.first for it in layout.beck)
        wide = " to ".join(map(str, dict.fromkeys((widths[0], widths[-1]))))
        return f"{wide} wide, {far} from you"
    columns = getattr(layout, feature).length
    if feature in ("major", "minor"):
        return f"{columns} wide"
    return f"{columns} by {rows_of(layout, rules.ground.size, feature).length}"


def limits(rules: WarbandRules, feature: Feature) -> str:
    bands = rules.bands
    across = f"{bands.short} to {bands.long} across"
    return {
        "beck": f"{NARROWEST_BECK} to {bands.medium} wide, and no more than "
        f"{bands.long + bands.medium} in from your edge.",
        "major": f"Up to {bands.short} wide, and over {bands.medium} from the other.",
        "minor": f"Up to {bands.very_short} wide, and over {bands.medium} from the other.",
        "marsh": f"{across}, between the fords, touching the beck and the hill.",
        "hill": f"Over {bands.long} long, {bands.medium} to {bands.long} deep, and opposite both "
        "fords.",
    }.get(feature, f"{across}, touching the hill.")


def deed(grip: Grip) -> str:
    """What dragging it does."""
    if grip.edge == "whole":
        return f"move {TITLES[grip.feature]}"
    if grip.feature == "beck":
        return "bend the beck" if grip.edge == "north" else "widen or narrow the beck"
    return f"move the {grip.edge} edge of {TITLES[grip.feature]}"


def marches(rules: WarbandRules, field: WarbandField) -> Iterator[tuple[str, str]]:
    """A heading and a few words for each of the attacker's warbands."""
    pace, reach = rules.bands.medium, rules.bands.long
    for warband in (it for it in rules.warbands if it.side == ATTACKER):
        way = way_over(rules, field, warband.ford)
        late = way.late + way.beyond
        words = f"To the hill: {way.first} tiles, or {counted(ceil(way.first / pace), 'move')}. "
        words += f"For those who come late: {late}, or {counted(ceil(late / pace), 'move')}."
        if way.bowshot + rules.bands.short <= reach:
            words += " He deploys in bowshot of the hill."
        elif way.bowshot <= reach:
            words += " The near bank is in bowshot of the hill."
        yield f"{warband.title}, by the {warband.ford} ford", words
