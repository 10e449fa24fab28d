"""Between battles a side may stand its units anywhere, but its army no nearer the enemy."""

from collections.abc import Iterator

from game.board.model import Tile
from game.core.errors import IllegalAction
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.campaign import victory
from game.rules.campaign.state import Siege
from game.rules.risk import setting_up
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.battlefield import UNREACHABLE
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import gap, gap_to_enemy, zone_at


def refusal(state: Siege, side: Side, order: PlaceUnit) -> str | None:
    try:
        _check(state, side, order)
    except IllegalAction as refused:
        return str(refused)
    return None


def _check(state: Siege, side: Side, order: PlaceUnit) -> None:
    field, ground = state.field, state.field.ground
    tile = setting_up.check_standing(field, side, order)
    unit = field.units[order.unit]
    if tile == unit.tile:
        return
    inside, goes_in = unit.tile in ground.castle, tile in ground.castle
    for place, holder in field.holders.items():
        if holder != side and tile in ground.places[place]:
            raise IllegalAction(f"The enemy holds the {place}: to enter it is an attack.")
    if goes_in and field.troop(unit).arm == "artillery":
        raise IllegalAction("A cannon cannot be taken into the castle.")
    if goes_in and field.sides_in("castle") in ([], [side]):
        if ground.castle_gaps[unit.tile] > state.rules.zones.flight:
            raise IllegalAction("Only those within bowshot of the castle can slip into it.")
    elif inside and not goes_in and field.holders["castle"] == side:
        raise IllegalAction("To leave the castle is a sally: give battle.")
    elif _is_an_advance(field, unit, tile):
        raise IllegalAction("None of your units is so near the enemy. To advance, give battle.")
    elif not goes_in and ground.march_length(tile, (unit.tile,)) == UNREACHABLE:
        raise IllegalAction("No open ground leads there.")


def _is_an_advance(field: FieldBattle, unit: Unit, tile: Tile) -> bool:
    """An army may shift about its foremost unit. The castle and each enemy outside count apart."""
    ground, foes = field.ground, [it.tile for _, it in field.army(ENEMY[unit.side])]
    if tile in ground.castle or zone_at(field, unit.side, tile) == "fight":
        return gap_to_enemy(field, unit.side, tile) < gap_to_enemy(field, unit.side, unit.tile)
    ours = [unit.tile, *(it.tile for _, it in field.fighters(unit.side) if not field.floor_of(it))]
    walls, outside = ground.castle_gaps, [it for it in foes if it not in ground.castle]
    if len(outside) < len(foes) and walls[tile] < int(min(map(walls.__getitem__, ours))):
        return True
    sight = field.rules.zones.aware + 1
    return any(
        gap(ground, tile, foe) < min(sight, *(gap(ground, at, foe) for at in ours))
        for foe in outside
    )


def _check_set_up(state: Siege, side: Side, order: PlaceUnit) -> None:
    field, ground = state.field, state.field.ground
    tile = setting_up.check_standing(field, side, order)
    holders = {it for place, it in field.holders.items() if tile in ground.places[place]}
    if holders != {side} and (holders or tile not in setting_up.starting_ground(field, side)):
        raise IllegalAction("Set up on your starting ground, or in a place that you hold.")
    if tile in ground.castle and field.troop(field.units[order.unit]).arm == "artillery":
        raise IllegalAction("A cannon cannot be taken into the castle.")
    if tile != field.units[order.unit].tile and zone_at(field, side, tile) == "fight":
        raise IllegalAction("That is in the enemy's fight zone.")


def _reposition(play: Play[Siege], side: Side, order: PlaceUnit) -> None:
    play.emit(setting_up.place(play.state.field, order))


def settle(play: Play[Siege]) -> None:
    """To withdraw from a place that is fought over is to give it up."""
    play.state.field.settle_holders()
    victory.end_if_decided(play)


def options(state: Siege, side: Side) -> Iterator[Action]:
    """Into each place that a unit may go to. Any tile may be ordered."""
    yield Done()
    field = state.field
    spots = [floor.anchor for floor in field.ground.floors.values()]
    spots += [area.tiles[len(area.tiles) // 2] for area in field.ground.rally_points]
    for number, _ in field.army(side):
        orders = (PlaceUnit(number, spot) for spot in spots)
        yield from (order for order in orders if refusal(state, side, order) is None)


REPOSITION = Order(PlaceUnit, _check, _reposition)
SET_UP = Order(PlaceUnit, _check_set_up, _reposition)
