"""Zones, places, heroes and rolls, in the words that the log and the panel share."""

from math import dist

from game.board.model import Tile
from game.client.contract.narration import literal
from game.core.sides import Side
from game.core.words import one_or_more, sentence
from game.rules.risk import scoring
from game.rules.risk.model import DangerZone
from game.rules.risk.state import FieldBattle

ZONE_NAMES: dict[DangerZone, str] = {
    "out": "out of battle",
    "aware": "aware zone",
    "flight": "flight zone",
    "fight": "fight zone",
}
FATES = {
    "killed": "is killed",
    "wounded": "is carried off wounded",
    "captured": "is taken prisoner",
    "fool": "lives, but looks a fool",
    "coward": "lives, but looks a coward",
}
SHAMES = ("fool", "coward")
_NEAR = 7
"""Inches from a landmark, within which it names the ground."""


def hero_name(state: FieldBattle, hero: str) -> str:
    return state.rules.heroes[hero].name or state.rules.heroes[hero].title


def man_name(state: FieldBattle, number: int, hero: str | None) -> str:
    """Of one who is struck in a unit, and may be no hero."""
    return hero_name(state, hero) if hero else f"one of the {state.units[number].title}"


def sixes_for(wanted: int, modifier: int) -> str:
    """Those that must be thrown. No modifier makes up for having none."""
    return one_or_more(max(1, wanted - modifier), "six")


def leads_by(state: FieldBattle, side: Side) -> str:
    leads = sentence(state.rules.sides[side].does("lead", "leads"))
    return f"{leads} by {scoring.lead(state, side)}"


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
