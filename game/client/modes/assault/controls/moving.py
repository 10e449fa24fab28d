"""The two moves: pick men, then click where they go or what they shoot at."""

from collections.abc import Hashable, Iterable, Iterator, Sequence
from functools import lru_cache, partial

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Region, Tag
from game.client.modes.assault import odds
from game.client.modes.assault.controls import advancing, move_buttons
from game.client.modes.assault.controls.aiming import ArcherAims
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.controls.moat import is_level
from game.client.modes.assault.controls.oversights import oversights
from game.client.modes.assault.controls.routes import Routes
from game.client.modes.assault.controls.trial import Trial
from game.client.modes.assault.preview import volleys_drawn
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault import advance, carrying, moat
from game.rules.assault.actions import Advance, Carry, Move, Swap, Volley
from game.rules.assault.state import Assault
from game.rules.castle.places import Place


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
        # Every hover asks for these.
        self._routes_of = lru_cache(maxsize=1)(partial(Routes, state, self.side))
        self._trial = lru_cache(maxsize=32)(partial(Trial, self.view, self.stands))
        self._drawn = lru_cache(maxsize=1)(partial(volleys_drawn, self.stands, state, self.side))

    @property
    def routes(self) -> Routes:
        return self._routes_of(tuple(self.picked))

    def prompt(self) -> str:
        if not self._idle:
            return "end your move"
        if not self.picked:
            if self.side != ATTACKER:
                return "pick men to move, crouch or aim; or end your move"
            if not self.state.leaving and advancing.advance_all(self.view):
                return "advance all, or click a place or drag a box to pick men"
            if not self.state.leaving and moat.has_choice(self.state):
                if all(is_level(self.state, edge) for edge in moat.waiting(self.state)):
                    return "pick men to move; where the moat is filled they can walk over it"
                return "pick men to move; those who wait at the moat try it later this turn"
            return "click a place or drag a box to pick men"
        if self._carries():
            return "click a lit room to carry stores there"
        if not self._reach() and not self.aiming.targets_of(self.picked):
            if self.routes.partners:
                return "he has nowhere to go; click a lit neighbour to change places"
            if len(self.picked) == 1:
                return "he has nowhere to go; pick another"
            alone = ", or take one alone to change places" * self.routes.on_a_walk
            return f"they have nowhere to go; pick others{alone}"
        shoot = ", or an enemy to shoot at" if self.aiming.targets_of(self.picked) else ""
        return f"click a lit place to send {counted(len(self.picked))}{shoot}"

    def done(self) -> Command:
        shoot = self.aiming.order()
        undone = list(dict.fromkeys(oversights(self.state, self.side, self._idle)))
        if not shoot.volleys and self.wastes_the_turn():
            undone.append("Nobody has left the start line, so the turn would be wasted.")
        question = " ".join([*undone, "End your move anyway?"]) if undone else None
        return Command("Shoot and end" if shoot.volleys else "End move", shoot, undone=question)

    def wastes_the_turn(self) -> bool:
        state = self.state
        kinds = {state.castle.places[state.place_of(man)].kind for man in state.living(self.side)}
        return kinds == {"start"} and not state.moved and not self.view.refusal(Advance())

    def commands(self) -> Sequence[Command]:
        if not self.picked:
            forward = move_buttons.best_forward(self.view, self.stands.fighting)
            return [*move_buttons.for_the_army(self.view), *forward]
        return [
            *move_buttons.for_the_men(self.view, self.picked),
            *self._carry_button(),
            *move_buttons.for_the_archers(self.view, self.picked, self.aiming),
        ]

    def pick(self, men: Iterable[int]) -> None:
        super().pick(men)
        self.carrying = False

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = dict.fromkeys(self._idle if self.state.turn else (), "ready")
        marks.update(dict.fromkeys(self.picked, "selected"))
        if self.picked:
            places, reach = self.state.castle.places, self._reach().items()
            regions = [Region(set(map(self.tile_of, self.offered)), "selected")]
            regions += [Region(crenels or places[at].tiles, "destination") for at, crenels in reach]
            regions.append(Region(set(map(self.tile_of, self.routes.partners)), "destination"))
            regions += self.ground.regions(self.aiming.targets_of(self.picked), "target")
        else:
            regions = [Region(set(map(self.tile_of, self._idle)), "pickable")]
        click = self.click_at(hover) if hover else None
        if click and (place := self.place_of(click)):
            regions.append(Region(place.tiles, "hovered"))
        meaning = self._meaning(click) if click else None
        tried = self._trial(meaning).shown if isinstance(meaning, Move | Swap | Carry) else None
        aiming = self.aiming.with_volley(meaning) if isinstance(meaning, Volley) else self.aiming
        # One thing at a time: the arrows of a move's fights would be lost among the archers'.
        arrows, tags = (tried.arrows, tried.tags) if tried else self._drawn(aiming.order().volleys)
        tags, ghosts = (
            [*tags, *self._stranded_ram(), *self._idle_ram()],
            tried.ghosts if tried else (),
        )
        return Overlay(regions, arrows, tags, marks, ghosts, dim=bool(self.picked), side=self.side)

    def targets(self) -> Sequence[Tile]:
        if not self.picked:
            firsts = {self.state.place[man]: man for man in reversed(self._idle)}
            return [self.tile_of(man) for man in reversed(firsts.values())]
        tiles = []
        for at, crenels in self._reach().items():
            tiles += crenels or [self.bare_tile(at)]
        foes = self.state.men_at[ENEMY[self.side]]
        tiles += [self.tile_of(foes[at][0]) for at in self.aiming.targets_of(self.picked)]
        tiles += map(self.tile_of, self.routes.partners)
        one_of_each = {self.state.setup.men[man].troop: man for man in reversed(self.picked)}
        return tiles + [self.tile_of(man) for man in one_of_each.values()]

    def bare_tile(self, at: str) -> Tile:
        tiles = self.ground.order[at]
        bare = (it for it in tiles if self.stands.man_on(it) is None)
        return next((it for it in bare if self.stands.sacks.get(it, at) == at), tiles[0])

    def tooltip(self, tile: Tile) -> Tooltip | None:
        click = self.click_at(tile)
        place, man = self.place_of(click), self.man_of(click)
        if not self.picked or place is None:
            fights = (it for it in self.stands.fights if man in it.attackers + it.defenders)
            return next((odds.of_fight(self.state, self.side, fight) for fight in fights), None)
        if man is not None and man in self.picked:
            return self._about_picked(man)
        match meaning := self._meaning(click):
            case Volley():
                return odds.of_volley(self.state, self.side, meaning)
            case Move():
                return self._trial(meaning).tooltip(*self._shortfalls(meaning, place))
            case Carry() if len(meaning.men) < len(self.picked):
                why = self.routes.march(meaning.to).refusal or "There are no more loads."
                staying = len(self.picked) - len(meaning.men)
                return self._trial(meaning).tooltip(f"{_stay(staying)} {why}")
            case Swap() | Carry():
                return self._trial(meaning).tooltip()
            case Refusal(why):
                return Tooltip(sentence(place.name), refusal=why)
            case None if all(self.state.place[it] != place.id for it in self.picked):
                why = self.routes.march(place.id).refusal or ""
                return Tooltip("Click to pick the men here", [f"Those picked cannot come. {why}"])
        return None

    def click(self, click: Click) -> Response:
        place, man = self.place_of(click), self.man_of(click)
        if place is None:
            self.cancel()
        elif click.shift:
            self.toggle([man] if man in self._idle and man is not None else self._idle_in(place))
        elif man is not None and man in self.picked:
            self.picked = [man] if len(self.picked) > 1 else []
            self.offered = self.offered if self.picked else []
        elif isinstance(meaning := self._meaning(click), Volley):
            self.aiming = self.aiming.with_volley(meaning)
            self.pick([])
        elif meaning:
            return meaning
        elif men := self._idle_in(place):
            self.pick(men)
        elif self.state.men_at[self.side][place.id]:
            return Refusal("These men have moved, or are in a melee.")
        return None

    def box(self, box: Box) -> Response:
        men = [man for man in self.own(box.pieces) if man in self._idle]
        self.pick(dict.fromkeys(self.picked + men) if box.shift else men)
        return None

    def _meaning(self, click: Click) -> Move | Swap | Carry | Volley | Refusal | None:
        """The order that a plain click gives, for its preview too. With none, it picks men."""
        place, man, routes = self.place_of(click), self.man_of(click), self.routes
        if not self.picked or place is None or man in self.picked:
            return None
        if carries := self._carries():
            return carries.get(place.id) or Refusal("Stores go to a lit tower, or the keep.")
        if swap := routes.swap_with(man):
            return Refusal(why) if (why := routes.cannot_swap(swap)) else swap
        aim = self._aim(place, click)
        march, volley = routes.march(place.id, aim), self.aiming.volley_at(self.picked, place.id)
        on_enemy = man is not None and not self.own([man])
        # A click on an enemy shoots if only archers are picked, or if nobody can go there.
        if volley and (not march.going or (on_enemy and len(volley.archers) == len(self.picked))):
            return volley
        if march.going:
            return Move(tuple(march.going), place.id, aim)
        onward = routes.towards(place)
        if self._idle_in(place) and (man is not None or not onward):
            return None
        if archers := self.aiming.archers_among(self.picked) if on_enemy else []:
            return Refusal(self.aiming.refusal(archers[0], place.id) or "")
        return onward or Refusal(routes.walled_off(place) or march.refusal or "")

    def _aim(self, place: Place, click: Click) -> int | None:
        """The crenel of the man clicked, or else that under the pointer."""
        man = self.man_of(click)
        if man is not None:
            return self.state.crenel[man]
        return self.ground.crenel_at.get(click.tile) if place.crenels else None

    def _reach(self) -> dict[str, list[Tile]]:
        return {to: [] for to in self._carries()} or self.routes.reach

    def _idle_in(self, place: Place) -> list[int]:
        return [man for man in self._idle if self.state.place[man] == place.id]

    def _carries(self) -> dict[str, Carry]:
        """By the room that they would go to."""
        orders = carrying.orders_for(self.state, self.picked) if self.carrying else ()
        return {order.to: order for order in orders}

    def _carry_button(self) -> Iterator[Command]:
        state = self.state
        if not state.turn or self.side == ATTACKER:
            return
        orders = carrying.orders_for(state, self.picked)
        hauls = (carrying.haul(state, state.place_of(it.men[0]), len(it.men)) for it in orders)
        wards = (
            it for it in map(state.place_of, self.picked) if not carrying.cannot_load(state, it)
        )
        if haul := max(hauls, default=0):
            hint = f"They take {haul} of the stores behind a door, where only the ram can go."
            yield Command("Carry", self._toggle_carrying, "K", hint, chosen=self.carrying)
        elif room := next((it for at in wards for it in carrying.strongrooms(state, at)), None):
            yield Command(
                "Carry", self._toggle_carrying, "K", refusal=self.routes.march(room).refusal
            )
        elif ward := next(
            (it for it in map(state.place_of, self.picked) if carrying.portable(state, it)), None
        ):
            why = carrying.cannot_load(state, ward) or "No tower or keep here is safe for stores."
            yield Command("Carry", self._toggle_carrying, "K", refusal=why)

    def _toggle_carrying(self) -> None:
        self.carrying = not self.carrying

    def _shortfalls(self, move: Move, goal: Place) -> Iterator[str]:
        if move.to != goal.id:
            yield f"That is on the way to the {goal.name}."
        if staying := len(self.picked) - len(move.men):
            yield f"{_stay(staying)} {self.routes.march(move.to, move.crenel).refusal}"
        defending = self.state.turn and self.side != ATTACKER
        if defending and any(it.to == move.to for it in carrying.orders_for(self.state, move.men)):
            yield "They go empty-handed, unless you press Carry first."

    def _about_picked(self, man: int) -> Tooltip:
        if len(self.picked) == 1:
            return Tooltip("Click to put him back")
        lines = ["With Shift, leave him out. To take fewer of a troop, use the panel."]
        return Tooltip(f"Click to take this {self.state.setup.men[man].title} alone", lines)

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

    def _idle_ram(self) -> Iterator[Tag]:
        """While it is not too late to think again."""
        state, ram = self.state, self.stands.ram
        early = self.side == ATTACKER and state.turn <= 1
        if early and ram and not state.crew and self.needs_the_ram():
            rooms = {it.id for it in state.castle.of_kind("room")}
            if worth := sum(it.worth for at, it in state.setup.hoards.items() if at in rooms):
                yield Tag(ram[0], f"the ram has no crew: loot {worth} is behind doors", ATTACKER)


def _stay(men: int) -> str:
    return "1 stays." if men == 1 else f"{men} stay."
