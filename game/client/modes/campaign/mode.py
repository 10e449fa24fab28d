from collections.abc import Callable, Iterable, Sequence

from game.board.model import Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Overlay, Piece, Tag, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.campaign import narrator, readouts, scenery
from game.client.modes.campaign.argument_controls import ArgueControls
from game.client.modes.campaign.counter_controls import CounterControls
from game.client.modes.campaign.day_controls import (
    CallControls,
    RepositionControls,
    SiegeOrders,
    TermsControls,
    WageControls,
)
from game.client.modes.campaign.sentences import ENDINGS
from game.client.modes.risk import order_drafts
from game.client.modes.risk.controls import Goals, battle_controls
from game.client.modes.risk.mode import battle_steps
from game.client.modes.risk.pieces import pieces
from game.client.modes.risk.readouts import tags as battle_tags
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame
from game.rules.campaign.actions import Argue
from game.rules.campaign.state import Siege
from game.rules.campaign.turn import CALLS, REPOSITIONS, SET_UPS, SIEGE

_CONTROLS: dict[str, Callable[[View[Siege]], Controls[Siege]]] = {
    **dict.fromkeys(CALLS, CallControls),
    **dict.fromkeys((*SET_UPS, *REPOSITIONS), RepositionControls),
    "wages": WageControls,
    "argue": ArgueControls,
    "counter": CounterControls,
    "terms": TermsControls,
}
_STEPS = list(
    dict.fromkeys(phase.title for phase in SIEGE.phases.values() if phase.name not in SET_UPS)
)


class CampaignMode(Mode[Siege]):
    def __init__(self) -> None:
        self._goals: Goals = {}

    def pieces(self, state: Siege) -> Iterable[Piece]:
        return [*scenery.scenery(state), *pieces(state.field)]

    def briefing(self, state: Siege) -> Iterable[Line]:
        return readouts.briefing(state) if state.turn <= 1 else ()

    def washes(self, state: Siege) -> Iterable[Wash]:
        return scenery.washes(state)

    def tags(self, state: Siege) -> Iterable[Tag]:
        return [*scenery.tags(state), *battle_tags(state.field)]

    def status(self, state: Siege) -> Status:
        return readouts.status(state)

    def strip(self, state: Siege, stack: Sequence[Frame]) -> Strip:
        field = state.field
        if not state.turn:
            return Strip("Setting up")
        if stack[-1].subgame:
            heading = f"Day {state.turn}, round {max(1, field.turn)} of {field.last_round}"
            return Strip(heading, *battle_steps(field, stack))
        step = _STEPS.index(SIEGE.phases[stack[0].phase].title)
        return Strip(f"Day {state.turn} of {state.rules.days}", _STEPS, step)

    def tooltip(self, state: Siege, tile: Tile) -> Tooltip | None:
        return readouts.tooltip(state, tile)

    def narrate(
        self, events: Sequence[Event], before: Siege, after: Siege
    ) -> Iterable[Line | Effect]:
        # The shell gives the verdict, which is also the chronicle's last sentence.
        over = bool(events) and isinstance(events[-1], Result)
        return narrator.tell(events[:-2] if over else events, before, after)

    def verdict(self, state: Siege, result: Result) -> str:
        return state.rules.sides.say(ENDINGS[result.reason])

    def controls(self, view: View[Siege], previous: Controls[Siege] | None) -> Controls[Siege]:
        if view.phase == "orders":
            return SiegeOrders(view, self._goals)
        if view.stack[-1].subgame:
            return battle_controls(view, self._goals)
        self._goals.clear()
        return _CONTROLS[view.phase](view)

    def preview(self, view: View[Siege], action: Action) -> Overlay:
        if isinstance(action, Argue):
            return Overlay()
        return order_drafts.preview(view.state.field, action) or super().preview(view, action)


MODE = CampaignMode
