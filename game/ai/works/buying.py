"""The computer's castles and armies."""

from game.ai.player import Advice
from game.core.dice import Dice
from game.core.machine import Done
from game.core.sides import Side
from game.rules.works import mustering
from game.rules.works.building import layout, orders
from game.rules.works.state import Works


def build(state: Works, seed: int) -> Advice:
    """A ready castle drawn by lot, so that no one attack suits every game."""
    lots = Dice.seeded("castle", seed)
    ready = [it for it in orders.ready_castles(state) if not orders.faults(state, it.layout)]
    lay = lots.lot(ready) if ready else None
    if lay is None or lay.layout == state.buying.draft:
        return Advice(Done(), "Build it: the ring is closed, and every piece can be reached.")
    left = state.rules.muster.defender.points - layout.cost_of(state.rules.building, lay.layout)
    return Advice(lay, f"Take the castle called {lay.title}: it leaves {left} points for men.")


def muster(state: Works, side: Side, seed: int) -> Advice:
    order = Dice.seeded("army", seed, side).lot(list(mustering.ready_lists(state, side)))
    men = mustering.men_in(state.rules, order)
    return Advice(order, f"Take the list called {order.title}: your points buy {men} men with it.")
