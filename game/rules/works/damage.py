"""A blow at a wall, tower or gate, and all that follows from the chart."""

from game.core.odds import Chances, chances, throw
from game.core.play import Play
from game.core.sides import SIDES
from game.rules.works import collapse, rolls, units
from game.rules.works.charts import ONCE_ONLY, Blow, Damaged, Harm, harm_done
from game.rules.works.events import DodgeRolled, HitsRolled, TowerFell, UnitShaken
from game.rules.works.parts import Part
from game.rules.works.state import Works


def harm_chances(state: Works, part: Part, blow: Blow) -> Chances[Harm]:
    damage = state.damage.get(part.name, 0)
    return chances(harm_done, state.rules.charts, part.kind, blow, damage, part.metal)


def strike_part(play: Play[Works], part: Part, blow: Blow) -> None:
    state = play.state
    before = state.damage.get(part.name, 0)
    terms = state.rules.charts, part.kind, blow, before, part.metal
    dice, (total, effect, more) = throw(play.dice, harm_done, *terms)
    repeat = state.has(part.name, effect)
    play.emit(
        Damaged(
            dice=dice,
            part=part.kind,
            total=total,
            effect=effect,
            name=part.name,
            strength=blow.strength,
            before=before,
            metal=part.metal,
            repeat=repeat,
        )
    )
    if more:
        state.damage[part.name] = before + more
    if repeat:
        return
    match effect:
        case "severely_shaken":
            _shake(play, part)
        case "rampart_destroyed":
            _shed_rampart(play, part)
        case "partial_collapse":
            _bring_down_floors(play, part)
        case "collapse":
            collapse.bring_down(play, part)
        case "broken" | "crushed":
            _burst_gate(state, part)
    if effect in ONCE_ONLY or effect == "crushed":
        collapse.reshape(play, part, effect)
    if effect == "collapse" and part.kind == "tower":
        _topple(play, part)


def neighbours(state: Works, part: Part) -> list[Part]:
    """The parts still standing that touch one."""
    parts, touched = state.setup.parts.values(), dict(part.touches)
    ways = state.setup.castle.ways
    return [
        other
        for other in parts
        if not state.is_down(other.name)
        and not touched.keys().isdisjoint(other.places or (ways[other.name].inner,))
    ]


def _units_on(state: Works, places: tuple[str, ...]) -> list[list[int]]:
    standing = [place for place in places if place in state.castle.places]
    return [unit for at in standing for side in SIDES for unit in units.units_in(state, side, at)]


def _shake(play: Play[Works], part: Part) -> None:
    state = play.state
    for unit in _units_on(state, part.places):
        dice, silenced = throw(play.dice, rolls.reaches, state.rules.ruin.silenced_on)
        place = state.place_of(unit[0])
        play.emit(UnitShaken(dice=dice, who=tuple(unit), silenced=silenced, place=place))
        if silenced:
            state.silenced |= set(unit)


def _shed_rampart(play: Play[Works], part: Part) -> None:
    for unit in _units_on(play.state, (part.top,) if part.top else ()):
        dice, count = throw(play.dice, rolls.rampart_hits)
        play.emit(HitsRolled(dice=dice, place=play.state.place_of(unit[0])))
        units.hit_unit(play, unit, count, play.state.rules.ruin.rampart_strength, "masonry")


def _bring_down_floors(play: Play[Works], part: Part) -> None:
    state = play.state
    for man in [man for unit in _units_on(state, part.places) for man in unit]:
        initiative = state.setup.troops[man].initiative
        dice, dodged = throw(play.dice, rolls.is_under, initiative)
        play.emit(DodgeRolled(dice=dice, man=man, initiative=initiative, dodged=dodged))
        if not dodged:
            units.hit(play, man, state.rules.ruin.fall_strength, "masonry")


def _burst_gate(state: Works, gate: Part) -> None:
    state.seized = tuple(name for name in state.seized if name != gate.name)
    if state.is_shut(gate.name):
        state.open_doors += (gate.name,)


def _topple(play: Play[Works], tower: Part) -> None:
    rules, near = play.state.rules.ruin, neighbours(play.state, tower)
    dice, topples = throw(play.dice, rolls.reaches, rules.topples_on)
    onto = play.dice.lot(near) if topples and near else None
    play.emit(TowerFell(dice=dice, name=tower.name, onto=onto.name if onto else None))
    if onto:
        strike_part(play, onto, rules.toppling)
