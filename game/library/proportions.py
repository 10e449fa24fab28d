"""How often something happened, and how far that figure can be trusted."""

from math import hypot, sqrt
from statistics import NormalDist
from typing import NamedTuple

_Z = NormalDist().inv_cdf(0.975)


class Proportion(NamedTuple):
    hits: float
    of: int

    @property
    def rate(self) -> float:
        return self.hits / self.of

    @property
    def interval(self) -> tuple[float, float]:
        """Wilson's 95% interval, which stays sound for few games and for rates near 0 or 1."""
        middle = self.hits + _Z**2 / 2
        reach = _Z * sqrt(self.hits * (1 - self.rate) + _Z**2 / 4)
        whole = self.of + _Z**2
        return max(0.0, (middle - reach) / whole), min(1.0, (middle + reach) / whole)

    @property
    def span(self) -> str:
        low, high = self.interval
        return f"{100 * low:.1f}-{high:.1%}"

    def lead_over(self, other: "Proportion") -> tuple[float, float, float]:
        """The difference of two rates, and its 95% interval by Newcombe's method."""
        (low, high), (other_low, other_high) = self.interval, other.interval
        lead = self.rate - other.rate
        below = hypot(self.rate - low, other_high - other.rate)
        return lead, lead - below, lead + hypot(high - self.rate, other.rate - other_low)

    def __str__(self) -> str:
        return f"{self.rate:.1%} ({self.span})"
