"""The ground under the walls: how far out it runs, what it is like, and where ladders stand."""

from collections.abc import Container
from dataclasses import replace
from statistics import fmean, median_low

from game.board.grid import around, beside, flood, fringe, spread
from game.board.model import Tile
from game.rules.castle.places import Ground, Place
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import FARTHEST_MOAT, MASONRY

_CORNER = 0.65
"""From 1 for a straight run. A wall less straight than this at a crenel turns a corner there."""


def wall_foot(draft: Draft, outside: set[Tile]) -> dict[Tile, int]:
    """The moat and the ground on its near side; where there is no moat, a strip along the wall.

    Each tile has the number of ditches between it and the wall, its own included.
    """
    reached = spread(dict.fromkeys(draft.painted(*MASONRY)), outside)
    steps = {tile: far for tile, (far, _) in reached.items() if far <= FARTHEST_MOAT}
    moat = set(draft.painted("moat")).intersection(steps)
    ditches: dict[Tile, int] = {}
    for tile, far in steps.items():
        nearer = [near for near in around(tile) if steps.get(near) == far - 1]
        counts = (ditches[it] + (tile in moat and it not in moat) for it in nearer)
        ditches[tile] = min(counts, default=int(tile in moat))
    foot, sheltered = set(moat), set(moat)
    for tile in reversed(steps):
        beyond = [near in sheltered for near in around(tile) if steps.get(near, 0) > steps[tile]]
        if any(beyond) and (all(beyond) or not ditches[tile]):
            sheltered.add(tile)
        if tile in sheltered or (not ditches[tile] and steps[tile] <= draft.measures["foot_depth"]):
            foot.add(tile)
    return {tile: count for tile, count in ditches.items() if tile in foot}


def ground_of(draft: Draft, foot: Place, ditches: int = 0) -> tuple[Ground, ...]:
    """What at least half of a wall's foot is."""
    terrains = [draft.board.terrain_at(tile) for tile in foot.tiles]
    dry = [it for it in terrains if it not in ("moat", "bridge")]
    wet = len(draft.waded.intersection(foot.tiles))
    found: dict[Ground, bool] = {
        "marsh": 2 * dry.count("marsh") >= len(dry) > 0,
        "hill": not ditches and 2 * terrains.count("hill") >= len(terrains),
        "wet_moat": bool(ditches) and 2 * wet >= terrains.count("moat"),
        "double_ditch": ditches > 1,
    }
    return tuple(name for name, is_so in found.items() if is_so)


def ditches_at(rim: list[Tile], ditches: dict[Tile, int]) -> int:
    """Of a moated foot, by the tiles at which men come to it."""
    return max(1, median_low(ditches.get(tile, 0) for tile in rim))


def mark_timber(draft: Draft) -> None:
    """Walls that are mostly timber, and the gates and doors in such walls and buildings."""
    timber, built = set(draft.board.timber), set(draft.painted("wall", "roof"))
    for walk in [it for it in draft.places.values() if it.crenels]:
        if 2 * len(timber.intersection(walk.tiles)) > len(walk.tiles):
            draft.amend(walk.id, ground=("timber",))
    for door in [it for it in draft.ways.values() if it.barrier]:
        frame = built.intersection(fringe(door.tiles, around))
        if 2 * len(frame & timber) > len(frame):
            draft.ways[door.id] = replace(door, timber=True)


def stand_ladders(draft: Draft, walk: Place, ground: Container[Tile]) -> None:
    """Each on the next tile of ground that is most nearly square to the wall."""
    face = {tile for tile in walk.tiles if any(near in ground for near in around(tile))}
    for index in walk.crenels:
        crenel = draft.crenels[index]
        if crenel.tile in face:
            below = _square_to(crenel.tile, face, ground)
            draft.crenels[index] = replace(crenel, below=below)


def _square_to(tile: Tile, face: set[Tile], ground: Container[Tile]) -> Tile:
    def along(at: Tile) -> list[Tile]:
        straight = [near for near in beside(at) if near in face]
        return straight if len(straight) > 1 else [near for near in around(at) if near in face]

    run = [complex(*it) for it in flood([tile], along, limit=2)]
    middle = complex(fmean(it.real for it in run), fmean(it.imag for it in run))
    # Squaring a direction makes it equal to its opposite, so the sum is the run's axis, squared.
    axis = sum((it - middle) ** 2 for it in run)
    spots = [near for near in around(tile) if near in ground]
    if abs(axis) <= _CORNER * sum(abs(it - middle) ** 2 for it in run):
        return spots[0]

    def lean(spot: Tile) -> float:
        step = complex(*spot) - complex(*tile)
        return round((axis * (step / abs(step)).conjugate() ** 2).real, 6)

    return min(spots, key=lean)
