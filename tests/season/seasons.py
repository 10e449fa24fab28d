"""Seasons on a set coast, and raids that end as a test needs."""

from dataclasses import replace
from functools import cache

from game.core.dice import Dice
from game.core.game import Game
from game.core.machine import Frame
from game.library.games import load_opening
from game.rules.season.actions import Guard, Sail
from game.rules.season.model import LANES
from game.rules.season.state import Place, Walls

MINSTER, MOTTE, TOWN, RIVER, SHORE, ISLAND, SEAT = range(7)
BRIDGED, OPEN = Walls(True, "ditch", True, False), Walls(False, "none", False, False)
opening = cache(lambda: load_opening("season"))


def _place(name, kind, month, lane, silver, men, walls=OPEN):
    return Place(name, kind, month, lane, "minster", 1, walls, silver, (("militia", men),))


COAST = (
    _place("Ash Abbey", "minster", 1, "river", 120, 12),
    _place("Elm Motte", "motte", 1, "shore", 150, 18, BRIDGED),
    _place("Oakwick", "town", 1, "island", 240, 30),
    *(_place(f"Castle {it}", "castle", 2, it, 270, 24) for it in LANES),
    _place("Wolf Hold", "earls_castle", 3, "shore", 400, 15),
)


def season(seed=1, **changes):
    """At the shire's first step."""
    state = opening().state.copy()
    state.places, state.course = COAST, (0, 70, 180, 340)
    for name, value in changes.items():
        setattr(state, name, value)
    return Game.begin(opening().ruleset, state, Dice.seeded(seed), "month")


def with_silver(game, side, silver):
    game.state.set_band(side, replace(game.state.band(side), silver=silver))
    return game


def landed(game, sail, guard=None):
    """The household waits elsewhere, unless the guard says otherwise."""
    others = [it for it in game.state.in_reach if it != sail.place] or [sail.place]
    game.apply(guard or Guard(others[0]))
    game.apply(sail)
    return game


def men_of(raid, side, troop):
    return [it for it in raid.living(side) if raid.setup.men[it].troop == troop]


def kill(raid, men):
    for man in men:
        raid.put(man, None)


def end_raid(game, reason, plunder=()):
    """By the raid's own rules, with these kinds of hoard taken. Gives the report."""
    raid, phase = game.state.raid, "relief"
    raid.goods.taken = tuple(at for at, it in raid.setup.hoards.items() if it.kind in plunder)
    raid.turn = raid.rules.relief.after_turns
    if reason == "sacked":
        raid.leaving = True
    elif reason == "relieved":
        raid.relief_dice = ((raid.turn, 6),)
    elif reason == "taken":
        kill(raid, raid.living("defender"))
        phase = "morale"
    game.stack[-1] = Frame(phase, "enter", "raid")
    game.play_on()
    assert game.state.reports[-1].reason == reason
    return game.state.reports[-1]


def raided(game, place, reason="taken", plunder=()):
    return end_raid(landed(game, Sail(place)), reason, plunder)
