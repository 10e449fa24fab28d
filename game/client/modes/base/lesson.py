"""What a guided game is made of: `LESSON` in `game/client/modes/<ruleset>/lesson.py`.

A lesson is no script. Whenever the learner is to act, the coach gives the first tip not yet
learnt whose moment has come. A tip whose moment passes is put aside until it comes again, so
neither the dice nor a wilful learner can strand the coach.
"""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, Literal, TypeVar

from game.board.model import Tile
from game.client.modes import optional_part
from game.client.modes.base.mode import Controls
from game.core.events import Event
from game.core.game import View
from game.core.machine import S
from game.core.sides import Side

E = TypeVar("E", bound=Event)
Gesture = Literal["order", "undo", "redo", "rules", "suggest", "watch"]
"""Gave an order; took one back; gave it again; opened the rules; asked the veteran; watched."""


@dataclass(frozen=True)
class Press:
    """Points at a button by its label or, with none, at the main button."""

    label: str | None = None


@dataclass(frozen=True)
class ClickOn:
    tile: Tile
    right: bool = False


@dataclass(frozen=True)
class HoverOver:
    tile: Tile


@dataclass(frozen=True)
class LookAt:
    """Points at a tile or a part of the screen, and asks for nothing."""

    what: Tile | Literal["steps", "status", "tracks", "selection", "log"]


Pointer = Press | ClickOn | HoverOver | LookAt


@dataclass(frozen=True)
class Situation(Generic[S]):
    """What the coach can see while the learner is to act."""

    view: View[S]
    controls: Controls[S]
    hover: Tile | None
    events: Sequence[Event]
    """All that the learner has seen happen."""
    deeds: frozenset[Gesture] = frozenset()
    """What he has done since the tip appeared."""
    can_redo: bool = False

    @property
    def state(self) -> S:
        return self.view.state

    def seen(self, kind: type[E]) -> list[E]:
        return [event for event in self.events if isinstance(event, kind)]


@dataclass(frozen=True)
class Tip(Generic[S]):
    """One thing to say, in two lines or so: about 200 letters at most.

    It names a side by its mark, as {attacker}, and a key by the usual one, as [Enter].
    With no `until`, it is learnt when its button is pressed, at the next order, or on Next.
    """

    key: str
    """Saves list the tips that are learnt by this name, so keep it."""
    says: str | Callable[[Situation[S]], str]
    points: Pointer | Callable[[Situation[S]], Pointer] | None = None
    phases: tuple[str, ...] = ()
    """Those in which it may be given; with none, any."""
    when: Callable[[Situation[S]], object] | None = None
    """Whether its moment has come. `says` and `points` are asked only if so."""
    until: Callable[[Situation[S]], object] | None = None
    """Whether it is learnt. It is asked in whatever phase the learner next acts."""
    after: str | None = None
    """A tip that must be learnt first."""
    repeats: bool = False
    """It is never learnt, so it comes every turn, and holds back those listed after it."""


@dataclass(frozen=True)
class Lesson(Generic[S]):
    title: str
    description: str
    scenario: str
    side: Side
    """The learner's."""
    tips: Sequence[Tip[S]]
    seed: int = 1
    opponent: str = "recruit"
    house_rules: Path | None = None
    """Such as smaller armies, for a short game. Keep the file in `rules_data/lessons`."""
    arrange: Callable[[S], None] | None = None
    """Changes the opening state into a set position."""
    phase: str | None = None
    """The one to begin at, if not the first."""
    turns: int | None = None
    """It is done after so many, though its game goes on. With none, when the game ends."""


def lessons_of(ruleset: str) -> list[Lesson[Any]]:
    """At most one for each side."""
    found = (optional_part(ruleset, it, "LESSON") for it in ("lesson", "defender_lesson"))
    return [lesson for lesson in found if lesson]
