"""The games that the judge learns from: shipped and generated castles, and a season's raids."""

from contextlib import suppress
from dataclasses import replace
from functools import cache
from random import Random

from game.core.errors import BadFile
from game.core.yaml.layers import json_layer
from game.library.games import Opening, load_opening, stock_rules
from game.library.generating import generated_opening
from game.library.rulesets import book_of
from game.library.scenarios import shipped_scenarios
from game.rules.season import landing
from tools.benchmark.raids_by_lot import landfalls

FIRST_CASTLE = 5_000_000
"""Castles are made from seeds above this, so that any seed below it is new to the judge."""
_SHARES = {"stock": 10, "assault": 4, "generated": 16, "engines": 5, "works": 3, "raid": 2}


def opening_for(seed: int, number: int) -> Opening:
    chance = Random(f"judge {seed} {number}")
    [kind] = chance.choices(list(_SHARES), list(_SHARES.values()))
    if kind == "raid":
        return _raid(chance)
    if kind == "generated":
        opening = generated_opening(FIRST_CASTLE + chance.randrange(FIRST_CASTLE))
    elif kind in ("stock", "engines"):
        opening = _shipped("assault" if kind == "stock" else kind)
    else:
        opening = _shipped(
            chance.choice([it for it in shipped_scenarios() if it.ruleset == kind]).name
        )
    if chance.random() < 0.25:
        with suppress(BadFile):  # An army may outgrow its castle.
            return _under_house_rules(opening, chance)
    return opening


_shipped = cache(load_opening)


def _raid(chance: Random) -> Opening:
    coast = _shipped("season").begin(FIRST_CASTLE + chance.randrange(FIRST_CASTLE)).state
    season = next(landfalls(coast, chance))
    raid = landing.arrayed(season, season.target or 0, season.target == season.household_at)
    return replace(_shipped("engines"), state=raid, phase="attacker_sets_up")


def _under_house_rules(opening: Opening, chance: Random) -> Opening:
    setup, ruleset = opening.state.setup, opening.scenario.ruleset
    rules = setup.rules.model_dump(mode="json")
    rules["victory"]["handicap"] += round(chance.gauss(0, 15))
    rules["relief"]["after_turns"] += chance.randint(-2, 3)
    for switch in ("mantlets", "relief", "lookouts"):
        rules["options"][switch] ^= chance.random() < 0.12
    rules["ladders"]["pool"] = max(2, round(rules["ladders"]["pool"] * chance.uniform(0.6, 1.3)))
    for troops in rules["forces"].values():
        size = chance.uniform(0.75, 1.25)
        for troop in troops.values():
            troop["men"] = round(troop["men"] * size * chance.uniform(0.7, 1.3))
    in_force = stock_rules(ruleset, json_layer("house rules", rules))
    book = book_of(ruleset)
    return Opening(opening.scenario, book.ruleset, book.begin(in_force, setup.board))
