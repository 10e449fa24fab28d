"""Each thing that a unit might do, with what it is expected to gain."""

from collections.abc import Iterator
from typing import NamedTuple

from game.ai.warband.position_values import PositionValues
from game.board.grid import STEPS
from game.core.machine import Action
from game.rules.warband import activating, rolls, stances, victory
from game.rules.warband.actions import Charge, March, Rest, Shoot
from game.rules.warband.bitboards import Spot, Spots, mask_of
from game.rules.warband.engagement import Engagement, shooters
from game.rules.warband.paths import Paths

_HEADINGS = [(0.7 * dx, 0.7 * dy) if dx and dy else (dx, dy) for dx, dy in STEPS]


class ValuedAction(NamedTuple):
    gain: float
    action: Action
    why: str


class ActivationValues:
    """For one unit. Whether its warband can pay is for the caller to ask."""

    def __init__(self, values: PositionValues, unit: int) -> None:
        self._values, self._state, self._unit = values, values.state, unit
        self._it, self._profile = self._state.units[unit], self._state.profile(unit)
        self._here = values.standing(unit, self._it.spots)
        self._led = activating.can_be_led(self._state, unit)
        self._paths = Paths(self._state, unit)

    def rest(self) -> ValuedAction:
        relief = -self._tiring(-1)
        why = (
            "it is exhausted"
            if self._state.is_exhausted(self._unit)
            else "the enemy spends fatigue"
        )
        return ValuedAction(relief, Rest(self._unit), f"Rest {self._name}: {why}.")

    def shots(self) -> Iterator[ValuedAction]:
        state, unit, reach = self._state, self._unit, self._profile.range
        for foe in self._values.foes(unit) if reach else ():
            if state.within(unit, foe.unit, reach) and shooters(state, unit, foe.unit):
                fight = Engagement(state, unit, foe.unit, shooting=True)
                attack, defence = stances.plain(fight.attacker), stances.plain(fight.defender)
                blows = fight.terms(attack, defence).attack
                gain = stances.gain(fight, attack, defence)
                prize = self._holding(foe.unit) + self._values.finishing(foe.unit)
                gain += rolls.kill_chances(blows)[-1] * prize
                gain -= self._tiring(bool(self._it.exertions))
                why = f"{rolls.mean_kills(blows):.1f} fall on average"
                words = f"Shoot at {state.name(foe.unit)} with {self._name}: {why}."
                yield ValuedAction(gain, Shoot(unit, foe.unit), words)

    def charges(self) -> Iterator[ValuedAction]:
        for foe in self._values.foes(self._unit):
            if spots := self._paths.charge(foe.unit):
                yield self._charge(foe.unit, spots)

    def marches(self) -> Iterator[ValuedAction]:
        aims = [(self._march_gain((aim,)), aim) for aim in self._aims()]
        for _, aim in sorted(aims, reverse=True)[: self._values.weights.marches]:
            if spots := self._paths.march(aim):
                action = March(self._unit, self._state.grid.tiles[aim], self._led)
                yield ValuedAction(self._march_gain(spots), action, self._reason_to_march(spots))

    @property
    def _name(self) -> str:
        return self._state.name(self._unit)

    def _tiring(self, by: int) -> float:
        weariness, fatigue = self._values.weariness, self._it.fatigue
        return weariness(self._unit, fatigue + by) - weariness(self._unit, fatigue)

    def _holding(self, unit: int) -> float:
        return self._values.hill * victory.on_hill(self._state, self._state.units[unit].spots)

    def _march_gain(self, spots: Spots) -> float:
        tired, sunk = self._values.wading(self._unit, spots)
        tired += bool(self._it.exertions)
        there = self._values.standing(self._unit, spots, tired)
        return there - self._here - sunk - self._tiring(tired)

    def _aims(self) -> set[Spot]:
        """A full move each way, the best ground towards the hill, and the edge of each reach."""
        state, values, grid = self._state, self._values, self._state.grid
        reach = self._paths.destinations & ~values.doomed
        if not reach:
            return set()
        x, y = grid.middle(self._it.spots)
        home, pace, aims = grid.nearest_spot(x, y), self._paths.quick, set()
        dry = reach & ~state.going.marsh or reach
        for ground in {reach, dry}:
            best = next(filter(None, (ring & ground for ring in values.route.rings)), ground)
            aims.add(grid.nearest(best, home))
        foes = values.foes(self._unit)
        for dx, dy in _HEADINGS if foes else ():
            aims.add(grid.nearest(dry, grid.nearest_spot(x + dx * pace, y + dy * pace)))
        for foe in foes:
            if foe.prize and (ground := dry & foe.exposed) and not foe.exposed >> home & 1:
                aims.add(grid.nearest(ground, state.units[foe.unit].spots[0]))
        return aims

    def _charge(self, target: int, spots: Spots) -> ValuedAction:
        state, values, unit = self._state, self._values, self._unit
        action, name = Charge(unit, target, self._led), state.name(target)
        if self._it.fatigue and not Paths(state, unit, cut=True).charge(target):
            return ValuedAction(
                0.0, action, f"Charge {name}, if only to make them spend a fatigue."
            )
        tired, sunk = values.wading(unit, spots)
        tired += bool(self._it.exertions)
        fight = Engagement(state, unit, target, False, spots, tired)
        attack = stances.ready(fight, fight.attacker)
        defence = stances.ready(fight, fight.defender, attack)
        terms = fight.terms(attack, defence)
        assert terms.answer
        wins = terms.win_chance
        slain = rolls.kill_chances(terms.attack)[-1]
        lost = rolls.kill_chances(terms.answer)[-1]
        gain = stances.gain(fight, attack, defence) - stances.GROUND * wins - sunk
        gain += self._holding(target) * (slain + 0.4 * max(0.0, wins - slain))
        gain += slain * values.finishing(target)
        there = values.standing(unit, spots, tired + 1, ignoring=target)
        here = values.standing(unit, self._it.spots, ignoring=target)
        gain += (there - here) * (0.5 + 0.5 * wins if there > here else 1) - lost * values.hill
        fatigue = state.units[target].fatigue
        gain += values.weariness(target, fatigue + 1) - values.weariness(target, fatigue)
        gain += values.weights.boldness + values.need - self._tiring(tired + 1)
        kills, losses = rolls.mean_kills(terms.attack), rolls.mean_kills(terms.answer)
        why = f"it kills {kills:.1f} and loses {losses:.1f} on average"
        return ValuedAction(gain, action, f"Charge {name} with {self._name}: {why}.")

    def _reason_to_march(self, spots: Spots) -> str:
        state, values, now = self._state, self._values, self._it.spots
        hill, distance = state.rules.ground.hill, values.route.distance
        if mask_of(now) & values.doomed:
            return f"Get {self._name} out of the ford before the tide covers it."
        if victory.on_hill(state, spots) and not victory.on_hill(state, now):
            return f"Take {self._name} onto {hill}, where each unit scores."
        if sum(distance[it] for it in spots) < sum(distance[it] for it in now) - len(now):
            return f"Bring {self._name} on towards {hill}."
        foes = values.foes(self._unit)
        if any(
            it.prize and mask_of(spots) & it.exposed and not mask_of(now) & it.exposed
            for it in foes
        ):
            return f"Bring {self._name} within reach of the enemy."
        return f"Move {self._name} to safer ground."
