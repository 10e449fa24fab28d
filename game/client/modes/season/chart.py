"""Where things lie on a season's coast. The rules know only months and lanes."""

from dataclasses import dataclass
from functools import lru_cache
from math import exp, sin, tau
from random import Random

from game.client.contract.shapes import Point
from game.rules.season.model import Lane
from game.rules.season.state import Season

WIDTH, HEIGHT, MARGIN = 72, 44, 5.5
"""Nothing stands in the margin at each end, which only fills a wide window."""
_SHORE, _INLAND, _OFFSHORE = 21.0, 7.3, 6.2
_FIRST, _LAST = MARGIN + 8.0, WIDTH - MARGIN - 4.0


@dataclass(frozen=True)
class Chart:
    number: int
    waves: tuple[tuple[float, float, float], ...]
    """Of the shore: height, pace and phase."""
    mouths: tuple[float, ...]
    """Of the rivers, one for each month but the last."""
    sites: tuple[Point, ...] = ()
    """Where each place stands."""
    berths: tuple[Point, ...] = ()
    """Where the ships lie when they raid it."""
    lanes: tuple[Lane, ...] = ()

    def shore(self, x: float) -> float:
        """It draws back at each river's mouth."""
        bays = sum(1.7 * exp(-(((x - mouth) / 1.05) ** 2)) for mouth in self.mouths)
        return _SHORE + sum(high * sin(pace * x + phase) for high, pace, phase in self.waves) - bays

    @property
    def offing(self) -> Point:
        """Where the ships wait before the first raid."""
        return MARGIN + 2.4, self.shore(MARGIN + 2.4) + 3


def chart_of(state: Season) -> Chart:
    return _chart(state.number, tuple((it.month, it.lane) for it in state.places))


@lru_cache(maxsize=4)
def _chart(number: int, places: tuple[tuple[int, Lane], ...]) -> Chart:
    lots, months = Random(f"chart {number}"), max((month for month, _ in places), default=2)
    step = (_LAST - _FIRST) / (months - 1)
    sizes = (1.3, 46), (0.7, 19), (0.3, 7.3), (0.16, 3.1), (0.08, 1.7)
    waves = tuple((high, tau / long, lots.uniform(0, tau)) for high, long in sizes)
    mouths = tuple(_FIRST + step * it - 2.1 + lots.uniform(-0.4, 0.4) for it in range(months - 1))
    bare, sites, berths = Chart(number, waves, mouths), [], []
    for month, lane in places:
        aside = lots.uniform(-0.5, 0.5)
        if month == months:
            sites.append((_LAST, bare.shore(_LAST) - 3))
            berths.append((_LAST - 1.5, bare.shore(_LAST - 1.5) + 1.9))
            continue
        mouth = mouths[month - 1]
        if lane == "river":
            x, y = mouth + 1.6 + aside, bare.shore(mouth + 2) - _INLAND + aside
            berth = x - 3, y + 1.5
        elif lane == "shore":
            x = mouth + min(4.6, step / 2) + aside / 2
            y = min(bare.shore(x + it) for it in (-1.5, 0, 1.5)) - 1.9
            berth = x - 1.2, bare.shore(x - 1.2) + 1.5
        else:
            x = mouth + 2 + 2 * aside
            y = bare.shore(mouth + 3) + _OFFSHORE + aside
            berth = x - 3.7, y + 0.6
        sites.append((x, y))
        berths.append(berth)
    return Chart(number, waves, mouths, tuple(sites), tuple(berths), tuple(it for _, it in places))
