"""Tells the events of one step: lines for the log, and what flies, falls and sounds."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import replace
from functools import singledispatchmethod
from typing import Any, TypeVar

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
    Stakes,
    Told,
    each_sound_once,
    literal,
)
from game.client.contract.shapes import Piece, Point, bearing, central, centre, tile_at, worn_by
from game.client.modes.assault import callouts, pieces
from game.client.modes.assault.callouts import called_out, tone_of
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import LADDER_LENGTH, Stands
from game.client.modes.assault.words import in_short, named
from game.core.dice import FACES
from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import counted, listed, sentence, signed
from game.rules.assault import events as e
from game.rules.assault import relief as relief_rules
from game.rules.assault import rolls
from game.rules.assault.state import Assault

E = TypeVar("E", bound=Event)
FLIGHT = 0.35
_MOST_HITS_SHOWN = 8
_TITLE = 52
"""The most letters in a callout's list of places."""
_RINGS = {
    "start": ("start lines",),
    "hill": ("hill", "field"),
    "edge": ("moat edge", "approach"),
    "foot": ("foot of the walls",),
}
"""What each is called, by the ground."""
_VERBS: dict[Side | None, tuple[str, str]] = {
    ATTACKER: ("loses to", "lose to"),
    DEFENDER: ("beats", "beat"),
    None: ("fights on with", "fight on with"),
}
"""What one attacker, or two, do in a melee, by its loser."""


