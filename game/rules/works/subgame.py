"""Siege works as one battle of a longer game, where to resign is to give up that whole game."""

from dataclasses import replace

from game.core.events import Result
from game.core.machine import Machine, Order, Resign
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.works.book import BOOK
from game.rules.works.state import Works

RESIGNED = "resigned"
"""The reason by which the caller tells a resignation from a battle that was lost."""


def _resign(play: Play[Works], side: Side, order: Resign) -> None:
    play.finish(Result(winner=ENEMY[side], level="major", reason=RESIGNED))


RULESET = replace(
    BOOK.ruleset,
    machine=Machine(
        *BOOK.ruleset.machine.phases.values(), any_time=(Order(Resign, apply=_resign),)
    ),
)
