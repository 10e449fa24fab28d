"""A hand of cards: bought one at a time, and shown face up or face down."""

from collections.abc import Callable

from pygame import Rect

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.pictures import picture
from game.client.modes.base.mode import Peek, Response
from game.client.widgets.base import Size, Widget
from game.client.widgets.buttons import Pressable
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel
from game.rules.works.cards import TITLES
from game.rules.works.model import Card

WIDTH, GAP = 61, 3
"""So that a full hand lies in one row of the panel."""
HEIGHT = 74
"""Face up or down, so that a peek moves nothing."""
_GREEN, _RED = (52, 104, 56), (140, 44, 34)
_TITLE = theme.SMALL_BOLD._replace(size=11)


def with_more(hand: tuple[Card, ...], card: Card, by: int) -> tuple[Card, ...]:
    """Or with fewer, down to none."""
    return tuple(it for it in hand if it != card) + (card,) * (hand.count(card) + by)


def face_down(count: int, caption: str, respond: Callable[[Response], None]) -> Widget:
    backs = (
        Pressable("Face-down card", lambda: respond(Peek()), Icon("cards/back", 56))
        .sized(WIDTH, HEIGHT)
        .keyed(("back", at))
        for at in range(count)
    )
    row = Panel(Flow(*backs, gap=GAP), None, (2, 2))
    return Column(Label(caption, theme.SMALL, "quiet"), row, gap=0)


class CardFace(Pressable):
    """Green or red, as in the tabletop game. One that can be played has a gilt edge."""

    def __init__(
        self, card: Card, on_press: Callable[[], object], lit: bool, chosen: bool = False
    ) -> None:
        super().__init__(TITLES[card], on_press)
        self.card, self.lit, self._chosen = card, lit, chosen

    def measure(self, canvas: Canvas, room: int) -> Size:
        return canvas.px(WIDTH), canvas.px(HEIGHT)

    def draw(self, canvas: Canvas) -> None:
        rect, margin = self.rect, canvas.px(4)
        colour = _RED if self.card == "battering_ram" else _GREEN
        if self._chosen:
            canvas.plate(rect, theme.GOLD, theme.CREAM, line=2)
        elif self.lit:
            canvas.plate(rect, colour, theme.GOLD, line=3)
        else:
            canvas.plate(rect, theme.mix(colour, theme.NIGHT, 0.6), theme.BRASS)
        image = picture(f"cards/{self.card}", rect.width - 2 * margin)
        if not self.lit and not self._chosen:
            image = image.copy()
            image.set_alpha(120)
        canvas.surface.blit(image, (rect.x + margin, rect.y + margin))
        top = rect.y + margin + image.height
        words = Rect(
            rect.x + margin // 2, top, rect.width - margin, rect.bottom - top - margin // 2
        )
        canvas.text(self.label, _TITLE, theme.INK if self._chosen else theme.CREAM, words, "centre")
        if canvas.focused is self:
            canvas.focus_ring(rect.inflate(margin, margin))
