"""A card for each warband that has come through a battle: what it lost, and how it now stands."""

from collections.abc import Callable, Iterator
from functools import partial

from game.client.contract.shapes import worn_by
from game.client.draw import theme
from game.client.modes.base.mode import Response
from game.client.modes.warband import words as battle_words
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Rule
from game.core.words import counted, listed, sentence
from game.rules.road import battles, reforming
from game.rules.road.reforming import Reform, Units
from game.rules.road.state import Road
from game.rules.warband.army_lists import men_of


class ArmyCard:
    def __init__(self, state: Road, index: int, respond: Callable[[Response], None] | None) -> None:
        """With no `respond` it is the enemy's, and only to be read."""
        self._state, self._index, self._respond = state, index, respond
        self._units, self._count = state.army[index].units, battles.roll_call(state)[index]
        self._setup = battles.ahead(state)
        self._warband = state.battle.rules.warbands[self._count.warband]

    def widget(self) -> Widget:
        away = self._count.turned_away
        column = Column(
            self._heading(),
            Flow(*self._ready(), gap=4, fill=True) if self._respond else None,
            Rule(),
            *map(self._troop, men_of(self._state.came[self._index].units)),
            Label(f"{counted(away, 'recruit')} found no unit.", theme.FINE, "quiet")
            if away
            else None,
            gap=4,
        )
        return Panel(column, "parchment", (10, 8), framed=True)

    def _icon(self, troop: str, size: float) -> Widget:
        figure = self._setup.rules.troops[troop].figure
        return Icon(worn_by(f"figures/{figure}", self._warband.side), size)

    def _heading(self) -> Widget:
        warband, profiles = self._warband, self._setup.profiles
        rules, troops = self._setup.rules, (warband.warlord, *(it for it, _ in self._units))
        on_time = len(troops) - rules.army(warband.side).late_of(len(self._units))
        dice, at_first = (
            min(rules.orders.most_rolled, sum(profiles[it].orders_dice for it in some))
            for some in (troops, troops[:on_time])
        )
        fewer = f", {at_first} at first" * (at_first < dice)
        men = counted(1 + sum(men for _, men in self._units))
        injured = self._state.army[self._index].dice_lost
        title = Row(
            Label(warband.title, theme.HEADING, warband.side),
            Label("injured", theme.SMALL_BOLD, "bad") if injured else None,
        )
        size = Label(f"{men}; {battle_words.dice(dice, 'orders')}{fewer}", theme.SMALL)
        return Row(self._icon(warband.warlord, 42), Column(title, size, gap=0).sized(grow=1))

    def _ready(self) -> Iterator[Widget]:
        state, index = self._state, self._index
        for label, units, hint in (
            ("As it came", state.came[index].units, "The units that fought the last battle."),
            ("Close up", reforming.closed_up(state, index), "Thin units join their fellows."),
            ("Mass", reforming.in_mass(state, index), "The largest units that there can be."),
        ):
            yield self._button(label, None, units, hint)

    def _troop(self, troop: str) -> Widget:
        sizes, profile = reforming.sizes_of(self._units, troop), self._setup.profiles[troop]
        name = Label(f"{sentence(profile.title)}: {sum(sizes)}", theme.SMALL_BOLD)
        name.hint = battle_words.troop_line(self._setup.rules, profile)
        about = Row(name, Label(self._changes(troop), theme.FINE, "quiet").sized(grow=1), gap=6)
        if self._respond and self._setup.rules.troops[troop].men is None:
            units: Widget = Flow(*self._unit_buttons(troop, sizes), gap=3)
        else:
            shown = listed([str(it) for it in sizes])
            units = Label(
                "one unit" if len(sizes) == 1 else f"units of {shown}", theme.FINE, "quiet"
            )
        return Row(self._icon(troop, 34), Column(about, units, gap=1).sized(grow=1), gap=6)

    def _changes(self, troop: str) -> str:
        units = [it for it in self._count.remnants if it.troop == troop]
        joined = men_of(battles.joining(self._state, self._state.army[self._index])).get(troop, 0)
        lost, new = sum(it.lost for it in units), joined + sum(it.recruits for it in units)
        changes = ", ".join([f"{lost} dead"] * bool(lost) + [f"{new} new"] * bool(new))
        return changes and f"({changes})"

    def _unit_buttons(self, troop: str, sizes: list[int]) -> Iterator[Widget]:
        for place, men in enumerate(sizes):
            how = "Click to give it a man from another." * (len(sizes) > 1)
            grown = self._with_one_more(troop, sizes, place)
            # It is never greyed, for that would look as if the unit could not fight.
            if fault := reforming.fault_in(self._state, self._index, grown):
                grown, how = self._units, fault
            yield self._button(str(men), (troop, place), grown, f"A unit of {men}. {how}".strip())
        if len(sizes) > 1:
            fewer = reforming.shared_among(self._units, troop, len(sizes) - 1)
            yield self._button(
                "Join", troop, fewer, "One unit fewer. Large units hit harder for each die."
            )
        more = reforming.shared_among(self._units, troop, len(sizes) + 1)
        yield self._button("Split", troop, more, "One unit more, for its orders die and its point.")

    def _with_one_more(self, troop: str, sizes: list[int], place: int) -> Units:
        """From the largest other unit that can spare him."""
        others = sorted(set(range(len(sizes))) - {place}, key=lambda it: (-sizes[it], it))
        tries = [
            [men + (it == place) - (it == other) for it, men in enumerate(sizes)]
            for other in others
        ]
        changed = [reforming.resized(self._units, troop, it) for it in tries] or [self._units]
        return min(changed, key=lambda it: bool(reforming.fault_in(self._state, self._index, it)))

    def _button(self, label: str, key: object, to: Units, hint: str) -> Widget:
        assert self._respond
        button = Button(
            label,
            partial(self._respond, None if to == self._units else Reform(self._index, to)),
            chosen=key is None and to == self._units,
            hint=hint,
            refusal=reforming.fault_in(self._state, self._index, to),
            style=theme.SMALL_BOLD,
        )
        return button.keyed((self._index, key, label if isinstance(key, str | None) else "")).sized(
            None, 25
        )
