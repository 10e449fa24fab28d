"""The luck and the story of an assault."""

from collections import Counter
from collections.abc import Iterator
from fractions import Fraction
from functools import cache

from game.client.modes.base.epilogue import Deed, Epilogue, Luck, turn_by_turn, ways_lost
from game.core.odds import chances, mean
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES
from game.core.words import counted, one, sentence
from game.rules.assault import events, rolls
from game.rules.assault.state import Assault

_BY = {
    "arrow": "to arrows",
    "rock": "to rocks",
    "melee": "hand to hand",
    "hit": "to heavy blows",
    "fall": "in falls",
}


class AssaultEpilogue(Epilogue[Assault]):
    before_turn_1 = "At the outset"

    def luck(self) -> Iterator[Luck]:
        yield from self._arrows()
        yield from self._rocks()
        yield from self._melee()
        for it in self.events(events.LadderSet):
            terms = self.game.state.rules, it.men, it.defenders
            chance = chances(rolls.ladder_goes_up, *terms).get(True, Fraction())
            yield Luck(ATTACKER, "Ladders raised", it.up, chance, kills=False)
            yield Luck(DEFENDER, "Ladders thrown down", not it.up, 1 - chance, kills=False)

    def story(self) -> Iterator[str]:
        yield from turn_by_turn(self.deeds(), self.before_turn_1)
        for side in SIDES:
            ways = Counter(_BY[it.cause] for it in self.events(events.Slain) if it.side == side)
            yield f"{sentence(self.game.state.rules.sides[side].the)} lost {ways_lost(ways)}."

    def deeds(self) -> list[Deed]:
        return [
            *self._approach(),
            *self._walls(),
            *self._raid(),
            *self._nerve(),
            *self._bloodiest(),
        ]

    def _arrows(self) -> Iterator[Luck]:
        setup = self.game.state.setup
        kills = cache(lambda *terms: chances(rolls.arrow_kills, setup.rules, *terms))
        for it in self.events(events.Shot):
            odds = kills(it.cover, setup.men[it.archer].hits_on, setup.men[it.man].armour)
            yield Luck(it.side, "Arrows", it.killed, odds.get(True, Fraction()))

    def _rocks(self) -> Iterator[Luck]:
        rules = self.game.state.rules
        on_ground = mean(chances(rolls.rock_kills_on_ground, rules))
        on_ladder = cache(lambda men: mean(chances(rolls.rock_kills_on_ladder, rules, men)))
        for it in self.events(events.RockDropped):
            expected = on_ground if it.target == "ground" else on_ladder(it.men)
            yield Luck(DEFENDER, "Rocks", it.killed, expected)

    def _melee(self) -> Iterator[Luck]:
        rules = self.game.state.rules
        losers = cache(lambda *terms: chances(rolls.melee_loser, rules, *terms))
        for it in self.events(events.Fought):
            odds = losers(it.attackers, it.defenders, it.foothold, it.despair, it.ground)
            for side, enemy in ENEMY.items():
                yield Luck(side, "Melee", it.loser == enemy, odds.get(enemy, Fraction()))

    def _approach(self) -> Iterator[Deed]:
        if filled := next((it for it in self.events(events.BasketEmptied) if it.filled), None):
            yield filled.turn, "baskets of earth filled the moat"
        if broken := next((it for it in self.events(events.RamStruck) if it.broken), None):
            yield broken.turn, f"the ram broke the {broken.door}"
        if opened := next(self.events(events.DoorOpened), None):
            yield opened.turn, f"the {self.game.state.name_of(opened.door)} was opened"

    def _walls(self) -> Iterator[Deed]:
        if ladder := next((it for it in self.events(events.LadderSet) if it.up), None):
            yield (
                ladder.turn,
                f"the first ladder went up at the {self.game.state.name_of(ladder.place)}",
            )
        if foothold := next(self.events(events.FootholdWon), None):
            first = self.game.state.setup.men[foothold.who[0]].title
            yield (
                foothold.turn,
                f"{one(first)} was first over the {self.game.state.name_of(foothold.place)}",
            )

    def _raid(self) -> Iterator[Deed]:
        for it in self.events(events.Plundered):
            if it.kind != "wall":
                yield it.turn, f"the {self.game.state.name_of(it.place)} gave up {it.worth}"
        for sighted in self.events(events.Sighted):
            yield sighted.turn, "the beacon was lit"

    def _nerve(self) -> Iterator[Deed]:
        for it in self.events(events.MoraleTested):
            if it.failed and it.side == DEFENDER:
                yield it.turn, f"{self.game.state.rules.sides.defender.the} fell into despair"
                return

    def _bloodiest(self) -> Iterator[Deed]:
        for turn, dead in Counter(it.turn for it in self.events(events.Slain)).most_common(1):
            yield turn, f"{counted(dead)} fell, the most of any turn"


EPILOGUE = AssaultEpilogue
