"""The assault's rules as a storm has them: the siege's own men, and no plunder or relief."""

from itertools import product

from game.core.sides import DEFENDER, SIDES
from game.core.yaml.files import load_model
from game.core.yaml.layers import json_layer
from game.rules.campaign.model import CampaignRules, StormTroop
from game.rules.works.book import BOOK as WORKS
from game.rules.works.model import WorksRules

MOST_MELEE = 9
WHOLE_WALLS = 99
"""Tiles to a section, so that a wall is one part, as it is to the cannon."""


def troop_key(troop: str, heart: int = 0) -> str:
    """Apart from those of the assault's own troops. Men in good heart are a better troop."""
    return f"siege_{troop}_{heart}" if heart else f"siege_{troop}"


def storm_rules(rules: CampaignRules) -> WorksRules:
    """Siege works without engines or cards are the assault, in a castle that may be in ruins."""
    stock = load_model(WorksRules, *WORKS.stock_files)
    forces: dict[str, dict[str, object]] = {}
    for side in SIDES:
        forces[side] = {name: {"men": 0} for name in stock.forces.of(side)}
        hearts = sorted({0, *rules.storm.heart}) if side == DEFENDER else [0]
        for (name, troop), heart in product(rules.troops.items(), hearts):
            usual = StormTroop(title=troop.title[:24], melee=0, morale=4)
            own = rules.storm.troops.get(name, usual)
            forces[side][troop_key(name, heart)] = own.model_dump() | {
                "melee": min(MOST_MELEE, own.melee + heart),
                "plural": troop.title,
                "figure": getattr(troop, f"{side}_figure"),
                "bow": troop.bow,
                "men": 1,
            }
    changes = {
        "forces": forces,
        "options": {"relief": False},
        "ladders": {"pool": rules.storm.ladders},
        "siegecraft": {"ram_strength": rules.storm.ram_strength},
        "plunder": {"total": 0},
        "victory": {"last_turn": rules.storm.turns, "rout_is_pursued": rules.storm.rout_is_pursued},
        "ruin": {"section_tiles": WHOLE_WALLS},
        "cards": {"spare": 0},
        "train": {side: {"cards": 0, "engines": dict.fromkeys(stock.engines, 0)} for side in SIDES},
    }
    storm = load_model(WorksRules, *WORKS.stock_files, json_layer("The storm's troops", changes))
    return storm.model_copy(update={"sides": rules.sides})
