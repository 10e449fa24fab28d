"""The dice chooser: for every number of dice, the chance of success and the chance of trouble."""

from collections.abc import Callable, Iterator, Sequence
from functools import lru_cache

import pygame
from pygame import Event, Rect, Surface

from game.client.contract.readouts import percent
from game.client.contract.shapes import Tone
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.modes.risk.wagers import Wager, prospects
from game.client.modes.risk.words import sixes_for
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.keys import ARROWS
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Row
from game.core.words import counted, sentence, signed

SUCCESS: Colour = (140, 214, 112)
TROUBLE: Colour = (250, 112, 88)
_AXIS = theme.Style("text", 12)
_FINE = 3
"""Curves are drawn so many times too large, and shrunk."""


def chooser(wager: Wager, changed: Callable[[], object]) -> Widget:
    terms, now = wager.terms, prospects(wager.terms)[wager.dice]

    def hope_for(sixes: int) -> Callable[[], None]:
        def press() -> None:
            wager.wanted = sixes
            changed()

        return press

    rungs = [
        Button(brief, hope_for(sixes), chosen=sixes == wager.wanted, hint=full, style=_AXIS)
        for sixes, (brief, full) in wager.rungs.items()
    ]
    notes = [f"{why} {signed(sixes)}" for sixes, why in terms.notes]
    harmless = {0: "Every one hurts", 1: "A single one is harmless"}.get(
        terms.harmless, f"Up to {terms.harmless} ones are harmless"
    )
    needs = sixes_for(wager.wanted, terms.modifier)
    why = f" ({', '.join(notes)})" * bool(notes)
    small_print = f"It takes {needs}{why}. {harmless}."
    if now.too_many >= 0.005:
        small_print += f" Too many sixes: {percent(now.too_many)}."
    return Column(
        Curves(wager, changed).keyed("curves").sized(height=86),
        *_stakes(wager),
        Flow(*(it.sized(None, 20) for it in rungs), gap=2, fill=True) if len(rungs) > 1 else None,
        Label(wager.outlook, theme.TINY_BOLD) if wager.outlook else None,
        Label(small_print, theme.TINY, "quiet"),
        gap=1,
    )


def _stakes(wager: Wager) -> Iterator[Widget]:
    """A column for each ready throw, and one for any other number that is in hand."""
    ready = wager.ready
    columns = {wager.dice: counted(wager.dice, "die"), ready.bold: "bold", ready.careful: "careful"}
    columns = dict(sorted(columns.items()))

    def row(words: str, cells: list[str], tone: Tone) -> Widget:
        figures = (
            Label(cell, theme.TINY_BOLD, tone, "right")
            if it == wager.dice
            else Label(cell, theme.TINY, "quiet", "right")
            for it, cell in zip(columns, cells, strict=True)
        )
        return Row(
            Label(words, theme.TINY, tone).sized(grow=1), *(it.sized(50) for it in figures), gap=0
        )

    yield row("", list(columns.values()), "plain")
    for stake in wager.stakes():
        yield row(sentence(stake.words), [stake.at(dice) for dice in columns], stake.tone)


