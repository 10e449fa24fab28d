"""The assault's turn, with the steps that siege works put into it."""

from collections.abc import Iterator
from dataclasses import replace
from functools import partial
from typing import Any

from game.core.machine import DONE, Action, Done, Machine, Order, Phase
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault import advance, marching, shooting
from game.rules.assault.actions import Advance
from game.rules.assault.turn import ASSAULT, ATTACKER_MOVES
from game.rules.works import (
    blows,
    bombardment,
    cards,
    collapse,
    crews,
    engine_sites,
    engines,
    gates,
    hands,
    jumping,
    mustering,
    scrambling,
    towers,
    wrecks,
)
from game.rules.works.building import orders as building
from game.rules.works.state import Works

_PLAIN: dict[str, Phase[Any]] = ASSAULT.phases | {"attacker_moves": ATTACKER_MOVES}


def _as_in_the_assault(*names: str) -> list[Phase[Works]]:
    return [_PLAIN[name] for name in names]


def _keeps(side: Side, then: str) -> Phase[Works]:
    return Phase(
        f"{side}_keeps",
        "Set up",
        then,
        side,
        "keep the cards that suit your plan",
        (hands.KEEP,),
        hands.options,
        waits=lambda state: hands.has_choice(state, side),
        enter=partial(hands.deal, side=side),
    )


def _musters(name: str, side: Side, then: str) -> Phase[Works]:
    return Phase(
        name,
        "Muster",
        then,
        side,
        "take a ready list, or spend your points on troops, engines and cards",
        (mustering.MUSTER,),
        mustering.options,
        waits=lambda state: state.rules.options.muster,
    )


def _sites(name: str, side: Side, then: str) -> Phase[Works]:
    return Phase(
        name,
        "Set up",
        then,
        side,
        "put your engines where you want them",
        (engine_sites.SITE, DONE),
        engine_sites.options,
        waits=lambda state: bool(engine_sites.engines_of(state, side)),
        enter=partial(engine_sites.site_all, side=side),
    )


def _engines(name: str, title: str, side: Side, then: str) -> Phase[Works]:
    return Phase(
        name,
        title,
        then,
        side,
        "aim your engines",
        (engines.SHOOT,),
        engines.options,
        waits=lambda state: engines.has_choice(state, side),
        leave=partial(_recover, side=side) if side == DEFENDER else None,
    )


def _bombards(side: Side, then: str, *orders: Order[Works, Any]) -> Phase[Works]:
    def leave(play: Play[Works]) -> None:
        bombardment.shoot(play, side)
        _recover(play, side)

    return Phase(
        f"{side}_bombards",
        "Bombard",
        then,
        side,
        "aim your engines",
        (bombardment.LAY, crews.STAND_IN, *orders),
        bombardment.options,
        waits=lambda state: bombardment.waits(state, side),
        enter=partial(bombardment.begin_step, side=side),
        leave=leave,
    )


def _recover(play: Play[Works], side: Side) -> None:
    """Men who were too shaken to shoot have missed their turn."""
    play.state.troops.silenced = play.state.troops.silenced.difference(play.state.setup.army[side])


def _moves(side: Side, then: str, *orders: Order[Works, Any]) -> Phase[Works]:
    plain = _PLAIN[f"{side}_moves"]

    def enter(play: Play[Works]) -> None:
        assert plain.enter is not None
        plain.enter(play)
        state = play.state
        stunned = state.troops.stunned.intersection(state.setup.army[side])
        state.moved.update(state.tied(side), stunned)
        state.troops.stunned -= stunned
        if side == ATTACKER:
            state.engines.hauled = state.cards.tarred = state.cards.running = frozenset()
            state.troops.jumped = ()

    def options(state: Works, side: Side) -> Iterator[Action]:
        yield from (it for it in plain.options(state, side) if it != Advance())
        yield from jumping.options(state, side)
        yield from crews.offers(state, side)
        if side == ATTACKER:
            yield from [Advance()] if towers.can_advance(state) else []
            yield from towers.options(state)
        yield from cards.plays(state, side, "ladders", "reinforce", "brace")

    kept = [it for it in plain.orders if it not in (shooting.SHOOT, advance.ADVANCE)]
    return replace(
        plain,
        then=then,
        enter=enter,
        options=options,
        orders=(*kept, cards.SHOOT, jumping.JUMP, crews.STAND_IN, *orders),
        leave=partial(_recover, side=side) if side == ATTACKER else None,
    )


