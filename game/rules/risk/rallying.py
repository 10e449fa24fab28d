"""The rally roll: stragglers rejoin their stand, and mobs form on a spare one."""

from collections.abc import Iterator
from math import dist
from typing import Literal

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.risk.actions import Rally
from game.rules.risk.checks import check_dice, fresh_unit
from game.rules.risk.events import Rallied
from game.rules.risk.losses import lose
from game.rules.risk.rolls import RollTerms, best_dice, modifiers, throw
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import gap, zone_of

NewStand = Literal["formed", "loose"] | None


def rally_point(state: FieldBattle, unit: Unit) -> str | None:
    """What a mob could form around where it stands."""
    reach = state.rules.rally.reach
    for _, other in state.army(unit.side):
        if gap(state.ground, unit.tile, other.tile) > reach:
            continue
        if other.hero and state.is_led(other):
            return state.rules.heroes[other.hero].title
        if other.standard:
            return "the standard"
    for area in state.ground.rally_points:
        if any(dist(unit.tile, tile) <= reach for tile in area.tiles):
            return f"the {area.kind}"
    return None


def refusal(state: FieldBattle, unit: Unit, stand: NewStand) -> str | None:
    formation = state.formation(unit)
    if not state.troop(unit).fights:
        return f"The {unit.title} are no soldiers."
    if formation == "mob":
        if stand is None:
            return "Choose a formed or a loose stand for the mob."
        if state.spare_stands(unit.side, stand) <= 0:
            return f"Every {stand} stand of yours is in use."
        if rally_point(state, unit) is None:
            return "A mob forms only by a leader, standard, camp, bridge, village or crossroads."
    elif stand is not None:
        return f"The {unit.title} have a stand already."
    elif not unit.stragglers:
        return f"The {unit.title} have no stragglers."
    elif formation == "floor" and zone_of(state, unit) == "fight":
        return "Nobody comes back to a floor while it is fought over."
    return None


def rally_terms(state: FieldBattle, unit: Unit, stand: NewStand) -> RollTerms:
    rules, zone = state.rules, zone_of(state, unit)
    modifier, notes = modifiers([(rules.rally.loose * ((stand or unit.stand) == "loose"), "loose")])
    waiting = unit.ranks if stand else unit.stragglers
    return RollTerms(
        "rally",
        zone,
        rules.curve,
        modifier,
        max(0, rules.rally.harmless_ones.at(zone)),
        tuple(men * rules.judgement.rallied for men in range(waiting + 1)),
        unit.men,
        rules.judgement.runner,
        min(waiting, rules.rally.breaks_below) if stand else 1,
        notes=notes,
    )


def _check(state: FieldBattle, side: Side, order: Rally) -> None:
    unit = fresh_unit(state, side, order.unit)
    if why := refusal(state, unit, order.stand):
        raise IllegalAction(why)
    if not state.floor_of(unit):
        check_dice(state, order.dice, 1)
    elif order.dice:
        raise IllegalAction("A floor of the castle needs no rally roll.")


def _rally(play: Play[FieldBattle], side: Side, order: Rally) -> None:
    state, number = play.state, order.unit
    unit = state.units[number]
    state.spent += (number,)
    joined, trouble = unit.stragglers, 0
    if order.dice:
        joined, trouble, _ = throw(play, number, rally_terms(state, unit, order.stand), order.dice)
    if joined:
        ranks = joined if order.stand else unit.ranks + joined
        state.change(
            number, stand=order.stand or unit.stand, ranks=ranks, stragglers=unit.men - ranks
        )
        play.emit(Rallied(side=side, unit=number, men=joined))
    lose(play, number, trouble, "fled")


def options(state: FieldBattle, number: int) -> Iterator[Rally]:
    unit = state.units[number]
    stands: tuple[NewStand, ...] = (None, "formed", "loose")
    for stand in stands:
        if refusal(state, unit, stand) is None:
            dice = 0 if state.floor_of(unit) else best_dice(rally_terms(state, unit, stand))
            yield Rally(number, dice, stand)


RALLY = Order(Rally, _check, _rally)
