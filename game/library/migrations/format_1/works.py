"""Siege works, from format 1, whose state was one flat record."""

from game.core.saves.portable import Json
from game.library.migrations.format_1.assault import AssaultMigration

_GROUPS = {
    "buying": ("terms", "unbought", "draft"),
    "damage": ("damage", "suffered"),
    "engines": (
        *("engine_at", "engine_wounds", "wrecks", "aboard"),
        *("bridges", "hauled", "docked", "rounds"),
    ),
    "cards": ("hands", "played", "card_ladders", "tarred", "running", "batterers"),
    "troops": ("wounds", "silenced", "stunned", "jumped"),
}
_RENAMED = {
    "terms": "bought",
    "damage": "points",
    "engine_at": "at",
    "engine_wounds": "wounds",
    "card_ladders": "ladders",
}


class WorksMigration(AssaultMigration):
    def setup(self, setup: Json) -> Json:
        setup["purchases"] = setup.pop("terms")
        rules = setup["rules"]
        rules["ruin"]["section_tiles"] = 9999  # Its damage was done to whole walls.
        rules["siegecraft"]["blind"] = 0
        rules["cards"]["spare"] = 0
        rules["building"] |= {"keep": 60, "quarters": None}
        return super().setup(setup)

    def state(self, state: Json) -> Json:
        state["damage"] = self.keyed(state["damage"])
        state["suffered"] = sorted([self.id(part), it] for part, it in state["suffered"])
        state["batterers"] = [[self.id(gate), men] for gate, men in state["batterers"]]
        for field in ("engine_at", "wrecks"):
            state[field] = self.with_ids(state[field], *state[field])
        for field in ("seized", "falling"):
            state[field] = [self.id(name) for name in state.get(field, ())]
        for group, fields in _GROUPS.items():
            state[group] = {_RENAMED.get(field, field): state.pop(field) for field in fields}
        return super().state(state)

    def event(self, event: Json) -> Json:
        if "name" in event:
            event["tower" if event["event"] == "topple" else "part_id"] = self.id(event.pop("name"))
        if event["event"] in ("engine", "blow") and event["target"][0] != "engine":
            event["target"][1] = self.id(event["target"][1])
        return super().event(self.with_ids(event, "onto", "gate"))


MIGRATION = WorksMigration
