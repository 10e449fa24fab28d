"""Exact odds of shots, blows, cards and jumps, and what there is to know of a part or engine."""

from collections.abc import Sequence
from fractions import Fraction

from game.client.contract.readouts import Odds, Tooltip
from game.client.modes.works.words import EFFECTS, blow_text, engine_text, target_named
from game.core.dice import FACES
from game.core.odds import chances
from game.core.sides import ENEMY
from game.core.words import counted, faces, sentence
from game.rules.assault import plunder, ram, shooting
from game.rules.castle.charts import Blow, wounds_of
from game.rules.castle.damage import OPENING
from game.rules.castle.parts import Part
from game.rules.works import (
    cards,
    charging,
    engines,
    gates,
    jumping,
    odds,
    rolls,
    towers,
    units,
    wrecks,
)
from game.rules.works.actions import Haul, Jump, Target
from game.rules.works.state import Works

CERTAIN = Fraction(1)

_LASTING = {
    "rampart_destroyed": "Its rampart is gone, and with it the cover.",
    "breach": "It is breached, and the walk is cut.",
    "partial_collapse": "Its floors have partly fallen in.",
    "broken": "It is broken, and lets half as many through.",
}


def of_shot(state: Works, engine: int, target: Target) -> Tooltip:
    side, _, rules, _ = state.setup.engines[engine]
    assert rules.blow is not None
    hits, strength = odds.hit_chance(state, engine, target), rules.blow.strength
    title = sentence(f"{rules.title} at {target_named(state.setup, target)}")
    to_hit = f"Hits on {faces(engines.hits_on(state, engine, target))}"
    if state.rules.siegecraft.blind and engines.is_blind(state, engine, target):
        to_hit += " (lobbed blind)"
    if target.kind == "part":
        part = state.castle.parts[str(target.id)]
        lines = [
            f"{to_hit}, then {_sum(state, part, rules.blow)}.",
            *_goal(state, part, rules.blow),
        ]
        missed = [Odds("Misses", 1 - hits, "quiet")] * (hits < 1)
        return Tooltip(title, lines, [*missed, *chart_odds(state, part, rules.blow, hits)])
    if target.kind == "engine":
        other = int(target.id)
        toughness = state.setup.engines[other].rules.toughness
        left = wrecks.wounds_left(state, other)
        wounds = hits * odds.wound_chance(state.rules, strength, toughness)
        lines = [f"{to_hit}; strength {strength} against toughness {toughness}."]
        outcome = "Wrecks it" if left == 1 else f"Takes 1 of its {left} wounds"
        return Tooltip(title, lines, [Odds(outcome, wounds, "good")])
    men = shooting.exposed(state, ENEMY[side], str(target.id))
    how = "it goes on while it kills" if rules.bolt else f"it hits {counted(rules.men_hit)}"
    lines = [f"{to_hit}; {how}, at strength {strength}."]
    if any(engines.has_cover(state, engine, man) for man in men):
        lines.append(f"Cover saves on {faces(1, state.rules.shooting.saves_up_to)}.")
    first = hits * odds.wounds_one_of(state, men, strength, engine)
    return Tooltip(title, lines, [Odds("Fells the first man", first, "good")])


def of_blow(state: Works, man: int, target: Target) -> Tooltip:
    troop = state.setup.troops[man]
    assert troop.blow is not None
    title = sentence(f"{troop.title} at {target_named(state.setup, target)}")
    if target.kind == "part":
        part = state.castle.parts[str(target.id)]
        lines = [f"{sentence(_sum(state, part, troop.blow))}.", *_goal(state, part, troop.blow)]
        return Tooltip(title, lines, chart_odds(state, part, troop.blow))
    sweep, men = state.rules.siegecraft.colossal_sweep, state.men_at["defender"][str(target.id)]
    return _of_hits(state, title, men, sweep.count, sweep.strength)


def success(tooltip: Tooltip) -> Fraction | float:
    """The chance that it does anything."""
    return sum(row.chance for row in tooltip.odds if row.tone != "quiet")


def chart_odds(state: Works, part: Part, blow: Blow, lands: Fraction = CERTAIN) -> list[Odds]:
    return [
        Odds(
            sentence(EFFECTS[effect]) + " again" * state.damage.has(part.id, effect),
            lands * chance,
            "quiet" if effect == "no_effect" else "good",
        )
        for effect, chance in odds.effect_chances(state, part, blow).items()
    ]


def of_tar(state: Works, place: str) -> Tooltip:
    unit, tar = cards.tar_unit(state, place), state.rules.cards.tar
    return _of_hits(
        state,
        f"Tar on {counted(len(unit))} at the {state.name_of(place)}",
        unit,
        tar.count,
        tar.strength,
    )


def of_jump(state: Works, jump: Jump) -> Tooltip:
    unit = jumping.stranded_with(state, jump.man)
    courage, damage = units.courage_of(state, unit), jumping.damage_of(state, jump.man)
    dares = chances(rolls.is_under, courage).get(True, Fraction())
    lines = [f"They dare on a roll under {courage}, and the fall costs {counted(damage)}."]
    return Tooltip(
        f"{sentence(counted(len(unit)))} jump to the {state.name_of(jump.to)}",
        lines,
        [Odds("They jump", dares)],
    )


