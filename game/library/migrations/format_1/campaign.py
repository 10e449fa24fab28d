"""The long siege, from format 1."""

from game.core.saves.portable import Json
from game.library.migrations.migration import Migration

_BATTLE_PHASES = ("round", "orders", "melee", "distance", "save")


class CampaignMigration(Migration):
    def event(self, event: Json) -> Json:
        """Those of a battle say so, and give its round."""
        if event["phase"] in _BATTLE_PHASES:
            event |= {"subgame": "risk", "subturn": self.at["state"]["field"]["turn"]}
        if event["event"] == "damage":
            event["part_id"] = event.pop("name")
        return event


MIGRATION = CampaignMigration
