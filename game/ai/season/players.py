from game.ai.player import RANDOM, Character
from game.ai.season.recruit import Recruit
from game.ai.season.veteran import Veteran
from game.ai.season.warlord import Warlord

PLAYERS = (
    Character("recruit", "Recruit", "Goes for the silver, or guards it, come what may.", Recruit),
    Character("veteran", "Veteran", "Counts the cost of a raid, and is hard to guess.", Veteran),
    Character("warlord", "Warlord", "Plots the whole season, and thinks hard in a raid.", Warlord),
    RANDOM,
)
