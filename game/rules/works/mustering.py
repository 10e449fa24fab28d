"""Each side spends its points on troops, engines and cards."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import fields, replace
from itertools import pairwise

from game.core.errors import IllegalAction, nearest_hint
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.rules.assault import checks, setting_up
from game.rules.assault.deployments import ready_deployments
from game.rules.assault.state import Assault
from game.rules.works import cards, hands
from game.rules.works.actions import Counts, Muster
from game.rules.works.events import Mustered
from game.rules.works.model import CARDS, ReadyList, WorksRules
from game.rules.works.setup import Army, Purchases
from game.rules.works.state import Works


def set_army(rules: WorksRules, side: Side) -> Army:
    troops = tuple((name, troop.men) for name, troop in rules.forces.of(side).items() if troop.men)
    return Army(troops, tuple((kind, n) for kind, n in rules.train_of(side).engines.items() if n))


def points_of(state: Works, side: Side) -> int:
    """What a side has to spend, once the castle is paid for."""
    castle = state.setup.castle_price if side == DEFENDER else 0
    return max(0, state.rules.purse_of(side).points - castle)


def cost_of(rules: WorksRules, side: Side, order: Muster) -> int:
    troops = rules.forces.of(side)
    return (
        sum((troops[name].cost or 0) * count for name, count in order.troops)
        + sum(rules.engines[kind].cost * count for kind, count in order.engines)
        + sum(rules.cards.pack[card].cost for card in order.cards)
    )


def cannot_buy(state: Works, side: Side, order: Muster) -> str | None:
    """What is wrong with a list that may still grow."""
    rules = state.rules
    if why := cannot_be_had(rules, side, order) or next(_too_many(state, side, order), None):
        return why
    over = cost_of(rules, side, order) - points_of(state, side)
    return f"That would cost {over} more than the points you have." if over > 0 else None


def cannot_be_had(rules: WorksRules, side: Side, order: Muster) -> str | None:
    """What in a list is not for sale at any price."""
    return next(_unsold(rules, side, order), None)


def bought(state: Works, side: Side, ready: ReadyList) -> Muster:
    """As much of a ready list as the points allow: a first man, the engines, cards, then men."""
    order, troops = Muster((), title=ready.title), state.rules.forces.of(side)
    wanted = {name: share for name, share in ready.troops.items() if share and troops[name].cost}

    def try_adding(more: Muster) -> bool:
        nonlocal order
        if affordable := not cannot_buy(state, side, more):
            order = more
        return affordable

    def add_a_man() -> bool:
        held = dict(order.troops)
        name = min(wanted, key=lambda name: (held.get(name, 0) + 0.5) / wanted[name])
        if not (added := try_adding(replace(order, troops=changed(order.troops, name, 1)))):
            del wanted[name]
        return added

    while wanted and not add_a_man():
        pass
    for kind in Counter(ready.engines).elements():
        try_adding(replace(order, engines=changed(order.engines, kind, 1)))
    for card in ready.cards:
        try_adding(replace(order, cards=(*order.cards, card)))
    while wanted:
        add_a_man()
    return _improved(state, side, order, ready)


def _improved(state: Works, side: Side, order: Muster, ready: ReadyList) -> Muster:
    """Where there is no room for more men, the points left buy better ones in their place."""
    troops = state.rules.forces.of(side)
    sold = [name for name, share in ready.troops.items() if share and troops[name].cost]
    ladder = sorted((it for it in sold if not troops[it].bow), key=lambda it: troops[it].cost or 0)
    for poorer, better in pairwise(ladder) if side == DEFENDER else ():
        while poorer in dict(order.troops):
            more = replace(order, troops=changed(changed(order.troops, poorer, -1), better, 1))
            if cannot_buy(state, side, more):
                break
            order = more
    return order


def changed(counts: Counts, name: str, by: int) -> Counts:
    held = dict(counts)
    held[name] = held.get(name, 0) + by
    return tuple((name, count) for name, count in held.items() if count > 0)


def can_field_any(state: Works, side: Side) -> bool:
    """Whether `ready_lists` would yield one."""
    names = (
        it for ready in state.rules.purse_of(side).lists.values() for it in ready.troops.items()
    )
    return any(share and not cannot_buy(state, side, Muster(((it, 1),))) for it, share in names)


def ready_lists(state: Works, side: Side) -> Iterator[Muster]:
    lists = (bought(state, side, ready) for ready in state.rules.purse_of(side).lists.values())
    return (order for order in lists if order.troops)


def options(state: Works, side: Side) -> Iterator[Muster]:
    """In a rematch the last game's list comes first, if it can still be had."""
    if (last := state.buying.again.get(side)) and not cannot_buy(state, side, last):
        yield last
    yield from ready_lists(state, side)


