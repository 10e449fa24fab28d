"""The council table: making an argument, and answering the opponent's."""

from abc import ABC, abstractmethod
from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import partial
from typing import TypeVar

from game.client.contract.readouts import percent
from game.client.draw import theme
from game.client.modes.base.mode import Command, Response, Sheet
from game.client.modes.campaign.chronicle import days
from game.client.modes.campaign.day_controls import DayControls
from game.client.modes.campaign.readouts import tracks
from game.client.modes.campaign.sentences import CONDITIONS, Passage, claim, part_name, reason_words
from game.client.modes.campaign.words import GROUPS, effect_of, strength_words
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.field import TextField
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule, spacer
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ENEMY
from game.core.words import listed, sentence
from game.rules.campaign import arguing, argument_results, cannon
from game.rules.campaign.actions import Argue, Counter, Rate
from game.rules.campaign.model import STRENGTHS, ArgumentStrength
from game.rules.campaign.state import Case, ReasonId, Siege

R = TypeVar("R", bound=ReasonId)
_TINY = theme.SMALL._replace(size=14)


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
        self, strength: ArgumentStrength, pick: Callable[[ArgumentStrength], object] | None = None
    ) -> Widget:
        """The five strengths, with the one in force lit."""

        def rung(it: ArgumentStrength) -> Widget:
            words = f"{it.replace('_', ' ')}\n{self.state.rules.arguing.needed(it)}+"
            if pick:
                return Button(
                    words, self.does(partial(pick, it)), chosen=it == strength, style=_TINY
                )
            label = Label(words, _TINY, theme.INK if it == strength else "quiet", "centre")
            return Panel(label, theme.GOLD if it == strength else None, (0, 3))

        return Row(*(rung(it).sized(grow=1) for it in reversed(STRENGTHS)), gap=3)

    def ticks(
        self, names: Iterable[R], given: Sequence[R], toggle: Callable[[R], object]
    ) -> list[Widget]:
        return [
            Option(
                sentence(reason_words(self.state, it)),
                "",
                it in given,
                self.does(partial(toggle, it)),
                tick=True,
            ).keyed(("reason", it))
            for it in names
        ]

    def toggled(self, given: tuple[R, ...], name: R) -> tuple[R, ...]:
        """One reason too many pushes out the oldest."""
        if name in given:
            return tuple(it for it in given if it != name)
        return (*given, name)[-self.state.rules.arguing.most_reasons :]

    def heard(self, case: Case) -> str:
        said = claim(self.state, case.side, case.argument, case.part) if case.argument else ""
        return Passage(f"{sentence(said)}." if said else "", quote=case.text).whole.strip()


