"""The panel, the phase strip, the tooltips and the verdict."""

from collections.abc import Iterator, Sequence
from math import dist, inf

from game.board.model import Tile
from game.client.contract.readouts import Status, Strength, Strip, Tally, Tooltip
from game.client.contract.shapes import Tag, centre, tile_at
from game.client.modes.assault import fronts, landmarks, odds, score
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.controls import ladder_plan
from game.client.modes.assault.ground_words import AT_A_WALL, told
from game.client.modes.assault.stands import Stands
from game.client.modes.assault.words import named
from game.core.machine import Frame
from game.core.sides import ATTACKER, SIDES
from game.core.words import counted, sentence, signed
from game.rules.assault import moat, morale, plunder, ram
from game.rules.assault.ground import kinds_at
from game.rules.assault.state import Assault
from game.rules.assault.turn import ASSAULT
from game.rules.castle.places import Place, Way

_SET_UP, *STEPS = dict.fromkeys(phase.title for phase in ASSAULT.phases.values())

_KINDS = {
    "start": "Out of bowshot. Baskets are filled here.",
    "hill": "Within bowshot of the walls.",
    "edge": "Men who stand still here may try to cross the moat.",
    "foot": "Under the rocks. Ladders are raised from here.",
    "walk": "One man to a crenel, in cover against arrows from outside.",
    "courtyard": "Men who meet here fight.",
    "inner foot": "Under the rocks. Ladders are raised from here.",
    "passage": "A man who stands here in no fight opens the gate.",
    "room": "Arrows cannot reach men here.",
    "roof": "In cover against all arrows.",
}


def strip(state: Assault, stack: Sequence[Frame]) -> Strip:
    title = ASSAULT.phases[stack[-1].phase].title
    return Strip(_SET_UP, _steps(state)) if title == _SET_UP else strip_of_a_turn(state, title)


def strip_of_a_turn(state: Assault, title: str) -> Strip:
    steps = _steps(state)
    passed = sum(it in steps for it in STEPS[: STEPS.index(title)])
    return Strip(f"Turn {state.turn}", steps, min(passed, len(steps) - 1))


def _steps(state: Assault) -> list[str]:
    """Less those that cannot happen here."""
    lacking = {"Moat": not state.castle.has_moat, "Plunder": not state.setup.hoards}
    return [it for it in STEPS if not lacking.get(it)]


def status(state: Assault) -> Status:
    strengths = []
    for side in SIDES:
        army = len(state.setup.army[side])
        notches = [army - dead for dead in morale.thresholds(state, side)]
        note = score.nerve(state, side)
        strengths.append(
            Strength(side, state.strength(side), army, notches, note, fronts.troops(state, side))
        )
    return Status(strengths, [*score.tallies(state), *_tallies(state)], score.standing(state))


def _tallies(state: Assault) -> Iterator[Tally]:
    rules = state.rules
    full, whose, places = rules.moat.filled_at, rules.sides.attacker.possessive, state.castle.places
    earth = {at: min(state.earth.get(at, 0), full) for at in state.castle.stretches}
    if at_gates := [it for at, it in earth.items() if places[at].gate]:
        hint = f"Earth from {whose} baskets. At {full} the ram can cross to the gate."
        most = max(at_gates)
        yield Tally("Moat", most, full, hint) if most < full else Tally("Moat", "filled", hint=hint)
    if at_walls := [it for at, it in earth.items() if it and not places[at].gate]:
        hint = f"Earth from {whose} baskets. At {full} a siege tower can cross to the wall."
        yield Tally("Ramp", max(at_walls), full, hint)
    if (gate := gate_that_matters(state)) and state.is_shut(gate.id):
        needed = ram.needed(state, gate)
        hint = f"The ram's blows, added up. At {needed} the {gate.name} falls."
        yield Tally(sentence(gate.name), state.battering.get(gate.id, 0), needed, hint)
    elif gate:
        yield Tally(sentence(gate.name), "open")
    hint = rules.sides.say("Ladders that {attacker} can still raise, at any wall.")
    yield Tally("Ladders", f"{ladder_plan.stock(state)} left", hint=hint, news=False)


def gate_that_matters(state: Assault) -> Way | None:
    """The shut gate nearest the ram that leads further in than any open one, or else the inmost."""
    castle = state.castle
    gates = [door for door in castle.doors if door.barrier == "gate"]
    if at_hand := [it for it in ram.doors_in_reach(state) if it in gates]:
        return at_hand[0]
    opened = [it for it in gates if not state.is_shut(it.id)]
    won = castle.moves_inside(
        tuple(it.inner for it in opened), tuple(it.id for it in opened)
    ).keys()
    ahead = [
        it
        for it in gates
        if (it.outer in won and it.inner not in won if opened else castle.places[it.outer].outside)
    ]
    if not ahead:
        return max(opened, key=lambda it: it.outer in won, default=next(iter(gates), None))
    far = castle.moves_to(state.ram) if state.ram else {}
    return min(ahead, key=lambda it: (far.get(it.outer, inf), -state.battering.get(it.id, 0)))


