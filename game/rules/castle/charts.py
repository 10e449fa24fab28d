"""The wall, tower and gate damage charts: `rules_data/damage_charts.yaml`, and the roll on them."""

from typing import Annotated, Final, Literal, NamedTuple, Self

from pydantic import Field, model_validator

from game.core.dice import FACES
from game.core.folders import RULES_DATA
from game.core.odds import Die
from game.core.rules_model import Mistake, Modifier, RulesModel
from game.rules.castle.parts import PartKind

DAMAGE_CHARTS: Final = RULES_DATA / "damage_charts.yaml"

WallEffect = Literal["shaken", "severely_shaken", "rampart_destroyed", "breach", "collapse"]
TowerEffect = Literal[
    "shaken", "severely_shaken", "rampart_destroyed", "partial_collapse", "collapse"
]
GateEffect = Literal["crack", "crunch", "broken", "crushed"]
Effect = Literal["no_effect", WallEffect, TowerEffect, GateEffect]

FINAL: Final = frozenset[Effect]({"collapse", "crushed"})
"""After these there is nothing left to strike."""
ONCE_ONLY: Final = frozenset[Effect]({"rampart_destroyed", "breach", "partial_collapse", "broken"})
"""A repeat of these on the same part adds its damage and does nothing else."""


class ChartRow(RulesModel):
    at_least: Annotated[int, Field(ge=1, le=99)]
    """The lowest total that has this effect."""
    damage: Annotated[int, Field(ge=0, le=9)]
    """Added to every later total against the same part."""


class Charts(RulesModel):
    wall: dict[WallEffect, ChartRow]
    tower: dict[TowerEffect, ChartRow]
    gate: dict[GateEffect, ChartRow]
    metal_gate: Modifier
    """Added to every total against a gate of metal."""

    def rows(self, part: PartKind) -> list[tuple[Effect, ChartRow]]:
        """From the mildest effect to the worst."""
        return list(getattr(self, part).items())

    @model_validator(mode="after")
    def _rows_rise(self) -> Self:
        for part in ("wall", "tower", "gate"):
            below = 0
            for effect, row in self.rows(part):
                if row.at_least <= below:
                    message = f"'{effect}' must begin above the row before it, which is at {below}."
                    raise Mistake(message, part, effect, "at_least")
                below = row.at_least
        return self


class Blow(RulesModel):
    strength: Annotated[int, Field(ge=0, le=20)]
    wounds: Literal["d3", "d6"] = "d6"
    """The die that is added to the strength."""


class Harm(NamedTuple):
    total: int
    effect: Effect
    damage: int
    """What this blow adds to the part's damage."""


def look_up(charts: Charts, part: PartKind, total: int) -> Harm:
    for effect, row in reversed(charts.rows(part)):
        if total >= row.at_least:
            return Harm(total, effect, row.damage)
    return Harm(total, "no_effect", 0)


def wounds_of(face: int, blow: Blow) -> int:
    return face if blow.wounds == "d6" else (face * 3 + FACES - 1) // FACES


def harm_done(
    die: Die, charts: Charts, part: PartKind, blow: Blow, damage: int, metal: bool = False
) -> Harm:
    """One blow at a part that has taken `damage` so far."""
    modifier = charts.metal_gate if metal and part == "gate" else 0
    return look_up(charts, part, blow.strength + wounds_of(die(), blow) + damage + modifier)
