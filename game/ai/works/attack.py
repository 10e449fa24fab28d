"""The attacker's own business in a siege: gaps, siege towers, monsters and cards."""

from collections.abc import Collection, Iterator

from game.ai.assault.marching import idle, ordered, send, some, toward
from game.ai.player import Advice
from game.ai.works import aiming
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import plunder, walks
from game.rules.assault.actions import DropBaskets
from game.rules.works import cards, jumping, towers
from game.rules.works.actions import Batter, Embark, RushWall
from game.rules.works.state import Works

BASKETS_AT_ONCE = 18
TO_PLUNDER = 2
"""How many stay in a heap that has plunder in it."""
WORTH_A_CARD = 4
"""The fewest men whom Ladders must put on the wall."""


def orders(state: Works, smashing: Collection[int]) -> Iterator[Advice | None]:
    """The most urgent first; None where a thought came to nothing. Those `smashing` stay."""
    yield from jump(state)
    yield from _through_the_gaps(state, smashing)
    yield from _rush_a_wall(state)
    yield from _bring_up_the_towers(state)


def reserved(state: Works, smashing: Collection[int]) -> set[int]:
    """The men who are left out of the assault's own plans."""
    return set(smashing).union(*_tower_baskets(state).values(), *_waiting_at_gaps(state))


def jump(state: Works) -> Iterator[Advice]:
    for order in jumping.options(state, ATTACKER):
        unit = jumping.stranded_with(state, order.man)
        inward = not state.castle.places[order.to].outside
        if inward and len(unit) > 2 * jumping.damage_of(state, order.man):
            yield Advice(order, f"Have {some(state, unit)} jump: they are no use where they are.")


def batter(state: Works) -> Advice | None:
    for play in cards.plays(state, ATTACKER, "battering_ram"):
        assert isinstance(play, Batter)
        foot = state.castle.ways[play.gate].outer
        strikers = state.ram == foot or any(state.place[it] == foot for it in state.setup.smashers)
        if strikers and state.is_shut(play.gate):
            gate = state.name_of(play.gate)
            return Advice(play, f"Play Battering ram: it adds to every later blow at the {gate}.")
    return None


def gap_feet(state: Works) -> dict[str, str]:
    """The gap that each wall foot leads into."""
    ways = state.castle.ways.values() if state.castle.gaps else ()
    return {it.outer: it.inner for it in ways if it.inner in state.castle.gaps}


def _through_the_gaps(state: Works, smashing: Collection[int]) -> Iterator[Advice | None]:
    places, attackers = state.castle.places, state.men_at[ATTACKER]
    hoards = plunder.untaken(state) if state.castle.gaps else {}
    for gap in state.castle.gaps:
        yards = [at for at in places[gap].links if places[at].kind == "courtyard"]
        if attackers[gap] and not state.men_at[DEFENDER][gap] and not places[gap].keep:
            for yard in yards:
                men = idle(state, ATTACKER, gap)
                spare = len(attackers[gap]) - TO_PLUNDER * (gap in hoards)
                move = send(state, ATTACKER, men[: max(0, spare)], yard)
                yield ordered(state, move, "they clear the gap for those behind")
    for foot, gap in gap_feet(state).items():
        men = [it for it in idle(state, ATTACKER, foot) if it not in state.crew]
        men = [it for it in men if it not in smashing]
        if gap in hoards and (short := TO_PLUNDER - len(attackers[gap])) > 0:
            why = f"{hoards[gap].worth} points of plunder lie in it"
            yield ordered(state, send(state, ATTACKER, men[-short:], gap), why)
        inward = [at for at in places[foot].links if places[at].kind == "courtyard"]
        for at in (*inward, gap) if men else ():
            yield ordered(
                state, send(state, ATTACKER, men, at), f"the {state.name_of(gap)} lets them in"
            )
    for foot, gap in gap_feet(state).items():
        for near in places[foot].links:
            if attackers[near] and places[near].kind == "foot" and near not in gap_feet(state):
                men = _for_the_gap(state, near, foot, gap, smashing)
                yield ordered(
                    state,
                    send(state, ATTACKER, men, foot),
                    f"the {state.name_of(gap)} is next to them",
                )


def _for_the_gap(
    state: Works, near: str, foot: str, gap: str, smashing: Collection[int]
) -> list[int]:
    """Those who cannot climb, and as many more as the gap will take in a turn or two."""
    if state.castle.places[near].gate:
        return []
    men = [man for man in idle(state, ATTACKER, near) if man not in smashing]
    grounded = [man for man in men if state.variant.forbids(state, man, "climb")]
    width = state.castle.ways[state.castle.places[foot].links[gap][0].way or ""].width
    plugged = not state.room_in(gap) and state.men_at[DEFENDER][gap]
    wanted = (1 if plugged else 2) * width - len(state.men_at[ATTACKER][foot])
    return grounded + [man for man in men if man not in grounded][: max(0, wanted)]


