"""What a ruleset needs for drills: `DRILLING` in `game/client/modes/<ruleset>/drilling.py`."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any, Generic, TypeVar

from game.client.modes import optional_part
from game.core.machine import S
from game.core.rules_model import RulesModel

P = TypeVar("P", bound=RulesModel)


@dataclass(frozen=True)
class Measure(Generic[S]):
    """Something that a goal can count."""

    title: str
    count: Callable[[S], int]


@dataclass(frozen=True)
class Drilling(Generic[S, P]):
    position: type[P]
    """What a drill's `position` may say."""
    arrange: Callable[[S, P], S]
    """From a scenario's opening state to the position. Raises Mistake, with keys within it."""
    phase: str
    """The one that begins a turn."""
    measures: Mapping[str, Measure[S]]


def drilling_of(ruleset: str) -> Drilling[Any, Any] | None:
    drilling: Drilling[Any, Any] | None = optional_part(ruleset, "drilling", "DRILLING")
    return drilling
