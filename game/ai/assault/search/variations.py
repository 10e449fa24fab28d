"""Small changes to a step's orders."""

from dataclasses import replace
from typing import Any

from game.ai.assault import archery
from game.ai.assault.search.drafts import Draft, Orders, obeyed
from game.ai.assault.search.ideas import Ideas
from game.core.dice import Dice
from game.core.game import Game, View
from game.core.machine import Action
from game.rules.assault import ladders, ram
from game.rules.assault.actions import AimRam, Deploy, Move, RaiseLadders, Shoot, TakeDownLadder


class Variations:
    """Each is legal as a whole."""

    def __init__(self, view: View[Any], dice: Dice) -> None:
        self._view, self._dice, self._ideas = view, dice, Ideas(view, dice)
        self._holding: tuple[Draft | None, frozenset[int]] = None, frozenset()

    def of(self, draft: Draft) -> Draft | None:
        """None if the change that was drawn comes to nothing."""
        if isinstance(draft.last, RaiseLadders):
            return self._other_ladders(draft)
        # A deployment would undo whatever came before it.
        fixed = sum(isinstance(it, Deploy) for it in draft.early[:1])
        lot, early = self._dice.below(20), list(draft.early)
        if lot < 4 and early[fixed:]:
            index = fixed + self._dice.below(len(early) - fixed)
            early[index : index + 1] = self._less(early[index])
            return self.with_early(draft, early)
        if lot == 4 and isinstance(draft.last, Shoot):
            return self._other_volleys(draft)
        if lot < 9 and early and self._view.turn:  # It may take men from the orders that there are.
            ideas = self._ideas.next(self._view.state)
            return self.with_early(draft, ideas + early) if ideas else None
        ideas = self._ideas.next(draft.game.state)
        return self._ended(draft, draft.game.copy(), draft.early, ideas) if ideas else None

    def with_early(self, draft: Draft, early: list[Action]) -> Draft | None:
        """With these in place of its early orders, as far as they can be given."""
        return self._ended(draft, self._view.sample(0), (), early)

    def _less(self, order: Action) -> list[Action]:
        """Nobody goes, or only the better or the worse half."""
        if not isinstance(order, Move) or len(order.men) < 2 or self._dice.below(2):
            return []
        half = len(order.men) // 2
        return [replace(order, men=self._dice.lot((order.men[:half], order.men[half:])))]

    def _ended(
        self, draft: Draft, game: Game[Any], given: Orders, more: list[Action]
    ) -> Draft | None:
        added = obeyed(game, self._view, more)
        if added is None or given + added == draft.early:
            return None
        last = draft.last
        if isinstance(last, Shoot):
            last = archery.volleys(game.state, self._view.side, set(self._holding_fire(draft)))
        return Draft(given + added, last, game)

    def _other_volleys(self, draft: Draft) -> Draft | None:
        """The archers of one place hold their fire, or cease to."""
        state, side = draft.game.state, self._view.side
        if not (able := archery.volleys(state, side, set()).volleys):
            return None
        holding, archers = set(self._holding_fire(draft)), set(self._dice.lot(able).archers)
        holding = holding - archers if holding & archers else holding | archers
        return draft._replace(last=archery.volleys(state, side, holding))

    def _holding_fire(self, draft: Draft) -> frozenset[int]:
        if self._holding[0] is not draft:
            self._holding = draft, draft.holding_fire()
        return self._holding[1]

    def _other_ladders(self, draft: Draft) -> Draft | None:
        assert isinstance(draft.last, RaiseLadders)
        dice, state = self._dice, draft.game.state
        chosen, lot, early = (
            [it.crenel for it in draft.last.parties],
            dice.below(10),
            list[Action](),
        )
        if lot == 0 and (doors := ram.doors_in_reach(state)[1:]):
            early = [AimRam(dice.lot(doors).id)]
        elif lot < 3 and chosen:
            walk = state.castle.crenels[dice.lot(chosen)].walk
            chosen = [it for it in chosen if state.castle.crenels[it].walk != walk]
        elif lot < 8 and chosen:
            chosen.remove(dice.lot(chosen))
        beset = [it for it in state.castle.walk_above.values() if ladders.at_foot(state, it)]
        if lot >= 5 and beset and (crenel := dice.lot(dice.lot(beset).crenels)) not in chosen:
            idle = [it for it, men in state.ladders.items() if not men and it not in chosen]
            if idle and ladders.cannot_set(state, crenel, chosen):
                here = state.castle.crenels[crenel].walk
                near = [it for it in idle if state.castle.crenels[it].walk == here]
                early = [TakeDownLadder(dice.lot(near or idle))]
            chosen.append(crenel)
        game = draft.game.copy()
        if (added := obeyed(game, self._view, early)) is None:
            return None
        last = ladders.parties_at(game.state, chosen)
        same = not added and last == draft.last
        return None if same or game.view().refusal(last) else Draft(draft.early + added, last, game)
