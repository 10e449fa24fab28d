"""What each unit is for on a day of the siege, and whether the day needs a battle."""

from functools import lru_cache, partial
from math import dist

from game.ai.risk.tasks import STAND_FAST, Task, attack
from game.board.model import Tile
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.campaign.state import Siege
from game.rules.risk import walls
from game.rules.risk.battlefield import OUTWORKS, Battlefield
from game.rules.risk.facings import facing_towards
from game.rules.risk.floors import Floor, middle_of
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import enemies_by_gap

INVESTING_DAYS = 2
LAST_DAYS = 5
"""With so few days left the besiegers storm, whatever the odds."""
FIT_TO_STORM = 4


@lru_cache(maxsize=4)
def spot_in(ground: Battlefield, place: str) -> Tile:
    return middle_of(sorted(ground.places[place] & ground.open))


@lru_cache(maxsize=4)
def siege_posts(ground: Battlefield, bowshot: int) -> list[Tile]:
    """Just out of bowshot, one on each side of the castle that has room; the camp's side first."""
    heart = middle_of(sorted(ground.castle))
    quarters: dict[int, list[Tile]] = {}
    for tile in sorted(ground.open):
        if bowshot + 2 <= ground.castle_gaps[tile] <= bowshot + 3:
            quarters.setdefault(facing_towards(heart, tile), []).append(tile)
    posts = [middle_of(tiles) for tiles in quarters.values()] or [spot_in(ground, "camp")]
    return sorted(posts, key=partial(dist, spot_in(ground, "camp")))


def lost_outworks(state: Siege) -> list[str]:
    return [place for place in OUTWORKS if state.field.holders[place] != ATTACKER]


def relief_at_large(state: Siege) -> list[int]:
    field = state.field
    return [n for n, it in field.army(DEFENDER) if n in state.relief and not field.floor_of(it)]


def is_late(state: Siege) -> bool:
    return state.rules.days - state.turn < LAST_DAYS


def storming_odds(state: Siege) -> float:
    """Besiegers on foot for each man in the castle, and half as much again with a way in."""
    field = state.field
    foot = sum(it.ranks for _, it in field.army(ATTACKER) if field.troop(it).arm != "artillery")
    garrison = sum(it.ranks for _, it in field.army(DEFENDER) if field.floor_of(it))
    return foot / max(1, garrison) * (1.5 if field.breached else 1)


def is_storming(state: Siege) -> bool:
    """Whether this battle is for the castle: so it is, if it was called with nothing else to do."""
    field = state.field
    relieved = any(state.muster[n] and not field.floor_of(field.units[n]) for n in state.relief)
    settled = all(holder == ATTACKER for place, holder in state.held if place in OUTWORKS)
    called = field.first == ATTACKER and state.turn > INVESTING_DAYS
    return called and (is_late(state) or (settled and not relieved))


def task_of(state: Siege, number: int) -> Task:
    unit = state.field.units[number]
    return (_besieger if unit.side == ATTACKER else _defender)(state, number, unit)


def _besieger(state: Siege, number: int, unit: Unit) -> Task:
    field, troop = state.field, state.field.troop(unit)
    if troop.arm == "artillery":
        return STAND_FAST
    if field.floor_of(unit):
        inside = [n for _, n in enemies_by_gap(field, unit) if field.floor_of(field.units[n])]
        return attack(field, unit, inside[0]) if inside else STAND_FAST
    fighters = [n for n, it in field.army(ATTACKER) if field.troop(it).arm != "artillery"]
    outside = [n for n in fighters if not field.floor_of(field.units[n])]
    for place in lost_outworks(state):
        spot = spot_in(field.ground, place)
        if number == min(outside, key=lambda n: dist(field.units[n].tile, spot)):
            foes = [n for n, it in field.army(DEFENDER) if it.tile in field.ground.places[place]]
            return attack(field, unit, foes[0]) if foes else Task(spot, "fight", f"on the {place}")
    if is_storming(state) and field.holders["castle"] == DEFENDER:
        return _storm(field, unit)
    if (relief := relief_at_large(state)) and unit.stand != "mob":
        return attack(field, unit, min(relief, key=lambda n: dist(field.units[n].tile, unit.tile)))
    return Task(post_of(state, number), "flight", "to their post in the ring")


