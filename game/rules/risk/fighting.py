"""The melee roll, by which archers also shoot."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.rules.risk import heroes, walls
from game.rules.risk.actions import Shoot, Strike
from game.rules.risk.checks import check_dice, fresh_unit, own_unit
from game.rules.risk.facings import facing_towards, turned_towards, turns_between
from game.rules.risk.losses import lose
from game.rules.risk.rolls import Note, RollTerms, best_dice, modifiers, throw, values
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import enemies_by_gap, zone_of


def foes(state: FieldBattle, unit: Unit) -> list[int]:
    """The enemies in a unit's fight zone that it can get at."""
    near = [n for inches, n in enemies_by_gap(state, unit) if inches <= state.rules.zones.fight]
    if state.floor_of(unit):
        return near
    floors = ((n, state.floor_of(state.units[n])) for n in near)
    return [n for n, floor in floors if not floor or _way_at(state, unit, n)]


def _way_at(state: FieldBattle, unit: Unit, target: int) -> walls.Crossing | None:
    floor = state.floor_of(state.units[target])
    return walls.way_across(state, unit, floor) if floor and not state.floor_of(unit) else None


def yet_to_fight(state: FieldBattle) -> list[int]:
    return [n for n, it in state.fighters(state.side) if n not in state.fought and foes(state, it)]


def is_flanked(state: FieldBattle, unit: Unit, foe: Unit) -> bool:
    if state.formation(unit) not in ("formed", "loose") or state.floor_of(foe):
        return False
    return turns_between(unit.facing, facing_towards(unit.tile, foe.tile)) > 1


def kills_a_six(state: FieldBattle, unit: Unit, foe: Unit) -> int:
    rides = state.troop(unit).arm == "cavalry" and state.formation(unit) in ("formed", "loose")
    return state.rules.melee.cavalry_rides_down if rides and state.formation(foe) == "mob" else 1


def is_charging(state: FieldBattle, number: int, target: int) -> bool:
    in_the_open = not state.floor_of(state.units[target])
    formed = state.formation(state.units[number]) == "formed"
    return bool(state.rules.melee.charge) and number in state.charged and formed and in_the_open


def _melee_notes(state: FieldBattle, number: int, target: int) -> Iterator[Note]:
    rules, unit, foe = state.rules.melee, state.units[number], state.units[target]
    formation, terrain_at = state.formation(unit), state.setup.board.terrain_at
    yield rules.formation.of(formation), "on a floor" if formation == "floor" else formation
    yield state.troop(unit).melee, state.troop(unit).title
    if state.good_heart and state.floor_of(unit if unit.side == DEFENDER else foe):
        yield (1, "in good heart") if unit.side == DEFENDER else (-1, "foes in good heart")
    yield rules.charge * is_charging(state, number, target), "charging"
    yield rules.flanked * is_flanked(state, unit, foe), "taken in flank"
    yield rules.into_flank * is_flanked(state, foe, unit), "into their flank"
    yield rules.against_mob * (state.formation(foe) == "mob"), "against a mob"
    if way := _way_at(state, unit, target) or dict(state.crossed).get(number):
        yield getattr(rules, way), f"by {way}"
    elif terrain_at(foe.tile) == "hill" != terrain_at(unit.tile) and formation != "floor":
        yield rules.uphill, "uphill"


def _spare(state: FieldBattle, unit: Unit) -> int:
    on_a_stand = state.formation(unit) in ("formed", "loose")
    return max(0, unit.ranks - (state.rules.rally.breaks_below if on_a_stand else 1))


