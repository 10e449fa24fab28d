"""Hands the armies to the land rules, and takes them back when the fighting is over."""

from game.core.events import Result
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.campaign import hirelings, problems, victory
from game.rules.campaign.chronicle import leaders, led_into_battle, record
from game.rules.campaign.state import Siege
from game.rules.risk.setting_up import free_spot
from game.rules.risk.zones import zone_of

BASES: dict[Side, str] = {ATTACKER: "camp", DEFENDER: "castle"}
SUBGAME = "risk"


def fight_if_called(play: Play[Siege]) -> None:
    state, field, called = play.state, play.state.field, play.state.called
    if called is None:
        return
    field.turn, field.last_round, field.night = 0, called.rounds, called.night
    field.first = field.side = called.side
    field.lulls, field.rash, field.fates, field.broken, field.shames = 0, (), (), (), ()
    for number, unit in enumerate(field.units):
        field.change(number, braved=zone_of(field, unit))
    state.muster = tuple(unit.alive for unit in field.units)
    state.held = tuple(field.holders.items())
    record(play, "gave_battle", called.side, night=called.night, leaders=leaders(state))
    play.call(SUBGAME)


def after_battle(play: Play[Siege], result: Result) -> None:
    state, field = play.state, play.state.field
    state.called, field.night = None, False
    if result.reason == "withdrew":
        assert result.winner
        victory.give_up(play, ENEMY[result.winner])
        return
    followers = hirelings.followers(state, ATTACKER)
    raided = any(2 * field.units[it].men < state.muster[it] for it in followers)
    _count_losses(play)
    _regroup(play)
    _settle_heroes(play)
    for side in SIDES:
        problems.stand_down(state, side)
        if side in field.rash:
            state.establish(side, "rash")
        taken = [it for it, was in state.held if was != side == field.holders[it]]
        if taken:
            record(play, "took", side, places=tuple(taken))
        if side == DEFENDER and (raided or BASES[ATTACKER] in taken):
            problems.inflict(play, ATTACKER, state.rules.troubles.camp_lost)
    victory.judge_the_fight(play, {side: led_into_battle(state, side) for side in SIDES})


def _count_losses(play: Play[Siege]) -> None:
    state = play.state
    lost, ran = dict.fromkeys(SIDES, 0), dict.fromkeys(SIDES, 0)
    for before, unit in zip(state.muster, state.field.units, strict=True):
        lost[unit.side] += before - unit.alive
        ran[unit.side] += unit.fled + unit.stragglers
    record(play, "toll", lost=tuple(lost.items()), ran=tuple(ran.items()))
    for side in SIDES if any(lost.values()) else ():
        state.establish(side, "fought")
        if lost[side] < lost[ENEMY[side]]:
            state.establish(side, "won")


def _regroup(play: Play[Siege]) -> None:
    """Overnight the runaways come back, and every unit forms on its own stand again."""
    state, field = play.state, play.state.field
    for number, unit in enumerate(field.units):
        if not unit.alive:
            if state.muster[number]:
                record(play, "unit_lost", ENEMY[unit.side], unit=number, how="killed")
            continue
        tile, base = unit.tile if unit.ranks else None, BASES[unit.side]
        if number in state.relief:
            tile = None if unit.stand == "mob" != unit.drill else tile
        elif tile is None and field.holders[base] == unit.side:
            tile = free_spot(field, number, sorted(field.ground.places[base]))
        ranks = unit.alive if tile else 0
        field.change(number, tile=tile or unit.tile, stand=unit.drill, shamed=False)
        field.change(number, ranks=ranks, stragglers=0, fled=0, idle=0)
        if not ranks:
            field.change(number, hero=None)
            how = "driven_off" if number in state.relief else "scattered"
            record(play, "unit_lost", ENEMY[unit.side], unit=number, how=how)


def _settle_heroes(play: Play[Siege]) -> None:
    state, field, troubles = play.state, play.state.field, play.state.rules.troubles
    for number, name, fate in field.fates:
        hero, unit = state.rules.heroes[name], field.units[number]
        if fate == "unharmed":
            continue
        shamed = fate in ("fool", "coward")
        record(play, "hero", hero=name, fate=fate)
        if fate == "wounded" and unit.ranks:
            field.change(number, hero=name)
        elif hero.leads:
            problem = troubles.leader_shamed if shamed else troubles.leader_lost
            problems.inflict(play, unit.side, problem)
        if fate == "captured":
            state.captives += ((number, name),)
