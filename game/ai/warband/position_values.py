"""What it is worth to a unit to stand somewhere, in victory points."""

from collections.abc import Callable
from copy import copy
from functools import lru_cache, reduce
from operator import and_
from typing import NamedTuple

from game.ai.warband import routes
from game.ai.warband.exchanges import Matchup, matchup
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.warband import rolls, victory
from game.rules.warband.bitboards import BitGrid, Mask, Spots, mask_of
from game.rules.warband.engagement import SHIELDS
from game.rules.warband.field import TidalGround
from game.rules.warband.model import PARTS
from game.rules.warband.paths import SHORT, doomed_ground
from game.rules.warband.stances import WARLORD
from game.rules.warband.state import WarbandBattle

_FAR_BEHIND = 8
_SHIELDED = 0.35
"""The share of a threat that is left to a warlord among his men."""
_IN_THE_WAY = 0.12
"""What it costs to halt in a ford that friends must cross, as a share of being stranded."""


class Weights(NamedTuple):
    """How a commander weighs things."""

    caution: float = 0.5
    """The share of a threat that he expects to be carried out."""
    haste: float = 0.11
    """The worth of a tile gained towards the hill."""
    stranding: float = 7.0
    """The cost of being left on the far bank when the fords shut."""
    fatigue: float = 0.26
    """The cost of one."""
    boldness: float = 0.0
    """Added to every charge."""
    prospect: float = 0.3
    """The share of a charge or shot that he counts on by coming within reach of it."""
    need: float = 0.3
    """The share of his caution that he gives up when far behind."""
    abilities: float = 0.55
    """The worth of an ability in a fight that is sure to come."""
    marches: int = 2
    """How many of a unit's likeliest marches he may work out man by man."""
    foresight: bool = False
    """Whether he works out the charge or shot that could follow a march in the same turn."""


class Foe(NamedTuple):
    """An enemy unit, as one of ours sees it."""

    unit: int
    reach: Mask
    """Where it could charge in one move."""
    far_reach: Mask
    range: Mask
    exposed: Mask
    """From where ours could charge or shoot it."""
    prize: float
    odds: Matchup


class _Outlook(NamedTuple):
    """One unit's, which holds for as long as it, its guards and the enemy stay as they are."""

    foes: list[Foe]
    places: dict[tuple[Spots, int, int | None], float]
    guarded: Mask


@lru_cache(maxsize=8)
def _outlooks(*situation: object) -> dict[object, _Outlook]:
    return {}


