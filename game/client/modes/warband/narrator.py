"""Tells the events of one step: lines for the log, and what flies, falls and sounds."""

from collections.abc import Sequence
from functools import singledispatchmethod
from itertools import cycle

from game.client.contract.narration import (
    Burst,
    Callout,
    Die,
    Line,
    Lunge,
    Missile,
    Shake,
    Sound,
    Told,
    each_sound_once,
    literal,
)
from game.client.contract.shapes import Point, centre, tile_at
from game.client.modes.warband import pieces, words
from game.core.events import Event
from game.core.sides import ENEMY
from game.core.words import counted, listed, signed, stopped
from game.rules.warband import events as e
from game.rules.warband import rolls
from game.rules.warband.state import WarbandBattle

FLIGHT = 0.5
_MISSILES = {"arrow": (None, 0.9), "stone": ("props/rock", 0.4), "javelin": ("props/javelin", 1.2)}
_MOVES: dict[e.MoveKind, tuple[str, ...]] = {
    "march": ("move",),
    "charge": ("charge",),
    "short": ("come", "up short"),
    "fall_back": ("fall", "back"),
    "feign": ("ride", "off as if beaten"),
    "lured": ("break", "ranks to give chase"),
}
_TIRING: dict[e.FatigueCause, str] = {
    "exertion": "for a further effort",
    "marsh": "in the marsh",
    "rout": "on seeing friends cut down",
    "ability": "",
    "rest": "by resting",
}
_DEATHS: dict[e.Cause, str] = {
    "shot": "",
    "melee": "",
    "bog": " to the marsh",
    "tide": " to the tide",
}


