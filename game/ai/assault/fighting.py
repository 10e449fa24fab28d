"""The small choices of the rocks and the melee, by the odds."""

from game.ai.assault.estimates import estimates
from game.ai.assault.marching import some
from game.ai.player import Advice
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted
from game.rules.assault import melee, pairing, rocks
from game.rules.assault.actions import PairOff
from game.rules.assault.state import Assault


def drop_rocks(state: Assault) -> Advice:
    order, odds = next(rocks.options(state, DEFENDER)), estimates(state.rules)
    laden = [len(state.ladders[drop.ladder]) for drop in order.drops if drop.ladder is not None]
    kills = sum(killed * chance for men in laden for killed, chance in odds.rock(men))
    why = f"they should kill {kills:.1f}, against {len(laden) * odds.ground_rock:.1f} on the ground"
    return Advice(order, f"Drop {counted(len(laden), 'rock')} down the ladders: {why}.")


def pair_off(state: Assault, side: Side) -> Advice:
    def margin(order: PairOff) -> float:
        kills, losses = _toll(state, side, order)
        return kills - losses

    order = max(pairing.options(state, side), key=margin)
    kills, losses = _toll(state, side, order)
    return Advice(order, f"Pair off so: it should kill {kills:.1f} for the loss of {losses:.1f}.")


def slay(state: Assault, side: Side) -> Advice:
    order = next(melee.options(state, side))
    return Advice(order, f"Slay {some(state, order.men)}: no better fighter is there to pick.")


def _toll(state: Assault, side: Side, order: PairOff) -> tuple[float, float]:
    duel = estimates(state.rules).duel
    duels = [
        duel(melee.factors(state, attackers), melee.factors(state, defenders), False, state.despair)
        for attackers, defenders, _ in order.fights
    ]
    theirs, ours = sum(it.kills for it in duels), sum(it.dies for it in duels)
    return (theirs, ours) if side == ATTACKER else (ours, theirs)
