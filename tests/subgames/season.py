"""A ruleset for tests: one band storms two castles, then besieges a third with engines.

Each assault's set-up is made in play, from the men whom the last one left. The siege is a
sub-game that calls one of its own.
"""

from dataclasses import dataclass, replace
from typing import Annotated

from game.board.model import Board
from game.core.dice import Dice
from game.core.events import Event, Result
from game.core.game import Game
from game.core.machine import DONE, Machine, Phase, Ruleset, Subgame
from game.core.saves.codec import Shared
from game.core.state import State
from game.library.games import load_opening
from game.rules.assault.book import BOOK as ASSAULT
from game.rules.works.book import BOOK as WORKS

RECRUITS = 12


@dataclass(frozen=True)
class Coast:
    rules: ASSAULT.model
    boards: tuple[Board, ...]
    siege_rules: WORKS.model


@dataclass
class Caller(State):
    setup: Annotated[Coast, Shared()]
    turn: int = 0

    def copy(self):
        inner = {name: it.copy() for name in self.subgame_fields if (it := getattr(self, name))}
        return replace(self, **inner)

    def strength(self, side):
        return 1

    def faults(self):
        inner = filter(None, (getattr(self, name) for name in self.subgame_fields))
        return [fault for state in inner for fault in state.faults()]


@dataclass
class Siege(Caller):
    subgame_fields = ("storm",)

    storm: WORKS.ruleset.state_type | None = None


@dataclass
class Season(Caller):
    subgame_fields = ("raid", "siege")

    band: int = 20
    raid: ASSAULT.ruleset.state_type | None = None
    siege: Siege | None = None


@dataclass(slots=True, kw_only=True)
class Sailed(Event):
    event = "shot"  # As one of the assault's is called.

    reason: str
    after_turns: int


def _with_band(rules, men):
    """All of the attacker's first troop."""
    name, troop = next(iter(rules.forces.attacker.items()))
    attacker = {name: troop.model_copy(update={"men": men})}
    return rules.model_copy(
        update={"forces": rules.forces.model_copy(update={"attacker": attacker})}
    )


def _land(play):
    state, coast = play.state, play.state.setup
    if state.turn <= len(coast.boards):
        state.raid = ASSAULT.begin(
            _with_band(coast.rules, state.band), coast.boards[state.turn - 1]
        )
        play.call("raid")
    else:
        state.siege = Siege(coast)
        play.call("siege")


def _sail_on(play, result):
    play.state.band = play.state.raid.strength("attacker") + RECRUITS
    play.emit(Sailed(reason=result.reason, after_turns=result.subturn))


def _dawn(play):
    play.begin_turn()
    play.state.raid = None


def _storm(play):
    coast = play.state.setup
    play.state.storm = WORKS.begin(coast.siege_rules, coast.boards[0])
    play.call("storm")


def _pass_on(play, result):
    play.finish(Result(winner=result.winner, level=result.level, reason=result.reason))


SIEGE = Ruleset(
    "siege",
    Machine(
        Phase("storm", "Storm", "storm", enter=_storm),
        subgames={"storm": Subgame(WORKS.ruleset, lambda state: state.storm, _pass_on)},
    ),
    Siege,
    (),
)
SEASON = Ruleset(
    "season",
    Machine(
        Phase("council", "Council", "landing", "attacker", orders=(DONE,), enter=_dawn),
        Phase("landing", "Landing", "council", enter=_land),
        subgames={
            "raid": Subgame(ASSAULT.ruleset, lambda state: state.raid, _sail_on),
            "siege": Subgame(SIEGE, lambda state: state.siege, _pass_on),
        },
    ),
    Season,
    (Sailed,),
)


def season(seed):
    castle, motte, engines = (
        load_opening(it).state.setup for it in ("assault", "motte", "engines")
    )
    coast = Coast(castle.rules, (castle.board, motte.board), engines.rules)
    return Game.begin(SEASON, Season(coast), Dice.seeded(seed))