def melee_terms(state: FieldBattle, number: int, target: int) -> RollTerms:
    rules, unit, foe = state.rules, state.units[number], state.units[target]
    modifier, notes = modifiers(_melee_notes(state, number, target))
    each = kills_a_six(state, unit, foe)
    most = min(unit.ranks, -(-foe.ranks // each))
    return RollTerms(
        "melee",
        "fight",
        rules.curve,
        modifier,
        max(0, rules.melee.harmless_ones.fight),
        tuple(float(min(foe.ranks, sixes * each)) for sixes in range(most + 1)),
        unit.ranks,
        rules.judgement.runner,
        least=min(unit.ranks, rules.curve.most_dice),
        spare=_spare(state, unit),
        notes=notes,
    )


def _check_strike(state: FieldBattle, side: Side, order: Strike) -> None:
    unit = own_unit(state, side, order.unit)
    if order.unit in state.fought:
        raise IllegalAction(f"The {unit.title} have fought this round.")
    if order.target not in foes(state, unit) or not state.troop(unit).fights:
        raise IllegalAction(f"That is no enemy in the fight zone of the {unit.title}.")
    check_dice(state, order.dice, melee_terms(state, order.unit, order.target).least)


def _strike(play: Play[FieldBattle], side: Side, order: Strike) -> None:
    state, (number, target) = play.state, (order.unit, order.target)
    unit, foe = state.units[number], state.units[target]
    state.fought += (number,)
    sixes, trouble, _ = throw(play, number, melee_terms(state, number, target), order.dice, target)
    state.change(number, facing=turned_towards(unit.facing, facing_towards(unit.tile, foe.tile)))
    heroes.strike_down(play, target, sixes * kills_a_six(state, unit, foe))
    lose(play, number, trouble, "straggled")


def best_strike(state: FieldBattle, number: int) -> Strike:
    targets = foes(state, state.units[number])
    target = max(targets, key=lambda it: max(values(melee_terms(state, number, it))))
    return Strike(number, target, best_dice(melee_terms(state, number, target)))


def strike_options(state: FieldBattle, side: Side) -> Iterator[Strike]:
    waiting = yet_to_fight(state)
    yield best_strike(state, waiting[0])
    for number in waiting:
        unit, most = state.units[number], state.rules.curve.most_dice
        for target in foes(state, unit):
            yield from (Strike(number, target, n) for n in range(min(unit.ranks, most), most + 1))


def marks(state: FieldBattle, unit: Unit) -> list[int]:
    """The enemies at whom a unit can shoot, the nearest first."""
    if shooting_refusal(state, unit):
        return []
    here, in_sight = state.floor_of(unit), []
    for inches, number in enemies_by_gap(state, unit):
        there = state.floor_of(state.units[number])
        hidden = not (here and there) and any(it and not it.feet for it in (here, there))
        if inches <= state.rules.zones.flight and not hidden:
            in_sight.append(number)
    return in_sight


def shooting_refusal(state: FieldBattle, unit: Unit) -> str | None:
    if not state.troop(unit).bow:
        return f"The {unit.title} have no bows."
    if state.night:
        return "It is too dark to shoot."
    if state.formation(unit) == "mob":
        return "A mob cannot shoot: rally it first."
    return "Archers in the fight zone must fight." if zone_of(state, unit) == "fight" else None


def shot_terms(state: FieldBattle, number: int, target: int) -> RollTerms:
    rules, unit, foe = state.rules, state.units[number], state.units[target]
    floor = state.floor_of(foe)
    covered = floor is not None and floor.id not in state.bare
    perch, ours = state.floor_of(unit), state.troop(unit)
    above = perch is not None and perch.id not in state.bare and floor is None
    modifier, notes = modifiers(
        [
            (rules.shooting.sixes, "shooting"),
            (rules.shooting.cover * covered, "cover"),
            (rules.shooting.height * above, "from the wall"),
            (ours.shooting, ours.title),
            (-state.troop(foe).armour, "armour"),
        ]
    )
    most = min(foe.ranks, -(-unit.ranks // rules.shooting.archers_to_a_kill))
    return RollTerms(
        "melee",
        "flight",
        rules.curve,
        modifier,
        max(0, rules.melee.harmless_ones.flight),
        tuple(map(float, range(most + 1))),
        unit.ranks,
        rules.judgement.runner,
        spare=_spare(state, unit),
        notes=notes,
    )


def _check_shot(state: FieldBattle, side: Side, order: Shoot) -> None:
    unit = fresh_unit(state, side, order.unit)
    if order.target not in marks(state, unit):
        raise IllegalAction(shooting_refusal(state, unit) or "That is no enemy within bowshot.")
    check_dice(state, order.dice, 1)


def _shoot(play: Play[FieldBattle], side: Side, order: Shoot) -> None:
    state, (number, target) = play.state, (order.unit, order.target)
    state.spent += (number,)
    sixes, trouble, _ = throw(play, number, shot_terms(state, number, target), order.dice, target)
    heroes.strike_down(play, target, sixes)
    lose(play, number, trouble, "straggled")


def shot_options(state: FieldBattle, number: int) -> Iterator[Shoot]:
    for target in marks(state, state.units[number]):
        yield Shoot(number, target, best_dice(shot_terms(state, number, target)))


STRIKE = Order(Strike, _check_strike, _strike)
SHOOT = Order(Shoot, _check_shot, _shoot)
