"""Each fights as the warband player of his name does, and reforms his army in his own way."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from typing import Any

from game.ai.player import RANDOM, Advice, Character, Player
from game.ai.warband.players import PLAYERS as IN_BATTLE
from game.ai.warband.veteran import Veteran
from game.core.game import View
from game.core.machine import Action, Done
from game.rules.road import reforming
from game.rules.road.reforming import Reform, Units
from game.rules.road.state import Road


@dataclass(frozen=True)
class Campaigner:
    fighter: Player
    reformed: Callable[[Road, int], Units]

    def choose(self, view: View[Any]) -> Action:
        if battle := view.inner():
            return self.fighter.choose(battle)
        return next(self._reforms(view), Done())

    def _reforms(self, view: View[Road]) -> Iterator[Reform]:
        for index, warband in enumerate(view.state.army):
            order = Reform(index, self.reformed(view.state, index))
            if order.units != warband.units and not view.refusal(order):
                yield order


@dataclass(frozen=True)
class CampaignVeteran(Campaigner):
    fighter: Veteran

    def advise(self, view: View[Any]) -> Advice:
        if battle := view.inner():
            return self.fighter.advise(battle)
        if order := next(self._reforms(view), None):
            return Advice(order, "Close up the thin units: a handful of men only feeds the enemy.")
        return Advice(Done(), "March: the army will serve as it stands.")


def _as_campaigner(it: Character) -> Character:
    def seeded(seed: int) -> Player:
        if isinstance(fighter := it.seeded(seed), Veteran):
            return CampaignVeteran(fighter, reforming.closed_up)
        return Campaigner(fighter, reforming.in_mass if it.name == "warlord" else _as_it_came)

    return Character(it.name, it.title, it.description, seeded)


def _as_it_came(state: Road, warband: int) -> Units:
    return state.army[warband].units


PLAYERS = (*(_as_campaigner(it) for it in IN_BATTLE if it is not RANDOM), RANDOM)
