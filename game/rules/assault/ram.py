"""The ram, its crew, and the doors that are broken or opened in step 4."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import checks, ground, rolls
from game.rules.assault.actions import AimRam, ManRam
from game.rules.assault.events import DoorOpened, RamStruck
from game.rules.assault.state import Assault
from game.rules.castle.places import Link, Way


def cannot_crew(state: Assault, man: int) -> str | None:
    # In set-up the ram is simply put down beside its crew.
    if state.turn and state.place[man] != state.ram:
        return (
            f"The ram lies at the {state.name_of(state.ram)}." if state.ram else "There is no ram."
        )
    if why := state.variant.forbids(state, man, "ram"):
        return why
    if man in state.climbers():
        return "A man on a ladder cannot carry the ram."
    return "A man with a full basket cannot carry the ram." if man in state.baskets else None


def best_crew(state: Assault, among: list[int]) -> tuple[int, ...]:
    """A full crew, if there are men enough. The best fighters are spared, and archers too."""
    archers, laden = state.setup.archers, state.baskets | state.climbers()
    worst_first = state.setup.best_first(among)[::-1]
    willing = sorted(worst_first, key=lambda man: (man not in state.crew, man in archers))
    able = (
        man for man in willing if man not in laden and not state.variant.forbids(state, man, "ram")
    )
    return tuple(able)[: state.rules.ram.most_crew]


def crew_options(state: Assault) -> Iterator[Action]:
    if _has_moved(state):
        return
    crew = best_crew(state, list(state.men_at[ATTACKER].get(state.ram or "", ())))
    if len(crew) >= state.rules.ram.least_crew and set(crew) != set(state.crew):
        yield ManRam(crew)
    if state.crew:
        yield ManRam(())


def unengaged(state: Assault, place: str) -> list[int]:
    """The attackers in no melee, less one for each defender there who is in none either."""
    attackers = state.men_at[ATTACKER][place]
    if not attackers:
        return []
    locked = state.locked()
    free = state.setup.best_first(man for man in attackers if man not in locked)
    return free[sum(man not in locked for man in state.men_at[DEFENDER][place]) :]


def strikers(state: Assault) -> tuple[int, ...]:
    """Those who would swing the ram now: nobody, if there are too few."""
    hands = unengaged(state, state.ram) if state.ram else []
    crew = best_crew(state, [man for man in hands if man not in state.shot])
    return crew if len(crew) >= state.rules.ram.least_crew else ()


def doors_in_reach(state: Assault) -> list[Way]:
    """The shut doors at the ram's place, the one that it will strike first."""
    defenders = state.men_at[DEFENDER]
    doors = [it for it in state.castle.doors if it.outer == state.ram and state.is_shut(it.id)]
    return sorted(
        doors,
        key=lambda it: (it.id != state.ram_aimed_at, it.barrier, not defenders[it.inner]),
    )


def is_moated(state: Assault, gate: Way) -> bool:
    return any(it.foot == gate.outer for it in state.castle.stretches.values())


def weakest_first(state: Assault) -> list[Way]:
    """The outer gates: those with room for a crew, then those with no moat, then by tally."""
    places = state.castle.places

    def strength(gate: Way) -> tuple[bool, bool, int]:
        cramped = len(places[gate.outer].tiles) < state.rules.ram.least_crew
        return cramped, is_moated(state, gate), needed(state, gate)

    return sorted(state.castle.outer_gates, key=strength)


def needed(state: Assault, door: Way) -> int:
    ram = state.rules.ram
    usual = {"gate": ram.gate, "keep": ram.keep, "tower": ram.tower}[door.barrier or "gate"]
    return max(1, usual + ground.terms_of(state.rules, ground.kinds_before(state, door)).door)


def has_choice(state: Assault) -> bool:
    return len(doors_in_reach(state)) > 1 and bool(strikers(state))


def aim_options(state: Assault) -> Iterator[Action]:
    return (AimRam(door.id) for door in doors_in_reach(state)[1:])


def open_and_strike(play: Play[Assault]) -> None:
    open_from_within(play)
    if (doors := doors_in_reach(play.state)) and (crew := strikers(play.state)):
        strike(play, doors[0], crew)


def open_from_within(play: Play[Assault]) -> None:
    state = play.state
    for door in state.castle.doors:
        if state.is_shut(door.id) and unengaged(state, door.inner):
            state.open_doors += (door.id,)
            play.emit(DoorOpened(door=door.id))


def replace_crewman(state: Assault) -> None:
    """A friend in the same place, or the next, takes over from one who was shot."""
    assert state.ram is not None
    places, busy = state.castle.places, state.shot.union(state.crew)
    for place in (state.ram, *places[state.ram].links):
        links = places[place].links.get(state.ram, ())
        if place == state.ram or any(_is_clear(state, place, link) for link in links):
            friends = [man for man in unengaged(state, place) if man not in busy]
            if spare := best_crew(state, friends):
                if place != state.ram:
                    state.put(spare[0], state.ram)
                    state.moved.add(spare[0])
                state.crew += spare[:1]
                return


def _is_clear(state: Assault, origin: str, link: Link) -> bool:
    shut = link.way is not None and state.is_shut(link.way)
    return link.ram and not (shut or link.through) and (not link.moat or state.is_filled(origin))


def strike(play: Play[Assault], door: Way, crew: tuple[int, ...]) -> None:
    state = play.state
    state.crew = crew
    dice, blow = throw(play.dice_for("ram"), rolls.ram_adds, state.rules, len(crew))
    state.battering[door.id] = total = state.battering.get(door.id, 0) + blow
    falls_at = needed(state, door)
    if broken := total >= falls_at:
        state.open_doors += (door.id,)
    play.emit(
        RamStruck(
            dice=dice,
            crew=len(crew),
            door=door.name,
            way=door.id,
            total=total,
            needed=falls_at,
            broken=broken,
        )
    )


def check_crew(state: Assault, crew: tuple[int, ...], places: set[str]) -> None:
    rules = state.rules.ram
    if not rules.least_crew <= len(crew) <= rules.most_crew:
        least = f"{rules.least_crew} to " if rules.least_crew < rules.most_crew else ""
        raise IllegalAction(f"The ram needs {least}{checks.count_of_men(rules.most_crew)}.")
    if len(places) > 1:
        raise IllegalAction("The ram's crew must stand together.")


def _has_moved(state: Assault) -> bool:
    """Its crew then stays, or fresh men could carry it on, many moves in one turn."""
    return not state.moved.isdisjoint(state.crew)


def _check_manning(state: Assault, side: Side, order: ManRam) -> None:
    if _has_moved(state):
        raise IllegalAction("The ram's crew have moved. Change them next turn.")
    if order.crew:
        checks.each(state, side, order.crew, cannot_crew)
        check_crew(state, order.crew, set(map(state.place_of, order.crew)))


def _man(play: Play[Assault], side: Side, order: ManRam) -> None:
    play.state.crew = order.crew
    if order.crew:
        play.state.ram = play.state.place[order.crew[0]]


def _check_aim(state: Assault, side: Side, order: AimRam) -> None:
    if order.door not in [door.id for door in doors_in_reach(state)]:
        raise IllegalAction("The ram strikes only a shut door of the place where it lies.")


def _aim(play: Play[Assault], side: Side, order: AimRam) -> None:
    play.state.ram_aimed_at = order.door


MAN_RAM = Order(ManRam, _check_manning, _man)
AIM_RAM = Order(AimRam, _check_aim, _aim)
