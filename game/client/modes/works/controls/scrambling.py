"""A wall is falling. Click where its men should run."""

from collections.abc import Sequence
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay
from game.client.modes.base.mode import Click, Command, Controls, Response
from game.client.modes.works.controls.base import SiegeControls
from game.core.words import counted
from game.rules.works import scrambling
from game.rules.works.actions import Scramble


class ScrambleControls(SiegeControls):
    def begin(self, previous: Controls[Any] | None) -> None:
        self._wall = self.state.falling[0]
        self._refuges = scrambling.refuges(self.state, self.side, self._wall)

    def prompt(self) -> str:
        wall, nearest = map(self.state.name_of, (self._wall, next(iter(self._refuges))))
        along = next(iter(self._refuges)) == self.state.castle.parts[self._wall].top
        way = "along the wall" if along else f"to the {nearest}"
        return f"the {wall} is falling! Click a lit place, or scramble {way}"

    def done(self) -> Command:
        return Command("Scramble", self.view.proposal())

    def overlay(self, hover: Tile | None) -> Overlay:
        men = self.state.men_on(self.state.castle.parts[self._wall], self.side)
        lit = self.ground.regions(self._refuges, "destination")
        return Overlay(lit, marks=dict.fromkeys(men, "selected"))

    def targets(self) -> Sequence[Tile]:
        return [self.ground.order[at][0] for at in self._refuges]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        place = self.ground.place_at.get(tile)
        if place is None or place.id not in self._refuges:
            return None
        return Tooltip(f"Send {counted(len(self._refuges[place.id].going))} to the {place.name}")

    def click(self, click: Click) -> Response:
        place = self.place_of(click)
        return Scramble(place.id) if place else None
