"""Where the picked men can go in this move."""

from collections.abc import Sequence
from functools import cached_property

from game.board.model import Tile
from game.core.sides import ATTACKER, Side
from game.rules.assault import moving, swapping
from game.rules.assault.actions import Move, Swap
from game.rules.assault.deployments import ways_from_outside
from game.rules.assault.state import Assault
from game.rules.castle.places import Place, Way


class Routes:
    def __init__(self, state: Assault, side: Side, men: Sequence[int]) -> None:
        self._state, self._side, self._men = state, side, men

    def march(self, to: str, crenel: int | None = None) -> moving.Progress:
        """Where there is not room for all, the gear goes first, then the best men."""
        state = self._state
        links = state.castle.places[state.ram].links.get(to, ()) if state.ram else ()
        crew = state.crew if any(it.ram for it in links) or not state.turn else ()
        gear = state.baskets if state.needs_earth(to) else crew
        men = sorted(state.setup.best_first(self._men), key=lambda man: man not in gear)
        return moving.plan(state, self._side, men, to, crenel)

    @cached_property
    def reach(self) -> dict[str, list[Tile]]:
        """The places to which some of them can go; for a walk, its crenels."""
        state, reach = self._state, {}
        origins = dict.fromkeys(map(state.place_of, self._men))
        near = (to for origin in origins for to in moving.destinations(state, self._side, origin))
        for to in dict.fromkeys(near):
            if self.march(to).going:
                crenels = state.castle.places[to].crenels
                free = [at for at in crenels if at in self.march(to, at).going.values()]
                reach[to] = [state.castle.crenels[at].tile for at in free]
        return reach

    def towards(self, goal: Place) -> Move | None:
        """This turn's part of a longer march.

        From outside, a click on a wall means its foot, and one within means the nearest way in.
        """
        state, places = self._state, self._state.castle.places
        outside = {places[state.place_of(man)].outside for man in self._men}
        end = goal
        if outside == {True} and not goal.outside:
            end = places[goal.overhangs] if goal.overhangs else self._way_in(goal) or goal
        if not state.turn or outside != {end.outside}:
            return None
        far = self._moves_to(end)
        nearest = min(far.get(state.place_of(man), 0) for man in self._men)
        steps = [to for to in self.reach if far.get(to, nearest) < nearest]
        if not steps:
            return None
        going = {to: tuple(self.march(to).going) for to in steps}
        to = max(
            steps, key=lambda it: (len(going[it]), places[it].sides == end.sides, it in end.links)
        )
        return Move(going[to], to)

    def _way_in(self, goal: Place) -> Place | None:
        """The ground before the breach or open gate by which the goal is soonest reached."""
        state, castle = self._state, self._state.castle
        within = castle.moves_inside((goal.id,), tuple(state.open_doors))

        def moves(way: Way) -> int:
            far = castle.moves_to(way.outer)
            return within[way.inner] + min(far[state.place_of(man)] for man in self._men)

        ways = [it for it in ways_from_outside(state) if it.inner in within]
        return castle.places[min(ways, key=moves).outer] if ways else None

    def walled_off(self, goal: Place) -> str | None:
        """For a place inside and far off, to which the way is for the player to choose."""
        origins = [self._state.castle.places[self._state.place_of(man)] for man in self._men]
        afar = all(it.outside and goal.id not in it.links for it in origins)
        inside = not goal.outside and not goal.crenels
        if self._state.turn and afar and inside and not self._way_in(goal):
            return f"The {goal.name} is inside. Send them to a wall or a gate first."
        return None

    def _moves_to(self, goal: Place) -> dict[str, int]:
        """Attackers go round a shut door if they can, unless they have the ram for it."""
        state = self._state
        if self._side == ATTACKER and not goal.outside and set(self._men).isdisjoint(state.crew):
            far = state.castle.moves_inside((goal.id,), tuple(state.open_doors))
            if all(state.place_of(man) in far for man in self._men):
                return far
        return state.castle.moves_to(goal.id)

    @property
    def on_a_walk(self) -> bool:
        return any(self._state.crenel[man] is not None for man in self._men)

    @cached_property
    def partners(self) -> list[int]:
        """Those with whom a man picked alone can change places, to some purpose."""
        swaps = map(self.swap_with, self._state.living(self._side))
        return [it.other for it in swaps if it and not self.cannot_swap(it)]

    def swap_with(self, other: int | None) -> Swap | None:
        """A click on a friend of his own walk means nothing else, even if it is refused."""
        state, men = self._state, self._men
        if len(men) != 1 or other is None or other in men or not self.on_a_walk:
            return None
        together = other in state.men_at[self._side][state.place_of(men[0])]
        return Swap(men[0], other) if together else None

    def cannot_swap(self, swap: Swap) -> str | None:
        state = self._state
        alike = {(state.setup.men[it].troop, it in state.crouched) for it in (swap.man, swap.other)}
        if len(alike) == 1:
            return "They are alike, so changing places would do nothing but use up both moves."
        return swapping.cannot_swap(state, self._side, swap.man, swap.other)
