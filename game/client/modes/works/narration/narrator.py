"""Cuts the events of a siege into beats, and has each told."""

from collections.abc import Callable, Sequence
from dataclasses import replace
from typing import Any

from game.client.contract.narration import (
    Beat,
    Burst,
    Told,
    literal,
)
from game.client.modes.assault.narration.narrator import AssaultNarrator
from game.client.modes.works.narration import blows, hits, orders
from game.client.modes.works.narration.setting import SiegeSetting
from game.client.modes.works.words import target_named
from game.core.events import Event
from game.rules.assault.events import Moved, Slain
from game.rules.castle.damage import Damaged, Toppled
from game.rules.works import events as e

_TELLERS: dict[type[Event], Callable[[SiegeSetting, Any], Told]] = {
    e.EngineShot: blows.tell_shot,
    e.Swung: blows.tell_swing,
    Damaged: blows.tell_damage,
    e.DamageShifted: blows.tell_strain,
    e.HitsRolled: blows.tell_rampart,
    Toppled: blows.tell_toppling,
    hits.Several: hits.tell_several,
    e.Wounded: hits.tell_wound,
    e.EngineHit: hits.tell_engine_hit,
    e.Wrecked: hits.tell_wreck,
    e.UnitShaken: hits.tell_shaking,
    e.Scrambled: hits.tell_scramble,
    e.CourageTested: hits.tell_courage,
    e.Built: orders.tell_building,
    e.Mustered: orders.tell_muster,
    e.CardPlayed: orders.tell_card,
    e.BombardmentBegan: orders.tell_round,
    e.Hauled: orders.tell_haul,
    e.Charged: orders.tell_charge,
    e.StoodIn: orders.tell_new_crew,
    e.GateControlled: orders.tell_gate_held,
}
_AFTERMATH = (
    hits.Several | Damaged | Toppled | e.DamageShifted | e.HitsRolled | e.Wounded | e.EngineHit
) | (e.Wrecked | e.UnitShaken)


class SiegeNarrator(SiegeSetting, AssaultNarrator):
    def tell(self, events: Sequence[Event]) -> Told:
        self.lethal = {it.man for it in events if isinstance(it, Slain)}
        self.moved = {man for it in events if isinstance(it, Moved) for man in it.who}
        return super().tell(list(hits.gathered(events)))

    def _opening(self, run: Sequence[Event]) -> Told:
        """A shot, a blow or a card is one beat with all that comes of it."""
        if isinstance(first := run[0], _AFTERMATH):
            return
        self.lands = 0
        if isinstance(first, e.EngineShot | e.Swung):
            aim = literal(target_named(self.works.setup, first.target))
            who = (
                self.title_of(first.engine)
                if isinstance(first, e.EngineShot)
                else self.striker(first)
            )
            yield Beat(f"{who} at {aim}")
        else:
            yield from super()._opening(run)

    def _deaths(self, slain: list[Slain]) -> Told:
        yield from hits.tell_falls(self, slain)
        for part in super()._deaths(slain):
            yield (
                replace(part, delay=max(part.delay, self.lands))
                if isinstance(part, Burst)
                else part
            )

    def _tell_run(self, run: list[Event]) -> Told:
        yield from super()._tell_run(run)
        if teller := _TELLERS.get(type(run[0])):
            yield from teller(self, run[0])
