"""Cuts a step's events into beats, and has each told."""

from collections.abc import Callable, Sequence
from typing import Any

from game.client.contract.narration import (
    Beat,
    Callout,
    Told,
    each_sound_once,
)
from game.client.modes.assault.narration import approach, fighting, fortunes
from game.client.modes.assault.narration.setting import Setting, by_place
from game.core.events import Event
from game.core.sides import ENEMY
from game.core.words import listed
from game.rules.assault import events as e

_TITLE = 52
"""The most letters in a callout's list of places."""
_TOGETHER: dict[type[Event], Callable[[Setting, list[Any]], Told]] = {
    e.Moved: approach.tell_march,
    e.MoatTested: approach.tell_moat,
    e.BasketEmptied: approach.tell_baskets,
    e.LadderSet: approach.tell_ladders,
    e.ClimbTested: approach.tell_climbs,
    e.FootholdWon: approach.tell_footholds,
    e.Shot: fighting.tell_volley,
    e.RockDropped: fighting.tell_rocks,
    e.Fought: fighting.tell_fights,
    e.Plundered: fortunes.tell_plunder,
}
_ALONE: dict[type[Event], Callable[[Setting, Any], Told]] = {
    e.RamStruck: approach.tell_ram,
    e.DoorOpened: approach.tell_door_opened,
    e.Swapped: approach.tell_swap,
    e.GoodsCarried: fortunes.tell_carrying,
    e.MoraleTested: fortunes.tell_morale,
    e.LeavingDeclared: fortunes.tell_leaving,
    e.Pursued: fortunes.tell_pursuit,
    e.Sighted: fortunes.tell_sighting,
    e.ReliefRolled: fortunes.tell_relief,
}


class AssaultNarrator(Setting):
    def tell(self, events: Sequence[Event]) -> Told:
        """Like events at one place, such as a volley's arrows, are one beat with their dead."""
        runs: dict[object, tuple[list[Event], list[e.Slain]]] = {}
        key: object = None
        for event in events:
            if not isinstance(event, e.Slain):
                runs.setdefault(key := self._run_of(event), ([], []))[0].append(event)
            else:  # With no roll before it, it is the victim that a lone winner has picked.
                runs.setdefault(key or event.place, ([], []))[1].append(event)
        return each_sound_once(part for it in runs.values() for part in self._beat(*it))

    def _beat(self, run: list[Event], slain: list[e.Slain]) -> Told:
        yield from self._opening(run or slain)
        if run:
            yield from self._tell_run(run)
        else:
            at, who = self.at[slain[0].man], self.named([it.man for it in slain])
            yield Callout(at, f"the blow falls on {who}", tone=ENEMY[slain[0].side])
        yield from self._deaths(slain)

    def _opening(self, run: Sequence[Event]) -> Told:
        places = [it for it in by_place(run) if it]
        names = listed([self.name_of(it) for it in places])
        title = names if len(places) < 2 or len(names) <= _TITLE else f"On {len(places)} fronts"
        yield Beat(title, tuple(map(self.ground.middle_of, places)) if places[1:] else ())

    def _run_of(self, event: Event) -> object:
        match event:
            case e.Moved() if event.to in (places := self.state.castle.places):
                to = places[event.to]
                return event.event, event.side, to.kind if to.kind in approach.RINGS else to.id
            case e.MoatTested() | e.ClimbTested() | e.FootholdWon() | e.Plundered():
                return event.event  # Nobody dies of these, so all the walls are shown at once.
            case e.Shot() | e.RockDropped() | e.BasketEmptied() | e.LadderSet() | e.Fought():
                return event.event, event.place
        return id(event)

    def _tell_run(self, run: list[Event]) -> Told:
        if together := _TOGETHER.get(type(run[0])):
            yield from together(self, run)
        elif alone := _ALONE.get(type(run[0])):
            yield from alone(self, run[0])

    def _deaths(self, slain: list[e.Slain]) -> Told:
        return fighting.tell_deaths(self, slain)