class AssaultNarrator:
    def __init__(self, ground: CastleTiles, state: Assault, before: Stands, after: Stands) -> None:
        self._ground, self._state, self._setup = ground, state, state.setup
        self._before, self._at = before, after.at | before.at
        self._wall_is_passed = before.attackers_are_inside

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
            at, who = self._at[slain[0].man], self._named([it.man for it in slain])
            yield Callout(at, f"the blow falls on {who}", tone=ENEMY[slain[0].side])
        yield from self._deaths(slain)

    def _opening(self, run: Sequence[Event]) -> Told:
        places = [it for it in _by_place(run) if it]
        names = listed([self._name_of(it) for it in places])
        title = names if len(places) < 2 or len(names) <= _TITLE else f"On {len(places)} fronts"
        yield Beat(title, tuple(map(self._ground.middle_of, places)) if places[1:] else ())

    def _run_of(self, event: Event) -> object:
        match event:
            case e.Moved() if event.to in (places := self._state.castle.places):
                to = places[event.to]
                return event.event, event.side, to.kind if to.kind in _RINGS else to.id
            case e.MoatTested() | e.ClimbTested() | e.FootholdWon() | e.Plundered():
                return event.event  # Nobody dies of these, so all the walls are shown at once.
            case e.Shot() | e.RockDropped() | e.BasketEmptied() | e.LadderSet() | e.Fought():
                return event.event, event.place
        return id(event)

    def _tell_run(self, run: list[Any]) -> Told:
        together: dict[type[Event], Callable[[list[Any]], Told]] = {
            e.Moved: self._march,
            e.MoatTested: self._moat,
            e.ClimbTested: self._climbs,
            e.FootholdWon: self._footholds,
            e.Shot: self._volley,
            e.Plundered: self._plundered,
            e.RockDropped: self._rocks,
            e.BasketEmptied: self._baskets,
        }
        return together.get(type(run[0]), self._rolls)(run)

    def _rolls(self, run: list[Any]) -> Told:
        """Each has its line, but those at one place share a callout."""
        for event in run:
            yield from self._event(event)
        if isinstance(run[0], e.LadderSet):
            each = self._setup.rules.ladders.per_man
            yield callouts.of_ladders(self._below(it.crenel for it in run), run, each)
        elif isinstance(run[0], e.Fought):
            decided = [it for it in run if it.loser] or run
            at = central([self._before.middle(it.who) for it in decided])
            sums = [" v ".join(self._sums(it)) for it in decided]
            yield callouts.of_fights(at, decided, sums, self._setup)

    def _below(self, crenels: Iterable[int]) -> Point:
        """Half way up the middle one of these ladders."""
        return central([self._ground.up_ladder(it, LADDER_LENGTH / 2) for it in crenels])

    def _named(self, men: Sequence[int]) -> str:
        return literal(named(self._setup, men))

    def _name_of(self, thing: str) -> str:
        return literal(self._state.name_of(thing))

    def _toll(self, struck: Sequence[int]) -> str:
        """What came of killing blows at these men."""
        return f"{literal(in_short(self._setup, struck))} killed"

    def _march(self, moves: list[e.Moved]) -> Told:
        men, first = [man for move in moves for man in move.who], moves[0]
        who = self._named(men) if len(men) <= 2 else counted(len(men))
        ram, to = " and the ram" * any(move.ram for move in moves), self._name_of(first.to)
        if any(move.to != first.to for move in moves):
            kind = self._state.castle.places[first.to].kind
            to = next((it for it in _RINGS[kind] if it in to), _RINGS[kind][0])
        yield Line(
            sentence(f"{who}{ram} to the {to}."), (), first.side, self._ground.tile_of(first.to)
        )
        yield Sound("march")

    def _moat(self, groups: list[e.MoatTested]) -> Told:
        def tally(some: list[e.MoatTested]) -> tuple[tuple[Die, ...], int, str]:
            over, men = sum(sum(it.crossed) for it in some), sum(len(it.who) for it in some)
            dice = tuple(Die(it.dice[0], ATTACKER, not any(it.crossed)) for it in some)
            return dice, over, f"{over} of {men} cross"

        for foot, here in _by_place(groups).items():
            dice, _, outcome = tally(here)
            text = f"Moat {'{}' * len(dice)}: {outcome} to the {self._name_of(foot)}."
            yield Line(text, dice, ATTACKER, tile_at(self._at[here[0].who[0]]))
        dice, over, outcome = tally(groups)
        at = self._before.middle(max(groups, key=lambda it: sum(it.crossed)).who)
        words = f"{outcome} the moat" if over else "nobody crosses the moat"
        yield called_out(at, [dice], words, tone_of(over > 0, ATTACKER))
        yield Sound("dice")

    def _climbs(self, parties: list[e.ClimbTested]) -> Told:
        def tally(some: list[e.ClimbTested]) -> tuple[tuple[Die, ...], int, str]:
            up, men = sum(sum(it.climbs) for it in some), sum(len(it.who) for it in some)
            dice = tuple(Die(it.dice[0], ATTACKER, not any(it.climbs)) for it in some)
            return dice, up, f"{up} of {men} climb" if up else "nobody dares climb"

        for walk, here in _by_place(parties).items():
            dice, _, outcome = tally(here)
            text = f"Escalade of the {self._name_of(walk)} {'{}' * len(dice)}: {outcome}."
            yield Line(text, dice, ATTACKER, tile_at(self._below(it.crenel for it in here)))
        dice, up, outcome = tally(parties)
        at = self._below([max(parties, key=lambda it: sum(it.climbs)).crenel])
        yield called_out(at, [dice], outcome, tone_of(up > 0, ATTACKER))
        yield Sound("climb" if up else "dice")

    def _footholds(self, won: list[e.FootholdWon]) -> Told:
        for walk, here in _by_place(won).items():
            men = self._named([man for it in here for man in it.who])
            top = tile_at(self._ground.up_ladder(here[0].crenel, 0))
            yield Line(f"Over the top of the {self._name_of(walk)}: {men}.", (), ATTACKER, top)
        at = self._ground.up_ladder(won[0].crenel, 0)
        yield from self._over_the_wall([man for it in won for man in it.who], won[0].place, at)

    def _over_the_wall(self, men: Sequence[int], walk: str, at: Point) -> Told:
        if self._wall_is_passed:
            yield Callout(at, f"{counted(len(men))} over the top", tone=ATTACKER)
            yield Sound("climb")
            return
        self._wall_is_passed = True
        first = f"{self._named(men[:1])} is first onto the {self._name_of(walk)}"
        picture = worn_by(pieces.figure(self._setup, men[0]), ATTACKER)
        yield Herald("Over the wall!", sentence(first), ATTACKER, at, picture, "over_the_wall")

    def _volley(self, shots: list[e.Shot]) -> Told:
        first, men = shots[0], self._setup.men
        hits = [shot for shot in shots if shot.dice[0] >= men[shot.archer].hits_on]
        kills = [shot.man for shot in shots if shot.killed]
        dice = [Die(shot.dice[0], first.side, shot not in hits) for shot in shots]
        saves = [Die(shot.dice[1], spent=shot.killed) for shot in hits if shot.dice[1:]]
        outcome = self._toll(kills) if kills else "saved" if hits else "no hit"
        text = f"{counted(len(shots), 'arrow')} at the {self._name_of(first.place)} " + "{}" * len(
            dice
        )
        text += f"{', saves ' + '{}' * len(saves) if saves else ''}: {outcome}."
        yield Line(text, (*dice, *saves), first.side, self._ground.tile_of(first.place))
        for index, shot in enumerate(shots):
            x, y = self._at[shot.man]
            wide = 0 if shot in hits else 0.55
            end = x + wide * (index % 3 - 1.2), y + wide * (index % 2 * 2 - 1)
            arrow = Missile(self._at[shot.archer], end, delay=index % 4 * 0.03, seconds=FLIGHT)
            yield arrow
            if shot not in hits and (index + shot.dice[0]) % 3 == 0:  # All would be a thicket.
                yield _lying("props/arrow", (end[0], end[1] + 0.3), bearing(arrow.start, end), 0.6)
        shown = [die for die in dice if not die.spent] if hits else dice
        words = f"arrows: {outcome}" if kills else "arrows do no harm"
        at = central([self._at[man] for man in kills or [it.man for it in shots]])
        yield called_out(at, [shown[:_MOST_HITS_SHOWN]], words, tone_of(bool(kills), first.side))
        yield Sound("bow")
        yield Sound("arrow_hit", FLIGHT)

    def _baskets(self, baskets: list[e.BasketEmptied]) -> Told:
        last, needed = baskets[-1], self._setup.rules.moat.filled_at
        stretch = self._setup.castle.stretches[last.place]
        outcome = "the moat is filled" if last.filled else f"{last.total} of {needed}"
        text = f"{counted(len(baskets), 'basket')} at the {self._name_of(last.place)} "
        text += f"{'{}' * len(baskets)}: {outcome}."
        dice = tuple(Die(basket.dice[0], ATTACKER) for basket in baskets)
        yield Line(text, dice, ATTACKER, stretch.tiles[0])
        for index, basket in enumerate(baskets):
            into = centre(stretch.tiles[index % len(stretch.tiles)])
            yield Missile(
                self._at[basket.man], into, "props/basket", 0.7, 0.3, index % 4 * 0.03, FLIGHT
            )
            yield Burst(into, delay=FLIGHT)
        words = outcome if last.filled else f"earth in the moat: {outcome}"
        yield called_out(centre(*stretch.tiles), [dice], words, ATTACKER)
        yield Sound("basket", FLIGHT / 2)

    def _rocks(self, rocks: list[e.RockDropped]) -> Told:
        yield from (part for it in rocks if it.ladder is not None for part in self._event(it))
        if on_the_ground := [it for it in rocks if it.ladder is None]:
            yield from self._rocks_on_the_ground(on_the_ground)
        yield callouts.of_rocks(self._before.aim_at(rocks[0].place, ATTACKER), rocks)

    def _rocks_on_the_ground(self, rocks: list[e.RockDropped]) -> Told:
        foot, kills = rocks[0].place, sum(rock.killed for rock in rocks)
        text = f"{counted(len(rocks), 'rock')} on the {self._name_of(foot)} {'{}' * len(rocks)}: "
        dice = tuple(Die(rock.dice[0], DEFENDER, not rock.killed) for rock in rocks)
        outcome = f"{kills} killed." if kills else "no hit."
        yield Line(text + outcome, dice, DEFENDER, self._ground.tile_of(foot))
        tiles = self._ground.order[foot]
        for index, rock in enumerate(rocks):
            x, y = start = self._at[rock.man]
            end = centre(min(tiles, key=lambda it: abs(it[0] + 0.5 - x) + abs(it[1] + 0.5 - y)))
            yield Missile(start, end, "props/rock", 0.6, 0.3, index % 3 * 0.04, FLIGHT)
            yield Burst(end, delay=FLIGHT)
        yield Sound("rock", FLIGHT / 2)

    def _deaths(self, slain: list[e.Slain]) -> Told:
        fallen: dict[tuple[Side, str], list[int]] = {}
        for death in slain:
            fallen.setdefault((death.side, death.place), []).append(death.man)
        for (side, place), men in fallen.items():
            text = f"{self._named(men)} {'falls' if len(men) == 1 else 'fall'} at the "
            yield Line(
                sentence(f"{text}{self._name_of(place)}."), (), side, tile_at(self._at[men[0]])
            )
        for death in slain:
            man, delay = death.man, 0.2 if death.cause == "melee" else FLIGHT
            ladder = self._before.ladder_of.get(man)
            x, y = (
                self._at[man] if ladder is None else self._ground.up_ladder(ladder, LADDER_LENGTH)
            )
            lies = x + (man * 7 % 5 - 2) * 0.14, y + (man * 3 % 5 - 2) * 0.1
            angle, size = self._before.angle.get(man, 0), self._size_of(man)
            body = _lying(pieces.figure(self._setup, man), lies, angle, size).piece
            yield Fall(man, lies)
            yield Litter(replace(body, layer=1, side=death.side, pose="dead"))
            yield Burst(self._at[man], "bad", delay=delay)
            yield Sound("death", delay)
            if man in self._setup.named:
                where = f"At the {self._state.name_of(death.place)}."
                yield Herald(
                    f"{self._setup.men[man].title} falls", where, death.side, lies, sound="despair"
                )

    def _size_of(self, man: int) -> float:
        return 1.2

    @singledispatchmethod
    def _event(self, event: Event) -> Told:
        yield from ()

    @_event.register
    def _ladder(self, ladder: e.LadderSet) -> Told:
        dice = Die(ladder.dice[0], ATTACKER), Die(ladder.dice[1], DEFENDER)
        each = self._setup.rules.ladders.per_man
        lift, push = ladder.men * each, ladder.defenders * each
        party = counted(ladder.men) if each == 1 else f"{lift} for {counted(ladder.men)}"
        party += f" {signed(ladder.ground)} for the ground" * bool(ladder.ground)
        sums = f"{{}} + {party} {'beats' if ladder.up else 'fails against'} "
        outcome = "the ladder is up" if ladder.up else "the ladder is tipped"
        top, foot = (self._ground.up_ladder(ladder.crenel, out) for out in (0, LADDER_LENGTH))
        where = sentence(self._name_of(ladder.place))
        yield Line(f"{where}: {sums}{{}} + {push}: {outcome}.", dice, ATTACKER, tile_at(top))
        if not ladder.up:
            yield Missile(top, foot, "props/ladder", LADDER_LENGTH, 0.2, seconds=FLIGHT)
            askew = bearing(foot, top) + (55 + 12 * ladder.dice[0]) * (-1) ** ladder.dice[1]
            yield _lying("props/ladder", self._ground.up_ladder(ladder.crenel, 2), askew, 2)
            yield Burst(foot, size=1.5, delay=FLIGHT)
        yield Sound("ladder_up" if ladder.up else "ladder_fall")

    @_event.register
    def _ram(self, blow: e.RamStruck) -> Told:
        at, dice = self._door(blow.way), (Die(blow.dice[0], ATTACKER),)
        bonus = rolls.ram_bonus(self._setup.rules, blow.crew)
        outcome = "it falls" if blow.broken else f"{blow.total} of {blow.needed}"
        text = f"The ram strikes the {literal(blow.door)}, {{}} + {bonus}: {outcome}."
        yield Line(text, dice, ATTACKER, tile_at(at))
        yield Callout(at, f"{{}} the ram strikes: {outcome}", dice, ATTACKER)
        if blow.broken:
            yield self._gives_way(blow.way, "The ram has broken it in.")
        yield from (Lunge(key, at) for key in (pieces.RAM, *self._state.crew))
        yield Burst(at, size=2.5 if blow.broken else 1.2, delay=0.15)
        yield Shake(1.0 if blow.broken else 0.4, 0.15)
        yield Sound("door_break" if blow.broken else "ram", 0.1)

    @_event.register
    def _opened(self, opened: e.DoorOpened) -> Told:
        at = self._door(opened.door)
        yield Line(
            f"The {self._name_of(opened.door)} is opened from within.", (), ATTACKER, tile_at(at)
        )
        if self._setup.castle.ways[opened.door].barrier == "gate":
            yield self._gives_way(opened.door, "It is opened from within.")
        else:
            yield Callout(at, f"the {self._name_of(opened.door)} is opened", tone=ATTACKER)
        yield Sound("ladder_up")

    @_event.register
    def _rock(self, rock: e.RockDropped) -> Told:
        assert rock.ladder is not None
        dice = tuple(Die(it, DEFENDER, index >= rock.killed) for index, it in enumerate(rock.dice))
        outcome = f"kills {rock.killed} of {rock.men}" if rock.killed else "misses"
        foot, faces = self._ground.up_ladder(rock.ladder, LADDER_LENGTH), "{}" * len(dice)
        yield Line(
            f"{sentence(self._name_of(rock.place))}: a rock down the ladder {faces} {outcome}.",
            dice,
            DEFENDER,
            tile_at(foot),
        )
        yield Missile(self._at[rock.man], foot, "props/rock", 0.8, 0.1, seconds=FLIGHT)
        yield Sound("rock", FLIGHT / 2)

    @_event.register
    def _melee(self, fight: e.Fought) -> Told:
        rules, count = self._setup.rules, len(fight.attackers)
        attackers, defenders = fight.who[:count], fight.who[count:]
        foothold, despair = self._modifiers(fight)
        attack = rolls.melee_score(fight.dice[0], rules, fight.attackers, foothold)
        defence = rolls.melee_score(fight.dice[1], rules, fight.defenders, despair)
        dice = Die(fight.dice[0], ATTACKER), Die(fight.dice[1], DEFENDER)
        verb = _VERBS[fight.loser][count > 1]
        text = (
            f"{self._named(attackers)} {self._sum(fight.attackers, foothold)} = {attack} {verb} "
            f"{self._named(defenders)} {self._sum(fight.defenders, despair)} = {defence}."
        )
        winner: Side | None = ENEMY[fight.loser] if fight.loser else None
        at = self._before.middle(fight.who)
        yield Line(f"{sentence(self._name_of(fight.place))}: {text}", dice, winner, tile_at(at))
        for men, foes, delay in ((attackers, defenders, 0), (defenders, attackers, 0.1)):
            yield from (Lunge(man, self._at[foes[0]], delay) for man in men)
        yield Sound("clash")

    def _modifiers(self, fight: e.Fought) -> tuple[int, int]:
        melee = self._setup.rules.melee
        return (
            melee.foothold * fight.foothold + fight.ground[0],
            melee.despair * fight.despair + fight.ground[1],
        )

    def _sums(self, fight: e.Fought) -> Iterable[str]:
        return map(self._sum, (fight.attackers, fight.defenders), self._modifiers(fight))

    def _sum(self, factors: tuple[int, ...], modifier: int) -> str:
        times = self._setup.rules.melee.pair_multiplies_by
        doubled = f"\N{MULTIPLICATION SIGN}{times}" * (len(factors) > 1)
        return "{}" + doubled + "".join(signed(it) for it in (max(factors), modifier) if it)

    @_event.register
    def _morale(self, test: e.MoraleTested) -> Told:
        outcome = "they hold" if not test.failed else "they flee"
        if test.failed and test.side == DEFENDER:
            outcome = "they despair"
        name, dice = self._setup.rules.sides[test.side].title, (Die(test.dice[0], test.side),)
        text = f"{name} morale, {test.lost} of {test.of} dead, {{}} (1 to {test.fails_up_to} fails)"
        yield Line(f"{text}: {outcome}.", dice, test.side)
        army, limit = self._setup.rules.sides[test.side], test.fails_up_to
        penalty = signed(self._setup.rules.melee.despair)
        worst = f"{army.does('despair', 'despairs')}: {penalty} in melee"
        if test.side == ATTACKER:
            worst = f"{army.does('break', 'breaks')}, and the attack ends"
        yield Stakes(
            "A test of morale",
            f"{sentence(army.does('have', 'has'))} lost {test.lost} of {counted(test.of)}.",
            dice[0],
            _meanings(limit + 1, sentence(worst), sentence(army.does("stand", "stands")) + " firm"),
            ends_game=test.side == ATTACKER,
            sound="despair" if test.failed else "horn",
        )

    @_event.register
    def _swapped(self, swap: e.Swapped) -> Told:
        text = f"{self._named(swap.who)} change places on the {self._name_of(swap.place)}."
        yield Line(sentence(text), (), swap.side, tile_at(self._at[swap.who[0]]))
        yield Sound("march")

    @_event.register
    def _carried(self, goods: e.GoodsCarried) -> Told:
        start, end = self._ground.hoard_spot(goods.origin), self._ground.hoard_spot(goods.to)
        text = f"{goods.worth} of the stores go with them, behind the door."
        yield Line(text, (), DEFENDER, tile_at(end))
        yield Missile(start, end, "props/sack", 0.7, 0.2)
        yield Callout(end, f"+{goods.worth} stowed", tone=DEFENDER, delay=FLIGHT)

    def _plundered(self, hauls: list[e.Plundered]) -> Told:
        for haul in hauls:
            at = self._ground.hoard_spot(haul.place)
            text = f"The {self._name_of(haul.place)} is plundered: +{haul.worth}."
            yield Line(text, (), ATTACKER, tile_at(at))
            yield Burst(at, "good", 1 if haul.kind == "wall" else 2)
        best, words = max(hauls, key=lambda it: it.worth), f"+{sum(it.worth for it in hauls)}"
        at = self._ground.hoard_spot(best.place)
        if best.kind == "wall":
            yield Callout(at, f"plundered: {words}", tone=ATTACKER)
            yield Sound("plunder")
        else:
            news, hoard = (
                f"The {self._name_of(best.place)} is plundered",
                f"props/plunder_{best.kind}",
            )
            yield Herald(news, f"{words} to the score", ATTACKER, at, hoard, "plunder")

    @_event.register
    def _leaving(self, declared: e.LeavingDeclared) -> Told:
        yield Line("The horn sounds the retreat: this is the last turn.", (), ATTACKER)
        yield Herald("The last turn", "When it has been fought, the score decides.", ATTACKER)

    @_event.register
    def _pursuit(self, chase: e.Pursued) -> Told:
        kills_up_to = self._setup.rules.victory.pursuit_kills_up_to
        dice = tuple(Die(face, DEFENDER, face > kills_up_to) for face in chase.dice)
        outcome = (
            f"{counted(chase.killed, 'straggler')} cut down" if chase.killed else "all get away"
        )
        yield Line(f"The pursuit {'{}' * len(dice)}: {outcome}.", dice, DEFENDER)
        yield Herald("The pursuit", sentence(f"{outcome}."), DEFENDER, sound="clash")

    @_event.register
    def _sighted(self, sighted: e.Sighted) -> Told:
        at, last = self._ground.lookout, sighted.arrives_after
        text = f"The beacon is lit! A relief force will be here after turn {last}."
        yield Line(text, (), DEFENDER, tile_at(at))
        yield Burst(at, "good", 2)
        rider = worn_by("figures/relief_rider", DEFENDER)
        yield Herald(
            "Relief is sighted!", f"Turn {last} will be the last.", DEFENDER, at, rider, "sighted"
        )

    @_event.register
    def _relief(self, relief: e.ReliefRolled) -> Told:
        dice = (Die(relief.dice[0], DEFENDER),)
        text = "Relief {}: " + ("it is here!" if relief.arrives else "none yet.")
        yield Line(text, dice, DEFENDER)
        if not relief_rules.warning(self._state):  # Or else lookouts saw this die fall long ago.
            least = self._setup.rules.relief.arrives_on
            meanings = _meanings(least, "Nobody comes", "It is here, and the attack ends")
            sound = "relief" if relief.arrives else "dice"
            yield Stakes("The relief force", "Is it on the road?", dice[0], meanings, True, sound)
        elif relief.arrives:
            yield Sound("relief")

    def _gives_way(self, door: str, how: str) -> Herald:
        return Herald(
            f"The {self._name_of(door)} gives!", how, ATTACKER, self._door(door), "props/ram"
        )

    def _door(self, part_id: str) -> Point:
        return centre(*self._setup.castle.ways[part_id].tiles)


def _by_place(events: Sequence[E]) -> dict[str, list[E]]:
    """Those that happen nowhere in particular come under no name."""
    groups: dict[str, list[E]] = {}
    for event in events:
        groups.setdefault(getattr(event, "place", getattr(event, "to", "")), []).append(event)
    return groups


def _meanings(least_high: int, low: str, high: str) -> tuple[tuple[range, str], ...]:
    both = (range(1, least_high), low), (range(least_high, FACES + 1), high)
    return tuple(it for it in both if it[0])


def _lying(picture: str, at: Point, angle: float, size: float) -> Litter:
    return Litter(Piece(None, picture, at, round(angle / 15) * 15, size))
