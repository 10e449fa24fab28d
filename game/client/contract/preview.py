"""Shows an order before it is given, by what it would do to the pieces."""

from collections.abc import Callable, Hashable, Iterable
from math import dist

from game.client.contract.shapes import Arrow, Mark, Overlay, Piece, Point
from game.core.game import View
from game.core.machine import Action, S

TOGETHER = 5.0
"""Pieces that start and end within so many tiles of each other share an arrow."""


def changes_made(view: View[S], action: Action, pieces: Callable[[S], Iterable[Piece]]) -> Overlay:
    """Nothing for an order that throws dice, since a trial's dice are not those to come."""
    trial = view.sample(0)
    drawn = trial.dice.drawn
    trial.apply(action)
    if trial.dice.drawn != drawn:
        return Overlay()
    before = {piece.key: piece for piece in pieces(view.state)}
    ghosts = [it for it in pieces(trial.state.seen_by(view.side)) if _differs(before, it)]
    walks = [(before[it.key].at, it.at) for it in ghosts if it.key in before]
    marks: dict[Hashable, Mark] = {it.key: "selected" for it in ghosts if it.key in before}
    arrows = [Arrow(start, end, view.side) for start, end in _merged(walks) if dist(start, end) > 1]
    return Overlay(arrows=arrows, marks=marks, ghosts=ghosts)


def _differs(before: dict[Hashable, Piece], piece: Piece) -> bool:
    was = before.get(piece.key)
    return was is None or (was.at, was.badges) != (piece.at, piece.badges)


def _merged(walks: list[tuple[Point, Point]]) -> list[tuple[Point, Point]]:
    """One walk to stand for each company."""
    leaders: list[tuple[Point, Point]] = []
    for start, end in walks:
        if not any(max(dist(start, a), dist(end, b)) < TOGETHER for a, b in leaders):
            leaders.append((start, end))
    return leaders