class PositionValues:
    def __init__(self, state: WarbandBattle, side: Side, weights: Weights) -> None:
        self.state, self.side, self.weights = state, side, weights
        last = len(state.rules.tides)
        self.turns_left = last - state.turn
        self.has_last_word = side == ATTACKER and not self.turns_left
        self.hill = state.rules.victory.hill_points * (0.35 + 0.65 * (state.turn / last) ** 2)
        self.route, self.doomed = routes.route(state), doomed_ground(state)
        self._crossings = {it: routes.crossing(state, it) for it in state.setup.warbands_of(side)}
        race = next(iter(self._crossings.values()))
        queue = state.held_by(side) & (race.far_bank | self.doomed) if race.ways else 0
        self._throats = routes.throats(state.field) if queue else 0
        self._last_way_out = state.grid.around(state.grid.around(self.doomed)) if queue else 0
        fords = state.field.major | state.field.minor
        self._deep_fords = reduce(and_, (it.marsh for it in state.setup.goings), fords)
        self._haste = weights.haste * (1 if self.turns_left else 0.1)
        behind = victory.points(state, ENEMY[side]) - victory.points(state, side)
        self.need = weights.need * max(0.0, min(1.0, behind / _FAR_BEHIND))
        """From 0 to 1: how far he throws caution away because he is losing."""
        self._enemies = state.fielded(ENEMY[side])
        enemies = tuple([(it, state.units[it]) for it in self._enemies])
        situation = state.field, state.turn, weights, self.need, self._throats, enemies
        self._outlooks = _outlooks(*situation)
        self._reaches: dict[int, tuple[Mask, Mask, Mask]] = {}
        self._guards: dict[int, Mask] = {}

    def after_our_move(self, state: WarbandBattle) -> "PositionValues":
        """For a position in which the enemy is as he is in this one."""
        moved = copy(self)
        moved.state = state
        return moved

    def worth(self, unit: int) -> float:
        """Of one man."""
        profile = self.state.profile(unit)
        return profile.worth / PARTS + WARLORD * profile.leads

    def finishing(self, target: int) -> float:
        """What it adds that this death would end the game: a win if ahead, or else a mere draw."""
        state = self.state
        if self.side != ATTACKER or not state.profile(target).leads:
            return 0.0
        if sum(victory.warlords_alive(state, DEFENDER)) > 1:
            return 0.0
        lead = victory.points(state, ATTACKER) - victory.points(state, DEFENDER)
        wins = lead + state.profile(target).worth / PARTS > 0
        return WARLORD if wins or not self.turns_left else -3 * self.worth(target)

    def weariness(self, unit: int, fatigue: int) -> float:
        """What so much fatigue costs. The last before exhaustion costs most."""
        if self.has_last_word:
            return 0.03 * fatigue
        limit = self.state.profile(unit).exhausted_at
        return self.weights.fatigue * (min(fatigue, limit) + 1.5 * (fatigue >= limit))

    def standing(
        self, unit: int, spots: Spots, tired: int = 0, ignoring: int | None = None
    ) -> float:
        """The worth of a unit's place. One spot stands for the whole unit, roughly."""
        outlook = self._outlook(unit)
        if (value := outlook.places.get(place := (spots, tired, ignoring))) is None:
            mask = 1 << spots[0] if len(spots) == 1 else mask_of(spots)
            value = self._ground(unit, spots, mask)
            value += self._company(unit, outlook, mask, min(tired, 2), ignoring)
            outlook.places[place] = value
        return value

    def wading(self, unit: int, spots: Spots) -> tuple[int, float]:
        """The fatigue, and the points, that it costs to end a move there."""
        state = self.state
        if not mask_of(spots) & state.going.marsh:
            return 0, 0.0
        sunk = rolls.successes(rolls.sinks, 1, state.profile(unit).armour)[1] * state.tide.high
        return 1, sunk * (len(state.units[unit].men) * self.worth(unit) + self.hill)

    def is_the_way(self, spots: Spots) -> bool:
        """In a ford that is always marsh, whose fatigue a unit would otherwise balk at for ever."""
        return bool(self._deep_fords and mask_of(spots) & self._deep_fords)

    def crossing(self, unit: int) -> routes.Crossing:
        return self._crossings[self.state.units[unit].warband]

    def guarded(self, unit: int) -> Mask:
        """Where a warlord has men beside him to take his hits."""
        state = self.state
        if unit not in self._guards:
            self._guards[unit] = 0
            for it in state.members(state.units[unit].warband) if state.profile(unit).leads else ():
                if state.profile(it).of_class in SHIELDS and len(state.units[it].spots) > 2:
                    self._guards[unit] |= state.grid.beside(mask_of(state.units[it].spots))
        return self._guards[unit]

    def perils(self, unit: int) -> Mask:
        """Where the tide may drown it or cut it off."""
        return self.doomed | self.crossing(unit).far_bank

    def foes(self, unit: int) -> list[Foe]:
        return self._outlook(unit).foes

    def _ground(self, unit: int, spots: Spots, mask: Mask) -> float:
        state, count, stranding = self.state, len(spots), self.weights.stranding
        far_bank, _, risk, distance = self.crossing(unit)
        away = self._haste * sum([distance[spot] for spot in spots]) / count
        holds = 2 * (mask & state.field.hill).bit_count() >= count
        value = self.hill - 0.3 * away if holds else -away
        if mask & far_bank:  # A unit is not over until its last man is.
            risks = [risk[spot] for spot in spots]
            value -= stranding * (0.6 * sum(risks) / count + 0.4 * max(risks))
        if mask & self._throats:
            throat = mask & self._throats
            in_the_way = throat.bit_count() + 1.5 * (throat & self._last_way_out).bit_count()
            value -= _IN_THE_WAY * stranding * in_the_way / count
        if mask & self.doomed:
            drowned = (mask & self.doomed).bit_count() / count
            men = len(state.units[unit].men)
            value -= drowned * (men * self.worth(unit) + 1 + stranding)
        return value

    def _company(
        self, unit: int, outlook: _Outlook, mask: Mask, tired: int, ignoring: int | None
    ) -> float:
        """What the enemy could do to it there, and it to him."""
        threats, prize = [0.0], 0.0
        for enemy, reach, far_reach, in_range, exposed, its_prize, odds in outlook.foes:
            if enemy == ignoring:
                continue
            if mask & far_reach:
                threats.append(odds.threats[tired] * (1 if mask & reach else 0.4))
            if mask & in_range:
                threats.append(odds.volley)
            if its_prize > prize and mask & exposed:
                prize = its_prize
        weights, worst = self.weights, max(threats)
        threat = 0 if self.has_last_word else worst + 0.3 * (sum(threats) - worst)
        care = 1.5 if self.state.profile(unit).leads else 1 - self.need
        care *= _SHIELDED if mask & outlook.guarded else 1
        return weights.prospect * prize - weights.caution * care * threat

    def _outlook(self, unit: int) -> _Outlook:
        it, guarded = self.state.units[unit], self.guarded(unit)
        key = unit, it.troop, it.spots, it.fatigue, guarded
        if (outlook := self._outlooks.get(key)) is None:
            outlook = self._outlooks[key] = _Outlook(self._foes(unit), {}, guarded)
        return outlook

    def _foes(self, unit: int) -> list[Foe]:
        """Those that bear on some ground within its move."""
        state, it, us = self.state, self.state.units[unit], self.state.profile(unit)
        rules, near, foes = state.rules.fighting, state.grid.near, []
        saves = rules.melee_save, rules.shot_save, rules.warlord_ignores
        ground = near(it.spots, state.setup.lengths[us.move])
        we, approaches = (us, len(it.men), it.fatigue), _spread_at(state, us.move, state.turn - 1)
        for enemy in self._enemies:
            theirs, (reach, far_reach, in_range) = state.units[enemy], self._reach(enemy)
            exposed = near(theirs.spots, us.range) if us.range else approaches(theirs.spots)[0]
            if ground & (far_reach | in_range | exposed):
                odds = matchup(we, (state.profile(enemy), len(theirs.men), theirs.fatigue), saves)
                prize = odds.shot if us.range else max(0.0, odds.charge)
                foes.append(Foe(enemy, reach, far_reach, in_range, exposed, prize, odds))
        return foes

    def _reach(self, enemy: int) -> tuple[Mask, Mask, Mask]:
        """In its next turn: by one move, by two, and by a shot."""
        if enemy not in self._reaches:
            state, it, profile = self.state, self.state.units[enemy], self.state.profile(enemy)
            row = min(state.turn - (self.side != ATTACKER), len(state.rules.tides) - 1)
            one, two = _spread_at(state, profile.move, row)(it.spots)
            in_range = state.grid.near(it.spots, profile.range) if profile.range else 0
            two = one if profile.mercenary or it.fatigue else two
            # There is no dodging fresh horsemen, and an army that tries only scatters.
            self._reaches[enemy] = two if profile.mounted else one, two, in_range
        return self._reaches[enemy]


def _spread_at(state: WarbandBattle, band: int, row: int) -> Callable[[Spots], tuple[Mask, Mask]]:
    """The ground within a charge of some men, and within a move and a charge, at one tide."""
    lengths, dark = state.setup.lengths, state.rules.tides[row].dark
    quick, slow = lengths[max(0, band - dark)], lengths[max(0, min(band, SHORT) - dark)]
    return _spreading(state.grid, state.setup.goings[row], quick, slow)


@lru_cache(maxsize=32)
def _spreading(
    grid: BitGrid, going: TidalGround, quick: int, slow: int
) -> Callable[[Spots], tuple[Mask, Mask]]:
    def moved(start: Mask) -> Mask:
        briskly = grid.walk(start & going.firm, going.firm, quick)
        return briskly | grid.walk(start, going.passable, slow)

    @lru_cache(maxsize=128)
    def spread(spots: Spots) -> tuple[Mask, Mask]:
        first = moved(mask_of(spots))
        return grid.beside(grid.beside(first)), grid.beside(grid.beside(moved(first)))

    return spread