WORKS: Machine[Works] = Machine(
    Phase("opening", "Muster", then="defender_builds"),
    Phase(
        "defender_builds",
        "Build",
        then="defender_musters",
        side=DEFENDER,
        prompt="take a ready castle, or lay out your own",
        waits=lambda state: state.setup.site is not None,
        orders=(building.LAY, building.FINISH),
        options=building.options,
    ),
    _musters("defender_musters", DEFENDER, then="attacker_musters"),
    _musters("attacker_musters", ATTACKER, then="attacker_keeps"),
    _keeps(ATTACKER, then="attacker_sets_up"),
    replace(_PLAIN["attacker_sets_up"], then="attacker_sites"),
    _sites("attacker_sites", ATTACKER, then="defender_keeps"),
    _keeps(DEFENDER, then="defender_sets_up"),
    replace(_PLAIN["defender_sets_up"], then="defender_sites"),
    _sites("defender_sites", DEFENDER, then="bombardment"),
    Phase(
        "bombardment",
        "Bombard",
        then=lambda state: "attacker_bombards" if bombardment.goes_on(state) else "attacker_moves",
    ),
    _bombards(ATTACKER, "defender_bombards"),
    _bombards(DEFENDER, "bombardment", bombardment.STAND_CLEAR, cards.BRACE),
    marching.with_march(
        _moves(
            ATTACKER, "attacker_engines", towers.ADVANCE, towers.HAUL, towers.EMBARK, cards.LADDERS
        )
    ),
    _engines("attacker_engines", "Attack", ATTACKER, then="defender_moves"),
    _moves(DEFENDER, "defender_engines", cards.REINFORCE, cards.BRACE),
    _engines("defender_engines", "Defend", DEFENDER, then="moat"),
    replace(_PLAIN["moat"], then="tar"),
    Phase(
        "tar",
        "Ladders",
        then="blows",
        side=DEFENDER,
        prompt="the enemy is at the walls: pour tar, if you have any",
        waits=lambda state: cards.might_play(state, DEFENDER, "tar"),
        orders=(cards.TAR, DONE),
        options=lambda state, side: (Done(), *cards.plays(state, side, "tar")),
    ),
    Phase(
        "blows",
        "Ladders",
        then="ladders",
        side=ATTACKER,
        prompt="strike at the castle",
        enter=cards.batter_again,
        waits=lambda state: (
            bool(blows.ready(state)) or cards.might_play(state, ATTACKER, "battering_ram")
        ),
        orders=(blows.STRIKE, cards.BATTERING_RAM),
        options=lambda state, side: (
            *blows.options(state),
            *cards.plays(state, side, "battering_ram"),
        ),
    ),
    replace(_PLAIN["ladders"], leave=gates.open_and_strike),
    *_as_in_the_assault("escalade", "rocks", "contact", "attacker_pairs", "defender_pairs"),
    *_as_in_the_assault("melee", "attacker_slays", "defender_slays"),
    replace(_PLAIN["footholds"], leave=wrecks.overrun),
    *_as_in_the_assault("plunder", "morale", "relief"),
    Phase(
        "scramble",
        "Scramble",
        then=None,
        side=lambda state: scrambling.choosers(state, state.falling[0])[0],
        prompt="the wall is falling: say where its men run",
        waits=lambda state: bool(scrambling.choosers(state, state.falling[0])),
        orders=(scrambling.SCRAMBLE,),
        options=scrambling.options,
        leave=collapse.finish_falling,
    ),
    any_time=ASSAULT.any_time,  # type: ignore[arg-type]
)
