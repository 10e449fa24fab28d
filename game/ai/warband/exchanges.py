"""What a fight is worth in victory points: exactly, or roughly for one that is a turn away."""

from functools import lru_cache
from typing import NamedTuple

from game.rules.warband import rolls, stances
from game.rules.warband.engagement import LEAST_ARMOUR, MOST_ARMOUR, Engagement, Fighter
from game.rules.warband.field import WarbandField
from game.rules.warband.model import PARTS
from game.rules.warband.profiles import Profile
from game.rules.warband.rolls import Blows

_MOST_KNOWN = 20_000

Body = tuple[Profile, int, int]
"""A troop, its men and its fatigue."""
Saves = tuple[int, int, int]
"""The rolls that save in a melee and against shots, and the hits that a warlord ignores."""


class Exchange(NamedTuple):
    """A fight in which each side spends what pays it."""

    gain: float
    wins: float
    slain: float
    """The chance that the target is wiped out."""
    lost: float
    kills: float
    losses: float


class Matchup(NamedTuple):
    """Of one of our units with one of theirs."""

    threats: tuple[float, ...]
    """What theirs would gain by a charge, were ours as fresh as now, or one or two more tired."""
    volley: float
    charge: float
    """What ours would gain by one. It may be a loss."""
    shot: float


def exchange(fight: Engagement) -> Exchange:
    known = _known(fight.state.field)
    key = _all_about(fight, fight.attacker), _all_about(fight, fight.defender)
    if (found := known.get(key)) is None:
        if len(known) > _MOST_KNOWN:
            known.clear()
        attack = stances.ready(fight, fight.attacker)
        defence = stances.ready(fight, fight.defender, attack)
        terms = fight.terms(attack, defence)
        found = known[key] = Exchange(
            stances.gain(fight, attack, defence) - stances.GROUND * terms.win_chance,
            terms.win_chance,
            rolls.kill_chances(terms.attack)[-1],
            rolls.kill_chances(terms.answer)[-1] if terms.answer else 0.0,
            rolls.mean_kills(terms.attack),
            rolls.mean_kills(terms.answer) if terms.answer else 0.0,
        )
    return found


@lru_cache(maxsize=2)
def _known(field: WarbandField) -> dict[object, Exchange]:
    """A field belongs to one set-up, and so to one set of rules."""
    return {}


def _all_about(fight: Engagement, fighter: Fighter) -> object:
    it = fight.state.units[fighter.unit]
    shields = [fight.state.units[unit].troop for unit in fighter.shields]
    return it.side, it.troop, fighter.role, *fighter[3:-1], *shields, *fight.boxes_for(fighter)


@lru_cache(maxsize=32768)
def matchup(ours: Body, theirs: Body, saves: Saves) -> Matchup:
    profile, men, fatigue = ours
    spent = theirs[2] >= theirs[0].exhausted_at
    later = ((profile, men, min(profile.exhausted_at, fatigue + more)) for more in range(3))
    gains = [max(0.0, _charge(theirs, it, saves) + 0.3) * (0.4 if spent else 1) for it in later]
    volley = _shot(theirs, ours, saves) * (not spent)
    return Matchup(tuple(gains), volley, _charge(ours, theirs, saves), _shot(ours, theirs, saves))


@lru_cache(maxsize=32768)
def _charge(charger: Body, charged: Body, saves: Saves) -> float:
    """Each side spends the other's fatigue, and has a die more for its abilities."""
    axes, tolls = charger[0].dane_axes + charged[0].dane_axes, []
    for (profile, men, fatigue), target in ((charger, charged), (charged, charger)):
        dice = men * profile.melee // PARTS // (1 + (fatigue >= profile.exhausted_at))
        armour = target[0].armour - axes - (target[2] > 0) + (fatigue > 1)
        tolls.append(_toll(dice + 1, armour, saves[0], saves[2], target))
    return tolls[0] - tolls[1]


def _shot(shooter: Body, target: Body, saves: Saves) -> float:
    profile, men, _ = shooter
    dice, armour = men * profile.shooting // PARTS, target[0].shot_armour - profile.piercing
    return _toll(dice, armour, saves[1], saves[2], target) if profile.range else 0.0


def _toll(dice: int, armour: int, save: int, ignores: int, target: Body) -> float:
    profile, men, _ = target
    armour = max(LEAST_ARMOUR, min(MOST_ARMOUR, armour))
    blows = Blows(max(1, dice), armour, save, 0, ignores * profile.leads, men)
    return rolls.mean_kills(blows) * (profile.worth / PARTS + stances.WARLORD * profile.leads)
