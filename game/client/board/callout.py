"""The one callout that is showing: its dice tumble, and then it says what they did."""

from dataclasses import replace
from math import inf

from pygame import Surface

from game.client.contract.narration import Callout, Die
from game.client.contract.shapes import Tone
from game.client.draw import lettering, materials, theme
from game.client.draw.canvas import Canvas

_A_TUMBLE, _AT_REST, _SPOKEN = 0.07, 3, 4
"""Seconds that a tumbling die shows a face, and the stages that follow its three faces."""
LINGERS = 1.3
"""Seconds after its words are out, unless the next takes its place."""
_WORDS, _TITLE = theme.BOLD._replace(size=19), theme.CAPTION._replace(size=13)
_WIDEST = 330


def tumbling(die: Die | int, seconds: float, number: int = 0) -> Die:
    """A face that tells nothing of the one that it will show."""
    face = (int(seconds / _A_TUMBLE) * 5 + number * 2) % 6 + 1
    return Die(face) if isinstance(die, int) else replace(die, face=face, spent=False)


class ShownCallout:
    def __init__(self, callout: Callout, title: str) -> None:
        self.at, self._callout, self._title = callout.at, callout, title
        self.has_dice = bool(callout.dice)
        self._spoke_at, self._age = inf if callout.dice else 0.0, 0.0
        self._cards: dict[tuple[int, float], Surface] = {}

    @property
    def is_over(self) -> bool:
        return self._age > self._spoke_at + LINGERS

    @property
    def _has_spoken(self) -> bool:
        return self._age >= self._spoke_at

    @property
    def text(self) -> str:
        return self._callout.text if self._has_spoken else self._dice_alone

    @property
    def _dice_alone(self) -> str:
        # The dice stay where they will stand, if the outcome has a line of its own.
        *throws, last = self._callout.text.split("\n")
        thrown = [it if "{}" in it else "" for it in throws]
        return "\n".join([*thrown, "{}" * last.count("{}")])

    @property
    def tone(self) -> Tone:
        return self._callout.tone if self._has_spoken else "plain"

    def speak(self) -> None:
        self._spoke_at = self._age

    def advance(self, seconds: float) -> None:
        self._age += seconds

    def rehearse(self, canvas: Canvas) -> None:
        """Draws all its cards beforehand."""
        for stage in range(_SPOKEN + 1) if self._callout.dice else [_SPOKEN]:
            self._card_at(stage, canvas)

    def image(self, canvas: Canvas) -> Surface:
        """Of one size from first to last."""
        stage = _SPOKEN if self._has_spoken else min(_AT_REST, int(self._age / _A_TUMBLE))
        return self._card_at(stage, canvas)

    def _card_at(self, stage: int, canvas: Canvas) -> Surface:
        if (key := (stage, canvas.scale)) not in self._cards:
            text, dice, tone = self._callout.text, self._callout.dice, self._callout.tone
            if stage < _AT_REST:
                dice = tuple(
                    tumbling(it, (stage + 0.5) * _A_TUMBLE, n) for n, it in enumerate(dice)
                )
            if stage < _SPOKEN:
                text, tone = self._dice_alone, "plain"
            self._cards[key] = self._card(canvas, text, dice, tone)
        return self._cards[key]

    def _card(self, canvas: Canvas, text: str, dice: lettering.Dice, tone: Tone) -> Surface:
        font, widest, pad = canvas.font(_WORDS), canvas.px(_WIDEST), canvas.px(5)
        colour = theme.ON_WOOD[tone]
        width, height = lettering.extent(self._callout.text, font, widest, self._callout.dice)
        title = lettering.lettered(
            self._title, canvas.font(_TITLE), theme.GOLD, widest, (), "centre"
        )
        above = title.height if self._title else 0
        size = max(width, title.width) + 4 * pad, above + height + 2 * pad
        card = materials.plate(size, (32, 24, 19), colour, pad, canvas.px(2)).copy()
        card.blit(title, title.get_rect(midtop=(size[0] // 2, pad)))
        words = lettering.lettered(text, font, colour, widest, dice, "centre")
        card.blit(words, words.get_rect(midtop=(size[0] // 2, pad + above)))
        return card
