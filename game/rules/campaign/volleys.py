"""The evening volley, at any enemy who has stayed within bowshot."""

from dataclasses import replace

from game.core.play import Play
from game.core.sides import SIDES
from game.rules.campaign import problems
from game.rules.campaign.chronicle import record
from game.rules.campaign.state import Siege
from game.rules.risk import fighting
from game.rules.risk.events import Lost
from game.rules.risk.rolls import RollTerms, risked
from game.rules.risk.state import FieldBattle


def mark_of(field: FieldBattle, number: int) -> int | None:
    """The nearest enemy in the open."""
    marks = fighting.marks(field, field.units[number])
    return next((it for it in marks if not field.floor_of(field.units[it])), None)


def volley_terms(state: Siege, number: int, target: int) -> tuple[RollTerms, int]:
    """With its dice. Ones do no harm, for the archers have all evening."""
    field, most = state.field, state.rules.curve.most_dice
    terms = replace(fighting.shot_terms(field, number, target), harmless=most, men=0)
    return terms, min(most, field.units[number].ranks * state.rules.evening_volley)


def loose_all(play: Play[Siege]) -> None:
    state, field = play.state, play.state.field
    for side in SIDES[::-1] if state.rules.evening_volley else ():
        for number, _ in field.army(side):
            if (target := mark_of(field, number)) is not None:
                _loose(play, number, target)


def _loose(play: Play[Siege], number: int, target: int) -> None:
    field, (terms, dice) = play.state.field, volley_terms(play.state, number, target)
    side, foe = field.units[number].side, field.units[target]
    play.emit(shot := risked(terms, play.dice.roll(dice), side, number, target))
    led_by = play.state.leader(foe.side)
    for _ in range(shot.sixes):
        problems.remove_man(field, target)
    if shot.sixes:
        play.emit(Lost(side=foe.side, unit=target, men=shot.sixes, how="killed"))
        record(play, "volley", side, unit=number, target=target, dead=shot.sixes)
        problems.miss_leader(play, foe.side, led_by)
