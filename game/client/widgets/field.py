"""A line of text to type in."""

from collections.abc import Callable

import pygame
from pygame import Event, Font, Rect

from game.client.draw import lettering, theme
from game.client.draw.canvas import Canvas
from game.client.widgets.base import Size, Widget
from game.client.widgets.keys import CTRL


class TextField(Widget):
    """Keep one from build to build. Its first text is selected, so typing replaces it."""

    focusable = takes_text = True

    def __init__(
        self,
        text: str = "",
        *,
        placeholder: str = "",
        longest: int = 60,
        on_enter: Callable[[], object] | None = None,
    ) -> None:
        super().__init__()
        self.text, self._caret, self._all_selected = text, len(text), bool(text)
        self._placeholder, self._longest, self._on_enter = placeholder, longest, on_enter
        self._drawn: tuple[Font, int] | None = None
        self._composing = ""
        """What an input method shows at the caret, until the player settles on it."""

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, canvas.px(33)

    def draw(self, canvas: Canvas) -> None:
        focused, font = canvas.focused is self, canvas.font(theme.BODY)
        canvas.plate(self.rect, (255, 250, 235), theme.BRASS)
        inner = self.rect.inflate(-canvas.px(18), -canvas.px(10))
        if not focused:
            self._composing = ""
        before = self.text[: self._caret]
        start, caret = font.size(before)[0], font.size(before + self._composing)[0]
        left = inner.left - max(0, caret - inner.width + canvas.px(2))
        self._drawn = font, left
        typed = before + self._composing + self.text[self._caret :]
        shown = typed or self._placeholder
        image = font.render(shown, True, theme.ON_PARCHMENT["plain" if typed else "quiet"])
        rect = Rect(left, 0, image.width, lettering.line_height(font)).move_to(
            centery=inner.centery
        )
        with canvas.clipped(inner):
            if focused and self._all_selected:
                canvas.surface.fill(theme.GOLD, rect)
            canvas.surface.blit(image, (left, rect.top + lettering.headroom(font)))
            canvas.note(shown, rect.clip(inner))
            if focused:
                line = canvas.px(1)
                canvas.caret = Rect(left + start, inner.top, line, inner.height)
                canvas.surface.fill(theme.INK, canvas.caret.move(caret - start, 0))
                underline = (left + start, inner.bottom - line, caret - start, line)
                canvas.surface.fill(theme.INK, underline)
        if focused:
            canvas.focus_ring(self.rect.inflate(canvas.px(4), canvas.px(4)))

    def on_mouse(self, event: Event) -> bool:
        if event.type != pygame.MOUSEBUTTONDOWN:
            return False
        if self._drawn:
            font, left = self._drawn
            self._caret = min(
                range(len(self.text) + 1),
                key=lambda index: abs(left + font.size(self.text[:index])[0] - event.pos[0]),
            )
        self._all_selected = False
        return True

    def on_key(self, event: Event) -> bool:
        if event.type == pygame.TEXTINPUT:
            self._composing = ""
            self._replace(self._caret, self._caret, event.text)
        elif event.type == pygame.TEXTEDITING:
            self._composing = "".join(filter(str.isprintable, event.text))
            if self._composing and self._all_selected:
                self._replace(0, 0, "")
        elif not self._composing:  # Or else Enter, Escape and the rest are the input method's.
            return self._edit(event.key)
        return True

    def _edit(self, key: int) -> bool:
        moves = {
            pygame.K_LEFT: self._caret - 1,
            pygame.K_RIGHT: self._caret + 1,
            pygame.K_HOME: 0,
            pygame.K_END: len(self.text),
        }
        if key in moves:
            self._caret, self._all_selected = min(len(self.text), max(0, moves[key])), False
        elif key == pygame.K_BACKSPACE:
            self._replace(max(0, self._caret - 1), self._caret, "")
        elif key == pygame.K_DELETE:
            self._replace(self._caret, self._caret + 1, "")
        elif key == pygame.K_RETURN and self._on_enter:
            self._on_enter()
        elif key == CTRL | pygame.K_a:
            self._all_selected = True
        elif key == CTRL | pygame.K_v:
            self._replace(self._caret, self._caret, pygame.scrap.get_text())
        else:
            return key in range(pygame.K_SPACE, pygame.K_z + 1)  # Its text follows.
        return True

    def _replace(self, start: int, end: int, typed: str) -> None:
        if self._all_selected:
            start, end = 0, len(self.text)
        before, after = self.text[:start], self.text[end:]
        typed = "".join(filter(str.isprintable, typed))[: self._longest - len(before + after)]
        self.text, self._caret = before + typed + after, len(before + typed)
        self._all_selected = False
