"""The move roll, and the critical distances that a march may come to."""

from collections.abc import Iterator

from game.board.model import Tile
from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.risk import scoring, walls
from game.rules.risk.actions import Dare, HoldBack, March, MarchTogether
from game.rules.risk.battlefield import OUTWORKS, ROUGH
from game.rules.risk.checks import check_dice, fresh_unit
from game.rules.risk.events import Marched
from game.rules.risk.facings import FACINGS, INCH
from game.rules.risk.losses import lose
from game.rules.risk.model import DangerZone
from game.rules.risk.rolls import RollTerms, best_dice, modifiers, ready_throws, throw
from game.rules.risk.routes import Route, route_march, routes
from game.rules.risk.state import FieldBattle, PendingDare, Unit
from game.rules.risk.zones import DEPTH, has_room, zone_at, zone_of


def move_terms(state: FieldBattle, unit: Unit, ways: list[Route]) -> RollTerms:
    rules, zone = state.rules, zone_of(state, unit)
    rough = state.setup.board.terrain_at(unit.tile) in ROUGH
    modifier, notes = modifiers(
        [
            (rules.move.sixes.at(zone), f"in the {zone} zone"),
            (rules.move.rough_ground * rough, "rough ground"),
        ]
    )
    gains = [round((ways[0].left - way.left) / INCH) for way in ways]
    gains = [max(gain, way.sixes > 0) for gain, way in zip(gains, ways, strict=True)]
    arrives = ways[-1].left < INCH
    return RollTerms(
        "move",
        zone,
        rules.curve,
        modifier,
        max(0, rules.move.harmless_ones.at(zone) - state.move_risk[unit.side]),
        tuple(min(gain, 8) * rules.judgement.inch for gain in gains),
        unit.ranks,
        1.0 if zone == "fight" else rules.judgement.runner,
        next(n for n, gain in enumerate(gains) if gain * (1 if arrives else 2) >= gains[-1]),
        least=0,
        notes=notes,
    )


def distance_terms(state: FieldBattle, unit: Unit, zone: DangerZone) -> RollTerms:
    rules, troop, formation = state.rules.distance, state.troop(unit), state.formation(unit)
    closes = zone == "fight"
    modifier, notes = modifiers(
        [
            (rules.formation.of(formation) + rules.closing.of(formation) * closes, formation),
            (troop.nerve + troop.closing * closes, troop.title),
            (rules.shamed, "shamed") if unit.shamed else (rules.leader * state.is_led(unit), "led"),
        ]
    )
    needed = max(1, rules.needed.at(zone))
    return RollTerms(
        "distance",
        zone,
        state.rules.curve,
        modifier,
        max(0, rules.harmless_ones.at(zone)),
        (0.0,) * needed + (getattr(state.rules.judgement, zone),),
        unit.ranks,
        state.rules.judgement.runner,
        needed,
        rules.failure_costs,
        notes=notes,
    )


def critical_zone(state: FieldBattle, unit: Unit, tile: Tile) -> DangerZone | None:
    """The zone that a unit must dare to enter if it is to stand on a tile."""
    if state.floor_of(unit) and tile in state.ground.castle:
        return None
    zone, now = zone_at(state, unit.side, tile), zone_of(state, unit)
    braved = max(DEPTH[now], min(DEPTH[unit.braved], DEPTH["flight"]))
    return zone if DEPTH[zone] > braved else None


def can_risk_a_move(state: FieldBattle, unit: Unit) -> bool:
    return state.formation(unit) in ("formed", "loose") and not route_march(state, unit)


def takes_dice(state: FieldBattle, unit: Unit) -> bool:
    return can_risk_a_move(state, unit) or bool(route_march(state, unit))


def _check_march(state: FieldBattle, side: Side, order: March) -> None:
    unit = fresh_unit(state, side, order.unit)
    if not state.ground.holds(order.to):
        raise IllegalAction("That is off the map.")
    if order.facing is not None and order.facing not in FACINGS:
        raise IllegalAction("A facing is from 0, north, to 7, north-west.")
    check_dice(state, order.dice, 0)
    if order.dice and not takes_dice(state, unit):
        raise IllegalAction("Only a stand in the open throws dice to move.")


def _march(play: Play[FieldBattle], number: int, ways: list[Route], dice: int) -> None:
    state, sixes, trouble = play.state, 0, 0
    unit = state.units[number]
    state.spent += (number,)
    routs = zone_of(state, unit) == "fight"
    if dice:
        sixes, trouble, _ = throw(play, number, move_terms(state, unit, ways), dice)
    route = ways[sixes]
    if zone := critical_zone(state, unit, route.tile):
        state.check = PendingDare(number, zone, route.tile, route.facing)
        _halt_short(play, number, route)
    else:
        _arrive(play, number, route.tile, route.facing)
    _take_in_passing(state, number, route)
    killed = trouble - trouble // state.rules.move.rout_spares_one_in if routs else 0
    lose(play, number, killed, "killed")
    lose(play, number, trouble - killed, "straggled")
    if not state.units[number].ranks:
        state.check = None


