"""The long siege, from format 1."""

from game.core.saves.portable import Json
from game.library.migrations.migration import Migration
from game.library.yaml_format import read_versioned
from game.rules.campaign.book import WORDS

_CAPTAIN = {"title": "the new captain", "figure": "knight", "leads": True}
_BATTLE_PHASES = ("round", "orders", "melee", "distance", "save")


class CampaignMigration(Migration):
    def setup(self, setup: Json) -> Json:
        """An old siege keeps its own rules, but gains word lists and a new captain."""
        rules = setup["rules"]
        rules["heroes"].setdefault("captain", _CAPTAIN)
        rules["troubles"]["new_leader"] = "captain"
        stock = read_versioned(WORDS).entries["words"].entries
        rules["words"] = {
            kind: {key: it.to_json() for key, it in lists.entries.items() if key in rules[kind]}
            for kind, lists in stock.items()
        }
        return setup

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
        arguments = list(self.old["setups"][state["setup"]]["rules"]["arguments"])
        for fact in state["facts"]:
            fact["about"] = arguments if fact["text"] and not fact["name"] else []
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
