"""Tells what a siege adds to a step: stones that fly, walls that fall and cards that are played."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import singledispatchmethod

from game.client.contract.narration import (
    Beat,
    Burst,
    Callout,
    Die,
    Herald,
    Line,
    Lunge,
    Missile,
    Shake,
    Sound,
    Told,
    literal,
)
from game.client.contract.shapes import Point, centre, tile_at
from game.client.modes.assault import pieces as plain
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.narration.approach import over_the_wall
from game.client.modes.assault.narration.narrator import AssaultNarrator
from game.client.modes.works.pieces import engine_key, size_of
from game.client.modes.works.stands import SiegeStands
from game.client.modes.works.words import EFFECTS, forces_named, target_named
from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import counted, listed, sentence, signed
from game.rules.assault.events import Slain
from game.rules.castle.charts import FINAL, ONCE_ONLY
from game.rules.castle.damage import Damaged, Toppled
from game.rules.works import cards, rolls
from game.rules.works import events as e
from game.rules.works.actions import Target
from game.rules.works.building.layout import pieces_of
from game.rules.works.state import Works

FLIGHT = 0.5
_FALLS = {
    "breach": "is breached!",
    "collapse": "comes down!",
    "broken": "gives!",
    "crushed": "gives!",
}


@dataclass(slots=True, kw_only=True)
class _Several(Event):
    """Like rolls in a row, which are told in one line."""

    events: list[Event]


_AFTERMATH = (
    _Several | Damaged | Toppled | e.DamageShifted | e.HitsRolled | e.Wounded | e.EngineHit
) | (e.Wrecked | e.UnitShaken)


class SiegeNarrator(AssaultNarrator):
    def __init__(
        self, ground: CastleTiles, state: Works, before: SiegeStands, after: SiegeStands
    ) -> None:
        super().__init__(ground, state, before, after)
        self._works, self._was, self._now = state, before, after
        self._lands = 0.0
        """When the stone or the blow that is being told of arrives."""
        self._lethal: set[int] = set()

    def tell(self, events: Sequence[Event]) -> Told:
        self._lethal = {it.man for it in events if isinstance(it, Slain)}
        return super().tell(list(_gathered(events)))

    def _opening(self, run: Sequence[Event]) -> Told:
        """A shot, a blow or a card is one beat with all that comes of it."""
        if isinstance(first := run[0], _AFTERMATH):
            return
        self._lands = 0
        if isinstance(first, e.EngineShot | e.Swung):
            aim = literal(target_named(self._works.setup, first.target))
            who = (
                self._title(first.engine)
                if isinstance(first, e.EngineShot)
                else self._striker(first)
            )
            yield Beat(f"{who} at {aim}")
        else:
            yield from super()._opening(run)

    def _striker(self, blow: e.Swung) -> str:
        return "the ram" if blow.man is None else self.named([blow.man])

    def _deaths(self, slain: list[Slain]) -> Told:
        for part in super()._deaths(slain):
            yield (
                replace(part, delay=max(part.delay, self._lands))
                if isinstance(part, Burst)
                else part
            )

    def size_of(self, man: int) -> float:
        return size_of(self._works, man) or super().size_of(man)

    def _tell_run(self, run: list[Event]) -> Told:
        yield from super()._tell_run(run)
        yield from self._siege_event(run[0])

    def toll(self, struck: Sequence[int]) -> str:
        dead = sorted(self._lethal.intersection(struck))
        wounds = [counted(len(struck) - len(dead), "wound")] * (len(struck) > len(dead))
        return listed([super().toll(dead), *wounds] if dead else wounds)

    def _engine_at(self, engine: int) -> Point:
        return (self._now.engines | self._was.engines)[engine][0]

    def _point(self, target: Target) -> Point:
        return self._was.point_of(target)

    def _part(self, part_id: str) -> Point:
        return self._point(Target("part", part_id))

    def _where(self, man: int) -> str:
        return self.name_of(self._was.place_of(man))

    def _title(self, engine: int) -> str:
        return literal(self._works.setup.engines[engine].rules.title)

    def _say(
        self, at: Point, text: str, dice: tuple[Die | int, ...], side: Side, matters: bool = True
    ) -> Callout:
        return Callout(at, text, dice, side if matters else "quiet", self._lands)

    @singledispatchmethod
    def _siege_event(self, event: Event) -> Told:
        yield from ()

    @_siege_event.register
    def _built(self, built: e.Built) -> Told:
        pieces = counted(len(pieces_of(built.layout)), "piece")
        yield Line(f"The castle is built: {pieces}, for {built.cost} points.", (), DEFENDER)
        yield Sound("horn")

    @_siege_event.register
    def _mustered(self, muster: e.Mustered) -> Told:
        rules = self._works.rules
        things = [*map(literal, forces_named(rules, muster.side, muster.troops, muster.engines))]
        things += [counted(muster.cards, "card")] * bool(muster.cards)
        who = rules.sides[muster.side]
        musters = f"{literal(who.title)} {who.verb('muster', 'musters')}"
        yield Line(f"{musters}: {listed(things)}.", (), muster.side)
        yield Sound("march")

    @_siege_event.register
    def _card(self, play: e.CardPlayed) -> Told:
        known = play.place in self._works.castle.places
        at = self.ground.middle_of(play.place) if known else self._part(play.place)
        title = cards.TITLES[play.card]
        yield Line(
            f"{title} is played at the {self.name_of(play.place)}.", (), play.side, tile_at(at)
        )
        yield Missile((at[0], at[1] + 6), at, f"cards/{play.card}", 4, 0.1, 0, FLIGHT)
        self._lands = FLIGHT
        yield self._say(at, f"{title}!", (), play.side)
        yield Sound("card")

    @_siege_event.register
    def _round(self, began: e.BombardmentBegan) -> Told:
        yield Line(f"Bombardment {began.round} of {began.of}", heading=True)

    @_siege_event.register
    def _engine_shot(self, shot: e.EngineShot) -> Told:
        start, (x, y) = self._engine_at(shot.engine), self._point(shot.target)
        self._lands, off = FLIGHT, shot.engine % 3 - 1
        short = 0 if shot.hit else 0.3
        end = x + (start[0] - x) * short + off * 0.9, y + (start[1] - y) * short
        dice = (Die(shot.dice[0], shot.side, not shot.hit),)
        aim = literal(target_named(self._works.setup, shot.target))
        upshot = "a hit" if shot.hit else "a miss"
        text = f"{self._title(shot.engine)} shoots at {aim} {{}}: {upshot}."
        yield Line(sentence(text), dice, shot.side, tile_at((x, y)))
        if self._works.setup.engines[shot.engine].rules.bolt:
            yield Missile(start, end, "props/javelin", 1.5, 0.03, seconds=FLIGHT)
        else:
            yield Missile(start, end, "props/boulder", 0.9, 0.35, seconds=FLIGHT)
        yield Lunge(engine_key(shot.engine), end)
        yield Burst(end, size=2.2 if shot.hit else 1.2, delay=self._lands)
        if not shot.hit:
            yield self._say(end, "{} a miss", dice, shot.side, False)
        yield Sound("engine")

    @_siege_event.register
    def _swing(self, blow: e.Swung) -> Told:
        at, self._lands = self._point(blow.target), 0.2
        keys = (plain.RAM, *self.state.crew) if blow.man is None else (blow.man,)
        aim = literal(target_named(self._works.setup, blow.target))
        yield Line(sentence(f"{self._striker(blow)} strikes {aim}."), (), ATTACKER, tile_at(at))
        yield from (Lunge(key, at) for key in keys)
        yield Burst(at, size=1.6, delay=0.15)
        yield Sound("ram", 0.1)

    @_siege_event.register
    def _damage(self, harm: Damaged) -> Told:
        at, rules = self._part(harm.part_id), self._works.rules
        metal = rules.charts.metal_gate * harm.metal
        halved = harm.total - harm.strength - harm.before - metal != harm.dice[0]
        dice = (Die(harm.dice[0], ATTACKER),)
        terms = (
            f"{harm.strength} + {{}}{' halved' * halved}{f' + {harm.before}' * bool(harm.before)}"
        )
        terms += f" {signed(metal)}" * bool(metal)
        grave = not harm.repeat and (harm.effect in FINAL or harm.effect in ONCE_ONLY)
        effect = EFFECTS[harm.effect] + " again" * harm.repeat
        name = self.name_of(harm.part_id)
        text = f"{name}: {terms} = {harm.total}, {effect}{'!' if grave else '.'}"
        yield Line(sentence(text), dice, ATTACKER, tile_at(at))
        marked = harm.effect != "no_effect"
        yield self._say(at, f"{{}} {effect}", dice, ATTACKER, marked)
        if harm.effect in _FALLS and not harm.repeat:
            how = "The way in lies open." if harm.part != "tower" else ""
            yield Herald(f"The {name} {_FALLS[harm.effect]}", how, ATTACKER, at, "props/boulder")
        if marked:
            yield Shake(1.4 if grave else 0.4, self._lands)
        if grave:
            tiles = self._works.castle.parts[harm.part_id].tiles[
                :: 2 if harm.effect in FINAL else 4
            ]
            yield from (Burst(centre(tile), size=3, delay=self._lands) for tile in tiles)
        yield Sound(
            ("door_break" if harm.part == "gate" else "crash") if grave else "rock", self._lands
        )

    @_siege_event.register
    def _strain(self, strain: e.DamageShifted) -> Told:
        at = self._part(strain.part_id)
        side: Side = ATTACKER if strain.by > 0 else DEFENDER
        name = self.name_of(strain.part_id)
        done = "battered" if strain.by > 0 else "shored up"
        text = f"The {name} is {done}: its damage is now {strain.damage}."
        yield Line(text, (), side, tile_at(at))
        yield Sound("ram" if strain.by > 0 else "ladder_up", self._lands)

    @_siege_event.register
    def _hits_rolled(self, rolled: e.HitsRolled) -> Told:
        yield Line(
            f"The rampart falls on the {self.name_of(rolled.place)}: {{}} hits.", rolled.dice
        )

    @_siege_event.register
    def _several(self, several: _Several) -> Told:
        if dodges := [it for it in several.events if isinstance(it, e.DodgeRolled)]:
            dice = tuple(Die(it.dice[0], spent=not it.dodged) for it in dodges)
            where, clear = self._where(dodges[0].man), sum(it.dodged for it in dodges)
            text = f"Dodging at the {where} {'{}' * len(dice)}: {clear} get clear."
            yield Line(text, dice, tile=tile_at(self.at[dodges[0].man]))
        if runs := [it for it in several.events if isinstance(it, e.RunningShot)]:
            dice = tuple(Die(it.dice[0], DEFENDER, not it.stands) for it in runs)
            text = (
                f"Shooting on the run {'{}' * len(dice)}: {sum(it.stands for it in runs)} aim true."
            )
            yield Line(text, dice, DEFENDER)
        if hits := [it for it in several.events if isinstance(it, e.Hit)]:
            yield from self._hits(hits)

    def _hits(self, hits: list[e.Hit]) -> Told:
        first, struck = hits[0], [hit.man for hit in hits if hit.wounds]
        dice = [
            Die(it.dice[0], spent=it.dice[0] < rolls.wounds_on(it.strength, it.toughness))
            for it in hits
        ]
        saves = [Die(it.dice[1], it.side, it.wounds) for it in hits if len(it.dice) > 1]
        what = "The bolt," if first.source == "bolt" else counted(len(hits), "hit")
        text = f"{what} of strength {first.strength}{',' * (first.source == 'bolt')} at the "
        text += f"{self._where(first.man)} {'{}' * len(dice)}"
        text += f", saves {'{}' * len(saves)}" * bool(saves)
        outcome, at = self.toll(struck) or "no harm", self.at[first.man]
        yield Line(f"{text}: {outcome}.", (*dice, *saves), ENEMY[first.side], tile_at(at))
        yield self._say(at, outcome, (), ENEMY[first.side], bool(struck))

    @_siege_event.register
    def _wounded(self, wounded: e.Wounded) -> Told:
        if wounded.man not in self._lethal:
            title, at = literal(self.setup.men[wounded.man].title), self.at[wounded.man]
            text = f"The {title} is only wounded, and has {wounded.left} left."
            yield Line(text, (), wounded.side, tile_at(at))
            yield Burst(at, "bad", delay=0.4)

    @_siege_event.register
    def _engine_hit(self, hit: e.EngineHit) -> Told:
        at, side = self._engine_at(hit.engine), ENEMY[self._works.setup.engines[hit.engine].side]
        left = f"{counted(hit.left, 'wound')} left"
        outcome = "no harm" if not hit.wounds else left if hit.left else "its last wound"
        dice = (Die(hit.dice[0], side, not hit.wounds),)
        text = f"Strength {hit.strength} against the {self._title(hit.engine)}'s toughness "
        text += f"{hit.toughness} {{}}: {outcome}."
        yield Line(text, dice, side, tile_at(at))
        yield self._say(at, f"{{}} {outcome}", dice, side, hit.wounds)

    @_siege_event.register
    def _wrecked(self, wreck: e.Wrecked) -> Told:
        at = self._engine_at(wreck.engine)
        yield Line(
            f"The {self._title(wreck.engine)} is destroyed!", (), ENEMY[wreck.side], tile_at(at)
        )
        yield Burst(at, size=3, delay=self._lands)
        yield Sound("door_break", self._lands)

    @_siege_event.register
    def _shaken(self, unit: e.UnitShaken) -> Told:
        outcome = "cannot shoot next turn" if unit.silenced else "stand firm"
        text = f"The men on the {self.name_of(unit.place)} {{}} {outcome}."
        yield Line(text, unit.dice, tile=tile_at(self.at[unit.who[0]]))

    @_siege_event.register
    def _topple(self, fall: Toppled) -> Told:
        outcome = (
            f"topples onto the {self.name_of(fall.onto)}" if fall.onto else "falls in on itself"
        )
        text = f"The {self.name_of(fall.tower)} {{}} {outcome}."
        yield Line(text, fall.dice, ATTACKER, tile_at(self._part(fall.tower)))
        if fall.onto:
            yield Missile(
                self._part(fall.tower), self._part(fall.onto), "props/rubble", 3, 0.2, self._lands
            )

    @_siege_event.register
    def _scramble(self, unit: e.Scrambled) -> Told:
        text = f"Clear of the masonry, at the {self.name_of(unit.to)}: {self.named(unit.who)}."
        yield Line(text, (), unit.side, tile_at(self.at[unit.who[0]]))

    @_siege_event.register
    def _courage(self, test: e.CourageTested) -> Told:
        good, bad = (
            ("they jump", "they hold") if test.before_jump else ("they rally", "they are stunned")
        )
        outcome, dice = good if test.passed else bad, (Die(test.dice[0], test.side),)
        at, where = self.at[test.who[0]], self._where(test.who[0])
        yield Line(
            f"Courage at the {where} {{}}, under {test.courage} passes: {outcome}.",
            dice,
            test.side,
            tile_at(at),
        )
        yield self._say(at, f"{{}} {outcome}", dice, test.side, test.passed)
        yield Sound("dice")

    @_siege_event.register
    def _haul(self, haul: e.Hauled) -> Told:
        at = self._now.engines[haul.engine][0]
        bridge = ", and drops its bridge" * bool(haul.bridge)
        text = f"The {self._title(haul.engine)} rolls to the {self.name_of(haul.to)}{bridge}."
        yield Line(text, (), ATTACKER, tile_at(at))
        yield Sound("ladder_up" if haul.bridge else "march")

    @_siege_event.register
    def _charge(self, charge: e.Charged) -> Told:
        at, wall = self._engine_at(charge.engine), self.name_of(charge.place)
        news = [f"{self.named(charge.who)} onto the {wall}"] if charge.who else []
        news += [f"{len(charge.waiting)} left on the bridge for want of room"] * bool(
            charge.waiting
        )
        driven = f" The charge drives back {self.named(charge.driven)}." if charge.driven else ""
        yield Line(
            f"Out of the tower: {listed(news) or 'nobody'}.{driven}", (), ATTACKER, tile_at(at)
        )
        if charge.who:
            yield from over_the_wall(self, charge.who, charge.place, at)

    @_siege_event.register
    def _stand_in(self, crew: e.StoodIn) -> Told:
        text = f"New crew for the {self._title(crew.engine)}: {self.named(crew.who)}."
        yield Line(text, (), crew.side, tile_at(self._engine_at(crew.engine)))

    @_siege_event.register
    def _gate(self, control: e.GateControlled) -> Told:
        at, name = self._part(control.gate), self.name_of(control.gate)
        seized = control.side == ATTACKER
        text = (
            f"From the wall beside it, the {name} is held open."
            if seized
            else f"The wall beside it is no longer held, and the {name} is shut again."
        )
        yield Line(text, (), control.side, tile_at(at))
        yield self._say(at, "Held open" if seized else "Shut again", (), control.side)
        yield Sound("ladder_up")


def _gathered(events: Sequence[Event]) -> Iterator[Event]:
    """A run of hits goes on past the deaths and wounds that it causes."""
    run: _Several | None = None
    for event in events:
        if not isinstance(event, e.Hit | e.DodgeRolled | e.RunningShot):
            run = run if isinstance(event, Slain | e.Wounded) else None
            yield event
        elif run and not _weaker(run.events[-1], event):
            run.events.append(event)
        else:
            yield (run := _Several(events=[event]))


def _weaker(last: Event, event: Event) -> bool:
    """A bolt is told once, though it weakens with each man."""
    if not (isinstance(last, e.Hit) and isinstance(event, e.Hit)):
        return False
    return last.strength != event.strength and event.source != "bolt"
