"""What a click would order the unit in hand to do, and how that is shown beforehand."""

from functools import cached_property, reduce
from itertools import cycle
from math import dist
from operator import or_

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Arrow, Overlay, Region, Tag, centre
from game.client.modes.warband import move_costs, pieces, threats, words
from game.client.modes.warband.prospects import Prospect
from game.core.game import View
from game.core.sides import ENEMY
from game.core.words import sentence
from game.rules.warband import fighting, moving
from game.rules.warband.actions import Charge, March, Shoot
from game.rules.warband.bitboards import Spot, Spots, mask_of
from game.rules.warband.engagement import Engagement
from game.rules.warband.paths import Paths, doomed_ground
from game.rules.warband.state import WarbandBattle

Exertion = March | Charge | Shoot
_CAN_BE_CUT = "It is tired, so they can cut this move short."


class Aiming:
    def __init__(self, view: View[WarbandBattle], unit: int, led: bool, charges: bool) -> None:
        """A unit that can shoot does so at a click on the enemy, unless it `charges`."""
        self._view, self._state, self._unit, self._led = view, view.state, unit, led
        self._shoots = bool(view.state.profile(unit).range) and not charges
        self._paths = Paths(view.state, unit)

    @cached_property
    def victims(self) -> list[int]:
        state = self._state
        if self._shoots:
            return [shot.target for shot in fighting.shot_options(state, self._unit)]
        return [it for it in state.fielded(ENEMY[self._view.side]) if self._paths.charge(it)]

    @cached_property
    def tags(self) -> list[Tag]:
        """On each enemy in reach: the points that an attack should win and lose."""
        tags = []
        for victim in self.victims:
            prospect = self._prospect(self._attack_on(victim))
            tags.append(Tag(pieces.middle_of(self._state, victim), prospect.badge, prospect.tone))
        return tags

    @cached_property
    def reach(self) -> list[Tile]:
        return self._state.grid.tiles_in(self._paths.destinations)

    def order_at(self, tile: Tile) -> Exertion:
        """The hatching round a victim is his. A click beyond reach sends it as far as it can."""
        state, unit = self._state, self._unit
        there = pieces.unit_at(state, tile)
        if there is not None and state.units[there].side != self._view.side:
            return self._attack_on(there)
        if hatched := [it for it in self.victims if tile in pieces.ground_of(state, it)]:
            nearest = min(hatched, key=lambda it: dist(centre(tile), pieces.middle_of(state, it)))
            return self._attack_on(nearest)
        if self._paths.destinations:
            tile = state.grid.tiles[self._on_the_way(state.grid.spot(tile))]
        return March(unit, tile, self._led)

    def _on_the_way(self, goal: Spot) -> Spot:
        """The tile in reach with the shortest walk left: by a ford, if water lies between."""
        state, grid, reach = self._state, self._state.grid, self._paths.destinations
        straight = grid.nearest(reach, goal)
        ground = reduce(or_, (it.passable for it in state.setup.goings[state.turn - 1 :][:2]))
        near = 1 << goal
        for spread in cycle((grid.beside, grid.around)):
            further = spread(near) & ground | near
            if near & reach or further == near:
                break
            near = further
        as_good = grid.around(near) & ground & 1 << straight
        return grid.nearest(near & reach, goal) if near & reach and not as_good else straight

    def ends_at(self, order: Exertion) -> Spots | None:
        if isinstance(order, March):
            return self._paths.march(self._state.grid.spot(order.to))
        return self._paths.charge(order.target) if isinstance(order, Charge) else None

    def peril(self, order: Exertion) -> str | None:
        """What the water would take, if need be after the enemy has cut the move."""
        if not (spots := self.ends_at(order)):
            return None
        peril = move_costs.peril(self._state, self._unit, spots)
        cut = None if peril else self._cut_short(order)
        if cut and (then := move_costs.peril(self._state, self._unit, cut)):
            return f"{_CAN_BE_CUT} If they do, {then}."
        return peril and f"{sentence(peril)} there."

    def is_escape(self, order: Exertion) -> bool:
        """It leaves a ford that will shut, and cannot be cut to anything worse than staying."""
        doomed, here = doomed_ground(self._state), self._state.units[self._unit].spots
        now, then, if_cut = (
            (mask_of(it or here) & doomed).bit_count()
            for it in (here, self.ends_at(order), self._cut_short(order))
        )
        return now > then == 0 and if_cut <= now

    def _cut_short(self, order: Exertion) -> Spots | None:
        """Where the enemy could leave it, if he can spoil this move."""
        if isinstance(order, Shoot):
            return None
        state = self._state.copy()
        state.deed = moving.pending(state, order)
        return moving.outcome(state, cut=True)[0] if moving.can_be_cut(state) else None

    def shown(self, order: Exertion) -> Overlay:
        """The formation, who would be wet or drowned, and the odds."""
        state, unit, spots = self._state, self._unit, self.ends_at(order)
        start = pieces.middle_of(state, unit)
        ghosts = pieces.ghosts_at(state, unit, spots) if spots else []
        wet = mask_of(spots or ()) & (state.going.marsh | doomed_ground(state))
        regions = [Region(state.grid.tiles_in(wet), "target")] if wet else []
        if isinstance(order, March):
            end = pieces.middle_at(state, spots) if spots else start
            arrow = Arrow(start, end, "bad" if self.peril(order) else self._view.side)
        else:
            end = pieces.middle_of(state, order.target)
            arrow = Arrow(start, end, self._view.side, dashed=isinstance(order, Shoot))
        return Overlay(regions, [arrow], ghosts=ghosts, dim=False)

    def tooltip(self, order: Exertion) -> Tooltip | None:
        state, unit = self._state, self._unit
        title = "Move here"
        if not isinstance(order, March):
            verb = "Shoot at" if isinstance(order, Shoot) else "Charge"
            title = f"{verb} {words.name(state, order.target)}"
        if refusal := self._view.refusal(order):
            return Tooltip(title, refusal=refusal)
        spots, peril = self.ends_at(order) or state.units[unit].spots, self.peril(order)
        lines = move_costs.move_lines(state, unit, spots)
        if not peril and self._cut_short(order):
            lines.append(_CAN_BE_CUT)
        if isinstance(order, March):
            lines += threats.exposure(state, unit, spots)
            return Tooltip(title, lines, refusal=peril) if lines or peril else None
        if isinstance(order, Shoot):
            lines = lines[: bool(state.units[unit].exertions)]
        it = self._prospect(order)
        spent = [*it.spending(it.ours), *it.spending(it.theirs)]
        return Tooltip(
            title, [*it.blow_lines(), *spent, *it.modifiers(), *lines], it.outcomes(), peril
        )

    def _attack_on(self, target: int) -> Charge | Shoot:
        return Shoot(self._unit, target) if self._shoots else Charge(self._unit, target, self._led)

    def _prospect(self, order: Charge | Shoot) -> Prospect:
        """With the charger where he would stand, and as tired as he would be."""
        state, unit = self._state.copy(), self._unit
        spots = self.ends_at(order)
        tired = move_costs.tiring(state, unit, spots) if spots else 0
        state.units[unit] = state.units[unit]._replace(spots=spots or state.units[unit].spots)
        shooting = isinstance(order, Shoot)
        return Prospect.at_best(Engagement(state, unit, order.target, shooting, tired_by=tired))
