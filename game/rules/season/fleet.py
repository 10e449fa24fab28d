"""The attackers' month: what they buy, what they send home, and where they land."""

from collections.abc import Iterator
from dataclasses import replace
from fractions import Fraction

from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, Side
from game.core.words import counted
from game.rules.assault.checks import refuse_if
from game.rules.season import buying
from game.rules.season.actions import Sail
from game.rules.season.events import Bought, SentHome
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, Season, joined, total


def berths_taken(rules: SeasonRules, army: Band) -> int:
    return army.men + sum(rules.engines[kind].crew * count for kind, count in army.engines)


def berths_free(rules: SeasonRules, army: Band) -> int:
    return max(0, rules.fleet.berths - berths_taken(rules, army))


def sharers(rules: SeasonRules, army: Band) -> int:
    """The men beyond the benches."""
    return max(0, berths_taken(rules, army) - rules.fleet.benches)


def shared_out(rules: SeasonRules, army: Band) -> Fraction:
    """The part of a raid's plunder that they take."""
    return min(Fraction(1), sharers(rules, army) * rules.fleet.share)


def price_of(rules: SeasonRules, order: Sail) -> int:
    gear = sum(rules.engines[kind].cost * count for kind, count in order.engines)
    gear += rules.fleet.ladder_cost * order.ladders
    return gear + buying.price_of(rules, ATTACKER, order.troops, order.cards)


def fitted_out(state: Season, order: Sail) -> Band:
    army = state.army
    return Band(
        joined(army.troops, order.troops),
        army.silver - price_of(state.rules, order) - order.sent,
        army.named,
        joined(army.engines, order.engines),
        army.ladders + order.ladders,
        order.cards,
    )


def cannot_sail(state: Season, order: Sail) -> str | None:
    return next(_faults(state, order), None)


def _faults(state: Season, order: Sail) -> Iterator[str]:
    rules, fleet = state.rules, state.rules.fleet
    yield from buying.out_of_reach(state, order.place)
    yield from buying.faults(rules, ATTACKER, order.troops, order.cards)
    yield from buying.unlisted(order.engines, fleet.engines)
    if min(order.ladders, order.sent) < 0:
        yield "Ladders cannot be sold, nor silver fetched back from home."
    army = fitted_out(state, order)
    if order.ladders and army.ladders > fleet.most_ladders:
        yield f"The ships carry no more than {counted(fleet.most_ladders, 'ladder')}."
    if order.engines and total(army.engines) > fleet.most_engines:
        yield f"The ships carry no more than {counted(fleet.most_engines, 'engine')}."
    if (order.troops or order.engines) and berths_taken(rules, army) > fleet.berths:
        yield f"The ships hold no more than {counted(fleet.berths)}, the engines' crews included."
    if army.silver < 0:
        yield f"That would take {-army.silver} more silver than is in the chest."


def options(state: Season, side: Side) -> Iterator[Sail]:
    """Each place, the most thinly held first; and then each with one thing done."""
    places = sorted(state.in_reach, key=lambda it: total(state.places[it].troops))
    yield from map(Sail, places)
    rules = state.rules
    for place in places:
        orders = [
            *(Sail(place, ((it, n),)) for it, n in rules.fleet.for_hire.items()),
            *(Sail(place, engines=((it, 1),)) for it in rules.fleet.engines),
            *(Sail(place, cards=(it,)) for it in dict.fromkeys(rules.pack_of(ATTACKER))),
            Sail(place, ladders=1),
            Sail(place, sent=max(1, state.army.silver)),
        ]
        yield from (it for it in orders if not cannot_sail(state, it))


def carry_out(state: Season, order: Sail) -> None:
    state.army, state.spent = fitted_out(state, order), price_of(state.rules, order)
    state.home, state.sent = state.home + order.sent, order.sent


def ready_to_sail(state: Season, order: Sail) -> Season:
    """As it would be."""
    trial = state.copy()
    carry_out(trial, order)
    return trial


def made_good(state: Season, place: int) -> Sail:
    """As much as can be bought of what the army has lost since it set sail."""
    rules, army, order = state.rules, state.army, Sail(place)
    wanted = {name: rules.forces.attacker[name].men for name in rules.fleet.for_hire}
    wanted = {name: men for name, men in wanted.items() if men}
    for _ in range(rules.ladders.pool - army.ladders):
        more = replace(order, ladders=order.ladders + 1)
        order = order if cannot_sail(state, more) else more
    full = sum(it.men for it in rules.forces.attacker.values())
    while wanted and army.men + total(order.troops) < full:
        held = dict(joined(army.troops, order.troops))
        name = min(wanted, key=lambda it: (held.get(it, 0) + 0.5) / wanted[it])
        if cannot_sail(state, more := replace(order, troops=joined(order.troops, ((name, 1),)))):
            del wanted[name]
        else:
            order = more
    return order


def _sail(play: Play[Season], side: Side, order: Sail) -> None:
    state = play.state
    carry_out(state, order)
    state.target = order.place
    if state.spent:
        play.emit(
            Bought(
                side=side,
                troops=order.troops,
                engines=order.engines,
                ladders=order.ladders,
                cards=len(order.cards),
                silver=state.spent,
            )
        )
    if order.sent:
        play.emit(SentHome(silver=order.sent))
    play.reveal()  # The household is seen.


SAIL: Order[Season, Sail] = Order(
    Sail, lambda state, side, order: refuse_if(cannot_sail(state, order)), _sail, True
)
