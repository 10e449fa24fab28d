"""The hero's save: he throws when he would die."""

from collections.abc import Iterator
from typing import Literal

from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.rules.risk.actions import SaveHero
from game.rules.risk.checks import check_dice
from game.rules.risk.events import FateMet
from game.rules.risk.losses import break_if_thin, lose
from game.rules.risk.model import Fate
from game.rules.risk.rolls import RollTerms, best_dice, throw
from game.rules.risk.state import FieldBattle, HeroBlow, Unit
from game.rules.risk.zones import zone_of


def strike_down(play: Play[FieldBattle], number: int, kills: int) -> None:
    """Kill men of a unit. Heroes among them stay in the ranks until they have thrown."""
    state = play.state
    unit = state.units[number]
    kills = min(kills, unit.ranks)
    blows = []
    if unit.hero and kills >= min(state.rules.hero_save.struck_at, unit.men):
        blows.append(HeroBlow(number, unit.hero))
    if state.troop(unit).heroes:
        blows += [HeroBlow(number, None)] * (kills - len(blows))
    lose(play, number, kills - len(blows), "killed")
    if blows:
        state.blows = tuple(blows)
        play.interrupt("save")


def save_terms(state: FieldBattle, unit: Unit | None = None) -> RollTerms:
    """For a hero of this unit, or else the one who is to throw now."""
    rules = state.rules
    zone = zone_of(state, unit or state.units[state.blows[0].unit])
    return RollTerms(
        "hero",
        zone,
        rules.curve,
        0,
        max(0, rules.hero_save.harmless_ones.at(zone)),
        (0.0, rules.judgement.hero),
        len(rules.hero_save.fates),
        rules.judgement.runner,
        least=0,
    )


def _save(play: Play[FieldBattle], side: Side, order: SaveHero) -> None:
    state, blow = play.state, play.state.blows[0]
    fate: Fate | Literal["unharmed", "killed"] = "killed"
    if order.dice:
        sixes, trouble, too_many = throw(play, blow.unit, save_terms(state), order.dice)
        if sixes or too_many:
            fate = state.rules.hero_save.fates[trouble - 1] if trouble else "unharmed"
    state.blows = state.blows[1:]
    play.emit(FateMet(side=side, unit=blow.unit, hero=blow.hero, fate=fate))
    unit = state.units[blow.unit]
    if fate in ("fool", "coward"):
        state.change(blow.unit, shamed=True)
        state.shames += (blow.unit,)
    elif fate != "unharmed":
        state.change(
            blow.unit,
            ranks=unit.ranks - 1,
            fled=unit.fled + (fate == "wounded"),
            captured=unit.captured + (fate == "captured"),
            hero=None if blow.hero else unit.hero,
        )
        break_if_thin(play, blow.unit)
    if blow.hero:
        state.fates += ((blow.unit, blow.hero, fate),)


def options(state: FieldBattle, side: Side) -> Iterator[SaveHero]:
    yield SaveHero(best := best_dice(save_terms(state)))
    yield from (SaveHero(dice) for dice in range(state.rules.curve.most_dice + 1) if dice != best)


SAVE: Order[FieldBattle, SaveHero] = Order(
    SaveHero, lambda state, side, order: check_dice(state, order.dice, 0), _save
)
