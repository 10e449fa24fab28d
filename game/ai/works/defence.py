"""The defender's own business in a siege: gaps to plug, walls to quit, and cards."""

from collections.abc import Iterator
from itertools import product

from game.ai.assault.marching import idle, ordered, send, some, toward
from game.ai.player import Advice
from game.ai.works import aiming
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import moving, walks
from game.rules.castle.parts import Part
from game.rules.works import blows, bombardment, cards, engines, odds, scrambling
from game.rules.works.actions import Brace, PourTar, Reinforce, Target
from game.rules.works.state import Works

ON_RUBBLE = 8
"""How many men are set to hold a heap too broad to fill."""
TOO_RISKY = 0.25
"""The chance of dying in one turn at which men leave a wall."""
WORTH_BRACING = 2
WORTH_TAR = 6
PRESSED = 8
"""How many attackers below a wall call for reinforcements."""


def orders(state: Works, plugs: bool = True) -> Iterator[Advice | None]:
    """The most urgent first; None where a thought came to nothing."""
    yield from _brace(state)
    yield from _plug(state) if plugs else ()
    yield from _reinforce(state)


def quit_doomed_walls(state: Works, doomed: list[Part]) -> Iterator[Advice | None]:
    places, unsafe = state.castle.places, crenels_of(doomed)
    for wall in doomed:
        walk, why = wall.places[0], f"the {wall.name} is about to come down"
        men = [it for it in idle(state, DEFENDER, walk) if state.crenel[it] in wall.crenels]
        near = sorted(places[walk].links, key=lambda it: places[it].kind == "courtyard")
        for man, at in product(men, (walk, *near)):
            spots = [it for it in places[at].crenels if it not in unsafe]
            aim = walks.nearest_free(state, spots, state.crenel[man])
            ends = moving.plan(state, DEFENDER, [man], at, aim).going.values()
            if unsafe.isdisjoint(ends) and (at == walk or not state.men_at[ATTACKER][at]):
                yield ordered(state, send(state, DEFENDER, [man], at, aim), why)


def scramble(state: Works, side: Side) -> Advice:
    shaky = [wall.top for wall in doomed_walls(state)]
    order = min(scrambling.options(state, side), key=lambda it: it.to in shaky)
    to, wall = state.name_of(order.to), state.name_of(state.falling[0])
    return Advice(order, f"Scramble to the {to}: the {wall} is coming down.")


def doomed_walls(state: Works) -> list[Part]:
    parts = (state.castle.parts[it] for it in state.damage.points if not state.is_down(it))
    return [it for it in parts if it.kind == "wall" and _risk(state, it) > TOO_RISKY]


def crenels_of(walls: list[Part]) -> set[int]:
    return {crenel for wall in walls for crenel in wall.crenels}


def under_bombardment(state: Works) -> Advice | None:
    """No enemy is near enough yet for a wall to be worth dying on."""
    for order in bombardment.clearings(state):
        return Advice(order, f"Stand clear of the {state.name_of(order.wall)}: it is their mark.")
    return next(_brace(state), None)


def reserved(state: Works) -> set[int]:
    """The men who are left out of the assault's own plans."""
    return {man for gap in _threatened_gaps(state) for man in state.men_at[DEFENDER][gap]}


def pour_tar(state: Works) -> Advice:
    def harm(play: PourTar) -> float:
        unit = cards.tar_unit(state, play.place)
        melee = sum(state.setup.men[man].melee for man in unit) / len(unit)
        return min(len(unit), WORTH_TAR) + melee + 2 * bool(state.castle.places[play.place].level)

    plays = [it for it in cards.plays(state, DEFENDER, "tar") if isinstance(it, PourTar)]
    best = max(plays, key=harm, default=None)
    if best is None or harm(best) < WORTH_TAR:
        return Advice(Done(), "Pour no tar now: a bigger crowd may come.")
    unit = some(state, cards.tar_unit(state, best.place))
    return Advice(best, f"Play Tar at the {state.name_of(best.place)}: {unit} stand under it.")


