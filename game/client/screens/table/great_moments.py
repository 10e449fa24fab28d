"""A great moment's banner across the board, and the card of a die on which much hangs."""

from abc import ABC, abstractmethod
from typing import Literal

from pygame import Rect, Surface

from game.client.board.callout import tumbling
from game.client.contract.narration import Die, Herald, Stakes
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.pictures import die_face
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Panel, Row, Rule
from game.core.sides import Side

_SLIDE = 0.18


class GreatMoment(ABC):
    """Its widgets are drawn once, and again only when what it `shows` changes."""

    age = 0.0
    _drawn: tuple[object, Surface, list[str]] | None = None

    @property
    def shows(self) -> object:
        return None

    @property
    def is_moving(self) -> bool:
        return self.age < _SLIDE

    @abstractmethod
    def build(self) -> Widget: ...

    @abstractmethod
    def rect_in(self, canvas: Canvas, widget: Widget, within: Rect) -> Rect: ...

    def rehearse(self, canvas: Canvas, within: Rect) -> tuple[Surface, list[str]]:
        if self._drawn is None or self._drawn[0] != (self.shows, canvas, within):
            widget = self.build()
            self._rect = self.rect_in(canvas, widget, within)
            own = canvas.apart(self._rect.size)
            widget.place(own, own.surface.get_rect())
            widget.draw(own)
            self._drawn = (self.shows, canvas, within), own.surface, [it.text for it in own.texts]
        return self._drawn[1:]

    def draw(self, canvas: Canvas, within: Rect) -> None:
        image, texts = self.rehearse(canvas, within)
        rect = self._rect.move(0, -self._rect.height * max(0, 1 - self.age / _SLIDE) ** 2)
        canvas.cover(canvas.surface.blit(image, rect))
        for text in texts:
            canvas.note(text, rect)


class HeraldBanner(GreatMoment):
    def __init__(self, herald: Herald) -> None:
        self._herald = herald

    def build(self) -> Widget:
        headline, detail, side = self._herald.headline, self._herald.detail, self._herald.side
        picture = self._herald.picture or (side and f"props/banner_{side}")
        words = Column(
            Label(headline, theme.TITLE, theme.GOLD, "centre"),
            Label(detail, theme.BODY._replace(size=18), align="centre") if detail else None,
            gap=0,
        )
        left, right = (Icon(picture, 70) if picture else None for _ in range(2))
        ground = theme.SIDE_FILL[side] if side else theme.WOOD
        return Panel(Row(left, words.sized(grow=1), right), ground, (40, 7), framed=True)

    def rect_in(self, canvas: Canvas, widget: Widget, within: Rect) -> Rect:
        return within.move_to(height=widget.size(canvas, within.width)[1])


class StakesCard(GreatMoment):
    def __init__(self, stakes: Stakes, thrown_by_hand: bool) -> None:
        self._stakes, self._by_hand = stakes, thrown_by_hand
        self.state: Literal["waiting", "rolling", "fallen"] = "waiting"

    @property
    def shows(self) -> object:
        return self.state, self._die

    @property
    def is_moving(self) -> bool:
        return super().is_moving or self.state == "rolling"

    @property
    def _die(self) -> Die | None:
        if self.state == "waiting":
            return None
        return self._stakes.die if self.state == "fallen" else tumbling(self._stakes.die, self.age)

    def build(self) -> Widget:
        stakes, fallen, side = self._stakes, self.state == "fallen", self._stakes.die.side
        rows = []
        for faces, meaning in stakes.meanings:
            came = fallen and stakes.die.face in faces
            dice = tuple(Die(it, side, fallen and it != stakes.die.face) for it in faces)
            row = Row(
                Label("{}" * len(dice), theme.PROMPT, dice=dice).sized(132),
                Label(meaning, theme.BOLD, "quiet" if fallen and not came else "plain").sized(
                    grow=1
                ),
            )
            rows.append(Panel(row, "wood" if came else None, (8, 5), framed=came))
        call = "Click to throw the die" if self._by_hand and self.state == "waiting" else " "
        body = Column(
            Label(stakes.detail, theme.BODY, align="centre"),
            Row(
                Column(*rows, gap=2).sized(grow=1), _LargeDie(self._die, side).sized(76, 76), gap=14
            ),
            Label(call, theme.PROMPT, "bad", "centre") if self._by_hand else None,
        )
        heading = Label(stakes.headline, theme.TITLE._replace(size=26), theme.GOLD, "centre")
        head = Panel(heading, theme.SIDE_FILL[side] if side else theme.WOOD, 8)
        whole = Column(head, Rule(), Panel(body, "parchment", (18, 12)), gap=0)
        return Panel(whole, pad=2, framed=True).sized(620)

    def rect_in(self, canvas: Canvas, widget: Widget, within: Rect) -> Rect:
        return Rect((0, 0), widget.size(canvas, within.width)).move_to(center=within.center)


class _LargeDie(Widget):
    """Blank, with a question mark, until it is thrown."""

    def __init__(self, die: Die | None, side: Side | None) -> None:
        super().__init__()
        self._die, self._side = die, side

    def draw(self, canvas: Canvas) -> None:
        canvas.surface.blit(die_face(self._die or Die(0, self._side), self.rect.width), self.rect)
        if self._die is None:
            canvas.text("?", theme.LOGO._replace(size=48), theme.WHITE, self.rect, "centre")
