"""Whether thought pays: python -m tools.benchmark.thoughtless SCENARIO... [--games N]

Lazy and silly plans meet the veteran, on the same seeds as he meets himself and the recruit.
Then ladders, the gate and a mix are each tried in several shapes, and the best of each is played
again on fresh seeds.
"""

from argparse import ArgumentParser, Namespace
from collections import Counter
from collections.abc import Callable
from dataclasses import dataclass, replace
from fractions import Fraction
from functools import cache, partial
from pathlib import Path
from statistics import fmean, median
from typing import Any, NamedTuple

from game.ai.assault.doctrine import Attack, Defence
from game.ai.player import Player
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.library.players import characters
from game.library.proportions import Proportion
from game.rules.assault import victory
from game.rules.assault.actions import Advance, Leave
from game.rules.assault.events import Plundered
from tools.benchmark.openings import opening_for
from tools.workers import Each, workers

Plan = str | Attack | Defence
"""A name in `LAZY`, a computer player's, or a doctrine for the veteran."""


@dataclass(frozen=True)
class Lazy:
    """He gives his one order whenever he can, and leaves all else to another, or as proposed."""

    order: Callable[[View[Any]], Action | None] = lambda view: None
    otherwise: Player | None = None

    def choose(self, view: View[Any]) -> Action:
        if (order := self.order(view)) and view.refusal(order) is None:
            return order
        return self.otherwise.choose(view) if self.otherwise else view.proposal()


LAZY: dict[str, Callable[[Player], Player]] = {
    "Advance and Enter": lambda veteran: Lazy(lambda view: Advance()),
    "only Enter": lambda veteran: Lazy(),
    "leaving at once": lambda veteran: Lazy(lambda view: Leave(), veteran),
    "leaving at the first lead": lambda veteran: Lazy(
        lambda view: Leave() if victory.lead(view.state) > 0 else None, veteran
    ),
}
TRIALS: tuple[tuple[Side, str, Plan], ...] = (
    (ATTACKER, "veteran", "veteran"),
    (ATTACKER, "recruit", "recruit"),
    *((ATTACKER, name, name) for name in LAZY),
    (DEFENDER, "recruit", "recruit"),
    (DEFENDER, "only Enter", "only Enter"),
    (DEFENDER, "hoarding", Defence(carriers=Fraction(1))),
    (DEFENDER, "one row on one wall", Defence(gives_up=99, walls="strongest")),
)
WAYS_IN: dict[str, tuple[Attack, ...]] = {
    "ladders": (
        *(Attack(sides=sides, ram="never") for sides in (99, 3, 2)),
        Attack(sides=2, walls="shortest", ram="never"),
    ),
    "gate": tuple(
        Attack(sides=1, at_gate=share, baskets=22, ram="always")
        for share in (Fraction(4, 5), Fraction(1))
    ),
    "mix": tuple(
        Attack(sides=sides, at_gate=share, baskets=18)
        for sides, share in ((3, Fraction(1, 3)), (2, Fraction(2, 5)), (3, Fraction(1, 2)))
    ),
}


class Played(NamedTuple):
    winner: Side | None
    reason: str
    major: bool
    lead: int
    turns: int
    plundered: frozenset[str]


@cache
def _cast(ruleset: str, side: Side) -> dict[str, Callable[[int], Player]]:
    return {it.name: it.seeded for it in characters(ruleset, side)}


def seated(ruleset: str, side: Side, plan: Plan, seed: int) -> Player:
    cast = _cast(ruleset, side)
    veteran: Any = cast["veteran"](seed)
    if isinstance(plan, str):
        return LAZY[plan](veteran) if plan in LAZY else cast[plan](seed)
    changed: Player = replace(veteran, **{"attack" if side == ATTACKER else "defence": plan})
    return changed


def play(call: Namespace, side: Side, plan: Plan, number: int, against: str = "veteran") -> Played:
    seed = Dice.seeded("thoughtless", call.seed, number).key
    opening = opening_for(call, number)
    game, ruleset, kinds = opening.begin(seed), opening.ruleset.name, set[str]()
    if against != "warlord":  # He finds his plan again from it.
        game.history.clear()
    plans: dict[Side, Plan] = {side: plan, ENEMY[side]: against}
    players = {it: seated(ruleset, it, plans[it], seed) for it in plans}
    while game.result is None:
        view = game.view()
        events = game.apply(players[view.side].choose(view))
        kinds.update(it.kind for it in events if isinstance(it, Plundered))
    result, lead = game.result, victory.lead(game.state)
    major = result.level == "major"
    return Played(result.winner, result.reason, major, lead, game.turn, frozenset(kinds))


def wins(games: list[Played], side: Side) -> Proportion:
    return Proportion(sum(it.winner == side for it in games), len(games))


def report(side: Side, name: str, games: list[Played]) -> None:
    reasons = ", ".join(f"{it} {n}" for it, n in Counter(it.reason for it in games).most_common())
    turns = fmean(it.turns for it in games)
    towers = fmean("tower" in it.plundered for it in games)
    doors = fmean(not it.plundered.isdisjoint(("tower", "keep")) for it in games)
    majors = fmean(it.major and it.winner == side for it in games)
    print(f"  {side}, {name}: {wins(games, side)}, by a major victory {majors:.0%}")
    print(
        f"    median lead {median(it.lead for it in games):+.0f}; a tower or the keep plundered "
        f"{doors:.0%}, a tower {towers:.0%}; {turns:.1f} turns; {reasons}",
        flush=True,
    )


def measure(call: Namespace, each: Each) -> None:
    def trial(side: Side, plan: Plan, numbers: range) -> list[Played]:
        return list(each(partial(play, call, side, plan), numbers))

    print(f"{call.scenario}, {call.games} games a plan, against the veteran")
    for side, name, plan in TRIALS:
        if not call.only or any(word in f"{side} {name}" for word in call.only):
            report(side, name, trial(side, plan, range(call.games)))
    for name, shapes in WAYS_IN.items():
        if not call.only or name in call.only:
            heats = range(-(call.games // 4), 0)
            best = max(shapes, key=lambda it: wins(trial(ATTACKER, it, heats), ATTACKER).hits)
            shape = best.model_dump(mode="json", exclude_defaults=True)
            report(ATTACKER, f"{name} {shape}", trial(ATTACKER, best, range(call.games)))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", metavar="SCENARIO", nargs="+")
    parser.add_argument("--games", type=int, default=200, help="for each plan")
    parser.add_argument("--only", nargs="+", metavar="WORD", help="the plans with these words")
    parser.add_argument("--jobs", type=int, default=1)
    parser.add_argument("--seed", type=int, default=1)
    parser.add_argument("--map", type=Path)
    parser.add_argument("--rules", type=Path)
    call = parser.parse_args()
    with workers(call.jobs) as each:
        for scenario in call.scenarios:
            call.scenario = scenario
            measure(call, each)


if __name__ == "__main__":
    main()
