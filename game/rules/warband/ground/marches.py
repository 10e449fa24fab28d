"""What a piece of ground means for the attacker: how far he has to go, and under whose shot."""

from itertools import count
from typing import Literal, NamedTuple

from game.rules.warband.bitboards import Mask, spots_in
from game.rules.warband.field import WarbandField
from game.rules.warband.model import WarbandRules


class WayOver(NamedTuple):
    """The way over one ford, in tiles."""

    first: int
    """To the hill from the nearest place where men may deploy."""
    late: int
    """To the far bank from the edge where the rest come on."""
    beyond: int
    """From the far bank to the hill."""
    bowshot: int
    """From the near bank to the hill."""


def way_over(rules: WarbandRules, field: WarbandField, name: Literal["major", "minor"]) -> WayOver:
    grid, ford = field.grid, field.major if name == "major" else field.minor
    dry = grid.everywhere & ~field.water & ~field.marsh & ~(field.major | field.minor) | ford
    rows = [y for _, y in grid.tiles_in(ford)]
    over, depth = grid.mask(it for it in grid.tiles_in(ford) if it[1] == min(rows)), len({*rows})
    beyond = _steps(field, over, dry, field.hill) or _steps(field, over, -1, field.hill)
    bank = tuple(it + depth * grid.stride for it in spots_in(over))
    bowshot = next(reach for reach in count(1) if grid.near(bank, reach) & field.hill)
    return WayOver(rules.bands.short + depth + beyond, grid.height - min(rows), beyond, bowshot)


def _steps(field: WarbandField, start: Mask, ground: Mask, goal: Mask) -> int:
    """0 if there is no way."""
    reaches = (field.grid.walk(start, ground, it) for it in range(1, field.grid.height))
    return next((steps for steps, reach in enumerate(reaches, 1) if reach & goal), 0)
