"""Activations: one click picks a unit, and one more moves it, charges or shoots."""

from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Arrow, Mark, Overlay, Region
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.warband import pieces, words
from game.client.modes.warband.controls.aiming import Aiming, Exertion
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.modes.warband.controls.standing_answers import standing_answers
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ENEMY
from game.core.words import counted, listed
from game.rules.warband import activating, feints, victory
from game.rules.warband.actions import Rest, UsePloy
from game.rules.warband.paths import doomed_ground, is_cut_off
from game.rules.warband.state import WarbandBattle


class ActivationControls(WarbandControls):
    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view, previous)
        state = self.state
        self.able = [
            unit
            for unit in state.fielded(self.side)
            if activating.can_move(state, unit) or activating.can_rest(state, unit)
        ]
        self._answers: bool = isinstance(previous, ActivationControls) and previous._answers
        self._ploy: tuple[int, str] | None = None
        self._warned: Exertion | None = None
        self._led = self._charges = False
        self.aiming: Aiming | None = None
        self._pick(self.unit if self.unit in self.able else None)

    def prompt(self) -> str:
        if self._ploy:
            return f"click a marked unit for {self.state.rules.boxes[self._ploy[1]].title}"
        if self.unit is None:
            usual = super().prompt() if self.able else "no unit can act any more; end the turn"
            return self.way_out() or usual
        name = words.name(self.state, self.unit)
        if self.aiming is None:
            return f"{name}: {'rest, or ' if self.unit in self.able else ''}pick another unit"
        shoots = self.state.profile(self.unit).range and not self._charges
        attack = f", or an enemy to {'shoot' if shoots else 'charge'}"
        left = self._activations_left(self.unit)
        return f"{name}, {left}: click the ground{attack if self.aiming.victims else ' to move'}"

    def done(self) -> Command:
        hint = "Dice on abilities stay there for the enemy's turn."
        return Command("End turn", Done(), "e", hint, undone=self._misgiving())

    def commands(self) -> Sequence[Command]:
        hint = "Say how to answer in the enemy's turn, so that play need not stop."
        answers = Command("Reactions", self._show_answers, "a", hint, chosen=self._answers)
        return (*self._unit_commands(), *self._ploy_commands(), answers)

    def overlay(self, hover: Tile | None) -> Overlay:
        state = self.state
        if self._ploy:
            return self._ploy_overlay(self._ploy, hover)
        marks: dict[Hashable, Mark] = {}
        for unit in state.fielded(self.side):
            mark: Mark = "ready" if unit in self.able else "dimmed"
            marks |= dict.fromkeys(
                pieces.keys_of(state, unit), "selected" if unit == self.unit else mark
            )
        order = self._order_at(hover) if hover else None
        order = None if order and self.view.refusal(order) else order
        if order is None and (threat := self.threat_at(hover)):
            return replace(threat, marks=marks)
        if self.aiming is None:
            there = pieces.unit_at(state, hover) if hover else None
            lit = [Region(pieces.ground_of(state, there), "hovered")] if there is not None else []
            return Overlay(lit, marks=marks, dim=False)
        regions = [Region(self.aiming.reach, "destination")]
        regions += [Region(pieces.ground_of(state, it), "target") for it in self.aiming.victims]
        shown = self.aiming.shown(order) if order else Overlay()
        regions += shown.regions
        return replace(shown, regions=regions, tags=self.aiming.tags, marks=marks, dim=False)

    def tooltip(self, tile: Tile) -> Tooltip | None:
        order = self._order_at(tile)
        return self.aiming.tooltip(order) if self.aiming and order else None

    def targets(self) -> Sequence[Tile]:
        state = self.state
        if self._ploy:
            return [pieces.tile_of(state, it) for it in activating.ploy_targets(state, *self._ploy)]
        units = [*(self.aiming.victims if self.aiming else ()), *self.able]
        ground = [
            (x, y) for x, y in (self.aiming.reach if self.aiming else ()) if not x % 2 + y % 2
        ]
        free = [tile for tile in ground if pieces.unit_at(state, tile) is None]
        return [pieces.tile_of(state, unit) for unit in units] + free

    def click(self, click: Click) -> Response:
        clicked = self.clicked_unit(click)
        if self._ploy:
            return UsePloy(*self._ploy, -1 if clicked is None else clicked)
        if clicked is not None and self.state.units[clicked].side == self.side:
            self._pick(None if clicked == self.unit else clicked)
        elif self.unit is None:
            return Refusal("First click one of your units.")
        else:
            return self._give(click.tile, self.unit)
        return None

    def box(self, box: Box) -> Response:
        inside = [it for it in self.able if box.tiles.intersection(pieces.tiles_of(self.state, it))]
        self._pick(inside[0] if inside else None)
        return None

    def pick_all(self, everything: Box) -> Response:
        return Refusal("Units act one at a time.")

    def cancel(self) -> bool:
        had = self.unit is not None or self._ploy is not None or self._answers
        self._pick(None)
        self._answers = False
        return had

    def sheet(self, respond: Respond) -> Sheet | None:
        answers = standing_answers(self.state, self.side, respond)
        return self.in_panel(*answers) if self._answers else None

    def _ploy_overlay(self, ploy: tuple[int, str], hover: Tile | None) -> Overlay:
        """A feigned flight shows where it would leave both units."""
        state, targets = self.state, activating.ploy_targets(self.state, *ploy)
        regions = [Region(pieces.ground_of(state, it), "target") for it in targets]
        there = pieces.unit_at(state, hover) if hover else None
        if there not in targets or there is None or not state.rules.boxes[ploy[1]].feigns:
            return Overlay(regions)
        feint = feints.feint(state, *ploy, there)
        ghosts, arrows = [], []
        for unit, spots in (feint[:2], feint[2:]) if feint else ():
            ghosts += pieces.ghosts_at(state, unit, spots)
            end = pieces.middle_at(state, spots)
            arrows.append(Arrow(pieces.middle_of(state, unit), end, state.units[unit].side))
        return Overlay(regions, arrows, ghosts=ghosts, dim=False)

    def _activations_left(self, unit: int) -> str:
        free = activating.acts_free(self.state, unit) + activating.can_be_led(self.state, unit)
        return f"{counted(free + len(activating.dice_for(self.state, unit)), 'order')} left"

    def _misgiving(self) -> str | None:
        state = self.state
        if doomed := (state.held_by(self.side) & doomed_ground(state)).bit_count():
            return f"The next tide will drown {counted(doomed)} of yours in the ford. End the turn?"
        # The key that gives the orders also ends the turn, and the enemy's dice then bar an undo.
        paid = [
            it for it in self.able if activating.dice_for(state, it) and not state.units[it].acts
        ]
        if paid and not any(unit.acts for unit in state.units if unit.side == self.side):
            return "None of your units has acted, though they have orders. End the turn?"
        if idle := [words.name(state, it) for it in paid if self._has_work(it)]:
            return f"With dice, and yet to act: {listed(idle)}. End the turn?"
        return None

    def _has_work(self, unit: int) -> bool:
        """A hill to reach, or an enemy at hand."""
        state = self.state
        if not victory.on_hill(state, state.units[unit].spots):
            return not is_cut_off(state, unit)
        enemies = state.fielded(ENEMY[self.side])
        return any(state.within(unit, it, state.rules.bands.medium) for it in enemies)

    def _pick(self, unit: int | None) -> None:
        self.unit, self._ploy, self._charges = unit, None, False
        self._led = unit is not None and activating.can_be_led(self.state, unit)
        self._aim()

    def _aim(self) -> None:
        unit = self.unit
        moves = unit is not None and activating.can_move(self.state, unit)
        self.aiming = None
        if unit is not None and moves:
            self.aiming = Aiming(self.view, unit, self._led, self._charges)

    def _order_at(self, tile: Tile) -> Exertion | None:
        there = pieces.unit_at(self.state, tile)
        ours = there is not None and self.state.units[there].side == self.side
        return self.aiming.order_at(tile) if self.aiming and not ours and not self._ploy else None

    def _give(self, tile: Tile, unit: int) -> Response:
        """An order that would leave men to the water is given only at the second click."""
        aiming = self.aiming or Aiming(self.view, unit, False, False)
        order = aiming.order_at(tile)
        peril = None if self.view.refusal(order) or aiming.is_escape(order) else aiming.peril(order)
        if peril and order != self._warned:
            self._warned = order
            return Refusal(f"{peril} Click again to go all the same.")
        return order

    def _unit_commands(self) -> Iterator[Command]:
        state, unit = self.state, self.unit
        if unit is None:
            return
        rest = Rest(unit)
        yield Command("Rest", rest, "r", "Lose 1 fatigue.", self.view.refusal(rest))
        if self.aiming and activating.can_be_led(state, unit) and activating.can_pay(state, unit):
            hint = "Move on the warlord's free order. Turn this off to spend a die instead."
            yield Command("Free move", self._toggle_led, "f", hint, chosen=self._led)
        if self.aiming and state.profile(unit).range:
            hint = "A click on an enemy will charge him rather than shoot."
            yield Command("Charge", self._toggle_charge, "c", hint, chosen=self._charges)

    def _ploy_commands(self) -> Iterator[Command]:
        rules = self.state.rules
        ploys = {(it.warband, it.box): it for it in activating.ploys(self.state, self.side)}
        for number, (key, ploy) in enumerate(ploys.items(), 1):
            box = rules.boxes[ploy.box]
            yield Command(
                f"{rules.warbands[ploy.warband].title}: {box.title}",
                ploy if box.every else partial(self._take_up, key),
                str(number % 10),
                words.box_line(rules, box),
                chosen=key == self._ploy,
            )

    def _take_up(self, ploy: tuple[int, str]) -> None:
        again = ploy == self._ploy
        self._pick(None)
        self._ploy = None if again else ploy

    def _toggle_led(self) -> None:
        self._led = not self._led
        self._aim()

    def _toggle_charge(self) -> None:
        self._charges = not self._charges
        self._aim()

    def _show_answers(self) -> None:
        self._answers = not self._answers
