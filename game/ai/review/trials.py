"""Plays a position on many times, so that any two sets of orders meet the same dice."""

from dataclasses import dataclass, field
from itertools import islice, permutations
from statistics import fmean
from typing import Any, NamedTuple, Self

from game.ai.review.coach import Coach, Orders, Tried
from game.core.dice import FACES, Dice, SortedDice
from game.core.game import Game, View

_DEALS = tuple(permutations(range(1, FACES + 1)))


class PlayOut(NamedTuple):
    """The chances are the attacker's."""

    soon: float
    """As the next turn begins."""
    later: float
    """The mean over the horizon, since the judge errs otherwise at each turn."""
    ending: Game[Any]


@dataclass
class Trial:
    coach: Coach
    view: View[Any]
    horizon: tuple[int, ...] = (1,)
    _kept: dict[Orders, list[PlayOut]] = field(default_factory=dict)

    def play_outs(self, orders: Orders, samples: int) -> list[PlayOut]:
        kept = self._kept.setdefault(orders, [])
        kept += [self._play_out(orders, it) for it in range(len(kept), samples)]
        return kept[:samples]

    def tried(self, orders: Orders, samples: int) -> Tried:
        return Tried(orders, [it.ending for it in self.play_outs(orders, samples)])

    def _play_out(self, orders: Orders, sample: int) -> PlayOut:
        game, (six, nth) = self.view.sample(sample), divmod(sample, FACES)
        game.dice = _DealtDice(Dice.seeded("review", self.view.step, six).key, nth=nth)
        turns = islice(self.coach.played(game, orders), max(self.horizon))
        chances = [self.coach.chance(it) for it in turns]
        return PlayOut(chances[0], fmean(chances[it - 1] for it in self.horizon), game)


@dataclass(slots=True)
class _DealtDice(SortedDice):
    """In six play-outs each die shows each face once, so that a few give a fair mean."""

    nth: int = 0

    def d6(self) -> int:
        return self.lot(_DEALS)[self.nth]

    def of(self, turn: int, what: str, whose: int | str = 0) -> Dice:
        if (roll := (turn, what, whose)) not in self.sets:
            self.sets[roll] = _DealtDice(Dice.seeded(self.key, *roll).key, nth=self.nth)
        return SortedDice.of(self, *roll)

    def copy(self) -> Self:
        twin = SortedDice.copy(self)
        twin.nth = self.nth
        return twin
