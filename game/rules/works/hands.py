"""Where forces are set, a side is dealt more cards than it may hold, and keeps those it wants."""

from collections import Counter
from collections.abc import Iterator, Sequence
from itertools import combinations

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.play import Play
from game.core.sides import Side
from game.core.words import counted
from game.rules.works.actions import KeepCards
from game.rules.works.cards import TITLES
from game.rules.works.events import HandTaken
from game.rules.works.model import Card
from game.rules.works.state import Works


def take_hand(play: Play[Works], side: Side, hand: Sequence[Card]) -> None:
    play.state.cards.hands[side] = cards = _sorted(hand)
    if cards:
        play.emit(HandTaken(side=side, cards=cards, only_for=side))


def to_keep(state: Works, side: Side) -> int:
    rules = state.rules
    return 0 if rules.options.muster else min(rules.train_of(side).cards, rules.cards.hand)


def deal(play: Play[Works], side: Side) -> None:
    state, count = play.state, to_keep(play.state, side)
    if count and not state.cards.hands[side]:
        dealt = play.dice.shuffled(state.rules.pack_of(side))[: count + state.rules.cards.spare]
        state.cards.hands[side] = _sorted(dealt)
        if not has_choice(state, side):
            take_hand(play, side, dealt)


def has_choice(state: Works, side: Side) -> bool:
    return 0 < to_keep(state, side) < len(state.cards.hands[side])


def options(state: Works, side: Side) -> Iterator[KeepCards]:
    """The dearest cards first."""
    dealt, pack = filter(None, state.cards.hands[side]), state.rules.cards.pack
    hands = dict.fromkeys(combinations(dealt, to_keep(state, side)))
    return map(KeepCards, sorted(hands, key=lambda hand: -sum(pack[it].cost for it in hand)))


def _sorted(hand: Sequence[Card]) -> tuple[Card, ...]:
    return tuple(sorted(hand, key=list(TITLES).index))


def _check(state: Works, side: Side, order: KeepCards) -> None:
    if len(order.cards) != (count := to_keep(state, side)):
        raise IllegalAction(f"Keep {counted(count, 'card')}.")
    if not Counter[Card | None](order.cards) <= Counter(state.cards.hands[side]):
        raise IllegalAction("You can keep only cards that you were dealt.")


def _keep(play: Play[Works], side: Side, order: KeepCards) -> None:
    take_hand(play, side, order.cards)
    play.reveal()  # Undo would show this choice to the other side.


KEEP = Order(KeepCards, _check, _keep, ends_step=True)
