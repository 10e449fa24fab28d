"""Set-up and the two moves: pick men, then click where they go or what they shoot at."""

from collections.abc import Callable, Hashable, Iterator, Sequence
from functools import lru_cache

from game.board.model import Tile
from game.client.mode import Box, Click, Command, Controls, Refusal, Response
from game.client.modes.assault import odds
from game.client.modes.assault.controls.aiming import Aiming
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.preview import volleys_drawn
from game.client.readouts import Tooltip
from game.client.shapes import Mark, Overlay, Region, centre
from game.core.machine import Action, Done
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault import baskets, crouching, moving, pairing, ram
from game.rules.assault.actions import (
    Advance,
    Crouch,
    DropBaskets,
    FillBaskets,
    ManRam,
    Move,
    StandUp,
    Volley,
)
from game.rules.assault.castle import Place
from game.rules.assault.deployments import ready_deployments, stands_as
from game.rules.assault.state import Assault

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
    aiming: Aiming

    def begin(self, previous: Controls[Assault] | None) -> None:
        state = self.state
        chosen = previous.aiming.chosen if isinstance(previous, MoveControls) else {}
        self.aiming = Aiming(state, self.side, chosen)
        busy = state.moved | state.locked()
        self._idle = [man for man in state.living(self.side) if man not in busy]
        self._reach_of = lru_cache(maxsize=1)(self._find_reach)  # Every hover asks for it.

    def prompt(self) -> str:
        if not self._idle:
            return "end your move"
        if not self.picked:
            if self.side != ATTACKER:
                return "pick men to move, crouch or aim; or end your move"
            advance = "" if self.view.refusal(Advance()) else "advance all, or "
            return f"{advance}click a place or drag a box to pick men"
        shoot = ", or an enemy to shoot at" if self.aiming.targets_of(self.picked) else ""
        return f"click a lit place to send {counted(len(self.picked))}{shoot}"

    def done(self) -> Command:
        shoot = self.aiming.order()
        return Command("Shoot and end" if shoot.volleys else "End move", shoot)

    def commands(self) -> Sequence[Command]:
        if self.picked:
            return list(self._for_the_picked())
        if self.side != ATTACKER:
            return ()
        hint = "Everyone who has yet to move comes a step nearer the moat, or on through the gate."
        return [Command("Advance all", Advance(), "A", hint, self.view.refusal(Advance()))]

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = dict.fromkeys(self._idle if self.state.turn else (), "ready")
        marks.update(dict.fromkeys(self.picked, "selected"))
        if self.picked:
            regions = [Region(set(map(self.tile_of, self.offered)), "selected")]
            regions += self._destinations()
            regions += self.regions(self.aiming.targets_of(self.picked), "target")
        else:
            regions = [Region(set(map(self.tile_of, self._idle)), "pickable")]
        if place := self.ground.place_at.get(hover or (-1, -1)):
            regions.append(Region(place.tiles, "hovered"))
        volleys = self.aiming.order().volleys
        arrows, tags = volleys_drawn(self.ground, self.stands, self.state, self.side, volleys)
        return Overlay(regions, arrows, tags, marks, dim=bool(self.picked))

    def targets(self) -> Sequence[Tile]:
        if not self.picked:
            firsts = {self.state.place[man]: man for man in reversed(self._idle)}
            return [self.tile_of(man) for man in reversed(firsts.values())]
        tiles = []
        for name, crenels in self._reach().items():
            tiles += crenels or [self._bare_tile(name)]
        foes = self.state.men_at[ENEMY[self.side]]
        tiles += [self.tile_of(foes[at][0]) for at in self.aiming.targets_of(self.picked)]
        one_of_each = {self.state.setup.men[man].troop: man for man in reversed(self.picked)}
        return tiles + [self.tile_of(man) for man in one_of_each.values()]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        man = self.man_on(tile)
        click = Click(tile, centre(tile), man)
        place = self.place_of(click)
        if not self.picked or place is None:
            return self._about_fight(man)
        if man is not None and man in self.picked:
            return self._about_picked(man)
        meaning = self._meaning(click, place)
        if isinstance(meaning, Volley):
            return odds.of_volley(self.state, self.side, meaning)
        if isinstance(meaning, Move):
            return self._about_move(meaning)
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
        elif self.state.men_at[self.side][place.name]:
            return Refusal("These men have moved, or are in a melee.")
        return None

    def box(self, box: Box) -> Response:
        men = [man for man in self.own(box.pieces) if man in self._idle]
        self.pick(dict.fromkeys(self.picked + men) if box.shift else men)
        return None

    def _idle_in(self, place: Place) -> list[int]:
        return [man for man in self._idle if self.state.place[man] == place.name]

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

    def _meaning(self, click: Click, place: Place) -> Move | Volley | Refusal:
        """A click on an enemy shoots if only archers are picked, or if nobody can go there."""
        march = self._march(place.name, self.ground.crenel_at.get(click.tile))
        volley = self.aiming.volley_at(self.picked, place.name)
        on_enemy = self.man_of(click) is not None and not self.own([click.piece])
        if volley and (not march.going or (on_enemy and len(volley.archers) == len(self.picked))):
            return volley
        if march.going:
            return Move(tuple(march.going), place.name, self._aim(place, click.tile))
        archers = self.aiming.archers_among(self.picked) if on_enemy else []
        why = self.aiming.refusal(archers[0], place.name) if archers else march.refusal
        return Refusal(why or "")

    def _aim(self, place: Place, tile: Tile) -> int | None:
        return self.ground.crenel_at[tile] if place.crenels and tile in place.tiles else None

    def _march(self, to: str, crenel: int | None = None) -> moving.March:
        """Where there is not room for all, the gear goes first, then the best men."""
        state = self.state
        men = state.setup.best_first(self.picked)
        first = state.baskets if state.needs_earth(to) else state.crew
        return moving.plan(state, self.side, sorted(men, key=lambda m: m not in first), to, crenel)

    def _reach(self) -> dict[str, list[Tile]]:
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
        return [Region(crenels or places[name].tiles, "destination") for name, crenels in reach]

    def _bare_tile(self, name: str) -> Tile:
        tiles = self.ground.order[name]
        return next((tile for tile in tiles if self.man_on(tile) is None), tiles[0])

    def _about_picked(self, man: int) -> Tooltip:
        if len(self.picked) == 1:
            return Tooltip("Click to put him back")
        lines = ["With Shift, leave him out. The panel, or the minus key, takes fewer."]
        return Tooltip(f"Click to take this {self.state.setup.men[man].title} alone", lines)

    def _about_fight(self, man: int | None) -> Tooltip | None:
        """As this side sees it."""
        fights = (it for it in self.stands.fights if man in it.attackers + it.defenders)
        return next((odds.of_fight(self.state, self.side, fight) for fight in fights), None)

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
        title = f"Send {counted(going)} {'along' if along else 'to'} the {move.to}"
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
        archers = aiming.archers_among(self.picked)
        if any(map(aiming.aim_of, archers)):
            hint = "They may then cross the moat, or drop rocks."
            yield Command("Hold fire", lambda: aiming.hold_fire(archers), "H", hint)
        elif aiming.targets_of(archers):
            yield Command("Open fire", lambda: aiming.open_fire(archers), "H")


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
        return [
            Command(it.title, it, str(number), chosen=stands_as(self.state, it))
            for number, it in enumerate(self._ready, 1)
        ]