def tags(stands: Stands, state: Assault) -> Iterator[Tag]:
    yield from landmarks.tags(stands.ground, state)
    for door in state.castle.doors:
        if (tally := state.battering.get(door.id)) and state.is_shut(door.id):
            yield Tag(centre(*door.tiles), f"ram {tally}/{ram.needed(state, door)}", ATTACKER)
    yield from fronts.counts(stands, state)
    yield from fronts.meetings(stands, state)
    for man in (it for it in state.setup.named if it in stands.at):
        who = state.setup.men[man]
        yield Tag(stands.at[man], who.title.partition(" ")[0], who.side, minor=True)
    least = state.rules.ram.least_crew
    for door in ram.doors_in_reach(state)[:1]:
        if len(state.men_at[ATTACKER][door.outer]) < least:
            yield Tag(centre(*door.tiles), f"the ram needs {counted(least)}", "quiet")


def tooltip(ground: CastleTiles, stands: Stands, state: Assault, tile: Tile) -> Tooltip | None:
    for fight in stands.fights:
        if any(tile_at(stands.at[man]) == tile for man in fight.attackers + fight.defenders):
            return odds.of_fight_watched(state, fight)
    for fight, at in fronts.crossed_swords(stands, state):
        if dist(at, centre(tile)) < 0.75:
            return odds.of_fight_watched(state, fight)
    if door := ground.door_at.get(tile):
        return odds.of_door(state, door)
    place = stands.place_on(tile)
    if place is None:
        return None
    here = [man for man, at in stands.at.items() if tile_at(at) == tile]
    lines = [_about(state, man) for man in here[:1]]
    if here and here[0] in state.climbers():
        lines.append("He steps off the ladder after the melee, once there is room on the wall.")
    for side in SIDES:
        if men := [man for man in state.men_at[side][place.id] if man in stands.at]:
            lines.append(f"{sentence(named(state.setup, men))}.")
    lines += _plunder_in(state, place.id)
    lines += _earth_at(state, place)
    terms = ("moat", *["door"] * _is_barred(state, place)) if place.gate else AT_A_WALL
    foot = (place.overhangs if place.crenels else None) or place.id
    lines += told(state.rules, kinds_at(state, foot), *terms)
    return Tooltip(sentence(place.name), [*lines, _use_of(state, place)])


def _use_of(state: Assault, place: Place) -> str:
    about = _KINDS[place.kind]
    if place.gate and state.needs_earth(place.id):
        about = "Baskets emptied here fill the moat for the ram."
    elif place.gate and place.kind == "foot":
        barred = _is_barred(state, place)
        about = "The ram strikes the gate from here." if barred else "The way in lies open."
    elif place.kind == "edge" and state.is_filled(place.id):
        foot = state.name_of(state.castle.stretches[place.id].foot)
        about = f"The moat is filled: men walk on to the {foot} in their move, with no roll."
    elif place.kind == "edge" and not moat.feet_across(state, place.id):
        about = _KINDS["hill"]
    elif place.kind == "start" and not state.castle.stretches:
        about = "Out of bowshot."
    if place.outside or not state.garrison_unseen:
        room = state.room_in(place.id)
        about += f" Room for {room} more." if room else " It is full."
    return about


def _is_barred(state: Assault, place: Place) -> bool:
    """Whether the gate that this ground leads to is shut."""
    places = state.castle.places
    gates = (it for it in state.castle.doors if places[it.outer].gate == place.gate)
    return any(state.is_shut(it.id) for it in gates)


def _earth_at(state: Assault, place: Place) -> Iterator[str]:
    for edge, stretch in state.castle.stretches.items() if place.gate else ():
        if place.id in (edge, stretch.foot) and state.needs_earth(edge):
            yield f"Earth in the moat: {state.earth.get(edge, 0)} of {state.rules.moat.filled_at}."


def _plunder_in(state: Assault, place: str) -> Iterator[str]:
    if hoard := plunder.untaken(state).get(place):
        takers = state.rules.sides.men(ATTACKER)
        yield f"Plunder {hoard.worth}, for {takers} who end a turn here with no defender."
        doors = [it for it in state.castle.doors if it.inner == place and it.barrier != "gate"]
        if doors and all(state.is_shut(it.id) for it in doors):
            yield "It is behind a shut door, which needs the ram."


def _about(state: Assault, man: int) -> str:
    who = state.setup.men[man]
    nerve = f", morale {who.morale}" if who.side == ATTACKER else ""
    aim = f", hits on {who.hits_on}+" * (who.hits_on != state.rules.shooting.hits_on)
    armour = f", armour {who.armour}" * bool(who.armour)
    return f"{sentence(who.title)}: melee {signed(who.melee)}{nerve}{aim}{armour}."
