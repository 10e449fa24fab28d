"""Layouts that take one click: the ready ones, and one drawn by lot."""

from typing import NamedTuple

from game.core.dice import Dice
from game.rules.warband.ground.layout import BENDS, Layout, Span, mirrored
from game.rules.warband.ground.limits import NARROWEST_BECK, beck_rows, fault_in
from game.rules.warband.ground.shaping import settled
from game.rules.warband.model import WarbandRules

_TRIES = 200


class ReadyLayout(NamedTuple):
    title: str
    about: str
    layout: Layout


def _beck(*bends: tuple[int, int]) -> tuple[Span, ...]:
    return tuple(Span(*it) for it in bends)


_READY = (
    ReadyLayout(
        "The long hill",
        "A long hill, with the major ford in the west.",
        Layout(
            _beck((22, 3), (21, 3), (21, 3), (20, 4), (22, 3), (21, 3)),
            *(Span(8, 4), Span(26, 2), Span(14, 10), Span(4, 28), Span(8, 8)),
            *(Span(6, 9), Span(22, 9), (6, 5)),
        ),
    ),
    ReadyLayout(
        "The narrows",
        "A short hill behind near fords, so that both warbands strike together.",
        Layout(
            _beck((20, 3), (21, 3), (21, 3), (22, 3), (21, 4), (21, 3)),
            *(Span(21, 4), Span(10, 2), Span(13, 7), Span(6, 23), Span(9, 8)),
            *(Span(20, 9), Span(7, 8), (7, 6)),
        ),
    ),
    ReadyLayout(
        "The ings",
        "Fords far apart, which part the enemy's warbands and yours.",
        Layout(
            _beck((19, 3), (19, 3), (20, 4), (21, 4), (19, 3), (19, 3)),
            *(Span(4, 4), Span(29, 2), Span(12, 12), Span(2, 32), Span(7, 8)),
            *(Span(3, 8), Span(24, 9), (5, 6)),
        ),
    ),
    ReadyLayout(
        "Under the hill",
        "The shortest march, all of it under the enemy's slings.",
        Layout(
            _beck((25, 3), (26, 2), (26, 2), (26, 2), (26, 2), (24, 3)),
            *(Span(9, 4), Span(23, 2), Span(15, 6), Span(4, 27), Span(11, 11)),
            *(Span(6, 9), Span(20, 8), (7, 6)),
        ),
    ),
)


def ready_layouts(rules: WarbandRules) -> list[ReadyLayout]:
    """Those that are legal under the rules in force."""
    return [it for it in _READY if not fault_in(rules, it.layout)]


def by_lot(rules: WarbandRules, dice: Dice) -> Layout | None:
    """A legal one. None if house rules leave no room for any."""
    drafts = (_draft(rules, dice) for _ in range(_TRIES))
    return next((it for it in drafts if not fault_in(rules, it)), None)


def _draft(rules: WarbandRules, dice: Dice) -> Layout:
    bands, size, rows = rules.bands, rules.ground.size, beck_rows(rules)

    def between(least: int, most: int) -> int:
        return least + dice.below(max(1, most - least + 1))

    def marsh_at(column: int) -> Span:
        length = between(bands.short + 1, bands.long - 2)
        return Span(column - length // 2 + between(-1, 1), length)

    width, row = between(NARROWEST_BECK, bands.short), between(rows.start, rows.stop - 2)
    bends = []
    for _ in range(BENDS):
        its_width = min(bands.medium, width + between(0, 2) // 2)
        row = max(rows.start, min(row + between(-2, 2), rows.stop - its_width))
        bends.append(Span(row, its_width))
    gap, breadth = between(bands.medium, size * 2 // 3), between(bands.short - 1, bands.short)
    slack = size - gap - breadth - bands.very_short
    major = Span(between(slack // 4, slack * 3 // 4), breadth)
    minor = Span(major.stop + gap, bands.very_short)
    first, stop = max(0, major.first - between(1, 6)), min(size, minor.stop + between(1, 6))
    depth, foot = between(bands.medium, bands.long), bends[BENDS // 2].first
    draft = Layout(
        tuple(bends),
        major,
        minor,
        marsh_at(major.stop + gap // 2),
        Span(first, stop - first),
        Span(foot - between(bands.short, bands.short + bands.medium // 2) - depth, depth),
        marsh_at(major.middle),
        marsh_at(minor.middle),
        (between(bands.short, bands.medium + 2), between(bands.short, bands.medium + 2)),
    )
    return settled(rules, mirrored(draft, size) if dice.below(2) else draft)
