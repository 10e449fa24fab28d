"""Games between veterans who now and then try something else, so that the judge meets that too."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random
from typing import Any, NamedTuple

from game.ai.assault.judge import Judge
from game.ai.assault.judge.features import Features, unit_of
from game.ai.assault.search import doctrines
from game.ai.assault.search.variations import Orders, Variations, ends_step, is_in_step, rehearsed
from game.ai.player import Player
from game.ai.works.judge import JUDGE
from game.core.dice import Dice
from game.core.game import Game, View
from game.core.machine import Action
from game.core.sides import ATTACKER
from game.library.games import Opening
from game.library.players import character_named
from game.rules.assault import victory
from game.rules.assault.actions import Shoot
from tools.judge.openings import opening_for

GAMES_AN_OPENING = 12
_TRIES_SOMETHING = 0.15
_SETS_UP_FREELY = 0.5
_BEGINS_BADLY = 0.15


class Position(NamedTuple):
    features: Features
    score: float
    """So far, in the judge's units."""
    strayed: bool
    """The step that followed was not the veteran's, so what came of it says nothing of here."""


class Record(NamedTuple):
    positions: list[Position]
    won: bool
    score: float


def records_of(seed: int, number: int) -> list[Record]:
    opening = opening_for(seed, number)
    return [_play(opening, Random(f"{seed} {number} {it}")) for it in range(GAMES_AN_OPENING)]


def _play(opening: Opening, chance: Random) -> Record:
    seed, ruleset = chance.getrandbits(48), opening.ruleset.name
    game, judge, positions = opening.begin(seed), JUDGE if ruleset == "works" else Judge(), []
    game.history.clear()
    veteran, recruit = (
        character_named(it, ruleset, ATTACKER).seeded(seed) for it in ("veteran", "recruit")
    )
    novice = chance.choice(("attacker", "defender")) if chance.random() < _BEGINS_BADLY else None
    until = chance.randint(1, 7)
    while game.result is None:
        view = game.view()
        view = replace(view, state=view.state.copy())
        stumbles = view.side == novice and view.turn < until
        orders = () if stumbles else _experiment(view, veteran, chance)
        score = victory.score(view.state) / unit_of(view.state)
        if view.turn or view.phase.endswith(("bombards", "defender_sets_up")):
            seen = judge.sees(view.state, view.phase)
            positions.append(Position(seen, score, stumbles or bool(orders)))
        for order in _step(game, view, orders, recruit if stumbles else veteran):
            if isinstance(order, Shoot):
                seen = judge.sees_volley(game.state, view.side, order)
                positions.append(Position(seen, score, False))
            game.apply(order)
    score = victory.score(game.state) / unit_of(game.state)
    return Record(positions, game.result.winner == ATTACKER, score)


def _step(game: Game[Any], view: View[Any], orders: Orders, player: Player) -> Iterator[Action]:
    """The orders, as far as the dice leave them legal, and then the player's own."""
    waiting, ended = list(orders), False
    while not ended and is_in_step(game, view):
        seen = game.view()
        order = waiting.pop(0) if waiting and not seen.refusal(waiting[0]) else player.choose(seen)
        ended = ends_step(seen, order)
        yield order


def _experiment(view: View[Any], veteran: Any, chance: Random) -> Orders:
    if view.phase == "attacker_sets_up" and chance.random() < _SETS_UP_FREELY:
        shape = chance.choice(doctrines.deployments(view.state))
        return rehearsed(view, replace(veteran, attack=shape))
    searched = view.phase in ("attacker_moves", "defender_moves", "moat", "ladders")
    often = _TRIES_SOMETHING * (3 if view.phase == "defender_sets_up" else searched)
    if chance.random() >= often:
        return ()
    own = orders = rehearsed(view, veteran)
    if not view.turn or chance.random() < 0.35:
        attack, defence = chance.choice(doctrines.ATTACKS), chance.choice(doctrines.DEFENCES)
        orders = rehearsed(view, replace(veteran, attack=attack, defence=defence))
    else:
        variations = Variations(view, Dice(chance.getrandbits(48)))
        for _ in range(chance.randint(1, 6)):
            orders = variations.of(orders)
    return () if orders == own else orders
