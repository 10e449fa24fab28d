"""The turn of the castle assault, as the rule book has it."""

from collections.abc import Iterator

from game.core.machine import DONE, Action, Machine, Phase
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import (
    advance,
    baskets,
    carrying,
    climbing,
    crouching,
    ladders,
    leaving,
    marching,
    melee,
    moat,
    morale,
    moving,
    pairing,
    plunder,
    ram,
    relief,
    rocks,
    setting_up,
    shooting,
    swapping,
    victory,
)
from game.rules.assault.actions import Advance, Leave
from game.rules.assault.state import Assault

_MOVES = (moving.MOVE, swapping.SWAP, crouching.CROUCH, crouching.STAND_UP)
_GEAR = (baskets.FILL_BASKETS, baskets.DROP_BASKETS, ram.MAN_RAM)


def _begin_turn(play: Play[Assault]) -> None:
    play.begin_turn()
    # Only a game that begins near the relief's time has dice to catch up on.
    relief.look_out(play, play.state.turn - 1 + relief.warning(play.state))
    moving.begin_move(play.state, ATTACKER)


def _move_options(state: Assault, side: Side) -> Iterator[Action]:
    yield from shooting.options(state, side)
    yield from moving.options(state, side)
    yield from crouching.options(state, side)
    yield from swapping.options(state, side)
    if side == ATTACKER:
        yield from [Advance()] if advance.next_move(state) else []
        yield from baskets.options(state)
        yield from ram.crew_options(state)
        yield from [Leave()] if plunder.taken(state) and not state.leaving else []
    else:
        yield from carrying.options(state)


def _ladder_options(state: Assault, side: Side) -> Iterator[Action]:
    yield from ladders.options(state)
    yield from ram.aim_options(state)


def _pairing(name: str, side: Side, then: str) -> Phase[Assault]:
    return Phase(
        name,
        "Melee",
        then,
        side,
        "you have more men here, so you pair them off",
        (pairing.PAIR_OFF,),
        pairing.options,
        waits=lambda state: pairing.has_choice(state, side),
    )


def _slaying(name: str, side: Side, then: str) -> Phase[Assault]:
    return Phase(
        name,
        "Melee",
        then,
        side,
        "your lone man has won; pick which of them dies",
        (melee.SLAY,),
        melee.options,
        waits=lambda state: bool(melee.beaten_by(state, side)),
    )


ATTACKER_MOVES: Phase[Assault] = Phase(
    "attacker_moves",
    "Attack",
    then="defender_moves",
    side=ATTACKER,
    prompt="move your men; archers who stand still then shoot",
    enter=_begin_turn,
    orders=(*_MOVES, advance.ADVANCE, *_GEAR, leaving.LEAVE, shooting.SHOOT),
    options=_move_options,
)

ASSAULT: Machine[Assault] = Machine(
    Phase(
        "attacker_sets_up",
        "Set up",
        then="defender_sets_up",
        side=ATTACKER,
        prompt="take a ready deployment, or move men between the start lines",
        orders=(setting_up.DEPLOY, moving.MOVE, *_GEAR, DONE),
        options=setting_up.options,
    ),
    Phase(
        "defender_sets_up",
        "Set up",
        then="attacker_moves",
        side=DEFENDER,
        prompt="take a ready deployment, or post men anywhere in the castle",
        enter=setting_up.face_the_attacker,
        orders=(setting_up.DEPLOY, *_MOVES, DONE),
        options=setting_up.options,
    ),
    marching.with_march(ATTACKER_MOVES),
    Phase(
        "defender_moves",
        "Defend",
        then="moat",
        side=DEFENDER,
        prompt="move your men; those who stand still shoot or drop rocks",
        enter=lambda play: moving.begin_move(play.state, DEFENDER),
        orders=(*_MOVES, carrying.CARRY, shooting.SHOOT),
        options=_move_options,
    ),
    Phase(
        "moat",
        "Moat",
        then="ladders",
        side=ATTACKER,
        prompt="choose who tries to cross the moat",
        waits=moat.has_choice,
        orders=(moat.CROSS_MOAT,),
        options=moat.options,
        leave=baskets.empty_baskets,
    ),
    Phase(
        "ladders",
        "Ladders",
        then="escalade",
        side=ATTACKER,
        prompt="pick the crenels for your ladders",
        waits=lambda state: ladders.has_choice(state) or ram.has_choice(state),
        orders=(ladders.RAISE_LADDERS, ladders.TAKE_DOWN_LADDER, ram.AIM_RAM),
        options=_ladder_options,
        leave=ram.open_and_strike,
    ),
    Phase("escalade", "Climb", then="rocks", enter=climbing.climb),
    Phase(
        "rocks",
        "Rocks",
        then="contact",
        side=DEFENDER,
        prompt="aim your rocks down the ladders or at the ground",
        enter=rocks.drop_unless_choice,
        waits=rocks.has_choice,
        orders=(rocks.DROP_ROCKS,),
        options=rocks.options,
    ),
    Phase(
        "contact",
        "Melee",
        then=lambda state: "attacker_pairs" if state.fights else "footholds",
        enter=pairing.find_fights,
    ),
    _pairing("attacker_pairs", ATTACKER, then="defender_pairs"),
    _pairing("defender_pairs", DEFENDER, then="melee"),
    Phase("melee", "Melee", then="attacker_slays", enter=melee.fight_all),
    _slaying("attacker_slays", ATTACKER, then="defender_slays"),
    _slaying("defender_slays", DEFENDER, then="footholds"),
    Phase("footholds", "Melee", then="plunder", enter=melee.step_on),
    Phase("plunder", "Plunder", then="morale", enter=plunder.take),
    Phase("morale", "Morale", then="relief", enter=morale.take_tests),
    Phase("relief", "Morale", then="attacker_moves", enter=relief.end_the_turn),
    any_time=(victory.RESIGN,),
)
