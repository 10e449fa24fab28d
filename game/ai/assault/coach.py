"""Reviews an assault or siege works with the warlord's search."""

from dataclasses import dataclass
from typing import Any

from game.ai.assault import advice
from game.ai.assault.search.drafts import Draft, Orders, obeyed, rehearsed
from game.ai.assault.search.planner import SEARCHED, Effort, Planner
from game.ai.review import Hint, Tried
from game.core.dice import Dice
from game.core.game import Game, View
from game.rules.assault.actions import March

EFFORT = Effort(doctrines=2, changes=70, least_gain=0.01)
"""Only a large gain is kept, so that the better orders differ from the player's in few ways."""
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
        return None if best is own else Hint(best.draft.orders, best.worth - own.worth)

    def played(self, view: View[Any], orders: Orders, sample: int, turns: int) -> Game[Any]:
        return self.planner.played(view, orders, sample, turns)

    def share(self, game: Game[Any]) -> float:
        return self.planner.share(game.state)

    def advice(self, view: View[Any], given: Tried, better: Tried) -> str:
        return advice.in_words(view, given, better, self.planner.veteran)
