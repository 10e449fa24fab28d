from collections.abc import Iterable, Iterator, Sequence

from game.board.model import Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.risk import fronts, narrator, order_drafts, pieces, readouts
from game.client.modes.risk.framing import Framing
from game.client.modes.risk.order_controls import battle_controls
from game.client.modes.risk.placing import PlaceControls
from game.client.modes.risk.plans import Plan
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame
from game.core.sides import ENEMY, SIDES
from game.core.words import counted, sentence
from game.rules.risk import scoring
from game.rules.risk.state import FieldBattle


def battle_steps(state: FieldBattle, stack: Sequence[Frame]) -> tuple[list[str], int]:
    sides = state.first, ENEMY[state.first]
    steps = [it for side in sides for it in (state.rules.sides[side].title, "Melee")]
    return steps, 2 * (state.side != state.first) + any(it.phase == "melee" for it in stack)


class RiskMode(Mode[FieldBattle]):
    def __init__(self) -> None:
        self._plan = Plan()
        self._framing = Framing()

    def pieces(self, state: FieldBattle) -> Iterable[Piece]:
        return pieces.pieces(state)

    def washes(self, state: FieldBattle) -> Iterable[Wash]:
        return readouts.objective_washes(state)

    def tags(self, state: FieldBattle) -> Iterable[Tag]:
        return readouts.tags(state)

    def focus(self, state: FieldBattle, stack: Sequence[Frame]) -> Focus:
        return self._framing.focus(state, stack[-1].phase)

    def links(self, state: FieldBattle) -> Iterable[Link]:
        return fronts.links(state)

    def briefing(self, state: FieldBattle) -> Iterable[Line]:
        return () if state.turn else readouts.briefing(state)

    def status(self, state: FieldBattle) -> Status:
        return readouts.status(state)

    def strip(self, state: FieldBattle, stack: Sequence[Frame]) -> Strip:
        if not state.turn:
            return Strip("Setting up")
        return Strip(f"Round {state.turn} of {state.last_round}", *battle_steps(state, stack))

    def tooltip(self, state: FieldBattle, tile: Tile) -> Tooltip | None:
        return readouts.tooltip(state, tile)

    def narrate(
        self, events: Sequence[Event], before: FieldBattle, after: FieldBattle
    ) -> Iterator[Line | Effect]:
        yield from narrator.tell(events, before, after)
        if before.turn < after.turn == after.last_round > 1:
            yield from narrator.last_round(after)

    def verdict(self, state: FieldBattle, result: Result) -> str:
        if result.reason == "withdrew":
            return "The field was given up."
        if result.reason == "broken":
            if not result.winner:
                return "Neither army has a man left in the ranks."
            beaten = state.rules.sides[ENEMY[result.winner]].does("have", "has")
            return f"{sentence(beaten)} no men left in the ranks."
        more, fewer = sorted((sum(scoring.points(state, side)) for side in SIDES), reverse=True)
        return f"Dusk fell with {counted(more, 'point')} against {fewer}."

    def controls(
        self, view: View[FieldBattle], previous: Controls[FieldBattle] | None
    ) -> Controls[FieldBattle]:
        if view.turn:
            return battle_controls(view, self._plan)
        return PlaceControls(view, view.state)

    def foregone(self, view: View[FieldBattle]) -> Action | None:
        return self._plan.foregone(view.state, view.phase)

    def preview(self, view: View[FieldBattle], action: Action) -> Overlay:
        return order_drafts.preview(view.state, action) or super().preview(view, action)


MODE = RiskMode
