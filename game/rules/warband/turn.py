"""The turn of a warband battle, as the rule book has it."""

from collections.abc import Iterator

from game.core.machine import DONE, Action, Done, Machine, Order, Phase
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.warband import (
    activating,
    deploying,
    fighting,
    moving,
    mustering,
    orders,
    tide,
    victory,
)
from game.rules.warband.actions import Rest, StandingAnswer
from game.rules.warband.ground import laying
from game.rules.warband.state import WarbandBattle


def _musters(side: Side, then: str) -> Phase[WarbandBattle]:
    return Phase(
        f"{side}_musters",
        "Muster",
        then,
        side,
        "take the ready lists, or spend your points as you please",
        (mustering.MUSTER, DONE),
        mustering.options,
        waits=lambda state: bool(mustering.mustering(state, side)),
    )


def _deploys(side: Side, then: str) -> Phase[WarbandBattle]:
    return Phase(
        f"{side}_deploys",
        "Deploy",
        then,
        side,
        "take the ready deployment, or pick a unit and place it",
        (deploying.DEPLOY, deploying.SWAP_LATE_UNIT, deploying.DEPLOY_AS_READY, DONE),
        deploying.options,
        enter=lambda play: deploying.deploy_as_ready(play.state, side),
    )


def _orders(side: Side) -> Phase[WarbandBattle]:
    return Phase(
        f"{side}_orders",
        "Orders",
        f"{side}_acts",
        side,
        "your dice are placed; change them if you wish",
        (orders.PLACE_DICE, orders.ROLL_MORE, DONE),
        orders.options,
        waits=orders.has_dice,
        enter=lambda play: orders.roll_orders(play, side),
        leave=orders.drop_unplaced,
    )


def _acts(side: Side, then: str) -> Phase[WarbandBattle]:
    return Phase(
        f"{side}_acts",
        "Activations",
        then,
        side,
        "pick a unit to move, charge, shoot or rest",
        (moving.MARCH, moving.CHARGE, fighting.SHOOT, activating.REST, activating.USE_PLOY, DONE),
        _activations,
        waits=lambda state: bool(state.fielded(side)),
    )


def _activations(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Done()
    yield from activating.ploys(state, side)
    for unit in state.fielded(side):
        yield from [Rest(unit)] if activating.can_rest(state, unit) else []
        yield from fighting.shot_options(state, unit)
        yield from moving.options(state, unit)


def _answer_from_now_on(play: Play[WarbandBattle], side: Side, order: StandingAnswer) -> None:
    play.state.standing[side][order.question] = order.answer


BATTLE: Machine[WarbandBattle] = Machine(
    laying.phase(then="attacker_musters"),
    _musters(ATTACKER, then="defender_musters"),
    _musters(DEFENDER, then="defender_deploys"),
    _deploys(DEFENDER, then="attacker_deploys"),
    _deploys(ATTACKER, then="tide"),
    Phase("tide", "Tide", then="arrivals", enter=tide.turn_the_tide),
    Phase(
        "arrivals",
        "Tide",
        then="defender_orders",
        side=ATTACKER,
        prompt="the rest of your army is here; shift it along the edge if you wish",
        enter=deploying.bring_on,
        waits=lambda state: bool(state.arriving),
        orders=(deploying.DEPLOY, DONE),
        options=deploying.options,
        leave=deploying.close_ranks,
    ),
    _orders(DEFENDER),
    _acts(DEFENDER, then="attacker_orders"),
    _orders(ATTACKER),
    _acts(ATTACKER, then="dusk"),
    Phase("dusk", "Activations", then="tide", enter=victory.end_if_night),
    # These interrupt an activation. Each passes by itself if a standing answer covers it.
    Phase(
        "hinder",
        "Activations",
        then=None,
        side=lambda state: ENEMY[state.active],
        prompt="spend a fatigue of theirs to cut this move short, or let it be",
        waits=moving.must_ask,
        orders=(moving.HINDER,),
        options=moving.hinder_options,
        leave=moving.carry_out,
    ),
    Phase(
        "attack",
        "Activations",
        then="defence",
        side=lambda state: state.active,
        prompt="choose what to put into this attack",
        waits=fighting.must_ask,
        orders=(fighting.FIGHT,),
        options=fighting.stance_options,
        leave=fighting.settle_attack,
    ),
    Phase(
        "defence",
        "Activations",
        then=None,
        side=lambda state: ENEMY[state.active],
        prompt="choose how to meet this attack",
        waits=fighting.must_ask,
        orders=(fighting.FIGHT,),
        options=fighting.stance_options,
        leave=fighting.resolve,
    ),
    any_time=(victory.RESIGN, Order(StandingAnswer, apply=_answer_from_now_on)),
)
