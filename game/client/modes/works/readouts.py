"""The panel, the phase strip, the tags and the tooltips of a siege."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import replace

from game.board.model import Tile
from game.client.contract.narration import Line
from game.client.contract.readouts import Status, Strength, Strip, Tally, Tooltip
from game.client.contract.shapes import Tag, tile_at
from game.client.modes.assault import readouts as plain
from game.client.modes.assault import score
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.works import prospects, tooltips
from game.client.modes.works.stands import SiegeStands
from game.client.modes.works.words import EFFECTS, forces_named, traits_text, troop_text
from game.core.machine import Frame
from game.core.sides import ATTACKER, SIDES, Side
from game.core.words import counted, faces, sentence
from game.rules.castle.places import Way
from game.rules.works import bombardment, crews, engine_sites, towers, wrecks
from game.rules.works.actions import Target
from game.rules.works.state import Works
from game.rules.works.turn import WORKS

_KEEP_AT_IT = (
    "Damage adds up, so keep at one mark: a wall gives a way in, and a fallen tower spills its "
    "plunder too."
)


def briefing(state: Works) -> Iterator[Line]:
    yield from score.briefing(state)
    if bombardment.is_due(state):
        rounds = counted(state.rules.siegecraft.bombardment, "round")
        yield Line(f"First any engines shoot alone, for {rounds}. {_KEEP_AT_IT}")
    if any(it.rules.carries for it in state.setup.engines) and not state.buying.unbought:
        yield Line("A siege tower's charge can clear a wall in one turn: wreck it, or stand back.")
    if state.setup.smashers and not state.buying.unbought:
        yield Line(f"Monsters at a wall's foot strike the castle every turn. {_KEEP_AT_IT}")


def strip(state: Works, stack: Sequence[Frame]) -> Strip:
    title = WORKS.phases[stack[0].phase].title
    if state.turn:
        return plain.strip_of_a_turn(state, title)
    rules = state.rules
    steps = ["Build"] * bool(state.setup.site) + ["Muster"] * rules.options.muster + ["Set up"]
    steps += ["Bombard"] * bombardment.is_due(state)
    heading = (
        f"Round {state.engines.rounds} of {rules.siegecraft.bombardment}"
        if state.engines.rounds
        else "Before the storm"
    )
    return Strip(heading, steps, steps.index(title) if title in steps else None)


def status(state: Works) -> Status:
    if state.buying.unbought:
        rows = plain.status(state).strengths if "castle" not in state.buying.unbought else ()
        bought = (it for it in rows if it.side not in state.buying.unbought)
        return Status([replace(it, note=_train(state, it.side)) for it in bought])
    status = plain.status(state)
    if not (state.turn or state.engines.rounds):  # Nothing is scored yet, and the briefing is long.
        return Status([replace(it, note=_train(state, it.side)) for it in status.strengths])
    gate = plain.gate_that_matters(state)
    tallies = [
        _gate(state, gate) if gate and it.name == sentence(gate.name) else it
        for it in status.tallies
        if not _misleads(state, it)
    ]
    return Status([_strength(state, it) for it in status.strengths], tallies, status.standing)


def tags(stands: SiegeStands, state: Works) -> Iterator[Tag]:
    yield from (it for it in plain.tags(stands, state) if it.tone not in state.buying.unbought)
    for engine, (at, _) in stands.engines.items():
        if (aboard := len(state.riders_of(engine))) > 1 and not _is_poised(state, engine):
            yield Tag(at, f"{aboard} aboard", ATTACKER, minor=True)
    yield from _damage(stands, state)
    yield from _crews(stands, state)
    yield from _charges(stands, state)
    for engine in state.engines.wounds:
        if engine in state.engines.at:
            (x, y), _ = stands.engines[engine]
            whole = state.setup.engines[engine].rules.wounds
            yield Tag((x, y + 1), "", gauge=(wrecks.wounds_left(state, engine), whole))
    for man, taken in state.troops.wounds.items():
        if man in stands.at:
            (x, y), whole = stands.at[man], state.setup.troops[man].wounds
            yield Tag((x, y + 0.8), "", gauge=(whole - taken, whole))
    for marked, words in ((state.troops.silenced, "shaken"), (state.troops.stunned, "stunned")):
        for place in dict.fromkeys(state.place[man] for man in sorted(marked) if state.place[man]):
            x, y = stands.middle(tuple(man for man in marked if state.place[man] == place))
            yield Tag((x, y - 1), words, "quiet")


def tooltip(ground: CastleTiles, stands: SiegeStands, state: Works, tile: Tile) -> Tooltip | None:
    if "castle" in state.buying.unbought:
        return None
    afoot = (it for it in stands.at if it not in state.engines.aboard)
    here = [man for man in afoot if tile_at(stands.at[man]) == tile]
    if not here and (engine := stands.engine_on(tile)) is not None:
        return tooltips.of_engine(state, engine)
    door, place = ground.door_at.get(tile), stands.place_on(tile)
    if door and door.barrier == "gate":
        return tooltips.of_gate(state, state.castle.parts[door.id])
    about = plain.tooltip(ground, stands, state, tile)
    if about is None or about.odds or door or place is None:
        return about
    if any(state.setup.men[it].side in state.buying.unbought for it in here):
        return Tooltip(about.title)
    lines = list(about.lines)
    if here and state.setup.troops[here[0]].traits:
        troop = state.setup.troops[here[0]]
        lines[0] = f"{sentence(troop.title)}: {troop_text(troop)}."
        if taken := state.troops.wounds.get(here[0]):
            lines[0] += f" {counted(troop.wounds - taken, 'wound')} left."
        lines[0] += f" {traits_text([troop])}"
    if place.id in state.castle.gaps:
        lines[-1] = tooltips.about_gap(state, place.id)
    elif part := state.castle.part_under(place.id, ground.crenel_at.get(tile)):
        if state.damage.has(part.id, "rampart_destroyed"):
            lines[-1] = f"Room for {counted(state.room_in(place.id))} more."
        lines += tooltips.about_part(state, part)
    elif not place.gate and state.needs_earth(place.id):
        lines.append(f"Baskets emptied here fill the moat: {_earth(state, place.id)}.")
    return Tooltip(about.title, lines)


def _damage(stands: SiegeStands, state: Works) -> Iterator[Tag]:
    """Once a die could open a part, or open it wider, its tag says which die.

    Each names its part, for in a crowd it may have to stand well away from it.
    """
    for part_id, damage in state.damage.points.items():
        if damage and not state.is_down(part_id):
            at, part = stands.point_of(Target("part", part_id)), state.castle.parts[part_id]
            name = part.kind if " " in part.name else part.name
            text = f"{name} damage {damage}"
            if state.damage.is_open(part_id):
                text = name = f"{'broken' if part.kind == 'gate' else 'breached'} {name}"
            if face := prospects.face_needed(state, part):
                roll = faces(face) if face > 1 else "any roll"
                text = f"{name}: {EFFECTS[prospects.goal_of(state, part)[0]]} on {roll}"
            yield Tag(at, text, ATTACKER, minor=not face)


def _crews(stands: SiegeStands, state: Works) -> Iterator[Tag]:
    for side in SIDES:
        for engine in crews.short_handed(state, side):
            men, full = len(state.crew_of(engine)), state.setup.engines[engine].rules.crew
            text = f"crew {men} of {full}" if men else "no crew"
            yield Tag(stands.engines[engine][0], text, side, minor=True)


def _charges(stands: SiegeStands, state: Works) -> Iterator[Tag]:
    for tower in towers.rolling(state):
        (x, y), at = stands.engines[tower][0], state.engines.at[tower]
        if _is_poised(state, tower) and (riders := len(state.riders_of(tower))):
            yield Tag((x, y - 1), f"{riders} about to charge", ATTACKER)
        elif state.needs_earth(at):
            yield Tag((x, y - 1), f"tower waits for earth: {_earth(state, at)}", ATTACKER)


def _earth(state: Works, edge: str) -> str:
    return f"{state.earth.get(edge, 0)} of {state.rules.moat.filled_at}"


def _is_poised(state: Works, tower: int) -> bool:
    at = state.engines.at[tower]
    can_cross = state.castle.places[at].kind == "edge" and not state.needs_earth(at)
    return can_cross and bool(state.crew_of(tower))


def _strength(state: Works, strength: Strength) -> Strength:
    side = strength.side
    engines = engine_sites.engines_of(state, side)
    standing = sum(engine not in state.engines.wrecks for engine in engines)
    notes = [counted(standing, "engine") if standing else "no engine left"] * bool(engines)
    notes += [counted(len(state.cards.hands[side]), "card")] * bool(state.cards.hands[side])
    return replace(strength, note="; ".join(filter(None, (", ".join(notes), strength.note))))


def _train(state: Works, side: Side) -> str:
    """Cards are kept and men set up before the engines are on the board."""
    kinds = Counter(it.kind for it in state.setup.engines if it.side == side)
    things = forces_named(state.rules, side, (), tuple(kinds.items()))
    things += [counted(len(state.cards.hands[side]), "card")] * bool(state.cards.hands[side])
    return ", ".join(things)


def _misleads(state: Works, tally: Tally) -> bool:
    if tally.name == "Ramp":  # A finished one would hide that another tower waits for its own.
        return not towers.rolling(state) or tally.value == state.rules.moat.filled_at
    # With no ram coming, the gate's empty moat would be taken for the one that a tower crosses.
    has_tower = any(it.rules.carries for it in state.setup.engines)
    return tally.name == "Moat" and has_tower and not (tally.value or state.crew)


def _gate(state: Works, gate: Way) -> Tally:
    name, opened = sentence(gate.name), not state.is_shut(gate.id)
    if opened and gate.id in state.seized:
        hint = state.rules.sides.say(
            "It is open only while {attacker} {hold|holds} the wall beside it, with nobody "
            "to fight. A man who reaches it from within opens it for good."
        )
        return Tally(name, "held open", hint=hint)
    if opened:
        return Tally(name, "open")
    damage = state.damage.of(gate.id)
    hint = "Its damage is added to every blow at it."
    return Tally(name, f"shut, damage {damage}" if damage else "shut", hint=hint)