class WarbandNarrator:
    def __init__(self, before: WarbandBattle, after: WarbandBattle) -> None:
        self._before, self._state = before, after

    def tell(self, events: Sequence[Event]) -> Told:
        return each_sound_once(part for event in events for part in self._event(event))

    def _name(self, unit: int) -> str:
        return literal(self._state.name(unit))

    def _does(self, unit: int, verb: str, *rest: str) -> str:
        """Such as "Tostig falls back" or "Tostig's bondi fall back"."""
        alone = self._state.units[unit].mustered == 1
        return " ".join((self._name(unit), verb + "s" * alone, *rest))

    def _points(self, unit: int) -> list[Point]:
        tiles = pieces.tiles_of(self._before, unit) or pieces.tiles_of(self._state, unit)
        return [centre(tile) for tile in tiles]

    def _at(self, unit: int) -> Point:
        return pieces.middle_of(
            self._state if self._state.units[unit].spots else self._before, unit
        )

    def _line(self, unit: int, text: str, dice: Sequence[Die] = ()) -> Line:
        return Line(text, tuple(dice), self._state.units[unit].side, tile_at(self._at(unit)))

    @singledispatchmethod
    def _event(self, event: Event) -> Told:
        return iter(())

    @_event.register
    def _tide(self, tide: e.TideTurned) -> Told:
        state = self._state
        if words.has_tides(state.rules):
            yield Line(words.tide_line(state.tide))
            yield Sound("tide")
        if tide.dark:
            yield Line("Darkness falls: every move is a band shorter.")

    @_event.register
    def _arrival(self, arrival: e.Arrived) -> Told:
        yield self._line(arrival.unit, f"{self._does(arrival.unit, 'arrive')}.")
        yield Sound("relief")

    @_event.register
    def _orders(self, roll: e.OrdersRolled) -> Told:
        title = next(it.title for it in self._state.rules.warbands if it.name == roll.warband)
        text = f"{literal(title)} {'trades a rare die for' if roll.bought else 'rolls orders'} "
        dice = tuple(
            Die(it, picture=pieces.die_picture(self._state, it)) for it in sorted(roll.dice)
        )
        yield Line(text + "{}" * len(dice), dice, roll.side)
        yield Sound("dice")

    @_event.register
    def _move(self, move: e.Moved) -> Told:
        text = f"{self._does(move.unit, *_MOVES[move.gait])}."
        yield Line(text, (), move.side, tile_at(centre(*move.tiles)))
        yield Sound("march")

    @_event.register
    def _fatigue(self, tired: e.Tired) -> Told:
        exhausted = tired.fatigue == self._state.profile(tired.unit).exhausted_at
        if tired.cause == "spent":
            text = f"The enemy spends {-tired.change} fatigue of {self._name(tired.unit)}."
            yield self._line(tired.unit, text)
        elif tired.cause in _TIRING or exhausted:
            why = f"fatigue {signed(tired.change)} {_TIRING.get(tired.cause, '')}".strip()
            yield self._line(
                tired.unit, f"{self._name(tired.unit)}: {why}{'; exhausted' * exhausted}."
            )

    @_event.register
    def _ability(self, used: e.AbilityUsed) -> Told:
        box = self._state.rules.boxes[used.box]
        if not box.repeats:
            effect = "" if box.ploy else f": {words.effect_line(box)}"
            text = stopped(f"{literal(box.title)}{effect}")
            yield Line(text, (), used.side, tile_at(self._at(used.unit)))
        if box.ploy:
            yield Callout(self._at(used.unit), literal(box.title), tone=used.side)
            yield Sound("card")

    @_event.register
    def _bog(self, bog: e.Bogged) -> Told:
        dice = [Die(face, bog.side, not rolls.sinks(face, bog.armour)) for face in sorted(bog.dice)]
        text = f"In the marsh at high tide, a man sinks for each die below {bog.armour} "
        yield self._line(bog.unit, text + "{}" * len(dice), dice)
        yield Sound("tide")

    @_event.register
    def _attack(self, blow: e.Struck) -> Told:
        attack, saves = sorted(blow.dice, reverse=True), sorted(blow.saves, reverse=True)
        hits = sum(rolls.scores(face, blow.armour) for face in attack)
        saved = sum(rolls.scores(face, blow.saves_on) for face in saves)
        dice = [Die(face, blow.side, index >= hits) for index, face in enumerate(attack)]
        dice += [Die(face, ENEMY[blow.side], index >= saved) for index, face in enumerate(saves)]
        strikes = self._does(blow.unit, "shoot" if blow.shooting else "strike")
        throw = f"{strikes} at {blow.armour}+ " + "{} " * len(attack)
        text = throw + counted(hits, "hit")
        text += f"; saves at {blow.saves_on}+ " + "{} " * len(saves) if saves else ": "
        shrugged = hits > saved and self._state.profile(blow.target).leads and not blow.killed
        outcome = "shrugged off" if shrugged else f"{blow.killed} killed"
        yield self._line(blow.unit, f"{text}{outcome}." if hits else f"{throw}no hit.", dice)
        summary = f"{counted(hits, 'hit')}, {outcome}" if hits else "no hit"
        if blow.shooting:
            yield from self._missiles(blow)
            yield Callout(self._at(blow.target), summary, tone=blow.side, delay=FLIGHT)
        else:
            towards = pieces.middle_of(self._before, blow.target)
            for index, key in enumerate(pieces.keys_of(self._before, blow.unit)):
                yield Lunge(key, towards, index % 4 * 0.06)
            yield Sound("clash")

    def _missiles(self, blow: e.Struck) -> Told:
        troop = self._state.rules.troops[self._state.units[blow.unit].troop]
        picture, size = _MISSILES[troop.missile]
        marks = cycle(self._points(blow.target))
        for index, start in enumerate(self._points(blow.unit)):
            yield Missile(start, next(marks), picture, size, delay=index % 6 * 0.04, seconds=FLIGHT)
        yield Sound("bow")
        yield Sound("arrow_hit", FLIGHT)

    @_event.register
    def _clash(self, clash: e.Clashed) -> Told:
        state, (taken, dealt) = self._state, clash.losses
        armies = [
            state.rules.army(state.units[it].side).title for it in (clash.charger, clash.charged)
        ]
        score = listed([f"{literal(armies[0])} lose {taken}", f"{literal(armies[1])} {dealt}"])
        tiles = [
            *pieces.tiles_of(self._before, clash.charger),
            *pieces.tiles_of(self._before, clash.charged),
        ]
        yield Callout(centre(*tiles), score, tone=ENEMY[clash.loser] if clash.loser else "plain")

    @_event.register
    def _casualties(self, fell: e.Fell) -> Told:
        leads, how = self._state.profile(fell.unit).leads, _DEATHS[fell.cause]
        if self._state.units[fell.unit].mustered == 1:
            text = f"{self._name(fell.unit)} falls{how}"
        else:
            text = f"{self._name(fell.unit)} lose {counted(len(fell.tiles))}{how}"
            text += " and are wiped out" * fell.wiped_out
        text += "; the bard sings of it, for double points" * fell.doubled
        yield Line(text + ("!" if leads else "."), (), fell.side, fell.tiles[0], heading=leads)
        delay = FLIGHT if fell.cause == "shot" else 0.15
        for tile in fell.tiles:
            yield Burst(centre(tile), "quiet" if how else "bad", delay=delay)
        if how:
            yield Callout(centre(*fell.tiles), f"{len(fell.tiles)} drowned", tone="bad")
        yield Sound("death", delay)
        if leads:
            yield Shake(1.5, delay)
            yield Sound("despair", delay)
