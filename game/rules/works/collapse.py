"""A part falls or is breached: what becomes of the men, the ladders and the engines on it."""

from game.core.play import Play
from game.core.sides import SIDES, Side
from game.rules.assault import victory
from game.rules.assault.casualties import kill
from game.rules.castle.charts import Effect
from game.rules.castle.parts import Part
from game.rules.works import scrambling, units, wrecks
from game.rules.works.state import Works


def bring_down(play: Play[Works], part: Part) -> None:
    """At once, unless there are men on it who have a choice of where to run."""
    play.state.passed = {}  # The moves are over, so the stairs are clear.
    if part.kind == "wall" and scrambling.choosers(play.state, part.id):
        play.state.falling += (part.id,)
        play.interrupt("scramble")
    else:
        _harm_men(play, part)
        reshape(play, part, "collapse")


def finish_falling(play: Play[Works]) -> None:
    state = play.state
    wall, state.falling = state.castle.parts[state.falling[0]], state.falling[1:]
    _harm_men(play, wall)
    reshape(play, wall, "collapse")
    victory.end_if_wiped_out(play)


def _harm_men(play: Play[Works], part: Part) -> None:
    """Before the part is gone. Those who are left on it come down with it."""
    state = play.state
    if part.kind == "tower" or state.rules.ruin.collapse == "crush":
        _crush(play, part)
        return
    held = {side: men for side in SIDES if (men := state.men_on(part, side))}
    caught = [side for side, men in held.items() if units.are_engaged(state, side, men)]
    for side, men in held.items():
        if side not in caught:
            _scramble(play, side, part)
            continue
        for man in men:
            while state.place[man]:
                kill(play, man, "fall")


def reshape(play: Play[Works], part: Part, effect: Effect) -> None:
    """Give the state the castle as it now is, and bring all that stood on air to the ground."""
    state, before = play.state, play.state.castle
    state.damage.suffer(part.id, effect)
    castle = state.castle
    if castle is before:
        return
    gap = part.rubble if effect == "collapse" else part.breach
    standing = {crenel for walk in castle.of_kind("walk") for crenel in walk.crenels}
    for side in SIDES:
        state.men_at[side] = dict.fromkeys(castle.places, ()) | state.men_at[side]
    fallen = {
        man
        for man, (place, crenel) in enumerate(zip(state.place, state.crenel, strict=True))
        if place and (place not in castle.places or not (crenel is None or crenel in standing))
    }
    for man in sorted(fallen):
        state.put(man, gap)
    for side in SIDES:
        state.men_at[side] = {where: state.men_at[side][where] for where in castle.places}
    for crenel in [crenel for crenel in state.ladders if crenel not in standing]:
        fallen.update(state.ladders[crenel])
        wrecks.remove_ladder(state, crenel)
    state.fights = tuple(
        it for it in state.fights if fallen.isdisjoint(it.attackers + it.defenders)
    )
    if state.ram and state.ram not in castle.places:
        state.ram = gap
    for engine in [it for it, place in state.engines.at.items() if place not in castle.places]:
        state.engines.at[engine] = gap
        wrecks.wreck(play, engine)
    state.engines.wrecks = {
        it: at if at in castle.places else gap for it, at in state.engines.wrecks.items()
    }


def _crush(play: Play[Works], part: Part) -> None:
    state, rules = play.state, play.state.rules.ruin
    for man in [man for side in SIDES for man in state.men_on(part, side)]:
        units.hit(play, man, rules.fall_strength, "masonry")
    crenels = state.castle.crenels
    ends = {near for it in part.crenels for near in crenels[it].beside}.difference(part.crenels)
    for end in sorted(it for it in ends if crenels[it].walk == part.top):
        if (beside := state.at_crenel[end]) is not None:
            units.hit(play, beside, rules.nearby_strength, "masonry")
    for place, tiles in (*part.touches, (part.breach, len(part.tiles))):
        if place in state.castle.places:
            men = [man for side in SIDES for man in state.men_at[side][place]]
            men = [man for man in men if man not in state.variant.sheltered(state)]
            for man in play.dice.shuffled(men)[:tiles]:
                units.hit(play, man, rules.nearby_strength, "masonry")


def _scramble(play: Play[Works], side: Side, wall: Part) -> None:
    state = play.state
    while near := scrambling.refuges(state, side, wall.id):
        scrambling.flee(play, side, wall.id, next(iter(near)))
    unit = state.men_on(wall, side)
    units.damage_unit(play, unit, state.rules.ruin.scramble_damage)
    if (unit := units.living(state, unit)) and not units.takes_heart(play, unit):
        state.troops.stunned |= set(unit)
