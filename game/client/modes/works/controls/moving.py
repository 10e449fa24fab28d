"""The assault's moves, with siege towers to push and stranded men to jump."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Region, tile_at
from game.client.modes.assault.controls.move_buttons import ADVANCE_ALL
from game.client.modes.assault.controls.moving import MoveControls
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response
from game.client.modes.works import tooltips
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.crewing import crew_commands, fillings
from game.client.modes.works.pieces import engine_key
from game.core.sides import ATTACKER
from game.rules.assault.actions import March
from game.rules.works import engine_sites, engines, jumping, towers
from game.rules.works.actions import Embark, Haul, Jump


class SiegeMoveControls(MoveControls, SiegeControls):
    def begin(self, previous: Controls[Any] | None) -> None:
        super().begin(previous)
        self.tower: int | None = None
        self._towers = towers.rolling(self.state) if self.side == ATTACKER else []

    def prompt(self) -> str:
        if self.tower is not None:
            return "click a lit place for the siege tower, or a crenel for its bridge"
        if self._jumps():
            return "these men are stranded: click the lit ground to have them jump"
        return super().prompt()

    def done(self) -> Command:
        done = super().done()
        if self.aiming.order().volleys and engines.has_choice(self.state, self.side):
            return replace(done, label="Shoot, then engines")
        return done

    def wastes_the_turn(self) -> bool:
        return not engine_sites.engines_of(self.state, self.side) and super().wastes_the_turn()

    def commands(self) -> Sequence[Command]:
        if self.tower is None:
            crewing = crew_commands(self.state, self.side, self.picked)
            return [*map(self._minding_crews, super().commands()), *self._boarding(), *crewing]
        if not self.state.riders_of(self.tower):
            return ()
        return [Command("Let them out", Embark(self.tower, ()), "L", "They can move next turn.")]

    def overlay(self, hover: Tile | None) -> Overlay:
        if self.tower is not None:
            hauls = self._hauls(self.tower)
            regions = self.ground.regions((haul.to for haul in hauls), "destination")
            regions.append(Region(self._bridgeable(hauls), "destination"))
            return Overlay(regions, marks={engine_key(self.tower): "selected"})
        plain = super().overlay(None if hover and self._jump_to(hover) else hover)
        ready = {engine_key(it): "ready" for it in self._towers if self._hauls(it)}
        landings = self.ground.regions((jump.to for jump in self._jumps()), "destination")
        marks: Any = {**plain.marks, **ready}
        return replace(plain, regions=[*plain.regions, *landings], marks=marks)

    def targets(self) -> Sequence[Tile]:
        if self.tower is not None:
            hauls = self._hauls(self.tower)
            return [self.bare_tile(haul.to) for haul in hauls] + self._bridgeable(hauls)
        own = [] if self.picked else [tile_at(self.stands.engines[it][0]) for it in self._towers]
        return [*super().targets(), *own, *(self.bare_tile(jump.to) for jump in self._jumps())]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        if self.tower is not None and (haul := self._haul_to(self.tower, tile)):
            why = self.view.refusal(haul)
            lines = [] if why else tooltips.about_charge(self.state, haul)
            return Tooltip(f"Push the tower to the {self.state.name_of(haul.to)}", lines, (), why)
        if jump := self._jump_to(tile):
            return tooltips.of_jump(self.state, jump)
        return super().tooltip(tile)

    def click(self, click: Click) -> Response:
        engine, man = self.stands.engine_on(click.tile), self.man_of(click)
        on_tower = engine in self._towers and (man is None or man in self.state.moved)
        if on_tower and not self.picked:
            self.tower = None if engine == self.tower else engine
            return None
        if self.tower is not None:
            haul = self._haul_to(self.tower, click.tile)
            self.tower = self.tower if haul else None
            return haul
        response = self._jump_to(click.tile) or super().click(click)
        if isinstance(response, Refusal) and not self.picked and man is not None:
            return Refusal(self.state.variant.forbids(self.state, man, "move") or response.why)
        return response

    def box(self, box: Box) -> Response:
        self.tower = None
        return super().box(box)

    def cancel(self) -> bool:
        had, self.tower = self.tower is not None, None
        return super().cancel() or had

    def _minding_crews(self, command: Command) -> Command:
        """Once the army has marched off, nobody is left to man an engine."""
        marches = command.label == ADVANCE_ALL or command.does == March()
        if not marches or not fillings(self.state, self.side):
            return command
        question = "An engine is short of crew, and the men who could step in would leave it."
        return replace(command, undone=f"{question} Go anyway?")

    def _hauls(self, tower: int) -> list[Haul]:
        return [
            it for it in towers.options(self.state) if isinstance(it, Haul) and it.engine == tower
        ]

    def _bridgeable(self, hauls: list[Haul]) -> list[Tile]:
        crenels = (it for haul in hauls for it in towers.free_crenels(self.state, haul.to))
        return [self.state.castle.crenels[crenel].tile for crenel in crenels]

    def _haul_to(self, tower: int, tile: Tile) -> Haul | None:
        place, crenel = self.ground.place_at.get(tile), self.ground.crenel_at.get(tile)
        if place and crenel is not None and place.overhangs:
            return Haul(tower, place.overhangs, crenel)
        return Haul(tower, place.id) if place else None

    def _boarding(self) -> Iterator[Command]:
        for tower in self._towers if self.picked else ():
            unit = towers.best_unit(self.state, tower, self.state.riders_of(tower) + self.picked)
            if not set(unit).isdisjoint(self.picked):
                yield Command("Board tower", Embark(tower, unit), "T", "The best of them ride.")
                return

    def _jumps(self) -> list[Jump]:
        state = self.state
        if not self.picked or self.side in state.troops.jumped:
            return []
        unit = next(filter(None, (jumping.stranded_with(state, man) for man in self.picked)), None)
        return (
            [Jump(unit[0], to) for to in jumping.landings(state, self.side, unit)] if unit else []
        )

    def _jump_to(self, tile: Tile) -> Jump | None:
        place = self.ground.place_at.get(tile)
        return next((jump for jump in self._jumps() if place and jump.to == place.id), None)
