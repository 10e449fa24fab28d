"""A game's past, kept as states, so that no old action is ever run through new rules."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from itertools import islice
from typing import Any, Generic

from game.core.events import Event
from game.core.machine import Action, Frame, S
from game.core.sides import Side


@dataclass(eq=False)
class Step(Generic[S]):
    """Some events and the position after them. Steps are shared by copies: never change one.

    An action gives one step for each phase in which something then happens.
    """

    state: S
    stack: tuple[Frame, ...]
    events: tuple[Event, ...]
    ordered_by: Side | None
    """Set on the first step of an action."""
    sealed: bool
    """Dice were thrown or a secret was shown."""
    action: Action | None = None
    """What was ordered, unless an old save does not say. It may hold its side's secrets."""
    joined: bool = False
    """One input gave this action and the one before it."""


def events_of(steps: Sequence[Step[Any]]) -> Iterator[Event]:
    return (event for step in steps for event in step.events)


def actions_in(steps: Sequence[Step[Any]]) -> int:
    return sum(step.ordered_by is not None for step in steps)


def orders_in_this_step(steps: Sequence[Step[Any]]) -> int:
    """How many of the last actions have left the same phase waiting."""
    orders = 0
    for earlier, later in zip(islice(reversed(steps), 1, None), reversed(steps), strict=False):
        if (
            earlier.stack != later.stack
            or not later.ordered_by
            or earlier.state.turn != later.state.turn
        ):
            break
        orders += 1
    return orders


def turn_starts(steps: Sequence[Step[Any]]) -> dict[int, int]:
    """The index of the first step of each turn."""
    starts: dict[int, int] = {}
    for index, step in enumerate(steps):
        starts.setdefault(step.state.turn, index)
    return starts


def undoable_from(steps: Sequence[Step[Any]]) -> int | None:
    """The index at which the last action began, if no roll or reveal has followed it."""
    for index in range(len(steps) - 1, 0, -1):
        if steps[index].sealed:
            return None
        if steps[index].ordered_by:
            return index
    return None
