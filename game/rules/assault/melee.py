"""Step 7: the fights are rolled, lone winners pick their man, and climbers step onto the wall."""

from collections.abc import Iterator

from game.core.errors import IllegalAction
from game.core.machine import Order
from game.core.odds import throw
from game.core.play import Play
from game.core.sides import ATTACKER, ENEMY, Side
from game.rules.assault import rolls, walks
from game.rules.assault.actions import Fight, Slay
from game.rules.assault.casualties import kill
from game.rules.assault.events import FootholdWon, Fought
from game.rules.assault.ground import footing
from game.rules.assault.state import Assault


def factors(state: Assault, men: tuple[int, ...]) -> tuple[int, ...]:
    return tuple([state.setup.men[man].melee for man in men])


def fight_all(play: Play[Assault]) -> None:
    for fight in play.state.fights:
        fight_out(play, fight)


def beaten_by(state: Assault, side: Side) -> list[tuple[int, ...]]:
    return [pair for pair in state.beaten if pair[0] not in state.setup.army[side]]


def options(state: Assault, side: Side) -> Iterator[Slay]:
    pairs = [state.setup.best_first(pair) for pair in beaten_by(state, side)]
    best = tuple(pair[0] for pair in pairs)
    yield Slay(best)
    for index, pair in enumerate(pairs):
        for other in pair[1:]:
            yield Slay((*best[:index], other, *best[index + 1 :]))


def step_on(play: Play[Assault]) -> None:
    """From each ladder that no defender stands over, along the walk as far as there is room."""
    for ladder in sorted(play.state.ladders):
        step_on_from(play, ladder)


def step_on_from(play: Play[Assault], ladder: int) -> None:
    state, climbers = play.state, play.state.ladders[ladder]
    within_reach = walks.reach(state, ATTACKER, ladder) if climbers else ()
    free = [crenel for crenel in within_reach if state.at_crenel[crenel] is None]
    walk, arriving = state.castle.crenels[ladder].walk, climbers[: len(free)]
    for man, crenel in zip(arriving, free, strict=False):
        state.put(man, walk, crenel)
    if arriving:
        play.emit(FootholdWon(who=arriving, crenel=ladder, place=walk))


def fight_out(play: Play[Assault], fight: Fight) -> None:
    state = play.state
    attackers, defenders = factors(state, fight.attackers), factors(state, fight.defenders)
    foothold, ground = footing(state, fight)
    terms = state.rules, attackers, defenders, foothold, state.despair, ground
    dice, loser = throw(play.dice_for("melee", fight.defenders[0]), rolls.melee_loser, *terms)
    play.emit(
        Fought(
            dice=dice,
            attackers=attackers,
            defenders=defenders,
            foothold=foothold,
            despair=state.despair,
            loser=loser,
            who=fight.attackers + fight.defenders,
            place=state.place_of(fight.defenders[0]),
            ground=ground,
        )
    )
    if loser:
        losers = fight.men_of(loser)
        alike = {(state.setup.men[it].troop, state.place[it], state.crenel[it]) for it in losers}
        if len(alike) == 1:
            kill(play, losers[0], "melee")
        else:
            state.beaten += (losers,)


def _check(state: Assault, side: Side, order: Slay) -> None:
    pairs = beaten_by(state, side)
    chosen = set(order.men)
    if len(order.men) != len(pairs) or any(len(chosen.intersection(it)) != 1 for it in pairs):
        raise IllegalAction("Pick one man of each beaten pair.")


def _slay(play: Play[Assault], side: Side, order: Slay) -> None:
    play.state.beaten = tuple(beaten_by(play.state, ENEMY[side]))
    for man in order.men:
        kill(play, man, "melee")


SLAY = Order(Slay, _check, _slay, ends_step=True)
