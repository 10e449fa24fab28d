"""An order that the coach leads a learner through, click by click."""

from collections.abc import Callable, Sequence
from dataclasses import dataclass
from math import dist
from typing import Any

from game.board.model import Tile
from game.client.contract.shapes import centre, tile_at
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.controls.moving import MoveControls
from game.client.modes.base.lesson import ClickOn, LookAt, Pointer, Press, Situation, Tip
from game.rules.assault.events import Fought, RockDropped
from game.rules.assault.state import Assault

Now = Situation[Assault]


def _go_on(now: Now) -> str:
    moving = isinstance(now.controls, MoveControls)
    offer = "Move anyone else that you wish" if moving else "This step has a plan ready. Change it"
    return f"{offer}, or press {now.controls.done().label}."


GO_ON: Tip[Any] = Tip("go on", _go_on, Press(), repeats=True)


@dataclass(frozen=True)
class Errand:
    why: str
    men: Sequence[int]
    """One man, or all those of one place who can still move: what plain clicks can pick."""
    to: str
    crenel: int | None = None
    """With a friend at it, the two change places."""
    carrying: bool = False


def errand_tip(key: str, side: str, find: Callable[[Now], Errand | None]) -> Tip[Any]:
    """It is given for as long as there is such an errand."""
    return Tip(
        key,
        lambda now: _next_step(now, find(now))[0],
        lambda now: _next_step(now, find(now))[1],
        (f"{side}_moves",),
        find,
        repeats=True,
    )


def hands_of(now: Situation[Any]) -> AssaultControls:
    hands = now.controls.bare()
    assert isinstance(hands, AssaultControls)
    return hands


def look_at(now: Now, place: str) -> LookAt:
    return LookAt(hands_of(now).ground.tile_of(place))


def at_the_keep(now: Now) -> LookAt:
    tiles = [tile for place in now.state.castle.inside if place.keep for tile in place.tiles]
    return LookAt(tile_at(centre(*tiles)))


def at_a_fight(now: Now) -> LookAt:
    hands = hands_of(now)
    for fight in hands.stands.fights:
        return LookAt(hands.tile_of(fight.defenders[0]))
    return at_the_last(Fought)(now)


def at_the_last(kind: type[RockDropped | Fought]) -> Callable[[Now], LookAt]:
    def pointer(now: Now) -> LookAt:
        seen: Sequence[RockDropped | Fought] = now.seen(kind)
        return look_at(now, seen[-1].place) if seen else LookAt("steps")

    return pointer


def _next_step(now: Now, errand: Errand | None) -> tuple[str, Pointer]:
    hands = hands_of(now)
    assert errand and isinstance(hands, MoveControls)
    picked, wanted, first = set(hands.picked), set(errand.men), hands.tile_of(errand.men[0])
    if not picked:
        whom = "these men" if len(wanted) > 1 else "this man"
        return f"{errand.why} Click {whom}.", ClickOn(first)
    if len(wanted) == 1 and wanted < picked:
        alone = "A click picks everyone in a place. Click him again to take him alone."
        return alone, ClickOn(first)
    # A click picks the climbers at a wall's foot too, and they may as well come.
    if not wanted <= picked or len({now.state.place[man] for man in picked}) > 1:
        other = "Give these men your own order, or right-click to put them back and hear mine."
        return other, ClickOn(first, right=True)
    if errand.carrying and not hands.carrying:
        return "Press Carry, so that they do not go empty-handed.", Press("Carry")
    there = "this crenel" if errand.crenel is not None else f"the {now.state.name_of(errand.to)}"
    if errand.crenel is not None and now.state.at_crenel[errand.crenel] is not None:
        there = "the man whose place he takes"
    how = f"Now click {there}. While you point at it, ghosts show where each man will stand."
    return how, ClickOn(_target(hands, errand))


def _target(hands: AssaultControls, errand: Errand) -> Tile:
    """Clear of men, for a click on one might mean something else."""
    if errand.crenel is not None:
        return hands.state.castle.crenels[errand.crenel].tile
    middle, men = hands.ground.middle_of(errand.to), hands.stands.at.values()
    tiles = sorted(hands.ground.order[errand.to], key=lambda it: dist(centre(it), middle))
    tiles = [it for it in tiles if hands.stands.sacks.get(it, errand.to) == errand.to]
    return next((it for it in tiles if all(dist(centre(it), at) > 0.9 for at in men)), tiles[0])
