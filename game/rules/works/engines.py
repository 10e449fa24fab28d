"""Engines shoot at the end of their side's step, and in the rounds of bombardment."""

from collections.abc import Callable, Iterable, Iterator
from functools import partial

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.assault import checks, shooting, victory
from game.rules.castle.parts import Part
from game.rules.works import damage, rolls, units, wrecks
from game.rules.works.actions import Aim, Strike, Target
from game.rules.works.events import EngineShot
from game.rules.works.state import Works


def own_engine(state: Works, side: Side, engine: int) -> None:
    if engine not in range(len(state.setup.engines)) or state.setup.engines[engine].side != side:
        raise IllegalAction("You can give orders only to your own engines.")
    if engine not in state.engines.at:
        raise IllegalAction(f"That {state.setup.engines[engine].rules.title} is wrecked.")


def cannot_shoot(state: Works, engine: int) -> str | None:
    side, _, rules, _ = state.setup.engines[engine]
    if rules.blow is None:
        return f"A {rules.title} does not shoot."
    if not (crew := state.crew_of(engine)):
        return f"The {rules.title} has no crew left."
    if not state.troops.silenced.isdisjoint(crew):
        return f"The {rules.title}'s crew are too shaken to shoot this turn."
    if units.is_engaged(state, side, state.engines.at[engine]):
        return "No engine shoots out of a melee."
    return None


def ready(state: Works, side: Side) -> list[int]:
    engines = state.setup.engines
    return [
        it
        for it in sorted(state.engines.at)
        if engines[it].side == side and not cannot_shoot(state, it)
    ]


def hits_on(state: Works, engine: int, target: Target | None = None) -> int:
    """A 6 always hits."""
    rules = state.setup.engines[engine].rules
    short = len(state.crew_of(engine)) < rules.crew
    craft, blind = state.rules.siegecraft, target is not None and is_blind(state, engine, target)
    return max(1, min(6, rules.hits_on - craft.short_handed * short - craft.blind * blind))


def is_blind(state: Works, engine: int, target: Target) -> bool:
    """The garrison has men aloft to spot for it, but the attacker cannot see over the walls."""
    if state.setup.engines[engine].side == DEFENDER:
        return False
    if target.kind == "part":
        return not state.castle.parts[str(target.id)].sides
    at = state.engines.at[int(target.id)] if target.kind == "engine" else str(target.id)
    return not state.castle.places[at].sides


def exists(state: Works, target: Target) -> bool:
    known = {"part": state.castle.parts, "men": state.castle.places, "engine": state.engines.at}
    return target.id in known[target.kind]  # type: ignore[operator]


def cannot_target(state: Works, engine: int, target: Target) -> str | None:
    side, part_id = state.setup.engines[engine].side, str(target.id)
    if not exists(state, target):
        return "There is no such target."
    if target.kind == "part":
        if side == DEFENDER:
            return "Defenders do not shoot at their own castle."
        if state.is_down(part_id):
            return f"The {state.name_of(part_id)} is down already."
        return _out_of_arc(state, engine, part_id, state.castle.parts[part_id].sides)
    if target.kind == "engine":
        if state.setup.engines[int(target.id)].side == side:
            return "That engine is your own."
        part_id = state.engines.at[int(target.id)]
    elif state.castle.places[part_id].kind == "room":
        return "Men in a room or behind a slit cannot be hit."
    elif shooting.has_melee(state, part_id):
        return "No engine shoots into a melee."
    elif not shooting.exposed(state, ENEMY[side], part_id):
        return f"No enemy can be hit at the {state.name_of(part_id)}."
    return _out_of_arc(state, engine, part_id, state.castle.places[part_id].sides)


def targets(state: Works, engine: int) -> list[Target]:
    enemy = ENEMY[state.setup.engines[engine].side]
    every = (
        *(Target("part", part) for part in state.castle.parts if enemy == DEFENDER),
        *(Target("engine", other) for other in sorted(state.engines.at)),
        *(Target("men", at) for at, men in state.men_at[enemy].items() if men),
    )
    return [target for target in every if not cannot_target(state, engine, target)]


def has_cover(state: Works, engine: int, man: int) -> bool:
    return shooting.has_cover(state, man, state.engines.at[engine])


def proposal(state: Works, side: Side) -> Strike:
    """An engine stays laid on stone or timber until that gives way."""
    aims = []
    for engine in ready(state, side):
        seen, last = targets(state, engine), state.engines.aims.get(engine)
        if last in seen and last and last.kind != "men" and not state.damage.is_open(str(last.id)):
            aims.append(Aim(engine, last))
        elif seen:
            aims.append(Aim(engine, max(seen, key=partial(_appeal, state, engine))))
    return Strike(tuple(aims))


def is_open_to(state: Works, aim: Aim) -> bool:
    able = aim.who in state.engines.at and not cannot_shoot(state, aim.who)
    return able and not cannot_target(state, *aim)


