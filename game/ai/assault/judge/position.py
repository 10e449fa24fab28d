"""What the judge looks at: a state, how far its turn has got, and the order that is in the air."""

from collections import defaultdict
from collections.abc import Hashable
from typing import Any, Literal, NamedTuple

from game.ai.assault.estimates import estimates
from game.core.machine import Action
from game.core.sides import DEFENDER
from game.rules.assault import pairing, plunder, relief
from game.rules.assault.actions import Shoot
from game.rules.assault.state import Assault, Setup

Stage = Literal["set up", "dawn", "defence", "ladders"]
"""A turn's start, or the step whose orders have all been given and whose dice have not fallen."""
Features = dict[str, float]
"""One that is left out is 0."""

_MOST_REMEMBERED = 20_000


class Band(NamedTuple):
    """Some men who stand together."""

    melee: int
    bows: int


class Position:
    """Each part of the judge adds what it sees: `men` and `points` to be scaled, `facts` not."""

    def __init__(self, state: Assault, stage: Stage, last: Action | None) -> None:
        self.state, self.stage, self.last = state, stage, last
        self.odds, self.memory = estimates(state.rules), _memory_of(state.setup)
        self.unit = unit_of(state)
        self.counts: Features = defaultdict(float)
        """Of men or of points."""
        self.facts: Features = {stage: 1}
        self.is_settled = stage in ("defence", "ladders")
        """Whether nobody moves again in this turn."""
        self.tense = "sure " if self.is_settled else ""
        self.shot = state.shot
        if isinstance(last, Shoot):
            self.shot = state.shot.union(*(it.archers for it in last.volleys))
        self.hoards = plunder.untaken(state)
        self.dies: dict[int, float] = {}
        """The chance of it in this turn, for each defender who is in danger."""
        self.toll = 0.0
        """The attackers who should die in this turn."""
        self.gained: dict[str, float] = {}
        """The chance that an attacker gets onto each wall in this turn."""
        self.descending: dict[str, float] = defaultdict(float)
        """How many should be able to come down from the walls into each place, next turn."""
        self._last = state.turn if state.leaving else relief.arrives_after(state)
        self._sure = state.turn if state.leaving else relief.last_sure_turn(state)
        self._weigh_fights()

    def lasts(self, more: float) -> float:
        """The chance that so many more turns are played."""
        turn = self.state.turn + more
        if turn > (self._last or self.state.rules.victory.last_turn) + 0.5:
            return 0.0
        return float((1 - self.odds.relief) ** (turn - self._sure)) if turn > self._sure else 1.0

    def band(self, men: tuple[int, ...]) -> Band:
        if (known := self.memory.get(men)) is None:
            setup = self.state.setup
            melee = sum([setup.men[man].melee for man in men])
            known = self.memory[men] = Band(melee, len(setup.archers.intersection(men)))
        return known

    def all_die(self, men: tuple[int, ...]) -> float:
        chance = 1.0
        for man in men:
            if not (chance := chance * self.dies.get(man, 0.0)):
                break
        return chance

    def _weigh_fights(self) -> None:
        state, men = self.state, self.state.setup.men
        kills = losses = 0.0
        for attackers, defenders, foothold in pairing.all_fights(state):
            ours = tuple([men[man].melee for man in attackers])
            theirs = tuple([men[man].melee for man in defenders])
            duel = self.odds.duel(ours, theirs, foothold, state.despair)
            kills, losses = kills + duel.kills, losses + duel.dies
            for man in defenders:
                self.dies[man] = duel.kills / len(defenders)
        self.counts[self.tense + "melee kills"] = kills
        self.counts[self.tense + "melee losses"] = self.toll = losses


def unit_of(state: Assault) -> int:
    """Men and points are counted in garrisons: the number of defenders that there were at first."""
    return max(1, len(state.setup.army[DEFENDER]))


_memories: dict[int, tuple[Setup, dict[Hashable, Any]]] = {}


def _memory_of(setup: Setup) -> dict[Hashable, Any]:
    """The positions of a search have most of their parts in common."""
    known = _memories.get(id(setup))
    if known is None or len(known[1]) > _MOST_REMEMBERED:
        _memories.clear()
        known = _memories[id(setup)] = setup, {}
    return known[1]
