"""The warband battles, from format 1, which noted neither arrivals nor standing orders."""

from game.core.saves.portable import Json
from game.library.migrations.migration import Migration


class WarbandMigration(Migration):
    def state(self, state: Json) -> Json:
        state["units"] = [[*unit, 0] for unit in state["units"]]
        state["commands"] = [[*command, False] for command in state["commands"]]
        return state


MIGRATION = WarbandMigration
