"""Castles of chance shapes, as a player might lay them out."""

import random

from game.board.grid import beside
from game.rules.works.building import layout as layouts
from game.rules.works.building.masonry import Masonry

COLUMNS, ROWS = 9, 7
BARE = ("." * COLUMNS,) * ROWS
GRID = [(x, y) for x in range(COLUMNS) for y in range(ROWS)]


def laid(letters, layout=BARE):
    for cell, letter in letters.items():
        layout = layouts.with_letter(layout, cell, letter)
    return layout


def chance_castle(seed, rules):
    """One with no fault that the builder can see before the survey."""
    lots = random.Random(seed)
    while True:
        ring = _ring(lots)
        layout = laid({cell: lots.choice("WWWT") for cell in ring})
        for _ in range(lots.randint(1, 2)):
            for x, y in lots.sample(ring, len(ring)):
                gated = laid({(x, y): lots.choice("GM")}, layout)
                if not any("gate" in it.message for it in layouts.faults(rules, gated)):
                    layout = gated
                    break
        for x, y in lots.sample(ring, len(ring)):
            short = len(layouts.stairs_of(layout)) < layouts.stairs_needed(rules, layout)
            if layout[y][x] in "WT" and (short or (x, y) in layouts.unreachable(layout)):
                staired = laid({(x, y): layout[y][x].lower()}, layout)
                layout = staired if Masonry(staired, (0, 0)).stairs[x, y] else layout
        if not any(layouts.faults(rules, layout)) and layouts.cost_of(rules, layout) <= 500:
            return layout


def _ring(lots):
    """A walk that touches itself only to close."""
    while True:
        path = [lots.choice(GRID)]
        while steps := [
            near
            for near in beside(path[-1])
            if near in GRID and near not in path and set(beside(near)).isdisjoint(path[1:-1])
        ]:
            path.append(lots.choice(steps))
            if len(path) > 2 and path[0] in beside(path[-1]):
                if layouts.ring_of(laid(dict.fromkeys(path, "W"))):
                    return path
                break
