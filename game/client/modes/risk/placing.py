"""Standing units where they may go with no march: at set-up, and between the days of a siege."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from math import dist
from typing import Any

from game.board.grid import square
from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Region
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response
from game.client.modes.risk.controls import FACE, TURNING, unit_clicked
from game.client.modes.risk.pieces import footprint, unit_at, unit_pieces
from game.core.game import View
from game.core.machine import Done
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.facings import facing_towards
from game.rules.risk.setting_up import standing_tile
from game.rules.risk.state import FieldBattle


class PlaceControls(Controls[Any]):
    def __init__(self, view: View[Any], battle: FieldBattle) -> None:
        super().__init__(view)
        self.battle = battle
        self.picked: int | None = None
        self._allowed: frozenset[Tile] = frozenset()
        self._turning = False

    def prompt(self) -> str:
        if self.picked is None:
            return super().prompt()
        title = self.battle.units[self.picked].title
        return TURNING if self._turning else f"click lit ground for the {title}"

    def done(self) -> Command:
        return Command("Ready", Done())

    def commands(self) -> Sequence[Command]:
        face = Command("Face", self._flip_turning, "f", FACE, chosen=self._turning)
        return [] if self.picked is None else [face]

    def _flip_turning(self) -> None:
        self._turning = not self._turning

    def _is_ours(self, number: int | None) -> bool:
        return number is not None and self.battle.units[number].side == self.view.side

    def meant(self, tile: Tile) -> Tile:
        """A tile that is just off the lit ground stands for the nearest that is lit."""
        ground = self.battle.ground
        if self.picked is None or tile in self._allowed or tile in ground.castle:
            return tile
        near = (it for it in square(tile, 1) if it in self._allowed and it not in ground.castle)
        return min(near, key=partial(dist, tile), default=tile)

    def click(self, click: Click) -> Response:
        clicked = unit_clicked(self.battle, click)
        if self._turning and self.picked is not None:
            here = self.battle.units[self.picked].tile
            return PlaceUnit(self.picked, here, facing_towards(here, click.tile))
        if clicked is not None and self._is_ours(clicked) and clicked != self.picked:
            self.picked, tiles = clicked, self.battle.setup.board.tiles()
            self._allowed = frozenset(
                t for t in tiles if not self.view.refusal(PlaceUnit(clicked, t))
            )
            return None
        if self.picked is None:
            return Refusal("Pick one of your units first.")
        return PlaceUnit(self.picked, self.meant(click.tile))

    def cancel(self) -> bool:
        had, self.picked, self._turning = self.picked is not None, None, False
        return had

    def targets(self) -> Sequence[Tile]:
        units = [unit.tile for _, unit in self.battle.army(self.view.side)]
        if self.picked is None:
            return units
        spots = {standing_tile(self.battle, tile) or tile for tile in self._allowed}
        castle = self.battle.ground.castle
        return units + sorted(it for it in spots if it in castle or not (it[0] % 3 or it[1] % 3))

    def overlay(self, hover: Tile | None) -> Overlay:
        state = self.battle
        if self.picked is None:
            army = state.army(self.view.side)
            return Overlay([Region(footprint(state, it.tile)) for _, it in army], dim=False)
        unit = state.units[self.picked]
        if self._turning:
            turned = replace(unit, facing=facing_towards(unit.tile, hover)) if hover else unit
            return Overlay(ghosts=list(unit_pieces(state, self.picked, turned)), dim=False)
        regions = [
            Region(self._allowed, "destination"),
            Region(footprint(state, unit.tile), "selected"),
        ]
        hover = hover and self.meant(hover)
        tile = standing_tile(state, hover) if hover in self._allowed and hover else None
        ghosts = list(unit_pieces(state, self.picked, replace(unit, tile=tile))) if tile else []
        return Overlay(regions, ghosts=ghosts)

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if self.picked is None or self._turning or self._is_ours(unit_at(self.battle, tile)):
            return None
        why = self.view.refusal(PlaceUnit(self.picked, self.meant(tile)))
        return Tooltip("Not here", refusal=why) if why else None
