"""The log. It is drawn upward from its last line in view, so its length costs nothing."""

from bisect import bisect_left
from collections.abc import Callable, Sequence
from dataclasses import replace

import pygame
from pygame import Event, Rect

from game.board.model import Tile
from game.client.contract.narration import Line
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Widget
from game.client.widgets.keys import PRESS_KEYS
from game.client.widgets.scroll import GUTTER, draw_scrollbar

_INDENT = 9
_MOST_COMING = 12


class Log(Widget):
    focusable = True

    def __init__(self, point_to: Callable[[Tile | None, bool], None]) -> None:
        """`point_to` gets the tile of the line in hand, and whether to look at it."""
        super().__init__()
        self.lines: list[Line] = []
        self.rows: dict[int, Rect] = {}
        """Where each line in view lies."""
        self._cut_off: dict[int, Rect] = {}
        """The line of which a part fills the room that is left."""
        self.shaded = range(0)
        """The steps whose lines stand out."""
        self._steps: list[int] = []
        self._point_to = point_to
        self._back = 0
        """Lines below the view."""
        self._in_hand: int | None = None
        self.stale = False
        """It has lines that it has not drawn."""
        self.coming: Sequence[Line] = ()
        """Lines that will soon be added."""
        self._dragging = False
        self._canvas: Canvas | None = None

    def add(self, step: int, lines: Sequence[Line]) -> None:
        if lines and self._steps and self._steps[-1] <= 0 < step:
            self._back = 0
        self.lines += lines
        self.stale |= bool(lines)
        self._steps += [step] * len(lines)
        if self._back or not step:  # The briefing is read from its top.
            self._back += len(lines)

    def preface(self, lines: Sequence[Line]) -> None:
        """Lines before every step's, which no cut removes."""
        self.lines[:0], self._steps[:0] = lines, [-1] * len(lines)

    def lines_of(self, steps: range) -> list[Line]:
        first, last = (bisect_left(self._steps, step) for step in (steps.start, steps.stop))
        return self.lines[first:last]

    def cut(self, step: int) -> None:
        """Forget this step and all after it."""
        kept = bisect_left(self._steps, step)
        del self.lines[kept:], self._steps[kept:]
        self.stale = True
        self.follow()

    def follow(self) -> None:
        self._back = 0
        self._take(None)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, self._canvas = rect, canvas
        self._scroll(0)

    def draw(self, canvas: Canvas) -> None:
        if self.stale:
            self.stale = False
            self._scroll(0)
        self._rehearse(canvas)
        with canvas.clipped(self.rect):
            for index, row in (self.rows | self._cut_off).items():
                if self._steps[index] in self.shaded:
                    canvas.surface.fill(theme.PARCHMENT_SHADE, row)
                if line := self._as_shown(index):
                    self._draw_line(canvas, line, row, index == self._in_hand)
        if hidden := len(self.lines) - len(self.rows):
            share = len(self.rows) / len(self.lines)
            draw_scrollbar(canvas, self.rect, 1 - self._back / hidden, share)
        if canvas.focused is self:
            canvas.focus_ring(self.rect.inflate(canvas.px(10), canvas.px(10)))

    def on_leave(self) -> None:
        self._take(None)

    def on_press_lost(self) -> None:
        self._dragging = False

    def on_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self._scroll(2 * event.y)
            return True
        before = self._in_hand
        self._take(next((i for i, row in self.rows.items() if row.collidepoint(event.pos)), None))
        if event.type == pygame.MOUSEBUTTONDOWN:
            self._dragging = any(event.pos[0] >= row.right for row in self.rows.values())
            self._take(self._in_hand, look=True)
        if self._dragging:
            share = (self.rect.bottom - event.pos[1]) / self.rect.height
            self._scroll(round(share * len(self.lines)) - self._back)
            self._dragging = event.type != pygame.MOUSEBUTTONUP
        return event.type != pygame.MOUSEMOTION or self._dragging or self._in_hand != before

    def on_key(self, event: Event) -> bool:
        page, count = max(1, len(self.rows) - 1), len(self.lines)
        steps = {pygame.K_UP: -1, pygame.K_DOWN: 1, pygame.K_PAGEUP: -page}
        steps |= {pygame.K_PAGEDOWN: page, pygame.K_HOME: -count, pygame.K_END: count}
        if event.type != pygame.KEYDOWN or not self.lines:
            return False
        if event.key in steps:
            start = count - self._back if self._in_hand is None else self._in_hand
            index = min(count - 1, max(0, start + steps[event.key]))
            if index not in self.rows:
                self._scroll(count - 1 - index - self._back)
            self._take(index, look=True)
        return event.key in steps or event.key in PRESS_KEYS

    def _take(self, index: int | None, look: bool = False) -> None:
        if index != self._in_hand or look:
            self._in_hand = index
            self._point_to(None if index is None else self.lines[index].tile, look)

    def _scroll(self, back: int) -> None:
        canvas = self._canvas
        if canvas is None:
            return
        count = len(self.lines)
        first_page = len(self._fitting(canvas, range(count)))
        self._back = max(0, min(count - first_page, self._back + back))
        heights = self._fitting(canvas, range(count - 1 - self._back, -1, -1))
        top, width = self.rect.top, self.rect.width - canvas.px(GUTTER)
        self.rows = {}
        for index, height in reversed(heights.items()):
            self.rows[index] = Rect(self.rect.left, top, width, height)
            top += height
        left, self._cut_off = self.rect.bottom - top, {}
        index = count - self._back if self._back else count - len(heights) - 1
        if left > canvas.px(12) and index >= 0:
            [height] = self._fitting(canvas, range(index, index + 1)).values()
            if not self._back:
                self.rows = {at: row.move(0, left) for at, row in self.rows.items()}
                top = self.rect.top + left - height
            self._cut_off = {index: Rect(self.rect.left, top, width, height)}

    def _as_shown(self, index: int) -> Line | None:
        """Of a run of like lines only the last is shown, with their number."""
        if self._repeats(index + 1):
            return None
        line, times = self.lines[index], 1
        while self._repeats(index + 1 - times):
            times += 1
        if times == 1:
            return line
        return replace(line, text=f"{line.text} \N{MULTIPLICATION SIGN}{times}")

    def _repeats(self, index: int) -> bool:
        if not 0 < index < len(self.lines):
            return False
        last, line = self.lines[index - 1 : index + 1]
        return (last.text, last.side) == (line.text, line.side) and not (last.dice or line.dice)

    def _fitting(self, canvas: Canvas, indexes: range) -> dict[int, int]:
        """The heights of as many of these lines as there is room for, and at least one."""
        heights: dict[int, int] = {}
        room, width = self.rect.height, self.rect.width - canvas.px(GUTTER) - canvas.px(_INDENT)
        for index in indexes:
            if not (line := self._as_shown(index)):
                heights[index] = 0
                continue
            font = canvas.font(theme.CAPTION if line.heading else theme.SMALL)
            height = lettering.extent(line.text, font, width, line.dice)[1]
            height += canvas.px(8 if line.heading else 4)
            room -= height
            if room < 0 and heights:
                break
            heights[index] = height
        return heights

    def _rehearse(self, canvas: Canvas) -> None:
        """Their words are set while the whole screen is being drawn, and not as the blows land."""
        width = self.rect.width - canvas.px(GUTTER) - canvas.px(_INDENT)
        for line in self.coming[:_MOST_COMING]:
            font = canvas.font(theme.SMALL)
            lettering.lettered(line.text, font, canvas.ink(), width, line.dice, "left")
        self.coming = ()

    def _draw_line(self, canvas: Canvas, line: Line, row: Rect, in_hand: bool) -> None:
        indent = canvas.px(_INDENT)
        words = Rect(row.left + indent, row.top, row.width - indent, row.height)
        if in_hand:
            canvas.surface.fill((250, 242, 218), row)
        if line.heading:
            drawn = canvas.text(line.text, theme.CAPTION, canvas.ink(), words, "centre")
            for left, right in ((row.left, drawn.left - indent), (drawn.right + indent, row.right)):
                canvas.surface.fill(theme.BRASS, (left, row.centery, right - left, canvas.px(1)))
            return
        if line.side:
            stripe = Rect(row.topleft, (canvas.px(3), row.height)).inflate(0, -canvas.px(6))
            canvas.surface.fill(theme.SIDE_FILL[line.side], stripe)
        canvas.text(line.text, theme.SMALL, canvas.ink(), words, dice=line.dice)
