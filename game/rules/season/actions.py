"""The two orders of a month. Places are numbers."""

from dataclasses import dataclass
from typing import NamedTuple

from game.core.machine import Action
from game.rules.works.actions import Counts
from game.rules.works.model import Card


class Commission(NamedTuple):
    place: int
    work: str


@dataclass(frozen=True, slots=True)
class Guard(Action):
    """Build, hire men and cards for the household, and post it at a place. Ends the step."""

    place: int
    works: tuple[Commission, ...] = ()
    troops: Counts = ()
    cards: tuple[Card, ...] = ()


@dataclass(frozen=True, slots=True)
class Sail(Action):
    """Buy, send silver home, and land at a place. The rest stays in the chest. Ends the step."""

    place: int
    troops: Counts = ()
    engines: Counts = ()
    ladders: int = 0
    cards: tuple[Card, ...] = ()
    sent: int = 0
