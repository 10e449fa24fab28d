"""Widgets that are pressed."""

from collections.abc import Callable

import pygame
from pygame import Event, Rect

from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour, Style, mix
from game.client.widgets.base import Size, Widget
from game.client.widgets.keys import PRESS_KEYS
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row

_KEY = Style("text", 12)


class Pressable(Widget):
    """Any widget made into a button. Its label is how tests and the focus find it."""

    focusable = True

    def __init__(self, label: str, on_press: Callable[[], object], *children: Widget) -> None:
        super().__init__(*children)
        self.label, self.on_press, self.key = label, on_press, label
        self.enabled = True

    def press(self) -> None:
        if self.enabled:
            self.on_press()

    def on_mouse(self, event: Event) -> bool:
        if getattr(event, "button", None) != pygame.BUTTON_LEFT:
            return False
        if event.type == pygame.MOUSEBUTTONUP and self.rect.collidepoint(event.pos):
            self.press()
        return True

    def on_key(self, event: Event) -> bool:
        if event.type == pygame.KEYDOWN and event.key in PRESS_KEYS:
            self.press()
            return True
        return False


class ListRow(Pressable):
    """It lights up under the pointer, and stays so while it is `lit`."""

    lit = False

    def draw(self, canvas: Canvas) -> None:
        if self.lit or canvas.hovered is self:
            canvas.plate(self.rect, theme.BUTTON, theme.GOLD if self.lit else theme.BRASS)
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)


class Button(Pressable):
    """One with a `refusal` is greyed and says why. The `hotkey` is only shown: scenes bind it."""

    def __init__(
        self,
        label: str,
        on_press: Callable[[], object],
        *,
        primary: bool = False,
        chosen: bool = False,
        hotkey: str | None = None,
        hint: str = "",
        refusal: str | None = None,
        style: Style = theme.BOLD,
    ) -> None:
        super().__init__(label, on_press)
        self.enabled, self.hint = refusal is None, refusal or hint
        self._greyed, self._style = refusal is not None, style
        self._gilt, self._hotkey = primary or chosen, hotkey
        self._usual_key = hotkey

    def name_key(self, shown: Callable[[str], str]) -> None:
        self._hotkey = self._usual_key and shown(self._usual_key)

    def _key_width(self, canvas: Canvas) -> int:
        if not self._hotkey:
            return 0
        return canvas.font(_KEY).size(self._hotkey)[0] + canvas.px(16)

    def measure(self, canvas: Canvas, room: int) -> Size:
        around = canvas.px(24) + self._key_width(canvas)
        width, height = lettering.extent(self.label, canvas.font(self._style), room - around)
        return width + around, height + canvas.px(12)

    def draw(self, canvas: Canvas) -> None:
        fill, ink = draw_button_plate(canvas, self, self._gilt, self._greyed)
        key_width, font = self._key_width(canvas), canvas.font(self._style)
        room = self.rect.width - key_width - canvas.px(4)
        width = lettering.extent(self.label, font, room)[0]
        words = Rect(
            self.rect.centerx - (width + key_width) // 2, self.rect.top, width, self.rect.h
        )
        canvas.text(self.label, self._style, ink, words, "centre")
        if self._hotkey:
            cap = Rect(words.right + canvas.px(7), 0, key_width - canvas.px(7), canvas.px(17))
            cap.centery = self.rect.centery
            canvas.plate(cap, None, mix(fill, ink, 0.45), radius=3)
            canvas.text(self._hotkey, _KEY, ink, cap, "centre")


def draw_button_plate(
    canvas: Canvas, button: Widget, gilt: bool, greyed: bool = False
) -> tuple[Colour, Colour]:
    """With its focus ring. Gives its colour, and that of words on it."""
    fill, edge, ink = theme.BUTTON, theme.BRASS, theme.CREAM
    if greyed:
        fill, edge, ink = theme.BUTTON_OFF, (84, 68, 52), (166, 152, 132)
    elif gilt:
        fill, edge, ink = theme.GOLD, (112, 78, 28), theme.INK
    if canvas.hovered is button and not greyed:
        fill, edge = mix(fill, theme.CREAM, 0.4 if gilt else 0.12), theme.GOLD
    canvas.plate(button.rect, fill, edge)
    if canvas.focused is button:
        canvas.focus_ring(button.rect.inflate(canvas.px(4), canvas.px(4)))
    return fill, ink


class Option(Pressable):
    """A choice with a description: one of several, or with `tick` a yes-or-no."""

    def __init__(
        self,
        label: str,
        description: str,
        chosen: bool | None,
        on_press: Callable[[], object],
        tick: bool = False,
    ) -> None:
        """With `chosen` None it is a plain entry of a list."""
        words = Column(
            Label(label, theme.BOLD),
            Label(description, theme.SMALL, "quiet") if description else None,
            gap=0,
        )
        box = None if chosen is None else Tick(chosen, tick).sized(18, 18)
        super().__init__(label, on_press, Panel(Row(box, words.sized(grow=1)), None, (8, 5)))
        self.chosen = chosen

    def draw(self, canvas: Canvas) -> None:
        fill = (246, 236, 208) if canvas.on_parchment else theme.BUTTON
        if canvas.hovered is self or self.chosen:
            pygame.draw.rect(canvas.surface, fill, self.rect, border_radius=canvas.px(4))
        if self.chosen:
            pygame.draw.rect(canvas.surface, theme.BRASS, self.rect, canvas.px(1), canvas.px(4))
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)


class Tick(Widget):
    """A box that may be ticked or, without `tick`, a ring that may be filled."""

    def __init__(self, chosen: bool, tick: bool = True) -> None:
        super().__init__()
        self._chosen, self._tick = chosen, tick

    def draw(self, canvas: Canvas) -> None:
        rect, ink = self.rect, canvas.ink()
        canvas.plate(rect, None, ink, radius=3 if self._tick else 9, line=1.4)
        if self._chosen and self._tick:
            stroke = (
                (0.2, 0.55),
                (0.3, 0.45),
                (0.43, 0.58),
                (0.72, 0.22),
                (0.82, 0.32),
                (0.43, 0.8),
            )
            points = [(rect.x + rect.w * x, rect.y + rect.h * y) for x, y in stroke]
            pygame.draw.polygon(canvas.surface, ink, points)
            pygame.draw.aalines(canvas.surface, ink, True, points)
        elif self._chosen:
            canvas.plate(rect.inflate(-2 * canvas.px(4), -2 * canvas.px(4)), ink, ink, radius=9)
