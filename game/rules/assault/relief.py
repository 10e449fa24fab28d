"""The relief force. Its dice are the article's, and lookouts see them fall some turns early."""

from game.core.odds import throw
from game.core.play import Play
from game.rules.assault import leaving, rolls, victory
from game.rules.assault.events import ReliefRolled, Sighted
from game.rules.assault.state import Assault


def warning(state: Assault) -> int:
    """How many turns ahead its die is thrown."""
    return state.rules.relief.warning * state.rules.options.lookouts


def is_due(state: Assault, turn: int) -> bool:
    """Whether there is a die for the end of a turn. On the last, night comes first."""
    rules = state.rules
    return rules.options.relief and rules.relief.after_turns <= turn < rules.victory.last_turn


def arrives_after(state: Assault) -> int | None:
    """The last turn that will be played, once it has been sighted."""
    lowest = state.rules.relief.arrives_on
    return next((turn for turn, face in state.relief_dice if face >= lowest), None)


def last_sure_turn(state: Assault) -> int:
    """No relief and no night can end the assault before this turn has been played."""
    rules = state.rules
    if sighted := arrives_after(state):
        return sighted
    if not rules.options.relief:
        return rules.victory.last_turn
    unknown = max([state.turn, rules.relief.after_turns, *(it + 1 for it, _ in state.relief_dice)])
    return min(unknown, rules.victory.last_turn)


def look_out(play: Play[Assault], as_far_as: int) -> None:
    """Throw the dice for the turns up to this one, until one brings the relief."""
    state = play.state
    first = state.relief_dice[-1][0] + 1 if state.relief_dice else state.turn
    for turn in range(first, as_far_as + 1):
        if is_due(state, turn) and not arrives_after(state):
            (face,), arrives = throw(
                play.dice_for("relief", turn), rolls.relief_arrives, state.rules
            )
            state.relief_dice += ((turn, face),)
            if arrives and warning(state):
                play.emit(Sighted(arrives_after=turn))


def end_the_turn(play: Play[Assault]) -> None:
    state = play.state
    if state.leaving:
        leaving.leave(play)
    elif state.turn >= state.rules.victory.last_turn:
        victory.end(play, "nightfall")
    else:
        look_out(play, state.turn + warning(state))
        if is_due(state, state.turn):
            arrives = arrives_after(state) == state.turn
            (_, face), state.relief_dice = state.relief_dice[0], state.relief_dice[1:]
            play.emit(ReliefRolled(dice=(face,), arrives=arrives))
            if arrives:
                victory.end(play, "relieved")
