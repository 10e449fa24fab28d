"""What each shot or blow is worth, in men, from the exact odds."""

from collections.abc import Callable
from functools import lru_cache

from game.ai.assault import clock
from game.ai.assault.estimates import estimates
from game.ai.assault.marching import attackers_inside
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import counted
from game.rules.assault import plunder, shooting
from game.rules.castle.charts import Blow, Effect
from game.rules.castle.damage import OPENING
from game.rules.castle.parts import Part
from game.rules.works import blows, engines, odds, wrecks
from game.rules.works.actions import Aim, Strike, Target
from game.rules.works.state import Works

WAY_IN = 14.0
"""Defenders that an attacker would give for a first opening on his side."""
SECOND_WAY = 1.5
ARMY_IS_IN = 12
"""Men. With so many over the walls, a breach adds little."""
GATE_WIDTH = 0.5
"""A gate as a way in, where a wall is 1: its passage is soon blocked."""
LOOT = 0.5
"""The chance of getting the plunder out of a fallen tower in time."""
OWN_MAN = 0.5
"""An attacker, in defenders."""
POINTS_A_MAN = 10
MEAN_RAMPART_HITS = 3.5
NEVER = 999.0
"""The blows that it takes, of one too weak to leave a mark."""


def aim_engines(state: Works, side: Side, way_in: float = WAY_IN) -> Advice:
    def worth(engine: int, target: Target) -> float:
        return float(odds.hit_chance(state, engine, target)) * _shot_worth(
            state, engine, target, way_in
        )

    aims = _best_aims({it: engines.targets(state, it) for it in engines.ready(state, side)}, worth)
    if not aims:
        return Advice(Strike(), "Hold fire: no target is worth the risk to your own men.")
    rules, (engine, target) = state.setup.engines[aims[0].who].rules, aims[0]
    assert rules.blow is not None
    why = _reason(state, target, rules.blow, float(odds.hit_chance(state, engine, target)))
    return Advice(Strike(aims), f"Aim the {rules.title} at {why}.")


def aim_blows(state: Works) -> Advice:
    def worth(man: int, target: Target) -> float:
        blow = state.setup.troops[man].blow
        assert blow is not None
        if target.kind == "men":
            return float(odds.sweep_kills(state, str(target.id)))
        return _part_worth(state, state.castle.parts[str(target.id)], blow, WAY_IN)

    aims = _best_aims({man: blows.targets(state, man) for man in blows.ready(state)}, worth)
    if not aims:
        return Advice(Strike(), "Strike nothing: it would do your own men more harm than good.")
    troop = state.setup.troops[aims[0].who]
    assert troop.blow is not None
    return Advice(
        Strike(aims), f"Set the {troop.title} at {_reason(state, aims[0].at, troop.blow)}."
    )


def death_risk(state: Works, part: Part, blow: Blow, men: int) -> float:
    """The chance that one hit on a part kills a given one of so many plain men on it."""
    rules, risk = state.rules.ruin, 0.0
    for effect, chance in _effects(state, part, blow):
        if effect == "rampart_destroyed" and not state.damage.has(part.id, effect):
            risk += chance * min(1, MEAN_RAMPART_HITS / men) * _kills(state, rules.rampart_strength)
        elif effect == "collapse" and (rules.collapse == "crush" or part.kind == "tower"):
            risk += chance * _kills(state, rules.fall_strength)
    return risk


def _best_aims(
    choices: dict[int, list[Target]], worth: Callable[[int, Target], float]
) -> tuple[Aim, ...]:
    aims = []
    for who, targets in choices.items():
        worths = [worth(who, target) for target in targets]
        if worths and max(worths) > 0:
            aims.append(Aim(who, targets[worths.index(max(worths))]))
    return tuple(aims)


def _shot_worth(state: Works, engine: int, target: Target, way_in: float) -> float:
    """Given that it hits."""
    side, _, rules, _ = state.setup.engines[engine]
    assert rules.blow is not None
    if target.kind == "part":
        return _part_worth(state, state.castle.parts[str(target.id)], rules.blow, way_in)
    if target.kind == "engine":
        other = int(target.id)
        wounds = odds.wound_chance(
            state.rules, rules.blow.strength, state.setup.engines[other].rules.toughness
        )
        return float(wounds) * _engine_worth(state, other) / wrecks.wounds_left(state, other)
    men = shooting.exposed(state, ENEMY[side], str(target.id))
    troops = state.setup.troops
    price = sum((troops[it].cost or POINTS_A_MAN) / troops[it].wounds for it in men) / len(men)
    pressing = 1 + (state.castle.places[str(target.id)].kind not in ("start", "hill")) / 4
    return odds.rough_kills(state, engine, men) * price / POINTS_A_MAN * pressing


