"""The arguments that a side can pick from today, by kind, each with its chance."""

from collections.abc import Callable, Iterator, Mapping
from dataclasses import replace

from game.client.contract.readouts import percent
from game.client.draw import theme
from game.client.modes.campaign.words import GROUPS, gist_of
from game.client.widgets.base import Widget
from game.client.widgets.buttons import ListRow
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel, Row, spacer
from game.core.sides import Side
from game.rules.campaign import arguing, argument_results, strength
from game.rules.campaign.state import Siege

_REMEDIES = GROUPS["cure"]


def _nothing_amiss() -> Widget:
    """It holds the remedies' row, so that the list does not jump on the day that one is needed."""
    head = Label("Nothing today", theme.SMALL_BOLD, "quiet")
    words = Column(head, Label("Remedies will be here.", theme.FINE, "quiet"), gap=0)
    return Panel(words, None, (6, 2)).sized(grow=1)


class ArgumentList:
    """Worked out once, since its rows are built afresh at every letter that is typed."""

    def __init__(self, state: Siege, side: Side, why_not: Mapping[str, str | None]) -> None:
        self._state, self._side = state, side
        self._why_not = {name: why for name, why in why_not.items() if self._is_listed(name)}
        self._chances = {name: self._chance(name) for name, why in self._why_not.items() if not why}
        self._notes = {
            name: why or gist_of(state.rules, state.rules.arguments[name])
            for name, why in self._why_not.items()
        }

    def rows(
        self, picked: str | None, pick: Callable[[str], Callable[[], None]]
    ) -> Iterator[Widget]:
        arguments = self._state.rules.arguments
        groups = {name: GROUPS[arguments[name].result] for name in self._why_not}
        for title in dict.fromkeys(GROUPS.values()):
            cards = [self._card(it, it == picked, pick(it)) for it in groups if groups[it] == title]
            if title == _REMEDIES and not cards:
                cards = [_nothing_amiss()]
            if cards:
                yield Label(title, theme.CAPTION, theme.GOLD)
            for pair in zip(cards[::2], [*cards[1::2], spacer()], strict=False):
                yield Row(*pair, gap=3, stretch=True)

    def _is_listed(self, name: str) -> bool:
        """Remedies for what is not amiss are left out. The rest keep their places every day."""
        state, argument = self._state, self._state.rules.arguments[name]
        if argument.result == "foil":
            return bool(argument_results.schemes_foiled(state, self._side, argument))
        is_remedy = GROUPS[argument.result] == _REMEDIES
        return not (is_remedy and argument_results.refusal(state, self._side, argument))

    def _chance(self, name: str) -> tuple[str, bool]:
        """From no reason, as it is picked, to all in hand; and whether it is even if answered."""
        state, side = self._state, self._side
        case = arguing.case_of(state, side, arguing.built(state, side, name))
        answered = replace(case, counters=arguing.answers_to(state, side, name))
        least, most, contested = (
            strength.chance_of(state, strength.strength_of(state, it))
            for it in (replace(case, reasons=()), case, answered)
        )
        words = f"{percent(least).removesuffix('%')}\u2013" * (least != most) + percent(most)
        return words, contested >= 0.5

    def _card(self, name: str, lit: bool, press: Callable[[], None]) -> Widget:
        title, chance = self._state.rules.arguments[name].title, self._chances.get(name)
        head = Row(
            Label(title, theme.SMALL_BOLD, "plain" if chance else "quiet").sized(grow=1),
            Label(chance[0], theme.FINE, "good" if chance[1] else "quiet") if chance else None,
        )
        words = Column(head, Label(self._notes[name], theme.FINE, "quiet"), gap=0)
        card = ListRow(title, press, Panel(words, None, (6, 2)))
        card.lit, card.enabled = lit, bool(chance)
        return card.sized(grow=1)
