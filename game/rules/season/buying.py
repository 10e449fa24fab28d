"""What both sides buy alike: men and cards."""

from collections import Counter
from collections.abc import Iterator, Sequence

from game.core.errors import nearest_hint
from game.core.sides import Side
from game.core.words import counted
from game.rules.season.model import SeasonRules
from game.rules.season.state import Season
from game.rules.works.actions import Counts
from game.rules.works.cards import TITLES
from game.rules.works.model import Card


def price_of(rules: SeasonRules, side: Side, troops: Counts, cards: Sequence[Card]) -> int:
    forces = rules.forces.of(side)
    men = sum((forces[name].cost or 0) * count for name, count in troops)
    return men + sum(rules.cards.pack[card].cost for card in cards)


def unlisted(counts: Counts, on_sale: Sequence[str]) -> Iterator[str]:
    for name, count in counts:
        if name not in on_sale:
            yield f"No '{name}' is to be had. {nearest_hint(name, on_sale)}"
        elif count < 1 or len(dict(counts)) < len(counts):
            yield "List each troop and engine once, with at least one of it."


def faults(rules: SeasonRules, side: Side, troops: Counts, cards: Sequence[Card]) -> Iterator[str]:
    """Ask for no more after the first."""
    for_hire = rules.for_hire(side)
    yield from unlisted(troops, list(for_hire))
    for name, count in troops:
        if count > for_hire[name]:
            men = counted(for_hire[name], rules.forces.of(side)[name].title)
            yield f"No more than {men} can be hired in a month."
    for card in Counter(cards) - Counter(rules.pack_of(side)):
        yield f"There is no more of {TITLES[card]} to be had."
    if len(cards) > rules.cards.hand:
        yield f"A hand holds no more than {counted(rules.cards.hand, 'card')}."


def out_of_reach(state: Season, place: int) -> Iterator[str]:
    if place not in state.in_reach:
        yield "The ships cannot reach that place this month."
