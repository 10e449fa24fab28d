"""What a ruleset gives the end screen, as `EPILOGUE` in its mode's `epilogue` module."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from fractions import Fraction
from itertools import pairwise
from typing import Any, Generic, TypeVar

from game.client.draw.theme import Colour
from game.client.modes import optional_part
from game.client.modes.base.mode import LookBack, Mode
from game.client.widgets.base import Widget
from game.core.dice import Dice
from game.core.events import Event
from game.core.game import Game
from game.core.history import events_of
from game.core.machine import S
from game.core.sides import SIDES, Side
from game.core.words import listed
from game.library.players import STAND_INS
from game.library.rulesets import book_of

E = TypeVar("E", bound=Event)

Deed = tuple[int, str]
"""A turn, and what happened in it."""


def turn_by_turn(deeds: Sequence[Deed], before_turn_1: str = "At the outset") -> Iterator[str]:
    """A line of the story for each turn that has a deed."""
    for turn in sorted({turn for turn, _ in deeds}):
        heading = f"Turn {turn}" if turn else before_turn_1
        yield f"{heading}: {'; '.join(deed for when, deed in deeds if when == turn)}."


def ways_lost(losses: Counter[str]) -> str:
    """Such as "9 to arrows and 2 in falls", from a count of each way."""
    return listed([f"{count} {way}" for way, count in losses.most_common() if count]) or "not a man"


@dataclass(frozen=True)
class Luck:
    """What a roll gave a side, and what it gives on average. More is better for that side."""

    side: Side
    kind: str
    """Such as "Arrows". The screen adds up the rolls of one kind."""
    got: int
    expected: Fraction
    """From the function that resolved the roll, through `game.core.odds.chances`."""
    kills: bool = True
    """False for what is not counted in men killed, such as ladders raised."""


@dataclass(frozen=True)
class Tab:
    """A further tab, on parchment. It scrolls if it is long."""

    title: str
    build: Callable[[], Widget]


@dataclass(frozen=True)
class Sequel:
    """A button that begins another game, with the same players unless its notes name others."""

    label: str
    begin: Callable[[], Game[Any]]
    """It may raise BadFile."""
    hint: str = ""


class Epilogue(Generic[S]):
    """Looks back on a finished game, of which nothing is secret any more."""

    def __init__(self, game: Game[S], mode: Mode[S]) -> None:
        self.game, self.mode = game, mode
        self.look_back: Callable[[LookBack], object] = lambda battle: None
        """For a page's buttons. The end screen sets it."""

    def luck(self) -> Iterable[Luck]:
        """One for each roll, or for each side that the roll could favour."""
        return ()

    def story(self) -> Iterable[str]:
        """The fight in three to six short lines."""
        return ()

    def pages(self) -> Sequence[Tab]:
        return ()

    def sequels(self) -> Sequence[Sequel]:
        return ()

    def first_period(self) -> int:
        """The number of the first of `losses`: 0 where men can fall before turn 1."""
        return 1

    def period_names(self) -> Sequence[str]:
        """One for each of `losses`, where they have names rather than numbers."""
        return ()

    def period_colours(self) -> Sequence[Sequence[Colour]]:
        """Both sides', for each of `losses`, where they change in the course of the game."""
        return ()

    def side_name(self, side: Side) -> str:
        """Over the whole game."""
        return self.mode.side_name(self.game.state, side)

    def banner(self, side: Side) -> str:
        return f"props/banner_{side}"

    def toll(self, side: Side) -> str:
        lost, left = sum(self.losses()[side]), self.game.state.strength(side)
        return f"{self.side_name(side)}: {lost} lost, {left} left"

    def losses(self) -> Mapping[Side, Sequence[int]]:
        """The men lost in each turn, from the first."""
        lost = {side: [0] * max(1, self.game.turn) for side in SIDES}
        for before, after in pairwise(step.state for step in self.game.history):
            for side in SIDES if after.turn else ():
                lost[side][after.turn - 1] += max(0, before.strength(side) - after.strength(side))
        return lost

    def rematch(self, seed: int) -> Game[S]:
        """The same map and rules, as the game stored them, with new dice."""
        game = self.game
        if not game.history[0].sealed:
            return game.taken_over(0, seed)
        # Dice were thrown before the first position was stored, so they must be thrown again.
        setup = game.state.setup
        return self.begun_afresh(book_of(game.ruleset.name).begin(setup.rules, setup.board), seed)

    def begun_afresh(self, opening: S, seed: int) -> Game[S]:
        """Between the same players, each in his own seat."""
        again = Game.begin(self.game.ruleset, opening, Dice.seeded(seed))
        again.notes = self.game.notes | {"seed": seed}
        again.notes.pop(STAND_INS, None)
        return again

    def events(self, kind: type[E]) -> Iterator[E]:
        """All of one kind, in order."""
        return (event for event in events_of(self.game.history) if isinstance(event, kind))


def epilogue_for(game: Game[Any], mode: Mode[Any]) -> Epilogue[Any]:
    kind: type[Epilogue[Any]] = optional_part(game.ruleset.name, "epilogue", "EPILOGUE") or Epilogue
    return kind(game, mode)
