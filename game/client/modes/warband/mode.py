from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace

from game.board.model import Board, Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Overlay, Piece, Region, Tag, Wash
from game.client.modes.base.mode import Controls, Mode
from game.client.modes.warband import (
    framing,
    idle_dice,
    pieces,
    readouts,
    side_column,
    tooltips,
    words,
)
from game.client.modes.warband.controls.activations import ActivationControls
from game.client.modes.warband.controls.aiming import Aiming
from game.client.modes.warband.controls.base import WarbandControls
from game.client.modes.warband.controls.deploy import DeployControls
from game.client.modes.warband.controls.ground import GroundControls, handle_pieces
from game.client.modes.warband.controls.muster import MusterControls
from game.client.modes.warband.controls.orders import OrdersControls
from game.client.modes.warband.controls.reactions import FightControls, HinderControls
from game.client.modes.warband.narrator import WarbandNarrator
from game.client.widgets.base import Widget
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame
from game.core.sides import Side
from game.rules.warband.actions import Charge, March, PlaceDice, Rest, Shoot, UsePloy
from game.rules.warband.ground import laying
from game.rules.warband.state import WarbandBattle

_CONTROLS: dict[str, type[WarbandControls]] = {
    "ground": GroundControls,
    "musters": MusterControls,
    "deploys": DeployControls,
    "arrivals": DeployControls,
    "orders": OrdersControls,
    "acts": ActivationControls,
    "hinder": HinderControls,
    "attack": FightControls,
    "defence": FightControls,
}
"""By the last word of the phase's name."""


class WarbandMode(Mode[WarbandBattle]):
    heights: Mapping[str, int] = {}
    _past_winning = False
    """As a person was last asked. The stack does not show it, and no undo brings a man back."""
    _rolls_seen: Sequence[tuple[int, int, int]] = ()
    """Those of the last board that a person was shown. What he does with them is his affair."""

    def board(self, state: WarbandBattle) -> Board:
        return laying.board_of(state)

    def pieces(self, state: WarbandBattle) -> Iterable[Piece]:
        if state.draft:
            return handle_pieces(state.draft, state.rules.ground.size)
        return pieces.pieces(state)

    def briefing(self, state: WarbandBattle) -> Iterable[Line]:
        return () if state.turn else readouts.briefing(state)

    def interrupted(self, state: WarbandBattle) -> Side | None:
        return state.active if state.deed else None

    def can_be_settled(self, stack: Sequence[Frame]) -> bool:
        return self._past_winning

    def foregone(self, view: View[WarbandBattle]) -> Action | None:
        state = view.state
        for roll in _rolls(view):
            command = state.commands[warband := roll[0]]
            if roll not in self._rolls_seen and not command.hand:
                board = idle_dice.put_to_use(state, warband, command.board)
                if board != command.board:
                    return PlaceDice(warband, board, command.keeps_abilities)
        return None

    def news(self, before: WarbandBattle, after: WarbandBattle) -> Iterable[str]:
        return readouts.news(before, after)

    def tags(self, state: WarbandBattle) -> Iterable[Tag]:
        return () if state.draft else pieces.tags(state)

    def washes(self, state: WarbandBattle) -> Iterable[Wash]:
        return () if state.draft else pieces.washes(state)

    def tracks(self, state: WarbandBattle) -> Widget:
        return side_column.tracks(state)

    def focus(self, state: WarbandBattle, stack: Sequence[Frame]) -> Focus:
        return framing.focus(state)

    def status(self, state: WarbandBattle) -> Status:
        return readouts.status(state)

    def strip(self, state: WarbandBattle, stack: Sequence[Frame]) -> Strip:
        return readouts.strip(state, stack)

    def tooltip(self, state: WarbandBattle, tile: Tile) -> Tooltip | None:
        return None if state.draft else tooltips.tooltip(state, tile)

    def narrate(
        self, events: Sequence[Event], before: WarbandBattle, after: WarbandBattle
    ) -> Iterable[Line | Effect]:
        return WarbandNarrator(before, after).tell(events)

    def verdict(self, state: WarbandBattle, result: Result) -> str:
        return readouts.verdict(state, result)

    def preview(self, view: View[WarbandBattle], action: Action) -> Overlay:
        if isinstance(action, March | Charge | Shoot):
            shown = Aiming(view, action.unit, False, False).shown(action)
            return replace(
                shown, marks=dict.fromkeys(pieces.keys_of(view.state, action.unit), "selected")
            )
        if isinstance(action, Rest | UsePloy):
            unit = action.unit if isinstance(action, Rest) else action.target
            return Overlay([Region(pieces.ground_of(view.state, unit), "selected")])
        if isinstance(action, laying.LayOut):
            return Overlay(staged=replace(view.state.copy(), draft=action.layout))
        return Overlay()

    def controls(
        self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None
    ) -> WarbandControls:
        self._past_winning = words.is_past_winning(view.state)
        self._rolls_seen = _rolls(view)
        return _CONTROLS[view.phase.rpartition("_")[2]](view, previous)


def _rolls(view: View[WarbandBattle]) -> list[tuple[int, int, int]]:
    """In the Orders step: each warband, the turn, and how many dice it has had."""
    state = view.state
    warbands = state.setup.warbands_of(view.side) if view.phase.endswith("_orders") else []
    return [(it, state.turn, state.commands[it].rolled) for it in warbands]


MODE = WarbandMode
