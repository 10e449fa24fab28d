"""The defender's month: taxes, works, the household, and his guess."""

from collections.abc import Iterator
from dataclasses import replace

from game.core.errors import nearest_hint
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import DEFENDER, Side
from game.core.words import counted
from game.rules.assault.checks import refuse_if
from game.rules.season import buying
from game.rules.season.actions import Commission, Guard
from game.rules.season.events import Bought, Posted, WorkDone
from game.rules.season.model import Masonry, SeasonRules
from game.rules.season.state import Place, Season, Walls, joined, total


def taxes(state: Season) -> int:
    """Of the month to come."""
    rules = state.rules.shire
    return max(0, rules.taxes + rules.per_alarm * state.alarm - state.lost_taxes)


def relief_after(rules: SeasonRules, alarm: int, place: Place) -> int:
    """The turns of a raid that are played before the first roll for relief."""
    usual = rules.relief.after_turns
    return max(min(usual, rules.shire.soonest_relief), usual - alarm - place.sooner)


def sites(state: Season) -> list[int]:
    """Where he may build."""
    return list(dict.fromkeys((*state.in_reach, state.seat)))


def rebuilt(walls: Walls, masonry: Masonry) -> Walls | None:
    """None where there is nothing for that work to do."""
    match masonry:
        case "ditch" if walls.ditch == "none":
            return replace(walls, ditch="ditch")
        case "no_bridge" if walls.bridged:
            return replace(walls, bridged=False)
        case "stone" if walls.timber:
            return replace(walls, timber=False)
    return None


def cannot_build(state: Season, site: int, key: str) -> str | None:
    """At any price."""
    works = state.rules.shire.works
    if key not in works:
        return f"There is no work '{key}'. {nearest_hint(key, works)}"
    if site not in sites(state):
        return "The shire builds where the ships may land this month, and at the earl's castle."
    place, work = state.places[site], works[key]
    if place.works.count(key) >= work.most:
        return f"{place.name} has all of that it can take."
    if work.walls and not rebuilt(place.walls, work.walls):
        return f"That cannot be built at {place.name}."
    if work.walls and place.own is not None:
        return f"{place.name} stands as it was drawn."
    return None


def build(state: Season, site: int, key: str) -> None:
    place, work = state.places[site], state.rules.shire.works[key]
    carted = int(place.silver * work.carts)
    built = replace(
        place,
        walls=(work.walls and rebuilt(place.walls, work.walls)) or place.walls,
        silver=place.silver - carted,
        troops=joined(place.troops, tuple(work.troops.items())),
        engines=joined(place.engines, ((work.engine, 1),) if work.engine else ()),
        sooner=place.sooner + work.sooner,
        carted=place.carted + carted,
        works=(*place.works, key),
    )
    state.change_place(site, built)


def cost_at(state: Season, site: int, key: str) -> int:
    rules = state.rules.shire
    return rules.works[key].cost * (rules.at_home if site == state.seat else 1)


def price_of(state: Season, order: Guard) -> int:
    works = sum(cost_at(state, *it) for it in order.works)
    return works + buying.price_of(state.rules, DEFENDER, order.troops, order.cards)


def cannot_guard(state: Season, order: Guard) -> str | None:
    return next(_faults(state, order), None)


def _faults(state: Season, order: Guard) -> Iterator[str]:
    rules, trial = state.rules, state.copy()
    yield from buying.out_of_reach(state, order.place)
    yield from buying.faults(rules, DEFENDER, order.troops, order.cards)
    for site, key in order.works:
        if why := cannot_build(trial, site, key):
            yield why
        build(trial, site, key)
    if order.troops and state.household.men + total(order.troops) > rules.shire.most_men:
        yield f"The household has room for {counted(rules.shire.most_men)}."
    if (short := price_of(state, order) - state.household.silver) > 0:
        yield f"That would cost {short} more silver than the shire has."


def carry_out(state: Season, order: Guard) -> None:
    for site, key in order.works:
        build(state, site, key)
    band, state.shire_spent = state.household, price_of(state, order)
    state.household = replace(
        band,
        troops=joined(band.troops, order.troops),
        silver=band.silver - state.shire_spent,
        cards=order.cards,
    )
    state.household_at, state.posted = order.place, True


def guarded(state: Season, order: Guard) -> Season:
    """As it would be."""
    trial = state.copy()
    carry_out(trial, order)
    return trial


def options(state: Season, side: Side) -> Iterator[Guard]:
    """The household at each place, the richest first; and then each with one thing bought."""
    places = sorted(state.in_reach, key=lambda it: -state.places[it].silver)
    yield from map(Guard, places)
    rules = state.rules
    for place in places:
        orders = [
            *(Guard(place, (Commission(place, it),)) for it in rules.shire.works),
            *(Guard(place, troops=((it, 1),)) for it in rules.shire.for_hire),
            *(Guard(place, cards=(it,)) for it in dict.fromkeys(rules.pack_of(DEFENDER))),
        ]
        yield from (it for it in orders if not cannot_guard(state, it))


def _guard(play: Play[Season], side: Side, order: Guard) -> None:
    state = play.state
    carry_out(state, order)
    for site, key in order.works:
        play.emit(WorkDone(place=state.places[site].name, site=site, work=key))
    if silver := buying.price_of(state.rules, side, order.troops, order.cards):
        cards = len(order.cards)
        play.emit(
            Bought(
                side=side, troops=order.troops, engines=(), ladders=0, cards=cards, silver=silver
            )
        )
    play.emit(Posted(place=state.places[order.place].name, only_for=side))
    play.reveal()  # Undo would show the guess to the other side.


GUARD: Order[Season, Guard] = Order(
    Guard, lambda state, side, order: refuse_if(cannot_guard(state, order)), _guard, True
)
