"""Seeded dice. The whole generator is two integers, so it is cheap to copy and to save."""

import hashlib
import secrets
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Self, TypeVar

T = TypeVar("T")

FACES = 6
_WORD = (1 << 64) - 1


def fresh_seed() -> int:
    """Fifteen digits. There are more of them than of keys, and any JSON reader keeps them."""
    return 10**14 + secrets.randbelow(9 * 10**14)


@dataclass(slots=True)
class Dice:
    """SplitMix64: each draw is a scramble of the key and the number of draws so far."""

    key: int
    drawn: int = 0

    @classmethod
    def seeded(cls, *seed: int | str) -> Self:
        """Dice for one purpose. Seeds that differ in any part give unrelated throws."""
        digest = hashlib.blake2b(repr(seed).encode(), digest_size=6).digest()
        return cls(int.from_bytes(digest))

    def of(self, turn: int, what: str, whose: int | str = 0) -> "Dice":
        """Those for one roll. In a real game all rolls draw on the same dice."""
        return self

    def below(self, bound: int) -> int:
        self.drawn += 1
        word = (self.key + self.drawn * 0x9E3779B97F4A7C15) & _WORD
        word = ((word ^ (word >> 30)) * 0xBF58476D1CE4E5B9) & _WORD
        word = ((word ^ (word >> 27)) * 0x94D049BB133111EB) & _WORD
        return (word ^ (word >> 31)) % bound

    def d6(self) -> int:
        return self.below(FACES) + 1

    def roll(self, count: int) -> tuple[int, ...]:
        return tuple([self.d6() for _ in range(count)])

    def lot(self, among: Sequence[T]) -> T:
        """One of them, drawn by lot."""
        return among[self.below(len(among))]

    def shuffled(self, items: Sequence[T]) -> list[T]:
        left = list(items)
        return [left.pop(self.below(len(left))) for _ in items]

    def copy(self) -> Self:
        return type(self)(self.key, self.drawn)


@dataclass(slots=True)
class SortedDice(Dice):
    """For comparing plans: a man's roll falls the same, whatever else has been thrown before it."""

    sets: dict[tuple[int, str, int | str], Dice] = field(default_factory=dict)

    def of(self, turn: int, what: str, whose: int | str = 0) -> Dice:
        self.drawn += 1  # So that it shows when any of them have been thrown.
        if (roll := (turn, what, whose)) not in self.sets:
            self.sets[roll] = Dice.seeded(self.key, *roll)
        return self.sets[roll]

    def copy(self) -> Self:
        return type(self)(self.key, self.drawn, {k: it.copy() for k, it in self.sets.items()})
