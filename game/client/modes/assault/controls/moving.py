"""Set-up and the two moves: pick men, then click where they go or what they shoot at."""

from collections.abc import Callable, Hashable, Iterable, Iterator, Sequence
from dataclasses import replace
from functools import lru_cache, partial

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Region, Tag, centre
from game.client.modes.assault import odds
from game.client.modes.assault.controls.aiming import ArcherAims
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.preview import volleys_drawn
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response
from game.core.machine import Action, Done
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault import (
    advance,
    baskets,
    carrying,
    crouching,
    marching,
    moat,
    moving,
    pairing,
    ram,
    swapping,
    victory,
)
from game.rules.assault.actions import (
    Advance,
    Carry,
    Crouch,
    DropBaskets,
    FillBaskets,
    Leave,
    ManRam,
    March,
    Move,
    StandUp,
    Swap,
    Volley,
)
from game.rules.assault.deployments import ready_deployments, stands_as
from game.rules.assault.state import Assault
from game.rules.castle.places import Place

_FOR_THOSE_WHO_CAN: tuple[
    tuple[str, str, Callable[[tuple[int, ...]], Action], Callable[[Assault, int], str | None], str],
    ...,
] = (
    ("Fill baskets", "B", FillBaskets, baskets.cannot_fill, "Earth for the moat at the gate."),
    ("Drop baskets", "D", DropBaskets, baskets.cannot_drop, "Frees their hands."),
    ("Crouch", "C", Crouch, crouching.cannot_crouch, "Safe from arrows, but they only fight."),
    ("Stand up", "S", StandUp, crouching.cannot_stand, "It counts as their move."),
)


