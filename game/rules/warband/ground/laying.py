"""The first step: the attacker shapes a draft of the ground, and then has it laid."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from game.board.model import Board
from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.machine import DONE, Action, Done, Order, Phase
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.rules.warband.events import GroundLaid
from game.rules.warband.ground.choices import by_lot, ready_layouts
from game.rules.warband.ground.layout import Layout
from game.rules.warband.ground.limits import fault_in
from game.rules.warband.state import WarbandBattle

PHASE = "attacker_lays_ground"


@dataclass(frozen=True, slots=True)
class LayOut(Action):
    """Replace the draft."""

    layout: Layout


def phase(then: str) -> Phase[WarbandBattle]:
    """It passes by itself on a map whose ground is drawn."""
    return Phase(
        PHASE,
        "Ground",
        then,
        ATTACKER,
        "lay out the ground: drag any piece, or take a ready layout",
        (Order(LayOut, _check, _redraft), DONE),
        _options,
        waits=lambda state: state.draft is not None,
        leave=_lay,
    )


def board_of(state: WarbandBattle) -> Board:
    """As it would be if the draft were laid now."""
    setup = state.setup
    if state.draft and setup.bare:
        return setup.bare.laid_out(state.draft, setup.board.picture.images)
    return setup.board


def _options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Done()
    layouts = [it.layout for it in ready_layouts(state.rules)]
    another = by_lot(state.rules, Dice.seeded("ground", repr(state.draft)))
    yield from (LayOut(it) for it in (*layouts, another) if it and it != state.draft)


def _check(state: WarbandBattle, side: Side, order: LayOut) -> None:
    if fault := fault_in(state.rules, order.layout):
        raise IllegalAction(fault)


def _redraft(play: Play[WarbandBattle], side: Side, order: LayOut) -> None:
    play.state.draft = order.layout


def _lay(play: Play[WarbandBattle]) -> None:
    state = play.state
    if draft := state.draft:
        state.setup, state.draft = replace(state.setup, board=board_of(state), bare=None), None
        play.emit(GroundLaid(major=draft.major.middle, minor=draft.minor.middle))
