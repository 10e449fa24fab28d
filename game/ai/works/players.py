from game.ai.player import RANDOM, Character
from game.ai.works.commander import SiegeCommander
from game.ai.works.recruit import SiegeRecruit

PLAYERS = (
    Character(
        "recruit", "Recruit", "Batters the nearest wall, and follows the drill.", SiegeRecruit
    ),
    Character(
        "veteran", "Veteran", "Aims by the exact odds, and quits a doomed wall.", SiegeCommander
    ),
    RANDOM,
)