def has_choice(state: Works, side: Side) -> bool:
    return any(targets(state, engine) for engine in ready(state, side))


def options(state: Works, side: Side) -> Iterator[Strike]:
    return variations(proposal(state, side), partial(targets, state))


def variations(proposed: Strike, targets_of: Callable[[int], list[Target]]) -> Iterator[Strike]:
    """A proposal, holding off, and the proposal with each other target for each striker."""
    yield proposed
    if aims := proposed.aims:
        yield Strike()
    for index, (who, at) in enumerate(aims):
        for other in targets_of(who):
            if other != at:
                yield Strike((*aims[:index], Aim(who, other), *aims[index + 1 :]))


def promise(state: Works, part: Part) -> float:
    """How well a part repays battering: one that opens a way in, and is giving already."""
    if state.damage.is_open(part.id):
        return 1.5
    width = min(len(part.tiles), 9) / 10 if part.kind == "wall" else 0
    return (0.5 if part.kind == "tower" else 5) + width + state.damage.of(part.id) / 2


def _appeal(state: Works, engine: int, target: Target) -> float:
    side, _, rules, _ = state.setup.engines[engine]
    if target.kind == "part":
        return 0 if rules.bolt else promise(state, state.castle.parts[str(target.id)])
    if target.kind == "engine":
        other = int(target.id)
        idle = other in state.engines.docked or not state.crew_of(other)
        tower = state.setup.engines[other].rules.carries
        return (
            0
            if idle
            else 0.9
            if rules.bolt
            else 3.5 + bool(tower) - wrecks.wounds_left(state, other) / 10
        )
    men = shooting.exposed(state, ENEMY[side], str(target.id))
    return (1 if has_cover(state, engine, men[0]) else 2) + min(len(men), 40) / 100


def _out_of_arc(state: Works, engine: int, at: str, sides: tuple[str, ...]) -> str | None:
    """Stones are lobbed over the walls, but a bolt needs a clear line."""
    side, _, rules, _ = state.setup.engines[engine]
    origin = state.castle.places[state.engines.at[engine]]
    if not set(origin.sides).isdisjoint(sides):
        return None
    if rules.bolt:
        seen = at in origin.sees
        return None if seen else f"The {rules.title} has no clear line to the {state.name_of(at)}."
    if side == ATTACKER and sides:
        return f"The {state.name_of(at)} faces away from the {origin.name}."
    return None


def check(state: Works, side: Side, order: Strike) -> None:
    if len({aim.who for aim in order.aims}) < len(order.aims):
        raise IllegalAction("An engine shoots only once a turn.")
    for engine, target in order.aims:
        own_engine(state, side, engine)
        checks.refuse_if(cannot_shoot(state, engine) or cannot_target(state, engine, target))


def lay(state: Works, side: Side, order: Strike) -> None:
    others = state.engines.aims.items()
    kept = {who: at for who, at in others if state.setup.engines[who].side != side}
    state.engines.aims = kept | dict(order.aims)


def shoot_all(play: Play[Works], aims: Iterable[Aim]) -> None:
    for aim in aims:
        if is_open_to(play.state, aim):  # An earlier stone may have left nothing to shoot at.
            _shoot(play, *aim)
    victory.end_if_wiped_out(play)


def _strike(play: Play[Works], side: Side, order: Strike) -> None:
    lay(play.state, side, order)
    shoot_all(play, order.aims)


def _shoot(play: Play[Works], engine: int, target: Target) -> None:
    state = play.state
    side, kind, rules, _ = state.setup.engines[engine]
    assert rules.blow is not None
    needed = hits_on(state, engine, target)
    dice, hit = throw(play.dice_for("engine", engine), rolls.reaches, needed)
    play.emit(
        EngineShot(
            dice=dice, side=side, engine=engine, kind=kind, target=target, hits_on=needed, hit=hit
        )
    )
    if not hit:
        return
    if target.kind == "part":
        damage.strike_part(play, state.castle.parts[str(target.id)], rules.blow)
    elif target.kind == "engine":
        wrecks.hit_engine(play, int(target.id), rules.blow.strength)
    else:
        _hit_men(play, engine, str(target.id), rules.blow.strength)


def _hit_men(play: Play[Works], engine: int, place: str, strength: int) -> None:
    state = play.state
    side, _, rules, _ = state.setup.engines[engine]
    strengths = range(strength, 0, -1) if rules.bolt else [strength] * rules.men_hit
    for force in strengths:
        if not (men := shooting.exposed(state, ENEMY[side], place)):
            return
        man = play.dice_for("mark", engine).lot(men)
        units.hit(
            play, man, force, "bolt" if rules.bolt else "stone", has_cover(state, engine, man)
        )
        if rules.bolt and state.place[man]:
            return


SHOOT = Order(Strike, check, _strike, ends_step=True)
