"""What making an argument and answering one have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import TypeVar

from game.client.draw import theme
from game.client.modes.base.mode import Command, Response, Sheet
from game.client.modes.campaign.day_controls import DayControls
from game.client.modes.campaign.sentences import Passage, claim, reason_words
from game.client.modes.campaign.words import is_the_enemys, other_uses
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Panel, Row
from game.core.game import View
from game.core.words import counted, sentence
from game.rules.campaign import reasons, strength
from game.rules.campaign.model import STRENGTHS, ArgumentStrength
from game.rules.campaign.state import Case, ReasonId, Siege

R = TypeVar("R", bound=ReasonId)


class TableControls(DayControls, ABC):
    """A sheet in place of the board, which can be put aside."""

    def __init__(self, view: View[Siege]) -> None:
        super().__init__(view)
        self.state, self._aside = view.state, False
        self._changed: Callable[[], None] = lambda: None

    def commands(self) -> Sequence[Command]:
        look = Command("See the board", self._put_aside, "v", chosen=self._aside)
        return [look, *super().commands()]

    def _put_aside(self) -> None:
        self._aside, self.reading = not self._aside, False

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        self._changed = partial(respond, None)
        if self.reading or self._aside:
            return super().sheet(respond)
        return Sheet(self.table(), "instead")

    @abstractmethod
    def table(self) -> Widget: ...

    def does(self, change: Callable[[], object]) -> Callable[[], None]:
        def press() -> None:
            change()
            self._changed()

        return press

    def ladder(
        self, lit: ArgumentStrength, pick: Callable[[ArgumentStrength], object] | None = None
    ) -> Widget:
        """The five strengths, with the one in force lit."""

        def rung(it: ArgumentStrength) -> Widget:
            words = f"{it.replace('_', ' ')}\n{self.state.rules.arguing.needed(it)}+"
            if pick:
                return Button(
                    words, self.does(partial(pick, it)), chosen=it == lit, style=theme.TINY
                )
            label = Label(words, theme.TINY, theme.INK if it == lit else "quiet", "centre")
            return Panel(label, theme.GOLD if it == lit else None, (0, 3))

        return Row(*(rung(it).sized(grow=1) for it in reversed(STRENGTHS)), gap=3)

    def reason_list(
        self,
        bearing: Sequence[str],
        in_hand: Sequence[R],
        given: Sequence[R],
        toggle: Callable[[R], object],
        besides: str | None = None,
    ) -> Iterator[Widget]:
        """Those that can be ticked, then those that are spent or untrue."""
        state, side = self.state, self.view.side
        for it in in_hand:
            steps = counted(strength.steps_of(state, it), "step")
            note = (
                other_uses(state, side, it, besides) if isinstance(it, str) else f"{steps}, once."
            )
            press = self.does(partial(toggle, it))
            words = sentence(reason_words(state, it))
            yield Option(words, note, it in given, press, tick=True).keyed(("reason", it))
        rest = {
            it: reasons.rest_left(state, side, it) * reasons.is_true(state, side, it)
            for it in bearing
            if it not in in_hand
            if reasons.is_true(state, side, it) or not is_the_enemys(state, side, it)
        }
        spent = [f"{reason_words(state, it)} ({counted(n, 'day')})" for it, n in rest.items() if n]
        untrue = [reason_words(state, it) for it, days in rest.items() if not days]
        for label, said in (("Spent", spent), ("Would count, if it were true", untrue)):
            if said:
                yield Label(f"{label}: {'; '.join(said)}.", theme.TINY, "quiet")

    def cost_caption(self, way: str) -> Widget:
        rests = self.state.rules.arguing.rests
        cost = f", then spent for {counted(rests, 'day')}" * bool(rests)
        return Label(f"Each reason is a step {way}{cost}", theme.CAPTION)

    def toggled(self, given: tuple[R, ...], name: R) -> tuple[R, ...]:
        """One reason too many pushes out the oldest."""
        if name in given:
            return tuple(it for it in given if it != name)
        return (*given, name)[-self.state.rules.arguing.most_reasons :]

    def heard(self, case: Case) -> str:
        said = claim(self.state, case.side, case.argument, case.part) if case.argument else ""
        return Passage(f"{sentence(said)}." if said else "", quote=case.text).whole.strip()
