"""The pieces of the sheets under the coast: a place's card, a line of a shop, a raid's report."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from pygame import Rect

from game.client.contract.shapes import Tone, worn_by
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import LookBack
from game.client.modes.season import outlook, saga, words
from game.client.modes.season.fates import Fate, fates, picture_of_work
from game.client.modes.season.pieces import picture_of
from game.client.modes.works.words import forces_named
from game.client.widgets.base import Size, Widget
from game.client.widgets.buttons import Button, Pressable, Tick
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, listed
from game.rules.season.state import Report, Season, joined, total


class Card(Pressable):
    """A place that can be picked."""

    def __init__(self, name: str, body: Widget, chosen: bool, pick: Callable[[], object]) -> None:
        super().__init__(name, pick, Panel(parchment(body), None, 3))
        self._chosen = chosen

    def draw(self, canvas: Canvas) -> None:
        if self._chosen or canvas.hovered is self:
            canvas.plate(self.rect, theme.GOLD if self._chosen else theme.BRASS, theme.GOLD)
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)


class Line(Pressable):
    """A row on parchment that can be pressed."""

    def draw(self, canvas: Canvas) -> None:
        if canvas.hovered is self:
            canvas.plate(self.rect.inflate(canvas.px(8), 0), theme.CREAM, theme.BRASS)
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect.inflate(canvas.px(8), 0))


def parchment(body: Widget) -> Widget:
    return Panel(body, "parchment", (9, 6), framed=True)


class Either(Widget):
    """The `wide` form where it has so much width, and else the `narrow`. They may share parts."""

    def __init__(self, wide: Widget, narrow: Widget, width: float) -> None:
        super().__init__(wide)
        self._wide, self._narrow, self._least = wide, narrow, width

    def _form(self, canvas: Canvas, room: int) -> Widget:
        return self._wide if room >= canvas.px(self._least) else self._narrow

    def measure(self, canvas: Canvas, room: int) -> Size:
        return self._form(canvas, room).size(canvas, room)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.children = [self._form(canvas, rect.width)]
        super().place(canvas, rect)


def place_heading(state: Season, site: int, size: float = 46) -> Widget:
    name = Label(state.places[site].name, theme.BOLD._replace(size=18)).sized(height=23)
    walls, picture = words.walls_of(state, site), worn_by(picture_of(state, site), DEFENDER)
    about = Column(name, Label(walls, theme.TINY, "quiet").sized(height=19), gap=0)
    bare = Column(name, Label(walls, theme.TINY._replace(size=12), "quiet"), gap=0)
    return Either(Row(Icon(picture, size), about.sized(grow=1), gap=7), bare, 190)


def place_wealth(state: Season, site: int) -> Widget:
    place = state.places[site]
    held = forces_named(state.rules, DEFENDER, place.troops, place.engines)
    count = counted(total(place.troops))
    if site == state.seat:
        held.append(f"the household of {state.household.men}")
        count = f"{total(place.troops)}+{state.household.men} men"
    men = Label(count, theme.SMALL_BOLD, DEFENDER).sized(height=20)
    engines = (Icon(f"props/{state.rules.engines[it].figure}", 22) for it, _ in place.engines)
    silver = Label(f"{place.silver}", theme.PROMPT)
    row = Row(Icon("props/silver", 20), silver, spacer(), *engines, men, gap=3)
    row.hint = f"{place.silver} silver, held by {listed(held)}."
    return row


def forecasts(*rows: tuple[str, str, Tone]) -> Widget:
    lines = (_forecast(*it) for it in rows)
    column = Column(Rule(), *lines, gap=1)
    column.hint = outlook.ABOUT
    return column


def _forecast(when: str, seen: str, tone: Tone) -> Widget:
    name, figures = Label(when, theme.TINY, "quiet"), Label(seen, theme.TINY_BOLD, tone, "right")
    figures.sized(height=18, grow=1)
    least = max(145, 8 * len(seen))  # Long figures go under their name before they would wrap.
    return Either(Row(name, figures, gap=4), Column(name, Row(figures), gap=0), least)


class Offer(NamedTuple):
    change: Callable[[int], object]
    refusal: str | None = None
    """Why there cannot be one more."""


def shop_line(
    picture: str,
    title: str,
    about: str,
    price: int,
    count: int,
    offer: Offer,
    had: int | None = None,
) -> Widget:
    """`had` is how many there are already."""
    name = Row(
        Icon(picture, 28),
        Label(title, theme.SMALL_BOLD),
        Label(f"\N{MULTIPLICATION SIGN}{had}", theme.TINY, "quiet") if had else None,
        spacer(),
        Label(str(price), theme.SMALL_BOLD, theme.GOLD),
        gap=6,
    )
    name.hint = f"{about} {price} silver each." + f" You have {had}." * bool(had)
    return Row(name.sized(grow=1), *stepper(title, f"+{count}" if count else "0", offer), gap=4)


def stepper(key: str, value: str, offer: Offer, width: float = 32) -> list[Widget]:
    fewer, more = (
        Button(sign, partial(offer.change, by), refusal=why, style=theme.SMALL_BOLD)
        .keyed((sign, key))
        .sized(32, 26)
        for sign, by, why in (("\N{MINUS SIGN}", -1, None), ("+", 1, offer.refusal))
    )
    tone: Tone = "quiet" if value == "0" else "plain"
    return [fewer, Label(value, theme.BOLD, tone, "centre").sized(width, 26), more]


def work_line(ordered: bool | None, title: str, cost: str, saves: str) -> Widget:
    """With nothing to tick, it heads the columns. In a narrow card the title is set smaller."""
    style = theme.TINY._replace(size=12) if ordered is None else theme.TINY
    return Row(
        None if ordered is None else Row(Tick(ordered).sized(14, 14)).sized(16),
        Label(title, theme.TINY).sized(height=18, grow=1) if title else spacer(),
        Label(cost, style, "quiet", "right").sized(22),
        Label(saves, style, "good", "right").sized(35 if ordered is None else 30),
        gap=2,
    )


def prologue(state: Season, side: Side) -> Widget:
    """On parchment."""
    heading, *lines = saga.prologue(state, side)
    said = (Label(it, theme.BODY) for it in lines)
    picture = worn_by("props/longship" if side == ATTACKER else picture_of(state, state.seat), side)
    words_ = Column(Label(heading, theme.HEADING, side), *said, gap=6)
    return Row(Column(Icon(picture, 110)), words_.sized(grow=1), gap=18, stretch=True)


def holders(state: Season, site: int) -> Widget:
    """A figure and a count for each troop."""
    troops, parts = state.rules.forces.defender, list[Widget]()
    household = state.household.troops if site == state.seat else ()
    for name, count in joined(state.places[site].troops, household):
        figure = Icon(worn_by(f"figures/{troops[name].figure}", DEFENDER), 28)
        parts.append(Row(figure, Label(str(count), theme.SMALL_BOLD, DEFENDER), gap=0))
        parts[-1].hint = counted(count, troops[name].title)
    return Flow(*parts, gap=8)


def tidings(state: Season, side: Side) -> Iterator[Widget]:
    came = state.tidings
    if men := words.newcomers(ATTACKER, came.to_the_ships):
        yield Label(men, theme.TINY, ATTACKER)
    if side == DEFENDER:
        told = words.income(came.taxes, came.aid), words.newcomers(side, came.to_the_household)
        yield Label(" ".join(filter(None, told)), theme.TINY, DEFENDER)


def raid_told(
    state: Season, report: Report, look: Callable[[LookBack], object], *since: Widget
) -> Widget:
    """On parchment."""
    *items, (last, sum_) = saga.ledger(report)
    ledger = Column(
        *(_ledger_line(what, silver, theme.SMALL) for what, silver in items),
        Rule(),
        _ledger_line(last, sum_, theme.BOLD),
        Row(*_look_buttons(state, report, look), gap=4),
        *since,
        gap=3,
    )
    before, met = saga.preparations(state, report), fates(state, report)
    ending, *rest = (Label(it.text, theme.SMALL, it.tone) for it in saga.account(state, report))
    sentences = Column(
        Label(saga.heading(state, report), theme.HEADING, report.winner),
        ending,
        *(_work_met(state, *it) for it in met.items()),
        *rest,
        Label(before, theme.SMALL, "quiet") if before else None,
        gap=2,
    )
    picture = Column(Icon(worn_by(picture_of(state, report.place), DEFENDER), 60))
    return Row(picture, sentences.sized(grow=2), ledger.sized(grow=1), gap=14, stretch=True)


def _work_met(state: Season, key: str, fate: Fate) -> Widget:
    heading = f"{state.rules.shire.works[key].title}: {fate.verdict}."
    verdict = Label(heading, theme.SMALL_BOLD, DEFENDER if fate.stood else ATTACKER)
    picture = worn_by(fate.picture or picture_of_work(state.rules, key), DEFENDER)
    return Row(Icon(picture, 24), verdict, Label(fate.detail, theme.SMALL).sized(grow=1), gap=5)


def _look_buttons(
    state: Season, report: Report, look: Callable[[LookBack], object]
) -> Sequence[Widget]:
    return [
        Button(label, partial(look, saga.look_back(state, report, review)), style=theme.SMALL_BOLD)
        .keyed((label, report.place))
        .sized(grow=1)
        for label, review in (("Replay", False), ("Review", True))
    ]


def _ledger_line(what: str, silver: str, style: theme.Style) -> Widget:
    return Row(Label(what, style), spacer(), Label(silver, style))
