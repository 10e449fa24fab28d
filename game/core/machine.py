"""The words in which a ruleset declares its turn."""

from __future__ import annotations

from collections.abc import Callable, Iterable, Mapping
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, Literal, NamedTuple, TypeVar

from game.core.errors import IllegalAction
from game.core.events import Event, Result
from game.core.field_types import check_fields
from game.core.sides import Side
from game.core.state import State

if TYPE_CHECKING:
    from game.core.play import Play

S = TypeVar("S", bound=State)
A = TypeVar("A", bound="Action")


@dataclass(frozen=True, slots=True)
class Action:
    """What a side means to do. It is checked whole, then applied whole."""


@dataclass(frozen=True, slots=True)
class Done(Action):
    """End this step."""


@dataclass(frozen=True, slots=True)
class Resign(Action):
    """Give up the game. It is never among the options, so no computer player resigns."""


@dataclass(frozen=True)
class Order(Generic[S, A]):
    """How one kind of action is taken: `check` raises IllegalAction and changes nothing."""

    action: type[A]
    check: Callable[[S, Side, A], object] | None = None
    apply: Callable[[Play[S], Side, A], None] | None = None
    ends_step: bool = False


DONE: Order[Any, Done] = Order(Done, ends_step=True)


@dataclass(frozen=True)
class Phase(Generic[S]):
    """One step of the turn: `enter`, the side's orders for as long as it `waits`, then `leave`.

    A phase with no side is automatic. One with no `then` is an interrupt, and returns to the
    phase beneath it. Phases that share a `title` are one step on the screen.
    """

    name: str
    title: str
    then: str | Callable[[S], str] | None
    side: Side | Callable[[S], Side] | None = None
    prompt: str | Callable[[S], str] = ""
    orders: tuple[Order[S, Any], ...] = ()
    options: Callable[[S, Side], Iterable[Action]] = lambda state, side: (Done(),)
    """Legal actions, the ready-made proposal first."""
    waits: Callable[[S], bool] | None = None
    """Whether there is a real choice to make; without one the step passes by itself."""
    enter: Callable[[Play[S]], None] | None = None
    leave: Callable[[Play[S]], None] | None = None


@dataclass(frozen=True)
class Subgame(Generic[S]):
    """A whole game that a phase may call, and that may call others in its turn.

    Its state lies inside its caller's, with the same set-up or one of its own. Leave it there
    until the calling phase is over, so that the history holds its last position.
    """

    ruleset: Ruleset[Any]
    state_of: Callable[[S], State]
    returns: Callable[[Play[S], Result], None]
    """Given its result, which is no event of the whole game."""
    hears: Callable[[S, Event], None] | None = None
    """Given each of its events as it happens, for a caller that keeps count of them."""


class Machine(Generic[S]):
    """A ruleset's phases. The game begins with the first."""

    def __init__(
        self,
        *phases: Phase[S],
        any_time: tuple[Order[S, Any], ...] = (),
        subgames: Mapping[str, Subgame[S]] | None = None,
    ) -> None:
        self.phases = {phase.name: phase for phase in phases}
        self.first = phases[0].name
        self.any_time = any_time
        self.subgames = subgames or {}
        self.orders = {
            phase.name: {order.action: order for order in any_time + phase.orders}
            for phase in phases
        }
        for phase in phases:
            if isinstance(phase.then, str) and phase.then not in self.phases:
                raise ValueError(f"{phase.name} leads to an undeclared phase, {phase.then}")

    def locate(self, state: S, frame: Frame) -> Moment:
        """The phase that a frame names, and the state of the game or sub-game it belongs to."""
        if frame.subgame is None:
            return Moment(self, self.phases[frame.phase], state)
        name, _, deeper = frame.subgame.partition("/")
        subgame = self.subgames[name]
        inner = Frame(frame.phase, frame.stage, deeper or None)
        return subgame.ruleset.machine.locate(subgame.state_of(state), inner)

    def tell_callers(self, state: S, path: str, event: Event) -> None:
        name, _, deeper = path.partition("/")
        subgame = self.subgames[name]
        if subgame.hears:
            subgame.hears(state, event)
        if deeper:
            subgame.ruleset.machine.tell_callers(subgame.state_of(state), deeper, event)


class Frame(NamedTuple):
    """One entry in the stack of phases, and what it does next."""

    phase: str
    stage: Literal["enter", "wait", "leave", "over"] = "enter"
    subgame: str | None = None
    """Its name, or for one within another, a path such as "siege/storm"."""


class Moment(NamedTuple):
    """A phase in progress. Everything that asks what is legal asks here."""

    machine: Machine[Any]
    phase: Phase[Any]
    state: State

    @property
    def side(self) -> Side:
        side = self.phase.side
        assert side is not None, "an automatic phase never waits"
        return side(self.state) if callable(side) else side

    @property
    def prompt(self) -> str:
        prompt = self.phase.prompt
        return prompt(self.state) if callable(prompt) else prompt

    def order_for(self, action: Action) -> Order[Any, Any]:
        order = self.machine.orders[self.phase.name].get(type(action))
        if order is None:
            raise IllegalAction(f"That cannot be ordered in the {self.phase.title} step.")
        return order

    def checked(self, action: Action) -> Order[Any, Any]:
        """How to carry out a legal action. Raises IllegalAction for any other."""
        order = self.order_for(action)
        check_fields(action)
        if order.check:
            order.check(self.state, self.side, action)
        return order


@dataclass(frozen=True)
class Ruleset(Generic[S]):
    """A machine, and the types that a save of its games holds."""

    name: str
    machine: Machine[S]
    state_type: type[S]
    event_types: tuple[type[Event], ...]
    has_sequel: Callable[[S, Result], bool] = lambda state, result: False
    """Whether another game can be begun from this ending, so that its save must be kept."""
