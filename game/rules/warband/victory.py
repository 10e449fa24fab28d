"""Points, and the five results."""

from typing import Literal

from game.core.machine import Order, Resign
from game.core.play import Play
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.warband.bitboards import Spots, mask_of
from game.rules.warband.events import WarbandResult
from game.rules.warband.model import PARTS, Ending
from game.rules.warband.state import WarbandBattle

Level = Literal["major", "minor"]


def on_hill(state: WarbandBattle, spots: Spots) -> bool:
    return bool(spots) and 2 * (mask_of(spots) & state.field.hill).bit_count() >= len(spots)


def hill_points(state: WarbandBattle, side: Side) -> int:
    holding = sum(on_hill(state, unit.spots) for unit in state.units if unit.side == side)
    return holding * state.rules.victory.hill_points


def slaughter_points(state: WarbandBattle, side: Side) -> int:
    return -(-state.slaughter[side] // PARTS)


def points(state: WarbandBattle, side: Side) -> int:
    return slaughter_points(state, side) + hill_points(state, side)


def warlords_alive(state: WarbandBattle, side: Side) -> list[bool]:
    return [bool(state.units[state.warlord(it)].men) for it in state.setup.warbands_of(side)]


def fall_would_end_it(state: WarbandBattle, unit: int) -> bool:
    """Whether it is the last of the defender's warlords."""
    leads = state.profile(unit).leads and state.units[unit].side == DEFENDER
    return leads and sum(warlords_alive(state, DEFENDER)) == 1


def standing_result(state: WarbandBattle) -> tuple[Side | None, Level | None]:
    """The result if the game ended now. The first that fits decides."""
    attackers, defenders = warlords_alive(state, ATTACKER), warlords_alive(state, DEFENDER)
    lead = points(state, ATTACKER) - points(state, DEFENDER)
    if any(defenders) and not any(attackers):
        return DEFENDER, "major"
    if any(defenders) and lead < 0:
        return DEFENDER, "minor"
    if all(attackers) and not any(defenders) and lead > 0:
        return ATTACKER, "major"
    if any(attackers) and lead > 0:
        return ATTACKER, "minor"
    return None, None


def ending_of(state: WarbandBattle, winner: Side | None, level: Level | None) -> Ending:
    ending: Ending = getattr(state.rules.victory, _name_of(winner, level))
    return ending


def end_if_leaderless(play: Play[WarbandBattle]) -> bool:
    """The game ends at once when the defender's last warlord falls."""
    if leaderless := not any(warlords_alive(play.state, DEFENDER)):
        _end(play, *standing_result(play.state))
    return leaderless


def end_if_night(play: Play[WarbandBattle]) -> None:
    if play.state.turn == len(play.state.rules.tides):
        _end(play, *standing_result(play.state))


def _name_of(winner: Side | None, level: Level | None) -> str:
    return f"{winner}_{level}" if winner else "draw"


def _end(
    play: Play[WarbandBattle], winner: Side | None, level: Level | None, reason: str = ""
) -> None:
    state = play.state
    warbands = enumerate(state.rules.warbands)
    play.finish(
        WarbandResult(
            winner=winner,
            level=level,
            reason=reason or _name_of(winner, level),
            alive=tuple(it.name for index, it in warbands if state.units[state.warlord(index)].men),
            points={side: points(state, side) for side in SIDES},
        )
    )


def _resign(play: Play[WarbandBattle], side: Side, order: Resign) -> None:
    """Giving up never softens the defeat that already stands."""
    routed = standing_result(play.state) == (ENEMY[side], "major")
    _end(play, ENEMY[side], "major" if routed else "minor", "resigned")


RESIGN = Order(Resign, apply=_resign)
