"""What the two sides' screens between raids have in common."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterator, Sequence
from dataclasses import replace
from functools import partial
from math import dist
from typing import Generic, Literal, TypeVar

from game.board.model import Tile
from game.client.contract.shapes import Arrow, Overlay, Point, Tone, tile_at, worn_by
from game.client.draw import theme
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.season import saga, sheets, words
from game.client.modes.season.chart import chart_of
from game.client.modes.season.pieces import place_at, ships_at
from game.client.modes.season.walls import Walls
from game.client.modes.works.controls.cards import with_more
from game.client.modes.works.words import card_text, troop_text
from game.client.widgets.base import Widget
from game.client.widgets.labels import Label
from game.client.widgets.layout import Centred, Column, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.sides import ATTACKER, SIDES, Side
from game.core.words import sentence
from game.rules.season.actions import Guard, Sail
from game.rules.season.state import Season, joined
from game.rules.works.cards import TITLES
from game.rules.works.model import Card

SHEET_HEIGHT = 238
"""The same at every stage, so that the coast stays still."""
Stage = Literal["report", "first", "second"]
Aside = Literal["walls", "saga"]
Plan = TypeVar("Plan", Guard, Sail)


class Council(Controls[Season], ABC, Generic[Plan]):
    """The prologue or the last raid's report, then two stages in which one order is made up."""

    goods: Plan
    """The order so far."""

    def __init__(self, view: View[Season]) -> None:
        super().__init__(view)
        self.state, self.rules = view.state, view.state.rules
        self.stage: Stage = "report"
        self.site = self.state.in_reach[0]
        """The place that is being looked at."""
        self.respond: Callable[[Response], None] = lambda response: None
        self._aside: Aside | None = None
        self._scroll, self._saga_scroll = Scroll(), Scroll()

    @abstractmethod
    def planned(self) -> Season:
        """As the order would leave it."""

    @abstractmethod
    def sites(self) -> list[int]:
        """Those that can be picked at this stage."""

    @abstractmethod
    def asks(self) -> tuple[str, Command]:
        """The prompt and the main button, in the first stage or the second."""

    @abstractmethod
    def card(self, site: int) -> Widget:
        """What he weighs of a place, and can do there."""

    @abstractmethod
    def table(self) -> Widget: ...

    def own_commands(self) -> Sequence[Command]:
        return ()

    def prompt(self) -> str:
        if self._aside:
            walls = f"this is {self.state.places[self.site].name}"
            return walls if self._aside == "walls" else "this is the season so far"
        if self.stage != "report":
            return self.asks()[0]
        return "this is what came of the raid" if self.state.reports else "the season opens"

    def done(self) -> Command:
        if self._aside:
            return Command("Back to the coast", partial(self._turn_aside, self._aside))
        if self.stage == "report":
            month = self.state.month_name(self.state.turn)
            return Command(f"On to {month}", partial(self.go_to, "first"))
        return self.asks()[1]

    def commands(self) -> Sequence[Command]:
        so_far = Command("Saga", partial(self._turn_aside, "saga"), "G", "The raids so far.")
        sagas: list[Command] = [so_far] * bool(self.state.reports)
        if self.stage == "report":
            return sagas
        if self._aside == "walls":
            names = {it: self.state.places[it].name for it in self.sites()}
            return [
                Command(names[it], partial(self.pick, it), str(number), chosen=it == self.site)
                for number, it in enumerate(names, 1)
            ]
        hint = f"{self.state.places[self.site].name} itself, from above."
        walls = Command("See the walls", partial(self._turn_aside, "walls"), "V", hint)
        back: Command = Command("Back", partial(self.go_to, "first"), "B")
        return [*self.own_commands(), *[back] * (self.stage == "second"), walls, *sagas]

    def go_to(self, stage: Stage) -> None:
        self.stage, self._aside, self._scroll = stage, None, Scroll()

    def pick(self, site: int) -> Response:
        self.site = site
        return None

    def press(self, does: Callable[..., Response], *terms: object) -> Callable[..., None]:
        return lambda *more: self.respond(does(*terms, *more))

    def _turn_aside(self, aside: Aside) -> None:
        self._aside = None if self._aside == aside else aside

    def cancel(self) -> bool:
        if not (self._aside or self.stage == "second"):
            return False
        self.go_to(self.stage if self._aside else "first")
        return True

    def targets(self) -> Sequence[Tile]:
        return [tile_at(chart_of(self.state).sites[it]) for it in self.sites()]

    def click(self, click: Click) -> Response:
        if (site := place_at(self.state, click.tile)) is None:
            return None
        if site in self.sites():
            self.stage = "first" if self.stage == "report" else self.stage
            return self.pick(site)
        place = self.state.places[site]
        if place.month > self.state.turn:
            return Refusal(f"The ships reach {place.name} in {self.state.month_name(place.month)}.")
        if place.month < self.state.turn:
            return Refusal(f"The ships have left {place.name} behind.")
        return Refusal("The ships cannot go between a river and an island in one month.")

    def overlay(self, hover: Tile | None) -> Overlay:
        if self.stage == "report":
            return Overlay()
        return courses(self.planned(), self.site)

    def sheet(self, respond: Callable[[Response], None]) -> Sheet:
        self.respond = respond
        if self._aside:
            return Sheet(self._walls() if self._aside == "walls" else self._saga(), "instead")
        if self.stage == "report":
            state, side = self.state, self.view.side
            told = (
                sheets.raid_told(state, state.reports[-1], respond, *sheets.tidings(state, side))
                if state.reports
                else sheets.prologue(state, side)
            )
            body: Widget = Panel(self._scroll.holding(told), "parchment", (14, 8), framed=True)
        else:
            body = self._scroll.holding(_AtLeast(self.table(), SHEET_HEIGHT))
        return Sheet(body.sized(height=SHEET_HEIGHT), "below")

    def _walls(self) -> Widget:
        walls = Walls(self.planned(), self.site)
        card = Column(spacer(), self.card(self.site).sized(height=SHEET_HEIGHT), spacer())
        return Row(walls.sized(grow=1), card.sized(290), stretch=True)

    def _saga(self) -> Widget:
        state = self.state
        rolls = [it for side in SIDES for it in named_men(state, side)]
        raids = [
            it
            for report in state.reports
            for it in (Rule(), sheets.raid_told(state, report, self.respond))
        ]
        page = self._saga_scroll.holding(Column(*rolls, *raids[not rolls :]))
        return Panel(page, "parchment", (14, 10), framed=True)

    def side_by_side(self) -> Widget:
        """The last month has one card, and beside it what hangs on the raid."""
        parts = list(map(self.card, self.sites()))
        if self.state.turn == self.state.months:
            heading, detail = saga.last_stakes(self.state)
            stakes = Column(
                Label(heading, theme.TITLE._replace(size=26), theme.GOLD, "centre"),
                Label(detail, theme.ITALIC, align="centre"),
            )
            parts.append(Centred(stakes, margin=20))
        return Row(*(it.sized(grow=1) for it in parts), gap=2, stretch=True)

    def take(self, goods: Plan) -> Response:
        if why := self.view.refusal(goods):
            return Refusal(why)
        self.goods = goods
        return None

    def offer(self, amended: Callable[[int], Plan]) -> sheets.Offer:
        """From the goods as they would be with so many more of one thing."""
        change = self.press(lambda by: self.take(amended(by)))
        return sheets.Offer(change, self.view.refusal(amended(1)))

    def hirelings(self) -> Iterator[Widget]:
        side, had = self.view.side, dict(self.state.band(self.view.side).troops)
        for name, most in self.rules.for_hire(side).items():
            troop = self.rules.forces.of(side)[name]
            yield sheets.shop_line(
                worn_by(f"figures/{troop.figure}", side),
                sentence(troop.title),
                f"{sentence(troop_text(troop))}. Up to {most} a month, at",
                troop.cost or 0,
                dict(self.goods.troops).get(name, 0),
                self.offer(partial(self._with_men, name)),
                had.get(name),
            )

    def cards(self) -> Iterator[Widget]:
        unplayed = "costs nothing if it is not" if self.view.side == ATTACKER else "is lost if not"
        for card in dict.fromkeys(self.rules.pack_of(self.view.side)):
            yield sheets.shop_line(
                f"cards/{card}",
                f"{TITLES[card]} card",
                f"{card_text(self.rules, card)} It is for this raid, and {unplayed} played.",
                self.rules.cards.pack[card].cost,
                self.goods.cards.count(card),
                self.offer(partial(self._with_card, card)),
            )

    def _with_men(self, troop: str, by: int) -> Plan:
        return replace(self.goods, troops=joined(self.goods.troops, ((troop, by),)))

    def _with_card(self, card: Card, by: int) -> Plan:
        return replace(self.goods, cards=with_more(self.goods.cards, card, by))


