"""Finds better orders for a step than the veteran's.

It starts from his orders and from other doctrines', changes a few at a time, and keeps what the
judge prefers. Where he sees least, in set-up and at the ladders, the best must then hold up in
play-outs.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import count, islice
from statistics import fmean
from typing import Any, NamedTuple

from game.ai.assault.commander import Commander
from game.ai.assault.judge import STAGES, Judge, Outlook
from game.ai.assault.search import doctrines
from game.ai.assault.search.drafts import Draft, Orders, is_in_step, rehearsed
from game.ai.assault.search.foresight import foreseen
from game.ai.assault.search.variations import Variations
from game.core.dice import Dice
from game.core.game import Game, View
from game.core.sides import ATTACKER, SIDES
from game.rules.assault.actions import Leave
from game.rules.assault.state import Assault

AS_GOOD = 0.03
"""He draws lots among the deployments that are this near to the best."""
SEARCHED = ("attacker_sets_up", "attacker_moves", *STAGES)
_FULL_SIZE = 300
"""Men and places."""
_TO_THE_WALLS = 4
"""Turns. A set-up shows its worth no sooner."""
_MOST_PROMISED = 0.15
"""A greater promise is seldom kept."""
_AS_GOOD_AS_WON = 0.93
_TRUST = 2.0
"""The judge's word counts for so many play-outs."""


class Effort(NamedTuple):
    """For one step. A very large game gets less."""

    doctrines: int
    changes: int
    least_gain: float = 0.002
    """For a change to be kept. Less is more likely the judge's error."""
    playouts: int = 0
    """Of the best orders, and of the veteran's."""


class Weighed(NamedTuple):
    worth: float
    draft: Draft


@dataclass(frozen=True)
class Planner:
    veteran: Commander
    judge: Judge

    def best(self, view: View[Any], effort: Effort) -> Orders:
        """No orders at all, if the step cannot be planned."""
        dice = Dice.seeded("planner", self.veteran.seed, view.step)
        if not (tried := self.tried(view, effort, dice)):
            return ()
        if view.phase == "attacker_sets_up":
            good = tried[-1].worth - AS_GOOD
            return dice.lot([it for it in tried[:-1] if it.worth >= good]).draft.orders
        own, best = tried[0], tried[-1]
        # The judge takes it that he will leave next turn, so he would put that off for ever.
        if best is own or (Leave() in own.draft.orders and own.worth > _AS_GOOD_AS_WON):
            return own.draft.orders
        return self._raced(view, effort, own, best) if effort.playouts else best.draft.orders

    def _raced(self, view: View[Any], effort: Effort, own: Weighed, best: Weighed) -> Orders:
        """Those that do better when played to the end of the turn, with the judge's word added."""
        samples = range(round(effort.playouts * self.share(view.state)))

        def merit(it: Weighed) -> float:
            endings = (self.played(view, it.draft.orders, 100 * view.step + n) for n in samples)
            played = sum(self.judge.of_game(end).worth(end.state, view.side) for end in endings)
            promise = min(it.worth - own.worth, _MOST_PROMISED)
            doubt = effort.least_gain * (_TRUST + len(samples)) * (it is not own)
            return played + _TRUST * promise - doubt

        return max((own, best), key=merit).draft.orders

    def tried(
        self,
        view: View[Any],
        effort: Effort,
        dice: Dice,
        own: Draft | None = None,
    ) -> list[Weighed]:
        """The orders that it began from come first, by default the veteran's; the best, last."""
        commanders, share = dice.shuffled(self._commanders(view)), self.share(view.state)
        commanders = [*[self.veteran] * bool(own), *commanders[: round(effort.doctrines * share)]]
        if view.phase.endswith("moves") and not at_the_walls(view):
            effort = effort._replace(changes=effort.changes // 8, least_gain=3 * effort.least_gain)
        if not (own := own or rehearsed(view, self.veteran)):
            return []
        tried = {own.orders: (best := self.weighed(view, own))}
        for commander in commanders:
            if (draft := rehearsed(view, commander)) and draft.orders not in tried:
                tried[draft.orders] = it = self.weighed(view, draft)
                best = it if it.worth > best.worth + 2 * effort.least_gain else best
        variations, changes = Variations(view, dice), round(effort.changes * share)
        wanted = len(tried) + changes
        for _ in range(2 * changes):
            if (draft := variations.of(best.draft)) and draft.orders not in tried:
                tried[draft.orders] = it = self.weighed(view, draft)
                best = it if it.worth > best.worth + effort.least_gain else best
                if len(tried) == wanted:
                    break
        return [*tried.values(), best]

    def weighed(self, view: View[Any], draft: Draft) -> Weighed:
        return Weighed(self.outlook(draft).worth(draft.game.state, view.side), draft)

    def outlook(self, draft: Draft) -> Outlook:
        chances, scores = zip(*foreseen(draft, self.veteran, self.judge), strict=True)
        return Outlook(fmean(chances), fmean(scores))

    def share(self, state: Assault) -> float:
        """Of an effort, that a game of this size gets."""
        size = sum(map(state.strength, SIDES)) + len(state.castle.places)
        return min(1, _FULL_SIZE / size)

    def played(self, view: View[Any], orders: Orders, sample: int) -> Game[Any]:
        """Until the next turn has begun. One sample gives any orders the same luck."""
        turns = self.turn_by_turn(view.sample(sample), orders)
        return next(islice(turns, _TO_THE_WALLS * (not view.turn), None))

    def turn_by_turn(self, game: Game[Any], orders: Orders) -> Iterator[Game[Any]]:
        """The game as each turn begins: after these orders, veterans give the rest."""
        view = game.view()
        for order in orders:
            if not is_in_step(game, view) or game.view().refusal(order):  # The dice spoilt it.
                break
            game.rehearse(order)
        for turn in count(view.turn + 1):
            while game.result is None and game.turn < turn:
                game.rehearse(self.veteran.choose(game.view()))
            yield game

    def _commanders(self, view: View[Any]) -> list[Commander]:
        if view.side != ATTACKER:
            return [replace(self.veteran, defence=it) for it in doctrines.DEFENCES]
        attacks = doctrines.ATTACKS if view.turn else doctrines.deployments(view.state)
        return [replace(self.veteran, attack=it) for it in attacks]


def at_the_walls(view: View[Assault]) -> bool:
    """Until the attackers are, or may be in this turn, a longer search finds nothing more."""
    castle, attackers = view.state.castle, view.state.men_at[ATTACKER]
    near = [*castle.walk_above, *(it.id for it in castle.inside)]
    if view.side != ATTACKER:
        near += [it.id for it in castle.of_kind("edge") if view.turn > 2 or not castle.stretches]
    return any(attackers[at] for at in near)
