"""Sets a page of a rule book as widgets."""

from pygame import Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour, Style
from game.client.screens.rule_book.pages import (
    Block,
    Gallery,
    Heading,
    Note,
    Page,
    Paragraph,
    Table,
    TableCell,
)
from game.client.widgets.base import Size, Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule

_PALE: Colour = (243, 233, 206)


def page_widget(page: Page) -> Widget:
    title = Label(page.title, theme.TITLE._replace(size=30), theme.RUBRIC).sized(grow=1)
    head = Row(Icon(page.picture, 52) if page.picture else None, title, gap=12)
    return Column(Column(head, Rule(), gap=4), *map(_block, page.blocks), gap=11)


def _block(block: Block) -> Widget:
    match block:
        case Paragraph():
            return _paragraph(block, theme.BODY)
        case Heading(text):
            return Label(text, theme.HEADING, theme.RUBRIC)
        case Note(name, paragraphs):
            words = Column(
                *(_paragraph(it, theme.BODY._replace(size=16)) for it in paragraphs), gap=4
            )
            return _Note(name, words, theme.BRASS if name == "Ruling" else theme.AZURE)
        case Gallery(figures):
            return Flow(*map(_portrait, figures), gap=14, fill=True)
        case Table():
            return _Grid(block)


def _paragraph(paragraph: Paragraph, style: Style) -> Widget:
    words = Label(paragraph.text, style, dice=paragraph.dice)
    if not paragraph.bullet:
        return words
    return Row(Column(Label(paragraph.bullet, style)), words.sized(grow=1), gap=7, stretch=True)


def _portrait(figure: TableCell) -> Widget:
    name = Label(figure.text, theme.ITALIC._replace(size=15), align="centre")
    return Column(Icon(figure.picture, 72) if figure.picture else None, name, gap=2)


def _cell(cell: TableCell) -> Widget:
    if cell.picture:
        return Row(Icon(cell.picture, 34), Label(cell.text, theme.BOLD), gap=6)
    if cell.stressed:
        rest = Label(cell.text, theme.SMALL, "quiet") if cell.text else None
        return Row(Label(cell.stressed, theme.BOLD), rest, gap=7)
    return Row(Label(cell.text))


class _Note(Widget):
    """Set apart by its name, a paler ground and a stripe in the margin."""

    def __init__(self, name: str, words: Widget, stripe: Colour) -> None:
        tag = Label(name, theme.CAPTION._replace(size=14), "quiet").sized(70)
        super().__init__(Panel(Row(Column(tag), words.sized(grow=1), stretch=True), None, (12, 6)))
        self._stripe = stripe

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.fill(_PALE, self.rect.clip(canvas.surface.get_clip()))
        stripe = Rect(self.rect.topleft, (canvas.px(4), self.rect.height))
        canvas.surface.fill(self._stripe, stripe.clip(canvas.surface.get_clip()))
        super().draw(canvas)


class _Grid(Widget):
    """Columns are as wide as their cells. Where that is too wide, the widest share and wrap."""

    def __init__(self, table: Table) -> None:
        head: list[Widget] = [
            Row(Label(it.text, theme.SMALL_BOLD, theme.CREAM)) for it in table.head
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
        by_width = sorted(range(count), key=wanted.__getitem__)
        for served, at in enumerate(by_width):
            if wanted[at] > left // (count - served):
                share = left * wanted[at] // sum(wanted[it] for it in by_width[served:])
                widths[at] = min(wanted[at], share)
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