def named_men(state: Season, side: Side) -> Iterator[Widget]:
    for line in words.roll_of(state.rules, side, state.band(side)):
        yield Label(line, theme.SMALL_BOLD, side)


def courses(state: Season, site: int) -> Overlay:
    """Where the ships may go now, and on from one place."""
    sites, arrows = chart_of(state).sites, []
    for it in state.in_reach:
        arrows.append(_course(ships_at(state), sites[it], ATTACKER if it == site else "plain"))
    if site in state.in_reach:
        arrows += [_course(sites[site], sites[it], "quiet") for it in state.reached_from(site)]
    return Overlay(arrows=arrows, marks={("place", site): "selected"}, staged=state)


def _course(start: Point, end: Point, tone: Tone) -> Arrow:
    """Short of both ends, so that it covers neither."""
    across, down = end[0] - start[0], end[1] - start[1]
    cut = min(0.33, 2.2 / max(0.1, dist(start, end)))
    start, end = (
        (start[0] + across * cut, start[1] + down * cut),
        (end[0] - across * cut, end[1] - down * cut),
    )
    return Arrow(start, end, tone, dashed=tone != ATTACKER)


class _AtLeast(Widget):
    def __init__(self, child: Widget, height: float) -> None:
        super().__init__(child, Widget().sized(height=height))
