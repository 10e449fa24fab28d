"""What all five rolls share: their checks, the throw, and the men that it costs."""

from collections.abc import Iterable

from game.core.errors import IllegalAction
from game.core.play import Play
from game.core.sides import Side
from game.rules.risk.events import Broke, Loss, Lost, Risked
from game.rules.risk.rolls import Note, Outcome, Terms, expected_sixes, outcome
from game.rules.risk.state import Battle, Unit


def own_unit(state: Battle, side: Side, number: int) -> Unit:
    if not 0 <= number < len(state.units) or not state.units[number].ranks:
        raise IllegalAction("There is no such unit on the board.")
    if state.units[number].side != side:
        raise IllegalAction("That unit is the enemy's.")
    return state.units[number]


def fresh_unit(state: Battle, side: Side, number: int) -> Unit:
    unit = own_unit(state, side, number)
    if number in state.spent:
        raise IllegalAction(f"The {unit.title} have had their order this round.")
    return unit


def check_dice(state: Battle, dice: int, least: int) -> None:
    most = state.rules.curve.most_dice
    if not least <= dice <= most:
        raise IllegalAction(f"Throw from {least} to {most} dice.")


def bearing_notes(notes: Iterable[Note]) -> tuple[int, tuple[Note, ...]]:
    """The sum of some modifiers, and those of them that are not nought."""
    bearing = tuple(note for note in notes if note[0])
    return sum(sixes for sixes, _ in bearing), bearing


def throw(
    play: Play[Battle], number: int, terms: Terms, dice: int, target: int | None = None
) -> Outcome:
    state, faces = play.state, play.dice.roll(dice)
    result, side = outcome(terms, faces.count(6), faces.count(1)), state.units[number].side
    if result.too_many and side not in state.rash:
        state.rash += (side,)
    play.emit(
        Risked(
            dice=faces,
            roll=terms.roll,
            zone=terms.zone,
            side=side,
            unit=number,
            modifier=terms.modifier,
            harmless=terms.harmless,
            wanted=terms.wanted,
            sixes=result.sixes,
            trouble=result.trouble,
            too_many=result.too_many,
            expected=round(expected_sixes(terms, dice), 3),
            target=target,
            shooting=terms.roll == "melee" and terms.zone != "fight",
        )
    )
    return result


def lose(play: Play[Battle], number: int, men: int, how: Loss) -> None:
    """Take men from the ranks. A mob has no rear to fall back to, so its stragglers flee."""
    state = play.state
    unit = state.units[number]
    men = min(men, unit.ranks)
    if not men:
        return
    if how == "straggled" and state.formation(unit) == "mob":
        how = "fled"
    state.change(
        number,
        ranks=unit.ranks - men,
        stragglers=unit.stragglers + men * (how == "straggled"),
        fled=unit.fled + men * (how == "fled"),
    )
    play.emit(Lost(side=unit.side, unit=number, men=men, how=how))
    break_if_thin(play, number)


def break_if_thin(play: Play[Battle], number: int) -> None:
    state = play.state
    unit = state.units[number]
    formation = state.formation(unit)
    if formation == "floor" and not unit.ranks and unit.stragglers:
        state.change(number, stragglers=0, fled=unit.fled + unit.stragglers)
        play.emit(Broke(side=unit.side, unit=number))
    elif formation in ("formed", "loose") and unit.ranks < state.rules.rally.breaks_below:
        state.change(number, stand="mob", ranks=unit.men, stragglers=0)
        if unit.men:
            play.emit(Broke(side=unit.side, unit=number))
    if unit.hero and not unit.alive:
        state.change(number, hero=None)
