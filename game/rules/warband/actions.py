"""What a side may order. Units and warbands are given by their places in the state's lists."""

from dataclasses import dataclass

from game.board.model import Tile
from game.core.machine import Action
from game.rules.warband.army_lists import ListEntry
from game.rules.warband.model import Question, StandingChoice
from game.rules.warband.state import BoxedDice, Stance


@dataclass(frozen=True, slots=True)
class Muster(Action):
    """Replace a warband's list."""

    warband: int
    units: tuple[ListEntry, ...]


@dataclass(frozen=True, slots=True)
class Deploy(Action):
    """Form a unit up round a tile, at deployment or as it arrives."""

    unit: int
    at: Tile


@dataclass(frozen=True, slots=True)
class SwapLateUnit(Action):
    """Let a deployed unit come late, and deploy another of its warband in its place."""

    unit: int
    instead: int


@dataclass(frozen=True, slots=True)
class DeployAsReady(Action):
    """Go back to the ready deployment."""


@dataclass(frozen=True, slots=True)
class PlaceDice(Action):
    """Lay out a warband's whole board, from the dice on it and in hand."""

    warband: int
    board: tuple[BoxedDice, ...]
    keeps_abilities: bool = False
    """Whether its unspent abilities are to stay filled when the next turn's dice are placed."""


@dataclass(frozen=True, slots=True)
class RollMore(Action):
    """Give up a rare die for more dice."""

    warband: int


@dataclass(frozen=True, slots=True)
class March(Action):
    """The men find their own tiles round `to`. If `led`, this is the warlord's free move."""

    unit: int
    to: Tile
    led: bool = False


@dataclass(frozen=True, slots=True)
class Charge(Action):
    unit: int
    target: int
    led: bool = False


@dataclass(frozen=True, slots=True)
class Shoot(Action):
    unit: int
    target: int


@dataclass(frozen=True, slots=True)
class Rest(Action):
    unit: int


@dataclass(frozen=True, slots=True)
class UsePloy(Action):
    """`target` is any of those whom it affects."""

    warband: int
    box: str
    target: int


@dataclass(frozen=True, slots=True)
class Hinder(Action):
    """Spend a fatigue of the moving enemy's to cut his move by a band, or let him go."""

    cut: bool


@dataclass(frozen=True, slots=True)
class Fight(Action):
    stance: Stance


@dataclass(frozen=True, slots=True)
class StandingAnswer(Action):
    """Say how a question is to be answered from now on."""

    question: Question
    answer: StandingChoice
