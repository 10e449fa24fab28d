"""The assault, from format 1, which knew places and ways by their names, and had no plunder."""

from game.core.saves.plain import PlainSave
from game.core.saves.portable import Json
from game.library.migrations.migration import Migration
from game.rules.castle.places import id_for

_GAPS = ("breach in the ", "rubble of the ")
_PLUNDER = {"wall": 5, "ward": 75, "tower": 30, "keep": 90, "for_garrison": 30, "total": None}
_CARRYING = {"portable": "1/3", "load": "1/6", "stowing": 1}
_PAR = {"par": None, "handicap": 0, "pursuit_kills_up_to": 2, "major_margin": 25}
_NOTICE = (
    "The rules have changed since this game was saved. The sack is gone: the attackers now take "
    "plunder, lose a point for each of their dead, and must beat par. The score decides however "
    "the assault ends, unless the keep falls. They have been credited with the places that they "
    "hold. The rule book (F1) has the rest, under Plunder and Winning."
)


class AssaultMigration(Migration):
    def __init__(self, old: PlainSave) -> None:
        super().__init__(old)
        self._ids: dict[str, str] = {}
        castle, taken = old["setups"][None]["castle"], set()
        for name in dict.fromkeys((*castle["places"], *castle["ways"])):
            key = id_for(name)
            while key in taken:  # Such as "Keep" and "keep".
                key += "_2"
            taken.add(key)
            self._ids[name] = key

    def id(self, name: str | None) -> str | None:
        """Also of what the stored castle lacks: its ruins, or a castle that was never built."""
        if name is not None and name not in self._ids:
            gap = next((it for it in _GAPS if name.startswith(it)), "")
            part = name.removeprefix(gap)
            self._ids[name] = gap.replace(" ", "_") + self._ids.get(part, id_for(part))
        return name and self._ids[name]

    def keyed(self, by_name: Json) -> Json:
        return {self.id(name): value for name, value in by_name.items()}

    def with_ids(self, thing: Json, *fields: str) -> Json:
        return thing | {field: self.id(thing[field]) for field in fields if field in thing}

    def save(self) -> PlainSave:
        save = super().save()
        for before, step in zip(self.old["history"], save["history"][1:], strict=False):
            step["sealed"] |= before["stack"][-1][0] == "sack"  # Undo has no such step to go to.
        if all(event["event"] != "result" for event in save["history"][-1]["events"]):
            save["notes"]["notices"] = [_NOTICE]
        return save

    def frame(self, frame: Json) -> Json:
        return ["relief", "enter", frame[2]] if frame[0] == "sack" else frame

    def setup(self, setup: Json) -> Json:
        rules = setup["rules"]
        rules["options"]["lookouts"], rules["relief"]["warning"] = True, 2
        rules["options"]["ground"], rules["ground"] = False, {}
        rules["plunder"] = _PLUNDER | _CARRYING
        rules["victory"] = {"last_turn": rules["victory"]["last_turn"]} | _PAR
        castle, areas = setup["castle"], setup["board"]["areas"]
        metal = {it["name"] for it in areas if it["properties"].get("metal") == "true"}
        recesses = {
            it["inner"] for it in castle["ways"].values() if it["tiles"] and not it["barrier"]
        }
        for name, place in castle["places"].items():
            building = name if place["kind"] == "room" and name not in recesses else None
            place["building"] = name.removesuffix(" roof") if place["kind"] == "roof" else building
            place["sees"] = [self.id(seen) for seen in place["sees"]]
            place["links"] = {
                self.id(to): [self.with_ids(link, "way", "through") for link in links]
                for to, links in place["links"].items()
            }
            place |= self.with_ids(place, "gate", "overhangs") | {"id": self.id(name)}
        for name, way in castle["ways"].items():
            way["stair"] = not way["barrier"] and name.startswith("stair")
            way["metal"] = way["barrier"] == "gate" and name in metal
            way |= self.with_ids(way, "outer", "inner") | {"id": self.id(name)}
        for stretch in castle["stretches"].values():
            stretch |= self.with_ids(stretch, "edge", "foot")
        castle["crenels"] = [self.with_ids(crenel, "walk") for crenel in castle["crenels"]]
        castle |= {field: self.keyed(castle[field]) for field in ("places", "ways", "stretches")}
        return setup

    def state(self, state: Json) -> Json:
        state["men_at"] = {side: self.keyed(places) for side, places in state["men_at"].items()}
        state |= {field: [self.id(it) for it in state[field]] for field in ("place", "open_doors")}
        state |= {field: self.keyed(state[field]) for field in ("passed", "earth", "battering")}
        attackers, defenders = state["men_at"]["attacker"], state["men_at"]["defender"]
        state["goods"] = {"taken": [at for at in attackers if attackers[at] and not defenders[at]]}
        return self.with_ids(state, "ram", "ram_aimed_at")

    def event(self, event: Json) -> Json:
        if event["event"] == "ram":
            return event | {"way": self.id(event["door"])}
        return self.with_ids(event, "to", "origin", "place", "door")


MIGRATION = AssaultMigration
