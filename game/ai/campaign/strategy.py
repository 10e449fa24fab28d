"""What each unit is for in a battle of the siege, and whether the day needs one."""

from math import dist

from game.ai.campaign import posts
from game.ai.campaign.posts import spot_in
from game.ai.player import Advice
from game.ai.risk.field_plan import weight
from game.ai.risk.tasks import STAND_FAST, Task, attack
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.campaign import storming
from game.rules.campaign.actions import GiveBattle, Storm
from game.rules.campaign.state import Siege
from game.rules.risk import walls
from game.rules.risk.battlefield import OUTWORKS
from game.rules.risk.floors import Floor
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import enemies_by_gap, gap

LAST_DAYS = 5
"""With so few days left the besiegers storm, whatever the odds."""
FIT_TO_STORM = 4
ODDS_TO_FEAR = 2.8
ODDS_TO_SALLY = 2.5
ODDS_TO_GO_ON = 1.2
WITHIN_CALL = 12
"""Inches. A unit goes so far to help in a fight."""


def lost_outworks(state: Siege) -> list[str]:
    return [place for place in OUTWORKS if state.field.holders[place] != ATTACKER]


def relief_at_large(state: Siege) -> list[int]:
    field = state.field
    return [n for n, it in field.army(DEFENDER) if n in state.relief and not field.floor_of(it)]


def is_late(state: Siege) -> bool:
    return state.rules.days - state.turn < LAST_DAYS


def is_invested(state: Siege) -> bool:
    """Whether the besiegers have come near enough to draw their ring."""
    return not state.setup.ring or posts.foremost(state.field) <= state.rules.zones.aware - 1


def is_pressing(state: Siege) -> bool:
    return ATTACKER in state.field.sides_in("castle") or is_late(state)


def is_threatened(state: Siege) -> bool:
    """Whether a storm is likely tomorrow."""
    ready = not lost_outworks(state) and storming_odds(state) >= ODDS_TO_FEAR
    return ready or is_pressing(state) or state.rules.days - state.turn == LAST_DAYS


def storming_odds(state: Siege) -> float:
    """Besiegers for each man in the castle, and half as much again with a way in."""
    field = state.field
    foot = sum(it.ranks for _, it in field.fighters(ATTACKER) if field.troop(it).arm != "artillery")
    garrison = sum(it.ranks for _, it in field.army(DEFENDER) if field.floor_of(it))
    return foot / max(1, garrison) * (1.5 if field.breached else 1)


def is_storming(state: Siege) -> bool:
    """Whether this battle is for the castle: so it is, if it was called with nothing else to do."""
    field = state.field
    relieved = any(state.muster[n] and not field.floor_of(field.units[n]) for n in state.relief)
    settled = all(holder == ATTACKER for place, holder in state.held if place in OUTWORKS)
    called = field.first == ATTACKER and not field.walls_barred
    ready = settled and not relieved and state.turn > 2
    return ATTACKER in field.sides_in("castle") or (called and (ready or is_late(state)))


def task_of(state: Siege, number: int) -> Task:
    unit = state.field.units[number]
    if not state.field.troop(unit).fights:
        return STAND_FAST
    return (_besieger if unit.side == ATTACKER else _defender)(state, number, unit)


def _besieger(state: Siege, number: int, unit: Unit) -> Task:
    field, troop = state.field, state.field.troop(unit)
    if troop.arm == "artillery":
        return STAND_FAST
    enemies = enemies_by_gap(field, unit)
    if field.floor_of(unit):
        inside = [n for _, n in enemies if field.floor_of(field.units[n])]
        return attack(field, unit, inside[0]) if inside else STAND_FAST
    fighters = [n for n, it in field.fighters(ATTACKER) if field.troop(it).arm != "artillery"]
    free = [n for n in fighters if not field.floor_of(field.units[n])]
    for place in lost_outworks(state):
        spot = spot_in(field.ground, place)
        foes = [n for n, it in field.army(DEFENDER) if it.tile in field.ground.places[place]]
        free.sort(key=lambda n: dist(field.units[n].tile, spot))
        sent = 1 + 2 * bool(foes)
        if number in free[:sent]:
            return (
                attack(field, unit, foes[0])
                if foes
                else Task(spot, "fight", f"on the {place}", True)
            )
        free = free[sent:]
    if is_storming(state) and field.holders["castle"] == DEFENDER:
        return _storm(field, unit)
    for inches, foe in enemies if unit.stand != "mob" else ():
        hunted = foe in state.relief and field.first == ATTACKER
        sheltered = field.ground.castle_gaps[field.units[foe].tile] <= state.rules.zones.flight - 3
        if not sheltered and (hunted or inches <= WITHIN_CALL):
            return attack(field, unit, foe)
    if is_invested(state):
        return STAND_FAST
    sides = (posts.best_first(field.ground, it)[0] for it in state.setup.ring.values())
    return Task(min(sides, key=lambda it: dist(it, unit.tile)), "aware", "to the edge of bowshot")


