"""Shares the outer walls among the four sides, and gives every stretch of wall its stair."""

from collections import Counter
from collections.abc import Iterator
from math import dist
from random import Random

from game.board.grid import BEARINGS, STRAIGHT, around, beside, in_reading_order, patches
from game.board.model import Area, Tile
from game.rules.castle.generator.plan import Plan, Unfit
from game.rules.castle.generator.shapes import Shape, ahead, bounds, box, grown, middle, rim

_LEAST_SECTION = 5
_WALL_TO_A_STAIR = 11


def bearing_in(whole: Shape, part: Shape) -> str:
    across, down = _offset(bounds(whole), middle(part))
    words = (
        ("north" if down < 0 else "south") * (abs(down) > abs(across) / 2),
        ("west" if across < 0 else "east") * (abs(across) >= abs(down) / 2),
    )
    return "-".join(filter(None, words))


def add_sides(plan: Plan) -> None:
    frame = bounds(plan.enclosure)
    outer = plan.walls & rim(rim(plan.enclosure))

    def side_of(tile: Tile) -> str:
        across, down = _offset(frame, tile)
        return BEARINGS[max(BEARINGS, key=lambda step: step[0] * across + step[1] * down)]

    for run in patches(outer, around):
        sides = {tile: side_of(tile) for tile in run}
        for _ in run:
            pieces = [
                piece
                for side in dict.fromkeys(sides.values())
                for piece in patches((it for it in run if sides[it] == side), around)
            ]
            if len(pieces) == 1 or len(short := min(pieces, key=len)) >= _LEAST_SECTION:
                break
            next_to = Counter(sides[it] for it in sorted(rim(set(short))) if it in sides)
            sides.update(dict.fromkeys(short, next_to.most_common(1)[0][0]))
        for tile, side in sides.items():
            plan.sides.setdefault(side, set()).add(tile)


def side_areas(plan: Plan) -> Iterator[Area]:
    for side in BEARINGS.values():
        if tiles := plan.sides.get(side):
            for cover in _covers(tiles, plan.walls - tiles):
                yield Area(side, "side", in_reading_order(cover), {})


def add_stairs(chance: Random, plan: Plan, slits: float) -> None:
    """`slits` is the chance of one in each outer wall."""
    inner = plan.walls.difference(*plan.sides.values())
    for walls in (*plan.sides.values(), inner):
        for section in patches(walls, around):
            ward = len(plan.wards) - 1 if walls is inner else None
            count = 1 + len(section) // _WALL_TO_A_STAIR
            for number in range(count):
                near = section[len(section) * (2 * number + 1) // (2 * count)]
                if not _stand(plan, plan.stairs, section, near, ward) and not number:
                    raise Unfit
            if walls is not inner and chance.random() < slits:
                _stand(plan, plan.slits, section, chance.choice(section), ward)


def _stand(
    plan: Plan, among: dict[Tile, Tile], section: tuple[Tile, ...], near: Tile, ward: int | None
) -> bool:
    """Against a flat piece of this wall if there is one, where it is in nobody's way."""
    yard, walls = plan.yard(ward), plan.walls
    free = yard - plan.kept_clear - grown({*plan.stairs, *plan.slits}, 1.5)
    spots = [
        (foot, step)
        for head in section
        for step in STRAIGHT
        if (foot := ahead(head, step, -1)) in free
        and ahead(foot, step, -1) in yard
        and walls.intersection(beside(foot)).issubset(section)
        and (among is plan.stairs or yard.issuperset(set(beside(foot)) - {head}))
    ]
    if spots:
        foot, step = min(
            spots, key=lambda it: dist(it[0], near) + 4 * len(set(beside(it[0])) - yard)
        )
        among[foot] = step
        plan.kept_clear |= {foot, ahead(foot, step, -1)}
    return bool(spots)


def _covers(tiles: Shape, others: Shape) -> Iterator[Shape]:
    """Rectangles that hold these tiles and none of the others."""
    left, top, width, height = bounds(tiles)
    if others.isdisjoint(whole := box(left, top, width, height)):
        yield whole
        return
    cuts = [{it for it in tiles if it[0] < x} for x in range(left + 1, left + width)]
    cuts += [{it for it in tiles if it[1] < y} for y in range(top + 1, top + height)]

    def cost(half: Shape) -> tuple[int, int]:
        boxes = [box(*bounds(it)) for it in (half, tiles - half)]
        return sum(len(it & others) for it in boxes), sum(map(len, boxes))

    half = min(cuts, key=cost)
    yield from _covers(half, others)
    yield from _covers(tiles - half, others)


def _offset(frame: tuple[int, int, int, int], point: tuple[float, float]) -> tuple[float, float]:
    """From a box's middle, in shares of its size."""
    left, top, width, height = frame
    return (point[0] + 0.5 - left) / width - 0.5, (point[1] + 0.5 - top) / height - 0.5
