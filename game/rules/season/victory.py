"""Silver sent home, against the season's par, decides it."""

from dataclasses import replace

from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ENEMY, Side
from game.rules.season import standing
from game.rules.season.events import SeasonResult
from game.rules.season.state import Season
from game.rules.works.subgame import RESIGNED


def end(play: Play[Season], reason: str, outright: Side | None = None) -> None:
    state = play.state
    ahead, by = standing.margin(state)
    major = outright or by >= state.rules.season.major_margin
    play.finish(
        SeasonResult(
            winner=outright or ahead,
            level="major" if major else "minor",
            reason=reason,
            score=state.banked,
            par=state.par,
        )
    )


def sail_home(play: Play[Season]) -> None:
    state = play.state
    state.home, state.army = state.banked, replace(state.army, silver=0)
    state.raid = state.target = state.household_at = None
    state.posted = False
    end(play, "sailed_home")


RESIGN: Order[Season, Resign] = Order(
    Resign, apply=lambda play, side, order: end(play, RESIGNED, ENEMY[side])
)
