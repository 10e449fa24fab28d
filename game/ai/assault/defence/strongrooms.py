"""Who guards the keep and the towers, and who carries stores into them."""

from collections.abc import Iterator

from game.ai.assault import clock
from game.ai.assault.defence.need import AS_POSTED, LAST_MAN, STANDING_ORDER, Need, men_in
from game.ai.assault.defence.threats import chance_of_breach
from game.ai.assault.doctrine import Defence
from game.ai.assault.marching import some
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import carrying, plunder
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


def falls_back(doctrine: Defence, inside: int) -> bool:
    return doctrine.falls_back_at is not None and inside >= doctrine.falls_back_at


def needs(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    yield from _keep(state, doctrine, inside)
    if _ram_looms(state, inside):
        for at, hoard in plunder.untaken(state).items():
            room = state.castle.places[at]
            if hoard.kind == "tower":
                why = f"the {room.name}'s plunder, {hoard.worth}, is safe while a guard lives"
                yield at, Need(doctrine.towers, len(room.tiles), why, fading=0.5)


def carry(state: Assault, men: list[int], to: str) -> Advice | None:
    """If they can take stores with them."""
    ward = state.place_of(men[0])
    if carrying.cannot_load(state, ward) or to not in carrying.strongrooms(state, ward):
        return None
    if not (order := carrying.able(state, men, to)).men:
        return None
    haul = carrying.haul(state, ward, len(order.men))
    doing = f"Have {some(state, order.men)} carry {haul} of the stores to the {state.name_of(to)}"
    return Advice(order, f"{doing}: behind a door they need the ram.")


def safest(state: Assault, ward: str) -> list[str]:
    """The keep first, since all is lost with it anyway."""
    rooms = carrying.strongrooms(state, ward)
    return sorted(rooms, key=lambda at: not state.castle.places[at].keep)


def _keep(state: Assault, doctrine: Defence, inside: int) -> Iterator[tuple[str, Need]]:
    castle, attackers = state.castle, state.men_at[ATTACKER]
    entered = any(attackers[at] for at in castle.keep)
    for place in (castle.places[at] for at in castle.keep):
        room, is_hall = len(place.tiles), not all(castle.places[it].keep for it in place.links)
        if falls_back(doctrine, inside):
            why = "the walls are given up, and the last stand is in the keep"
            yield place.id, Need((1 + is_hall) * AS_POSTED, room, why)
        elif entered and place.id in state.setup.hoards and place.id not in state.goods.taken:
            why = "the hoard is not taken while a defender lives beside it"
            yield place.id, Need(3 * STANDING_ORDER, room, why)
        elif entered and not attackers[place.id]:
            why = "the keep is not taken while one defender lives in it"
            yield place.id, Need(2 * STANDING_ORDER, room, why)
        elif is_hall and not entered and (need := _guard_of_keep(state, doctrine, inside, place)):
            yield place.id, need


def _guard_of_keep(state: Assault, doctrine: Defence, inside: int, hall: Place) -> Need | None:
    posted, guards = men_in(state, doctrine.keep), state.turn and state.men_at[DEFENDER][hall.id]
    doors = [it for it in state.castle.doors if it.inner == hall.id and state.is_shut(it.id)]
    if not doors and (inside or state.ladders):
        why = "no door bars the keep, and an empty keep is taken"
    elif doors and _ram_looms(state, inside):
        why = f"the ram will come on to the {doors[0].name}, and an empty keep is taken"
    elif posted:
        return Need(AS_POSTED, posted, "the keep always has its guard", "worst")
    elif not inside and (state.turn or doctrine.walls == "all") and not guards:
        return None
    else:
        why = "the castle is not taken while one man lives behind the keep's door"
        return Need(LAST_MAN, 1, why, "archers" if _has_archers(state) else "worst")
    men = max(1, posted, men_in(state, doctrine.keep_in_danger))
    return Need(2 * AS_POSTED if posted else LAST_MAN, men, why, fading=0.9)


def _has_archers(state: Assault) -> bool:
    return not state.setup.archers.isdisjoint(state.living(DEFENDER))


def _ram_looms(state: Assault, inside: int) -> bool:
    """It can get in, and the way to the doors may soon be cut."""
    if state.ram is None:
        return False
    if not state.castle.places[state.ram].outside:
        return True
    if len(state.crew) < state.rules.ram.least_crew or clock.turns_left(state) < 2:
        return False
    gates = (it for it in state.castle.doors if it.barrier == "gate")
    return inside > 0 or any(chance_of_breach(state, it, 2) > 0.5 for it in gates)
