"""The luck and the story of an assault."""

from collections import Counter
from collections.abc import Iterator

from game.client.modes.assault.luck import luck_in
from game.client.modes.base.epilogue import Deed, Epilogue, Luck, turn_by_turn, ways_lost
from game.core.events import Event
from game.core.sides import DEFENDER, SIDES, Side
from game.core.words import counted, one, sentence
from game.rules.assault import events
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
        return luck_in(self.game.state.setup, self.events(Event))

    def losses(self) -> dict[Side, list[int]]:
        """From the same deaths as the story, so that the two agree."""
        dead = Counter((it.side, it.turn) for it in self.events(events.Slain))
        turns = range(self.first_period(), max(1, self.game.turn) + 1)
        return {side: [dead[side, turn] for turn in turns] for side in SIDES}

    def story(self) -> Iterator[str]:
        yield from turn_by_turn(self.deeds(), self.before_turn_1)
        for side in SIDES:
            ways = Counter(way for it, way in self.deaths() if it.side == side)
            yield f"{sentence(self.game.state.rules.sides[side].the)} lost {ways_lost(ways)}."

    def deaths(self) -> Iterator[tuple[events.Slain, str]]:
        """Each with how it came, such as "to arrows"."""
        return ((it, _BY[it.cause]) for it in self.events(events.Slain))

    def first_over(self) -> tuple[int, int, str] | None:
        """The turn, the man and the wall."""
        won = next(self.events(events.FootholdWon), None)
        return (won.turn, won.who[0], won.place) if won else None

    def deeds(self) -> list[Deed]:
        return [
            *self._approach(),
            *self._walls(),
            *self._raid(),
            *self._nerve(),
            *self._bloodiest(),
        ]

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
        if first := self.first_over():
            (turn, man, wall), state = first, self.game.state
            who = one(state.setup.men[man].title)
            yield turn, f"{who} was first over the {state.name_of(wall)}"

    def _raid(self) -> Iterator[Deed]:
        for it in self.events(events.Plundered):
            if it.kind != "wall":
                yield it.turn, f"the {self.game.state.name_of(it.place)} gave up {it.worth}"
        for sighted in self.events(events.Sighted):
            yield sighted.turn, "the beacon was lit"

    def _nerve(self) -> Iterator[Deed]:
        sides, tests = self.game.state.rules.sides, list(self.events(events.MoraleTested))
        for it in [it for it in tests if it.side == DEFENDER and it.failed][:1]:
            yield it.turn, f"{sides.defender.the} fell into despair"
        for it in [it for it in tests if it.side != DEFENDER and not it.failed][-1:]:
            yield it.turn, f"{sides.attacker.the} stood firm with {it.lost} dead"

    def _bloodiest(self) -> Iterator[Deed]:
        for turn, dead in Counter(it.turn for it in self.events(events.Slain)).most_common(1):
            yield (
                turn,
                f"{counted(dead)} fell, {'the most of' if turn else 'more than in'} any turn",
            )


EPILOGUE = AssaultEpilogue