class Curves(Widget):
    """Click, drag, turn the wheel or press left and right to choose the dice."""

    focusable = True

    def __init__(self, wager: Wager, changed: Callable[[], object]) -> None:
        super().__init__()
        self._wager, self._changed = wager, changed
        self._plot = Rect()

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect, px = rect, canvas.px
        self._plot = Rect(rect.x + px(10), rect.y + px(8), rect.w - px(20), rect.h - px(26))

    def x_of(self, dice: float) -> int:
        return self._plot.left + round(self._plot.width * dice / self._wager.terms.curve.most_dice)

    def draw(self, canvas: Canvas) -> None:
        wager, plot, px = self._wager, self._plot, canvas.px
        rows = prospects(wager.terms)
        curves = (
            (tuple(it.trouble for it in rows), TROUBLE),
            (tuple(it.at_least[wager.wanted] for it in rows), SUCCESS),
        )
        canvas.plate(self.rect, theme.NIGHT, theme.BRASS)
        canvas.surface.blit(_graph(plot.size, curves, wager.terms.least, px(2)), plot)
        x = self.x_of(wager.dice)
        for at in map(self.x_of, wager.ready):
            for top in range(plot.top, plot.bottom, px(6)):
                canvas.surface.fill(theme.GOLD, (at, top, px(1), px(3)))
        canvas.surface.fill(theme.CREAM, (x - px(1), plot.top, px(2), plot.height))
        for chances, colour in curves:
            spot = x, plot.bottom - chances[wager.dice] * plot.height
            pygame.draw.aacircle(canvas.surface, theme.NIGHT, spot, px(6))
            pygame.draw.aacircle(canvas.surface, colour, spot, px(4.4))
        self._draw_axis(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)

    def _draw_axis(self, canvas: Canvas) -> None:
        wager, px = self._wager, canvas.px
        taken: list[Rect] = []
        marks = [(wager.dice, str(wager.dice)), *((dice, str(dice)) for dice in wager.ready)]
        marks += [(dice, str(dice)) for dice in range(0, wager.terms.curve.most_dice + 1, 5)]
        for index, (dice, words) in enumerate(marks):
            width = canvas.font(_AXIS).size(words)[0] + px(8)
            cell = Rect(self.x_of(dice) - width // 2, self._plot.bottom + px(1), width, px(15))
            cell.clamp_ip(self.rect.inflate(-px(2), 0))
            if cell.collidelist(taken) < 0:
                taken.append(cell)
                if not index:
                    canvas.plate(cell, theme.GOLD, theme.GOLD, radius=3)
                ink = (theme.INK, theme.GOLD, theme.GOLD, canvas.ink("quiet"))[min(index, 3)]
                canvas.text(words, _AXIS, ink, cell, "centre")

    def on_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            return self._choose(self._wager.dice + event.y)
        if event.type in (pygame.MOUSEBUTTONDOWN, pygame.MOUSEBUTTONUP):
            self._wager.dragging = (
                event.type == pygame.MOUSEBUTTONDOWN and event.button == pygame.BUTTON_LEFT
            )
        if not self._wager.dragging:
            return False
        share = (event.pos[0] - self._plot.left) / self._plot.width
        return self._choose(round(share * self._wager.terms.curve.most_dice))

    def on_key(self, event: Event) -> bool:
        step = ARROWS.get(event.key, (0, 0))[0] if event.type == pygame.KEYDOWN else 0
        return bool(step) and self._choose(self._wager.dice + step)

    def _choose(self, dice: int) -> bool:
        self._wager.choose(dice)
        self._changed()
        return True


@lru_cache(maxsize=16)
def _graph(
    size: tuple[int, int], curves: Sequence[tuple[Sequence[float], Colour]], least: int, line: int
) -> Surface:
    """Trouble is dotted as well as red. Numbers of dice that are not allowed are greyed."""
    width, height = size[0] * _FINE, size[1] * _FINE
    graph = Surface((width, height))
    graph.fill(theme.NIGHT)
    for quarter in range(5):
        graph.fill((58, 46, 36), (0, (height - _FINE) * quarter // 4, width, _FINE))
    thick = line * _FINE
    for chances, colour in curves:
        step = width / (len(chances) - 1)
        points = [(n * step, height - 2 - it * (height - thick)) for n, it in enumerate(chances)]
        glaze = Surface((width, height), pygame.SRCALPHA)
        pygame.draw.polygon(glaze, (*colour, 52), [(0, height), *points, (width, height)])
        graph.blit(glaze)
        pygame.draw.lines(graph, colour, False, points, thick // (2 if colour == TROUBLE else 1))
        for point in points if colour == TROUBLE else ():
            pygame.draw.circle(graph, colour, point, thick)
    barred = 0, 0, max(0, least - 0.5) * step if least > 1 else 0, height
    if barred[2]:
        graph.fill((96, 96, 96), barred, pygame.BLEND_RGB_MULT)
    return pygame.transform.smoothscale(graph, size)
