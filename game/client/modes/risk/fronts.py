"""Where the fighting is: what the camera frames, who fights whom, and what a spot is called."""

from collections import Counter
from collections.abc import Iterator
from dataclasses import replace
from itertools import product
from math import dist

from game.board.model import Tile
from game.client.contract.narration import literal
from game.client.contract.shapes import Focus, Link, Point, Tag, centre, worn_by
from game.client.modes.risk.pieces import figure_of, men_of
from game.client.modes.risk.wagers import at_least, chance_to_fall
from game.core.sides import ATTACKER, SIDES, Side
from game.rules.risk import fighting, scoring
from game.rules.risk.rolls import means, ready_throws
from game.rules.risk.state import FieldBattle
from game.rules.risk.zones import enemies_by_gap

_READABLE_ROWS = 28
"""A unit on its stand is read from further off than a man is."""
_NEAR = 7
"""Inches from a landmark, within which it names the ground."""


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


def fights(state: FieldBattle) -> list[tuple[int, int]]:
    """Each two units of which one can strike the other, the attacker's first."""
    pairs = (
        (number, foe) if side == ATTACKER else (foe, number)
        for side in SIDES
        for number, unit in state.fighters(side)
        for foe in fighting.foes(state, unit)
    )
    return list(dict.fromkeys(pairs))


def links(state: FieldBattle) -> Iterator[Link]:
    """Between the nearest men, with each side's chance of a kill by the careful throw."""
    for ours, theirs in _chief_fights(state):
        one, other = min(
            product(men_of(state, ours), men_of(state, theirs)),
            key=lambda it: dist(it[0].at, it[1].at),
        )
        kills = _chance_to_kill(state, ours, theirs), _chance_to_kill(state, theirs, ours)
        yield Link((one.key,), (other.key,), kills)


def _chief_fights(state: FieldBattle) -> list[tuple[int, int]]:
    """The nearest pairs, and no more of them than it takes to show every unit that is fighting."""
    shown: list[tuple[int, int]] = []
    for pair in sorted(fights(state), key=lambda it: dist(*(state.units[n].tile for n in it))):
        if not set(pair) <= {number for it in shown for number in it}:
            shown.append(pair)
    return shown


def _chance_to_kill(state: FieldBattle, number: int, target: int) -> float:
    unit = state.units[number]
    if not state.troop(unit).fights or target not in fighting.foes(state, unit):
        return 0.0
    terms, each = fighting.melee_terms(state, number, target), chance_to_fall(state, target)
    chances = means(terms, lambda it: at_least(1, round(terms.worth[it.sixes]), each))
    return round(chances[ready_throws(terms).careful], 9)


def counts(state: FieldBattle) -> Iterator[Tag]:
    """The men in each unit's ranks, behind it."""
    for number, unit in enumerate(state.units):
        if men := men_of(state, number):
            yield Tag(men[-1].at, str(unit.ranks), unit.side, minor=True)


def troops(state: FieldBattle, side: Side) -> list[tuple[str, str]]:
    men = Counter[tuple[str, str]]()
    for _, unit in state.army(side):
        men[worn_by(figure_of(state, unit), side), state.troop(unit).title] += unit.ranks
    return [(picture, f"{title}: {count}") for (picture, title), count in men.items()]


def whereabouts(state: FieldBattle, tile: Tile) -> str:
    """Such as "at the crossroads" or "near the gate"."""
    ground = state.ground
    if floor := ground.floor_at.get(tile):
        return literal(f"{'on' if floor.kind == 'wall' else 'in'} the {floor.name}")
    marks: list[tuple[float, str]] = [
        (min(dist(tile, at) for at in tiles), name)
        for name, tiles in (
            *((it.name, it.tiles) for it in scoring.objectives(state)),
            *((it.kind, it.tiles) for it in ground.rally_points if it.tiles),
        )
    ]
    marks += [(it.gaps[tile], it.name) for it in ground.floors.values() if it.feet]
    inches, name = min(marks, key=lambda it: it[0], default=(_NEAR + 1, ""))
    if inches > _NEAR:
        return "in the open"
    return literal(f"{'near' if inches else 'at'} the {name}")
