"""The muster: a ready list, changed a line at a time while the points last."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from game.client.contract.shapes import worn_by
from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Refusal, Response, Sheet
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.cards import with_more
from game.client.modes.works.controls.keeping import Keeper, kept_sheet
from game.client.modes.works.words import army_text, card_text, engine_text, terms_text, troop_text
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Bar, Icon, Label
from game.client.widgets.layout import Column, Panel, Row, Rule
from game.client.widgets.scroll import Scroll
from game.core.errors import BadFile
from game.core.sides import ATTACKER
from game.core.words import counted, sentence
from game.library import army_lists
from game.library.army_lists import KeptList
from game.rules.works import cards, mustering
from game.rules.works.actions import Muster
from game.rules.works.model import CARDS, Card

MANY = 5
MUCH_UNSPENT = 0.1
"""Of a side's points."""
Change = Callable[[Muster, int], Muster]


class SiegeMusterControls(SiegeControls):
    def begin(self, previous: Controls[Any] | None) -> None:
        self._ready = list(mustering.options(self.state, self.side))
        self.order = self._ready[0]
        self._looking = self.side == ATTACKER  # He has yet to see what he buys against.
        self._kept: list[KeptList] | None = None
        """While the kept lists are shown."""
        self._written: tuple[Muster, str] | None = None
        """The list that was kept last, and where."""
        self._scroll = Scroll()
        self._keeper = Keeper(self.state, self.state.buying.draft)

    def prompt(self) -> str:
        if self._kept is not None:
            return "pick a list that you have kept"
        return "look the castle over, then go to your list" if self._looking else super().prompt()

    def done(self) -> Command:
        if self._looking:
            return Command("To the list", self._look)
        points = mustering.points_of(self.state, self.side)
        left = points - mustering.cost_of(self.state.rules, self.side, self.order)
        question = f"{left} of your {points} points are unspent. Muster anyway?"
        undone = question if left > MUCH_UNSPENT * points else None
        return Command("Muster", self.order, refusal=self.view.refusal(self.order), undone=undone)

    def commands(self) -> Sequence[Command]:
        ready = [
            Command(
                it.title,
                partial(self._take, it),
                str(number),
                chosen=it == self.order,
                group="Ready lists",
            )
            for number, it in enumerate(self._ready, 1)
        ]
        clear = Command("Clear", partial(self._take, Muster(())), "C", "Begin an empty list.")
        look = Command("See the castle", self._look, "V")
        if self._looking:
            return [self._keeper.command()] * bool(self.state.setup.site)
        why = self._news() or (None if self.order.troops else "This list has no men.")
        write = Command("Keep list", self._keep, "S", "Write it down, for other games.", why)
        hint = "Begin from a list that you have kept."
        read = Command("Kept lists", self._list_kept, "L", hint, chosen=self._kept is not None)
        return [*ready, clear, write, read, look]

    def cancel(self) -> bool:
        had = self._looking or self._kept is not None
        self._looking, self._kept = False, None
        return had

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        if self._looking:
            kept = self._keeper.news
            return Sheet(Label(kept, theme.SMALL, "good")) if kept else None
        if self._kept is not None:
            entries = [self._entry(it, respond) for it in self._kept]
            empty = "You have kept no list for this side yet. Keep list writes one."
            return kept_sheet("Your kept lists", entries, empty, self._scroll)
        state, rules, side = self.state, self.state.rules, self.side
        spent, points = mustering.cost_of(rules, side, self.order), mustering.points_of(state, side)
        men = counted(mustering.men_in(rules, self.order))
        if side != ATTACKER and state.setup.quarters is not None:
            men += f", room for {state.setup.quarters}"
        why, news = mustering.cannot_buy(state, side, self.order), self._news()
        line = partial(self._line, respond)
        troops = [
            line(
                worn_by(f"figures/{it.figure}", side),
                it.title,
                troop_text(it),
                it.cost,
                partial(_men, name),
                it.most > 2 * MANY,
            )
            for name, it in rules.forces.of(side).items()
            if it.cost
        ]
        engines = [
            line(f"props/{it.figure}", it.title, engine_text(it), it.cost, partial(_engines, kind))
            for kind, it in rules.engines.items()
            if side == ATTACKER or not it.carries
        ]
        hand = [
            line(
                f"cards/{it}",
                cards.TITLES[it],
                card_text(rules, it),
                rules.cards.pack[it].cost,
                partial(_cards, it),
            )
            for it in CARDS[side]
            if it in rules.pack_of(side)
        ]
        columns = Row(
            Column(_heading("Troops"), *troops, gap=3).sized(grow=1),
            Column(_heading("Engines, with their crews"), *engines, gap=3).sized(grow=1),
            gap=22,
            stretch=True,
        )
        secret = _heading("Cards, which the enemy will not see")
        legend = Label(terms_text(rules, side), theme.SMALL, "quiet")
        lists = Column(columns, secret, *hand, _heading("Terms"), legend, gap=3)
        return Sheet(
            Column(
                Row(
                    Label(f"{points - spent} of {points} points left", theme.HEADING, theme.GOLD),
                    Bar(spent / max(1, points), theme.GOLD).sized(height=11, grow=1),
                    Label(men, theme.HEADING),
                    gap=16,
                ),
                self._scroll.holding(Panel(lists, None, (3, 2))).sized(grow=1),
                Label(why, theme.SMALL_BOLD, "bad") if why else None,
                Label(news, theme.SMALL, "good") if news else None,
            ),
            "instead",
        )

    def _line(
        self,
        respond: Callable[[Response], None],
        picture: str,
        title: str,
        about: str,
        cost: int,
        change: Change,
        in_numbers: bool = False,
    ) -> Widget:
        def button(by: int) -> Widget:
            sign = "+" if by > 0 else "\N{MINUS SIGN}"
            label = sign + str(abs(by)) * (abs(by) > 1)
            pressed = Button(
                label, lambda: respond(self._change(change, by)), style=theme.SMALL_BOLD
            )
            return pressed.keyed((label, title)).sized(38 if abs(by) > 1 else 32, 28)

        rules, side = self.state.rules, self.side
        without = change(self.order, -mustering.points_of(self.state, side))
        held = (
            mustering.cost_of(rules, side, self.order) - mustering.cost_of(rules, side, without)
        ) // cost
        words = Column(
            Row(
                Label(sentence(title), theme.BOLD), Label(f"{cost} points", theme.SMALL, theme.GOLD)
            ),
            Label(about, theme.TINY, "quiet"),
            gap=0,
        )
        troop = picture.startswith("figures")
        return Row(
            Icon(picture, 42),
            words.sized(grow=1),
            button(-1),
            Label(str(held), theme.PROMPT, "plain" if held else "quiet", "centre").sized(34, 28),
            button(1),
            button(MANY) if in_numbers else Widget().sized(38) if troop else None,
            gap=5,
        )

    def _change(self, change: Change, by: int) -> Response:
        """Of several at once, as many as can be had."""
        before, why = self.order, None
        for _ in range(abs(by)):
            more = replace(change(self.order, 1 if by > 0 else -1), title="")
            if by > 0 and (why := mustering.cannot_buy(self.state, self.side, more)):
                break
            self.order = more
        return Refusal(why) if why and self.order == before else None

    def _take(self, order: Muster) -> None:
        self.order, self._looking, self._kept = order, False, None

    def _look(self) -> None:
        self._looking, self._kept = not self._looking, None

    def _news(self) -> str:
        return self._written[1] if self._written and self._written[0] == self.order else ""

    def _keep(self) -> Response:
        try:
            self._written = self.order, f"Kept as {army_lists.keep_list(self.side, self.order)}"
        except BadFile as bad:
            return Refusal(str(bad))
        return None

    def _list_kept(self) -> None:
        self._kept = army_lists.kept_lists(self.side) if self._kept is None else None
        self._looking = False

    def _entry(
        self, kept: KeptList, respond: Callable[[Response], None]
    ) -> tuple[Path, str, Callable[[], object]]:
        """One that is too dear for this castle can be taken, and cut down."""
        rules, order = self.state.rules, kept.order
        if order is None or (why := mustering.cannot_be_had(rules, self.side, order)):
            problem = kept.problem if order is None else why
            return kept.path, f"Cannot be used. {problem}", lambda: respond(Refusal(problem or ""))

        def take() -> None:
            self._take(order)
            respond(None)

        cost = mustering.cost_of(rules, self.side, order)
        return kept.path, f"{sentence(army_text(rules, self.side, order))}; {cost} points.", take


def _heading(text: str) -> Widget:
    return Column(Label(text, theme.CAPTION, theme.GOLD), Rule(), gap=1)


def _men(troop: str, order: Muster, by: int) -> Muster:
    return replace(order, troops=mustering.changed(order.troops, troop, by))


def _engines(kind: str, order: Muster, by: int) -> Muster:
    return replace(order, engines=mustering.changed(order.engines, kind, by))


def _cards(card: Card, order: Muster, by: int) -> Muster:
    return replace(order, cards=with_more(order.cards, card, by))
