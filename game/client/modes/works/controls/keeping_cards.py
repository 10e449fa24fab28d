"""The deal: click the cards to keep."""

from collections.abc import Callable
from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Response, Sheet
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.cards import GAP, CardFace, face_down
from game.client.modes.works.words import WHEN, card_text
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel
from game.core.words import counted
from game.rules.works import cards, hands
from game.rules.works.actions import KeepCards


class FaceDownDeal(Controls[Any]):
    needs_peek = True

    def prompt(self) -> str:
        return "your cards are dealt; have the other player look away, and peek"

    def done(self) -> Command:
        """Not a peek: the other player has just pressed it, and may well press it again."""
        return Command("Keep these", None, refusal="Peek at your cards first.")

    def sheet(self, respond: Callable[[Response], None]) -> Sheet:
        dealt = len(self.view.state.cards.hands[self.view.side])
        return Sheet(face_down(dealt, "Your deal, face down", respond))


class KeepCardsControls(SiegeControls):
    def begin(self, previous: Controls[Any] | None) -> None:
        self._dealt = [card for card in self.state.cards.hands[self.side] if card]
        self._count = hands.to_keep(self.state, self.side)
        self._kept: list[int] = []
        """Indexes of the deal, the first to be given up first: at the outset, the cheapest."""
        proposed, pack = next(hands.options(self.state, self.side)), self.state.rules.cards.pack
        for card in sorted(proposed.cards, key=lambda it: pack[it].cost):
            unkept = (at for at in range(len(self._dealt)) if at not in self._kept)
            self._kept.append(next(at for at in unkept if self._dealt[at] == card))

    def prompt(self) -> str:
        return f"keep {self._count} of your {counted(len(self._dealt), 'card')}; click to change"

    def done(self) -> Command:
        order = KeepCards(tuple(self._dealt[at] for at in sorted(self._kept)))
        return Command("Keep these", order, refusal=self.view.refusal(order))

    def sheet(self, respond: Callable[[Response], None]) -> Sheet:
        def press(at: int) -> None:
            self._pick(at)
            respond(None)

        faces = [
            CardFace(card, partial(press, at), False, at in self._kept).keyed(("card", at))
            for at, card in enumerate(self._dealt)
        ]
        texts = [
            Label(
                f"{cards.TITLES[it]} ({WHEN[it]}). {card_text(self.state.rules, it)}", theme.SMALL
            )
            for it in dict.fromkeys(self._dealt)
        ]
        caption = Label("Your hand: the gilt cards are kept", theme.SMALL_BOLD, theme.GOLD)
        row = Panel(Flow(*faces, gap=GAP), None, (2, 2))
        return Sheet(Column(caption, row, *texts, gap=5), tallest=440)

    def _pick(self, at: int) -> None:
        """With a full hand, it takes the place of a card of another kind."""
        if at in self._kept:
            self._kept.remove(at)
            return
        if len(self._kept) == self._count:
            self._kept.remove(min(self._kept, key=lambda it: self._dealt[it] == self._dealt[at]))
        self._kept.append(at)
