"""A storm, man by man: the assault is handed the fit men and the ruins, and hands them back."""

from collections import Counter
from typing import Any

from game.core.errors import IllegalAction
from game.core.events import Result
from game.core.game import View
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.assault import setting_up as assault
from game.rules.assault.deployments import ready_deployments, ways_from_outside
from game.rules.campaign import cannon, problems, reasons, victory
from game.rules.campaign.actions import Storm
from game.rules.campaign.chronicle import leaders, record
from game.rules.campaign.state import Siege
from game.rules.campaign.storm_rules import troop_key
from game.rules.risk.state import FieldBattle
from game.rules.works.setup import Army, Purchases
from game.rules.works.state import Works
from game.rules.works.subgame import RESIGNED

SUBGAME = "storm"


def fit_units(field: FieldBattle, side: Side) -> list[int]:
    """All of the besiegers but their gunners, against those who are in the castle."""
    fighters = ((n, it) for n, it in field.fighters(side) if field.troop(it).arm != "artillery")
    return [number for number, it in fighters if side == ATTACKER or field.floor_of(it)]


def heart(state: Siege, side: Side) -> int:
    """What each man of a side would add to his melee factor."""
    table, count = state.rules.storm.heart, len(state.problems[side])
    return table[count] if side == DEFENDER and count < len(table) else 0


def fit_men(state: Siege, side: Side) -> Counter[str]:
    """By the storm's troops."""
    men, field = Counter[str](), state.field
    for number in fit_units(field, side):
        men[troop_key(field.units[number].troop, heart(state, side))] += field.units[number].ranks
    return men


def refusal(state: Siege) -> str | None:
    field, rules = state.field, state.rules
    if not rules.storm.man_by_man:
        return "This castle is stormed by the land rules: give battle."
    if field.holders["castle"] == ATTACKER:
        return "The castle is yours already."
    if any(it.name == "stormed" and state.turn - it.day <= rules.storm.rest for it in state.facts):
        return "Your men have not got over the last storm."
    gaps = (field.ground.castle_gaps[field.units[it].tile] for it in fit_units(field, ATTACKER))
    if not any(gap <= rules.zones.aware for gap in gaps):
        return "Bring a unit within sight of the walls first."
    men, start = fit_men(state, ATTACKER).total(), state.setup.storm_setup.castle.of_kind("start")
    if men > sum(len(place.tiles) for place in start):
        return "There is no room before the walls for so many men."
    return None


def _check(state: Siege, side: Side, order: Storm) -> None:
    if why := refusal(state):
        raise IllegalAction(why)


def _call_for(play: Play[Siege], side: Side, order: Storm) -> None:
    play.state.establish(ATTACKER, "stormed")


def is_called(state: Siege) -> bool:
    return any(it.name == "stormed" and it.day == state.turn for it in state.facts[-1:])


def begin(play: Play[Siege]) -> None:
    state = play.state
    men = {side: fit_men(state, side) for side in SIDES}
    totals = tuple((side, men[side].total()) for side in SIDES)
    record(
        play, "storm", ATTACKER, men=totals, ways_in=state.field.breached, leaders=leaders(state)
    )
    if men[DEFENDER]:
        state.storm = _arrayed(state, *(Army(tuple(men[side].items()), ()) for side in SIDES))
        play.call(SUBGAME, "attacker_sets_up")
    else:
        _take_the_castle(play)
        victory.end_if_decided(play)


def _arrayed(state: Siege, besiegers: Army, garrison: Army) -> Works:
    storm = Works.bare(state.setup.storm_setup.with_purchases(Purchases(besiegers, garrison)))
    parts = state.setup.storm_parts
    storm.damage.points = {parts[it]: n for it, n in state.damage.points.items() if it in parts}
    storm.damage.suffered = frozenset(
        (parts[it], e) for it, e in state.damage.suffered if it in parts
    )
    opened = (parts[it] for it in cannon.gates(state) if it in state.field.breached and it in parts)
    storm.open_doors, storm.earth = tuple(opened), dict(state.earth)
    storm.men_at = {side: dict.fromkeys(storm.castle.places, ()) for side in SIDES}
    storm.garrison_unseen = True
    storm.swept = tuple(it.inner for it in ways_from_outside(storm)) if is_swept(state) else ()
    for side in SIDES:
        assault.deploy(storm, side, next(ready_deployments(storm, side)))
    return storm


def is_swept(state: Siege) -> bool:
    """Whether the cannon would keep the defenders out of the ways in."""
    gun = cannon.gun_of(state, ATTACKER)
    served = all(
        reasons.is_true(state, ATTACKER, need)
        for argument in state.rules.arguments.values()
        if argument.result == "bombard"
        for need in argument.needs
    )
    return bool(state.rules.storm.gun_sweeps and gun and served)


def in_hand(state: Siege) -> Works:
    assert state.storm
    return state.storm


def view_of(view: View[Any]) -> View[Any] | None:
    """The storm, if there is one. The storm's own controls have a view of it already."""
    if isinstance(view.state, Works):
        return view
    return view.inner() if view.state.storm else None


def after_storm(play: Play[Siege], result: Result) -> None:
    state, storm = play.state, in_hand(play.state)
    if result.reason == RESIGNED:
        assert result.winner
        victory.give_up(play, ENEMY[result.winner])
        return
    led = {side: state.leader(side) for side in SIDES}
    dead = {side: _bury(state, storm, side) for side in SIDES}
    record(play, "storm_ended", None, how=result.reason, turns=storm.turn, dead=tuple(dead.items()))
    _bring_back_the_damage(play, storm)
    if result.reason == "taken":
        _take_the_castle(play)
    for side in SIDES:
        problems.stand_down(state, side)
        if any(dead.values()):
            state.establish(side, "fought")
        if dead[side] < dead[ENEMY[side]]:
            state.establish(side, "won")
    victory.judge_the_fight(play, led)


def _bury(state: Siege, storm: Works, side: Side) -> int:
    """Each troop's dead come from its largest units. Gives their number."""
    field, bonus = state.field, heart(state, side)
    fallen = [storm.setup.men[it].troop for it in storm.setup.army[side] if not storm.place[it]]
    for troop in fallen:
        own = (
            it for it in fit_units(field, side) if troop_key(field.units[it].troop, bonus) == troop
        )
        problems.remove_man(field, max(own, key=lambda it: field.units[it].ranks))
    return len(fallen)


def _bring_back_the_damage(play: Play[Siege], storm: Works) -> None:
    state = play.state
    for floor, part in state.setup.storm_parts.items():
        if points := storm.damage.of(part):
            state.damage.points[floor] = points
        state.damage.suffered |= {(floor, it) for at, it in storm.damage.suffered if at == part}
    state.earth = tuple(storm.earth.items())
    cannon.take_stock(play)


def _take_the_castle(play: Play[Siege]) -> None:
    """Those who are left in it are prisoners, and the largest unit of the besiegers marches in."""
    field = play.state.field
    for number, unit in field.army(DEFENDER):
        if field.floor_of(unit):
            field.change(number, ranks=0, idle=0, hero=None, captured=unit.captured + unit.alive)
    if victors := fit_units(field, ATTACKER):
        seat = max(field.ground.floors.values(), key=lambda it: (it.kind == "keep", not it.feet))
        field.change(max(victors, key=lambda it: field.units[it].ranks), tile=seat.anchor)
    field.holders["castle"] = ATTACKER


def clear_away(play: Play[Siege]) -> None:
    play.state.storm = None


STORM = Order(Storm, _check, _call_for, ends_step=True)