def _take_in_passing(state: FieldBattle, number: int, route: Route) -> None:
    """In a siege, a place that nobody guards falls to fighting men who march through it."""
    unit, path = state.units[number], [step.tile for step in route.path]
    if unit.tile not in path or not state.troop(unit).fights:
        return
    trodden = path[: path.index(unit.tile) + 1]
    for place in (it for it in OUTWORKS if it in state.holders):
        if not state.ground.places[place].isdisjoint(trodden) and (
            ENEMY[unit.side] not in state.sides_in(place)
        ):
            state.holders[place] = unit.side


def _halt_short(play: Play[FieldBattle], number: int, route: Route) -> None:
    state, halt = play.state, None
    for step in route.path[1:]:
        if critical_zone(state, state.units[number], step.tile):
            break
        if has_room(state, number, step.tile):
            halt = step
    if halt:
        _arrive(play, number, halt.tile, halt.facing)


def _arrive(play: Play[FieldBattle], number: int, tile: Tile, facing: int) -> None:
    state = play.state
    unit, floor = state.units[number], state.ground.floor_at.get(tile)
    if floor and not state.floor_of(unit):
        state.crossed += ((number, walls.way_across(state, unit, floor) or "gate"),)
        state.change(number, ranks=unit.men, stragglers=0)
    elif not floor and unit.stand == "mob":  # It may come from a floor, but has no rear itself.
        state.change(number, ranks=unit.men, stragglers=0)
    braved = max(unit.braved, zone_at(state, unit.side, tile), key=DEPTH.__getitem__)
    state.change(number, tile=tile, facing=facing, braved=braved)
    play.emit(Marched(side=unit.side, unit=number, to=tile, facing=facing))


def _obey_march(play: Play[FieldBattle], side: Side, order: March) -> None:
    state, number = play.state, order.unit
    in_column = route_march(state, state.units[number])
    _march(
        play, number, routes(state, number, order.to, order.facing), order.dice * (not in_column)
    )
    if state.check and in_column and order.dice:
        _dare(play, side, Dare(order.dice))
    if state.check:
        play.interrupt("distance")


def safe_march(state: FieldBattle, number: int, to: Tile, facing: int | None = None) -> March:
    """A route march, with a careful throw for the aware zone."""
    terms = distance_terms(state, state.units[number], "aware")
    return March(number, to, ready_throws(terms).careful, facing)


def pending_terms(state: FieldBattle) -> RollTerms:
    assert state.check
    return distance_terms(state, state.units[state.check.unit], state.check.zone)


def _dare(play: Play[FieldBattle], side: Side, order: Dare) -> None:
    state, terms, check = play.state, pending_terms(play.state), play.state.check
    assert check
    state.check = None
    sixes, trouble, _ = throw(play, check.unit, terms, order.dice)
    if sixes >= terms.wanted:
        _arrive(play, check.unit, check.tile, check.facing)
        state.charged += (check.unit,) * (check.zone == "fight")
    lose(play, check.unit, trouble, "fled")


def _hold_back(play: Play[FieldBattle], side: Side, order: HoldBack) -> None:
    play.state.check = None


def _check_together(state: FieldBattle, side: Side, order: MarchTogether) -> None:
    if not order.goals or len(dict(order.goals)) < len(order.goals):
        raise IllegalAction("Name each unit that is to advance, once.")
    for number, to in order.goals:
        _check_march(state, side, March(number, to))


def _march_together(play: Play[FieldBattle], side: Side, order: MarchTogether) -> None:
    state = play.state
    for number, to in order.goals:
        ways = routes(state, number, to)
        ready = len(ways) > 1 and ready_throws(move_terms(state, state.units[number], ways))
        _march(play, number, ways, ready[order.bold] if ready else 0)
        if state.check and state.check.zone == "aware":
            _dare(play, side, Dare(ready_throws(pending_terms(state)).careful))
        if state.check:
            play.interrupt("distance")
            return


def march_options(state: FieldBattle, number: int) -> Iterator[Action]:
    """To each enemy unit and rally point, with half the dice. Any tile and dice may be ordered."""
    unit, most = state.units[number], state.rules.curve.most_dice
    goals = [other.tile for other in state.units if other.ranks and other.side != unit.side]
    goals += [area.tiles[len(area.tiles) // 2] for area in state.ground.rally_points]
    goals += [it.middle for it in scoring.objectives(state)]
    dice = most // 2 * can_risk_a_move(state, unit)
    return (March(number, goal, dice) for goal in goals)


def dare_options(state: FieldBattle, side: Side) -> Iterator[Action]:
    yield Dare(best := best_dice(pending_terms(state)))
    yield from (Dare(dice) for dice in range(1, state.rules.curve.most_dice + 1) if dice != best)
    yield HoldBack()


MARCH = Order(March, _check_march, _obey_march)
MARCH_TOGETHER = Order(MarchTogether, _check_together, _march_together)
DARE: Order[FieldBattle, Dare] = Order(
    Dare, lambda state, side, order: check_dice(state, order.dice, 1), _dare, ends_step=True
)
HOLD_BACK = Order(HoldBack, apply=_hold_back, ends_step=True)
