"""Tells the events of one step: lines for the log, and what flies, falls and sounds."""

import re
from collections.abc import Sequence
from dataclasses import replace
from functools import singledispatchmethod
from itertools import cycle
from typing import TypeVar

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Die,
    Fall,
    Herald,
    Line,
    Litter,
    Lunge,
    Missile,
    Shake,
    Sound,
    Told,
    each_sound_once,
    literal,
)
from game.client.contract.shapes import Piece, Point, Tone, bearing, centre, tile_at
from game.client.modes.warband import pieces, readouts, words
from game.core.events import Event
from game.core.sides import ATTACKER, ENEMY, SIDES, Side
from game.core.words import counted, listed, sentence, signed, stopped
from game.rules.warband import events as e
from game.rules.warband import rolls, victory
from game.rules.warband.model import PARTS, OrdersBox
from game.rules.warband.state import WarbandBattle

E = TypeVar("E", bound=Event)

FLIGHT = 0.4
_MOST_DICE_CALLED = 12
_MISSILES = {"arrow": (None, 0.9), "stone": ("props/rock", 0.4), "javelin": ("props/javelin", 1.2)}
_MOVES: dict[e.MoveKind, tuple[str, ...]] = {
    "march": ("move",),
    "charge": ("charge",),
    "short": ("come", "up short"),
    "fall_back": ("fall", "back"),
    "feign": ("ride", "off as if beaten"),
    "lured": ("break", "ranks to give chase"),
}
_COMPASS = "north", "north-east", "east", "south-east", "south", "south-west", "west", "north-west"
_TIRING: dict[e.FatigueCause, str] = {
    "exertion": "for a further effort",
    "marsh": "for wading",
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
        self._events: Sequence[Event] = ()
        self._heralds: list[Herald] = []

    def tell(self, events: Sequence[Event]) -> Told:
        self._events = events
        parts = [part for event in events for part in self._event(event)]
        return each_sound_once((*self._opening(), *parts, *self._heralds[:1]))

    def _all(self, kind: type[E]) -> list[E]:
        return [it for it in self._events if isinstance(it, kind)]

    def _name(self, unit: int) -> str:
        return literal(words.name(self._state, unit))

    def _troop(self, unit: int) -> str:
        return literal(words.short_name(self._state, unit))

    def _verb(self, unit: int, verb: str) -> str:
        alone = self._state.units[unit].mustered == 1
        return {"have": "has"}.get(verb, f"{verb}s") if alone else verb

    def _does(self, unit: int, verb: str, *rest: str) -> str:
        """Such as "Tostig falls back" or "Tostig's bondi fall back"."""
        return " ".join((self._name(unit), self._verb(unit, verb), *rest))

    def _men(self, unit: int) -> list[Piece]:
        spots = self._before.units[unit].spots
        return pieces.men_at(self._before, unit, spots) if spots else []

    def _at(self, unit: int) -> Point:
        return pieces.middle_of(
            self._state if self._state.units[unit].spots else self._before, unit
        )

    def _line(self, unit: int, text: str, dice: Sequence[Die] = ()) -> Line:
        return Line(text, tuple(dice), self._state.units[unit].side, tile_at(self._at(unit)))

    def _opening(self) -> Told:
        """A fight is one beat, with one callout: who used what, the hits, and the points."""
        if not (blows := self._all(e.Struck)):
            return
        first, state = blows[0], self._state
        stood = [pieces.middle_of(self._before, it) for it in (first.unit, first.target)]
        verb = self._verb(first.unit, "shoot") + " at" if first.shooting else "against"
        yield Beat(f"{self._troop(first.unit)} {verb} {self._troop(first.target)}", tuple(stood))
        named = [literal(it.title) for _, it in self._abilities()]
        hits = [
            [Die(face, it.side) for face in sorted(it.dice) if rolls.scores(face, it.armour)]
            for it in blows
        ]
        gains = {side: (state.slaughter[side] - self._before.slaughter[side]) for side in SIDES}
        tolls = [
            f"{sentence(self._troop(it.unit))} {self._verb(it.unit, 'kill')} {it.killed}: "
            f"+{round(gains[it.side] / PARTS, 1):g}"
            for it in blows
            if it.killed
        ] or ["nobody falls" if any(hits) else "no hit"]
        hits = [it[-_MOST_DICE_CALLED // len(blows) :] for it in hits]
        pairs = (", ".join(named[it : it + 2]) for it in range(0, len(named), 2))
        rows = (*pairs, "   ".join("{}" * len(it) for it in hits if it), *tolls)
        tone: Tone = max(SIDES, key=gains.__getitem__)
        if len({*gains.values()}) == 1:
            tone = "quiet" if first.shooting else "plain"
        at = stood[1] if first.shooting else centre(*map(tile_at, stood))
        text = "\n".join(filter(None, rows))
        yield Callout(at, text, tuple(die for it in hits for die in it), tone)

    def _abilities(self) -> list[tuple[int, OrdersBox]]:
        """Those with names of their own that were used, each with its unit."""
        used = ((it.unit, self._state.rules.boxes[it.box]) for it in self._all(e.AbilityUsed))
        return [(unit, box) for unit, box in used if not box.repeats]

    @singledispatchmethod
    def _event(self, event: Event) -> Told:
        return iter(())

    @_event.register
    def _ground(self, laid: e.GroundLaid) -> Told:
        lays = self._state.rules.sides[ATTACKER].does("lay", "lays")
        way = "west" if laid.major < laid.minor else "east"
        text = f"{sentence(lays)} out the ground, with the major ford in the {way}."
        yield Line(literal(text), side=ATTACKER)

    @_event.register
    def _tide(self, tide: e.TideTurned) -> Told:
        state, tides = self._state, self._state.rules.tides
        if words.has_tides(state.rules):
            yield Line(words.tide_line(state.tide))
            yield Sound("tide")
        if tide.dark:
            yield Line(f"Darkness falls: {words.darkness(state.rules)}.")
        if state.turn == len(tides):
            it = readouts.standing(state)
            banner = pieces.banner_of(state, it.side) if it.side else ""
            self._heralds.append(Herald("The last turn", it.headline, it.side, picture=banner))
        elif tide.high and not any(it.high for it in tides[: state.turn - 1]):
            detail = "The flat is bog, and marsh drowns those who stop in it"
            self._heralds.append(Herald("High tide", detail, None, sound="tide"))

    @_event.register
    def _arrival(self, arrival: e.Arrived) -> Told:
        come = [it.unit for it in self._all(e.Arrived) if it.side == arrival.side]
        if arrival.unit == come[0]:
            who = self._does(come[0], "arrive") if len(come) == 1 else f"{len(come)} units arrive"
            news = "a unit arrives" if len(come) == 1 else who
            yield replace(self._line(arrival.unit, f"{who}."), news=news)
            yield Sound("relief")

    @_event.register
    def _orders(self, roll: e.OrdersRolled) -> Told:
        warbands = self._state.rules.warbands
        warband = [it.name for it in warbands].index(roll.warband)
        verb, what = ("trade", "a rare die for") if roll.bought else ("roll", "orders")
        does = f"'s men {verb}" if words.has_fallen(self._state, warband) else f" {verb}s"
        text = f"{literal(warbands[warband].title)}{does} {what} "
        dice = tuple(
            Die(it, picture=pieces.die_picture(self._state, it)) for it in sorted(roll.dice)
        )
        yield Line(text + "{}" * len(dice), dice, roll.side)
        yield Sound("dice")

    @_event.register
    def _move(self, move: e.Moved) -> Told:
        state, at = self._state, centre(*move.tiles)
        text = self._does(move.unit, *_MOVES[move.gait])
        if move.gait == "fall_back":
            text = self._falling_back(move.unit)
        elif move.gait == "charge" and state.deed:
            text += f" {self._name(state.deed.target)}"
        elif move.gait == "march":
            where = words.whereabouts(state, move.tiles)
            came = where != words.whereabouts(state, pieces.tiles_of(self._before, move.unit))
            text += f" {re.sub('^on ', 'onto ', where) if came else where}"
        else:
            text += f", {words.whereabouts(state, move.tiles, on=True)}"
        news = f"{self._name(move.unit)} lured out" * (move.gait == "lured")
        yield Line(f"{text}.", (), move.side, tile_at(at), news=news)
        yield Sound("march")
        if move.gait == "short":
            yield Callout(at, "Cut short by their own fatigue", tone=ENEMY[move.side])
        if self._is_first_on_the_hill(move.side):
            worth = counted(state.rules.victory.hill_points, "point")
            gains = state.rules.sides[move.side].does("gain", "gains")
            detail = f"{words.name(state, move.unit)}: {worth}"
            headline = f"{sentence(gains)} {state.rules.ground.hill}"
            detail, banner = f"{detail}, if held at the end", pieces.banner_of(state, move.side)
            self._heralds.append(Herald(headline, detail, move.side, at, banner))

    def _is_first_on_the_hill(self, side: Side) -> bool:
        before, after = (victory.hill_points(it, side) for it in (self._before, self._state))
        return bool(after and not before and not self._state.deed and not self._all(e.Clashed))

    def _falling_back(self, unit: int) -> str:
        """Which way, and the reason, where that is not simply the greater loss."""
        stood = pieces.middle_of(self._before, unit)
        way = _COMPASS[round(bearing(stood, self._at(unit)) / 45) % len(_COMPASS)]
        text = self._does(unit, *_MOVES["fall_back"], "from the enemy, to the", way)
        for clash in self._all(e.Clashed):
            foe = clash.charged if unit == clash.charger else clash.charger
            stands = [box for user, box in self._abilities() if user == foe and box.stand]
            if clash.loser != self._state.units[unit].side:
                return f"{self._does(foe, 'have', 'no room to fall back')}, so {text}"
            if stands and clash.losses[1] > clash.losses[0]:
                return f"{literal(stands[0].title)}: {self._does(foe, 'stand')}, so {text}"
            if clash.losses[0] == clash.losses[1]:
                return f"A tie goes against the charger: {text}"
        return text

    @_event.register
    def _fatigue(self, tired: e.Tired) -> Told:
        """Units that are tired alike, as by one ability, share a line."""
        news = self._tiring(tired)
        alike = [it for it in self._all(e.Tired) if self._tiring(it) == news]
        if tired.cause == "spent":
            spends = literal(self._state.rules.sides[ENEMY[tired.side]].does("spend", "spends"))
            text = f"{sentence(spends)} {-tired.change} fatigue of {self._name(tired.unit)}."
            yield replace(self._line(tired.unit, text), side=ENEMY[tired.side])
        elif news and tired is alike[0]:
            kinds: dict[str, list[int]] = {}
            for it in alike:
                kinds.setdefault(literal(self._state.name(it.unit)), []).append(it.unit)
            names = (
                f"{len(units)} units of {kind}" if units[1:] else self._name(units[0])
                for kind, units in kinds.items()
            )
            who = listed([*names])
            yield self._line(tired.unit, f"{who}: {news}.")

    def _tiring(self, tired: e.Tired) -> str | None:
        exhausted = tired.fatigue == self._state.profile(tired.unit).exhausted_at
        why = f"fatigue {signed(tired.change)} {_TIRING.get(tired.cause, '')}".strip()
        return why + "; exhausted" * exhausted if tired.cause in _TIRING or exhausted else None

    @_event.register
    def _ability(self, used: e.AbilityUsed) -> Told:
        box = self._state.rules.boxes[used.box]
        if not box.repeats:
            title, rules = literal(box.title), self._state.rules
            if box.ploy:
                uses = literal(sentence(rules.sides[used.side].does("use", "uses")))
                text = f"{stopped(f'{uses} {title}')} {words.box_line(rules, box)}"
            else:
                text = stopped(f"{title}, for {self._name(used.unit)}: {words.effect_line(box)}")
            yield Line(text, (), used.side, tile_at(self._at(used.unit)))
        if box.ploy:
            tired = [it for it in self._all(e.Tired) if it.cause == "ability"]
            who = self._name(used.unit) if len(tired) < 2 else counted(len(tired), "unit")
            what = f"fatigue {signed(box.fatigue)}" * bool(box.fatigue)
            upshot = ": ".join(filter(None, (who, what)))
            yield from (Beat(literal(box.title)), Sound("card"))
            yield Callout(self._at(used.unit), upshot, tone=used.side)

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
        verb = ("shoot", "at") if blow.shooting else ("strike",)
        strikes = self._does(blow.unit, *verb, self._name(blow.target))
        throw = f"{strikes}, on {blow.armour}+ " + "{} " * len(attack)
        text = throw + counted(hits, "hit")
        text += f"; saves on {blow.saves_on}+ " + "{} " * len(saves) if saves else ": "
        shrugged = hits > saved and self._state.profile(blow.target).leads and not blow.killed
        outcome = "shrugged off" if shrugged else f"{blow.killed} killed"
        yield self._line(blow.unit, f"{text}{outcome}." if hits else f"{throw}no hit.", dice)
        men, foes = self._men(blow.unit), self._men(blow.target)
        if blow.shooting:
            yield from self._missiles(blow, men, foes)
        else:
            towards = pieces.middle_of(self._before, blow.target)
            yield from (Lunge(it.key, towards, n % 4 * 0.05) for n, it in enumerate(men))
            yield Sound("clash")

    def _missiles(self, blow: e.Struck, men: list[Piece], foes: list[Piece]) -> Told:
        troop = self._state.rules.troops[self._state.units[blow.unit].troop]
        picture, size = _MISSILES[troop.missile]
        for index, (man, foe) in enumerate(zip(men, cycle(foes))):
            yield Missile(man.at, foe.at, picture, size, delay=index % 6 * 0.03, seconds=FLIGHT)
            if index < 2:
                at = foe.at[0] + blow.dice[0] / 4 - 0.9, foe.at[1] + blow.dice[-1] / 4 - 0.9
                key, angle = ("spent", blow.turn, man.key, at), bearing(man.at, foe.at)
                yield Litter(Piece(key, picture or "props/arrow", at, angle, size * 0.7))
        yield Sound("bow")
        yield Sound("arrow_hit", FLIGHT)

    @_event.register
    def _clash(self, clash: e.Clashed) -> Told:
        if clash.loser and not any(it.gait == "fall_back" for it in self._all(e.Moved)):
            both = listed([self._name(clash.charger), self._name(clash.charged)])
            yield self._line(clash.charger, f"There is no room to fall back: {both} stay locked.")

    @_event.register
    def _casualties(self, fell: e.Fell) -> Told:
        state, how = self._state, _DEATHS[fell.cause]
        leads, where = (
            state.profile(fell.unit).leads,
            words.whereabouts(state, fell.tiles, on=True),
        )
        if state.units[fell.unit].mustered == 1:
            text = f"{self._name(fell.unit)} falls{how or ' ' + where}"
        else:
            text = f"{self._name(fell.unit)} lose {counted(len(fell.tiles))}{how or ' ' + where}"
            text += " and are wiped out" * fell.wiped_out
        text += "; the bard sings of it, for double points" * fell.doubled
        if how:
            yield Beat(self._name(fell.unit))
            yield Callout(centre(*fell.tiles), f"{len(fell.tiles)} drowned", tone="bad")
        text += "!" if leads else "."
        yield Line(text, (), fell.side, fell.tiles[0], heading=leads)
        delay = FLIGHT if fell.cause == "shot" else 0.15
        yield from self._falls(fell, delay)
        if leads:
            yield Shake(1.5, delay)
            picture = pieces.picture_of(state, state.units[fell.unit].troop, fell.side)
            headline, detail = f"{state.name(fell.unit)} falls", sentence(how.strip() or where)
            if words.is_past_winning(state) and fell.side == ATTACKER:
                detail = sentence(words.cannot_win(state.rules))
                yield Line(literal(f"{detail}. {words.only_hope(state.rules)}."), side=fell.side)
            herald = Herald(headline, detail, ENEMY[fell.side], centre(*fell.tiles), picture)
            self._heralds.insert(0, replace(herald, sound="despair"))

    def _falls(self, fell: e.Fell, delay: float) -> Told:
        """Those who die by the sword are left lying where they stood."""
        drowned = bool(_DEATHS[fell.cause])
        yield from (
            Burst(centre(it), "quiet" if drowned else "bad", delay=delay) for it in fell.tiles
        )
        yield Sound("death", delay)
        for man in () if drowned else self._men(fell.unit):
            if tile_at(man.at) in fell.tiles:
                yield Fall(man.key, man.at)
                yield Litter(replace(man, key=("dead", man.key), pose="dead", pickable=False))
