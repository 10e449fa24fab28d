"""Deployment, and the coming of those who were held back."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ATTACKER, ENEMY, SIDES, Side
from game.rules.warband import checks
from game.rules.warband.actions import Deploy, DeployAsReady, SwapLateUnit
from game.rules.warband.bitboards import Mask, Spot, Spots, mask_of, spots_in
from game.rules.warband.events import Arrived
from game.rules.warband.formation import form_up
from game.rules.warband.state import WarbandBattle

_FILES = (0, -1, 1, -2, 2, -3, 3)
"""Units stand before their warlord, then to either side of him by turns."""
_FRONTAGE = 5


def zone(state: WarbandBattle, unit: int) -> Mask:
    """Where a unit may be put now. It must be within L of its warlord if there is room."""
    it = state.units[unit]
    station = state.field.stations[it.warband]
    free = ~state.near_any(ENEMY[it.side], state.rules.bands.very_short) & state.going.passable
    free &= ~(state.held_by(it.side) ^ mask_of(it.spots))
    if state.turn:
        return station.entry & free
    if state.profile(unit).leads:
        return station.post & free
    close = station.camp & free & _in_command(state, unit)
    return close if close.bit_count() >= len(it.men) else station.camp & free


def formed_at(state: WarbandBattle, unit: int, aim: Spot) -> Spots | None:
    room, it = zone(state, unit), state.units[unit]
    close = room if state.turn else room & _in_command(state, unit)
    dry, link = close & ~state.going.marsh, state.rules.bands.very_short
    ground = dry & state.field.hill if state.field.hill >> aim & 1 else dry
    apart = ground & ~state.grid.around(state.held_by(it.side) ^ mask_of(it.spots))
    liked = [tiles for tiles in (apart, ground, dry, close) if tiles >> aim & 1]
    choices = (*liked, room)
    return form_up(state.grid, (room,) * len(it.men), choices, aim, link)


def waiting(state: WarbandBattle, side: Side) -> list[int]:
    """The side's units that have yet to come on."""
    return [
        n for n, unit in enumerate(state.units) if unit.side == side and unit.men and not unit.spots
    ]


def deploy_as_ready(state: WarbandBattle, side: Side) -> None:
    for unit in state.fielded(side):
        _put(state, unit, ())
    warbands = state.setup.warbands_of(side)
    for warband in warbands:
        post = spots_in(state.field.stations[warband].post)
        x, y = state.grid.middle(tuple(post))
        room = zone(state, state.warlord(warband))
        if room:
            behind = state.grid.nearest_spot(x, y - state.setup.forward(side))
            _put(state, state.warlord(warband), (state.grid.nearest(room, behind),))
    for warband in warbands:
        units = state.members(warband)[1:]
        late = state.rules.army(side).late_of(len(units))
        for place, unit in enumerate(units[: len(units) - late]):
            _fall_in(state, unit, place)


def bring_on(play: Play[WarbandBattle]) -> None:
    """A unit with no room waits for the next turn."""
    state = play.state
    for side in SIDES:
        army = state.rules.army(side)
        for unit in waiting(state, side) if state.turn >= army.arrives else ():
            post = state.field.stations[state.units[unit].warband].post
            aim = state.grid.nearest_spot(*state.grid.middle(tuple(spots_in(post))))
            if spots := _room_near(state, unit, aim):
                tired = max(army.arrival_fatigue, state.least_fatigue(unit))
                weary = min(tired, state.profile(unit).exhausted_at)
                it = state.units[unit]
                state.units[unit] = it._replace(spots=spots, fatigue=weary, came=state.turn)
                state.arriving += (unit,) if side == ATTACKER else ()
                play.emit(Arrived(side=side, unit=unit))


def close_ranks(play: Play[WarbandBattle]) -> None:
    play.state.arriving = ()


def movable(state: WarbandBattle, side: Side) -> list[int]:
    return list(state.arriving) if state.turn else state.fielded(side)


