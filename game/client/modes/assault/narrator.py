"""Tells the events of one step: lines for the log, and what flies, falls and sounds."""

from collections.abc import Callable, Sequence
from functools import singledispatchmethod
from typing import Any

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
from game.client.modes.assault import pieces
from game.client.modes.assault.callouts import Callouts, called_out, tone_of
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import LADDER_LENGTH, Stands
from game.client.modes.assault.words import named
from game.core.events import Event
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, sentence, signed
from game.rules.assault import events as e
from game.rules.assault import rolls
from game.rules.assault.state import Assault

FLIGHT = 0.5
_MOST_HITS_SHOWN = 8
_RINGS = {"start": "start lines", "hill": "hill", "edge": "moat edge", "foot": "foot of the walls"}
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
        self._callouts = Callouts(ground, before, self._setup.rules.sides.attacker)

    def tell(self, events: Sequence[Event]) -> Told:
        """Like events at one place, such as the arrows of a volley, are told together."""
        runs: dict[object, list[Event]] = {}
        for event in events:
            runs.setdefault(self._run_of(event), []).append(event)
        slain = [event for event in events if isinstance(event, e.Slain)]
        told = [part for run in runs.values() for part in self._tell_run(run)]
        yield from each_sound_once((*told, *self._deaths(slain)))

    def _run_of(self, event: Event) -> object:
        match event:
            case e.Moved() if event.to in (places := self._state.castle.places):
                to = places[event.to]
                return event.event, event.side, to.kind if to.kind in _RINGS else to.id
            case e.MoatTested():
                return event.event, event.to
            case e.RockDropped():
                return event.event, event.place, event.target
            case e.Shot() | e.BasketEmptied() | e.LadderSet() | e.ClimbTested():
                return event.event, event.place
            case e.Fought() | e.FootholdWon():
                return event.event, event.place
        return id(event)

    def _tell_run(self, run: list[Any]) -> Told:
        together: dict[type[Event], Callable[[list[Any]], Told]] = {
            e.Moved: self._march,
            e.MoatTested: self._moat,
            e.ClimbTested: self._climbs,
            e.FootholdWon: self._footholds,
            e.Shot: self._volley,
            e.BasketEmptied: self._baskets,
        }
        if isinstance(run[0], e.RockDropped) and run[0].ladder is None:
            return self._rocks_on_the_ground(run)
        return together.get(type(run[0]), self._rolls)(run)

    def _rolls(self, run: list[Event]) -> Told:
        """Each has its line, but several at one place share a callout."""
        shared = self._callouts.together(run, FLIGHT)
        for event in run:
            yield from (it for it in self._event(event) if not (shared and isinstance(it, Callout)))
        if shared:
            yield shared

    def _named(self, men: Sequence[int]) -> str:
        return literal(named(self._setup, men))

    def _name_of(self, thing: str) -> str:
        return literal(self._state.name_of(thing))

    def _toll(self, struck: Sequence[int]) -> str:
        """What came of killing blows at these men."""
        return f"{len(struck)} killed"

    def _march(self, moves: list[e.Moved]) -> Told:
        men, first = [man for move in moves for man in move.who], moves[0]
        who = self._named(men) if len(men) <= 2 else counted(len(men))
        ram, to = " and the ram" * any(move.ram for move in moves), self._name_of(first.to)
        if any(move.to != first.to for move in moves):
            to = _RINGS[self._state.castle.places[first.to].kind]
        yield Line(
            sentence(f"{who}{ram} to the {to}."), (), first.side, self._ground.tile_of(first.to)
        )
        yield Sound("march")

    def _moat(self, groups: list[e.MoatTested]) -> Told:
        men = tuple(man for group in groups for man in group.who)
        over, at = sum(sum(group.crossed) for group in groups), self._before.middle(men)
        dice = tuple(Die(it.dice[0], ATTACKER, not any(it.crossed)) for it in groups)
        faces, outcome = "{}" * len(dice), f"{over} of {len(men)} cross"
        text = f"Moat {faces}: {outcome} to the {self._name_of(groups[0].to)}."
        yield Line(text, dice, ATTACKER, tile_at(at))
        yield called_out(at, [[die] for die in dice], outcome, tone_of(over > 0, ATTACKER))
        yield Sound("dice")

    def _climbs(self, parties: list[e.ClimbTested]) -> Told:
        up, men = sum(sum(it.climbs) for it in parties), sum(len(it.who) for it in parties)
        dice = tuple(Die(it.dice[0], ATTACKER, not any(it.climbs)) for it in parties)
        outcome = f"{up} of {men} climb" if up else "nobody dares"
        text = f"Escalade of the {self._name_of(parties[0].place)} {'{}' * len(dice)}: {outcome}."
        yield Line(text, dice, ATTACKER, tile_at(self._ground.up_ladder(parties[0].crenel, 3)))
        at = self._callouts.beyond([party.crenel for party in parties], row=1)
        yield called_out(at, [[die] for die in dice], outcome, tone_of(up > 0, ATTACKER))
        yield Sound("climb" if up else "dice")

    def _footholds(self, won: list[e.FootholdWon]) -> Told:
        men = self._named([man for foothold in won for man in foothold.who])
        top = tile_at(self._ground.up_ladder(won[0].crenel, 0))
        yield Line(f"Over the top of the {self._name_of(won[0].place)}: {men}.", (), ATTACKER, top)
        text = "A foothold!" if len(won) == 1 else f"{len(won)} footholds!"
        yield Callout(self._callouts.beyond([it.crenel for it in won]), text, tone=ATTACKER)
        yield Sound("climb")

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
            yield Missile(self._at[shot.archer], end, delay=index % 8 * 0.04, seconds=FLIGHT)
        if hits:
            shown = (*(die for die in dice if not die.spent), *saves)[:_MOST_HITS_SHOWN]
            at, tone = self._at[(kills or [hits[0].man])[0]], tone_of(bool(kills), first.side)
            yield Callout(at, f"{'{}' * len(shown)} {outcome}", shown, tone, FLIGHT)
        yield Sound("bow")
        yield Sound("arrow_hit", FLIGHT)

    def _baskets(self, baskets: list[e.BasketEmptied]) -> Told:
        last, needed = baskets[-1], self._setup.rules.moat.filled_at
        stretch = self._setup.castle.stretches[last.place]
        outcome = "the moat is filled" if last.filled else f"{last.total} of {needed}"
        text = f"{counted(len(baskets), 'basket')} {'{}' * len(baskets)}: {outcome}."
        dice = tuple(Die(basket.dice[0], ATTACKER) for basket in baskets)
        yield Line(text, dice, ATTACKER, stretch.tiles[0])
        for index, basket in enumerate(baskets):
            into = centre(stretch.tiles[index % len(stretch.tiles)])
            yield Missile(self._at[basket.man], into, "props/basket", 0.7, 0.3, index % 8 * 0.04)
            yield Burst(into, delay=FLIGHT)
        yield Callout(centre(*stretch.tiles), sentence(outcome), tone=ATTACKER, delay=FLIGHT)
        yield Sound("basket", FLIGHT / 2)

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
            yield Missile(start, end, "props/rock", 0.6, 0.3, index % 6 * 0.05)
            yield Burst(end, delay=FLIGHT)
        if kills:
            hits = tuple(die for die in dice if not die.spent)
            at = self._ground.middle_of(foot)
            yield Callout(at, f"{'{}' * len(hits)} {kills} killed", hits, DEFENDER, FLIGHT)
        yield Sound("rock", FLIGHT / 2)

    def _deaths(self, slain: list[e.Slain]) -> Told:
        for side in SIDES:
            if men := [death.man for death in slain if death.side == side]:
                text = f"{self._named(men)} {'falls' if len(men) == 1 else 'fall'}."
                yield Line(sentence(text), (), side, tile_at(self._at[men[0]]))
        for death in slain:
            delay = FLIGHT / 2 if death.cause == "melee" else FLIGHT
            yield Burst(self._at[death.man], "bad", delay=delay)
            yield Sound("death", delay)

    @singledispatchmethod
    def _event(self, event: Event) -> Told:
        yield from ()

    @_event.register
    def _ladder(self, ladder: e.LadderSet) -> Told:
        dice = Die(ladder.dice[0], ATTACKER), Die(ladder.dice[1], DEFENDER)
        each = self._setup.rules.ladders.per_man
        lift, push = ladder.men * each, ladder.defenders * each
        party = counted(ladder.men) if each == 1 else f"{lift} for {counted(ladder.men)}"
        sums = f"{{}} + {party} {'beats' if ladder.up else 'fails against'} "
        outcome = "the ladder is up" if ladder.up else "the ladder is tipped"
        top, foot = (self._ground.up_ladder(ladder.crenel, out) for out in (0, LADDER_LENGTH))
        yield Line(f"{sums}{{}} + {push}: {outcome}.", dice, ATTACKER, tile_at(top))
        text = f"{{}}+{lift} {{}}+{push}: {'up' if ladder.up else 'tipped'}"
        at = self._callouts.beyond([ladder.crenel])
        yield Callout(at, text, dice, ATTACKER if ladder.up else DEFENDER)
        if not ladder.up:
            yield Missile(top, foot, "props/ladder", LADDER_LENGTH, 0.2)
            yield Burst(foot, size=1.5, delay=FLIGHT)
        yield Sound("ladder_up" if ladder.up else "ladder_fall")

    @_event.register
    def _ram(self, blow: e.RamStruck) -> Told:
        at, dice = self._door(blow.way), (Die(blow.dice[0], ATTACKER),)
        bonus = rolls.ram_bonus(self._setup.rules, blow.crew)
        outcome = "it falls" if blow.broken else f"{blow.total} of {blow.needed}"
        text = f"The ram strikes the {literal(blow.door)}, {{}} + {bonus}: {outcome}."
        yield Line(text, dice, ATTACKER, tile_at(at))
        yield Callout(at, f"{{}}+{bonus}: {outcome}", dice, ATTACKER, 0.2)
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
        yield Callout(at, "Opened", tone=ATTACKER)
        yield Sound("ladder_up")

    @_event.register
    def _rock(self, rock: e.RockDropped) -> Told:
        assert rock.ladder is not None
        dice = tuple(Die(it, DEFENDER, index >= rock.killed) for index, it in enumerate(rock.dice))
        outcome = f"kills {rock.killed} of {rock.men}" if rock.killed else "misses"
        foot, faces = self._ground.up_ladder(rock.ladder, LADDER_LENGTH), "{}" * len(dice)
        yield Line(f"A rock down the ladder {faces} {outcome}.", dice, DEFENDER, tile_at(foot))
        yield Missile(self._at[rock.man], foot, "props/rock", 0.8, 0.1)
        at = self._callouts.beyond([rock.ladder])
        yield Callout(at, f"{faces} {outcome}", dice, tone_of(rock.killed > 0, DEFENDER), FLIGHT)
        yield Sound("rock", FLIGHT / 2)

    @_event.register
    def _melee(self, fight: e.Fought) -> Told:
        rules, count = self._setup.rules, len(fight.attackers)
        attackers, defenders = fight.who[:count], fight.who[count:]
        foothold, despair = (
            rules.melee.foothold * fight.foothold + fight.ground[0],
            rules.melee.despair * fight.despair + fight.ground[1],
        )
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
        yield Line(sentence(text), dice, winner, tile_at(at))
        yield Callout(at, f"{{}} {attack} : {defence} {{}}", dice, winner or "quiet", 0.2)
        yield from (Lunge(man, at) for man in fight.who)
        yield Sound("clash")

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
        yield Callout(self._banner(test.side), f"{name} morale {{}} {outcome}", dice, test.side)
        yield Sound("despair" if test.failed else "dice")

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

    @_event.register
    def _plundered(self, haul: e.Plundered) -> Told:
        at = self._ground.hoard_spot(haul.place)
        text = f"The {self._name_of(haul.place)} is plundered: +{haul.worth}."
        yield Line(text, (), ATTACKER, tile_at(at))
        yield Callout(at, f"Plunder +{haul.worth}", tone=ATTACKER)
        yield Burst(at, "good", 1 if haul.kind == "wall" else 2)
        yield Sound("plunder")

    @_event.register
    def _leaving(self, declared: e.LeavingDeclared) -> Told:
        yield Line("The horn sounds for the ships: this is the last turn.", (), ATTACKER)
        yield Callout(self._banner(ATTACKER), "To the ships! The last turn", tone=ATTACKER)

    @_event.register
    def _sighted(self, sighted: e.Sighted) -> Told:
        at, last = self._ground.lookout, sighted.arrives_after
        text = f"The beacon is lit! A relief force will be here after turn {last}."
        yield Line(text, (), DEFENDER, tile_at(at))
        yield Callout(at, f"Relief sighted! Turn {last} is the last", tone=DEFENDER)
        yield Burst(at, "good", 2)
        yield Sound("sighted")

    @_event.register
    def _relief(self, relief: e.ReliefRolled) -> Told:
        dice = (Die(relief.dice[0], DEFENDER),)
        text = "Relief {}: " + ("it is here!" if relief.arrives else "none yet.")
        yield Line(text, dice, DEFENDER)
        if relief.arrives or not self._setup.rules.options.lookouts:  # Else it is no news.
            yield Callout(self._banner(None), text, dice, tone_of(relief.arrives, DEFENDER))
            yield Sound("relief" if relief.arrives else "dice")

    def _door(self, part_id: str) -> Point:
        return centre(*self._setup.castle.ways[part_id].tiles)

    def _banner(self, side: Side | None) -> Point:
        """Where news of the whole field is shown."""
        board = self._setup.board
        return board.width / 2, board.height / 2 + {ATTACKER: -2, DEFENDER: 0, None: 2}[side]
