"""Men who leave the ranks, and the stands that break for it."""

from game.core.play import Play
from game.rules.risk.events import Broke, Loss, Lost
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import zone_of


def lose(play: Play[FieldBattle], number: int, men: int, how: Loss) -> None:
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


def break_if_thin(play: Play[FieldBattle], number: int) -> None:
    state = play.state
    unit = state.units[number]
    formation = state.formation(unit)
    if formation == "floor" and not unit.ranks and unit.stragglers:
        state.change(number, stragglers=0, fled=unit.fled + unit.stragglers)
        play.emit(Broke(side=unit.side, unit=number))
    elif formation in ("formed", "loose") and unit.ranks < state.rules.rally.breaks_below:
        state.change(number, stand="mob", ranks=unit.men, stragglers=0)
        state.broken += (number,) * (zone_of(state, unit) in ("flight", "fight"))
        if unit.men:
            play.emit(Broke(side=unit.side, unit=number))
    if unit.hero and not unit.alive:
        state.change(number, hero=None)
