"""Each thing that a unit might do, with what it is expected to gain.

All are guessed at first, on the high side. Only the likeliest are then worked out man by man.
"""

from collections.abc import Callable, Iterable, Iterator
from functools import lru_cache, partial
from heapq import heapify, heappop, heappush
from typing import NamedTuple

from game.ai.warband.exchanges import exchange
from game.ai.warband.position_values import Foe, PositionValues
from game.board.grid import STEPS
from game.core.machine import Action
from game.rules.warband import activating, victory
from game.rules.warband.actions import Charge, March, Rest, Shoot
from game.rules.warband.bitboards import BitGrid, Mask, Spot, Spots, mask_of
from game.rules.warband.engagement import Engagement, shooters
from game.rules.warband.paths import Paths

WORTH_DOING = 0.02
_HEADINGS = [(0.7 * dx, 0.7 * dy) if dx and dy else (dx, dy) for dx, dy in STEPS]
_LUCKY = 0.5
"""What a guess at a fight allows for all that it leaves out."""
_IN_LINE = 0.12
"""What a unit on the hill gives up by leaving its place."""
_TURNING_BACK = 1.2
"""At most, for a unit in a ford that will shut: its friends may yet clear the way ahead."""
_A_DIE = 0.45
"""What the activation that follows a march might have gained elsewhere."""


class ValuedAction(NamedTuple):
    gain: float
    action: Action
    why: str


Guess = tuple[float, Callable[[], ValuedAction | None]]
"""A gain, and the way to work it out. That gives None for what proves impossible."""


def best_first(guesses: Iterable[Guess]) -> Iterator[ValuedAction]:
    """As far down as they are worth doing."""
    heap: list[tuple[float, int, Callable[[], ValuedAction | None] | ValuedAction]]
    heap = [(-gain, n, work) for n, (gain, work) in enumerate(guesses) if gain > WORTH_DOING]
    heapify(heap)
    while heap:
        _, order, it = heappop(heap)
        if isinstance(it, ValuedAction):
            yield it
        elif (valued := it()) and valued.gain > WORTH_DOING:
            heappush(heap, (-valued.gain, order, valued))


def guesses_for(values: PositionValues, unit: int) -> Iterator[Guess]:
    """All that the unit can do, and its warband pay for."""
    state = values.state
    moves, rests = activating.can_move(state, unit), activating.can_rest(state, unit)
    if not moves and not rests:
        return
    funds = len(activating.dice_for(state, unit)) + activating.acts_free(state, unit)
    spare = funds + activating.can_be_led(state, unit) > 1
    weighing = ActivationValues(values, unit, spare)
    guesses = [*weighing.charges(), *weighing.marches()] if moves else []
    guesses += weighing.shots() if moves and funds else ()
    if rests:
        rest = weighing.rest()
        # A rest must come first, so it does if there is an activation to spare.
        best = next(best_first(guesses), None) if spare else None
        if best and rest.gain > 0.5 * best.gain:
            rest = rest._replace(gain=max(rest.gain, best.gain + 0.01))
        yield rest.gain, lambda: rest
    yield from guesses


