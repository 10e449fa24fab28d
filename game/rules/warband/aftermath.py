"""The aftermath: what is left of an army for its next battle."""

from collections.abc import Iterable
from typing import NamedTuple

from game.core.errors import BadFile, Problem
from game.core.events import Result
from game.core.sides import ATTACKER, Side
from game.core.state import State
from game.rules.warband import mustering
from game.rules.warband.model import Ending, WarbandRules
from game.rules.warband.state import SurvivingWarband, WarbandBattle
from game.rules.warband.victory import ending_of

NO_ROOM = "The army cannot march on to this scenario, which lacks its warbands or its troops."
_CAMPAIGNS_NEXT = "stamford-bridge"


class SurvivingUnit(NamedTuple):
    troop: str
    mustered: int
    lost: int
    """For good."""
    recruits: int = 0

    @property
    def men(self) -> int:
        return self.mustered - self.lost + self.recruits


class WarbandAftermath(NamedTuple):
    """One warband's count after the battle."""

    warband: int
    injured: bool
    remnants: tuple[SurvivingUnit, ...]
    turned_away: int
    """Recruits who found no unit to join."""


def opens_the_campaign(rules: WarbandRules) -> bool:
    """Whether the campaign of 1066 can be taken up from any ending of this battle."""
    endings = (it for _, it in rules.victory if isinstance(it, Ending))
    return rules.aftermath.scenario == _CAMPAIGNS_NEXT and any(it.marches_on for it in endings)


def has_sequel(state: WarbandBattle, result: Result) -> bool:
    return opens_the_campaign(state.rules) or bool(returns(state, result))


def returns(state: WarbandBattle, result: Result) -> list[WarbandAftermath]:
    """The attacker's. Empty if his army does not march on."""
    ending = ending_of(state, result.winner, result.level)
    return counts(state, ATTACKER, ending.recruits) if ending.marches_on else []


def counts(state: WarbandBattle, side: Side, recruiting: bool) -> list[WarbandAftermath]:
    return [_count(state, warband, recruiting) for warband in state.setup.warbands_of(side)]


def survivors(state: WarbandBattle, result: Result) -> tuple[SurvivingWarband, ...]:
    return warbands_left(state, returns(state, result))


def warbands_left(
    state: WarbandBattle, counted: Iterable[WarbandAftermath]
) -> tuple[SurvivingWarband, ...]:
    """An injury tires a warlord for one battle, and costs him dice in every one."""
    rules, left = state.rules, []
    for it in counted:
        before = state.setup.veterans_of(it.warband)
        dice = max(rules.aftermath.injured_dice * it.injured, before.dice_lost if before else 0)
        units = tuple((unit.troop, unit.men) for unit in it.remnants if unit.men)
        fatigue = rules.aftermath.injured_fatigue * it.injured
        left.append(SurvivingWarband(rules.warbands[it.warband].name, units, fatigue, dice))
    return tuple(left)


def marched_on(state: WarbandBattle, result: Result, following: State, file: str) -> WarbandBattle:
    """The opening of the next battle, with the survivors in place of its own lists.

    Raises BadFile, for the scenario's file, if it has no place for them.
    """
    army = survivors(state, result)
    if isinstance(following, WarbandBattle):
        rules = following.rules
        names = {it.name for it in rules.warbands if it.side == ATTACKER}
        troops = {troop for it in army for troop, _ in it.units}
        if names >= {it.name for it in army} and troops <= rules.troops.keys():
            return mustering.begin(rules, following.setup.board, army)
    raise BadFile(Problem(file, NO_ROOM))


def _count(state: WarbandBattle, warband: int, recruiting: bool) -> WarbandAftermath:
    rules = state.rules
    warlord, *units = (state.units[index] for index in state.members(warband))
    remnants = [
        SurvivingUnit(
            it.troop, it.mustered, (it.mustered - len(it.men)) // rules.aftermath.lost_one_in
        )
        for it in units
    ]
    turned_away = 0
    for of_class, recruits in rules.aftermath.recruits.items() if recruiting else ():
        for _ in range(recruits):
            able = [
                index
                for index, it in enumerate(remnants)
                if rules.troops[it.troop].of_class == of_class
                and it.troop not in rules.warbands[warband].hires
                and 0 < it.men < (rules.troops[it.troop].men or rules.units.most)
            ]
            if able:
                weakest = min(able, key=lambda index: remnants[index].men)
                remnants[weakest] = remnants[weakest]._replace(
                    recruits=remnants[weakest].recruits + 1
                )
            else:
                turned_away += 1
    return WarbandAftermath(warband, not warlord.men, tuple(remnants), turned_away)