def _risk(state: Works, wall: Part) -> float:
    men, target, risk = (
        max(3, len(state.men_on(wall, DEFENDER))),
        Target("part", wall.id),
        0.0,
    )
    for engine in engines.ready(state, ATTACKER):
        blow = state.setup.engines[engine].rules.blow
        if blow and not engines.cannot_target(state, engine, target):
            risk += float(odds.hit_chance(state, engine, target)) * aiming.death_risk(
                state, wall, blow, men
            )
    for man in state.setup.smashers:
        if (blow := state.setup.troops[man].blow) and target in blows.targets(state, man):
            risk += aiming.death_risk(state, wall, blow, men)
    return risk


def _threatened_gaps(state: Works) -> list[str]:
    """Those that attackers are near, and gates that monsters are, while the courtyard is held."""
    if not state.castle.gaps and not state.setup.smashers:
        return []
    castle, attackers = state.castle, state.men_at[ATTACKER]
    if sum(len(attackers[yard.id]) for yard in castle.of_kind("courtyard")) > ON_RUBBLE:
        return []
    near = [it for kind in ("foot", "edge") for it in castle.of_kind(kind) if attackers[it.id]]
    smashers = {castle.places[at].sides for it in state.setup.smashers if (at := state.place[it])}
    gates = [
        it.inner
        for it in castle.doors
        if castle.places[it.outer].gate and castle.places[it.outer].sides in smashers
    ]
    return [
        gap
        for gap in (*state.castle.gaps, *gates)
        if any(
            it.id in castle.places[gap].links or set(it.sides) <= set(castle.places[gap].sides)
            for it in near
        )
    ]


def _plug(state: Works) -> Iterator[Advice | None]:
    castle, held, gaps = state.castle, state.men_at[DEFENDER], _threatened_gaps(state)
    for gap in gaps:
        moves = castle.moves_to(gap)
        wanted = min(state.room_in(gap), ON_RUBBLE - len(held[gap]))
        origins = [it for it, men in held.items() if men and it not in gaps and moves[it] <= 2]
        for origin in sorted(origins, key=lambda it: (moves[it], _pressure(state, it))):
            men = idle(state, DEFENDER, origin)
            if wanted > 0 and _pressure(state, origin) < PRESSED and not castle.places[origin].keep:
                fighters = [it for it in men if moves[origin] == 1 or it not in state.setup.archers]
                move = toward(state, DEFENDER, fighters[:wanted], gap)
                yield ordered(state, move, f"the {state.name_of(gap)} must be held")
            if moves[origin] == 1:  # Those who have just come this far will be there next turn.
                wanted -= sum(
                    it in state.moved and not state.variant.forbids(state, it, "move")
                    for it in held[origin]
                )


def _pressure(state: Works, at: str) -> int:
    """The attackers on a place or below it."""
    attackers, below = state.men_at[ATTACKER], state.castle.places[at].overhangs
    return PRESSED * len(attackers[at]) + (len(attackers[below]) if below else 0)


def _brace(state: Works) -> Iterator[Advice]:
    for play in cards.plays(state, DEFENDER, "brace"):
        assert isinstance(play, Brace)
        if state.damage.points[play.wall] >= WORTH_BRACING and not state.damage.has(
            play.wall, "breach"
        ):
            wall = state.name_of(play.wall)
            yield Advice(play, f"Play Brace: every later blow at the {wall} will be 1 weaker.")


def _reinforce(state: Works) -> Iterator[Advice]:
    if "reinforce" not in state.cards.hands[DEFENDER]:
        return
    places, held = state.castle.places, state.men_at[DEFENDER]
    needy = [it.id for it in state.castle.of_kind("walk") if _pressure(state, it.id) >= PRESSED]
    plays = [
        play
        for play in (cards.plays(state, DEFENDER, "reinforce") if needy else ())
        if isinstance(play, Reinforce) and play.to in needy and len(play.men) > 1
        if not _pressure(state, origin := state.place_of(play.men[0]))
        if play.to not in places[origin].links and not places[origin].keep
    ]
    if plays:
        best = max(plays, key=lambda it: len(it.men) / (1 + len(held[it.to])))
        why = f"{some(state, best.men)} reach the hard-pressed {state.name_of(best.to)} at once"
        yield Advice(best, f"Play Reinforce: {why}.")
