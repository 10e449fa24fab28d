"""The one callout that is showing: its dice tumble, and then it says what they did."""

from dataclasses import replace

from pygame import Surface

from game.client.contract.narration import Callout, Die
from game.client.contract.shapes import Tone
from game.client.draw import lettering, materials, theme
from game.client.draw.canvas import Canvas

TUMBLE = 0.2
LINGERS = 1.3
"""Seconds after its words are out, unless the next takes its place."""
_WORDS, _TITLE = theme.BOLD._replace(size=19), theme.CAPTION._replace(size=13)
_WIDEST = 330


def tumbling(die: Die | int, seconds: float, number: int = 0) -> Die:
    """A face that tells nothing of the one that it will show."""
    face = (int(seconds / 0.07) * 5 + number * 2) % 6 + 1
    return Die(face) if isinstance(die, int) else replace(die, face=face, spent=False)


class ShownCallout:
    def __init__(self, callout: Callout, title: str, words_after: float) -> None:
        self.at, self._callout, self._title = callout.at, callout, title
        self._words_after, self._age = words_after, 0.0
        self._drawn: tuple[object, Surface] | None = None

    @property
    def is_over(self) -> bool:
        return self._age > self._words_after + LINGERS

    @property
    def _has_spoken(self) -> bool:
        return self._age >= self._words_after or not self._callout.dice

    @property
    def text(self) -> str:
        text = self._callout.text
        if self._has_spoken:
            return text
        # The dice stay where they will stand, if the outcome has a line of its own.
        *throws, last = text.split("\n")
        thrown = [it if "{}" in it else "" for it in throws]
        return "\n".join([*thrown, "{}" * last.count("{}")])

    @property
    def tone(self) -> Tone:
        return self._callout.tone if self._has_spoken else "plain"

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def image(self, canvas: Canvas) -> Surface:
        """Of one size from first to last."""
        dice = self._callout.dice
        if self._age < TUMBLE and not self._has_spoken:
            dice = tuple(tumbling(die, self._age, number) for number, die in enumerate(dice))
        if self._drawn is None or self._drawn[0] != (dice, self.text, canvas.scale):
            self._drawn = (dice, self.text, canvas.scale), self._card(canvas, dice)
        return self._drawn[1]

    def _card(self, canvas: Canvas, dice: lettering.Dice) -> Surface:
        font, widest, pad = canvas.font(_WORDS), canvas.px(_WIDEST), canvas.px(5)
        colour = theme.ON_WOOD[self.tone]
        width, height = lettering.extent(self._callout.text, font, widest, self._callout.dice)
        title = lettering.lettered(
            self._title, canvas.font(_TITLE), theme.GOLD, widest, (), "centre"
        )
        above = title.height if self._title else 0
        size = max(width, title.width) + 4 * pad, above + height + 2 * pad
        card = materials.plate(size, (32, 24, 19), colour, pad, canvas.px(2)).copy()
        card.blit(title, title.get_rect(midtop=(size[0] // 2, pad)))
        words = lettering.lettered(self.text, font, colour, widest, dice, "centre")
        card.blit(words, words.get_rect(midtop=(size[0] // 2, pad + above)))
        return card
