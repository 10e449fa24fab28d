from collections.abc import Callable, Collection, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from itertools import groupby

from game.board.model import Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tally, Tooltip
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.campaign import narrator, readouts, scenery
from game.client.modes.campaign.argument_controls import ArgueControls
from game.client.modes.campaign.counter_controls import CounterControls
from game.client.modes.campaign.day_controls import (
    CallControls,
    QuietDays,
    RepositionControls,
    SiegeOrders,
    TermsControls,
    WageControls,
    stays_put,
)
from game.client.modes.campaign.sentences import ENDINGS
from game.client.modes.campaign.storm_mode import StormMode
from game.client.modes.risk import fronts, order_drafts
from game.client.modes.risk import readouts as battle
from game.client.modes.risk.framing import Framing
from game.client.modes.risk.mode import battle_steps
from game.client.modes.risk.order_controls import battle_controls
from game.client.modes.risk.pieces import pieces
from game.client.modes.risk.plans import Plan
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Done, Frame
from game.rules.campaign import storming
from game.rules.campaign.actions import Argue, Storm
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import CALLS, REPOSITIONS, SET_UPS, SIEGE
from game.rules.works.state import Works

_CONTROLS: dict[str, Callable[[View[Siege]], Controls[Siege]]] = {
    **dict.fromkeys((*SET_UPS, *REPOSITIONS), RepositionControls),
    "wages": WageControls,
    "counter": CounterControls,
    "terms": TermsControls,
}
_STEPS = list(dict.fromkeys(it.title for it in SIEGE.phases.values() if it.name not in SET_UPS))


def _in_the_storm(stack: Sequence[Frame]) -> list[Frame]:
    return [it._replace(subgame=None) for it in stack if it.subgame == storming.SUBGAME]


def _with_storm(state: Siege, storm: Works | None) -> Siege | None:
    if storm is None:
        return None
    twin = state.copy()
    twin.storm = storm
    return twin


class CampaignMode(Mode[Siege]):
    """While there is a storm, the assault's own mode shows it."""

    def __init__(self) -> None:
        self._plan = Plan()
        self._framing = Framing()
        self._storm = StormMode()
        self._quiet_days: QuietDays = set()

    def pieces(self, state: Siege) -> Iterable[Piece]:
        if state.storm:
            return self._storm.pieces(state.storm)
        return [*scenery.scenery(state), *pieces(state.field)]

    def briefing(self, state: Siege) -> Iterable[Line]:
        return readouts.briefing(state) if state.turn <= 1 else ()

    def washes(self, state: Siege) -> Iterable[Wash]:
        return self._storm.washes(state.storm) if state.storm else scenery.washes(state)

    def news(self, before: Siege, after: Siege) -> Iterable[str]:
        if before.storm and after.storm and before.turn == after.turn:
            return self._storm.news(before.storm, after.storm)
        return ()

    def tags(self, state: Siege) -> Iterable[Tag]:
        if state.storm:
            return [*self._storm.tags(state.storm), *scenery.storm_tags(state.storm)]
        return [*battle.tags(state.field), *scenery.tags(state)]

    def links(self, state: Siege) -> Iterable[Link]:
        if state.storm:
            return self._storm.links(state.storm)
        return fronts.links(state.field) if state.called else ()

    def staged(self, events: Sequence[Event], before: Siege) -> Siege | None:
        return _with_storm(before, before.storm and self._storm.staged(events, before.storm))

    def without(self, state: Siege, fallen: Collection[Hashable]) -> Siege | None:
        # The step that ends a storm may go on to the evening, whose dead are the field's figures.
        men = [it for it in fallen if isinstance(it, int)]
        return _with_storm(state, state.storm and self._storm.without(state.storm, men))

    def focus(self, state: Siege, stack: Sequence[Frame]) -> Focus:
        if state.storm and (frames := _in_the_storm(stack)):
            return self._storm.focus(state.storm, frames)
        if not state.called:
            return Focus()
        return self._framing.focus(state.field, stack[-1].phase, state.turn)

    def status(self, state: Siege) -> Status:
        if not state.storm:
            return readouts.status(state)
        status, hint = self._storm.status(state.storm), "Or kill every defender, before nightfall."
        return replace(status, tallies=[Tally("Goal", "the keep", hint=hint), *status.tallies])

    def strip(self, state: Siege, stack: Sequence[Frame]) -> Strip:
        field = state.field
        if not state.turn:
            return Strip("Setting up")
        if state.storm and (frames := _in_the_storm(stack)):
            strip, turn = self._storm.strip(state.storm, frames), state.storm.turn
            when = f"turn {turn} of {state.rules.storm.turns}" if turn else "the storm"
            return replace(strip, heading=f"Day {state.turn}, {when}")
        if stack[-1].subgame:
            heading = f"Day {state.turn}, round {max(1, field.turn)} of {field.last_round}"
            return Strip(heading, *battle_steps(field, stack))
        step = _STEPS.index(SIEGE.phases[stack[0].phase].title)
        return Strip(f"Day {state.turn} of {state.rules.days}", _STEPS, step)

    def tooltip(self, state: Siege, tile: Tile) -> Tooltip | None:
        if state.storm:
            return self._storm.tooltip(state.storm, tile)
        return readouts.tooltip(state, tile)

    def narrate(
        self, events: Sequence[Event], before: Siege, after: Siege
    ) -> Iterator[Line | Effect]:
        # The shell gives the verdict, which is also the chronicle's last sentence.
        over = bool(events) and isinstance(events[-1], Result)
        yield from narrator.new_round(before, after)
        told = events[:-2] if over else events
        for stormy, run in groupby(told, lambda it: it.subgame == storming.SUBGAME):
            if stormy and after.storm:
                yield from self._storm.narrate(list(run), before.storm or after.storm, after.storm)
            else:
                yield from narrator.tell(list(run), before, after)
        yield from narrator.places_taken(before, after)
        yield from narrator.accounts(before, after)

    def verdict(self, state: Siege, result: Result) -> str:
        return state.rules.sides.say(ENDINGS[result.reason])

    def controls(self, view: View[Siege], previous: Controls[Siege] | None) -> Controls[Siege]:
        if storm := storming.view_of(view):
            return self._storm.controls(storm, previous)
        if view.phase == "orders":
            return SiegeOrders(view, self._plan)
        if view.stack[-1].subgame:
            return battle_controls(view, self._plan)
        self._plan = Plan()
        if view.phase in (*CALLS, *REPOSITIONS):  # Asked again, as after Undo, he chooses afresh.
            self._quiet_days.discard((view.turn, view.side))
        if view.phase in CALLS:
            return CallControls(view, self._quiet_days)
        if view.phase == "argue":
            return ArgueControls(view, self.hot_seat)
        return _CONTROLS[view.phase](view)

    def foregone(self, view: View[Siege]) -> Action | None:
        if storm := storming.view_of(view):
            return self._storm.foregone(storm)
        if view.phase in REPOSITIONS and stays_put(view, self._quiet_days):
            return Done()
        return self._plan.foregone(view.state.field, view.phase)

    def formality(self, view: View[Siege]) -> Action | None:
        return self._storm.formality(storm) if (storm := storming.view_of(view)) else None

    def preview(self, view: View[Siege], action: Action) -> Overlay:
        if storm := storming.view_of(view):
            return self._storm.preview(storm, action)
        if isinstance(action, Argue | Storm):
            return Overlay()
        return order_drafts.preview(view.state.field, action) or super().preview(view, action)


MODE = CampaignMode
