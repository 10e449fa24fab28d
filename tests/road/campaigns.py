"""Walks the campaign by deciding each battle."""

from dataclasses import replace
from functools import cache

from game.core.folders import MAPS
from game.core.machine import Done
from game.core.sides import ENEMY
from game.rules.warband.model import PARTS
from tests.warband.positions import opening


def campaign():
    return opening("1066", MAPS / "fulford.tmx").begin(1)


def to_the_first_turn(game):
    """From a halt."""
    while not (game.state.is_fighting and game.state.battle.turn):
        game.apply(Done())
    return game.state.battle


def decide(game, result, fallen=(), dead=0):
    """Ends the next battle in a result such as `attacker_major` or `draw`.

    The warlords of the warbands named in `fallen` fall too, and so many of every other unit.
    """
    battle = to_the_first_turn(game)
    while game.phase != "attacker_acts":
        game.apply(Done())
    winner, _, level = result.partition("_")
    battle.turn = len(battle.rules.tides)
    for index, unit in enumerate(battle.units):
        men = unit.men[dead:]
        if battle.profile(index).leads:
            crushed = level == "major" and unit.side == ENEMY[winner]
            men = () if crushed or battle.rules.warbands[unit.warband].name in fallen else unit.men
        battle.units[index] = unit._replace(men=men, spots=())
    battle.slaughter = {side: PARTS * (9 if side == winner else 4) for side in ENEMY}
    events = game.apply(Done())
    assert [it.reason for it in events if it.event == "battle"] == [result]
    return game


@cache
def _after(*results):
    return decide(_after(*results[:-1]).copy(), results[-1], dead=2) if results else campaign()


def after(*results):
    return _after(*results).copy()


def army_of(battle, side):
    return [(it.troop, len(it.men)) for it in battle.units if it.side == side]


def shortened(whole):
    """For the generic suite: Fulford is whole, and the later battles last two turns."""
    road = whole.state.copy()
    later = (
        replace(it, rules=it.rules.model_copy(update={"tides": it.rules.tides[-2:]}))
        for it in road.setup.later
    )
    road.setup = replace(road.setup, later=tuple(later))
    return replace(whole, state=road)
