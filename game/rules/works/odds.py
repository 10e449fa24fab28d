"""Exact chances of shots and blows, for the screen and the computer players alike."""

from collections import Counter, defaultdict
from collections.abc import Sequence
from fractions import Fraction
from functools import cache

from game.core.odds import Chances, chances
from game.core.sides import DEFENDER
from game.rules.castle.charts import Blow, Effect
from game.rules.castle.parts import Part
from game.rules.works import engines, rolls
from game.rules.works.actions import Target
from game.rules.works.model import WorksRules
from game.rules.works.state import Works

NEVER = Fraction()

_wounding: dict[tuple[int, int, int], Fraction] = {}


@cache
def reach_chance(needed: int) -> Fraction:
    return chances(rolls.reaches, needed).get(True, NEVER)


def hit_chance(state: Works, engine: int, target: Target) -> Fraction:
    return reach_chance(engines.hits_on(state, engine, target))


def wound_chance(rules: WorksRules, strength: int, toughness: int, cover: bool = False) -> Fraction:
    key = strength, toughness, rules.shooting.saves_up_to * cover
    if key not in _wounding:
        _wounding[key] = chances(rolls.hit_wounds, rules, strength, toughness, cover).get(
            True, NEVER
        )
    return _wounding[key]


def effect_chances(state: Works, part: Part, blow: Blow) -> Chances[Effect]:
    """Of a blow that lands, from the mildest effect to the worst."""
    key, known = (part.kind, part.metal, state.damage.of(part.id), blow), state.setup.chart_odds
    if key not in known:
        found = defaultdict[Effect, Fraction](Fraction)
        for harm, chance in sorted(state.damage.chances(state.rules.charts, part, blow).items()):
            found[harm.effect] += chance
        known[key] = dict(found)
    return known[key]


def wounds_one_of(
    state: Works, men: Sequence[int], strength: int, engine: int | None = None
) -> Fraction:
    """That a hit wounds the man on whom the lot falls. Cover counts only against an engine."""
    return _wounds(state, _alike(state, men, engine), strength) / len(men)


def _alike(state: Works, men: Sequence[int], engine: int | None) -> Counter[tuple[int, bool]]:
    """How many there are of each toughness, in cover and out of it."""
    troops = state.setup.troops
    return Counter(
        (troops[man].toughness, engine is not None and engines.has_cover(state, engine, man))
        for man in men
    )


def _wounds(state: Works, alike: Counter[tuple[int, bool]], strength: int) -> Fraction:
    each = (count * wound_chance(state.rules, strength, *kind) for kind, count in alike.items())
    return sum(each, NEVER)


def rough_kills(state: Works, engine: int, men: Sequence[int]) -> float:
    """The wounds to expect of a shot that hits, as if the dead left a like crowd behind."""
    rules = state.setup.engines[engine].rules
    assert rules.blow is not None
    if not rules.bolt:
        hits = min(len(men), rules.men_hit)
        return hits * float(wounds_one_of(state, men, rules.blow.strength, engine))
    kills, flying, alike = 0.0, 1.0, _alike(state, men, engine)
    for strength in range(rules.blow.strength, 0, -1)[: len(men)]:
        flying *= float(_wounds(state, alike, strength) / len(men))
        kills += flying
    return kills


def sweep_kills(state: Works, wall: str) -> Fraction:
    sweep, men = state.rules.siegecraft.colossal_sweep, state.men_at[DEFENDER][wall]
    return min(len(men), sweep.count) * wounds_one_of(state, men, sweep.strength)