def options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    yield Done()
    for unit in movable(state, side):
        room = spots_in(zone(state, unit))
        for spot in room[len(room) // 3 :: len(room) // 2 + 1]:
            if formed_at(state, unit, spot):
                yield Deploy(unit, state.grid.tiles[spot])
    if not state.turn:
        yield DeployAsReady()
        for late in waiting(state, side):
            swaps = (SwapLateUnit(unit, late) for unit in state.members(state.units[late].warband))
            yield from [swap for swap in swaps if not _fault_in_swap(state, side, swap)][:1]


def _in_command(state: WarbandBattle, unit: int) -> Mask:
    warlord = state.units[state.warlord(state.units[unit].warband)]
    return state.grid.near(warlord.spots, state.rules.bands.long)


def _put(state: WarbandBattle, unit: int, spots: Spots) -> None:
    state.units[unit] = state.units[unit]._replace(spots=spots)


def _room_near(state: WarbandBattle, unit: int, aim: Spot) -> Spots | None:
    """The gap nearest the aim may be too small, so try along the zone."""
    room = zone(state, unit)
    while room:
        spot = state.grid.nearest(room, aim)
        if spots := formed_at(state, unit, spot):
            return spots
        room &= ~state.grid.disc(spot, state.rules.bands.very_short)
    return None


def _fall_in(state: WarbandBattle, unit: int, place: int) -> None:
    it, grid = state.units[unit], state.grid
    post = state.units[state.warlord(it.warband)].spots
    x, y = grid.middle(post or tuple(spots_in(state.field.stations[it.warband].post)))
    inward = 1 if x < grid.middle(tuple(spots_in(state.field.hill)))[0] else -1
    across = -inward * _FRONTAGE * _FILES[place % len(_FILES)]
    aim = grid.nearest_spot(x + across, y + (2 if state.setup.forward(it.side) > 0 else -3))
    if state.profile(unit).sings:  # He is of use only beside his lord.
        aim = grid.nearest_spot(x + 2 * inward, y)
    dry = zone(state, unit) & ~state.going.marsh
    if state.field.hill & mask_of(post):
        dry = dry & state.field.hill or dry
    dry = dry & ~grid.around(state.held_by(it.side)) or dry
    if state.rules.ground.layout == "drawn":  # In a narrow gap a unit would stand in single file.
        dry = dry & dry << 1 & dry >> 1 or dry
    _put(state, unit, _room_near(state, unit, grid.nearest(dry, aim) if dry else aim) or ())


def _check_deploy(state: WarbandBattle, side: Side, order: Deploy) -> None:
    if order.unit not in movable(state, side):
        raise IllegalAction("That is not a unit that you may place now.")
    spot = checks.spot_on_board(state, order.at)
    if not zone(state, order.unit) >> spot & 1:
        raise IllegalAction(_why_not(state, order.unit, spot))
    if not formed_at(state, order.unit, spot):
        raise IllegalAction("There is no room there for the whole unit.")


def _why_not(state: WarbandBattle, unit: int, spot: Spot) -> str:
    rules, it = state.rules, state.units[unit]
    warband, station = rules.warbands[it.warband], state.field.stations[it.warband]
    if sum(map(state.held_by, SIDES)) >> spot & 1:
        return "Someone stands there."
    if state.turn:
        return "Late units come on at their own edge of the field, clear of the enemy."
    short, long = rules.bands.short, rules.bands.long
    if rules.ground.layout == "drawn" and not station.camp >> spot & 1:
        return f"That is outside {warband.title}'s camp."
    if not station.camp >> spot & 1:
        return f"Deploy on your own side of the beck, more than {short} tiles from it."
    if not state.profile(unit).leads:
        return f"Deploy within {long} tiles of {warband.title}."
    where = f"within {long} tiles of" if it.side == ATTACKER else "on the hill, opposite"
    return f"{warband.title} stands {where} the {warband.ford} ford."


def _deploy(play: Play[WarbandBattle], side: Side, order: Deploy) -> None:
    state = play.state
    _put(state, order.unit, formed_at(state, order.unit, state.grid.spot(order.at)) or ())
    if state.profile(order.unit).leads and not state.turn:
        for place, unit in enumerate(state.members(state.units[order.unit].warband)[1:]):
            if mask_of(state.units[unit].spots) & ~_in_command(state, unit):
                _fall_in(state, unit, place)


def _swapped(state: WarbandBattle, order: SwapLateUnit) -> Spots | None:
    trial = state.copy()
    _put(trial, order.unit, ())
    return _room_near(trial, order.instead, state.units[order.unit].spots[0])


def _fault_in_swap(state: WarbandBattle, side: Side, order: SwapLateUnit) -> str | None:
    if order.unit not in state.fielded(side) or order.instead not in waiting(state, side):
        return "Pick one unit of yours that is deployed and one that is held back."
    if state.profile(order.unit).leads:
        return "A warlord is never held back."
    if state.units[order.unit].warband != state.units[order.instead].warband:
        return "Both units must be of one warband."
    return None if _swapped(state, order) else "There is no room for that unit."


def _check_swap(state: WarbandBattle, side: Side, order: SwapLateUnit) -> None:
    if fault := _fault_in_swap(state, side, order):
        raise IllegalAction(fault)


def _swap(play: Play[WarbandBattle], side: Side, order: SwapLateUnit) -> None:
    _put(play.state, order.instead, _swapped(play.state, order) or ())
    _put(play.state, order.unit, ())


DEPLOY: Order[WarbandBattle, Deploy] = Order(Deploy, _check_deploy, _deploy)
SWAP_LATE_UNIT: Order[WarbandBattle, SwapLateUnit] = Order(SwapLateUnit, _check_swap, _swap)
DEPLOY_AS_READY: Order[WarbandBattle, DeployAsReady] = Order(
    DeployAsReady, apply=lambda play, side, order: deploy_as_ready(play.state, side)
)
