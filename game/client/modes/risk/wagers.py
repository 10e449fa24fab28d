"""A roll that a player is weighing: the dice in his hand, and what hangs on them."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from math import comb
from typing import NamedTuple

from game.client.contract.readouts import percent
from game.client.contract.shapes import Tone
from game.client.modes.risk.words import SHAMES
from game.rules.risk import heroes
from game.rules.risk.marching import critical_zone
from game.rules.risk.rolls import (
    ReadyThrows,
    RollOdds,
    RollOutcome,
    RollTerms,
    means,
    prospect,
    ready_throws,
)
from game.rules.risk.stakes import Gamble
from game.rules.risk.state import FieldBattle, Unit

WORTH_TELLING = 0.02
FAIR_HOPE = 0.3
"""The chooser opens on a result that the careful throw has at least this chance of."""


@lru_cache(maxsize=64)
def prospects(terms: RollTerms) -> list[RollOdds]:
    return [prospect(terms, dice) for dice in range(terms.curve.most_dice + 1)]


def has_saves(state: FieldBattle, unit: Unit) -> bool:
    """Whoever is hit throws for dear life: they are knights, or only the hero is left."""
    return state.troop(unit).heroes or bool(unit.hero and unit.ranks == 1)


def chance_to_fall(state: FieldBattle, number: int) -> float:
    """That a man of a unit leaves its ranks when he is hit. A hero first throws, carefully."""
    if not has_saves(state, unit := state.units[number]):
        return 1.0
    terms, fates = heroes.save_terms(state, unit), ("unharmed", *state.rules.hero_save.fates)

    def falls(it: RollOutcome) -> bool:
        return not (it.sixes or it.too_many) or fates[it.trouble] in ("wounded", "captured")

    return means(terms, falls)[ready_throws(terms).careful]


def at_least(count: int, hits: int, each: float) -> float:
    """The chance that so many fall, of those who are hit."""
    return sum(comb(hits, n) * each**n * (1 - each) ** (hits - n) for n in range(count, hits + 1))


def _is_marred(save: RollOutcome) -> bool:
    """A hero lives, but is hurt or shamed."""
    return bool(save.trouble and (save.sixes or save.too_many))


class Stake(NamedTuple):
    words: str
    figures: list[float]
    """For each number of dice."""
    tone: Tone
    is_chance: bool = True

    def at(self, dice: int) -> str:
        figure = self.figures[dice]
        return percent(round(figure, 9)) if self.is_chance else f"{figure:.1f}"


@dataclass
class Wager:
    """It begins at the careful throw."""

    gamble: Gamble
    rungs: dict[int, tuple[str, str]]
    """What may be hoped for, by the sixes that it takes: in brief, and in full."""
    trouble: str
    outlook: str = ""
    """What would follow the roll."""
    dice: int = field(init=False)
    wanted: int = field(init=False)
    dragging: bool = False
    """Kept here, since the widgets are built afresh at every change."""

    def __post_init__(self) -> None:
        self.dice = self.ready.careful
        chances = prospects(self.terms)[self.dice].at_least
        hopes = [it for it in self.rungs if chances[it] >= FAIR_HOPE] or [min(self.rungs)]
        self.wanted = min(hopes, key=lambda sixes: abs(sixes - self.terms.wanted))

    @property
    def terms(self) -> RollTerms:
        return self.gamble.terms

    @property
    def ready(self) -> ReadyThrows:
        return ready_throws(self.terms)

    def choose(self, dice: int) -> None:
        self.dice = max(self.terms.least, min(self.terms.curve.most_dice, dice))

    @property
    def chance(self) -> float:
        return prospects(self.terms)[self.dice].at_least[self.wanted]

    @cached_property
    def breaks_us(self) -> list[float]:
        """The chance of it, for each number of dice."""
        return means(self.terms, lambda it: self.gamble.after(it).breaks_us)

    def stakes(self) -> list[Stake]:
        """The hope and the trouble of the two curves, then whatever else is in the balance."""
        rows = prospects(self.terms)
        hope = Stake(self.rungs[self.wanted][1], [it.at_least[self.wanted] for it in rows], "good")
        return [hope, *self._others]

    @cached_property
    def _others(self) -> list[Stake]:
        telling = (
            it
            for it in self._in_the_balance()
            if max(it.figures[n] for n in self.ready) >= WORTH_TELLING
        )
        return [self._trouble(), *telling]

    def _trouble(self) -> Stake:
        if self.terms.roll == "hero":
            return Stake(self.trouble, means(self.terms, _is_marred), "bad")
        return Stake(self.trouble, [it.men_lost for it in prospects(self.terms)], "bad", False)

    def _shame(self) -> Stake:
        state = self.gamble.state
        fates = state.rules.hero_save.fates
        points = state.rules.scoring.shame * (not state.in_siege)

        def shamed(it: RollOutcome) -> bool:
            return _is_marred(it) and fates[it.trouble - 1] in SHAMES

        words = "shamed" + f": {points} to the enemy" * bool(points)
        return Stake(words, means(self.terms, shamed), "bad")

    def _toll(self, target: int) -> Iterator[Stake]:
        state, after = self.gamble.state, self.gamble.after
        foe, each = state.units[target], chance_to_fall(state, target)
        least = 1 if state.floor_of(foe) else state.rules.rally.breaks_below

        def breaks(it: RollOutcome) -> float:
            needed = max(1, foe.ranks - least + 1)
            return after(it).breaks_them * at_least(needed, after(it).kills, each)

        words = "enemies killed" if each == 1 else "down, after their saves"
        yield Stake(words, means(self.terms, lambda it: each * after(it).kills), "good", False)
        yield Stake("they break", means(self.terms, breaks), "good")

    def _in_the_balance(self) -> Iterator[Stake]:
        gamble = self.gamble

        def each(figure: Callable[[RollOutcome], float]) -> list[float]:
            return means(self.terms, figure)

        if gamble.target is not None:
            yield from self._toll(gamble.target)
        if self.terms.roll == "hero":
            yield self._shame()
        yield Stake("your stand breaks", self.breaks_us, "bad")
        state, unit = gamble.state, gamble.state.units[gamble.number]
        checked = self.terms.roll == "move" and critical_zone(state, unit, gamble.tiles[-1])
        verb = "far enough for" if checked else "you hold"
        for index in gamble.contested:
            held = each(lambda it: gamble.after(it).leads[index] > 0)  # noqa: B023
            yield Stake(f"{verb} the {gamble.objectives[index].name}", held, "good")
