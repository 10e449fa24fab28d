"""Schemes: arguments that take days, and that the enemy may find out and foil meanwhile."""

from dataclasses import replace

from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.campaign import argument_results, reasons
from game.rules.campaign.chronicle import leaders, record
from game.rules.campaign.events import Searched
from game.rules.campaign.state import Scheme, Siege
from game.rules.campaign.strength import succeeds


def begin(state: Siege, side: Side, name: str, part: str | None) -> None:
    state.schemes += (Scheme(side, name, part, state.turn + state.rules.arguments[name].days),)


def ripen(play: Play[Siege]) -> None:
    state = play.state
    ripe = [it for it in state.schemes if it.ripe_on <= state.turn]
    state.schemes = tuple(it for it in state.schemes if it not in ripe)
    for it in ripe:
        record(play, "ripened", it.side, argument=it.argument, part=it.part, leaders=leaders(state))
        argument_results.bring_about(play, it.side, it.argument, it.part)


def finds_on(state: Siege, side: Side) -> int:
    rules = state.rules.searching
    alert = any(reasons.is_true(state, side, it) for it in rules.alert)
    return rules.alert_finds_on if alert else rules.finds_on


def search(play: Play[Siege]) -> None:
    play.state.schemes = tuple(
        it if it.found_out else _sought(play, it) for it in play.state.schemes
    )


def _sought(play: Play[Siege], scheme: Scheme) -> Scheme:
    side, name = ENEMY[scheme.side], scheme.argument
    needed = finds_on(play.state, side)
    dice, found = throw(play.dice, succeeds, needed)
    play.emit(Searched(dice=dice, side=side, scheme=name, needed=needed, found=found))
    if found:
        record(
            play, "found_out", side, argument=name, part=scheme.part, leaders=leaders(play.state)
        )
    return replace(scheme, found_out=found)