def of_gate(state: Works, gate: Part) -> Tooltip:
    lines, rows = about_part(state, gate), []
    if gate.id in state.seized:
        lines.append("The attacker holds the wall beside it, and keeps it open.")
    if not state.is_shut(gate.id):
        lines.append(f"Open: {state.castle.ways[gate.id].width} men pass in a turn.")
    crew = len(ram.strikers(state)) if gates.foot_of(state, gate) == state.ram else 0
    if crew and not state.is_down(gate.id):
        blow = gates.ram_blow(state, crew)
        lines.append(f"The ram, with {counted(crew)}: {_sum(state, gate, blow)}.")
        rows = chart_odds(state, gate, blow)
    return Tooltip(sentence(gate.name), lines, rows)


def of_engine(state: Works, engine: int) -> Tooltip:
    rules = state.setup.engines[engine].rules
    wounds = f"{wrecks.wounds_left(state, engine)} of {counted(rules.wounds, 'wound')} left"
    lines = [f"{sentence(engine_text(rules))}.", f"Toughness {rules.toughness}, {wounds}."]
    if engine in state.engines.docked:
        lines.append("Its bridge is down.")
    elif (crew := len(state.crew_of(engine))) < rules.crew:
        lines.append(f"Crew: {crew} of {rules.crew}. Men in its place can step in for the dead.")
    if riders := state.riders_of(engine):
        lines.append(f"{sentence(counted(len(riders)))} aboard, safe from arrows.")
        lines.append("At the wall they charge at once, on the level, and drive its men off.")
    return Tooltip(sentence(rules.title), lines)


def about_charge(state: Works, haul: Haul) -> list[str]:
    if state.castle.places[haul.to].kind != "foot":
        return []
    crenel = towers.bridge_at(state, haul.to, haul.crenel)[0]
    if not (riders := len(state.riders_of(haul.engine))):
        return ["It drops its bridge, for others to climb."]
    foes, room = len(charging.charged(state, crenel, riders)), charging.room_on(state, crenel)
    if foes:
        fight = f"It drops its bridge: {counted(riders)} against {foes}, at once and on the level."
        drive = "Defenders who do not kill their man are driven back, and the unit takes the wall."
        return [fight, drive, *[f"It has room for {room} of them."] * (room < riders)]
    rest = f", and {riders - room} on the bridge until there is room" * (room < riders)
    return [f"It drops its bridge, and puts {counted(min(room, riders))} on the wall{rest}."]


def about_part(state: Works, part: Part) -> list[str]:
    damage = state.damage.of(part.id)
    lines = [f"Damage {damage}, added to every blow." if damage else "Undamaged."]
    if part.kind == "wall" and part.id != part.top:
        lines[0] = f"{sentence(part.name)}: {lines[0][0].lower()}{lines[0][1:]}"
    lines += [f"Of metal: {state.rules.charts.metal_gate:+} on every blow."] * part.metal
    if state.is_down(part.id):
        return []
    return lines + [
        text for effect, text in _LASTING.items() if (part.id, effect) in state.damage.suffered
    ]


def about_gap(state: Works, gap: str) -> str:
    rules = state.rules.ruin
    if gap == state.castle.gaps[gap].rubble:
        return f"Hard cover, and {rules.obstacle:+} for attackers who fight its holders."
    return f"Lets {rules.breach_width} men through in a turn. Fill it with men to plug it."


def _of_hits(state: Works, title: str, men: Sequence[int], count: int, strength: int) -> Tooltip:
    each = odds.wounds_one_of(state, men, strength)
    lines = [f"{sentence(counted(count, 'hit'))} of strength {strength}."]
    return Tooltip(title, lines, [Odds("The first fells a man", each, "good")])


def _goal(state: Works, part: Part, blow: Blow) -> list[str]:
    """How far off the part's fall is, and what it would bring."""
    charts, hoards = state.rules.charts, plunder.untaken(state)
    ahead = (it for it in charts.rows(part.kind) if not state.damage.has(part.id, it[0]))
    effect, row = next((it for it in ahead if it[0] in OPENING), charts.rows(part.kind)[-1])
    best = blow.strength + wounds_of(FACES, blow) + charts.metal_gate * part.metal
    goal = f"{sentence(EFFECTS[effect])} takes a total of {row.at_least}"
    if (short := row.at_least - best - state.damage.of(part.id)) > 0:
        goal += f": {short} more damage must be done first"
    worth = sum(hoards[at].worth for at in part.places if at in hoards and part.kind == "tower")
    return [f"{goal}.", *[f"If it falls, {worth} of plunder lies in its rubble."] * bool(worth)]


def _sum(state: Works, part: Part, blow: Blow) -> str:
    damage = state.damage.of(part.id)
    metal = f" {state.rules.charts.metal_gate:+} metal" * part.metal
    return (
        f"{blow_text(blow)}{f' + {damage} damage' * bool(damage)}{metal} on the {part.kind} chart"
    )
