"""What the scenario allows of a layout. The survey that judges a drawn map has the last word."""

from collections.abc import Iterator

from game.core.errors import BadFile
from game.core.words import sentence
from game.rules.warband.bitboards import grid_of
from game.rules.warband.field import WarbandField
from game.rules.warband.fulford_survey import FulfordSurvey
from game.rules.warband.ground.layout import (
    BENDS,
    TITLES,
    Feature,
    Layout,
    Span,
    course,
    rows_of,
    tiles_of,
)
from game.rules.warband.model import WarbandRules

NARROWEST_BECK = 2
ROWS_TO_DEPLOY = 3
"""The fewest that are left south of the beck, beyond those in which nobody may deploy."""
BEHIND: tuple[Feature, Feature] = "behind_major", "behind_minor"


def beck_rows(rules: WarbandRules) -> range:
    """Those in which it may run."""
    bands, size = rules.bands, rules.ground.size
    return range(max(0, size - bands.long - bands.medium), size - bands.short - ROWS_TO_DEPLOY)


def fault_in(rules: WarbandRules, layout: Layout) -> str | None:
    """The first limit that it breaks."""
    if fault := next(_faults(rules, layout), None):
        return fault
    try:
        field_of(rules, layout)
    except BadFile as bad:
        return bad.problems[0].message
    return None


def field_of(rules: WarbandRules, layout: Layout) -> WarbandField:
    """Without the cost of painting it. Raises BadFile."""
    size = rules.ground.size
    grid = grid_of(size, size)
    masks = {name: grid.mask(tiles) for name, tiles in tiles_of(layout, size).items()}
    fords = masks["major"] | masks["minor"]
    terrain = {
        "water": masks["beck"] & ~fords,
        "ford": fords,
        "hill": masks["hill"],
        "marsh": masks["marsh"] | masks["behind_major"] | masks["behind_minor"],
    }
    return FulfordSurvey(rules, "", grid, terrain, masks["major"]).field()


def _faults(rules: WarbandRules, layout: Layout) -> Iterator[str]:
    """Each test may count on those before it having passed."""
    yield from _of_the_beck(rules, layout)
    yield from _of_the_fords(rules, layout)
    yield from _of_the_hill(rules, layout)
    yield from _of_the_marshes(rules, layout)


def _of_the_beck(rules: WarbandRules, layout: Layout) -> Iterator[str]:
    bands, rows = rules.bands, beck_rows(rules)
    if len(layout.beck) != BENDS:
        yield f"The beck has {BENDS} bends."
    for bend in layout.beck:
        if not NARROWEST_BECK <= bend.length <= bands.medium:
            yield f"The beck is {NARROWEST_BECK} to {bands.medium} tiles wide."
        if bend.first < rows.start:
            yield f"The beck lies within {bands.long + bands.medium} tiles of the south edge."
        if bend.stop > rows.stop:
            yield "The beck must leave an army room to deploy south of it."


def _of_the_fords(rules: WarbandRules, layout: Layout) -> Iterator[str]:
    bands = rules.bands
    for name, ford, most in (
        ("major", layout.major, bands.short),
        ("minor", layout.minor, bands.very_short),
    ):
        if not 1 <= ford.length <= most:
            yield f"The {name} ford is 1 to {most} tiles wide."
        yield from _off_the_field(rules, ford, f"the {name} ford")
    if layout.major.length < layout.minor.length:
        yield "The major ford is no narrower than the minor."
    if layout.between_fords.length < bands.medium:
        yield f"The fords must be more than {bands.medium} tiles apart."


def _of_the_hill(rules: WarbandRules, layout: Layout) -> Iterator[str]:
    bands, hill, rows = rules.bands, layout.hill, layout.hill_rows
    west, east = layout.fords
    if hill.length <= bands.long:
        yield f"The hill is more than {bands.long} tiles long."
    if not bands.medium <= rows.length <= bands.long:
        yield f"The hill is {bands.medium} to {bands.long} tiles from north to south."
    yield from _off_the_field(rules, hill, "the hill")
    if hill.first >= west.stop or hill.stop <= east.first:
        yield "The hill reaches opposite both fords, for a warlord stands opposite each."
    if rows.first < bands.short:
        yield "The hill must leave room for the two marshes north of it."
    beck = course(layout, rules.ground.size)
    if rows.stop > min(beck[x].first for x in hill.each):
        yield "The hill stays north of the beck."


def _of_the_marshes(rules: WarbandRules, layout: Layout) -> Iterator[str]:
    bands, size, gap = rules.bands, rules.ground.size, layout.between_fords
    sizes = f"A marsh is {bands.short} to {bands.long} tiles across."
    if layout.marsh.first < gap.first or layout.marsh.stop > gap.stop:
        yield "The marsh by the beck lies between the fords."
    if not bands.short <= layout.marsh.length <= bands.long:
        yield sizes
    if not bands.short <= rows_of(layout, size, "marsh").length <= bands.long:
        yield f"The marsh from the beck to the hill is {bands.short} to {bands.long} tiles across."
    for feature, ford in zip(BEHIND, (layout.major, layout.minor), strict=True):
        columns: Span = getattr(layout, feature)
        rows = rows_of(layout, size, feature)
        if not all(bands.short <= it.length <= bands.long for it in (columns, rows)):
            yield sizes
        for span in (columns, rows):
            yield from _off_the_field(rules, span, "a marsh")
        if columns.first >= ford.stop or columns.stop <= ford.first:
            yield f"{sentence(TITLES[feature])} must stay opposite it."
    west, east = sorted((layout.behind_major, layout.behind_minor))
    if west.stop >= east.first:
        yield "The two marshes north of the hill must not meet."


def _off_the_field(rules: WarbandRules, span: Span, name: str) -> Iterator[str]:
    if span.first < 0 or span.stop > rules.ground.size:
        yield f"{sentence(name)} must stay on the field."
