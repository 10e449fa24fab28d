"""Units, which cards and the charts speak of, and the hits and tests that they take."""

from collections.abc import Sequence

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import Side
from game.rules.assault import shooting, walks
from game.rules.assault.casualties import kill
from game.rules.works import rolls
from game.rules.works.events import CourageTested, Hit, Source
from game.rules.works.state import Works


def units_in(state: Works, side: Side, place: str) -> list[list[int]]:
    """A side's men on a wall are one unit. Elsewhere they make up full units, the best first."""
    men = [man for man in state.men_at[side][place] if man not in state.engines.aboard]
    size, men = size_at(state, place, men), state.setup.best_first(men)
    return [men[start : start + size] for start in range(0, len(men), size or 1)]


def size_at(state: Works, place: str, men: Sequence[int]) -> int:
    """How many of the men in a place make one unit."""
    return len(men) if state.castle.places[place].crenels else state.rules.unit


def is_engaged(state: Works, side: Side, place: str) -> bool:
    return shooting.has_melee(state, place) or are_engaged(state, side, state.men_at[side][place])


def are_engaged(state: Works, side: Side, men: Sequence[int]) -> bool:
    if not state.locked().isdisjoint(men):
        return True
    crenels = (state.crenel[man] for man in men)
    return any(walks.enemies_next_to(state, side, at) for at in crenels if at is not None)


def hit(play: Play[Works], man: int, strength: int, source: Source, cover: bool = False) -> bool:
    """True if it wounds him, which kills all but monsters."""
    state = play.state
    toughness = state.setup.troops[man].toughness
    dice, wounds = throw(
        play.dice_for("wound", source), rolls.hit_wounds, state.rules, strength, toughness, cover
    )
    play.emit(
        Hit(
            dice=dice,
            source=source,
            strength=strength,
            toughness=toughness,
            cover=cover,
            wounds=wounds,
            side=state.setup.men[man].side,
            man=man,
            place=state.place_of(man),
        )
    )
    if wounds:
        kill(play, man, "hit")
    return wounds


def hit_unit(
    play: Play[Works], unit: Sequence[int], count: int, strength: int, source: Source
) -> None:
    """Each hit falls by lot on a man who still lives."""
    for _ in range(count):
        if men := living(play.state, unit):
            hit(play, play.dice.lot(men), strength, source)


def damage_unit(play: Play[Works], unit: Sequence[int], damage: int) -> None:
    """One damage is one man, drawn by lot."""
    for _ in range(damage):
        if men := living(play.state, unit):
            kill(play, play.dice.lot(men), "fall")


def courage_of(state: Works, unit: Sequence[int]) -> int:
    return max(state.variant.morale_of(state, man) for man in unit)


def takes_heart(play: Play[Works], unit: Sequence[int], before_jump: bool = False) -> bool:
    courage = courage_of(play.state, unit)
    dice, passed = throw(play.dice, rolls.is_under, courage)
    play.emit(
        CourageTested(
            dice=dice,
            side=play.state.setup.men[unit[0]].side,
            who=tuple(unit),
            courage=courage,
            passed=passed,
            before_jump=before_jump,
        )
    )
    return passed


def living(state: Works, men: Sequence[int]) -> list[int]:
    return [man for man in men if state.place[man] is not None]