def _engine_worth(state: Works, engine: int) -> float:
    if engine in state.engines.docked or not state.crew_of(engine):
        return 0.1
    late = max(0.3, 1 - state.turn / 8)
    return (
        late * state.setup.engines[engine].rules.cost / POINTS_A_MAN
        + len(state.riders_of(engine)) / 3
    )


def _part_worth(state: Works, part: Part, blow: Blow, way_in: float) -> float:
    on_it = {side: len(state.men_on(part, side)) for side in (ATTACKER, DEFENDER)}
    worth = 0.0
    if men := on_it[ATTACKER] + on_it[DEFENDER]:
        worth = death_risk(state, part, blow, men) * (on_it[DEFENDER] - OWN_MAN * on_it[ATTACKER])
    falls = sum(chance for effect, chance in _effects(state, part, blow) if effect == "collapse")
    if falls and state.rules.ruin.collapse == "crush":
        for place, tiles in part.touches:
            foes, friends = (len(state.men_at[it].get(place, ())) for it in (DEFENDER, ATTACKER))
            near = min(tiles, foes) - OWN_MAN * min(tiles, friends)
            worth += falls * near * _kills(state, state.rules.ruin.nearby_strength)
    if state.damage.is_open(part.id):
        return worth
    opened = {side for gap in state.castle.gaps.values() for side in gap.sides}
    if not opened.isdisjoint(part.sides) or attackers_inside(state) >= ARMY_IS_IN:
        way_in = SECOND_WAY
    width = min(len(part.tiles), 5) / 5 if part.kind != "gate" else GATE_WIDTH
    prize = way_in * width * bool(part.sides)
    if part.kind == "tower" and (part.sides or attackers_inside(state) or opened):
        hoards = plunder.untaken(state)
        prize += LOOT * OWN_MAN * sum(hoards[at].worth for at in part.places if at in hoards)
    in_time = clock.lasts_until(state, state.turn + 1)  # Men go in the turn after it falls.
    blows = blows_to_open(state, part, blow)
    return worth + (in_time * prize / blows if blows < NEVER else 0)


def blows_to_open(state: Works, part: Part, blow: Blow) -> float:
    """How many hits it takes on average; NEVER if this blow can never mark it."""
    key = "blows", part.kind, part.metal, state.damage.of(part.id), blow.strength, blow.wounds
    if key not in (known := estimates(state.rules).others):
        charts = state.rules.charts
        rows = tuple(
            (row.at_least, row.damage, it in OPENING) for it, row in charts.rows(part.kind)
        )
        base = blow.strength + state.damage.of(part.id) + charts.metal_gate * part.metal
        known[key] = _blows_from(rows, base, 3 if blow.wounds == "d3" else 6)
    return known[key]


@lru_cache(maxsize=1024)
def _blows_from(rows: tuple[tuple[int, int, bool], ...], base: int, faces: int) -> float:
    idle, later = 0, 0.0
    for total in range(base + 1, base + faces + 1):
        _, damage, opens = max((row for row in rows if total >= row[0]), default=(0, 0, False))
        if not opens and damage:
            later += _blows_from(rows, base + damage, faces)
        idle += not opens and not damage
    return NEVER if idle == faces else (faces + later) / (faces - idle)


def _effects(state: Works, part: Part, blow: Blow) -> list[tuple[Effect, float]]:
    return [(effect, float(it)) for effect, it in odds.effect_chances(state, part, blow).items()]


def _kills(state: Works, strength: int) -> float:
    return float(odds.wound_chance(state.rules, strength, toughness=3))


def _reason(state: Works, target: Target, blow: Blow, hits: float = 1) -> str:
    if target.kind == "men":
        where = state.name_of(str(target.id))
        return f"the men at the {where}: nothing else would cost the enemy more"
    if target.kind == "engine":
        engine = int(target.id)
        left = counted(wrecks.wounds_left(state, engine), "more wound")
        return f"the {state.setup.engines[engine].rules.title}: {left} will wreck it"
    part = state.castle.parts[str(target.id)]
    if state.damage.is_open(part.id):
        return f"the {part.name}: it may come down on its defenders"
    tries = round(blows_to_open(state, part, blow) / hits)
    return f"the {part.name}: about {counted(tries, 'such attack')} will open it"
