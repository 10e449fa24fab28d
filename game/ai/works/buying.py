"""The computer's castles and armies."""

from game.ai.player import Advice
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ATTACKER, Side
from game.core.words import listed
from game.rules.works import cards, hands, mustering
from game.rules.works.building import layout, orders
from game.rules.works.model import Card
from game.rules.works.state import Works


def build(state: Works, seed: int) -> Advice:
    """A ready castle drawn by lot, so that no one attack suits every game."""
    if state.buying.again and not orders.faults(state, state.buying.draft):
        return Advice(Done(), "Build it: this is the castle of the last game.")
    lots = Dice.seeded("castle", seed)
    ready = [it for it in orders.ready_castles(state) if not orders.faults(state, it.layout)]
    lay = lots.lot(ready) if ready else None
    if lay is None or lay.layout == state.buying.draft:
        return Advice(Done(), "Build it: the ring is closed, and every piece can be reached.")
    left = state.rules.muster.defender.points - layout.cost_of(state.rules.building, lay.layout)
    return Advice(lay, f"Take the castle called {lay.title}: it leaves {left} points for men.")


def muster(state: Works, side: Side, seed: int) -> Advice:
    if (last := state.buying.again.get(side)) and not mustering.cannot_buy(state, side, last):
        return Advice(last, "Muster the army of the last game.")
    order = Dice.seeded("army", seed, side).lot(list(mustering.ready_lists(state, side)))
    men = mustering.men_in(state.rules, order)
    return Advice(order, f"Take the list called {order.title}: your points buy {men} men with it.")


def keep_cards(view: View[Works]) -> Advice:
    state = view.state
    attackers = (it.rules for it in state.setup.engines if it.side == ATTACKER)
    battered = bool(state.setup.smashers) or any(it.blow and not it.bolt for it in attackers)
    worth: dict[Card, float] = {
        "tar": 5,
        "reinforce": 2,
        "brace": 3 * battered,
        "ladders": 5,
        "battering_ram": 1,
    }
    keep = max(
        hands.options(state, view.side), key=lambda it: sum(map(worth.__getitem__, it.cards))
    )
    names = listed([cards.TITLES[card] for card in keep.cards])
    return Advice(keep, f"Keep {names}: they do most against these forces.")
