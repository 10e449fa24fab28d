"""The round of a calculated-risk battle: each side in turn gives its orders, then fights."""

from collections.abc import Iterator

from game.core.events import Result
from game.core.machine import DONE, Action, Done, Machine, Order, Phase, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.risk import fighting, heroes, marching, rallying, scoring, setting_up
from game.rules.risk.state import FieldBattle


def fresh_units(state: FieldBattle) -> list[int]:
    return [number for number, _ in state.army(state.side) if number not in state.spent]


def _order_options(state: FieldBattle, side: Side) -> Iterator[Action]:
    yield Done()
    for number in fresh_units(state):
        yield from fighting.shot_options(state, number)
        yield from rallying.options(state, number)
        yield from marching.march_options(state, number)


def _begin_round(play: Play[FieldBattle]) -> None:
    play.begin_turn()
    play.state.side = play.state.first


def _change_sides(play: Play[FieldBattle]) -> None:
    state = play.state
    state.lulls = 0 if state.spent or state.fought else state.lulls + 1
    state.spent, state.fought, state.crossed, state.charged = (), (), (), ()
    state.settle_holders()
    if state.side != state.first:
        scoring.score_ground(play)
    # In a siege a mob may yet hold a place, so the fight goes on while a side has any men.
    left = {it: state.strength(it) if state.in_siege else state.on_stands(it) for it in SIDES}
    ahead = None if left[ATTACKER] == left[DEFENDER] else max(SIDES, key=left.__getitem__)
    if not all(left.values()):
        play.finish(Result(winner=ahead, level="major" if ahead else None, reason="broken"))
    elif state.in_siege and state.lulls >= len(SIDES):
        play.finish(Result(winner=None, level=None, reason="lull"))
    elif state.side != state.first and state.turn >= state.last_round:
        play.finish(scoring.result_at_dusk(state))
    else:
        state.side = ENEMY[state.side]


def _resign(play: Play[FieldBattle], side: Side, order: Resign) -> None:
    play.state.check, play.state.blows = None, ()
    play.finish(Result(winner=ENEMY[side], level="major", reason="withdrew"))


def _setting_up(name: str, side: Side, then: str) -> Phase[FieldBattle]:
    return Phase(
        name,
        "Set up",
        then,
        side,
        "place your units on your starting ground",
        (setting_up.DEPLOY, DONE),
        setting_up.options,
        waits=lambda state: not state.in_siege,
    )


BATTLE: Machine[FieldBattle] = Machine(
    _setting_up("attacker_sets_up", ATTACKER, then="defender_sets_up"),
    _setting_up("defender_sets_up", DEFENDER, then="round"),
    Phase("round", "Orders", then="orders", enter=_begin_round),
    Phase(
        "orders",
        "Orders",
        then="melee",
        side=lambda state: state.side,
        prompt="each unit may march, rally or shoot",
        waits=lambda state: bool(state.army(state.side)),
        orders=(marching.MARCH, marching.MARCH_TOGETHER, rallying.RALLY, fighting.SHOOT, DONE),
        options=_order_options,
    ),
    Phase(
        "melee",
        "Melee",
        then=lambda state: "round" if state.side == state.first else "orders",
        side=lambda state: state.side,
        prompt="each unit in the fight zone must strike; choose its dice",
        waits=lambda state: bool(fighting.yet_to_fight(state)),
        orders=(fighting.STRIKE,),
        options=fighting.strike_options,
        leave=_change_sides,
    ),
    # These two interrupt the others.
    Phase(
        "distance",
        "Orders",
        then=None,
        side=lambda state: state.side,
        prompt="a critical distance: choose how many dice to dare it with",
        orders=(marching.DARE, marching.HOLD_BACK),
        options=marching.dare_options,
    ),
    Phase(
        "save",
        "Melee",
        then=None,
        side=lambda state: ENEMY[state.side],
        prompt="a hero is struck: choose how many dice he throws for his life",
        waits=lambda state: bool(state.blows),
        orders=(heroes.SAVE,),
        options=heroes.options,
    ),
    any_time=(Order(Resign, apply=_resign),),
)
