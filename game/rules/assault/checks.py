"""What every order must get right: whom it names, and where."""

from collections.abc import Callable, Iterable

from game.core.errors import IllegalAction, nearest_hint
from game.core.sides import Side
from game.rules.assault.state import Assault
from game.rules.castle.places import Crenel, Place


def own_men(state: Assault, side: Side, *groups: Iterable[int]) -> None:
    """Each group names somebody, all are the side's living men, and nobody is named twice."""
    army, named = state.setup.army[side], set()
    for group in groups:
        if not group:
            raise IllegalAction("Choose some men first.")
        for man in group:
            if man not in army:
                raise IllegalAction("You can give orders only to your own men.")
            if state.place[man] is None:
                raise IllegalAction(f"That {state.setup.men[man].title} is dead.")
            if man in named:
                raise IllegalAction(f"The order names one {state.setup.men[man].title} twice.")
            named.add(man)


def each(
    state: Assault, side: Side, men: Iterable[int], cannot: Callable[[Assault, int], str | None]
) -> None:
    own_men(state, side, men)
    for man in men:
        refuse_if(cannot(state, man))


def known_place(state: Assault, at: str) -> Place:
    places = state.castle.places
    if at not in places:
        raise IllegalAction(f"There is no place '{at}'. {nearest_hint(at, places)}")
    return places[at]


def crenel_numbered(state: Assault, number: int) -> Crenel:
    if number not in range(len(state.castle.crenels)):
        raise IllegalAction(f"There is no crenel {number}.")
    return state.castle.crenels[number]


def count_of_men(count: int) -> str:
    return "one man" if count == 1 else f"{count} men"


def refuse_if(refusal: str | None) -> None:
    if refusal:
        raise IllegalAction(refusal)
