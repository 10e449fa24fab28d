"""The ways in which a siege ends."""

from typing import Literal

from game.core.events import Result
from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.campaign.actions import Answer
from game.rules.campaign.chronicle import record
from game.rules.campaign.state import Siege

ENDINGS: dict[str, tuple[Side, Literal["major", "minor"], str]] = {
    "taken": (ATTACKER, "major", "Camp, bridge, village and castle were all taken by arms."),
    "surrendered": (ATTACKER, "major", "Worn down by its troubles, the castle surrendered."),
    "honours": (ATTACKER, "minor", "The garrison marched out with the honours of war."),
    "yielded": (ATTACKER, "major", "The castle was given up."),
    "destroyed": (DEFENDER, "major", "The besieging army was destroyed."),
    "broke_camp": (DEFENDER, "major", "Worn down by their troubles, the besiegers went home."),
    "bought_off": (DEFENDER, "minor", "The besiegers took their price and marched away."),
    "withdrew": (DEFENDER, "major", "The siege was given up."),
    "held_out": (DEFENDER, "minor", "The season ended, and the siege with it."),
}


def end(play: Play[Siege], reason: str) -> None:
    winner, level, sentence = ENDINGS[reason]
    record(play, sentence, winner)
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
        record(play, f"{state.name(side)} refused the terms.", side)


ANSWER = Order(Answer, apply=_answer)
RESIGN: Order[Siege, Resign] = Order(Resign, apply=lambda play, side, order: give_up(play, side))
