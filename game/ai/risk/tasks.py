"""What a unit is in the battle to do. A field battle and a siege set tasks differently."""

from dataclasses import dataclass

from game.board.model import Tile
from game.rules.risk.model import DangerZone
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import enemies_by_gap


@dataclass(frozen=True)
class Task:
    goal: Tile | None
    """None to stand fast. Archers still shoot, and stragglers are still rallied."""
    dares: DangerZone = "aware"
    """The nearest zone that it will enter."""
    why: str = ""
    """To follow "March": "on the village"."""
    urgent: bool = False
    """It marches even if it could shoot or rally."""


STAND_FAST = Task(None)


def attack(state: FieldBattle, unit: Unit, target: int) -> Task:
    foe = state.units[target]
    return Task(foe.tile, "flight" if state.troop(unit).bow else "fight", f"on the {foe.title}")


def attack_nearest(state: FieldBattle, unit: Unit) -> Task:
    enemies = enemies_by_gap(state, unit)
    return attack(state, unit, enemies[0][1]) if enemies else STAND_FAST
