"""The luck and the story of a siege."""

from collections.abc import Iterator
from typing import Any

from game.client.modes.assault.epilogue import AssaultEpilogue
from game.client.modes.base.epilogue import Deed, Luck
from game.client.modes.works.luck import luck_in
from game.core.dice import Dice
from game.core.events import Event
from game.core.game import Game
from game.rules.assault.events import Slain
from game.rules.castle.damage import Damaged
from game.rules.works import events
from game.rules.works.actions import Muster
from game.rules.works.state import Works

_DOWNFALLS = {
    "breach": "was breached",
    "collapse": "came down",
    "broken": "was broken",
    "crushed": "was crushed",
}
_BY: dict[events.Source, str] = {
    "stone": "to engines' stones",
    "bolt": "to bolts",
    "masonry": "under falling masonry",
    "tar": "to tar",
    "wreck": "in a wrecked siege tower",
    "sweep": "to a monster's blows",
}


class SiegeEpilogue(AssaultEpilogue):
    game: Game[Any]
    before_turn_1 = "In the bombardment"

    def luck(self) -> Iterator[Luck]:
        yield from super().luck()
        yield from luck_in(self.game.state.setup, self.events(Event))

    def first_period(self) -> int:
        return 0 if self.game.state.engines.rounds else 1

    def rematch(self, seed: int) -> Game[Any]:
        """It opens on the last game's castle and lists, to be taken as they are or changed."""
        again: Game[Any] = super().rematch(seed)
        state: Works = self.game.state
        if state.rules.options.muster or state.setup.site:
            opening = again.history[0].state.copy()
            hands = {it.side: it.cards for it in self.events(events.HandTaken)}
            opening.buying.again = {
                it.side: Muster(it.troops, it.engines, hands.get(it.side, ()), "Last game's")
                for it in self.events(events.Mustered)
            }
            opening.buying.draft = state.setup.purchases.layout
            again, notes = Game.begin(again.ruleset, opening, Dice.seeded(seed)), again.notes
            again.notes = notes
        return again

    def deaths(self) -> Iterator[tuple[Slain, str]]:
        last = {it.man: it.source for it in self.events(events.Hit)}
        for it, way in super().deaths():
            yield it, _BY[last[it.man]] if it.cause == "hit" and it.man in last else way

    def first_over(self) -> tuple[int, int, str] | None:
        """A siege tower's charge comes before the climbing of its turn."""
        charges = ((it.turn, it.who[0], it.place) for it in self.events(events.Charged) if it.who)
        firsts = filter(None, (next(charges, None), super().first_over()))
        return min(firsts, key=lambda it: it[0], default=None)

    def deeds(self) -> list[Deed]:
        state: Works = self.game.state
        falls = [it for it in self.events(Damaged) if it.effect in _DOWNFALLS and not it.repeat]
        deeds = [
            (it.turn, f"the {state.name_of(it.part_id)} {_DOWNFALLS[it.effect]}")
            for it in falls[:2]
        ]
        if docked := next((it for it in self.events(events.Hauled) if it.bridge), None):
            deeds.append((docked.turn, "a siege tower dropped its bridge"))
        for wreck in list(self.events(events.Wrecked))[:2]:
            whose = state.rules.sides[wreck.side].possessive
            title = state.setup.engines[wreck.engine].rules.title
            deeds.append((wreck.turn, f"{whose} {title} was wrecked"))
        for slain in self.events(Slain):
            if state.is_(slain.man, "colossal"):
                deeds.append((slain.turn, f"the {state.setup.men[slain.man].title} fell"))
        return deeds + super().deeds()


EPILOGUE = SiegeEpilogue
