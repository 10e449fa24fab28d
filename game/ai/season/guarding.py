"""The defender's month: he buys what takes most from the attackers' best raid, and guesses."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace

from game.ai.player import Advice
from game.ai.season import habits, values
from game.core.dice import Dice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, listed
from game.rules.season import fleet, shire
from game.rules.season.actions import Commission, Guard
from game.rules.season.state import Band, Season, joined, total

THRIFT = 0.3
"""What a piece of silver must take from the attackers, or it is saved for a better use."""
SURVIVES = 0.9
"""The share of the household that lives through a month, or is replaced unpaid."""
MET = 0.3
"""What the household does in an ordinary month, beside what it does at the earl's castle."""
PATIENCE = 0.8
"""What a month's wait makes of a work at the earl's castle, which can be built later too."""


def advise(state: Season, dice: Dice, thrift: float = THRIFT) -> Advice:
    army = fleet.fitted_out(state, fleet.made_good(state, state.in_reach[0]))
    order = Guard(state.in_reach[0])
    now, least = _harm(state, army, order), thrift * (state.turn < state.months)
    while True:
        spent = shire.price_of(state, order)
        harms = {it: _harm(state, army, it) for it in _more(state, order)}
        pays = {it: (now - harms[it]) / (shire.price_of(state, it) - spent) for it in harms}
        best = max(pays, key=pays.__getitem__, default=None)
        if best is None or pays[best] <= least:
            break
        order, now = best, harms[best]
    site, why = _post(shire.guarded(state, order), army, dice)
    order = replace(order, place=site)
    return Advice(order, _reason(state, order, why))


def _post(state: Season, army: Band, dice: Dice) -> tuple[int, str]:
    stakes = _this_month(state, army)
    best = values.guessing(stakes)
    if habit := habits.noticed(state, ATTACKER, dice):
        lands = habit.sways(best.lands)
        saves = {it: lands[it] * (stakes[it].open - stakes[it].guarded) for it in lands}
        if max(saves, key=saves.__getitem__) == habit.site:
            return habit.site, f"the ships have come to {habit}"
    site = values.drawn(best.guards, dice)
    return site, "the ships should come there" if best.guards[site] > 0.8 else "it is a guess"


def _this_month(state: Season, army: Band) -> dict[int, values.Stakes]:
    return {it: values.stakes(state, army, it) for it in state.in_reach}


def _harm(state: Season, army: Band, order: Guard) -> float:
    """What the attackers will make of this raid and of the last, and of those between."""
    after, left = shire.guarded(state, order), state.months - state.turn
    harm = values.guessing(_this_month(after, army)).value
    if not left:
        return harm
    seat, before = after.places[after.seat], replace(state.household, cards=())
    last = values.worth(after, army, seat, before)
    harm += last * PATIENCE**left
    if order.troops:
        spared = values.worth(after, army, seat, replace(after.household, cards=())) - last
        met = sum(MET * SURVIVES**month for month in range(1, left)) + SURVIVES**left
        harm += spared * met
    return harm


def _more(state: Season, order: Guard) -> Iterator[Guard]:
    rules = state.rules
    more = [
        replace(order, works=(*order.works, Commission(site, work)))
        for site in shire.sites(state)
        for work in rules.shire.works
        if not shire.cannot_build(state, site, work)
    ]
    more += [replace(order, troops=joined(order.troops, ((it, 1),))) for it in rules.shire.for_hire]
    more += [
        replace(order, cards=(*order.cards, it)) for it in dict.fromkeys(rules.pack_of(DEFENDER))
    ]
    return (it for it in more if not shire.cannot_guard(state, it))


def _reason(state: Season, order: Guard, why: str) -> str:
    works, places = state.rules.shire.works, state.places
    built = Counter(places[it.place].name for it in order.works)
    goods = [f"{counted(count, 'work')} at {name}" for name, count in built.items()]
    if len(order.works) == 1:
        goods = [f"{works[order.works[0].work].title} at {next(iter(built))}"]
    goods += [counted(total(order.troops))] * bool(order.troops)
    goods += [counted(len(order.cards), "card")] * bool(order.cards)
    return f"Pay for {listed(goods) or 'nothing'}, and wait at {places[order.place].name}: {why}."