class ActivationValues:
    """For one unit. Whether its warband can pay is for the caller to ask."""

    def __init__(self, values: PositionValues, unit: int, spare: bool = False) -> None:
        """With an activation to `spare`, another may follow this one."""
        self._values, self._state, self._unit = values, values.state, unit
        self._it, self._profile = self._state.units[unit], self._state.profile(unit)
        self._here, self._foes = values.standing(unit, self._it.spots), values.foes(unit)
        self._led = activating.can_be_led(self._state, unit)
        self._paths = Paths(self._state, unit)
        self._exertion = int(bool(self._it.exertions))
        race = values.crossing(unit)
        self._ways_over = race.ways if mask_of(self._it.spots) & race.far_bank else ()
        caught = mask_of(self._it.spots) & values.doomed
        self._can_wait = caught and (spare or activating.acts_free(self._state, unit))
        self._settled = _IN_LINE * victory.on_hill(self._state, self._it.spots)
        self._looks_on = spare and values.weights.foresight

    def rest(self) -> ValuedAction:
        exhausted = self._state.is_exhausted(self._unit)
        why = "it is exhausted" if exhausted else "the enemy spends fatigue"
        return ValuedAction(-self._tiring(-1), Rest(self._unit), f"Rest {self._name}: {why}.")

    def shots(self) -> Iterator[Guess]:
        here = mask_of(self._it.spots)
        for foe in self._foes if self._profile.range else ():
            if here & foe.exposed:
                guess = 1.5 * foe.odds.shot + _LUCKY + self._upside(foe)
                yield guess - self._tiring(self._exertion), partial(self._shot, foe.unit)

    def charges(self) -> Iterator[Guess]:
        state, values = self._state, self._values
        board = state.commands[self._it.warband].board
        hope = _LUCKY * (1 + sum(not state.rules.boxes[it.box].repeats for it in board))
        hope += values.need + values.weights.boldness
        for foe in self._foes:
            if self._paths.can_reach(foe.unit):
                there = values.standing(self._unit, state.units[foe.unit].spots[:1], 1, foe.unit)
                guess = foe.odds.charge + max(0.0, there - self._here) + self._upside(foe)
                yield guess + hope, partial(self._charge, foe.unit)

    def marches(self) -> Iterator[Guess]:
        aims = [(self._march_gain((aim,)) + self._sequel_guess(aim), aim) for aim in self._aims()]
        for gain, aim in sorted(aims, reverse=True)[: self._values.weights.marches]:
            yield gain + 0.1, partial(self._march, aim)

    @property
    def _name(self) -> str:
        return self._state.name(self._unit)

    def _tiring(self, by: int) -> float:
        if not by:
            return 0.0
        weariness, fatigue = self._values.weariness, self._it.fatigue
        return weariness(self._unit, fatigue + by) - weariness(self._unit, fatigue)

    def _holding(self, unit: int) -> float:
        return self._values.hill * victory.on_hill(self._state, self._state.units[unit].spots)

    def _upside(self, foe: Foe) -> float:
        """A small unit may be wiped out."""
        return self._values.hill * (1 if len(self._state.units[foe.unit].men) < 4 else 0.3)

    def _shot(self, target: int) -> ValuedAction | None:
        state, unit = self._state, self._unit
        if not shooters(state, unit, target):
            return None
        odds = exchange(Engagement(state, unit, target, shooting=True))
        gain = odds.gain + odds.slain * (self._holding(target) + self._values.finishing(target))
        words = (
            f"Shoot at {state.name(target)} with {self._name}: {odds.kills:.1f} fall on average."
        )
        return ValuedAction(gain - self._tiring(self._exertion), Shoot(unit, target), words)

    def _charge(self, target: int) -> ValuedAction | None:
        """A charge that the enemy could cut short is not tried."""
        state, values, unit = self._state, self._values, self._unit
        if self._it.fatigue and not Paths(state, unit, cut=True).charge(target):
            return None
        if not (spots := self._paths.charge(target)):
            return None
        tired, sunk = values.wading(unit, spots)
        tired += self._exertion
        odds = exchange(Engagement(state, unit, target, False, spots, tired))
        gain = odds.gain - sunk + odds.slain * values.finishing(target)
        gain += self._holding(target) * (odds.slain + 0.4 * max(0.0, odds.wins - odds.slain))
        there = values.standing(unit, spots, tired + 1, ignoring=target)
        here = values.standing(unit, self._it.spots, ignoring=target)
        gain += (there - here) * (0.5 + 0.5 * odds.wins if there > here else 1)
        fatigue = state.units[target].fatigue
        gain += values.weariness(target, fatigue + 1) - values.weariness(target, fatigue)
        gain += values.weights.boldness + values.need - odds.lost * values.hill
        why = f"it kills {odds.kills:.1f} and loses {odds.losses:.1f} on average"
        words = f"Charge {state.name(target)} with {self._name}: {why}."
        return ValuedAction(gain - self._tiring(tired + 1), Charge(unit, target, self._led), words)

    def _march(self, aim: Spot) -> ValuedAction | None:
        if not (spots := self._paths.march(aim)):
            return None
        action = March(self._unit, self._state.grid.tiles[aim], self._led)
        gain = self._march_gain(spots) + self._sequel(spots)
        if self._can_wait and mask_of(spots) & self._values.perils(self._unit):
            gain = min(gain, _TURNING_BACK)
        return ValuedAction(gain, action, self._reason_to_march(spots))

    def _march_gain(self, spots: Spots) -> float:
        tired, sunk = self._values.wading(self._unit, spots)
        tired += self._exertion
        there = self._values.standing(self._unit, spots, tired)
        if tired and self._values.is_the_way(spots):
            tired -= 1
        return there - self._here - sunk - self._tiring(tired) - self._settled

    def _sequel_guess(self, aim: Spot) -> float:
        foes = self._foes if self._looks_on else ()
        return max((it.prize + _LUCKY for it in foes if it.exposed >> aim & 1), default=0.0)

    def _sequel(self, spots: Spots) -> float:
        """What a charge or a shot from there would add, beyond one from here."""
        state, unit, it = self._state, self._unit, self._it
        if not self._looks_on or not any(mask_of(spots) & foe.exposed for foe in self._foes):
            return 0.0
        fatigue = it.fatigue + self._exertion + bool(mask_of(spots) & state.going.marsh)
        if fatigue >= self._profile.exhausted_at:
            return 0.0
        after = state.copy()
        after.units[unit] = it._replace(spots=spots, fatigue=fatigue, exertions=it.exertions + 1)
        then = ActivationValues(self._values.after_our_move(after), unit)
        best = next(best_first([*then.charges(), *then.shots()]), None)
        return max(0.0, best.gain - _A_DIE) if best else 0.0

    def _aims(self) -> set[Spot]:
        """A full move each way, the best ground towards the hill, and the edge of each reach."""
        state, values, grid = self._state, self._values, self._state.grid
        if not (reach := self._paths.destinations & ~values.doomed):
            return set()
        spots, dry = self._it.spots, reach & ~state.going.marsh or reach
        home = grid.nearest_spot(*grid.middle(spots))
        aims = set()
        for way in self._ways_over or (values.route,):
            nearest = max(0, way.distance[home] - 2 * self._paths.quick)
            for ground in {reach, dry}:
                best = next(filter(None, (ring & ground for ring in way.rings[nearest:])), ground)
                aims.add(grid.nearest(best, home))
        if guarded := dry & values.guarded(self._unit):
            aims.add(grid.nearest(guarded & state.field.hill or guarded, home))
        if self._foes:
            aims.update(_each_way(grid, dry, home, self._paths.quick))
        for foe in self._foes:
            wanted = foe.prize or (self._looks_on and foe.odds.charge > -_LUCKY)
            if wanted and not foe.exposed >> home & 1 and (ground := dry & foe.exposed):
                aims.add(grid.nearest(ground, state.units[foe.unit].spots[0]))
        return aims

    def _reason_to_march(self, spots: Spots) -> str:
        state, values, now = self._state, self._values, self._it.spots
        hill, distance = state.rules.ground.hill, values.route.distance
        if mask_of(now) & values.doomed:
            return f"Get {self._name} out of the ford before the tide covers it."
        if victory.on_hill(state, spots) and not victory.on_hill(state, now):
            return f"Take {self._name} onto {hill}, where each unit scores."
        if self._ways_over:
            return f"Hurry {self._name} on: the tide will shut the fords."
        if sum(distance[it] for it in spots) < sum(distance[it] for it in now) - len(now):
            return f"Bring {self._name} on towards {hill}."
        there, here = mask_of(spots), mask_of(now)
        if any(it.prize and there & it.exposed and not here & it.exposed for it in self._foes):
            return f"Bring {self._name} within reach of the enemy."
        return f"Move {self._name} to safer ground."


@lru_cache(maxsize=256)
def _each_way(grid: BitGrid, ground: Mask, home: Spot, pace: int) -> tuple[Spot, ...]:
    x, y = grid.tiles[home]
    ends = (grid.nearest_spot(x + dx * pace, y + dy * pace) for dx, dy in _HEADINGS)
    return tuple([grid.nearest(ground, end) for end in ends])