def _storm(field: FieldBattle, unit: Unit) -> Task:
    def effort(floor: Floor) -> float:
        way, holder = walls.way_across(field, unit, floor), field.occupant(floor)
        watched = not holder and not walls.can_enter(field, unit, floor)
        blocked = holder is not None and holder.side == unit.side and way == "ladder"
        return floor.gaps[unit.tile] + 8 * (way == "ladder") + 40 * (watched or blocked)

    ways = [it for it in field.ground.floors.values() if walls.way_across(field, unit, it)]
    if not ways or unit.stand == "mob" or unit.ranks < min(FIT_TO_STORM, unit.raised // 2):
        return STAND_FAST
    if field.troop(unit).bow:
        ways = [it for it in ways if walls.is_barred(field, unit, it)] or ways
    floor = min(ways, key=effort)
    return Task(
        floor.anchor, "flight" if field.troop(unit).bow else "fight", f"on the {floor.name}"
    )


def _defender(state: Siege, number: int, unit: Unit) -> Task:
    field = state.field
    sallies = field.first == DEFENDER and number in sally_party(state)
    if sallies and (prey := sally_prey(state)) is not None:
        return attack(field, unit, prey)
    if field.floor_of(unit):
        floor = posts.station(field, unit)
        return Task(floor.anchor, "fight", f"to the {floor.name}") if floor else STAND_FAST
    if number in state.relief:
        place = bare_outwork(state)
        if place is None:
            return STAND_FAST
        there = [n for n, it in field.army(ATTACKER) if it.tile in field.ground.places[place]]
        goal = Task(spot_in(field.ground, place), "fight", f"on the {place}")
        return attack(field, unit, there[0]) if there else goal
    refuge = posts.refuge(field, unit)
    return Task(refuge.anchor, "fight", "into the castle") if refuge else STAND_FAST


def sally_party(state: Siege) -> list[int]:
    """Men who can fight, but for the leader's, who keep the castle."""
    field = state.field
    own = ((n, it) for n, it in field.army(DEFENDER) if n not in state.relief)
    fit = ((n, it) for n, it in own if it.stand == "formed" and it.ranks >= FIT_TO_STORM)
    return [n for n, it in fit if not field.is_led(it)]


def sally_prey(state: Siege) -> int | None:
    """A besieger near a gate, whom the party would outweigh with all his friends."""
    field, ground = state.field, state.field.ground
    party = [field.units[n] for n in sally_party(state)]
    # Men who are out already go through with it, at shorter odds.
    needed = ODDS_TO_SALLY if all(map(field.floor_of, party)) else ODDS_TO_GO_ON
    ours = sum(weight(field, it) for it in party)
    gates = [it for it in ground.floors.values() if it.kind == "gate" and it.feet]
    for number, foe in field.army(ATTACKER):
        if any(0 < gate.gaps[foe.tile] <= WITHIN_CALL for gate in gates):
            near = (
                it
                for _, it in field.army(ATTACKER)
                if gap(ground, it.tile, foe.tile) <= WITHIN_CALL
            )
            if ours >= needed * sum(weight(field, it) for it in near):
                return number
    return None


def bare_outwork(state: Siege) -> str | None:
    """The first place, of camp, bridge and village, that the besiegers hold with no guard."""
    field = state.field
    bare = (it for it in OUTWORKS if field.holders[it] == ATTACKER and not field.sides_in(it))
    return next(bare, None)


def reason_for_battle(state: Siege, side: Side, odds_to_storm: float) -> str | None:
    if side == DEFENDER:
        if relief_at_large(state) and (place := bare_outwork(state)):
            return f"Give battle: the {place} has no guard, and your relieving force is near."
        if (prey := sally_prey(state)) is not None:
            return f"Sally out: the {state.field.units[prey].title} are weak, and far from help."
        return None
    if lost := lost_outworks(state):
        return f"Give battle, and take the {lost[-1]}."
    if not is_invested(state):
        return "Give battle, and come up to the edge of bowshot: then you can ring the castle."
    if relief_at_large(state) and not is_late(state):
        return "Give battle, and drive off the relieving force before it raids the camp."
    return None if state.field.walls_barred else reason_to_storm(state, odds_to_storm)


def reason_to_storm(state: Siege, odds_to_storm: float) -> str | None:
    if is_late(state):
        return "Storm the castle: time is running out."
    if is_pressing(state) or storming_odds(state) >= odds_to_storm:
        return state.rules.sides.say("Storm the castle: {defender} {are|is} weak enough.")
    return None


def call(state: Siege, side: Side, odds_to_storm: float) -> Advice:
    if reason := reason_for_battle(state, side, odds_to_storm):
        return Advice(GiveBattle(), reason)
    can_storm = side == ATTACKER and not storming.refusal(state)
    if can_storm and (reason := reason_to_storm(state, odds_to_storm)):
        return Advice(Storm(), reason)
    return Advice(Done(), "Keep the day quiet: a battle would gain you nothing yet.")
