"""What a blow at a wall, tower or gate does to the men on it."""

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES
from game.rules.castle.charts import ONCE_ONLY, Blow
from game.rules.castle.damage import OPENING, topple
from game.rules.castle.parts import Part
from game.rules.works import collapse, rolls, units
from game.rules.works.events import DodgeRolled, HitsRolled, UnitShaken
from game.rules.works.state import Works


def strike_part(play: Play[Works], part: Part, blow: Blow) -> None:
    state = play.state
    damaged = state.damage.strike(play, state.rules.charts, part, blow)
    if damaged.repeat:
        return
    effect = damaged.effect
    if effect in OPENING:
        state.engines.call_back(ATTACKER, DEFENDER)
    elif effect in ONCE_ONLY or (state.damage.of(part.id) and not damaged.before):
        state.engines.call_back(DEFENDER)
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


def _units_on(state: Works, part: Part, places: tuple[str, ...]) -> list[list[int]]:
    if part.kind == "wall":
        return [state.setup.best_first(men) for it in SIDES if (men := state.men_on(part, it))]
    standing = [place for place in places if place in state.castle.places]
    return [unit for at in standing for side in SIDES for unit in units.units_in(state, side, at)]


def _shake(play: Play[Works], part: Part) -> None:
    state = play.state
    for unit in _units_on(state, part, part.places):
        dice, silenced = throw(play.dice, rolls.reaches, state.rules.ruin.silenced_on)
        place = state.place_of(unit[0])
        play.emit(UnitShaken(dice=dice, who=tuple(unit), silenced=silenced, place=place))
        if silenced:
            state.troops.silenced |= set(unit)


def _shed_rampart(play: Play[Works], part: Part) -> None:
    for unit in _units_on(play.state, part, (part.top,) if part.top else ()):
        dice, count = throw(play.dice, rolls.rampart_hits)
        play.emit(HitsRolled(dice=dice, place=play.state.place_of(unit[0])))
        units.hit_unit(play, unit, count, play.state.rules.ruin.rampart_strength, "masonry")


def _bring_down_floors(play: Play[Works], part: Part) -> None:
    state = play.state
    for man in [man for unit in _units_on(state, part, part.places) for man in unit]:
        initiative = state.setup.troops[man].initiative
        dice, dodged = throw(play.dice, rolls.is_under, initiative)
        play.emit(DodgeRolled(dice=dice, man=man, initiative=initiative, dodged=dodged))
        if not dodged:
            units.hit(play, man, state.rules.ruin.fall_strength, "masonry")


def _burst_gate(state: Works, gate: Part) -> None:
    state.seized = tuple(it for it in state.seized if it != gate.id)
    if state.is_shut(gate.id):
        state.open_doors += (gate.id,)


def _topple(play: Play[Works], tower: Part) -> None:
    state, rules = play.state, play.state.rules.ruin
    standing = [it.id for it in state.castle.parts_beside(tower) if not state.is_down(it.id)]
    if onto := topple(play, tower.id, standing, rules.topples_on):
        strike_part(play, state.castle.parts[onto], rules.toppling)
