"""Deployment and late arrivals: pick a unit, and put it down."""

from collections.abc import Hashable, Sequence
from dataclasses import replace
from functools import partial

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Region
from game.client.draw import theme
from game.client.modes.base.mode import Click, Command, Refusal, Response, Sheet
from game.client.modes.warband import pieces, side_column, words
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Row
from game.core.machine import Done
from game.rules.warband import deploying
from game.rules.warband.actions import Deploy, DeployAsReady, SwapLateUnit


class DeployControls(WarbandControls):
    @property
    def _held(self) -> int | None:
        return self.unit if self.unit in deploying.movable(self.state, self.side) else None

    def prompt(self) -> str:
        if self._held is None:
            return super().prompt()
        return f"click where {words.name(self.state, self._held)} should stand"

    def done(self) -> Command:
        return Command("Ready", Done())

    def commands(self) -> Sequence[Command]:
        again = Command(
            "Ready deployment", DeployAsReady(), "r", "Put everyone back as they began."
        )
        return () if self.state.turn else (again,)

    def overlay(self, hover: Tile | None) -> Overlay:
        state, unit = self.state, self._held
        marks: dict[Hashable, Mark] = {}
        if unit is None:
            units = deploying.movable(state, self.side)
            marks |= {key: "ready" for it in units for key in pieces.keys_of(state, it)}
            return replace(super().overlay(hover), marks=marks)
        marks |= dict.fromkeys(pieces.keys_of(state, unit), "selected")
        zone, ghosts = deploying.zone(state, unit), []
        if hover and zone >> (spot := state.grid.spot(hover)) & 1:
            spots = deploying.formed_at(state, unit, spot)
            ghosts = pieces.ghosts_at(state, unit, spots) if spots else []
        return Overlay(
            [Region(state.grid.tiles_in(zone), "destination")], marks=marks, ghosts=ghosts
        )

    def tooltip(self, tile: Tile) -> Tooltip | None:
        unit = self._held
        if unit is None or pieces.unit_at(self.state, tile) is not None:
            return None
        refusal = self.view.refusal(Deploy(unit, tile))
        return Tooltip(words.name(self.state, unit), refusal=refusal) if refusal else None

    def targets(self) -> Sequence[Tile]:
        state = self.state
        units = [pieces.tile_of(state, it) for it in deploying.movable(state, self.side)]
        zone = [] if self._held is None else state.grid.tiles_in(deploying.zone(state, self._held))
        return units + [(x, y) for x, y in zone if x % 3 == 1 and y % 2 == 1]

    def click(self, click: Click) -> Response:
        clicked, held = self.clicked_unit(click), self._held
        if clicked is not None and clicked == held:
            self.unit = None
        elif clicked in deploying.movable(self.state, self.side):
            self.unit = clicked
        elif held is None:
            return Refusal("First click one of the marked units.")
        else:
            order = Deploy(held, click.tile)
            self.unit = held if self.view.refusal(order) else None
            return order
        return None

    def sheet(self, respond: Respond) -> Sheet | None:
        late = deploying.waiting(self.state, self.side)
        if self.state.turn or not late:
            return None
        arrives = self.state.rules.army(self.side).arrives
        return self.in_panel(
            side_column.tide_track(self.state),
            Label(f"Coming on turn {arrives}", theme.CAPTION, theme.GOLD),
            Label("To change who waits, pick a deployed unit and swap it.", theme.SMALL, "quiet"),
            Column(*(self._latecomer(unit, respond) for unit in late), gap=1),
        )

    def _latecomer(self, unit: int, respond: Respond) -> Widget:
        order = None if self._held is None else SwapLateUnit(self._held, unit)
        refusal = self.view.refusal(order) if order else "First pick a deployed unit."
        swap = Button("Swap", partial(respond, order), refusal=refusal, style=theme.SMALL_BOLD)
        state, it = self.state, self.state.units[unit]
        return Row(
            Icon(pieces.picture_of(state, it.troop, it.side), 30),
            Label(f"{words.name(state, unit)} ({len(it.men)})", theme.SMALL).sized(grow=1),
            swap.keyed(("swap", unit)),
            gap=5,
        )
