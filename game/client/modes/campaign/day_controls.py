"""A person's decisions in a day of the siege, at which the chronicle can be opened."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import cached_property
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Tag, centre
from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Response, Sheet
from game.client.modes.campaign import chronicle, storm_odds, story
from game.client.modes.risk.order_controls import OrderControls
from game.client.modes.risk.placing import PlaceControls
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Panel
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import sentence
from game.rules.campaign import cannon, storming
from game.rules.campaign.actions import Answer, GiveBattle, Pay, Storm
from game.rules.campaign.reasons import is_near_castle, is_under_the_walls
from game.rules.campaign.state import Siege
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.battlefield import OUTWORKS
from game.rules.risk.setting_up import standing_tile

NEWS_HEIGHT = 290
NEAR_BOWSHOT = 2
"""Inches beyond it. From further out there is little ground on which to close the ring."""
_QUIET = "No battle, and your units stay where they are: on to the arguments, unless attacked."
QuietDays = set[tuple[int, Side]]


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
        page = Column(
            Label(story.title(self.view.state), theme.HEADING), pages.sized(grow=1), exporter
        )
        return Sheet(Panel(page, "parchment", (22, 14), framed=True), "instead")


class DayControls(ChronicleControls, Controls[Siege]):
    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        return super().sheet(respond) or self._news()

    def _news(self) -> Sheet | None:
        """The dice of the night have scrolled out of the log by the time that anyone can act."""
        when, passages = story.latest(self.view.state)
        lines = (Label(it.whole, theme.SMALL, it.side or "plain") for it in passages)
        page = Column(Label(when, theme.CAPTION, theme.GOLD), *lines, gap=3)
        return Sheet(page, tallest=NEWS_HEIGHT, waits=True) if passages else None


class SiegeOrders(ChronicleControls, OrderControls):
    def prompt(self) -> str:
        if self.reading:
            return "the battle waits while you read"
        gun = cannon.gun_of(self.view.state, self.view.side)
        if [self.battle.units[it] for it in self.chosen()] == [gun] and not self.draft:
            return "the cannon fires by argument, after the battle: click where it should go"
        if self.battle.lulls and not (self.battle.spent or self.draft or len(self.chosen()) > 1):
            return "the enemy stands still: end the battle, or give an order"
        return super().prompt()

    def commands(self) -> Sequence[Command]:
        """The dice chooser needs the room of the chronicle's button."""
        weighing = self.draft and self.draft.wager and not self.reading
        return OrderControls.commands(self) if weighing else super().commands()

    def done(self) -> Command:
        """No dice are thrown while the chronicle hides the board."""
        return Command("Close", self._turn_over) if self.reading else super().done()

    def _undone(self) -> str | None:
        state, field = self.view.state, self.battle
        ends_it = self.view.side == ATTACKER and field.lulls and not field.spent
        gaps = (field.ground.castle_gaps[it.tile] for _, it in field.fighters(ATTACKER))
        foremost = int(min(gaps, default=0))
        if ends_it and state.ring_gaps() and foremost > state.rules.zones.flight + NEAR_BOWSHOT:
            return (
                f"Your foremost unit is {foremost}″ from the walls, and tonight none may stand "
                "nearer. To have room for a ring, march one to the edge of bowshot."
            )
        return super()._undone()


def stays_put(view: View[Siege], quiet_days: QuietDays) -> bool:
    """A side asked for a quiet day, and the enemy let it have one."""
    fought = any(it.kind in ("gave_battle", "storm") for it in view.state.chronicle[view.turn])
    return (view.turn, view.side) in quiet_days and not fought


class CallControls(DayControls):
    def __init__(self, view: View[Siege], quiet_days: QuietDays) -> None:
        super().__init__(view)
        self._quiet_days = quiet_days

    def _rest(self) -> Response:
        self._quiet_days.add((self.view.turn, self.view.side))
        return Done()

    def prompt(self) -> str:
        move = "advance at all" if self.view.side == ATTACKER else "leave the castle"
        return f"do you want a battle today? To {move} is to give battle"

    def done(self) -> Command:
        return Command("No battle", Done())

    def commands(self) -> Sequence[Command]:
        hint = "Fight by the land rules until neither side advances, or until dusk."
        return [
            Command("Give battle", GiveBattle(), "b", hint),
            *self._storm(),
            Command("Quiet day", self._rest, "n", _QUIET),
            *super().commands(),
        ]

    def _storm(self) -> list[Command]:
        state = self.view.state
        if self.view.side != ATTACKER or not state.rules.storm.man_by_man:
            return []
        hint, why_not = storm_odds.verdict(state), storming.refusal(state)
        question, unwise = storm_odds.question(state), storm_odds.is_unwise(state)
        return [Command("Storm", Storm(), "s", hint, why_not, question, unwise=unwise)]


class RepositionControls(DayControls, PlaceControls):
    def __init__(self, view: View[Siege]) -> None:
        PlaceControls.__init__(self, view, view.state.field)

    def prompt(self) -> str:
        field = self.view.state.field
        walled_in = all(field.floor_of(it) for _, it in field.army(self.view.side))
        if walled_in and self.view.turn and self.picked is None:
            return "move any unit to another part of the castle, or go on"
        return super().prompt()

    def overlay(self, hover: Tile | None) -> Overlay:
        shown, state = super().overlay(hover), self.view.state
        gun = cannon.gun_of(state, self.view.side)
        if not (gun and state.turn) or is_near_castle(state, gun):
            return shown
        return replace(shown, tags=[Tag(centre(gun.tile), "far from the walls: a poor aim", "bad")])

    def tooltip(self, tile: Tile) -> Tooltip | None:
        tile = self.meant(tile)
        if self.picked is None or self.view.refusal(PlaceUnit(self.picked, tile)):
            return super().tooltip(tile)
        state, lines = self.view.state, []
        after = state.copy()
        unit = after.field.change(self.picked, tile=standing_tile(after.field, tile))
        before, now = set(state.ring_gaps()), set(after.ring_gaps())
        lines += [f"It closes the {it} side of the ring." for it in sorted(before - now)]
        lines += [f"It leaves a gap on the {it} side." for it in sorted(now - before)]
        lines += [
            f"It guards the {it}." for it in OUTWORKS if tile in state.field.ground.places[it]
        ]
        if after.field.troop(unit).arm == "artillery" and is_near_castle(after, unit):
            lines.append("The cannon is close here, which is a reason for a bombardment.")
        if state.rules.evening_volley and unit.side == ATTACKER and is_under_the_walls(after, unit):
            lines.append("It is within bowshot of the walls, and may be shot at each evening.")
        return Tooltip(sentence(unit.title), lines) if lines else None


class WageControls(DayControls):
    def __init__(self, view: View[Siege]) -> None:
        super().__init__(view)
        self._owed = view.state.unpaid[: view.state.silver[view.side]]

    def prompt(self) -> str:
        purse = self.view.state.silver[self.view.side]
        return f"payday, with {purse} silver: the unpaid will not fire, and may be bought"

    def done(self) -> Command:
        return Command(f"Pay {len(self._owed)} silver", tuple(map(Pay, self._owed)))

    def commands(self) -> Sequence[Command]:
        units, unpaid = self.view.state.field.units, self.view.state.unpaid
        each = [
            Command(f"Pay the {units[n].title}", Pay(n), str(key))
            for key, n in enumerate(unpaid[:9], 1)
        ]
        return [*each, Command("Keep the silver", Done(), "e"), *super().commands()]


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
