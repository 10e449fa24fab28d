"""Seasons between the levels, and of fixed policies against the veteran.

python -m tools.benchmark.seasons [ROW...] [--seasons N]. Every row is played on the same coasts.
Ctrl-C gives the figures so far.
"""

from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from contextlib import AbstractContextManager, nullcontext, suppress
from dataclasses import dataclass, replace
from functools import cache
from itertools import chain, product
from statistics import fmean, median, stdev
from time import process_time
from unittest.mock import patch

from game.ai.player import Player
from game.ai.season import sailing
from game.ai.season.recruit import Recruit
from game.ai.season.veteran import Veteran
from game.ai.season.warlord import Warlord
from game.core.game import Game, View
from game.core.machine import Action
from game.core.sides import ATTACKER, DEFENDER, Side
from game.library.games import load_opening
from game.library.proportions import Proportion
from game.rules.season import castles, fleet, shire
from game.rules.season.actions import Commission, Guard, Sail
from game.rules.season.state import Season, Walls, joined, total

_FIRST_SEED = 1000
Policy = Callable[[Season, Action], Action]
"""Given what the veteran would do."""


@dataclass(frozen=True)
class Fixed:
    """The veteran, but for one habit between raids."""

    policy: Policy
    seed: int

    def choose(self, view: View[Season]) -> Action:
        action = Veteran(self.seed).choose(view)
        return action if view.inner() else self.policy(view.state, action)


def _fitted_out_for(state: Season, site: int) -> Sail:
    return sailing.with_silver_sent(state, sailing.fit_out(state, site, 0.3))


def easiest(state: Season, advised: Action) -> Action:
    return _fitted_out_for(
        state, min(state.in_reach, key=lambda it: total(state.places[it].troops))
    )


def richest(state: Season, advised: Action) -> Action:
    return _fitted_out_for(state, max(state.in_reach, key=lambda it: state.places[it].silver))


def never_spends(state: Season, advised: Action) -> Action:
    if isinstance(advised, Guard):
        return Guard(advised.place)
    assert isinstance(advised, Sail)
    return Sail(advised.place, sent=state.army.silver)


def always_spends(state: Season, advised: Action) -> Action:
    """On the dearest men first, then on engines, and sends home only what cannot be spent."""
    assert isinstance(advised, Sail)
    order, rules = replace(advised, sent=0), state.rules
    for troop in (it for it, most in rules.fleet.for_hire.items() for _ in range(most)):
        more = replace(order, troops=joined(order.troops, ((troop, 1),)))
        order = order if fleet.cannot_sail(state, more) else more
    for kind in reversed(rules.fleet.engines):
        more = replace(order, engines=joined(order.engines, ((kind, 1),)))
        order = order if fleet.cannot_sail(state, more) else more
    return replace(order, sent=fleet.fitted_out(state, order).silver)


def replaces_losses(state: Season, advised: Action) -> Action:
    assert isinstance(advised, Sail)
    return sailing.with_silver_sent(state, fleet.made_good(state, advised.place))


def fills_the_benches(state: Season, advised: Action) -> Action:
    """As `always_spends`, but with engines first, and no man who would take a share."""
    assert isinstance(advised, Sail)
    order, rules = replace(advised, troops=(), engines=()), state.rules
    engines = [Sail(0, engines=((it, 1),)) for it in reversed(rules.fleet.engines)]
    men = [Sail(0, ((it, 1),)) for it, most in rules.fleet.for_hire.items() for _ in range(most)]
    for it in engines + men:
        troops, gear = joined(order.troops, it.troops), joined(order.engines, it.engines)
        more = replace(order, troops=troops, engines=gear, sent=0)
        if not (
            fleet.cannot_sail(state, more) or fleet.sharers(rules, fleet.fitted_out(state, more))
        ):
            order = more
    return sailing.with_silver_sent(state, replace(order, sent=0))


def same_post(state: Season, advised: Action) -> Action:
    """On the shore, which the ships can always reach."""
    assert isinstance(advised, Guard)
    return replace(
        advised, place=max(state.in_reach, key=lambda it: state.places[it].lane == "shore")
    )


def guards_the_richest(state: Season, advised: Action) -> Action:
    assert isinstance(advised, Guard)
    return replace(advised, place=max(state.in_reach, key=lambda it: state.places[it].silver))


def builds_at_home(state: Season, advised: Action) -> Action:
    """Every work at the earl's castle, and then the household."""
    assert isinstance(advised, Guard)
    order, rules = Guard(advised.place), state.rules.shire
    for work in [*rules.works] * 2:
        more = replace(order, works=(*order.works, Commission(state.seat, work)))
        order = order if shire.cannot_guard(state, more) else more
    for troop in (it for it, most in rules.for_hire.items() for _ in range(most)):
        more = replace(order, troops=joined(order.troops, ((troop, 1),)))
        order = order if shire.cannot_guard(state, more) else more
    return order


def _fixed(policy: Policy) -> Callable[[int], Player]:
    return lambda seed: Fixed(policy, seed)


