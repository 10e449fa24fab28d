"""What it is worth to a unit to stand somewhere, in victory points."""

from dataclasses import dataclass
from functools import lru_cache
from typing import NamedTuple

from game.ai.warband import routes
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.warband import rolls, victory
from game.rules.warband.bitboards import BitGrid, Mask, Spots, mask_of
from game.rules.warband.field import TidalGround
from game.rules.warband.model import PARTS
from game.rules.warband.paths import SHORT, doomed_ground
from game.rules.warband.profiles import Profile
from game.rules.warband.rolls import Blows
from game.rules.warband.stances import WARLORD
from game.rules.warband.state import WarbandBattle

_FAR_BEHIND = 8


@dataclass(frozen=True)
class Weights:
    """How a commander weighs things."""

    caution: float = 0.5
    """The share of a threat that he expects to be carried out."""
    haste: float = 0.11
    """The worth of a tile gained towards the hill."""
    stranding: float = 1.5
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
    """How many of a unit's likeliest marches he works out man by man."""


class Foe(NamedTuple):
    """An enemy unit, as one of ours sees it."""

    unit: int
    reach: Mask
    """Where it could charge in one move."""
    far_reach: Mask
    threats: tuple[float, ...]
    """What it would gain by that, if ours were as fresh as now, or one or two more tired."""
    range: Mask
    volley: float
    exposed: Mask
    """From where ours could charge or shoot it."""
    prize: float


class PositionValues:
    def __init__(self, state: WarbandBattle, side: Side, weights: Weights) -> None:
        self.state, self.side, self.weights = state, side, weights
        last = len(state.rules.tides)
        self.turns_left = last - state.turn
        self.has_last_word = side == ATTACKER and not self.turns_left
        self.hill = state.rules.victory.hill_points * (0.35 + 0.65 * (state.turn / last) ** 2)
        self.route, self.doomed = routes.route(state), doomed_ground(state)
        self._haste = weights.haste * (1 if self.turns_left else 0.1)
        closing = routes.turns_to_cross(state)
        self._far_bank = 0 if closing is None else routes.far_bank(state.field)
        self._stranding = weights.stranding / (1 + (closing or 0))
        behind = victory.points(state, ENEMY[side]) - victory.points(state, side)
        self.need = weights.need * max(0.0, min(1.0, behind / _FAR_BEHIND))
        """From 0 to 1: how far he throws caution away because he is losing."""
        self._enemies = state.fielded(ENEMY[side])
        self._foes: dict[int, list[Foe]] = {}

    def worth(self, unit: int) -> float:
        """Of one man."""
        profile = self.state.profile(unit)
        return profile.worth / PARTS + WARLORD * profile.leads

    def finishing(self, target: int) -> float:
        """What it adds that this death would end the game: a win if ahead, or else a mere draw."""
        state = self.state
        last = self.side == ATTACKER and sum(victory.warlords_alive(state, DEFENDER)) == 1
        if not last or not state.profile(target).leads:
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
        state, mask, men = self.state, mask_of(spots), len(self.state.units[unit].men)
        profile, distance = state.profile(unit), self.route.distance
        holds = victory.on_hill(state, spots)
        away = sum([distance[spot] for spot in spots]) / len(spots)
        value = self.hill * holds - self._haste * away * (0.3 if holds else 1)
        value -= self._stranding * (mask & self._far_bank).bit_count() / len(spots)
        if drowned := (mask & self.doomed).bit_count():
            value -= drowned / len(spots) * (men * self.worth(unit) + 1)
        threats, prize = [0.0], 0.0
        for foe in self.foes(unit):
            if foe.unit == ignoring:
                continue
            if mask & foe.far_reach:
                threats.append(foe.threats[min(tired, 2)] * (1 if mask & foe.reach else 0.4))
            if mask & foe.range:
                threats.append(foe.volley)
            if mask & foe.exposed:
                prize = max(prize, foe.prize)
        worst = max(threats)
        threat = 0 if self.has_last_word else worst + 0.3 * (sum(threats) - worst)
        caution = self.weights.caution * (1.5 if profile.leads else 1 - self.need)
        return value - caution * threat + self.weights.prospect * prize

    def wading(self, unit: int, spots: Spots) -> tuple[int, float]:
        """The fatigue, and the points, that it costs to end a move there."""
        state = self.state
        if not mask_of(spots) & state.going.marsh:
            return 0, 0.0
        sunk = rolls.successes(rolls.sinks, 1, state.profile(unit).armour)[1] * state.tide.high
        return 1, sunk * (len(state.units[unit].men) * self.worth(unit) + self.hill)

    def foes(self, unit: int) -> list[Foe]:
        if unit not in self._foes:
            sight = 2 * self.state.rules.bands.long - self.state.rules.bands.short
            near = [it for it in self._enemies if self.state.within(it, unit, sight)]
            self._foes[unit] = [self._foe(unit, enemy) for enemy in near]
        return self._foes[unit]

    def _foe(self, unit: int, enemy: int) -> Foe:
        state, near = self.state, self.state.grid.near
        ours, theirs = state.units[unit], state.units[enemy]
        us, them, rules = state.profile(unit), state.profile(enemy), state.rules.fighting
        we = us, len(ours.men), ours.fatigue
        they = them, len(theirs.men), theirs.fatigue
        saves = rules.melee_save, rules.shot_save, rules.warlord_ignores
        one_move, two_moves = self._charge_reach(enemy)
        spent = state.is_exhausted(enemy)
        shots = _shots(they, we, *saves) * (not spent)
        later = ((us, len(ours.men), min(us.exhausted_at, ours.fatigue + n)) for n in range(3))
        gains = [max(0.0, _exchange(they, it, *saves) + 0.3) for it in later]
        return Foe(
            enemy,
            one_move,
            two_moves,
            tuple([gain * (0.4 if spent else 1) for gain in gains]),
            near(theirs.spots, them.range) if shots else 0,
            shots,
            near(theirs.spots, us.range) if us.range else self._approaches(enemy, us.move),
            _shots(we, they, *saves) if us.range else max(0.0, _exchange(we, they, *saves)),
        )

    def _charge_reach(self, enemy: int) -> tuple[Mask, Mask]:
        """In its next turn, by one move and by two."""
        state, profile = self.state, self.state.profile(enemy)
        turn = min(state.turn - (self.side != ATTACKER), len(state.rules.tides) - 1)
        reach = _reach(state, state.units[enemy].spots, profile.move, turn)
        return (reach[0], reach[0]) if profile.mercenary or state.units[enemy].fatigue else reach

    def _approaches(self, enemy: int, band: int) -> Mask:
        state = self.state
        return _reach(state, state.units[enemy].spots, band, state.turn - 1)[0]


