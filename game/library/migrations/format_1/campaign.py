"""The long siege, from format 1."""

from game.core.saves.portable import Json
from game.library.migrations.migration import Migration

_BATTLE_PHASES = ("round", "orders", "melee", "distance", "save")


class CampaignMigration(Migration):
    def state(self, state: Json) -> Json:
        state["called"] = state.pop("assault")
        parts = state.pop("parts")
        state["damage"] = {
            "points": {part: it["damage"] for part, it in parts.items() if it["damage"]},
            "suffered": sorted(
                [part, effect] for part in parts for effect in parts[part]["suffered"]
            ),
        }
        state["chronicle"] = [list(map(_quoted, page)) for page in state["chronicle"]]
        for case in state["cases"]:
            case["reasons"] = _reasons(case["reasons"])
        for fact in state["facts"]:
            if (fact["name"] or "").startswith("problem "):
                fact["name"], fact["problem"] = None, fact["name"].removeprefix("problem ")
        return state

    def event(self, event: Json) -> Json:
        """Those of a battle say so, and give its round."""
        if event["phase"] in _BATTLE_PHASES:
            event |= {"subgame": "risk", "subturn": self.at["state"]["field"]["turn"]}
        if event["event"] in ("damage", "buried"):
            event["part_id"] = event.pop("name")
        elif event["event"] == "topple":
            event["tower"] = event.pop("name")
        elif event["event"] == "chronicle":
            event |= _quoted(event)
            event["facts"] = dict(event["facts"])
        elif event["event"] == "case":
            event["reasons"] = _reasons(event["reasons"])
        return event


def _quoted(entry: Json) -> Json:
    """The chronicle held finished sentences, which are kept word for word."""
    words = [[key, entry.pop(key)] for key in ("text", "quote")]
    return {"kind": "quoted", "side": entry["side"], "facts": words}


def _reasons(reasons: list[str]) -> list[str | int]:
    return [int(it.removeprefix("fact ")) if it.startswith("fact ") else it for it in reasons]


MIGRATION = CampaignMigration