def post_of(state: Siege, number: int) -> Tile:
    """Foot ring the castle. Horse, who are of little use there, guard the camp."""
    field = state.field
    foot = [n for n, it in field.army(ATTACKER) if field.troop(it).arm == "infantry"]
    posts = siege_posts(field.ground, state.rules.zones.flight)
    if number not in foot:
        return spot_in(field.ground, "camp")
    index = foot.index(number)
    return posts[-1 - index] if index < len(posts) else spot_in(field.ground, "bridge")


def _storm(field: FieldBattle, unit: Unit) -> Task:
    def effort(floor: Floor) -> float:
        way, holder = walls.way_across(field, unit, floor), field.occupant(floor)
        watched = not holder and not walls.can_enter(field, unit, floor)
        blocked = holder is not None and holder.side == unit.side and way == "ladder"
        return floor.gaps[unit.tile] + 12 * (way == "ladder") + 40 * (watched or blocked)

    ways = [it for it in field.ground.floors.values() if walls.way_across(field, unit, it)]
    if not ways or unit.stand == "mob" or unit.ranks < min(FIT_TO_STORM, unit.raised // 2):
        return STAND_FAST
    floor = min(ways, key=effort)
    return Task(
        floor.anchor, "flight" if field.troop(unit).bow else "fight", f"on the {floor.name}"
    )


def _defender(state: Siege, number: int, unit: Unit) -> Task:
    field = state.field
    if field.floor_of(unit):
        floor = station_of(state, number)
        return Task(floor.anchor, "fight", f"to the {floor.name}") if floor else STAND_FAST
    if number in state.relief:
        place = bare_outwork(state)
        return (
            Task(spot_in(field.ground, place), "flight", f"on the {place}") if place else STAND_FAST
        )
    free = [it for it in field.ground.floors.values() if not field.occupant(it)]
    refuge = min(free, key=lambda it: (bool(it.feet), it.gaps[unit.tile]), default=None)
    return Task(refuge.anchor, "fight", "into the castle") if refuge else STAND_FAST


def bare_outwork(state: Siege) -> str | None:
    """The first place, of camp, bridge and village, that the besiegers hold with no guard."""
    field = state.field
    bare = (it for it in OUTWORKS if field.holders[it] == ATTACKER and not field.sides_in(it))
    return next(bare, None)


def station_of(state: Siege, number: int) -> Floor | None:
    """An empty breach for men who can fight to stop, the most threatened first."""
    field, unit = state.field, state.field.units[number]
    troop, here = field.troop(unit), field.floor_of(unit)
    if here is None or troop.bow or troop.melee < 0:
        return None
    enemy = [it.tile for _, it in field.army(ENEMY[unit.side])]
    gaps = [field.ground.floors[name] for name in field.breached]
    free = [floor for floor in gaps if floor is here or not field.occupant(floor)]
    return min(free, key=lambda it: min((it.gaps[at] for at in enemy), default=0), default=None)


def reason_for_battle(state: Siege, side: Side, odds_to_storm: float) -> str | None:
    if side == DEFENDER:
        if relief_at_large(state) and (place := bare_outwork(state)):
            return f"Give battle: the {place} has no guard, and your relieving force is near."
        return None
    if lost := lost_outworks(state):
        return f"Give battle, and take the {lost[-1]}."
    if state.turn <= INVESTING_DAYS:
        return "Give battle, to close the ring round the castle."
    if is_late(state):
        return "Give battle: time is running out, and the castle must be stormed."
    if relief_at_large(state):
        return "Give battle, and drive off the relieving force before it raids the camp."
    if storming_odds(state) >= odds_to_storm:
        return state.rules.sides.say("Give battle: {defender} {are|is} weak enough to storm.")
    return None
