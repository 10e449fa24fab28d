"""The luck and the story of a siege."""

from collections.abc import Iterator
from typing import Any

from game.client.modes.assault.epilogue import AssaultEpilogue
from game.client.modes.base.epilogue import Deed, Luck
from game.core.game import Game
from game.core.sides import ENEMY, Side
from game.rules.assault.events import Slain
from game.rules.castle.damage import Damaged
from game.rules.works import events, odds
from game.rules.works.state import Works

_DOWNFALLS = {
    "breach": "was breached",
    "collapse": "came down",
    "broken": "was broken",
    "crushed": "was crushed",
}


class SiegeEpilogue(AssaultEpilogue):
    game: Game[Any]
    before_turn_1 = "In the bombardment"

    def luck(self) -> Iterator[Luck]:
        yield from super().luck()
        rules = self.game.state.rules
        for hit in self.events(events.Hit):
            chance = odds.wound_chance(rules, hit.strength, hit.toughness, hit.cover)
            yield Luck(ENEMY[hit.side], "Heavy blows", hit.wounds, chance)
        for shot in self.events(events.EngineShot):
            chance = odds.reach_chance(shot.hits_on)
            yield Luck(shot.side, "Engines on target", shot.hit, chance, kills=False)

    def losses(self) -> dict[Side, list[int]]:
        """Those of the bombardment count with the first turn's."""
        lost = {side: list(turns) for side, turns in super().losses().items()}
        for slain in self.events(Slain):
            lost[slain.side][0] += not slain.turn
        return lost

    def deeds(self) -> list[Deed]:
        state: Works = self.game.state
        falls = [it for it in self.events(Damaged) if it.effect in _DOWNFALLS and not it.repeat]
        deeds = [
            (it.turn, f"the {state.name_of(it.part_id)} {_DOWNFALLS[it.effect]}")
            for it in falls[:2]
        ]
        if docked := next((it for it in self.events(events.Hauled) if it.bridge), None):
            deeds.append((docked.turn, "a siege tower dropped its bridge"))
        for slain in self.events(Slain):
            if state.is_(slain.man, "colossal"):
                deeds.append((slain.turn, f"the {state.setup.men[slain.man].title} fell"))
        return deeds + super().deeds()


EPILOGUE = SiegeEpilogue
