from game.ai.assault.coach import AssaultCoach
from game.ai.assault.commander import Commander
from game.ai.assault.doctrine import Attack, Defence
from game.ai.assault.recruit import Recruit
from game.ai.assault.warlord import Warlord
from game.ai.player import RANDOM, Character, Player
from game.ai.script import Script


class AssaultScript(Script):
    attacker: Attack | None = None
    """How it attacks. A key that is left out is as the veteran has it."""
    defender: Defence | None = None
    """How it defends. A key that is left out is as the veteran has it."""

    def player(self, seed: int) -> Player:
        return Commander(seed, self.attacker or Attack(), self.defender or Defence())


PLAYERS = (
    Character("recruit", "Recruit", "Follows a plain, sensible drill, and never feints.", Recruit),
    Character("veteran", "Veteran", "Knows the exact odds, and finds your weak spot.", Commander),
    Character("warlord", "Warlord", "Searches his orders, and punishes yours.", Warlord),
    RANDOM,
)
SCRIPT = AssaultScript


def _coach(seed: int) -> AssaultCoach:
    return AssaultCoach(Warlord(seed).planner)


COACH = _coach
