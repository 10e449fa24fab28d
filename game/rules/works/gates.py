"""Step 4 ends: gates change hands, and the ram strikes them on the chart."""

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import ram
from game.rules.castle.charts import Blow
from game.rules.castle.parts import Part
from game.rules.works import damage, units
from game.rules.works.actions import Target
from game.rules.works.events import GateControlled, Swung
from game.rules.works.state import Works


def gates_of(state: Works) -> list[Part]:
    return [part for part in state.castle.parts.values() if part.kind == "gate"]


def foot_of(state: Works, gate: Part) -> str:
    return state.castle.ways[gate.id].outer


def is_flanked(state: Works, gate: Part) -> bool:
    return any(
        state.men_at[ATTACKER].get(walk) and not units.is_engaged(state, ATTACKER, walk)
        for walk in gate.flanks
    )


def ram_blow(state: Works, crew: int) -> Blow:
    rules = state.rules.siegecraft
    return Blow(
        strength=min(20, rules.ram_strength + sum(crew >= it for it in rules.ram_heavier_with))
    )


def open_and_strike(play: Play[Works]) -> None:
    state = play.state
    for gate in gates_of(state):
        _settle_control(play, gate)
    ram.open_from_within(play)
    if not (crew := ram.strikers(state)):
        return
    doors = ram.doors_in_reach(state)
    if doors and doors[0].barrier != "gate":
        ram.strike(play, doors[0], crew)
        return
    at_ram = [it for it in gates_of(state) if foot_of(state, it) == state.ram]
    half_down = [
        it for it in at_ram if state.damage.has(it.id, "broken") and not state.is_down(it.id)
    ]
    for gate in [state.castle.parts[door.id] for door in doors[:1]] or half_down[:1]:
        state.crew = crew
        play.emit(Swung(man=None, target=Target("part", gate.id)))
        damage.strike_part(play, gate, ram_blow(state, len(crew)))


def _settle_control(play: Play[Works], gate: Part) -> None:
    """Whoever controls a gate has it as he wants it: the attacker open, the garrison shut."""
    state, part_id = play.state, gate.id
    if part_id in state.seized and ram.unengaged(state, state.castle.ways[part_id].inner):
        state.seized = tuple(it for it in state.seized if it != part_id)  # Now it is open for good.
    elif state.is_shut(part_id) and is_flanked(state, gate):
        state.seized += (part_id,)
        state.open_doors += (part_id,)
        play.emit(GateControlled(gate=part_id, side=ATTACKER))
    elif part_id in state.seized and not is_flanked(state, gate):
        state.seized = tuple(it for it in state.seized if it != part_id)
        state.open_doors = tuple(it for it in state.open_doors if it != part_id)
        play.emit(GateControlled(gate=part_id, side=DEFENDER))
