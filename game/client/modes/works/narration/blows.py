"""Shots and blows, and what they do to the castle."""

from game.client.contract.narration import (
    Burst,
    Die,
    Herald,
    Line,
    Lunge,
    Missile,
    Shake,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import centre, tile_at
from game.client.modes.assault import pieces as plain
from game.client.modes.works.narration.setting import FLIGHT, SiegeSetting
from game.client.modes.works.pieces import engine_key
from game.client.modes.works.words import effect_named, target_named
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import faces, sentence, signed
from game.rules.castle.charts import FINAL, ONCE_ONLY
from game.rules.castle.damage import Damaged, Toppled
from game.rules.works import events as e

_FALLS = {
    "breach": "is breached!",
    "collapse": "comes down!",
    "broken": "gives!",
    "crushed": "gives!",
}


def tell_shot(step: SiegeSetting, shot: e.EngineShot) -> Told:
    start, (x, y) = step.engine_at(shot.engine), step.was.point_of(shot.target)
    step.lands, off = FLIGHT, shot.engine % 3 - 1
    short = 0 if shot.hit else 0.3
    end = x + (start[0] - x) * short + off * 0.9, y + (start[1] - y) * short
    dice = (Die(shot.dice[0], shot.side, not shot.hit),)
    aim = literal(target_named(step.works.setup, shot.target))
    upshot = "a hit" if shot.hit else f"a miss (it needs {faces(shot.hits_on)})"
    text = f"{step.title_of(shot.engine)} shoots at {aim} {{}}: {upshot}."
    yield Line(sentence(text), dice, shot.side, tile_at((x, y)))
    if step.works.setup.engines[shot.engine].rules.bolt:
        yield Missile(start, end, "props/javelin", 1.5, 0.03, seconds=FLIGHT)
    else:
        yield Missile(start, end, "props/boulder", 0.9, 0.35, seconds=FLIGHT)
    yield Lunge(engine_key(shot.engine), end)
    yield Burst(end, size=2.2 if shot.hit else 1.2, delay=step.lands)
    if not shot.hit:
        yield step.say(end, "{} a miss", dice, shot.side, False)
    yield Sound("engine")


def tell_swing(step: SiegeSetting, blow: e.Swung) -> Told:
    at, step.lands = step.was.point_of(blow.target), 0.2
    keys = (plain.RAM, *step.state.crew) if blow.man is None else (blow.man,)
    aim = literal(target_named(step.works.setup, blow.target))
    yield Line(sentence(f"{step.striker(blow)} strikes {aim}."), (), ATTACKER, tile_at(at))
    yield from (Lunge(key, at) for key in keys)
    yield Burst(at, size=1.6, delay=0.15)
    yield Sound("ram", 0.1)


def tell_damage(step: SiegeSetting, harm: Damaged) -> Told:
    at, rules = step.part_at(harm.part_id), step.works.rules
    metal = rules.charts.metal_gate * harm.metal
    halved = harm.total - harm.strength - harm.before - metal != harm.dice[0]
    dice = (Die(harm.dice[0], ATTACKER),)
    terms = f"{harm.strength} + {{}}{' halved' * halved}{f' + {harm.before}' * bool(harm.before)}"
    terms += f" {signed(metal)}" * bool(metal)
    grave = not harm.repeat and (harm.effect in FINAL or harm.effect in ONCE_ONLY)
    effect = effect_named(harm.effect, harm.repeat)
    name = step.name_of(harm.part_id)
    text = f"{name}: {terms} = {harm.total}, {effect}{'!' if grave else '.'}"
    yield Line(sentence(text), dice, ATTACKER, tile_at(at))
    marked = harm.effect != "no_effect"
    yield step.say(at, f"{{}} {effect}", dice, ATTACKER, marked)
    if harm.effect in _FALLS and not harm.repeat:
        how = "The way in lies open." if harm.part != "tower" else ""
        yield Herald(f"The {name} {_FALLS[harm.effect]}", how, ATTACKER, at, "props/boulder")
    if marked:
        yield Shake(1.4 if grave else 0.4, step.lands)
    if grave:
        tiles = step.works.castle.parts[harm.part_id].tiles[:: 2 if harm.effect in FINAL else 4]
        yield from (Burst(centre(tile), size=3, delay=step.lands) for tile in tiles)
    yield Sound(("door_break" if harm.part == "gate" else "crash") if grave else "rock", step.lands)


def tell_strain(step: SiegeSetting, strain: e.DamageShifted) -> Told:
    at = step.part_at(strain.part_id)
    side: Side = ATTACKER if strain.by > 0 else DEFENDER
    name = step.name_of(strain.part_id)
    done = "battered" if strain.by > 0 else "shored up"
    text = f"The {name} is {done}: its damage is now {strain.damage}."
    yield Line(text, (), side, tile_at(at))
    yield Sound("ram" if strain.by > 0 else "ladder_up", step.lands)


def tell_rampart(step: SiegeSetting, rolled: e.HitsRolled) -> Told:
    yield Line(f"The rampart falls on the {step.name_of(rolled.place)}: {{}} hits.", rolled.dice)


def tell_toppling(step: SiegeSetting, fall: Toppled) -> Told:
    outcome = f"topples onto the {step.name_of(fall.onto)}" if fall.onto else "falls in on itself"
    text = f"The {step.name_of(fall.tower)} {{}} {outcome}."
    yield Line(text, fall.dice, ATTACKER, tile_at(step.part_at(fall.tower)))
    if fall.onto:
        yield Missile(
            step.part_at(fall.tower), step.part_at(fall.onto), "props/rubble", 3, 0.2, step.lands
        )