class ArgueControls(TableControls):
    def __init__(self, view: View[Siege]) -> None:
        super().__init__(view)
        self.order = Argue(None)
        self._list, self._detail = Scroll(), Scroll()
        self.field = TextField(
            placeholder="In your own words, in any language", longest=arguing.LONGEST_TEXT
        )

    def prompt(self) -> str:
        return "make your one argument of the day: pick one, type one, or both"

    def done(self) -> Command:
        return Command("Argue", self._argument)

    def _argument(self) -> Argue:
        return replace(self.order, text=self.field.text)

    def commands(self) -> Sequence[Command]:
        return [Command("Say nothing", Done(), "p"), *super().commands()]

    def _pick(self, name: str | None) -> None:
        possible = name is not None and not arguing.refusal(self.state, self.view.side, name)
        self.order = (
            arguing.built(self.state, self.view.side, name) if name and possible else Argue(name)
        )

    def _toggle(self, name: ReasonId) -> None:
        self.order = replace(self.order, reasons=self.toggled(self.order.reasons, name))

    def _aim(self, part: str) -> None:
        self.order = replace(self.order, part=part)

    def table(self) -> Widget:
        left = Column(self._list.holding(self._choices()).sized(grow=1), Rule(), tracks(self.state))
        note = (
            "Type anything, with the effect that you picked or with none. A person opposite rates "
            "it; the computer rates it as a built argument."
        )
        page = Column(
            self._detail.holding(Column(*self._details(), gap=4)).sized(grow=1),
            Rule(),
            self.field.keyed("own words"),
            Label(note, _TINY, "quiet"),
            gap=5,
        )
        right = Panel(page, "parchment", (16, 12), framed=True)
        return Row(left.sized(grow=1), right.sized(grow=1), gap=12, stretch=True)

    def label_of(self, name: str) -> str:
        """An argument's button: its title and, if it can be made, its chance."""
        state, side = self.state, self.view.side
        title = state.rules.arguments[name].title
        if arguing.refusal(state, side, name):
            return title
        strength = arguing.prospect(state, side, arguing.built(state, side, name))
        return f"{title}  {percent(arguing.chance_of(state, strength))}"

    def _choices(self) -> Widget:
        state, side = self.state, self.view.side
        groups: dict[str, list[Widget]] = {title: [] for title in GROUPS.values()}
        for name, argument in state.rules.arguments.items():
            why = arguing.refusal(state, side, name)
            if argument.side not in (None, side) or (why and argument.result == "cure"):
                continue
            label = self.label_of(name)
            press, chosen = self.does(partial(self._pick, name)), name == self.order.argument
            button = Button(label, press, chosen=chosen, refusal=why, style=_TINY).keyed(name)
            groups[GROUPS[argument.result]].append(button.sized(None, 25))
        none = Button("No effect", self.does(partial(self._pick, None)), style=_TINY)
        groups[GROUPS["nothing"]].append(none.sized(None, 25))
        rows = (
            Column(Label(title, theme.CAPTION, theme.GOLD), Flow(*buttons, gap=3), gap=1)
            for title, buttons in groups.items()
            if buttons
        )
        return Column(*rows, gap=5)

    def _details(self) -> Iterable[Widget | None]:
        state, side, order = self.state, self.view.side, self.order
        for case in state.cases:
            words = f"They have argued: {self.heard(case)}"
            if arguing.contradict(state, case.argument, order.argument):
                words += " Yours contradicts it: if both succeed, they are rolled off."
            yield from (Label(words, theme.SMALL, ENEMY[side]), Rule())
        if order.argument is None:
            yield Label("Your own words", theme.HEADING)
            yield Label(
                "Pick an argument on the left, or type below. "
                "What succeeds is a fact, and may be a reason later."
            )
        else:
            argument = state.rules.arguments[order.argument]
            yield Label(argument.title, theme.HEADING)
            yield Label(
                f"{sentence(claim(state, side, order.argument, order.part))}.", theme.ITALIC
            )
            yield Label(
                f"{effect_of(state.rules, argument)} "
                f"On its own it is {argument.strength.replace('_', ' ')}.",
                theme.SMALL,
            )
            yield self._parts(argument_results.parts_for(state, argument))
        true = arguing.true_reasons(state, side, order.argument)
        yield Label("Your reasons, each a step up", theme.CAPTION) if true else None
        yield Column(*self.ticks(true, order.reasons, self._toggle), gap=1)
        bearing = state.rules.arguments[order.argument].reasons if order.argument else ()
        if untrue := [reason_words(state, it) for it in bearing if it not in true]:
            yield Label(f"Not true today: {'; '.join(untrue)}.", _TINY, "quiet")
        if against := arguing.true_counters(state, side, order.argument):
            said = listed([f"“{reason_words(state, it)}”" for it in against])
            yield Label(f"They can answer {said}: each a step down.", theme.SMALL, "bad")
        strength = arguing.prospect(state, side, order)
        yield self.ladder(strength)
        yield Label(sentence(strength_words(state, strength)), theme.PROMPT, align="centre")
        if order.argument is None:
            yield from self._latest_news()

    def _latest_news(self) -> Iterable[Widget]:
        """Something to argue from, on a page that would otherwise be blank."""
        for day, entries in list(days(self.state))[:-3:-1]:
            yield from (Rule(), Label(f"Day {day}", theme.CAPTION))
            for it in entries:
                yield Label(it.whole, theme.SMALL, it.side or "plain")

    def _parts(self, parts: Sequence[str]) -> Widget | None:
        buttons = [
            Button(
                part_name(self.state, part),
                self.does(partial(self._aim, part)),
                chosen=part == self.order.part,
                hint=f"It is {CONDITIONS[cannon.condition(self.state, part)]}.",
                style=_TINY,
            ).sized(None, 24)
            for part in parts
        ]
        return Flow(*buttons, gap=3) if buttons else None


class CounterControls(TableControls):
    def __init__(self, view: View[Siege]) -> None:
        super().__init__(view)
        proposal = view.proposal()
        assert isinstance(proposal, Counter)
        self._case = replace(view.state.cases[-1], counters=proposal.reasons)
        self._page = Scroll()

    def prompt(self) -> str:
        if self._case.text:
            return "rate their argument as the table judges it, or leave it to the reasons"
        return "bring your reasons against their argument"

    def done(self) -> Command:
        rating = self._case.rating
        return (
            Command("Rate it so", Rate(rating))
            if rating
            else Command("Answer", Counter(self._case.counters))
        )

    def _toggle(self, name: str) -> None:
        self._case = replace(
            self._case, counters=self.toggled(self._case.counters, name), rating=None
        )

    def _rate(self, strength: ArgumentStrength) -> None:
        self._case = replace(self._case, rating=strength)

    def table(self) -> Widget:
        state, case = self.state, self._case
        argument = state.rules.arguments[case.argument] if case.argument else None
        because = listed([reason_words(state, it) for it in case.reasons])
        true, strength = (
            arguing.true_counters(state, case.side, case.argument),
            arguing.strength_of(state, case),
        )
        page = Column(
            Label(
                sentence(state.rules.sides[case.side].does("argue", "argues")),
                theme.CAPTION,
                case.side,
            ),
            Label(self.heard(case), theme.ITALIC._replace(size=22)),
            Label(f"Their reasons: {because}.") if because else Label("They give no reason."),
            Label(effect_of(state.rules, argument, theirs=True), theme.SMALL, "quiet"),
            Rule(),
            Label("Your reasons, each a step down", theme.CAPTION) if true else None,
            *self.ticks(true, case.counters, self._toggle),
            Label("How strong is it? You or a third person decide.", theme.CAPTION)
            if case.text
            else None,
            self.ladder(strength, self._rate if case.text else None),
            Label(sentence(strength_words(state, strength)), theme.PROMPT, align="centre"),
            gap=7,
        )
        sheet = Panel(self._page.holding(page), "parchment", (24, 18), framed=True)
        middle = Column(spacer(), sheet, tracks(state), spacer(), gap=12)
        return Row(spacer(), middle.sized(640), spacer(), stretch=True)
