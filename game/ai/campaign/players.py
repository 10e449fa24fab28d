from game.ai.campaign.recruit import Recruit
from game.ai.campaign.veteran import Veteran
from game.ai.campaign.warlord import Warlord
from game.ai.player import RANDOM, Character

PLAYERS = (
    Character("recruit", "Recruit", "Fights by rote, and argues whatever occurs to him.", Recruit),
    Character("veteran", "Veteran", "Argues by the odds, and waits for his moment.", Veteran),
    Character("warlord", "Warlord", "Foresees your answers, and plans for the storm.", Warlord),
    RANDOM,
)
