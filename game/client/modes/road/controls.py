"""A halt: first the field as it was left, and then the road ahead with the army that takes it."""

from collections.abc import Callable, Sequence

from game.client.draw import theme
from game.client.modes.base.mode import Command, Controls, Response, Sheet
from game.client.modes.road import words
from game.client.modes.road.army_cards import ArmyCard
from game.client.modes.road.road_map import RoadMap
from game.client.modes.warband import words as battle_words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Panel, Row, Rule
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.core.machine import Done
from game.core.sides import SIDES, Side
from game.rules.road import battles, reforming
from game.rules.road.state import Road


def on_the_field(state: Road, left_fields: set[int]) -> bool:
    """`left_fields` has the number of each battle whose field the players have turned from."""
    return bool(state.fought) and state.turn not in left_fields


class HaltControls(Controls[Road]):
    def __init__(self, view: View[Road], previous: object, left_fields: set[int]) -> None:
        super().__init__(view)
        self._state, self._left_fields = view.state, left_fields
        self._scroll: Scroll = previous._scroll if isinstance(previous, HaltControls) else Scroll()

    @property
    def _on_the_field(self) -> bool:
        return on_the_field(self._state, self._left_fields)

    @property
    def _next(self) -> str:
        assert self._state.place
        return self._state.rules.title_of(self._state.place)

    def prompt(self) -> str:
        if self._on_the_field:
            return words.news_for(self._state, self.view.side)
        return super().prompt()

    def done(self) -> Command:
        if self._on_the_field:
            return Command("See the road", self._turn_about)
        state = self._state
        own = state.army if self.view.side == state.marching else ()
        untouched = (it for it in enumerate(own) if it[1] == state.came[it[0]])
        broken = any(reforming.closed_up(state, index) != it.units for index, it in untouched)
        question = "Some units are thin, and could join their fellows. March as you are?"
        return Command(f"To {self._next}", Done(), undone=question if broken else None)

    def commands(self) -> Sequence[Command]:
        if self._on_the_field or not self._state.fought:
            return ()
        return [Command("See the field", self._turn_about, "f", "The last battle, as it was left.")]

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        if self._on_the_field:
            return None
        state = self._state
        own = respond if self.view.side == state.marching else None
        cards = [ArmyCard(state, it, own).widget().sized(grow=1) for it in range(len(state.army))]
        page = Column(self._ahead())
        if cards:
            advice = battle_words.unit_sizes(battles.ahead(state).rules) if own else ""
            note = Label(f"{words.mending(state)} {advice}".strip(), theme.SMALL)
            page = Column(page, Row(*cards, stretch=True), note)
        road = RoadMap(state).sized(grow=5 if cards else 7)
        screen = Row(road, self._scroll.holding(page).sized(grow=9), stretch=True)
        return Sheet(screen, "instead")

    def _turn_about(self) -> None:
        self._left_fields ^= {self._state.turn}

    def _ahead(self) -> Widget:
        """It gives up its ornaments to an army's cards."""
        state, roomy = self._state, not self._state.army
        style = theme.BODY if roomy else theme.SMALL
        stakes = (
            Row(Label(result, theme.SMALL_BOLD).sized(150), Label(leads, theme.SMALL).sized(grow=1))
            for result, leads in words.stakes(state)
        )
        conditions = " ".join(words.conditions(state))
        column = Column(
            Label(f"The road to {self._next}", theme.HEADING),
            Label(words.story(state), theme.ITALIC._replace(size=style.size)),
            Label(words.command(state, self.view.side), theme.BOLD, self.view.side),
            Label(conditions, style) if conditions else None,
            *([Rule(), Row(*map(self._host, SIDES), stretch=True)] if roomy else ()),
            Rule(),
            Label("What hangs on it", theme.CAPTION),
            Column(*stakes, gap=5 if roomy else 1),
            gap=10 if roomy else 3,
        )
        return Panel(column, "parchment", (16, 14) if roomy else (10, 6), framed=True)

    def _host(self, side: Side) -> Widget:
        rules = battles.ahead(self._state).rules
        warbands = [it for it in rules.warbands if it.side == side]
        lords = (Icon(f"figures/{rules.troops[it.warlord].figure}", 58) for it in warbands)
        size = Label(f"{words.purse(rules, side)} to muster", theme.SMALL)
        about = Column(Label(rules.sides[side].title, theme.BOLD), size, gap=0)
        return Row(*lords, about.sized(grow=1), gap=4).sized(grow=1)
