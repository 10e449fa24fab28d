"""What the camera frames while a side decides."""

from dataclasses import replace

from game.client.contract.shapes import Focus, Point, centre
from game.client.modes.risk.fronts import fights
from game.rules.risk import fighting, scoring
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import enemies_by_gap

_READABLE_ROWS = 28
"""A unit on its stand is read from further off than a man is."""


class Framing:
    """Within a side's orders the view only widens, so that nothing moves from under the pointer."""

    def __init__(self) -> None:
        self._turn: object = None
        self._points: dict[Point, None] = {}

    def focus(self, state: FieldBattle, phase: str, day: int = 0) -> Focus:
        wanted = _focus(state, phase)
        if phase not in ("orders", "distance"):
            return wanted
        if self._turn != (turn := (day, state.turn, state.side)):
            self._turn, self._points = turn, {}
        self._points |= dict.fromkeys(wanted.points)
        return replace(wanted, points=list(self._points))


def _focus(state: FieldBattle, phase: str) -> Focus:
    """A melee is seen close. Else a small field whole, or the side to act, its foes and goals."""
    if not state.turn:
        return Focus()
    fighting_men = [centre(state.units[it].tile) for pair in fights(state) for it in pair]
    if (
        fighting_men
        and phase in ("melee", "save")
        and (state.blows or fighting.yet_to_fight(state))
    ):
        return Focus(fighting_men, margin=6)
    if state.ground.board.height <= _READABLE_ROWS:
        return Focus()
    ours = [it for _, it in state.fighters(state.side)]
    near = (
        n for it in ours for gap, n in enemies_by_gap(state, it) if gap <= state.rules.zones.aware
    )
    points = [centre(it.tile) for it in (*ours, *(state.units[n] for n in near))]
    points += [centre(it.middle) for it in scoring.objectives(state)]
    points += [
        centre(*state.ground.places[at]) for at, side in state.holders.items() if side != state.side
    ]
    others = [centre(it.tile) for it in state.units if it.ranks]
    return Focus(points, others, margin=3.5, readable_rows=_READABLE_ROWS)