ROWS: dict[str, tuple[Side, Callable[[int], Player]]] = {
    "veteran": (ATTACKER, Veteran),
    "recruit-attacks": (ATTACKER, Recruit),
    "recruit-defends": (DEFENDER, Recruit),
    "easiest": (ATTACKER, _fixed(easiest)),
    "richest": (ATTACKER, _fixed(richest)),
    "never-spends": (ATTACKER, _fixed(never_spends)),
    "always-spends": (ATTACKER, _fixed(always_spends)),
    "fills-the-benches": (ATTACKER, _fixed(fills_the_benches)),
    "replaces-losses": (ATTACKER, _fixed(replaces_losses)),
    "shire-never-spends": (DEFENDER, _fixed(never_spends)),
    "same-post": (DEFENDER, _fixed(same_post)),
    "guards-the-richest": (DEFENDER, _fixed(guards_the_richest)),
    "builds-at-home": (DEFENDER, _fixed(builds_at_home)),
    "warlord-attacks": (ATTACKER, Warlord),
    "warlord-defends": (DEFENDER, Warlord),
}
"""Each is one side's player. The other side is the veteran's."""


def played(game: Game[Season], row: str) -> Season:
    (side, seeded), seed = ROWS[row], game.notes["seed"]
    players = {ATTACKER: Veteran(seed), DEFENDER: Veteran(seed)} | {side: seeded(seed)}
    if not row.startswith("warlord"):
        game.history.clear()
    while game.side:
        game.apply(players[game.side].choose(game.view()))
    return game.state


def _few_castles() -> AbstractContextManager[object]:
    made, first = cache(castles.made), dict[tuple[str, Walls], int]()

    def shared(kind: str, number: int, lane: str, walls: Walls) -> object:
        return made(kind, first.setdefault((kind, walls), number), "shore", walls)

    return patch.object(castles, "made", shared)


def _wins(seasons: list[Season]) -> Proportion:
    return Proportion(sum(it.banked > it.par for it in seasons), len(seasons))


def _mean(silver: list[int]) -> str:
    return f"{fmean(silver):+.0f} ±{1.96 * stdev(silver) / len(silver) ** 0.5:.0f}"


def report(row: str, seasons: list[Season], veterans: list[Season]) -> None:
    print(f"{row}: the attacker wins {_wins(seasons)} of {len(seasons)}, ", end="")
    print(f"with a mean lead over par of {_mean([it.banked - it.par for it in seasons])}")
    if row != "veteran":
        pairs = list(zip(seasons, veterans, strict=False))
        if pairs[1:]:
            more = _mean([it.banked - usual.banked for it, usual in pairs])
            print(f"  {more} silver beside the veteran, who wins {_wins(veterans[: len(pairs)])}")
        return
    share = seasons[0].rules.season.par * median(it.banked / it.par for it in seasons)
    print(f"  the median season would just meet a season.par of {share:.3f}")
    raids = [it for season in seasons for it in season.reports]
    print(f"  raids won: {Proportion(sum(it.winner == ATTACKER for it in raids), len(raids))}")
    groups = {
        "that lost the first raid": [it for it in seasons if it.reports[0].winner == DEFENDER],
        "that lost one before the last": [
            it for it in seasons if sum(raid.winner == DEFENDER for raid in it.reports[:-1]) == 1
        ],
        "that lost the last": [it for it in seasons if it.reports[-1].winner == DEFENDER],
    }
    for name, group in groups.items():
        print(f"  in the {len(group)} {name}: {_wins(group) if group else 'none'}")
    shared = Proportion(sum(it.shares > 0 for it in raids), len(raids))
    print(f"  raids in which men beyond the benches took shares: {shared}")
    works = Counter(work for it in seasons for place in it.places for work in place.works)
    print(f"  works built: {dict(works.most_common())}")
    kinds = Counter(it.places[raid.place].kind for it in seasons for raid in it.reports)
    print(f"  places raided: {dict(kinds.most_common())}")
    open_ = sum(it.banked - it.reports[-1].haul <= it.par for it in seasons)
    print(f"  still short of par before the last raid: {open_} of {len(seasons)}")


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("rows", nargs="*", metavar="ROW", help=", ".join(ROWS))
    parser.add_argument("--seasons", type=int, default=100)
    parser.add_argument("--others", type=int, help="fewer seasons, for each row but `veteran`")
    parser.add_argument("--first-seed", type=int, default=_FIRST_SEED)
    parser.add_argument(
        "--few-castles",
        action="store_true",
        help="places of one kind with like walls share a castle, which is three times as quick",
    )
    call, opening = parser.parse_args(), load_opening("season")
    results = {row: list[Season]() for row in call.rows or ROWS}
    with suppress(KeyboardInterrupt), _few_castles() if call.few_castles else nullcontext():
        for number, row in chain(
            product(range(call.seasons), results.keys() & {"veteran"}),
            product(range(call.others or call.seasons), [it for it in results if it != "veteran"]),
        ):
            results[row].append(played(opening.begin(call.first_seed + number), row))
    for row, seasons in results.items():
        if seasons[1:]:
            report(row, seasons, results.get("veteran", []))
    print(f"{process_time():.0f} s of processor time")


if __name__ == "__main__":
    main()
