"""A damaged castle gives a game that plays to its end, or a message."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from game.rules.castle.survey import outline
from tests.plans import MARGIN, TERRAINS
from tests.workshop.castles import SHAPES, played_out, problems_of


def damaged(board, random):
    rows, areas = [list(row) for row in board.terrain], list(board.areas)
    for _ in range(random.randint(1, 3)):
        if areas and random.random() < 0.3:
            areas += changed(areas.pop(random.randrange(len(areas))), board, random)
            continue
        most = (min(board.width, board.height) - 1) // 2
        inset = min(most, random.choice((0, MARGIN - 2, MARGIN, MARGIN)))
        left = random.randrange(inset, board.width - inset)
        top = random.randrange(inset, board.height - inset)
        terrain = random.choice(list(TERRAINS.values()))
        for row in rows[top : top + random.choice((1, 1, 1, 3, 30))]:
            for x in range(left, min(board.width, left + random.choice((1, 1, 2, 30)))):
                row[x] = terrain
    return replace(board, terrain=tuple(map(tuple, rows)), areas=tuple(areas))


def changed(area, board, random):
    across, down = random.randint(-2, 2), random.randint(-2, 2)
    moved = tuple({(x + across, y + down): 0 for x, y in area.tiles}.keys() & set(board.tiles()))
    moved = tuple(sorted(moved))
    return random.choice(
        [
            [],
            [replace(area, tiles=moved)],
            [area, replace(area, tiles=moved)],
            [replace(area, tiles=tuple(board.tiles()))],
            [replace(area, kind=random.choice(["side", "tower", "keep", "gate"]))],
            [replace(area, name=random.choice(["", "courtyard", "north", "gate", "keep_roof"]))],
        ]
    )


def check(board, random):
    """True if it played."""
    zones = outline(board).zones
    assert {name for zone in zones for name in (*zone.links, *zone.sees)} <= {
        zone.name for zone in zones
    }
    problems = problems_of(board)
    for problem in problems:
        assert problem.message.endswith((".", "?"))
        assert problem.tile is None or problem.tile in set(board.tiles())
    if not problems:
        attacker, defender = random.choices(["random", "recruit", "veteran"], k=2)
        assert played_out(board, attacker, defender).result
    return not problems


@pytest.mark.slow
@settings(max_examples=80)
@given(st.sampled_from(sorted(SHAPES)), st.randoms(use_true_random=True))
def test_a_damaged_castle_plays_or_is_refused(shape, random):
    check(damaged(SHAPES[shape], random), random)
