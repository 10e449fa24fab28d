from game.ai.assault.coach import AssaultCoach
from game.ai.player import RANDOM, Character
from game.ai.works.commander import SiegeCommander
from game.ai.works.recruit import SiegeRecruit
from game.ai.works.warlord import SiegeWarlord

PLAYERS = (
    Character("recruit", "Recruit", "Follows a plain drill, and looks no further.", SiegeRecruit),
    Character(
        "veteran", "Veteran", "Aims by the exact odds, and knows a doomed wall.", SiegeCommander
    ),
    Character("warlord", "Warlord", "Searches his orders, and punishes yours.", SiegeWarlord),
    RANDOM,
)


def _coach(seed: int) -> AssaultCoach:
    return AssaultCoach(SiegeWarlord(seed).planner)


COACH = _coach
