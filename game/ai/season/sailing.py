"""The attackers' month: the best army for each place, and then the best place."""

from collections.abc import Callable, Iterator
from dataclasses import replace
from math import sqrt

from game.ai.player import Advice
from game.ai.season import habits, values
from game.ai.season.forecast import forecast
from game.ai.season.raiding import MAN
from game.core.dice import Dice
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import counted, listed
from game.rules.season import fleet
from game.rules.season.actions import Sail
from game.rules.season.state import Season, joined, total

Onward = Callable[[Season, int], float]
"""What the rest of the voyage is worth after a raid on a place, beside other places."""
RESERVE = 30
"""Silver that stays in the chest, to rebuild with after a raid that brings none."""
AT_A_TIME = 3
"""Men, so that a plan takes few steps."""


def advise(state: Season, dice: Dice, onward: Onward | None = None) -> Advice:
    ahead = {it: onward(state, it) if onward else 0 for it in state.in_reach}
    usual = fleet.fitted_out(state, fleet.made_good(state, state.in_reach[0]))
    guards = values.guessing({it: values.stakes(state, usual, it) for it in ahead}).guards
    if habit := habits.noticed(state, DEFENDER, dice):
        guards = habit.sways(guards)
    orders = {it: fit_out(state, it, guards.get(it, 0)) for it in ahead}
    stakes = {}
    for site, order in orders.items():
        seen = values.stakes(state, fleet.fitted_out(state, order), site)
        more = ahead[site] - _net_price(state, order)
        stakes[site] = values.Stakes(seen.open + more, seen.guarded + more)
    if habit:
        site = max(stakes, key=lambda it: stakes[it].at(guards.get(it, 0)))
    else:
        site = values.drawn(values.guessing(stakes).lands, dice)
    order = with_silver_sent(state, orders[site])
    shunned = f" The household has been at {habit}." if habit and habit.site != site else ""
    return Advice(order, _reason(state, order) + shunned)


def fit_out(state: Season, site: int, chance_of_a_guard: float) -> Sail:
    """He buys what pays best for its price, for as long as anything pays."""

    def worth(order: Sail) -> float:
        stakes = values.stakes(state, fleet.fitted_out(state, order), site)
        silver = stakes.at(chance_of_a_guard)
        net = silver - _net_price(state, order)
        if state.turn < state.months or not state.wanted:
            return net
        # Only par matters now, and a raid that should bring next to nothing will not reach it.
        whole = state.places[site].silver
        spread = sqrt(max(1, silver * (whole - silver)))
        return (
            net if net >= state.wanted else state.wanted + (net - state.wanted) * whole / 2 / spread
        )

    order, now = Sail(site), worth(Sail(site))
    while True:
        spent = fleet.price_of(state.rules, order)
        gains = {it: worth(it) - now for it in _more(state, order)}
        best = max(
            gains,
            key=lambda it: gains[it] / (fleet.price_of(state.rules, it) - spent),
            default=None,
        )
        if best is None or gains[best] <= 0:
            return order
        order, now = best, now + gains[best]


def with_silver_sent(state: Season, order: Sail) -> Sail:
    """In sums that each bring a man."""
    left, fame = fleet.fitted_out(state, order).silver, state.rules.fleet.fame
    if state.turn < state.months:
        left = max(0, left - RESERVE) // fame * fame
    return replace(order, sent=left)


def _net_price(state: Season, order: Sail) -> float:
    """Less what lasts, and with the men whom that silver would have drawn from home."""
    rules, kept = state.rules, values.lasting(state)
    price, used_up = fleet.price_of(rules, order), fleet.price_of(rules, Sail(0, cards=order.cards))
    return price * (1 + kept * MAN / rules.fleet.fame) - kept * (price - used_up)


def _more(state: Season, order: Sail) -> Iterator[Sail]:
    rules, hired = state.rules, dict(order.troops)
    more = [
        replace(order, troops=joined(order.troops, ((it, min(AT_A_TIME, left)),)))
        for it, most in rules.fleet.for_hire.items()
        if (left := most - hired.get(it, 0))
    ]
    more += [
        replace(order, engines=joined(order.engines, ((it, 1),))) for it in rules.fleet.engines
    ]
    more += [
        replace(order, cards=(*order.cards, it)) for it in dict.fromkeys(rules.pack_of(ATTACKER))
    ]
    more.append(replace(order, ladders=order.ladders + 2))
    return (it for it in more if not fleet.cannot_sail(state, it))


def _reason(state: Season, order: Sail) -> str:
    rules, place = state.rules, state.places[order.place]
    guard = values.as_feared(state.household) if order.place == state.seat else None
    seen = forecast(rules, fleet.fitted_out(state, order), place, state.alarm, guard)
    goods = [counted(total(order.troops))] * bool(order.troops)
    goods += [counted(count, rules.engines[kind].title) for kind, count in order.engines]
    goods += [counted(order.ladders, "ladder")] * bool(order.ladders)
    goods += [counted(len(order.cards), "card")] * bool(order.cards)
    sending = f", send {order.sent} home" * bool(order.sent)
    return (
        f"Buy {listed(goods) or 'nothing'}{sending}, and raid {place.name}: "
        f"it should give {seen.silver:.0f} silver for {seen.dead:.0f} dead."
    )
