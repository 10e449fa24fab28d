"""A tiny ruleset with a secret, an interrupt and a sub-game, to exercise the machine."""

from dataclasses import dataclass, replace
from typing import Annotated

from game.core.dice import Dice
from game.core.errors import IllegalAction
from game.core.events import Event, Result
from game.core.game import Game
from game.core.machine import DONE, Action, Machine, Order, Phase, Ruleset, Subgame
from game.core.play import Play
from game.core.saves.codec import Shared
from game.core.state import State


@dataclass(frozen=True)
class Setup:
    goal: int
    picture: bytes


@dataclass
class Counted(State):
    setup: Annotated[Setup, Shared()]
    turn: int = 0
    score: int = 0

    def copy(self):
        return replace(self)

    def strength(self, side):
        return self.score

    def faults(self):
        return ["the score is below nought"] if self.score < 0 else []


@dataclass
class Toy(Counted):
    secret: int | None = 4
    duel: Counted | None = None

    def copy(self):
        return replace(self, duel=self.duel and self.duel.copy())

    def seen_by(self, side):
        return replace(self.copy(), secret=self.secret if side == "defender" else None)

    def guessed(self, dice):
        return replace(self.copy(), secret=self.secret or dice.d6())


@dataclass(frozen=True)
class Add(Action):
    points: int


class Taunt(Action): ...


class Challenge(Action): ...


class Swing(Action): ...


class Show(Action): ...


@dataclass(slots=True, kw_only=True)
class Swung(Event):
    event = "swing"
    dice: tuple[int, ...]


def check_add(state, side, action):
    if action.points > 3:
        raise IllegalAction("Three at most.")


def add(play, side, action):
    play.state.score += action.points


def challenge(play, side, action):
    play.state.duel = Counted(play.state.setup)
    play.call("duel")


def swing(play, side, action):
    face = play.dice.d6()
    play.emit(Swung(dice=(face,)))
    play.state.score += face
    if play.state.score >= 7:
        play.finish(Result(winner="attacker", level=None, reason="duel"))


def after_duel(play, result):
    play.state.score += 10 if result.winner == "attacker" else 0
    play.state.duel = None


def judge(play):
    if play.state.score >= play.state.setup.goal:
        play.finish(Result(winner="attacker", level="major", reason="goal"))


TAUNT = Order(Taunt, apply=lambda play, side, action: play.interrupt("answer"))
SHOW = Order(Show, apply=lambda play, side, action: play.reveal())
ANSWER = Phase("answer", "Answer", None, "defender", orders=(Order(Add, None, add, True), SHOW))
DUEL = Machine(
    Phase("swing", "Swing", "swing", "attacker", orders=(Order(Swing, None, swing, True), TAUNT)),
    ANSWER,
)
DUEL_RULES = Ruleset("duel", DUEL, Counted, (Swung,))
MACHINE = Machine(
    Phase("dawn", "Dawn", "act", enter=Play.begin_turn),
    Phase(
        "act",
        "Act",
        "idle",
        "attacker",
        "Act.",
        orders=(Order(Add, check_add, add), TAUNT, Order(Challenge, None, challenge), DONE),
    ),
    Phase("idle", "Idle", "dawn", "defender", waits=lambda state: False, leave=judge),
    ANSWER,
    subgames={"duel": Subgame(DUEL_RULES, lambda state: state.duel, after_duel)},
)
TOY = Ruleset("toy", MACHINE, Toy, ())


def toy_game(seed=1):
    return Game.begin(TOY, Toy(Setup(12, b"\x89PNG\xff")), Dice.seeded(seed))
