"""The computer's castles and armies."""

from game.ai.player import Advice
from game.core.dice import Dice
from game.core.game import View
from game.core.machine import Done
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import listed
from game.rules.works import cards, hands, mustering
from game.rules.works.actions import Muster
from game.rules.works.building import layout, orders
from game.rules.works.model import Card
from game.rules.works.state import Works

THINLY_HELD = 0.8
"""Defenders to a crenel, below which ladders alone do as well as engines. It was measured."""
WORTH_A_TOWER = 6
"""The fewest crenels on a wall, for a siege tower to land its unit there."""


def build(state: Works, seed: int, shrewd: bool = True) -> Advice:
    """A ready castle drawn by lot, so that no one attack suits every game."""
    if state.buying.again and not orders.faults(state, state.buying.draft):
        return Advice(Done(), "Build it: this is the castle of the last game.")
    ready = [it for it in orders.ready_castles(state) if not orders.faults(state, it.layout)]
    keeps = [it for it in ready if layout.keep_of(it.layout)] if shrewd else []
    lay = Dice.seeded("castle", seed).lot(keeps or ready) if ready else None
    if lay is None or lay.layout == state.buying.draft:
        return Advice(Done(), "Build it: the ring is closed, and every piece can be reached.")
    left = state.rules.muster.defender.points - layout.cost_of(state.rules.building, lay.layout)
    why = f"{'its keep locks up the hoard, and ' * bool(keeps)}it leaves {left} points for men"
    return Advice(lay, f"Take the castle called {lay.title}: {why}.")


def muster(state: Works, side: Side, seed: int, shrewd: bool = True) -> Advice:
    """By lot; if he is shrewd, among the lists whose engines, or lack of them, will pay."""
    if (last := state.buying.again.get(side)) and not mustering.cannot_buy(state, side, last):
        return Advice(last, "Muster the army of the last game.")
    ready = list(mustering.ready_lists(state, side))
    reasons = {it: why for it in ready if shrewd and (why := _why_it_pays(state, side, it))}
    order = Dice.seeded("army", seed, side).lot(list(reasons) or ready)
    why = reasons.get(order, f"your points buy {mustering.men_in(state.rules, order)} men with it")
    return Advice(order, f"Take the list called {order.title}: {why}.")


def _why_it_pays(state: Works, side: Side, order: Muster) -> str | None:
    castle, engines = state.castle, [state.rules.engines[kind] for kind, _ in order.engines]
    if side == DEFENDER:
        return "engines kill from the first round, and need few beds" if engines else None
    thin = len(state.setup.army[DEFENDER]) < THINLY_HELD * len(castle.crenels)
    if any(it.carries for it in engines):
        long = any(len(it.crenels) >= WORTH_A_TOWER for it in castle.walk_above.values())
        return "a siege tower clears a wall, however well it is held" if long else None
    if any(it.blow and not it.bolt for it in engines):
        towers = any(it.kind == "tower" for it in state.setup.hoards.values())
        return "a fallen tower is a way in, with plunder in it" if towers and not thin else None
    if any(state.rules.forces.attacker[name].blow for name, _ in order.troops):
        return None if thin else "monsters break the gate, where ladders would cost too many"
    return "the walls are thinly held, and ladders come cheap" if thin else None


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
