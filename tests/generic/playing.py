"""The games that the generic suite examines. As a program, it prints a digest of them."""

import gc
import hashlib
import json
import sys
from dataclasses import dataclass
from functools import cache
from itertools import product

from game.core.history import events_of
from game.core.saves.codec import encode
from game.core.sides import SIDES
from game.library.games import load_opening
from game.library.players import computer_player
from tests.library.samples import UNLIKE_SCENARIOS
from tests.road.campaigns import shortened
from tests.season import shortening

# Random players find the odd corners; recruits reach the late phases.
PAIRINGS = list(product(("random", "recruit"), repeat=2))
SHARED_SEEDS, MIXED_SEEDS = (0, 3), (1, 2)
MOST_ACTIONS = 20_000
SHORTER = {"season": shortening.RULES} | {
    name: {"days": 10} for name in ("long-siege", "motte-siege", "great-siege")
}


@dataclass
class Record:
    """`positions[n]` is the game before `actions[n]`, and the last is its end. Change neither."""

    positions: list
    actions: list

    @property
    def end(self):
        return self.positions[-1]

    def landmarks(self):
        """The first and the last step at which each side gave each kind of order in each phase."""
        steps = {}
        for step, action in enumerate(self.actions):
            game = self.positions[step]
            steps.setdefault((game.phase, game.side, type(action)), []).append(step)
        return sorted({step for alike in steps.values() for step in (alike[0], alike[-1])})


@cache
def opening_of(scenario):
    opening = load_opening(scenario, switches=SHORTER.get(scenario))
    return shortened(opening) if scenario == "1066" else opening


@cache
def records_of(scenario):
    """A ruleset's scenarios share the pairings. `tools.soak.games` plays thousands more."""
    seeds = SHARED_SEEDS if scenario in UNLIKE_SCENARIOS else MIXED_SEEDS
    if scenario == "field-battle":  # It is alone in its ruleset.
        seeds = range(len(PAIRINGS))
    return [play(scenario, seed) for seed in seeds]


@cache
def play(scenario, seed):
    game, pairing = opening_of(scenario).begin(seed), PAIRINGS[seed]
    players = {side: computer_player(who, seed) for side, who in zip(SIDES, pairing, strict=True)}
    record = Record([game.copy()], [])
    while game.result is None:
        assert len(record.actions) < MOST_ACTIONS, f"{pairing} play on for ever"
        record.actions.append(players[game.side].choose(game.view()))
        game.apply(record.actions[-1])
        record.positions.append(game.copy())
    return record


def fingerprint(game):
    """All of a game that decides how it goes on, sharing nothing with it."""
    state = encode(game.ruleset.state_type, game.state)
    return state, tuple(game.stack), game.dice.copy(), game.actions, len(game.history), game.result


def story(game):
    return [event.to_json() for event in events_of(game.history)]


def digest(scenario):
    ends = [play(scenario, seed).end for seed in SHARED_SEEDS]
    told = [(story(it), fingerprint(it)[0]) for it in ends]
    return hashlib.sha256(json.dumps(told).encode()).hexdigest()


if __name__ == "__main__":
    gc.disable()  # Every position is kept, so it would find nothing.
    print(*map(digest, sys.argv[1:]))


def whole_and_parts(state):
    """With the state of any sub-game that has a set-up of its own."""
    return [state, *filter(None, (getattr(state, it) for it in state.subgame_fields))]
