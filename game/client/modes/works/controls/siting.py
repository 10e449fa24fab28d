"""Engines come placed. Pick one, and click where else it should stand."""

from collections.abc import Hashable, Sequence
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Tag, tile_at
from game.client.modes.base.mode import Click, Command, Controls, Response
from game.client.modes.works.controls.base import OnePicked
from game.client.modes.works.pieces import engine_key
from game.core.machine import Done
from game.core.sides import ATTACKER
from game.core.words import listed
from game.rules.works import engine_sites
from game.rules.works.actions import SiteEngine


class SitingControls(OnePicked):
    def begin(self, previous: Controls[Any] | None) -> None:
        engines = engine_sites.engines_of(self.state, self.side)
        self._own = [engine for engine in engines if engine in self.state.engines.at]

    def prompt(self) -> str:
        if self.chosen is None:
            return "click an engine to put it somewhere else"
        return f"click a lit place for the {self.state.setup.engines[self.chosen].rules.title}"

    def done(self) -> Command:
        return Command("Ready", Done())

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = {
            engine_key(it): "selected" if it == self.chosen else "ready" for it in self._own
        }
        reaches = {self._reach(it, self.state.engines.at[it]): it for it in self._own}
        tags = [
            Tag(self.stands.engines[it][0], f"reaches the {reach}", self.side, minor=True)
            for reach, it in reaches.items()
            if reach
        ]
        return Overlay(self.ground.regions(self._sites(), "destination"), tags=tags, marks=marks)

    def targets(self) -> Sequence[Tile]:
        own = [tile_at(self.stands.engines[engine][0]) for engine in self._own]
        bare = (
            next((it for it in self.ground.order[at] if self.stands.engine_on(it) is None), None)
            for at in self._sites()
        )
        return [*own, *filter(None, bare)]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        place = self.ground.place_at.get(tile)
        if self.chosen is None or place is None or self.stands.engine_on(tile) in self._own:
            return None
        why = engine_sites.cannot_site(self.state, self.chosen, place)
        reach = "" if why else self._reach(self.chosen, place.id)
        lines = [f"From there it reaches the {reach}."] * bool(reach)
        return Tooltip(f"Put it at the {place.name}", lines, refusal=why)

    def click(self, click: Click) -> Response:
        engine, place = self.stands.engine_on(click.tile), self.ground.place_at.get(click.tile)
        if engine in self._own:
            self.chosen = None if engine == self.chosen else engine
        elif self.chosen is not None and place:
            return SiteEngine(self.chosen, place.id)
        else:
            self.cancel()
        return None

    def _reach(self, engine: int, at: str) -> str:
        """Such as "north and east sides"; nothing for one that does not shoot, or reaches all."""
        rules, sides = self.state.setup.engines[engine].rules, self.state.castle.places[at].sides
        if not (rules.blow and sides and (rules.bolt or self.side == ATTACKER)):
            return ""
        return f"{listed(list(sides))} side{'s' * (len(sides) > 1)}"

    def _sites(self) -> list[str]:
        sites = [] if self.chosen is None else engine_sites.sites_for(self.state, self.chosen)
        return [place.id for place in sites]