def _waiting_at_gaps(state: Works) -> Iterator[list[int]]:
    """Men before a gap stay there, and so do men across the moat from one."""
    places, attackers = state.castle.places, state.men_at[ATTACKER]
    for foot in gap_feet(state):
        yield [man for man in attackers[foot] if man not in state.crew]
        for edge in (at for at, links in places[foot].links.items() if places[at].kind == "edge"):
            if places[edge].links[foot][0].moat and not places[edge].gate:
                yield [
                    man
                    for man in attackers[edge]
                    if man not in state.setup.archers
                    and man not in state.crew
                    and man not in state.baskets
                ]


def _rush_a_wall(state: Works) -> Iterator[Advice]:
    def landing(play: RushWall) -> int:
        room = sum(state.at_crenel[it] is None for it in walks.reach(state, ATTACKER, play.crenel))
        return min(room, len(play.men))

    plays = [it for it in cards.plays(state, ATTACKER, "ladders") if isinstance(it, RushWall)]
    best = max(plays, key=landing, default=None)
    if best and landing(best) >= WORTH_A_CARD - state.turn // 4:
        wall = state.name_of(state.castle.crenels[best.crenel].walk)
        yield Advice(best, f"Play Ladders: it puts {landing(best)} on the {wall} with no roll.")


def _tower_baskets(state: Works) -> dict[str, list[int]]:
    """For each edge that a tower has yet to cross, the men on that side with baskets."""
    castle, found = state.castle, {}
    for tower in towers.rolling(state):
        sides = castle.places[state.engines.at[tower]].sides
        for edge in castle.ring("edge", sides[0]):
            if state.needs_earth(edge.id) and state.crew_of(tower):
                laden = sorted(state.baskets)
                found[edge.id] = [
                    it for it in laden if castle.places[state.place_of(it)].sides == sides
                ]
    return found


def _bring_up_the_towers(state: Works) -> Iterator[Advice | None]:
    baskets, places = _tower_baskets(state), state.castle.places
    for haul in towers.next_hauls(state):
        to = state.name_of(haul.to)
        yield Advice(haul, f"Push the siege tower to the {to}: its men are safe inside.")
    for edge, men in baskets.items():
        yield from _make_way(state, edge, sum(state.place[man] != edge for man in men))
        for origin in dict.fromkeys(map(state.place_of, men)):
            going = [man for man in men if state.place[man] == origin != edge]
            yield ordered(
                state, toward(state, ATTACKER, going, edge), "the tower needs the moat filled"
            )
    for tower in towers.rolling(state):
        place = state.engines.at[tower]
        stuck = (
            places[place].kind == "edge"
            and tower not in state.engines.hauled
            and not baskets.get(place)
        )
        if state.riders_of(tower) and (stuck or not state.crew_of(tower)):
            yield Advice(Embark(tower, ()), "Let the men out of the tower: it can go no further.")
    gate_sides = [it.sides for it in state.castle.of_kind("foot") if it.gate]
    wanted = {man for men in baskets.values() for man in men}
    spare = [
        it
        for it in sorted(state.baskets - wanted)
        if places[state.place_of(it)].sides not in gate_sides
    ]
    if spare:
        yield Advice(DropBaskets(tuple(spare)), "Drop the baskets: the tower needs no more earth.")


def _make_way(state: Works, edge: str, baskets: int) -> Iterator[Advice | None]:
    """Men with empty hands leave a crowded moat edge to those who bring earth."""
    if (crowd := min(baskets, BASKETS_AT_ONCE) - state.room_in(edge)) > 0:
        men = [it for it in idle(state, ATTACKER, edge) if it not in state.baskets][::-1]
        for at in state.castle.places[edge].links:
            if state.castle.places[at].kind == "edge":
                move = send(state, ATTACKER, men[:crowd], at)
                yield ordered(state, move, "they make room for baskets")


def giants_outside(state: Works) -> list[int]:
    return [man for man in state.setup.smashers if _has_work(state, man)]


def _has_work(state: Works, man: int) -> bool:
    """A colossal troop stays outside until he has made a way in."""
    place = state.place[man]
    if place is None or not state.is_(man, "colossal") or not state.setup.troops[man].blow:
        return False
    return state.castle.places[place].outside and place not in gap_feet(state)


def set_giants_at_walls(state: Works) -> Iterator[Advice | None]:
    castle = state.castle
    for man in state.setup.smashers:
        blow = state.setup.troops[man].blow
        if blow is None or man in state.moved or not _has_work(state, man):
            continue
        moves = castle.moves_to(state.place_of(man))
        turns = {
            foot: moves[foot]
            + min(aiming.blows_to_open(state, castle.section_at[it], blow) for it in walk.crenels)
            for foot, walk in castle.walk_above.items()
        }
        turns |= {foot: moves[foot] + 1 for foot in gap_feet(state)}
        goal = min(turns, key=turns.__getitem__, default=None)
        links = castle.places[state.place_of(man)].links
        if goal and not (goal in links and links[goal][0].moat):
            yield ordered(state, toward(state, ATTACKER, [man], goal), "he can pull the wall down")
