"""Tells what happens between raids."""

from collections.abc import Sequence

from game.client.contract.narration import Beat, Herald, Line, Sound, Told, literal
from game.client.contract.shapes import tile_at
from game.client.modes.season import saga, words
from game.client.modes.season.chart import chart_of
from game.client.modes.works.words import forces_named
from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, listed
from game.rules.season import events as e
from game.rules.season.state import Season


def tell(events: Sequence[Event], state: Season) -> Told:
    rules = state.rules
    built = [it for it in events if isinstance(it, e.WorkDone)]
    built_at = list(dict.fromkeys(it.place for it in built))
    for event in events:
        match event:
            case e.Taxed():
                yield Line(words.income(event.silver, event.aid), side=DEFENDER)
            case e.Joined():
                yield Line(words.newcomers(event.side, event.men), side=event.side)
            case e.WorkDone() if event is built[built.index(event)]:  # Like works share a line.
                work = words.work_named(rules.shire.works[event.work], built.count(event))
                text = f"New at {event.place}: {work}."
                tile = tile_at(chart_of(state).sites[event.site])
                yield Line(literal(text), (), DEFENDER, tile, news=f"works at {listed(built_at)}")
            case e.Bought():
                yield Line(literal(_bought(state, event)), side=event.side)
            case e.Posted():
                yield Line(literal(f"The household waits at {event.place}."), side=DEFENDER)
            case e.SentHome():
                yield Line(f"{event.silver} silver is sent home.", side=ATTACKER)
                yield Sound("plunder")
            case e.Landed():
                yield from _landing(state, event)
            case e.Raided():
                yield from _raid(state)


def _bought(state: Season, event: e.Bought) -> str:
    goods = forces_named(state.rules, event.side, event.troops, event.engines)
    goods += [counted(event.ladders, "ladder")] * bool(event.ladders)
    goods += [counted(event.cards, "card")] * bool(event.cards)
    whose = "The ships take on" if event.side == ATTACKER else "The household gains"
    secret = event.side == DEFENDER and event.cards  # A card's price would tell which it is.
    return f"{whose} {listed(goods)}{f', for {event.silver} silver' * (not secret)}."


def _landing(state: Season, event: e.Landed) -> Told:
    if event.guarded:
        detail = f"The earl's household is waiting, {state.household.men} strong."
    else:
        detail = (
            f"The earl's household is far off, at {state.places[state.household_at or 0].name}."
        )
    side: Side = DEFENDER if event.guarded else ATTACKER
    headline = f"The ships land at {event.place}"
    yield Beat()
    yield Line(literal(f"{headline}. {detail}"), side=side)
    yield Herald(
        headline, detail, side, chart_of(state).sites[event.site], "props/longship@attacker"
    )


def _raid(state: Season) -> Told:
    report = state.reports[-1]
    headline = saga.headline(state, report)
    yield Beat()
    yield Line(literal(f"{headline}. {saga.in_brief(report)}"), side=report.winner)
    for deed in report.deeds:
        feat = words.feat_of(state.rules.named.deeds[deed.deed], deed.count)
        yield Line(literal(f"{deed.name} {feat}."), side=deed.side)
    yield Herald(headline, saga.in_brief(report), report.winner)
