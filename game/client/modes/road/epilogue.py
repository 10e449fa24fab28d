"""The end of the campaign: its battles, and the road that it took."""

from collections import Counter
from collections.abc import Iterator, Mapping, Sequence
from functools import partial

from game.client.draw import theme
from game.client.modes.base.epilogue import Epilogue, Luck, Tab
from game.client.modes.base.mode import LookBack
from game.client.modes.road import words
from game.client.modes.road.road_map import RoadMap
from game.client.modes.warband.epilogue import luck_in
from game.client.modes.warband.pieces import banner_of
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row
from game.core.history import events_of
from game.core.sides import SIDES, Side
from game.core.words import listed
from game.rules.road.events import BattleEnded
from game.rules.road.state import Road


class RoadEpilogue(Epilogue[Road]):
    def luck(self) -> Iterator[Luck]:
        return luck_in(events_of(self.game.history))

    def story(self) -> Iterator[str]:
        yield from map(words.chapter, self._ends())
        if (result := self.game.result) and result.winner and self.game.state.place is None:
            army = "the army that held the north" if result.level == "major" else "the duke's army"
            yield f"A crown won with {army} is a {result.level} victory."

    def pages(self) -> Sequence[Tab]:
        return [Tab("Road", self._road)]

    def losses(self) -> Mapping[Side, Sequence[int]]:
        fought = self.game.state.fought
        return {side: [it.dead[SIDES.index(side)] for it in fought] or [0] for side in SIDES}

    def period_names(self) -> Sequence[str]:
        return [self.game.state.rules.title_of(it.place) for it in self.game.state.fought]

    def period_colours(self) -> Sequence[Sequence[theme.Colour]]:
        return [it.battle.rules.sides.colours for it in self._ends()]

    def side_name(self, side: Side) -> str:
        return listed(list(self._dead(side)))

    def banner(self, side: Side) -> str:
        return banner_of(self.game.state.battle, side)

    def toll(self, side: Side) -> str:
        tolls = "; ".join(f"{who}: {dead} lost" for who, dead in self._dead(side).items())
        return f"{tolls}, {self.game.state.strength(side)} left"

    def _ends(self) -> Iterator[Road]:
        """The position as each battle ended."""
        told = 0
        for step in self.game.history:
            if len(step.state.fought) > told:
                told += 1
                yield step.state

    def _dead(self, side: Side) -> Counter[str]:
        """By people, since a player may lead another in each battle. The present one is last."""
        state, seat, dead = self.game.state, SIDES.index(side), Counter[str]()
        for it in state.fought:
            dead[it.titles[seat]] += it.dead[seat]
        if state.is_fighting or not state.fought:
            dead[super().side_name(side)] += state.losses(side) - dead.total()
        return dead

    def _replay(self, number: int) -> None:
        ended = list(self.events(BattleEnded))[number - 1]
        title = self.game.state.rules.title_of(ended.place)
        self.look_back(LookBack(number, title, ended.as_result()))

    def _road(self) -> Widget:
        state = self.game.state
        battles = (
            Column(
                Label(state.rules.title_of(it.place), theme.HEADING),
                Label(words.outcome(it), theme.BOLD),
                Label(words.toll(it), theme.BODY, "quiet"),
                Row(Button("Replay", partial(self._replay, number)).keyed(("replay", number))),
                gap=3,
            )
            for number, it in enumerate(state.fought, 1)
        )
        return Row(RoadMap(state).sized(310), Column(*battles, gap=18).sized(grow=1), gap=30)


EPILOGUE = RoadEpilogue
