"""The campaign's round: each side halts and looks at the road, and then they fight."""

from game.core.events import Result
from game.core.machine import DONE, Machine, Order, Phase, Resign, Subgame
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.rules.road import battles, reforming
from game.rules.road.events import BattleEnded, Marched, RoadResult
from game.rules.road.state import Road
from game.rules.warband import mustering
from game.rules.warband.book import BOOK as WARBAND
from game.rules.warband.events import WarbandResult

SUBGAME = "battle"


def _halts(side: Side, then: str) -> Phase[Road]:
    def prompt(state: Road) -> str:
        reforms = side == state.marching
        return "reform your units if you wish" if reforms else "see how things stand, and march"

    return Phase(
        f"{side}_halts", "The road", then, side, prompt, (reforming.REFORM, DONE), reforming.options
    )


def _give_battle(play: Play[Road]) -> None:
    state = play.state
    assert state.place, "the campaign ends with its last battle"
    if state.fought:
        setup, answers = battles.ahead(state), state.battle.standing
        state.battle = mustering.begin(setup.rules, setup.board, setup.veterans)
        state.battle.standing = answers
    state.came = state.army = ()
    play.begin_turn()
    play.emit(Marched(place=state.place))
    play.call(SUBGAME)


def _after_battle(play: Play[Road], result: Result) -> None:
    assert isinstance(result, WarbandResult)
    battles.record(state := play.state, result)
    play.emit(
        BattleEnded(
            place=state.fought[-1].place,
            winner=result.winner,
            level=result.level,
            reason=result.reason,
            alive=result.alive,
            points=result.points,
        )
    )
    if state.place is None:
        play.finish(_crowning(state, result.winner))


def _crowning(state: Road, winner: Side | None) -> RoadResult:
    """A crown for a player's own people is a major victory, and one for the third army a minor."""
    if winner is None:
        return RoadResult(winner=None, level=None, reason="no_crown", north=state.north)
    if winner == state.north:
        return RoadResult(winner=winner, level="major", reason=f"{winner}s_crown", north=winner)
    reason = "dukes_crown" if winner == ATTACKER else "dukes_revenge"
    return RoadResult(winner=winner, level="minor", reason=reason, north=state.north)


def _resign(play: Play[Road], side: Side, order: Resign) -> None:
    """Once the north is decided, giving up is no better than losing the last battle."""
    state, winner = play.state, ENEMY[side]
    level = _crowning(state, winner).level if state.place == "hastings" else "minor"
    play.finish(RoadResult(winner=winner, level=level, reason="resigned", north=state.north))


ROAD: Machine[Road] = Machine(
    _halts(ATTACKER, then="defender_halts"),
    _halts(DEFENDER, then="battle"),
    Phase("battle", "Battle", then="attacker_halts", enter=_give_battle),
    any_time=(Order(Resign, apply=_resign),),
    subgames={SUBGAME: Subgame(WARBAND.ruleset, lambda state: state.battle, _after_battle)},
)
