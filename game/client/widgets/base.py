"""What every widget is."""

from __future__ import annotations

from collections.abc import Hashable, Iterator, Sequence
from typing import Self

from pygame import Event, Rect

from game.client.draw.canvas import Canvas

Size = tuple[int, int]
_ITSELF = object()


class Widget:
    """A rectangle of the window. Scenes build theirs afresh whenever something changes.

    Lengths given to a widget are design pixels; `measure`, `place` and `rect` are in real ones.
    """

    focusable = False
    takes_text = False
    shrinks = False
    """Whether it gives up height when its column is short of room."""
    hint = ""
    """Shown while the pointer or the focus rests on it."""

    def __init__(self, *children: Widget | None) -> None:
        self.children: Sequence[Widget] = [child for child in children if child]
        self.rect = Rect()
        self.__key: Hashable = _ITSELF
        self.grow = 0
        self.width: float | None = None
        self.height: float | None = None
        self._measured: dict[int, Size] = {}
        self._measured_in: object = None

    @property
    def key(self) -> Hashable:
        """The focus stays with the widget of the same key when the scene is built again."""
        # One that held itself would wait for the collector, whose rounds hold up a frame.
        return self if self.__key is _ITSELF else self.__key

    @key.setter
    def key(self, key: Hashable) -> None:
        self.__key = key

    def sized(self, width: float | None = None, height: float | None = None, grow: int = 0) -> Self:
        """Fix a length, or take `grow` shares of the room left in a row or column."""
        self.width, self.height, self.grow = width, height, grow
        return self

    def keyed(self, key: Hashable) -> Self:
        self.key = key
        return self

    def size(self, canvas: Canvas, room: int) -> Size:
        if self.width is not None:
            room = min(room, canvas.px(self.width))
        if canvas.layout is None or self._measured_in is not canvas.layout:
            self._measured_in, self._measured = canvas.layout, {}
        if room not in self._measured:
            self._measured[room] = self.measure(canvas, room)
        width, height = self._measured[room]
        return (
            width if self.width is None else room,
            height if self.height is None else canvas.px(self.height),
        )

    def measure(self, canvas: Canvas, room: int) -> Size:
        """The size it would like, given so much width."""
        sizes = [child.size(canvas, room) for child in self.children]
        return max((w for w, _ in sizes), default=0), max((h for _, h in sizes), default=0)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        for child in self.children:
            child.place(canvas, rect)

    def draw(self, canvas: Canvas) -> None:
        for child in self.children:
            child.draw(canvas)

    def on_mouse(self, event: Event) -> bool:
        """True if it was taken. Whoever takes a press gets all motion until the release."""
        return False

    def on_key(self, event: Event) -> bool:
        """A key or typed text, while it has the focus. True if it was taken."""
        return False

    def on_leave(self) -> None:
        """The pointer has gone elsewhere."""

    def on_press_lost(self) -> None:
        """It took a press, and will not hear of the release."""

    def reveal(self, widget: Widget) -> None:
        """Bring a descendant into view."""
        for child in self.children:
            child.reveal(widget)

    def walk(self) -> Iterator[Widget]:
        yield self
        for child in self.children:
            yield from child.walk()

    def under(self, position: tuple[int, int]) -> Iterator[Widget]:
        """The widgets at a point, the innermost first."""
        if self.rect.collidepoint(position):
            for child in reversed(self.children):
                yield from child.under(position)
            yield self
