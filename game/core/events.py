"""Events say what happened. They feed the log, animation, replays and statistics."""

import sys
from dataclasses import asdict, dataclass
from typing import Any, ClassVar, Literal

from game.core.sides import Side

_PLAIN = frozenset({int, str, bool, float, type(None)})


@dataclass(slots=True, kw_only=True)
class Event:
    """The machine stamps it with when it happened. One `only_for` a side is kept from the other."""

    event: ClassVar[str]

    turn: int = 0
    phase: str = ""
    only_for: Side | None = None
    subgame: str | None = None
    """As in a `Frame`."""
    subturn: int = 0
    """The sub-game's own turn. `turn` is the whole game's."""

    def visible_to(self, side: Side | None) -> bool:
        return self.only_for is None or self.only_for == side

    def to_json(self) -> dict[str, Any]:
        """The fields, ready for `json.dumps`."""
        own = {name: getattr(self, name) for name in self.__dataclass_fields__}
        fields = {"turn": self.turn, "phase": self.phase, "event": self.event}
        fields |= own if _is_plain(tuple(own.values())) else asdict(self)  # Which is slow.
        if self.only_for is None:
            del fields["only_for"]
        if self.subgame is None:
            del fields["subgame"], fields["subturn"]
        return fields


def _is_plain(values: tuple[Any, ...]) -> bool:
    return all(type(it) in _PLAIN or (type(it) is tuple and _is_plain(it)) for it in values)


def events_in(module: str) -> tuple[type[Event], ...]:
    """Every kind of event that a module defines."""
    things = (it for it in vars(sys.modules[module]).values() if isinstance(it, type))
    return tuple(it for it in things if issubclass(it, Event) and it.__module__ == module)


@dataclass(slots=True, kw_only=True)
class TurnBegan(Event):
    event = "turn"


CALLED_OFF = "called_off"
"""The reason of a result that no ruleset gave: the game was a drill, and the drill is over."""


@dataclass(slots=True, kw_only=True)
class Result(Event):
    event = "result"

    winner: Side | None
    level: Literal["major", "minor"] | None
    reason: str
