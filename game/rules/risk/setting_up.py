"""Stands the armies on the map."""

from collections.abc import Iterable, Iterator
from math import dist

from game.board.model import Board, Tile
from game.core.errors import BadFile, IllegalAction, Problem
from game.core.machine import Action, Done, Order
from game.core.play import Play
from game.core.sides import ENEMY, SIDES, Side
from game.rules.risk.actions import PlaceUnit
from game.rules.risk.checks import own_unit
from game.rules.risk.events import Marched
from game.rules.risk.facings import FACINGS, facing_towards
from game.rules.risk.floors import middle_of
from game.rules.risk.map_checks import start_problems
from game.rules.risk.model import Company, RiskRules
from game.rules.risk.objectives import objective_problems
from game.rules.risk.state import FieldBattle, Setup, Unit
from game.rules.risk.zones import enemies_by_gap, has_room

ELBOW_ROOM = 3.5
"""Inches between the middles of stands that are set out side by side."""


def begin(rules: RiskRules, board: Board) -> FieldBattle:
    setup = Setup(rules, board)
    ground = setup.ground
    if problems := ground.survey.problems or (
        *start_problems(setup),
        *objective_problems(ground.board, ground.open),
    ):
        raise BadFile(*problems)
    return muster(setup)


def muster(setup: Setup) -> FieldBattle:
    state = FieldBattle(setup, [], setup.rules.rounds)
    for side in SIDES:
        for company in setup.rules.forces.of(side).companies.values():
            if company.men and enlist(state, side, company) is None:
                message = f"There is no room for the {company.title} in '{company.at}'. Enlarge it."
                raise BadFile(Problem(setup.board.name, message))
    for number, unit in enumerate(state.units):
        enemy = middle_of([other.tile for _, other in state.army(ENEMY[unit.side])])
        state.change(number, facing=facing_towards(unit.tile, enemy))
    return state


def enlist(state: FieldBattle, side: Side, company: Company) -> int | None:
    """Add a company in its starting area. Gives its number, or None if there is no room."""
    tile = free_spot(state, len(state.units), state.setup.start(company.at) or ())
    if tile is None:
        return None
    stand, men = company.stand, company.men
    facing = facing_towards(tile, (state.setup.board.width // 2, state.setup.board.height // 2))
    state.units.append(
        Unit(company.title, side, company.troop, tile, facing, stand, stand, men, men)
    )
    state.change(len(state.units) - 1, hero=company.hero, standard=company.standard)
    return len(state.units) - 1


def free_spot(state: FieldBattle, number: int, tiles: Iterable[Tile]) -> Tile | None:
    """Where among some tiles a unit would best stand: near their middle, and clear of others."""
    ground = state.ground
    spots = list(dict.fromkeys(filter(None, (standing_tile(state, tile) for tile in tiles))))
    if not spots:
        return None
    middle = middle_of(spots)
    others = [it.tile for n, it in enumerate(state.units) if it.ranks and n != number]
    return min(
        (spot for spot in spots if has_room(state, number, spot)),
        key=lambda spot: (
            spot in ground.open and any(dist(spot, other) < ELBOW_ROOM for other in others),
            dist(spot, middle),
        ),
        default=None,
    )


def standing_tile(state: FieldBattle, tile: Tile) -> Tile | None:
    """The tile of a unit that is put here."""
    if floor := state.ground.floor_at.get(tile):
        return floor.anchor
    return tile if tile in state.ground.open else None


def check_standing(state: FieldBattle, side: Side, order: PlaceUnit) -> Tile:
    own_unit(state, side, order.unit)
    tile = standing_tile(state, order.tile)
    if tile is None:
        raise IllegalAction("Nobody can stand there.")
    if tile != state.units[order.unit].tile and not has_room(state, order.unit, tile):
        edge = tile in state.ground.rim
        raise IllegalAction("That is too near the edge." if edge else "Another unit is in the way.")
    if order.facing is not None and order.facing not in FACINGS:
        raise IllegalAction("A facing is from 0, north, to 7, north-west.")
    return tile


def place(state: FieldBattle, order: PlaceUnit) -> Marched:
    unit = state.change(order.unit, tile=standing_tile(state, order.tile))
    facing = order.facing
    if facing is None:
        nearest = [state.units[number].tile for _, number in enemies_by_gap(state, unit)[:1]]
        facing = facing_towards(unit.tile, nearest[0]) if nearest else unit.facing
    state.change(order.unit, facing=facing)
    return Marched(side=unit.side, unit=order.unit, to=unit.tile, facing=facing)


def starting_ground(state: FieldBattle, side: Side) -> list[Tile]:
    companies = state.rules.forces.of(side).companies.values()
    areas = (state.setup.start(it.at) or () for it in companies if it.men)
    return list(dict.fromkeys(tile for area in areas for tile in area))


def _check_deployment(state: FieldBattle, side: Side, order: PlaceUnit) -> None:
    check_standing(state, side, order)
    if order.tile not in starting_ground(state, side):
        raise IllegalAction("Set up on your own starting ground.")


def _deploy(play: Play[FieldBattle], side: Side, order: PlaceUnit) -> None:
    play.emit(place(play.state, order))


def options(state: FieldBattle, side: Side) -> Iterator[Action]:
    yield Done()
    for number, _ in state.army(side):
        if tile := free_spot(state, number, starting_ground(state, side)[number::7]):
            yield PlaceUnit(number, tile)


DEPLOY = Order(PlaceUnit, _check_deployment, _deploy)
