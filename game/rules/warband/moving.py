"""Marches and charges, which the enemy may cut short if the unit is tired."""

from collections.abc import Iterator

from game.board.grid import STRAIGHT
from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.warband import activating, checks, losses, tide, victory
from game.rules.warband.actions import Charge, Hinder, March
from game.rules.warband.bitboards import Spot, Spots, mask_of
from game.rules.warband.paths import Paths, deadly_ground, shift
from game.rules.warband.state import PendingActivation, WarbandBattle


def pending(state: WarbandBattle, order: March | Charge) -> PendingActivation:
    if isinstance(order, March):
        return PendingActivation("march", order.unit, to=state.grid.spot(order.to))
    return PendingActivation("charge", order.unit, order.target)


def outcome(state: WarbandBattle, cut: bool) -> tuple[Spots, bool]:
    """Where the pending move ends, and whether in a melee."""
    deed = state.pending
    paths, to = Paths(state, deed.unit, cut), deed.to
    if deed.kind == "charge":
        if spots := paths.charge(deed.target):
            return spots, True
        to = state.grid.nearest_spot(*state.grid.middle(state.units[deed.target].spots))
    return paths.march(to) or state.units[deed.unit].spots, False


def can_be_cut(state: WarbandBattle) -> bool:
    """Only if a cut would stop a charge, or shorten a march."""
    deed = state.pending
    if not state.units[deed.unit].fatigue:
        return False
    spots, melee = outcome(state, cut=True)
    return not melee if deed.kind == "charge" else set(spots) != set(outcome(state, False)[0])


def ready_cut(state: WarbandBattle) -> bool:
    """Stop a charge; cut a march that would then drown men, or miss the hill as night falls."""
    if state.pending.kind == "charge":
        return True
    (cut, _), (whole, _) = outcome(state, True), outcome(state, False)
    doomed = deadly_ground(state)
    if (mask_of(cut) & doomed).bit_count() > (mask_of(whole) & doomed).bit_count():
        return True
    last = state.turn == len(state.rules.tides)
    return last and victory.on_hill(state, whole) and not victory.on_hill(state, cut)


def must_ask(state: WarbandBattle) -> bool:
    return _standing(state) == "ask" and can_be_cut(state)


def hinder_options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Hinder(ready := ready_cut(state))
    yield Hinder(not ready)


def carry_out(play: Play[WarbandBattle]) -> None:
    state = play.state
    deed, cut = state.pending, state.pending.cut
    if cut is None:
        cut = _standing(state) == "ready" and can_be_cut(state) and ready_cut(state)
    spots, melee = outcome(state, cut)
    if cut:
        losses.tire(play, deed.unit, -1, "spent")
    shift(play, deed.unit, spots, "charge" if melee else "short" if cut else "march")
    activating.exert(play, deed.unit)
    tide.wade(play, deed.unit)
    state.deed = None
    if victory.end_if_leaderless(play):
        return
    if melee and state.within(deed.unit, deed.target, state.rules.bands.very_short):
        state.deed = PendingActivation("melee", deed.unit, deed.target)
        play.interrupt("attack")


def options(state: WarbandBattle, unit: int) -> Iterator[Action]:
    """Every charge, and a full move each way. Any other tile in reach may be ordered too."""
    if not activating.can_move(state, unit):
        return
    led, paths, grid = not activating.can_pay(state, unit), Paths(state, unit), state.grid
    for target in state.fielded(ENEMY[state.units[unit].side]):
        if paths.charge(target):
            yield Charge(unit, target, led)
    x, y = grid.middle(state.units[unit].spots)
    aims = (grid.nearest_spot(x + dx * paths.quick, y + dy * paths.quick) for dx, dy in STRAIGHT)
    for to in dict.fromkeys(
        grid.nearest(paths.destinations, it) for it in aims if paths.destinations
    ):
        if paths.march(to):
            yield March(unit, grid.tiles[to], led)


def _standing(state: WarbandBattle) -> str:
    answers = state.standing[ENEMY[state.active]]
    return answers["charge"] if state.pending.kind == "charge" else answers["march"]


def _check_march(state: WarbandBattle, side: Side, order: March) -> None:
    activating.check_exertion(state, side, order.unit, order.led)
    to, paths = checks.spot_on_board(state, order.to), Paths(state, order.unit)
    if not paths.destinations >> to & 1:
        raise IllegalAction(_why_not(state, side, to, paths))
    if not paths.march(to):
        raise IllegalAction("The unit cannot keep together there.")


def _why_not(state: WarbandBattle, side: Side, to: Spot, paths: Paths) -> str:
    if not state.going.passable >> to & 1:
        return "That ground is impassable."
    if state.near_any(ENEMY[side], state.rules.bands.very_short) >> to & 1:
        return "To come so near the enemy, charge him."
    if state.held_by(side) >> to & 1:
        return "Another unit stands there."
    wet = f", or {paths.slow} over wet ground" if paths.slow < paths.quick else ""
    return f"That is too far: this unit moves {paths.quick} tiles{wet}."


def _check_charge(state: WarbandBattle, side: Side, order: Charge) -> None:
    activating.check_exertion(state, side, order.unit, order.led)
    checks.enemy_unit(state, side, order.target)
    if not Paths(state, order.unit).charge(order.target):
        raise IllegalAction("No path brings this unit close enough to charge them.")


def _set_out(play: Play[WarbandBattle], side: Side, order: March | Charge) -> None:
    state = play.state
    activating.pay(state, order.unit, order.led)
    state.deed = pending(state, order)
    play.interrupt("hinder")


def _hinder(play: Play[WarbandBattle], side: Side, order: Hinder) -> None:
    play.state.deed = play.state.pending._replace(cut=order.cut)


MARCH: Order[WarbandBattle, March] = Order(March, _check_march, _set_out)
CHARGE: Order[WarbandBattle, Charge] = Order(Charge, _check_charge, _set_out)
HINDER: Order[WarbandBattle, Hinder] = Order(Hinder, apply=_hinder, ends_step=True)