class MoveControls(AssaultControls):
    aiming: ArcherAims
    carrying = False
    """Whether the picked men take stores with them."""

    def begin(self, previous: Controls[Assault] | None) -> None:
        state = self.state
        chosen = previous.aiming.chosen if isinstance(previous, MoveControls) else {}
        self.aiming = ArcherAims(state, self.side, chosen)
        busy = state.moved | state.locked()
        self._idle = [man for man in state.living(self.side) if man not in busy]
        self._reach_of = lru_cache(maxsize=1)(self._find_reach)  # Every hover asks for these.
        self._drawn = lru_cache(maxsize=1)(partial(volleys_drawn, self.stands, state, self.side))

    def prompt(self) -> str:
        if not self._idle:
            return "end your move"
        if not self.picked:
            if self.side != ATTACKER:
                return "pick men to move, crouch or aim; or end your move"
            way = "" if self.view.refusal(Advance()) else "advance all, or "
            return f"{way}click a place or drag a box to pick men"
        if self._carries():
            return "click a lit tower or the keep to carry stores there"
        if not self._reach() and not self.aiming.targets_of(self.picked):
            if self._partners():
                return "he has nowhere to go; click a lit neighbour to change places"
            alone = ", or take one alone to change places" * self._on_a_walk()
            return f"they have nowhere to go; pick others{alone}"
        shoot = ", or an enemy to shoot at" if self.aiming.targets_of(self.picked) else ""
        return f"click a lit place to send {counted(len(self.picked))}{shoot}"

    def done(self) -> Command:
        shoot = self.aiming.order()
        if shoot.volleys:
            return Command("Shoot and end", shoot)
        idle = "Nobody has left the start line, so the turn would be wasted. End your move anyway?"
        return Command("End move", shoot, confirm=idle if self.wastes_the_turn() else None)

    def wastes_the_turn(self) -> bool:
        state = self.state
        kinds = {state.castle.places[state.place_of(man)].kind for man in state.living(self.side)}
        return kinds == {"start"} and not state.moved and not self.view.refusal(Advance())

    def commands(self) -> Sequence[Command]:
        if self.picked:
            return list(self._for_the_picked())
        if self.side != ATTACKER:
            return ()
        hint = "Everyone who has yet to move comes a step nearer the moat, or on through the gate."
        commands = [Command("Advance all", Advance(), "A", hint, self.view.refusal(Advance()))]
        if not self.view.refusal(March()):
            hint = "Advance and end the move, each turn, until there is something to decide."
            commands.append(Command("March to the moat", March(), "T", hint))
        if not marching.is_far_off(self.state) and not self.view.refusal(Leave()):
            hint = "This turn is fought to its end, and then the score decides."
            commands.append(Command("Leave", Leave(), "L", hint, confirm=self._stakes()))
        return commands

    def _stakes(self) -> str:
        lead = victory.lead(self.state)
        now = f"You lead by {lead}" if lead > 0 else f"You need {1 - lead} more"
        return f"{now}. This turn is still fought, and every death in it counts. Leave after it?"

    def pick(self, men: Iterable[int]) -> None:
        super().pick(men)
        self.carrying = False

    def _carries(self) -> dict[str, Carry]:
        """By the room that they would go to."""
        orders = carrying.orders_for(self.state, self.picked) if self.carrying else ()
        return {order.to: order for order in orders}

    def _on_a_walk(self) -> bool:
        return any(self.state.crenel[man] is not None for man in self.picked)

    def _partners(self) -> list[int]:
        """Those with whom the one picked man can change places."""
        if len(self.picked) != 1 or not self._on_a_walk():
            return []
        state, [man] = self.state, self.picked
        friends = (it for it in state.men_at[self.side][state.place_of(man)] if it != man)
        return [it for it in friends if not swapping.cannot_swap(state, self.side, man, it)]

    def _swap_with(self, other: int | None) -> Swap | None:
        """A click on a friend of his own walk means nothing else, even if it is refused."""
        if len(self.picked) != 1 or other is None or other in self.picked or not self._on_a_walk():
            return None
        together = self.state.place[other] == self.state.place[self.picked[0]]
        return Swap(self.picked[0], other) if together and self.own([other]) else None

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = dict.fromkeys(self._idle if self.state.turn else (), "ready")
        marks.update(dict.fromkeys(self.picked, "selected"))
        if self.picked:
            regions = [Region(set(map(self.tile_of, self.offered)), "selected")]
            regions += self._destinations()
            regions.append(Region(set(map(self.tile_of, self._partners())), "destination"))
            regions += self.ground.regions(self.aiming.targets_of(self.picked), "target")
        else:
            regions = [Region(set(map(self.tile_of, self._idle)), "pickable")]
        arrows, tags = self._drawn(self.aiming.order().volleys)
        tags = [*tags, *self._stranded_ram()]
        if place := self.ground.place_at.get(hover or (-1, -1)):
            regions.append(Region(place.tiles, "hovered"))
        return Overlay(regions, arrows, tags, marks, dim=bool(self.picked))

    def targets(self) -> Sequence[Tile]:
        if not self.picked:
            firsts = {self.state.place[man]: man for man in reversed(self._idle)}
            return [self.tile_of(man) for man in reversed(firsts.values())]
        tiles = []
        for at, crenels in self._reach().items():
            tiles += crenels or [self._bare_tile(at)]
        foes = self.state.men_at[ENEMY[self.side]]
        tiles += [self.tile_of(foes[at][0]) for at in self.aiming.targets_of(self.picked)]
        tiles += map(self.tile_of, self._partners())
        one_of_each = {self.state.setup.men[man].troop: man for man in reversed(self.picked)}
        return tiles + [self.tile_of(man) for man in one_of_each.values()]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        man = self.stands.man_on(tile)
        click = Click(tile, centre(tile), man)
        place = self.place_of(click)
        if not self.picked or place is None:
            return self._about_fight(man)
        if man is not None and man in self.picked:
            return self._about_picked(man)
        meaning = self._meaning(click, place)
        if isinstance(meaning, Volley):
            return odds.of_volley(self.state, self.side, meaning)
        if isinstance(meaning, Swap):
            return self._about_swap(meaning)
        if isinstance(meaning, Carry):
            return self._about_carrying(meaning)
        if isinstance(meaning, Move):
            about = self._about_move(meaning)
            way = [f"That is on the way to the {place.name}."] * (meaning.to != place.id)
            return replace(about, lines=[*way, *about.lines])
        return None if self._idle_in(place) else Tooltip(sentence(place.name), refusal=meaning.why)

    def click(self, click: Click) -> Response:
        place, man = self.place_of(click), self.man_of(click)
        if click.right or place is None:
            self.cancel()
        elif click.shift:
            self.toggle([man] if man in self._idle and man is not None else self._idle_in(place))
        elif man is not None and man in self.picked:
            self.picked = [man] if len(self.picked) > 1 else []
            self.offered = self.offered if self.picked else []
        elif self.picked:
            return self._order(click, place)
        elif men := self._idle_in(place):
            self.pick(men)
        elif self.state.men_at[self.side][place.id]:
            return Refusal("These men have moved, or are in a melee.")
        return None

    def box(self, box: Box) -> Response:
        men = [man for man in self.own(box.pieces) if man in self._idle]
        self.pick(dict.fromkeys(self.picked + men) if box.shift else men)
        return None

    def _stranded_ram(self) -> Iterator[Tag]:
        state = self.state
        if (
            self.side == ATTACKER
            and state.turn
            and state.crew
            and advance.ram_is_stranded(state, state.baskets)
        ):
            x, y = self.stands.middle(state.crew)
            yield Tag((x, y + 1.4), "the ram waits for more baskets, from the start line", "quiet")

    def _idle_in(self, place: Place) -> list[int]:
        return [man for man in self._idle if self.state.place[man] == place.id]

    def _order(self, click: Click, place: Place) -> Response:
        meaning = self._meaning(click, place)
        if isinstance(meaning, Volley):
            self.aiming.chosen |= dict.fromkeys(meaning.archers, meaning.at)
            self.pick([])
        elif isinstance(meaning, Refusal) and (men := self._idle_in(place)):
            self.pick(men)
        else:
            return meaning
        return None

    def _meaning(self, click: Click, place: Place) -> Move | Swap | Carry | Volley | Refusal:
        """A click on an enemy shoots if only archers are picked, or if nobody can go there."""
        if carries := self._carries():
            return carries.get(place.id) or Refusal("Stores go to a lit tower, or the keep.")
        if swap := self._swap_with(self.man_of(click)):
            return swap
        march = self._march(place.id, self.ground.crenel_at.get(click.tile))
        volley = self.aiming.volley_at(self.picked, place.id)
        on_enemy = self.man_of(click) is not None and not self.own([click.piece])
        if volley and (not march.going or (on_enemy and len(volley.archers) == len(self.picked))):
            return volley
        if march.going:
            return Move(tuple(march.going), place.id, self._aim(place, click.tile))
        archers = self.aiming.archers_among(self.picked) if on_enemy else []
        if not archers and (first_step := self._towards(place)):
            return first_step
        why = self.aiming.refusal(archers[0], place.id) if archers else march.refusal
        return Refusal(why or "")

    def _towards(self, goal: Place) -> Move | None:
        """This turn's part of a longer march. A click on a wall, from outside, means its foot."""
        state, places = self.state, self.state.castle.places
        outside = {places[state.place_of(man)].outside for man in self.picked}
        end = places[goal.overhangs] if goal.overhangs and outside == {True} else goal
        if not state.turn or outside != {end.outside} or self._idle_in(goal):
            return None
        far = state.castle.moves_to(end.id)
        nearest = min(far.get(state.place_of(man), 0) for man in self.picked)
        steps = [to for to in self._reach() if 0 < far.get(to, nearest) < nearest]
        if not steps:
            return None
        to = max(steps, key=lambda it: (places[it].sides == end.sides, it in end.links))
        return Move(tuple(self._march(to).going), to)

    def _aim(self, place: Place, tile: Tile) -> int | None:
        return self.ground.crenel_at[tile] if place.crenels and tile in place.tiles else None

    def _march(self, to: str, crenel: int | None = None) -> moving.Progress:
        """Where there is not room for all, the gear goes first, then the best men."""
        state = self.state
        men = state.setup.best_first(self.picked)
        first = state.baskets if state.needs_earth(to) else state.crew
        return moving.plan(state, self.side, sorted(men, key=lambda m: m not in first), to, crenel)

    def _reach(self) -> dict[str, list[Tile]]:
        if carries := self._carries():
            return {to: [] for to in carries}
        return self._reach_of(tuple(self.picked))

    def _find_reach(self, picked: tuple[int, ...]) -> dict[str, list[Tile]]:
        """The places to which some of the picked men can go; for a walk, its crenels."""
        state, reach = self.state, {}
        origins = dict.fromkeys(map(state.place_of, picked))
        near = (to for origin in origins for to in moving.destinations(state, self.side, origin))
        for to in dict.fromkeys(near):
            if self._march(to).going:
                crenels = state.castle.places[to].crenels
                free = [at for at in crenels if at in self._march(to, at).going.values()]
                reach[to] = [state.castle.crenels[at].tile for at in free]
        return reach

    def _destinations(self) -> list[Region]:
        places = self.state.castle.places
        reach = self._reach().items()
        return [Region(crenels or places[at].tiles, "destination") for at, crenels in reach]

    def _bare_tile(self, at: str) -> Tile:
        tiles = self.ground.order[at]
        return next((tile for tile in tiles if self.stands.man_on(tile) is None), tiles[0])

    def _about_picked(self, man: int) -> Tooltip:
        if len(self.picked) == 1:
            return Tooltip("Click to put him back")
        lines = ["With Shift, leave him out. The panel, or the minus key, takes fewer."]
        return Tooltip(f"Click to take this {self.state.setup.men[man].title} alone", lines)

    def _about_fight(self, man: int | None) -> Tooltip | None:
        """As this side sees it."""
        fights = (it for it in self.stands.fights if man in it.attackers + it.defenders)
        return next((odds.of_fight(self.state, self.side, fight) for fight in fights), None)

    def _about_swap(self, swap: Swap) -> Tooltip:
        title = f"Change places with the {self.state.setup.men[swap.other].title}"
        if refusal := self.view.refusal(swap):
            return Tooltip(title, refusal=refusal)
        after = self.view.sample(0)
        after.apply(swap)
        lines = ["It is the move of both, so neither shoots or drops a rock."] * bool(after.turn)
        for fight in pairing.all_fights(after.state):
            if swap.man in fight.men_of(self.side):
                about = odds.of_fight(after.state, self.side, fight)
                return Tooltip(title, [*lines, f"{about.title}."], about.odds)
        return Tooltip(title, lines)

    def _about_carrying(self, order: Carry) -> Tooltip:
        state = self.state
        haul = carrying.haul(state, state.place_of(order.men[0]), len(order.men))
        again = state.turn + state.rules.plunder.stowing + 1
        lines = [f"{sentence(counted(len(order.men)))} can go, and may move again in turn {again}."]
        each = carrying.loads(state, state.place_of(order.men[0]))
        lines.append(
            f"The loads left are worth {', '.join(map(str, each[:8]))}{'…' * (len(each) > 8)}"
        )
        return Tooltip(f"Carry {haul} of the stores to the {state.name_of(order.to)}", lines)

    def _toggle_carrying(self) -> None:
        self.carrying = not self.carrying

    def _about_move(self, move: Move) -> Tooltip:
        going, lines = len(move.men), []
        if going < len(self.picked):
            lines.append(f"{len(self.picked) - going} stay. {self._march(move.to).refusal}")
        after = self.view.sample(0)
        after.apply(move)
        if after.state.ram != self.state.ram:
            lines.append("The ram goes with them.")
        elif len(after.state.crew) < len(self.state.crew):
            lines.append("They leave the ram behind.")
        fights = pairing.all_fights(after.state)
        fights = tuple(it for it in fights if set(it.men_of(self.side)).intersection(move.men))
        along = all(self.state.place[man] == move.to for man in move.men)
        title = (
            f"Send {counted(going)} {'along' if along else 'to'} the {self.state.name_of(move.to)}"
        )
        if len(fights) == 1:
            fight = odds.of_fight(after.state, self.side, fights[0])
            return Tooltip(title, [*lines, f"{fight.title}.", *fight.lines], fight.odds)
        if fights:
            lines.append(f"{counted(len(fights), 'fight')}, if the enemy stands.")
        return Tooltip(
            title, lines, odds.of_fights(after.state, self.side, fights) if fights else ()
        )

    def _for_the_picked(self) -> Iterator[Command]:
        state, aiming = self.state, self.aiming
        for label, hotkey, order, cannot, hint in _FOR_THOSE_WHO_CAN:
            men = tuple(man for man in self.picked if not cannot(state, man))
            if men and not self.view.refusal(order(men)):
                yield Command(label, order(men), hotkey, hint)
        crew = ram.best_crew(state, [man for man in self.picked if not ram.cannot_crew(state, man)])
        if crew and set(crew) == set(state.crew):
            yield Command("Leave ram", ManRam(()), "R", "They lay the ram down.")
        elif crew and not self.view.refusal(ManRam(crew)):
            yield Command("Man ram", ManRam(crew), "R", "The ram goes where its crew go.")
        if state.turn and self.side != ATTACKER and any(carrying.orders_for(state, self.picked)):
            hint = "Each takes a load behind a door, where only the ram can get at it."
            yield Command("Carry", self._toggle_carrying, "K", hint, chosen=self.carrying)
        archers = aiming.archers_among(self.picked)
        unbidden = [it for it in archers if it not in aiming.chosen]
        if any(map(aiming.aim_of, archers)):
            hint = "They may then cross the moat, or drop rocks."
            yield Command("Hold fire", lambda: aiming.hold_fire(archers), "H", hint)
        elif aiming.targets_of(archers):
            yield Command("Open fire", lambda: aiming.open_fire(archers), "H")
        elif self.side == ATTACKER and any(not moat.cannot_cross(state, it) for it in unbidden):
            hint = "They have no mark. The Moat step will ask whether they cross."
            yield Command("Try the moat", lambda: aiming.hold_fire(archers), "H", hint)


class SetUpControls(MoveControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        super().begin(previous)
        self.aiming.hold_fire(self._idle)
        self._ready = list(ready_deployments(self.state, self.side))

    def prompt(self) -> str:
        return super().prompt() if self.picked else "take a ready deployment, or pick men to move"

    def done(self) -> Command:
        return Command("Ready", Done())

    def commands(self) -> Sequence[Command]:
        if self.picked:
            return super().commands()
        group = "Ready deployments"
        return [
            Command(it.title, it, str(number), chosen=stands_as(self.state, it), group=group)
            for number, it in enumerate(self._ready, 1)
        ]
