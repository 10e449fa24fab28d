"""The muster screen: a column for each of the side's warbands."""

from collections.abc import Callable
from functools import partial

from game.client.draw import theme
from game.client.modes.base.mode import Command, Sheet
from game.client.modes.warband import pieces, words
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Bar, Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.machine import Done
from game.core.sides import ENEMY
from game.core.words import counted, listed, sentence
from game.rules.warband import mustering
from game.rules.warband.actions import Muster
from game.rules.warband.army_lists import ListEntry, points_of, spare_men
from game.rules.warband.state import WarbandBattle


class MusterControls(WarbandControls):
    _looking = False
    """At the ground, with the lists put aside."""

    def prompt(self) -> str:
        return self._thrift() or super().prompt()

    def done(self) -> Command:
        rules = self.state.rules
        wastes = [f"{thrift}."] if (thrift := self._thrift()) else []
        wastes += [
            f"{rules.warbands[it].title} has men paid for, but in no unit: {spare}."
            for it in mustering.mustering(self.state, self.side)
            if (spare := _spare(self.state, it))
        ]
        question = " ".join((*wastes, "March without them?"))
        return Command("Muster", Done(), undone=question if wastes else None)

    def sheet(self, respond: Respond) -> Sheet:
        def look() -> None:
            self._looking = not self._looking
            respond(None)

        label = "Back to the lists" if self._looking else "See the ground"
        turn = Button(label, look, style=theme.SMALL_BOLD).keyed("look")
        if self._looking:
            return self.in_panel(turn)
        warbands = mustering.mustering(self.state, self.side)
        cards = (self._card(warband, respond).sized(grow=1) for warband in warbands)
        briefing = Row(Label(self._briefing(), theme.ITALIC).sized(grow=1), turn, gap=12)
        screen = Column(Row(*cards, gap=10, stretch=True), briefing, gap=12)
        return Sheet(self.scroll.holding(screen), "instead")

    def _thrift(self) -> str | None:
        warbands = self.state.rules.warbands
        thrifty = [
            warbands[it].title
            for it in mustering.mustering(self.state, self.side)
            if _spent(self.state, it) < warbands[it].points
        ]
        return f"{listed(thrifty)} could still buy men" if thrifty else None

    def _briefing(self) -> str:
        rules = self.state.rules
        purses = listed([self._purse(it) for it in self.state.setup.warbands_of(ENEMY[self.side])])
        return f"Against you: {purses}. {words.unit_sizes(rules)}"

    def _purse(self, index: int) -> str:
        warband, veterans = self.state.rules.warbands[index], self.state.setup.veterans_of(index)
        men = sum(men for _, men in veterans.units) if veterans else 0
        means = counted(men, "veteran") if veterans else counted(warband.points, "point")
        return f"{warband.title} with {means}"

    def _card(self, index: int, respond: Respond) -> Widget:
        state, rules = self.state, self.state.rules
        warband, units = rules.warbands[index], mustering.list_of(state, index)

        def change(label: str, key: object, to: tuple[ListEntry, ...], hint: str = "") -> Widget:
            order = Muster(index, to)
            button = Button(
                label,
                partial(respond, order),
                chosen=to == units,
                hint=hint,
                refusal=self.view.refusal(order),
                style=theme.SMALL_BOLD,
            )
            return button.keyed((index, label, key)).sized(None, 27)

        profiles, spare = state.setup.profiles, _spare(state, index)
        warning = Label(f"Paid for, but in no unit: {spare}.", theme.SMALL_BOLD, "bad")
        additions = [
            change(
                f"+ {sentence(profiles[troop].title)}",
                None,
                (*units, (troop, self._batch(index, troop))),
                f"{counted(self._batch(index, troop))}. "
                f"{words.troop_line(rules, profiles[troop])}.",
            )
            for troop in (*rules.people(self.side).troops, *warband.hires)
        ]
        column = Column(
            self._heading(index),
            Flow(*(change(it.title, None, it.units) for it in warband.lists), fill=True),
            Rule(),
            *(self._unit(units, place, change) for place in range(len(units))),
            Widget().sized(grow=1),
            warning if spare else None,
            Rule(),
            Flow(*additions, gap=4, fill=True),
            Label(self._prices(index), theme.FINE, "quiet"),
            gap=5,
        )
        return Panel(column, "parchment", (12, 10), framed=True)

    def _heading(self, index: int) -> Widget:
        state = self.state
        warband, spent = state.rules.warbands[index], _spent(state, index)
        members = state.members(index)
        given = sum(state.profile(unit).orders_dice for unit in members)
        dice = words.dice(min(given, state.rules.orders.most_rolled), "orders")
        dice += " (the most)" * (given >= state.rules.orders.most_rolled)
        men = counted(sum(state.units[unit].mustered for unit in members))
        words_column = Column(
            Label(state.name(members[0]), theme.HEADING, self.side),
            Label(
                f"{spent} of {counted(warband.points, 'point')}; {men}; {dice}", theme.SMALL_BOLD
            ),
            Bar(spent / warband.points, theme.GOLD, height=7),
            gap=1,
        )
        return Row(
            Icon(pieces.picture_of(state, warband.warlord, warband.side), 60),
            words_column.sized(grow=1),
        )

    def _unit(
        self, units: tuple[ListEntry, ...], place: int, change: Callable[..., Widget]
    ) -> Widget:
        (troop, men), rules = units[place], self.state.rules
        profile, before, after = self.state.setup.profiles[troop], units[:place], units[place + 1 :]
        late = ", late" * (len(after) < rules.army(self.side).late_of(len(units)))
        about = Column(
            Label(f"{men} {profile.title} ({profile.of_class}){late}", theme.SMALL_BOLD),
            Label(words.troop_line(rules, profile), theme.FINE, "quiet"),
            gap=0,
        )
        sizes = () if rules.troops[troop].men else (("\N{MINUS SIGN}", -1), ("+", 1))
        return Row(
            Icon(pieces.picture_of(self.state, troop, self.view.side), 38),
            about.sized(grow=1),
            *(change(sign, place, (*before, (troop, men + by), *after)) for sign, by in sizes),
            change("Drop", place, before + after),
            gap=4,
        )

    def _batch(self, index: int, troop: str) -> int:
        """Those already paid for, if they make a unit, or else a point's worth."""
        rules = self.state.rules
        spare = spare_men(rules, mustering.list_of(self.state, index))
        paid_for = min(rules.units.most, spare.get(rules.troops[troop].of_class, 0))
        a_point = max(rules.units.least, min(rules.units.most, rules.class_of(troop).men_a_point))
        return rules.troops[troop].men or (paid_for if paid_for >= rules.units.least else a_point)

    def _prices(self, index: int) -> str:
        classes = [(name, it) for name, it in self.state.rules.classes if name != "warlord"]
        batches = " or ".join(f"{it.men_a_point} {name}" for name, it in classes)
        rules = self.state.rules
        warband = rules.warbands[index]
        price = rules.troops[warband.warlord].points
        own = f"{warband.title} himself costs {counted(price, 'point')}. " if price else ""
        sizes = rules.units
        units = f"at most {counted(warband.points, 'unit')} of {sizes.least} to {sizes.most}"
        return f"{own}A point buys {batches}, to share among {units}."


def _spare(state: WarbandBattle, warband: int) -> str:
    spare = spare_men(state.rules, mustering.list_of(state, warband))
    return listed([f"{men} ({name})" for name, men in spare.items()])


def _spent(state: WarbandBattle, warband: int) -> int:
    return points_of(state.rules, state.rules.warbands[warband], mustering.list_of(state, warband))
