"""A siege tower drops its bridge, and its whole unit charges onto the wall."""

from collections.abc import Collection

from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import melee, pairing, walks
from game.rules.assault.casualties import kill
from game.rules.works.events import Charged
from game.rules.works.state import Works


def charged(state: Works, crenel: int, riders: int) -> list[int]:
    """The defenders whom so many would meet: the nearest on the walk who are in no fight."""
    men = (state.at_crenel[it] for it in state.castle.along_walk(crenel))
    garrison, locked = state.setup.army[DEFENDER], state.locked()
    return [it for it in men if it is not None and it in garrison and it not in locked][:riders]


def room_on(state: Works, crenel: int, unmoved: Collection[int] = ()) -> int:
    """The crenels that a charge can take, if all but these defenders give ground."""
    run = _yielding(state, crenel, unmoved)
    defenders = sum(state.at_crenel[it] is not None for it in run)
    return len(run) - max(0, defenders - _way_down(state, crenel)[1])


def charge(play: Play[Works], tower: int, bridge: tuple[int, ...]) -> None:
    state = play.state
    if not (riders := state.riders_of(tower)):
        return
    fights = pairing.pair_off(state, riders, charged(state, bridge[0], len(riders)))
    for fight in fights:
        melee.fight_out(play, fight)
    for pair in state.beaten:  # There is no pause in which to pick, so the better man falls.
        kill(play, state.setup.best_first(pair)[0], "melee")
    state.beaten = ()
    won = (it for it in fights if any(state.place[man] is None for man in it.attackers))
    victors = {man for fight in won for man in fight.defenders}
    riders = state.setup.best_first(state.riders_of(tower))
    landing, driven = _give_ground(state, bridge[0], len(riders), victors)
    for man in riders:
        del state.engines.aboard[man]
    walk, waiting = state.castle.crenels[bridge[0]].walk, riders[len(landing) :]
    for man, crenel in zip(riders, reversed(landing), strict=False):  # The best at the two ends.
        state.put(man, walk, crenel)
    for index, crenel in enumerate(bridge):
        state.ladders[crenel] = tuple(waiting[index :: len(bridge)][: state.rules.ladders.party])
    who = tuple(riders[: len(landing)])
    play.emit(Charged(engine=tower, place=walk, who=who, waiting=tuple(waiting), driven=driven))


def _yielding(state: Works, crenel: int, unmoved: Collection[int]) -> list[int]:
    fast = state.locked().union(state.setup.army[ATTACKER], unmoved)
    return [it for it in state.castle.along_walk(crenel) if state.at_crenel[it] not in fast]


def _way_down(state: Works, crenel: int) -> tuple[str | None, int]:
    """The ward that a stair leads to from this length of wall, and how many it takes."""
    castle = state.castle
    for way in castle.ways.values():
        to_ward = way.stair and castle.places[way.outer].kind == "courtyard"
        if to_ward and way.crenel in castle.along_walk(crenel):
            return way.outer, min(way.width, state.room_in(way.outer))
    return None, 0


def _give_ground(
    state: Works, crenel: int, riders: int, victors: Collection[int]
) -> tuple[list[int], tuple[int, ...]]:
    """Clear crenels round the bridge: along the walk, then down the stair. Also gives who went."""
    run, count = _yielding(state, crenel, victors), min(riders, room_on(state, crenel, victors))
    landing, beyond, (ward, _) = run[:count], run[count:], _way_down(state, crenel)
    driven = tuple(man for it in landing if (man := state.at_crenel[it]) is not None)
    for man in driven:
        spot = walks.nearest_free(state, beyond, state.crenel[man])
        state.put(man, ward if spot is None else state.place[man], spot)
    return landing, driven
