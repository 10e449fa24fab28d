from game.ai.player import RANDOM, Character
from game.ai.warband.recruit import Recruit
from game.ai.warband.veteran import Veteran
from game.ai.warband.warlord import Warlord

PLAYERS = (
    Character("recruit", "Recruit", "Makes for the hill, and charges whatever it meets.", Recruit),
    Character("veteran", "Veteran", "Weighs the odds, the fatigue and the tide.", Veteran),
    Character(
        "warlord", "Warlord", "Musters his own army, and plans a march and its blow.", Warlord
    ),
    RANDOM,
)
