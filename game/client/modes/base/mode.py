"""How a ruleset appears in the window. A mode returns plain data; screens draw and read input.

A `Mode` describes positions and events, with no selection and no side to act, so it also serves
replays and thumbnails. Its `Controls` last for one decision of a person, and hold the selection.
States are whole ones, even during a sub-game, and lack whatever the viewer may not see.
"""

from abc import ABC, abstractmethod
from collections.abc import Callable, Collection, Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from typing import Any, Generic, Literal

from game.board.model import Board, Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.preview import changes_made
from game.client.contract.readouts import Picked, Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Point, Tag, Wash
from game.client.widgets.base import Widget
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame, S
from game.core.side_rules import Sides
from game.core.sides import Side
from game.rules.castle.places import HEIGHTS


@dataclass(frozen=True)
class Refusal:
    why: str


@dataclass(frozen=True)
class Peek:
    """Turns up the cards that lie face down, until the next order."""


@dataclass(frozen=True)
class LookBack:
    """Opens the replay, or the review, of one of the game's battles that is over."""

    battle: int
    """The whole game's turn."""
    title: str
    result: Result
    review: bool = False


@dataclass(frozen=True)
class HandOver:
    """The computer plays this side, quickly, until the battle in hand is over."""


Response = Action | tuple[Action, ...] | Refusal | Peek | LookBack | HandOver | None
"""What an input comes to. None means that at most the selection changed.

Several actions are applied in order, all or none, and Undo takes them back as one. The shell
shows the rules' own refusal of an action, so controls need not check first.
"""


@dataclass(frozen=True)
class Click:
    """A click, or Space (Backspace for the right button) at the keyboard cursor."""

    tile: Tile
    point: Point
    piece: Hashable | None = None
    """The key of the piece under it."""
    right: bool = False
    shift: bool = False


@dataclass(frozen=True)
class Box:
    tiles: frozenset[Tile]
    pieces: tuple[Hashable, ...]
    shift: bool = False


@dataclass(frozen=True)
class Command:
    """A button. The shell keeps the hotkeys M, O, Q, U and Y for itself."""

    label: str
    does: Response | Callable[[], Response]
    hotkey: str | None = None
    """One letter or digit."""
    hint: str = ""
    refusal: str | None = None
    """Greys the button, and says why."""
    confirm: str | None = None
    """A question to ask first."""
    chosen: bool = False
    """Drawn pressed in, as one of several choices."""
    group: str = ""
    """A caption over it and its neighbours of the same group."""
    undone: str | None = None
    """For one that ends the step: what is plainly left undone. It is asked once, if at all."""
    unwise: bool = False
    """Enter answers its question with Cancel."""


@dataclass(frozen=True)
class Sheet:
    """Shared widgets of a mode's own arranging: in place of the board, below it, or beside it.

    One in the `panel` takes the place of the mode's `tracks`.
    """

    widget: Widget
    place: Literal["instead", "below", "panel", "margin"] = "panel"
    tallest: float | None = None
    """For one in the panel that needs more than the usual height before it scrolls."""
    waits: bool = False
    """For one in the panel that would give away dice that are yet to be shown."""


class Controls(Generic[S]):
    """One decision of a person. The shell asks for everything afresh after each input."""

    needs_peek = False
    """Whether it is all about cards that lie face down, so that no advice can be given."""

    def __init__(self, view: View[S]) -> None:
        self.view = view
        self.pointed: Click | None = None
        """What a click would be now, so that a preview can be of that very click."""

    def bare(self) -> "Controls[Any]":
        """The step's own, if these only lay something over them, such as a hand of cards."""
        return self

    def prompt(self) -> str:
        """What to do next. The shell puts the side's name before it."""
        return self.view.moment.prompt

    def done(self) -> Command:
        """The main button, which Enter presses."""
        return Command("Done", self.view.proposal)

    def commands(self) -> Sequence[Command]:
        return ()

    def overlay(self, hover: Tile | None) -> Overlay:
        return Overlay()

    def tooltip(self, tile: Tile) -> Tooltip | None:
        """What a click here would do. With none, the mode's own tooltip is shown."""
        return None

    def targets(self) -> Sequence[Tile]:
        """Where Tab and the arrow keys take the cursor: a tile of each thing worth a click."""
        return ()

    def click(self, click: Click) -> Response:
        return None

    def grab(self, click: Click) -> bool:
        """Take hold of what a drag begins on. If so, it draws no box, and ends in a click."""
        return False

    def right_click(self, tile: Tile) -> Response:
        """It drops the selection, or takes a thing away. It never comes to `click`."""
        self.cancel()
        return None

    def box(self, box: Box) -> Response:
        return None

    def pick_all(self, everything: Box) -> Response:
        return self.box(everything)

    def cancel(self) -> bool:
        """Drop the selection, on Escape. False if there was none, and the game menu opens."""
        return False

    def selection(self) -> Sequence[Picked]:
        return ()

    def narrow(self, key: Hashable, count: int) -> None:
        """Keep `count` men, from 0 to its `of`, of one row of the selection."""

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        """Its widgets call `respond`, with None to have the sheet built again."""
        return None


