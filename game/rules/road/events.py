"""What happens between the battles. Each battle also tells of its own."""

from dataclasses import dataclass

from game.core.events import Event, Result, events_in
from game.core.sides import Side
from game.rules.road.model import Place
from game.rules.warband.events import WarbandResult
from game.rules.warband.victory import Level


@dataclass(slots=True, kw_only=True)
class Marched(Event):
    event = "march"

    place: Place


@dataclass(slots=True, kw_only=True)
class BattleEnded(Event):
    event = "battle"

    place: Place
    winner: Side | None
    level: Level | None
    reason: str
    alive: tuple[str, ...]
    points: dict[Side, int]

    def as_result(self) -> WarbandResult:
        return WarbandResult(
            winner=self.winner,
            level=self.level,
            reason=self.reason,
            alive=self.alive,
            points=self.points,
        )


@dataclass(slots=True, kw_only=True)
class RoadResult(Result):
    north: Side
    """Whose people held it."""


EVENT_TYPES = events_in(__name__)
