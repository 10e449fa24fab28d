"""The end of an engine."""

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ENEMY, SIDES
from game.rules.works import rolls, units
from game.rules.works.events import EngineHit, Wrecked
from game.rules.works.state import Works


def wounds_left(state: Works, engine: int) -> int:
    return state.setup.engines[engine].rules.wounds - state.engines.wounds.get(engine, 0)


def hit_engine(play: Play[Works], engine: int, strength: int) -> None:
    state = play.state
    toughness = state.setup.engines[engine].rules.toughness
    dice, wounds = throw(play.dice, rolls.hit_wounds, state.rules, strength, toughness, False)
    if wounds:
        state.engines.wounds[engine] = state.engines.wounds.get(engine, 0) + 1
    left = wounds_left(state, engine)
    play.emit(
        EngineHit(
            dice=dice,
            engine=engine,
            strength=strength,
            toughness=toughness,
            left=left,
            wounds=wounds,
        )
    )
    if not left:
        wreck(play, engine)


def wreck(play: Play[Works], engine: int) -> None:
    """Its crew are free to fight. The unit in a siege tower comes down with it."""
    state = play.state
    side, kind, *_ = state.setup.engines[engine]
    unit = state.riders_of(engine)
    state.engines.aboard = {
        man: tower for man, tower in state.engines.aboard.items() if tower != engine
    }
    for crenel in [crenel for crenel, tower in state.engines.bridges.items() if tower == engine]:
        unit += state.ladders[crenel]
        remove_ladder(state, crenel)
    state.fights = tuple(it for it in state.fights if set(unit).isdisjoint(it.attackers))
    state.engines.wrecks[engine] = state.engines.at.pop(engine)
    state.engines.aims.pop(engine, None)
    state.engines.call_back(*SIDES)
    play.emit(Wrecked(side=side, engine=engine, kind=kind))
    hits = state.rules.siegecraft.tower_wrecked
    units.hit_unit(play, unit, hits.count, hits.strength, "wreck")


def overrun(play: Play[Works]) -> None:
    """An engine left alone with the enemy is broken up."""
    state = play.state
    for engine, place in list(state.engines.at.items()):
        side = state.setup.engines[engine].side
        if state.men_at[ENEMY[side]][place] and not state.men_at[side][place]:
            wreck(play, engine)


def remove_ladder(state: Works, crenel: int) -> None:
    del state.ladders[crenel]
    state.engines.bridges.pop(crenel, None)
    state.cards.ladders -= {crenel}
