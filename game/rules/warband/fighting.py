"""Shooting and melee: the attacker takes his stance, the defender his, and the dice are thrown."""

from collections import Counter
from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Action, Order
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.warband import (
    activating,
    checks,
    losses,
    orders,
    rolls,
    stances,
    tide,
    victory,
)
from game.rules.warband.actions import Fight, Shoot
from game.rules.warband.bitboards import Spots, mask_of
from game.rules.warband.engagement import Engagement, Fighter, FightTerms, shooters
from game.rules.warband.events import AbilityUsed, Clashed, Struck
from game.rules.warband.paths import SHORT, Paths, shift
from game.rules.warband.rolls import Blows
from game.rules.warband.state import PendingActivation, Stance, WarbandBattle


def engagement(state: WarbandBattle) -> Engagement:
    deed = state.pending
    return Engagement(state, deed.unit, deed.target, deed.kind == "shot")


def choosing(fight: Engagement) -> Fighter:
    """Whose stance is wanted."""
    return fight.attacker if fight.state.pending.attack is None else fight.defender


def must_ask(state: WarbandBattle) -> bool:
    fighter = choosing(fight := engagement(state))
    asks = state.standing[state.units[fighter.unit].side][fighter.role] == "ask"
    return asks and stances.has_choice(fight, fighter)


def stance_options(state: WarbandBattle, side: Side) -> Iterator[Action]:
    fighter = choosing(fight := engagement(state))
    yield Fight(ready := stances.ready(fight, fighter, state.pending.attack))
    others = (Stance(), stances.plain(fighter), *stances.additions(fight, fighter, Stance()))
    yield from (Fight(stance) for stance in dict.fromkeys(others) if stance != ready)


def shot_options(state: WarbandBattle, unit: int) -> Iterator[Shoot]:
    reach = state.profile(unit).range
    if reach and not state.is_exhausted(unit) and activating.can_pay(state, unit):
        for target in state.fielded(ENEMY[state.units[unit].side]):
            if state.within(unit, target, reach) and shooters(state, unit, target):
                yield Shoot(unit, target)


def settle_attack(play: Play[WarbandBattle]) -> None:
    if play.state.pending.attack is None:
        _take_stance(play.state, _standing_stance(play.state))


def resolve(play: Play[WarbandBattle]) -> None:
    state = play.state
    deed, fight = state.pending, engagement(state)
    attack, defence = deed.attack or Stance(), deed.defence or _standing_stance(state)
    terms = fight.terms(attack, defence)
    state.deed = None
    if not attack.shelter:
        fight.attacker = fight.attacker._replace(shields=())
    if not defence.shelter:
        fight.defender = fight.defender._replace(shields=())
    _spend(play, fight.attacker, fight.defender, attack)
    _spend(play, fight.defender, fight.attacker, defence)
    if fight.shooting:
        killed = _strike(play, fight, fight.attacker, terms.attack)
        doubled = is_sung(state, deed.unit)
        _remove(play, fight, fight.defender, killed, state.units[deed.unit].spots, doubled)
        activating.exert(play, deed.unit)
        _tire_after(play, fight, attack, defence)
    else:
        _melee(play, fight, terms, attack, defence)
    victory.end_if_leaderless(play)


def _melee(
    play: Play[WarbandBattle], fight: Engagement, terms: FightTerms, attack: Stance, defence: Stance
) -> None:
    state, charger, charged = play.state, fight.attacker.unit, fight.defender.unit
    assert terms.answer
    stood = {unit: state.units[unit].spots for unit in (charger, charged)}
    sung = {unit: is_sung(state, unit) for unit in stood}
    dealt = _strike(play, fight, fight.attacker, terms.attack)
    taken = _strike(play, fight, fight.defender, terms.answer)
    _remove(play, fight, fight.defender, dealt, stood[charger], sung[charger])
    _remove(play, fight, fight.attacker, taken, stood[charged], sung[charged])
    won = rolls.charger_wins(dealt, taken, terms.attack, terms.answer, terms.stands)
    victor, loser = (charger, charged) if won else (charged, charger)
    wiped_out = [unit for unit in stood if not state.units[unit].men]
    side = None if wiped_out else state.units[loser].side
    play.emit(Clashed(charger=charger, charged=charged, losses=(taken, dealt), loser=side))
    _tire_after(play, fight, attack, defence)
    for unit in wiped_out:
        near = state.grid.near(stood[unit], state.rules.bands.short)
        for friend in state.fielded(state.units[unit].side):
            if mask_of(state.units[friend].spots) & near:
                losses.tire(play, friend, 1, "rout")
    if not wiped_out and not _fall_back(play, loser, victor) and not terms.stands:
        _fall_back(play, victor, loser)


