"""Orders that might be worth adding to a move, drawn by lot."""

from functools import cached_property
from typing import Any

from game.ai.assault.defence import walls
from game.ai.assault.marching import idle
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, ENEMY
from game.rules.assault import carrying, crouching, moving, plunder, ram, swapping, walks
from game.rules.assault.actions import Leave, Move
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

_FEW = (1, 1, 1, 2, 2, 3, 4, 8, 999)
_MANY = (2, 3, 4, 6, 10, 999)


class Ideas:
    def __init__(self, view: View[Any], dice: Dice) -> None:
        self._view, self._side, self._dice = view, view.side, dice

    def next(self, state: Assault) -> list[Action]:
        """For men who are idle in a state. There may be none, and they may not be legal."""
        lot = self._dice.below(10)
        if lot < 5:
            return self._send(state)
        if lot < 8:
            return self._gather(state)
        others = self._others(state)
        return [self._dice.lot(self._dice.lot(others))] if others else []

    def _send(self, state: Assault) -> list[Action]:
        """Some men of one place."""
        dice, side = self._dice, self._side
        origins = [at for at, men in state.men_at[side].items() if men]
        if not origins or not (men := self._picked(state, [origin := dice.lot(origins)])):
            return []
        near = moving.destinations(state, side, origin)
        goals = [at for at in near for _ in range(self._draws.get(at, 1))]
        goal = state.castle.places[dice.lot(goals)]
        return [Move(tuple(men[: dice.lot(_FEW)]), goal.id, self._crenel(state, goal))]

    def _gather(self, state: Assault) -> list[Action]:
        """To one place, from all that lie next to it."""
        dice, places = self._dice, state.castle.places
        if not self._goals:
            return []
        goal = places[dice.lot(self._goals)]
        origins = list(goal.links) if state.turn else [it for it in places if it != goal.id]
        if dice.below(2):
            origins = [it for it in origins if not self._is_pressed(state, places[it])]
        going = moving.able(state, self._side, self._picked(state, origins), goal.id).men
        by_origin: dict[str, list[int]] = {}
        for man in going[: dice.lot(_MANY)]:
            by_origin.setdefault(state.place_of(man), []).append(man)
        crenel = self._crenel(state, goal)
        return [Move(tuple(men), goal.id, crenel) for men in by_origin.values()]

    def _picked(self, state: Assault, origins: list[str]) -> list[int]:
        """The best first, or the worst; all of them, or the archers, or the rest."""
        there = state.men_at[self._side]
        men = [man for at in origins if there[at] for man in idle(state, self._side, at)]
        men, lot, archers = state.setup.best_first(men), self._dice.below(6), state.setup.archers
        if self._side == ATTACKER and state.crew and self._dice.below(3):
            men = [man for man in men if (man in state.crew) == (lot == 0)]
        if lot >= 4:
            men = [man for man in men if (man in archers) == (lot == 4)] or men
        return men[::-1] if lot in (1, 2) else men

    def _crenel(self, state: Assault, goal: Place) -> int | None:
        if not goal.crenels:
            return None
        free = [it for it in goal.crenels if state.at_crenel[it] is None] or list(goal.crenels)
        lot = self._dice.below(3)
        if lot == 0 and self._side == DEFENDER:
            return walls.best_crenel(state, goal)
        telling = [
            it
            for it in free
            if it in self._stair_heads
            or it in state.ladders
            or walks.enemies_next_to(state, self._side, it)
        ]
        return self._dice.lot(telling if telling and lot < 2 else free)

    def _others(self, state: Assault) -> list[list[Action]]:
        """By kind, so that a rare kind is not lost among many of another."""
        side, kinds = self._side, list[list[Action]]()
        if side == DEFENDER:
            kinds += [list(crouching.options(state, side))]
        else:
            kinds += [list(ram.crew_options(state))]
        if state.turn:
            kinds += [list(swapping.options(state, side))]
            if side == DEFENDER:
                kinds += [list(carrying.options(state))]
            elif plunder.taken(state) + len(plunder.in_hand(state)) and not state.leaving:
                kinds += [[Leave()]]
        return [it for it in kinds if it]

    def _is_pressed(self, state: Assault, place: Place) -> bool:
        enemies = state.men_at[ENEMY[self._side]]
        return bool(enemies[place.id] or enemies.get(place.overhangs or "") or place.keep)

    @cached_property
    def _stair_heads(self) -> set[int | None]:
        return {way.crenel for way in self._view.state.castle.ways.values()}

    @cached_property
    def _goals(self) -> list[str]:
        return [at for at, draws in self._draws.items() for _ in range(draws - 1)]

    @cached_property
    def _draws(self) -> dict[str, int]:
        """How much oftener than any other a place is thought of."""
        state: Assault = self._view.state
        attackers, hoards, draws = state.men_at[ATTACKER], plunder.untaken(state), {}
        for place in state.castle.places.values():
            if moving.barred(state, self._side, place):
                continue
            below = place.overhangs and state.castle.places[place.overhangs]
            near = (place.id, *place.links, *((below.id, *below.links) if below else ()))
            if place.kind not in ("start", "hill") and any(attackers[at] for at in near):
                draws[place.id] = 3 if place.kind in ("walk", "foot", "passage") else 2
            if place.id in hoards:
                draws[place.id] = draws.get(place.id, 1) + (6 if place.kind == "courtyard" else 1)
        return draws
