"""Widgets that only show something."""

from collections.abc import Sequence

from pygame import Rect

from game.client.contract.shapes import Tone
from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.draw.lettering import Align, Dice
from game.client.draw.pictures import picture
from game.client.draw.theme import Colour, Style
from game.client.widgets.base import Size, Widget


class Label(Widget):
    """Text that wraps. Each `{}` in it is the next of its dice."""

    def __init__(
        self,
        text: str,
        style: Style = theme.BODY,
        tone: Tone | Colour = "plain",
        align: Align = "left",
        dice: Dice = (),
    ) -> None:
        super().__init__()
        self.text, self._style, self._dice = text, style, dice
        self._tone: Tone | Colour = tone
        self._align: Align = align

    def measure(self, canvas: Canvas, room: int) -> Size:
        return lettering.extent(self.text, canvas.font(self._style), room, self._dice)

    def draw(self, canvas: Canvas) -> None:
        colour = canvas.ink(self._tone) if isinstance(self._tone, str) else self._tone
        style = self._style
        # In a space of fixed height, long text is set smaller rather than spill.
        while style.size > 11 and self._height(canvas, style) > self.rect.height:
            style = style._replace(size=style.size - 1)
        canvas.text(self.text, style, colour, self.rect, self._align, self._dice)

    def _height(self, canvas: Canvas, style: Style) -> int:
        return lettering.extent(self.text, canvas.font(style), self.rect.width, self._dice)[1]


class Icon(Widget):
    def __init__(self, name: str, size: float) -> None:
        super().__init__()
        self._name = name
        self.sized(size, size)

    def draw(self, canvas: Canvas) -> None:
        image = picture(self._name, min(self.rect.size))
        canvas.surface.blit(image, image.get_rect(center=self.rect.center))


class Bar(Widget):
    """A share of a whole, notched at other shares."""

    def __init__(
        self, share: float, colour: Colour, notches: Sequence[float] = (), height: float = 11
    ) -> None:
        super().__init__()
        self._share, self._colour, self._notches = min(1.0, max(0.0, share)), colour, notches
        self.height = height

    def draw(self, canvas: Canvas) -> None:
        canvas.plate(self.rect, theme.NIGHT, theme.BRASS, radius=2)
        inner = self.rect.inflate(-2 * canvas.px(1), -2 * canvas.px(1))
        filled = Rect(inner.topleft, (round(inner.width * self._share), inner.height))
        canvas.plate(filled, self._colour, self._colour, radius=1)
        for notch in self._notches:
            mark = Rect(0, 0, canvas.px(2), self.rect.height + canvas.px(4))
            mark.center = inner.left + round(inner.width * notch), inner.centery
            canvas.surface.fill(theme.CREAM, mark)