def _fall_back(play: Play[WarbandBattle], unit: int, victor: int) -> bool:
    spots = Paths(play.state, unit, band=SHORT).retreat(victor)
    if spots:
        shift(play, unit, spots, "fall_back")
        tide.wade(play, unit)
    return spots is not None


def _spend(play: Play[WarbandBattle], fighter: Fighter, foe: Fighter, stance: Stance) -> None:
    it = play.state.units[fighter.unit]
    for name in stance.boxes:
        orders.take_from_board(play.state, it.warband, name)
        play.emit(AbilityUsed(side=it.side, unit=fighter.unit, box=name))
    losses.tire(play, foe.unit, -stance.harden - stance.expose, "spent")


def _strike(play: Play[WarbandBattle], fight: Engagement, fighter: Fighter, blows: Blows) -> int:
    dice, saves, killed = rolls.strike(play.dice, blows)
    play.emit(
        Struck(
            side=play.state.units[fighter.unit].side,
            unit=fighter.unit,
            target=fight.foe_of(fighter).unit,
            shooting=fight.shooting,
            dice=dice,
            armour=blows.armour,
            saves=saves,
            saves_on=blows.saves_on,
            killed=killed,
            expected=round(rolls.mean_kills(blows), 3),
        )
    )
    return killed


def is_sung(state: WarbandBattle, unit: int) -> bool:
    return state.profile(unit).leads and any(
        state.profile(it).sings and state.within(unit, it, state.rules.bands.short)
        for it in state.members(state.units[unit].warband)
    )


def _remove(
    play: Play[WarbandBattle],
    fight: Engagement,
    target: Fighter,
    killed: int,
    foe: Spots,
    doubled: bool,
) -> None:
    state = play.state
    spots = state.units[target.unit].spots
    for unit, men in Counter(target.shields[:killed]).items():
        beside = sorted(state.units[unit].spots, key=lambda it: state.grid.gap(it, spots[0]))
        losses.slay(play, unit, beside[:men], "shot" if fight.shooting else "melee", doubled)
    front = state.grid.nearest(mask_of(spots), state.grid.nearest_spot(*state.grid.middle(foe)))
    fallen = losses.hindmost(state, target.unit, max(0, killed - len(target.shields)), front)
    losses.slay(play, target.unit, fallen, "shot" if fight.shooting else "melee", doubled)


def _tire_after(
    play: Play[WarbandBattle], fight: Engagement, attack: Stance, defence: Stance
) -> None:
    boxes = play.state.rules.boxes
    for fighter, own, other in (
        (fight.attacker, attack, defence),
        (fight.defender, defence, attack),
    ):
        change = sum(boxes[it].fatigue for it in own.boxes)
        change += sum(boxes[it].enemy_fatigue for it in other.boxes)
        if fight.shooting:
            losses.tire(play, fighter.unit, change, "ability")
        else:
            losses.tire(play, fighter.unit, 1 + change, "melee")


def _standing_stance(state: WarbandBattle) -> Stance:
    fighter = choosing(fight := engagement(state))
    if state.standing[state.units[fighter.unit].side][fighter.role] == "ready":
        return stances.best_odds(fight, fighter, state.pending.attack)
    return stances.plain(fighter)


def _take_stance(state: WarbandBattle, stance: Stance) -> None:
    deed = state.pending
    state.deed = deed._replace(defence=stance) if deed.attack else deed._replace(attack=stance)


def _check_fight(state: WarbandBattle, side: Side, order: Fight) -> None:
    fight = engagement(state)
    if fault := stances.fault_in(fight, choosing(fight), order.stance):
        raise IllegalAction(fault)


def _check_shot(state: WarbandBattle, side: Side, order: Shoot) -> None:
    activating.check_exertion(state, side, order.unit)
    checks.enemy_unit(state, side, order.target)
    reach = state.profile(order.unit).range
    if not reach:
        raise IllegalAction("This unit has nothing to shoot with.")
    if not state.within(order.unit, order.target, reach):
        raise IllegalAction(f"They are out of range: this unit shoots {reach} tiles.")
    if not shooters(state, order.unit, order.target):
        raise IllegalAction("They are out of sight.")


def _shoot(play: Play[WarbandBattle], side: Side, order: Shoot) -> None:
    activating.pay(play.state, order.unit)
    play.state.deed = PendingActivation("shot", order.unit, order.target)
    play.interrupt("attack")


SHOOT: Order[WarbandBattle, Shoot] = Order(Shoot, _check_shot, _shoot)
FIGHT: Order[WarbandBattle, Fight] = Order(
    Fight,
    _check_fight,
    lambda play, side, order: _take_stance(play.state, order.stance),
    ends_step=True,
)
