"""Step 4: where the ladders go, who goes up them, and which door the ram strikes."""

from collections import Counter
from collections.abc import Hashable, Iterator, Sequence
from dataclasses import replace
from math import ceil

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Mark, Overlay, Region, Tag, centre, tile_at
from game.client.modes.assault import odds
from game.client.modes.assault.controls import ladder_plan, ram_aim
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.stands import LADDER_LENGTH
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response
from game.core.machine import Action
from game.core.words import counted
from game.rules.assault import ladders, ram
from game.rules.assault.actions import AimRam, Party, RaiseLadders, TakeDownLadder
from game.rules.assault.state import Assault


def obvious_ladders(state: Assault) -> RaiseLadders | None:
    """Where no ladder can be raised or climbed, even with a spare one fetched."""
    return None if ram.has_choice(state) or ladder_plan.possible(state) else RaiseLadders()


class LadderControls(AssaultControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        state = self.state
        self._crenels: list[int] = ladder_plan.proposed(state)
        self._named: dict[int, tuple[int, ...]] = {}
        """Parties that the player chose man by man."""
        if isinstance(previous, LadderControls) and previous.state.ladders == state.ladders:
            self._crenels, self._named = previous._crenels, previous._named
        self._below = {
            walk.id: ladders.at_foot(state, walk) for walk in state.castle.of_kind("walk")
        }
        self._doors = ram.doors_in_reach(state) if ram.has_choice(state) else []
        self._better = ram_aim.better_door(state) if self._doors else None
        self._aimed: Assault | None = None
        if self._better:
            self._doors.sort(key=lambda it: it is not self._better)
            self._aimed = state.copy()
            self._aimed.ram_aimed_at = self._better.id

    def prompt(self) -> str:
        if self.picked:
            party = f"these {counted(len(self.picked))}, in the order picked"
            return f"click a crenel for {party if self.picked[1:] else 'this man'}"
        if not self._open_crenels():
            return "click the door for the ram to strike"
        state = self.state
        planned = len({*self._crenels} - {*state.ladders})
        stock = ladder_plan.stock(state)
        left = stock + len(ladder_plan.spares(state, self._crenels))
        if self._doors:
            return "click the door for the ram to strike, and crenels to add or remove ladders"
        if not left and not self._crenels:
            return "every ladder has men on it; wait"
        if not left:
            return "every ladder is up; click one's crenel to send more men up it, or not"
        if 0 < (kept := stock - planned) <= ladder_plan.kept_back(state):
            plan = f"{planned or 'none'} to raise, {kept} kept for the inner wall"
            return f"click crenels to add or remove ladders ({plan})"
        if not planned and self._crenels:
            return "men will climb the ladders that stand; click crenels to change that"
        plan = f"{planned or 'none'} to raise"
        if fetched := ladder_plan.fetched(state, self._crenels):
            plan += f", {len(fetched)} of them moved"
        return f"click crenels to add or remove ladders ({plan}), or men to make a party"

    def done(self) -> Command:
        state, order = self.state, RaiseLadders(self._parties(self._crenels))
        first: list[Action] = [AimRam(self._better.id)] if self._better else []
        first += map(TakeDownLadder, ladder_plan.fetched(state, self._crenels))
        orders = (*first, order) if first else order
        if crenels := {party.crenel for party in order.parties}:
            return Command("Raise ladders" if crenels - {*state.ladders} else "Climb", orders)
        strikes = ram.doors_in_reach(state) and ram.strikers(state)
        return Command("Strike" if strikes else "Wait", orders)

    def commands(self) -> Sequence[Command]:
        if not self._crenels:
            return ()
        if not ladder_plan.standing(self.state):
            return [Command("Clear", self._clear, "C", "Plan no ladders, and choose your own.")]
        if self.state.ladders.keys() >= {*self._crenels}:
            hint = "Send nobody up the ladders that stand, and choose your own."
            return [Command("Nobody climbs", self._nobody, "N", hint)]
        hint = "Raise no new ladders. Men still climb those that stand."
        return [Command("No new ladders", self._clear, "C", hint)]

    def overlay(self, hover: Tile | None) -> Overlay:
        state, parties = self.state, self._parties(self._crenels)
        tiles = [state.castle.crenels[crenel].tile for crenel in self._open_crenels()]
        regions = [Region(tiles, "pickable")] + [Region(it.tiles, "target") for it in self._doors]
        planned = self.preview.of(RaiseLadders(parties))
        hovered = self.ground.crenel_at.get(hover or (-1, -1))
        marks: dict[Hashable, Mark] = {
            man: "selected" if party.crenel == hovered else "ready"
            for party in parties
            for man in party.men
        }
        marks.update(dict.fromkeys(self.picked, "selected"))
        fetched = ladder_plan.fetched(state, self._crenels)
        tags = [*planned.tags, *self._door_tags(), *self._stranded()]
        tags += [Tag(self.ground.up_ladder(it, 2), "moved", "quiet") for it in fetched]
        regions += planned.regions
        return replace(
            planned, regions=regions, tags=tags, marks=marks, odds=False, staged=self._aimed
        )

    def targets(self) -> Sequence[Tile]:
        crenels = [self.state.castle.crenels[crenel].tile for crenel in self._open_crenels()]
        return crenels + [door.tiles[0] for door in self._doors]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        crenel = self.ground.crenel_at.get(tile)
        if crenel is None:
            return None
        if why := self._refusal(crenel):
            return Tooltip("No ladder here", refusal=why)
        for party in self._parties(list(dict.fromkeys([*self._crenels, crenel]))):
            if party.crenel == crenel:
                about = odds.of_party(self.state, party)
                down = ["Right-click takes it down."] * (self.state.ladders.get(crenel) == ())
                return Tooltip(about.title, [*about.lines, *down], about.odds)
        return None

    def click(self, click: Click) -> Response:
        crenel, man = self.ground.crenel_at.get(click.tile), self.man_of(click)
        if door := self.ground.door_at.get(click.tile):
            return AimRam(door.id)
        if crenel is not None:
            return self._choose(crenel)
        if man is not None and any(man in men for men in self._below.values()):
            self.toggle([man])
        else:
            self.cancel()
        return None

    def right_click(self, tile: Tile) -> Response:
        rungs = range(1, ceil(LADDER_LENGTH) + 1)
        shown = [*self._crenels, *self.state.ladders]
        drawn = {tile_at(self.ground.up_ladder(it, n)): it for it in shown for n in rungs}
        crenel = self.ground.crenel_at.get(tile, None if self.picked else drawn.get(tile))
        if crenel is None or crenel not in shown:
            return super().right_click(tile)
        if crenel in self.state.ladders:
            return TakeDownLadder(crenel)
        self._strike_out(crenel)
        return None

    def box(self, box: Box) -> Response:
        men = [man for men in self._below.values() for man in men if man in box.pieces]
        self.pick(men[: self.state.rules.ladders.party])
        return None

    def _door_tags(self) -> Iterator[Tag]:
        for door in self._doors:
            state, (x, y), first = self.state, centre(*door.tiles), door is self._doors[0]
            words = (
                f"{'the ram strikes' if first else 'or'} here: {ram_aim.to_go(state, door)} to go"
            )
            words += ", too late" * ram_aim.is_too_stout(state, door)
            below = x, y + len(door.tiles) / 2 + 0.6  # So as not to hide what is to be clicked.
            yield Tag(below, words, self.side if first else "quiet")

    def _stranded(self) -> Iterator[Tag]:
        """Men under a wall at which no ladder stands, and none can."""
        for walk, men in self._below.items():
            crenels = self.state.castle.places[walk].crenels
            if men and {*self.state.ladders, *self._crenels}.isdisjoint(crenels):
                whys = [self._refusal(it) for it in crenels]
                if all(whys):
                    why = Counter(whys).most_common(1)[0][0]
                    yield Tag(self.stands.middle(tuple(men)), str(why), "bad")

    def _open_crenels(self) -> list[int]:
        walks = (self.state.castle.places[at] for at, men in self._below.items() if men)
        return [crenel for walk in walks for crenel in walk.crenels]

    def _refusal(self, crenel: int) -> str | None:
        if not self._below[self.state.castle.crenels[crenel].walk]:
            return "Nobody stands at the foot of this wall."
        others = [it for it in self._crenels if it != crenel]
        return ladder_plan.cannot_set(self.state, crenel, others)

    def _choose(self, crenel: int) -> Response:
        if self.picked:
            party = Party(tuple(self.picked), crenel)
            if why := self._refusal(crenel) or ladders.cannot_send(self.state, party):
                return Refusal(why)
            others = self._named.items()
            self._named = {at: men for at, men in others if set(men).isdisjoint(party.men)}
            self._named[crenel] = party.men
            self._crenels = list(dict.fromkeys([*self._crenels, crenel]))
            self.pick([])
        elif crenel in self._crenels:
            self._strike_out(crenel)
        elif why := self._refusal(crenel):
            return Refusal(why)
        else:
            self._crenels.append(crenel)
        self._crenels = [party.crenel for party in self._parties(self._crenels)]
        return None

    def _strike_out(self, crenel: int) -> None:
        self._crenels.remove(crenel)
        self._named.pop(crenel, None)

    def _clear(self) -> None:
        """Men who were to raise a ladder climb one that stands, if it has room."""
        self._named = {at: men for at, men in self._named.items() if at in self.state.ladders}
        self._crenels = list(dict.fromkeys([*self._named, *ladder_plan.standing(self.state)]))

    def _nobody(self) -> None:
        self._crenels, self._named = [], {}

    def _parties(self, crenels: list[int]) -> tuple[Party, ...]:
        """The named parties, and for the other crenels a share of the men left over."""
        left_over = self.state.copy()
        for men in self._named.values():
            for man in men:
                left_over.put(man, None)
        dealt = ladders.parties_at(left_over, [it for it in crenels if it not in self._named])
        return (*(Party(men, crenel) for crenel, men in self._named.items()), *dealt.parties)
