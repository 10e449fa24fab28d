"""The ways in which a siege ends."""

from typing import Literal

from game.core.events import Result
from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.campaign import problems
from game.rules.campaign.actions import Answer
from game.rules.campaign.chronicle import record
from game.rules.campaign.state import Siege

ENDINGS: dict[str, tuple[Side, Literal["major", "minor"]]] = {
    "taken": (ATTACKER, "major"),
    "surrendered": (ATTACKER, "major"),
    "honours": (ATTACKER, "minor"),
    "yielded": (ATTACKER, "major"),
    "destroyed": (DEFENDER, "major"),
    "broke_camp": (DEFENDER, "major"),
    "bought_off": (DEFENDER, "minor"),
    "withdrew": (DEFENDER, "major"),
    "held_out": (DEFENDER, "minor"),
}


def end(play: Play[Siege], reason: str) -> None:
    winner, level = ENDINGS[reason]
    record(play, "ending", winner, reason=reason)
    play.finish(Result(winner=winner, level=level, reason=reason))


def give_up(play: Play[Siege], side: Side) -> None:
    end(play, "withdrew" if side == ATTACKER else "yielded")


def end_if_decided(play: Play[Siege]) -> None:
    """If both sides give up on one day, the besiegers have not won, and so have lost."""
    state = play.state
    worn = [side for side in SIDES if len(state.problems[side]) >= state.rules.gives_up_at]
    if not state.strength(ATTACKER):
        end(play, "destroyed")
    elif DEFENDER not in state.field.holders.values() or not state.strength(DEFENDER):
        end(play, "taken")
    elif worn:
        end(play, "broke_camp" if ATTACKER in worn else "surrendered")


def judge_the_fight(play: Play[Siege], led_by: dict[Side, str | None]) -> None:
    """A leader is missed only if the siege goes on, and that may end it in turn."""
    end_if_decided(play)
    for side in (it for it in SIDES if not play.result):
        problems.miss_leader(play, side, led_by[side])
        end_if_decided(play)


def end_if_last_day(play: Play[Siege]) -> None:
    if play.state.turn >= play.state.rules.days:
        end(play, "held_out")


def answerer(state: Siege) -> Side:
    return ENEMY[state.offers[0]]


def _answer(play: Play[Siege], side: Side, order: Answer) -> None:
    state = play.state
    state.offers = state.offers[1:]
    if order.accept:
        end(play, "honours" if side == DEFENDER else "bought_off")
    else:
        state.establish(side, "refused_terms")
        record(play, "refused_terms", side)


ANSWER = Order(Answer, apply=_answer)
RESIGN: Order[Siege, Resign] = Order(Resign, apply=lambda play, side, order: give_up(play, side))
