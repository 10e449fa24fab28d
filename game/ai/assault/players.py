from game.ai.assault.commander import Commander
from game.ai.assault.recruit import Recruit
from game.ai.player import RANDOM, Character

PLAYERS = (
    Character("recruit", "Recruit", "Follows a plain, sensible drill, and never feints.", Recruit),
    Character("veteran", "Veteran", "Knows the exact odds, and finds your weak spot.", Commander),
    RANDOM,
)
