"""Raids of a season drawn by lot, for fitting its forecasts and for the judge's training."""

from collections.abc import Iterator
from dataclasses import replace
from random import Random

from game.rules.season import shire
from game.rules.season.state import Band, Season, Walls
from game.rules.works.model import Card


def landfalls(coast: Season, lots: Random) -> Iterator[Season]:
    """Without end, all at one place, each with other armies and works."""
    site = coast.seat if lots.random() < 0.2 else lots.randrange(coast.seat)
    place = coast.places[site]
    walls = _walls(lots, place.walls)
    while True:
        state = coast.copy()
        state.change_place(site, replace(place, walls=walls))
        for work in ("company", "company", "scorpion", "beacon"):
            if lots.random() < 0.25:
                shire.build(state, site, work)
        state.army, state.household = _army(lots), _household(lots)
        state.turn, state.alarm, state.target = 1, lots.randint(0, 8), site
        state.household_at = site if lots.random() < 0.5 else 0
        yield state


def _walls(lots: Random, walls: Walls) -> Walls:
    for masonry in ("ditch", "no_bridge", "stone"):
        walls = (lots.random() < 0.25 and shire.rebuilt(walls, masonry)) or walls
    return walls


def _army(lots: Random) -> Band:
    men = lots.randint(34, 90)
    shares = {"berserk": lots.uniform(0, 0.13), "huscarl": lots.uniform(0.05, 0.3)}
    shares["archer"] = lots.uniform(0.1, 0.35)
    troops = {name: round(men * share) for name, share in shares.items()}
    troops["viking"] = men - sum(troops.values())
    engines = {it: lots.choice((0, 0, 0, 0, 1, 1, 2)) for it in ("great_trebuchet", "siege_tower")}
    engines["catapult"] = lots.choice((0, 0, 0, 1))
    pack: list[Card] = ["ladders", "battering_ram"] * 3
    return Band(
        tuple(it for it in troops.items() if it[1]),
        0,
        engines=tuple(it for it in engines.items() if it[1]),
        ladders=lots.choice((0, 1, 1, 2, 2, 3, 3, 4, 5, 6, 8)),
        cards=tuple(lots.sample(pack, lots.randint(0, 3))),
    )


def _household(lots: Random) -> Band:
    troops = (("knight", 4), ("spearman", 8), ("archer", 6))
    pack: list[Card] = ["tar", "tar", "tar", "reinforce", "brace"]
    men = tuple((name, lots.randint(1, most)) for name, most in troops)
    return Band(men, 0, cards=tuple(lots.sample(pack, lots.randint(0, 3))))