def refit(state: Works, purchases: Purchases) -> None:
    """Begin again with another castle or army, each side in its first ready deployment."""
    setup = state.setup.with_purchases(purchases)
    fresh = Works.bare(setup)
    for field in fields(Assault):
        setattr(state, field.name, getattr(fresh, field.name))
    state.buying.bought, state.garrison_unseen = setup.purchases, True
    for side in SIDES:
        setting_up.deploy(state, side, next(ready_deployments(state, side)))


def men_in(rules: WorksRules, army: Army | Muster) -> int:
    crews = sum(rules.engines[kind].crew * count for kind, count in army.engines)
    return crews + sum(count for _, count in army.troops)


def _unsold(rules: WorksRules, side: Side, order: Muster) -> Iterator[str]:
    troops = [name for name, troop in rules.forces.of(side).items() if troop.cost]
    for counts, on_sale in ((order.troops, troops), (order.engines, list(rules.engines))):
        for name, count in counts:
            if name not in on_sale:
                yield f"No '{name}' is for sale. {nearest_hint(name, on_sale)}"
            elif count < 1 or len(dict(counts)) < len(counts):
                yield "List each troop and engine once, with at least one of it."
    if side == DEFENDER and any(rules.engines[kind].carries for kind, _ in order.engines):
        yield "Only the attacker may buy a siege tower."
    for card in order.cards:
        if card not in CARDS[side] or card not in rules.cards.pack:
            yield f"{cards.TITLES[card]} is not one of your side's cards."


def _too_many(state: Works, side: Side, order: Muster) -> Iterator[str]:
    rules, purse, troops = state.rules, state.rules.purse_of(side), state.rules.forces.of(side)
    for name, count in order.troops:
        if count > troops[name].most:
            yield f"No more than {troops[name].most} of that troop will serve in one army."
    if sum(count for _, count in order.engines) > purse.most_engines:
        yield f"You may have no more than {purse.most_engines} engines."
    if len(order.cards) > rules.cards.hand:
        yield f"A hand holds no more than {rules.cards.hand} cards."
    for card in order.cards:
        if order.cards.count(card) > (copies := rules.cards.pack[card].copies):
            yield f"The pack has only {copies} of {cards.TITLES[card]}."
    if men_in(rules, order) > (most := min(purse.most_men, state.setup.room[side])):
        yield f"There is room for no more than {checks.count_of_men(most)}, crews included."
    if (
        side == DEFENDER
        and (beds := state.setup.quarters) is not None
        and men_in(rules, order) > beds
    ):
        yield f"This castle houses only {checks.count_of_men(beds)}, crews included."
    grounded = sum(n for it, n in order.troops if {"colossal", "cavalry"} & set(troops[it].traits))
    yard = (len(place.tiles) for place in state.castle.of_kind("courtyard"))
    if side == DEFENDER and grounded and 2 * grounded > sum(yard):
        yield "The courtyard has no room for so many who cannot go aloft."


def _check(state: Works, side: Side, order: Muster) -> None:
    checks.refuse_if(cannot_buy(state, side, order))
    if not order.troops:
        raise IllegalAction("An army needs at least one man who is not an engine's crew.")


def _muster(play: Play[Works], side: Side, order: Muster) -> None:
    state = play.state
    troops, engines = dict(order.troops), dict(order.engines)
    army = Army(
        tuple((name, troops[name]) for name in state.rules.forces.of(side) if name in troops),
        tuple((kind, engines[kind]) for kind in state.rules.engines if kind in engines),
    )
    purchases = state.setup.purchases
    refit(
        state,
        purchases._replace(attacker=army)
        if side == ATTACKER
        else purchases._replace(defender=army),
    )
    state.buying.unbought = tuple(it for it in state.buying.unbought if it != side)
    play.emit(Mustered(side=side, troops=army.troops, engines=army.engines, cards=len(order.cards)))
    hands.take_hand(play, side, order.cards)
    play.reveal()  # Undo would show this choice to the other side.


MUSTER = Order(Muster, _check, _muster, ends_step=True)