class Mode(ABC, Generic[S]):
    """Made with no arguments, once for each game that is shown."""

    panel_width = 330
    """Of the side panel, which holds its sheets."""
    heights: Mapping[str, int] = HEIGHTS
    """By terrain, for the shadows that it casts."""
    card_events: tuple[type[Event], ...] = ()
    """Those that name a side's cards, and so stay out of a log that two people read."""
    hot_seat = False
    """Whether two people play. The play screen sets it before it asks for controls."""

    @abstractmethod
    def pieces(self, state: S) -> Iterable[Piece]: ...

    @abstractmethod
    def status(self, state: S) -> Status: ...

    @abstractmethod
    def strip(self, state: S, stack: Sequence[Frame]) -> Strip: ...

    @abstractmethod
    def narrate(self, events: Sequence[Event], before: S, after: S) -> Iterable[Line | Effect]:
        """One step of the history, whole, so that a volley can be one line.

        The shell itself tells of `TurnBegan` and `Result`.
        """

    @abstractmethod
    def verdict(self, state: S, result: Result) -> str:
        """Why the game ended, in a sentence or two."""

    @abstractmethod
    def controls(self, view: View[S], previous: Controls[S] | None) -> Controls[S]:
        """`previous` gave the last action, if the same side still acts in the same phase."""

    def board(self, state: S) -> Board:
        board: Board = state.setup.board
        return board

    def battle_of(self, state: S) -> int:
        """Which of a game's battles is on the board. What lies there goes when this changes."""
        return 0

    def can_be_settled(self, stack: Sequence[Frame]) -> bool:
        """Whether a battle is in hand that a person may leave to the computer, and play on."""
        return False

    def turn_of(self, state: S) -> int:
        """That battle's turn."""
        return state.turn

    def cost_of_resigning(self, state: S) -> str:
        return "This ends the game as a defeat."

    def interrupted(self, state: S) -> Side | None:
        """The side whose go it still is, while one of its orders waits for an answer."""
        return None

    def sides(self, state: S) -> Sides:
        sides: Sides = state.setup.rules.sides
        return sides

    def side_name(self, state: S, side: Side) -> str:
        """Such as "Vikings"."""
        return self.sides(state)[side].title

    def briefing(self, state: S) -> Iterable[Line]:
        """The log's first lines, for a game that opens in this position: how each side wins."""
        return ()

    def news(self, before: S, after: S) -> Iterable[str]:
        """What a player who waited must not miss, the gravest first, each in a few words."""
        return ()

    def tags(self, state: S) -> Iterable[Tag]:
        return ()

    def staged(self, events: Sequence[Event], before: S) -> S | None:
        """The position from which to show these events, if men must first change places."""
        return None

    def without(self, state: S, fallen: Collection[Hashable]) -> S | None:
        """Less the pieces with these keys, for the panel to count a step's dead as they fall."""
        return None

    def links(self, state: S) -> Iterable[Link]:
        return ()

    def focus(self, state: S, stack: Sequence[Frame]) -> Focus:
        """What the camera frames while a side decides."""
        men = [it.at for it in self.pieces(state) if it.pickable]
        return Focus(men, margin=5) if state.turn else Focus()

    def washes(self, state: S) -> Iterable[Wash]:
        return ()

    def tracks(self, state: S) -> Widget | None:
        """Under the strengths, for a ruleset with tracks or boards of its own."""
        return None

    def tooltip(self, state: S, tile: Tile) -> Tooltip | None:
        """What is here."""
        return None

    def preview(self, view: View[S], action: Action) -> Overlay:
        """A legal order that has not been given, as Suggest shows it."""
        return changes_made(view, action, self.pieces)

    def needs_curtain(self, view: View[S]) -> bool:
        """Whether this side has secrets that the other person at the computer must not see."""
        return False

    def holds_cards(self, view: View[S]) -> bool:
        """With two people at the screen they lie face down, and their owner may peek."""
        return False

    def in_the_open(self, view: View[S]) -> View[S]:
        """Less this side's own secrets, for a decision at which the other person is looking on."""
        return view

    def foregone(self, view: View[S]) -> Action | None:
        """An answer so plainly the best that a person is not asked for it."""
        return None

    def formality(self, view: View[S]) -> Action | None:
        """The one answer to a step that waits only so as to hide from a person what is held."""
        return None
