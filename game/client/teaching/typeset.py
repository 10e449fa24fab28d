"""Sets a page of a rule book as widgets."""

from fractions import Fraction

from pygame import Rect

from game.client import theme
from game.client.canvas import Canvas
from game.client.readouts import percent
from game.client.teaching.pages import (
    Block,
    Cell,
    Example,
    Figure,
    Gallery,
    Heading,
    Page,
    Ruling,
    Table,
)
from game.client.theme import Colour
from game.client.widgets.base import Size, Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule

_RUBRIC = theme.ON_PARCHMENT["attacker"]
_PALE: Colour = (243, 233, 206)
_LARGEST_DENOMINATOR = 6**3
"""A longer fraction tells the reader less than its percentage does."""


def page_widget(page: Page) -> Widget:
    title = Label(page.title, theme.TITLE._replace(size=30), _RUBRIC).sized(grow=1)
    head = Row(Icon(page.picture, 52) if page.picture else None, title, gap=12)
    return Column(Column(head, Rule(), gap=4), *map(_block, page.blocks), gap=11)


def _block(block: Block) -> Widget | None:
    match block:
        case str():
            return Label(block)
        case Heading(text):
            return Label(text, theme.HEADING, _RUBRIC)
        case Ruling(text):
            return _Note("Ruling", Label(text, theme.ITALIC._replace(size=16)), theme.BRASS)
        case Example(text, dice):
            return _Note("Example", Label(text, dice=dice), theme.SIDE_FILL["defender"])
        case Gallery(figures):
            return Flow(*map(_portrait, figures), gap=14, fill=True)
        case Table():
            return _Grid(block)
    return None


def _portrait(figure: Figure) -> Widget:
    name = Label(figure.name, theme.ITALIC._replace(size=15), align="centre")
    return Column(Icon(figure.picture, 72), name, gap=2)


def _cell(cell: Cell) -> Widget:
    if isinstance(cell, Figure):
        return Row(Icon(cell.picture, 34), Label(cell.name, theme.BOLD), gap=6)
    if isinstance(cell, Fraction):
        exact = 1 < cell.denominator <= _LARGEST_DENOMINATOR
        fraction = Label(str(cell), theme.SMALL, "quiet") if exact else None
        return Row(Label(percent(cell), theme.BOLD), fraction, gap=7)
    return Row(Label(str(cell)))


class _Note(Widget):
    """Set apart by its name, a paler ground and a stripe in the margin."""

    def __init__(self, name: str, words: Widget, stripe: Colour) -> None:
        tag = Label(name, theme.CAPTION._replace(size=14), "quiet").sized(70)
        super().__init__(Panel(Row(tag, words.sized(grow=1)), None, (12, 6)))
        self._stripe = stripe

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(_PALE, self.rect.clip(canvas.surface.get_clip()))
        stripe = Rect(self.rect.topleft, (canvas.px(4), self.rect.height))
        canvas.surface.fill(self._stripe, stripe.clip(canvas.surface.get_clip()))
        super().draw(canvas)


class _Grid(Widget):
    """Columns are as wide as their cells. Where that is too wide, the widest wrap."""

    def __init__(self, table: Table) -> None:
        head: list[Widget] = [
            Row(Label(text, theme.SMALL_BOLD, theme.CREAM)) for text in table.head
        ]
        rows = [head, *([_cell(cell) for cell in row] for row in table.rows)]
        self._rows = [[Panel(cell, None, (9, 3)) for cell in row] for row in rows]
        super().__init__(*(cell for row in self._rows for cell in row))

    def _lengths(self, canvas: Canvas, room: int) -> tuple[list[int], list[int]]:
        count = max(map(len, self._rows))
        wanted = [
            max(row[at].size(canvas, room)[0] for row in self._rows if at < len(row))
            for at in range(count)
        ]
        widths, left = wanted.copy(), room
        for served, at in enumerate(sorted(range(count), key=wanted.__getitem__)):
            widths[at] = min(wanted[at], left // (count - served))
            left -= widths[at]
        widths = [width + left // count for width in widths]
        heights = [
            max(cell.size(canvas, width)[1] for cell, width in zip(row, widths, strict=False))
            for row in self._rows
        ]
        return widths, heights

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, sum(self._lengths(canvas, room)[1])

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, top = rect, rect.top
        widths, heights = self._lengths(canvas, rect.width)
        for row, height in zip(self._rows, heights, strict=True):
            for at, cell in enumerate(row):
                cell.place(canvas, Rect(rect.left + sum(widths[:at]), top, widths[at], height))
            top += height

    def draw(self, canvas: Canvas) -> None:
        for index, row in enumerate(self._rows):
            ground = (_PALE if index % 2 else theme.PARCHMENT_SHADE) if index else theme.BUTTON
            band = Rect(self.rect.left, row[0].rect.top, self.rect.width, row[0].rect.height)
            canvas.surface.fill(ground, band.clip(canvas.surface.get_clip()))
        super().draw(canvas)
