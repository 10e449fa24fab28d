"""Reviews an assault or siege works with the warlord's search, and says what it found in words."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from statistics import fmean
from typing import Any

from game.ai.assault.marching import attackers_inside, some
from game.ai.assault.search.drafts import Orders, rehearsed
from game.ai.assault.search.planner import Effort, Planner
from game.ai.lookahead import Plan
from game.ai.review import Tried
from game.core.game import Game, View
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault import plunder
from game.rules.assault.actions import Carry, CrossMoat, Leave, RaiseLadders
from game.rules.assault.state import Assault

EFFORT = Effort(4, 120)
_SEARCHED = ("attacker_sets_up", "defender_sets_up", "attacker_moves", "defender_moves", "ladders")
_BUYING = ("builds", "musters", "keeps", "sites")
_WORTH_SAYING = 0.5
"""In men."""


@dataclass(frozen=True)
class AssaultCoach:
    planner: Planner

    def chance(self, game: Game[Any]) -> float:
        return self.planner.outlook(game).chance

    def usual(self, view: View[Any]) -> Orders | None:
        return None if view.phase.endswith(_BUYING) else rehearsed(view, self.planner.veteran)

    def best(self, view: View[Any]) -> Orders:
        if view.phase in _SEARCHED:
            return self.planner.best(view, EFFORT)
        return rehearsed(view, self.planner.veteran)

    def played(self, view: View[Any], orders: Orders, sample: int) -> Game[Any]:
        return self.planner.lookahead.played(view, Plan(orders), sample)

    def share(self, game: Game[Any]) -> float:
        return self.planner.share(game.state)

    def advice(self, view: View[Any], given: Tried, better: Tried) -> str:
        why = _what_it_gains(view, given, better)
        if changes := list(_changes(view, given.orders, better.orders))[:2]:
            return sentence(f"{', and '.join(changes)}: {why}.")
        return self._as_the_veteran_says(view, given.orders, better.orders) or sentence(
            f"give the orders shown: {why}."
        )

    def _as_the_veteran_says(self, view: View[Any], given: Orders, better: Orders) -> str | None:
        game = view.sample(0)
        for order in better:
            advice = self.planner.veteran.advise(game.view())
            if order not in given:
                return advice.reason if advice.action == order else None
            game.apply(order)
        return None


def _changes(view: View[Assault], given: Orders, better: Orders) -> Iterator[str]:
    """The greatest first."""
    if (Leave() in better) != (Leave() in given):
        yield "declare that you leave" if Leave() in better else "do not leave yet"
    match given[-1], better[-1]:
        case RaiseLadders(ours), RaiseLadders(theirs) if len(ours) != len(theirs):
            raised = f"man {counted(len(theirs), 'ladder')}" if theirs else "send nobody up"
            yield f"{raised} where you manned {len(ours) or 'none'}"
        case RaiseLadders(ours), RaiseLadders(theirs) if ours != theirs:
            yield "set the ladders to the crenels shown"
        case CrossMoat(ours), CrossMoat(theirs):
            tried, men = (sum(len(it.men) for it in groups) for groups in (ours, theirs))
            if men != tried:
                yield f"try the moat with {counted(men)}" if men else "stay behind the moat"
    ours_, theirs_ = (_after(view, it) for it in (given, better))
    yield from _other_places(view, ours_, theirs_, better)
    if len(theirs_.crouched) != len(ours_.crouched):
        down = len(theirs_.crouched) > len(ours_.crouched)
        yield "have the men crouch" if down else "keep the men standing"


def _other_places(
    view: View[Assault], given: Assault, better: Assault, orders: Orders
) -> Iterator[str]:
    """By how many more men would be there, since one man is much like another."""
    before, side = view.state, view.side
    ours, theirs = given.men_at[side], better.men_at[side]
    more = {at: len(men) - len(ours.get(at, ())) for at, men in theirs.items()}
    carried_to = {it.to for it in orders if isinstance(it, Carry)}
    for at in sorted((at for at in more if more[at] > 0), key=lambda at: -more[at]):
        men = [man for man in theirs[at] if man not in ours.get(at, ())][: more[at]]
        who, where = some(before, men), before.name_of(at)
        if not before.turn:
            yield f"set up {counted(len(men))} more at the {where}"
        elif all(before.place[man] == at for man in men):
            yield f"keep {who} at the {where}"
        else:
            yield f"send {who} to the {where}{' with stores' * (at in carried_to)}"


def _after(view: View[Assault], orders: Orders) -> Assault:
    """All but the last, which throws the dice."""
    game = view.sample(0)
    for order in orders[:-1]:
        if not game.view().refusal(order):
            game.apply(order)
    return game.state


def _what_it_gains(view: View[Assault], given: Tried, better: Tried) -> str:
    """The plainest difference that the play-outs showed at the end of the turn."""

    def more(measure: Callable[[Assault], float]) -> float:
        ours, theirs = (fmean(measure(it.state) for it in t.endings) for t in (given, better))
        return theirs - ours

    side, attacks = view.side, view.side == ATTACKER
    sign, enemy = 1 if attacks else -1, view.state.rules.sides.men(ENEMY[side])
    loot, inside = sign * more(plunder.taken), sign * more(attackers_inside)
    saved, slain = -more(lambda it: it.dead(side)), more(lambda it: it.dead(ENEMY[side]))
    gets_in = f"gets {inside:.1f} more men inside" if attacks else f"keeps {inside:.1f} more out"
    gains = {
        f"{'takes' if attacks else 'saves'} {loot:.0f} more plunder": loot / 2,
        f"loses {saved:.1f} fewer men": saved,
        f"kills {slain:.1f} more {enemy}": slain,
        gets_in: inside / 3,
    }
    best = max(gains, key=gains.__getitem__)
    if gains[best] < _WORTH_SAYING:
        return "that leaves your men better placed for the turns to come"
    return f"on average that {best} in this turn"
