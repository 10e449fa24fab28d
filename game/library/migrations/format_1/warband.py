"""The warband battles, from format 1, whose units did not note when they came on."""

from game.core.saves.portable import Json
from game.library.migrations.migration import Migration


class WarbandMigration(Migration):
    def state(self, state: Json) -> Json:
        state["units"] = [[*unit, 0] for unit in state["units"]]
        return state


MIGRATION = WarbandMigration
