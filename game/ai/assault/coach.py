"""Reviews an assault or siege works with the warlord's search."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from game.ai.assault import advice
from game.ai.assault.search.drafts import Draft, Orders, obeyed, rehearsed
from game.ai.assault.search.planner import SEARCHED, Effort, Planner, Weighed, at_the_walls
from game.ai.assault.search.variations import Variations
from game.ai.review.coach import Hint, Tried
from game.core.dice import Dice
from game.core.game import Game, View
from game.rules.assault.actions import March

EFFORT = Effort(doctrines=2, changes=60, least_gain=0.01)
"""Only a large gain is kept, so that the better orders differ from the player's in few ways."""
_KEPT = 0.85
"""Of the gain, when the better orders are made plainer."""
_BUYING = ("builds", "musters", "keeps", "sites")


@dataclass(frozen=True)
class AssaultCoach:
    planner: Planner

    def chance(self, game: Game[Any]) -> float:
        return self.planner.judge.of_game(game).chance

    def usual(self, view: View[Any]) -> Orders | None:
        draft = None if view.phase.endswith(_BUYING) else rehearsed(view, self.planner.veteran)
        return draft.orders if draft else None

    def hint(self, view: View[Any], given: Orders) -> Hint | None:
        game, (*early, last) = view.sample(0), given
        if view.phase not in SEARCHED or last == March():
            return None
        if (orders := obeyed(game, view, early)) is None or game.view().refusal(last):
            return None
        effort = Effort(6, 0, EFFORT.least_gain) if view.phase == "attacker_sets_up" else EFFORT
        dice = Dice.seeded("coach", self.planner.veteran.seed, view.step)
        own, *_, best = self.planner.tried(view, effort, dice, Draft(orders, last, game))
        if best is not own and view.turn:
            best = self._plainest(view, best, own)
        return Hint(best.draft.orders, best.worth - own.worth) if best.worth > own.worth else None

    def _plainest(self, view: View[Any], best: Weighed, own: Weighed) -> Weighed:
        """Undoes each difference that adds little, so that what is left is the lesson."""
        variations, enough = Variations(view, Dice(0)), _KEPT * best.worth + (1 - _KEPT) * own.worth
        added = [it for it in best.draft.early if it not in own.draft.early]
        for order in (*added, *(it for it in own.draft.early if it not in best.draft.early)):
            early = [it for it in best.draft.early if it != order] + [order] * (order not in added)
            draft = variations.with_early(best.draft, early)
            if draft and (it := self.planner.weighed(view, draft)).worth >= enough:
                best = it
        return best

    def looks_wasteful(self, view: View[Any], given: Orders, usual: Orders) -> bool:
        return advice.plain_fault(view, given, usual) is not None

    def horizon(self, view: View[Any]) -> tuple[int, ...]:
        """The judge has seldom seen a turn wasted or a wall left bare, and sees the harm late."""
        if not view.turn:
            return 5, 6
        if view.phase.endswith("moves"):
            return (2, 3) if at_the_walls(view) else (2, 3, 4)
        return (1, 2) if view.phase in ("moat", "ladders") else (1,)

    def played(self, game: Game[Any], orders: Orders) -> Iterator[Game[Any]]:
        return self.planner.turn_by_turn(game, orders)

    def share(self, game: Game[Any]) -> float:
        return self.planner.share(game.state)

    def advice(self, view: View[Any], given: Tried, better: Tried) -> str:
        return advice.in_words(view, given, better, self.planner.veteran, self.planner.judge)

    def news(self, before: Game[Any], after: Game[Any]) -> str:
        return advice.news(before.state, after.state, after.result)
