from game.ai.player import RANDOM, Character
from game.ai.risk.recruit import Recruit
from game.ai.risk.veteran import Veteran
from game.ai.risk.warlord import Warlord

PLAYERS = (
    Character("recruit", "Recruit", "Charges the nearest enemy, a dozen dice at a time.", Recruit),
    Character("veteran", "Veteran", "Keeps his ranks, and picks his dice by the odds.", Veteran),
    Character("warlord", "Warlord", "Masses his stands, and weighs every charge.", Warlord),
    RANDOM,
)