def _reach(state: WarbandBattle, spots: Spots, band: int, row: int) -> tuple[Mask, Mask]:
    """The ground within a charge of some men, and within a move and a charge, at one tide."""
    lengths, dark = state.setup.lengths, state.rules.tides[row].dark
    quick, slow = (lengths[max(0, it - dark)] for it in (band, min(band, SHORT)))
    return _spread(state.grid, spots, state.setup.goings[row], quick, slow)


@lru_cache(maxsize=1024)
def _spread(
    grid: BitGrid, spots: Spots, going: TidalGround, quick: int, slow: int
) -> tuple[Mask, Mask]:
    def moved(start: Mask) -> Mask:
        briskly = grid.walk(start & going.firm, going.firm, quick)
        return briskly | grid.walk(start, going.passable, slow)

    first = moved(mask_of(spots))
    return grid.beside(grid.beside(first)), grid.beside(grid.beside(moved(first)))


_Body = tuple[Profile, int, int]
"""A troop, its men and its fatigue."""


def _toll(dice: int, armour: int, save: int, ignores: int, target: _Body) -> float:
    profile, men, _ = target
    blows = Blows(max(1, dice), max(2, min(6, armour)), save, 0, ignores * profile.leads, men)
    return rolls.mean_kills(blows) * (profile.worth / PARTS + WARLORD * profile.leads)


@lru_cache(maxsize=65536)
def _exchange(charger: _Body, charged: _Body, save: int, _: int, ignores: int) -> float:
    """A rough reckoning of a charge, with each side spending the other's fatigue."""
    axes, tolls = charger[0].dane_axes + charged[0].dane_axes, []
    for (profile, men, fatigue), target in ((charger, charged), (charged, charger)):
        dice = men * profile.melee // PARTS // (1 + (fatigue >= profile.exhausted_at))
        armour = target[0].armour - axes - (target[2] > 0) + (fatigue > 1)
        tolls.append(_toll(dice + 1, armour, save, ignores, target))
    return tolls[0] - tolls[1]


@lru_cache(maxsize=65536)
def _shots(shooter: _Body, target: _Body, _: int, save: int, ignores: int) -> float:
    profile, men, _ = shooter
    dice = men * profile.shooting // PARTS
    return _toll(dice, target[0].shot_armour, save, ignores, target) if profile.range else 0.0
