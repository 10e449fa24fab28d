"""Exact odds of the ram, cards and jumps, and what there is to know of a part or engine."""

from collections.abc import Sequence
from fractions import Fraction

from game.client.contract.readouts import Odds, Tooltip
from game.client.modes.assault.words import lets_through, named
from game.client.modes.works import prospects
from game.client.modes.works.words import EFFECTS, blow_text, effect_named, engine_text
from game.core.odds import chances
from game.core.words import counted, listed, sentence, signed
from game.rules.assault import ram
from game.rules.castle.charts import Blow
from game.rules.castle.parts import Part
from game.rules.works import (
    cards,
    charging,
    gates,
    jumping,
    odds,
    rolls,
    towers,
    units,
    wrecks,
)
from game.rules.works.actions import Haul, Jump, RushWall
from game.rules.works.state import Works

_LASTING = {
    "rampart_destroyed": "Its rampart is gone, and with it the cover.",
    "breach": "It is breached, and the walk is cut.",
    "partial_collapse": "Its floors have partly fallen in.",
    "broken": "It is broken, and lets half as many through.",
}


def chart_odds(state: Works, part: Part, blow: Blow, lands: float = 1) -> list[Odds]:
    return [
        Odds(
            sentence(effect_named(effect, state.damage.has(part.id, effect))),
            lands * chance,
            "quiet" if effect == "no_effect" else "good",
        )
        for effect, chance in odds.effect_chances(state, part, blow).items()
    ]


def of_tar(state: Works, place: str) -> Tooltip:
    unit, tar = cards.tar_unit(state, place), state.rules.cards.tar
    each = float(odds.wounds_one_of(state, unit, tar.strength))
    most = sum(state.setup.troops[man].wounds for man in unit)
    hits = f"{sentence(counted(tar.count, 'hit'))} of strength {tar.strength}"
    return Tooltip(
        f"Tar on {counted(len(unit))} at the {state.name_of(place)}",
        [f"{hits}. It {fells(state, unit)} about {min(most, tar.count * each):.1f}."],
    )


def fells(state: Works, men: Sequence[int]) -> str:
    """What a wound does to them: "kills", unless they are monsters with more to lose."""
    left = (state.setup.troops[man].wounds - state.troops.wounds.get(man, 0) for man in men)
    return "kills" if any(it == 1 for it in left) else "wounds"


def of_rush(after: Works, rush: RushWall) -> Tooltip:
    """From the position that it leads to."""
    up = [man for man in rush.men if after.crenel[man] is not None]
    waiting, held_by = after.ladders[rush.crenel], after.at_crenel[rush.crenel]
    lines = [f"Onto the wall at once: {named(after.setup, up)}."] if up else []
    if waiting and held_by is not None and held_by not in rush.men:
        first, holder = (named(after.setup, [it]) for it in (waiting[0], held_by))
        lines.append(f"{sentence(first)} comes up against {holder}.")
    below = len(rush.men) - len(up) - len(waiting)
    rest = [f"{len(waiting)} on the ladder"] * bool(waiting) + [f"{below} below"] * bool(below)
    lines += [f"That leaves {listed(rest)}."] * bool(rest)
    if len(rush.men) < after.rules.unit:
        lines.append("It takes no man who has moved, or is on a ladder or a bridge.")
    return Tooltip(f"Ladders: {counted(len(rush.men))}", lines)


def of_jump(state: Works, jump: Jump) -> Tooltip:
    unit = jumping.stranded_with(state, jump.man)
    courage, damage = units.courage_of(state, unit), jumping.damage_of(state, jump.man)
    dares = chances(rolls.is_under, courage).get(True, Fraction())
    lines = [f"They dare on a roll under {courage}, and the fall costs {counted(damage)}."]
    return Tooltip(
        f"Have {counted(len(unit))} jump to the {state.name_of(jump.to)}",
        lines,
        [Odds("They jump", dares)],
    )


def of_gate(state: Works, gate: Part) -> Tooltip:
    lines, rows = about_part(state, gate), []
    if gate.id in state.seized:
        lines.append("The attacker holds the wall beside it, and keeps it open.")
    if not state.is_shut(gate.id):
        lines.append(f"Open. {lets_through(state.castle.ways[gate.id].width)}")
    crew = len(ram.strikers(state)) if gates.foot_of(state, gate) == state.ram else 0
    if crew and not state.is_down(gate.id):
        blow = gates.ram_blow(state, crew)
        lines.append(f"The ram, with {counted(crew)}: {total_of(state, gate, blow)}.")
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
        tight = f"It has room for {room} of them as it stands. The dead may leave more."
        return [fight, drive, *[tight] * (room < riders)]
    rest = f", and {riders - room} on the bridge until there is room" * (room < riders)
    return [f"It drops its bridge, and puts {counted(min(room, riders))} on the wall{rest}."]


def about_part(state: Works, part: Part) -> list[str]:
    damage = state.damage.of(part.id)
    lines = [f"Damage {damage}, added to every blow." if damage else "Undamaged."]
    if part.kind == "wall" and part.id != part.top:
        lines[0] = f"{sentence(part.name)}: {lines[0][0].lower()}{lines[0][1:]}"
    lines += [f"Of metal: {signed(state.rules.charts.metal_gate)} on every blow."] * part.metal
    if state.is_down(part.id):
        return []
    effect, total = prospects.goal_of(state, part)
    lines += [f"{sentence(EFFECTS[effect])} takes a total of {total}."] * bool(damage)
    return lines + [
        text for effect, text in _LASTING.items() if (part.id, effect) in state.damage.suffered
    ]


def about_gap(state: Works, gap: str) -> str:
    rules = state.rules.ruin
    if gap == state.castle.gaps[gap].rubble:
        return f"Hard cover, and {signed(rules.obstacle)} for attackers who fight its holders."
    return f"{lets_through(rules.breach_width)} Fill it with men to plug it."


def total_of(state: Works, part: Part, blow: Blow) -> str:
    damage = state.damage.of(part.id)
    metal = f" {signed(state.rules.charts.metal_gate)} metal" * part.metal
    return f"{blow_text(blow)}{f' + {damage} damage' * bool(damage)}{metal}"
