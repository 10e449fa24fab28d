"""A person's decisions in a day of the siege, at which the chronicle can be opened."""

from collections.abc import Callable, Sequence
from functools import cached_property
from typing import Any

from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Response, Sheet
from game.client.modes.campaign import chronicle
from game.client.modes.campaign.readouts import tracks
from game.client.modes.risk.controls import OrderControls
from game.client.modes.risk.placing import PlaceControls
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.machine import Done
from game.core.sides import DEFENDER
from game.rules.campaign.actions import Answer, GiveBattle
from game.rules.campaign.state import Siege


class ChronicleControls(Controls[Any]):
    reading = False

    @cached_property
    def _book(self) -> tuple[Scroll, chronicle.Exporter]:
        state = self.view.state
        return Scroll(chronicle.reader(state, newest_first=True)), chronicle.Exporter(state)

    def commands(self) -> Sequence[Command]:
        hint = "The siege so far, day by day."
        read = Command("Chronicle", self._turn_over, "c", hint, chosen=self.reading)
        return [*super().commands(), read]

    def _turn_over(self) -> None:
        self.reading = not self.reading

    def cancel(self) -> bool:
        was_reading, self.reading = self.reading, False
        return was_reading or super().cancel()

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        if not self.reading:
            return super().sheet(respond)
        pages, exporter = self._book
        page = Column(Label(chronicle.TITLE, theme.HEADING), pages.sized(grow=1), exporter)
        return Sheet(Panel(page, "parchment", (22, 14), framed=True), "instead")


class DayControls(ChronicleControls, Controls[Siege]):
    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        return super().sheet(respond) or Sheet(tracks(self.view.state))


class SiegeOrders(ChronicleControls, OrderControls):
    def prompt(self) -> str:
        return "the battle waits while you read" if self.reading else super().prompt()

    def done(self) -> Command:
        """No dice are thrown while the chronicle hides the board."""
        return Command("Close", self._turn_over) if self.reading else super().done()


class CallControls(DayControls):
    def prompt(self) -> str:
        return "do you want a battle today? To advance at all is to give battle"

    def done(self) -> Command:
        return Command("No battle", Done())

    def commands(self) -> Sequence[Command]:
        hint = "Fight by the land rules until neither side advances, or until dusk."
        return [Command("Give battle", GiveBattle(), "b", hint), *super().commands()]


class RepositionControls(DayControls, PlaceControls):
    def __init__(self, view: View[Siege]) -> None:
        PlaceControls.__init__(self, view, view.state.field)


class TermsControls(DayControls):
    def prompt(self) -> str:
        if self.view.side == DEFENDER:
            return "you are offered the honours of war, if you will give up the castle"
        return "you are offered silver, if you will raise the siege"

    def done(self) -> Command:
        return Command("Refuse", Answer(accept=False))

    def commands(self) -> Sequence[Command]:
        question = "The siege ends, and you suffer a minor defeat."
        return [Command("Accept", Answer(accept=True), confirm=question), *super().commands()]
