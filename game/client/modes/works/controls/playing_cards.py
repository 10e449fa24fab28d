"""A card that has been taken up: where it can be played, and what it would do there."""

from collections.abc import Iterator, Sequence
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Overlay, Region, Tag
from game.client.modes.base.mode import Box, Click, Refusal, Response
from game.client.modes.works import tooltips
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.words import card_text
from game.core.game import Game
from game.core.words import counted
from game.rules.assault import ladders
from game.rules.works import cards
from game.rules.works.actions import Batter, Brace, CardPlay, PourTar, Reinforce, RushWall
from game.rules.works.model import Card

_PROMPTS: dict[Card, str] = {
    "tar": "click the unit to pour it on",
    "reinforce": "click a wall or tower for all its men, or drag a box",
    "brace": "click the wall to shore up",
    "ladders": "click the crenel that the unit climbs to",
    "battering_ram": "click the gate, or your men before it",
}
_NOT_FREE = "Pick unengaged men on one wall or tower who have yet to move."


class CardControls(SiegeControls):
    """Where one card can be played. `men` are those who were picked when it was."""

    def take(self, card: Card, men: Sequence[int]) -> None:
        self.card, self._men = card, tuple(men)
        self._from: str | None = None
        if card == "reinforce" and len({self.state.place[man] for man in men}) == 1:
            self._from = self.state.place[men[0]]
        self._plays = list(cards.uses(self.state, card))

    def prompt(self) -> str:
        return f"{cards.TITLES[self.card]}: {self._what()}"

    def _what(self) -> str:
        return "click the wall or tower that they go to" if self._from else _PROMPTS[self.card]

    def overlay(self, hover: Tile | None) -> Overlay:
        style: Any = "target" if self.card in ("tar", "battering_ram") else "destination"
        regions = [Region(tiles, style) for tiles in self._lit()]
        play = self._play_at(hover) if hover else None
        men = play.men if isinstance(play, Reinforce | RushWall) else self._unit()
        if isinstance(play, PourTar):
            men = tuple(cards.tar_unit(self.state, play.place))
        return Overlay(regions, tags=list(self._rushes()), marks=dict.fromkeys(men, "selected"))

    def targets(self) -> Sequence[Tile]:
        return [tiles[0] for tiles in self._lit()]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        play, title = self._play_at(tile), cards.TITLES[self.card]
        if play is None:
            return None
        if why := self.view.refusal(play):
            return Tooltip(title, refusal=why)
        if isinstance(play, PourTar):
            return tooltips.of_tar(self.state, play.place)
        if isinstance(play, Reinforce):
            told = card_text(self.state.rules, self.card)
            return Tooltip(f"{title}: {counted(len(play.men))}", [told])
        if isinstance(play, RushWall):
            trial: Game[Any] = self.view.sample(0)
            trial.apply(play)
            return tooltips.of_rush(trial.state, play)
        assert isinstance(play, Brace | Batter)
        part, by = (play.wall, -1) if isinstance(play, Brace) else (play.gate, 1)
        name, damage = self.state.name_of(part), self.state.damage.of(part)
        return Tooltip(
            f"{title} at the {name}", [f"Its damage goes from {damage} to {damage + by}."]
        )

    def click(self, click: Click) -> Response:
        place = self.place_of(click)
        if self.card == "reinforce" and self._from is None and place:
            if place.id not in self._origins():
                return Refusal(_NOT_FREE)
            self._from, self._men = place.id, ()
            return None
        return self._play_at(click.tile) or Refusal(
            f"{cards.TITLES[self.card]} cannot be played there: {self._what()}."
        )

    def box(self, box: Box) -> Response:
        if self.card != "reinforce":
            return None
        held = self.state.men_at[self.side]
        boxed = {
            at: men
            for at in self._origins()
            if (men := tuple(it for it in held[at] if self.tile_of(it) in box.tiles))
        }
        if len(boxed) != 1:
            return Refusal(_NOT_FREE)
        self._from, self._men = boxed.popitem()
        return None

    def _rushes(self) -> Iterator[Tag]:
        """How many the card would take up each wall, for most of a crowd may not be free."""
        state, crenels = self.state, self.state.castle.crenels
        lit = {crenels[it.crenel].walk: it.crenel for it in self._plays if isinstance(it, RushWall)}
        for crenel in lit.values():
            if isinstance(play := self._play_at(crenels[crenel].tile), RushWall):
                foot = state.men_at[self.side][state.place_of(play.men[0])]
                only = "only " * (len(play.men) < min(len(foot), state.rules.unit))
                words = f"the card takes {only}{len(play.men)} of {len(foot)}"
                yield Tag(self.stands.middle(play.men), words, self.side)

    def _origins(self) -> list[str]:
        reinforcing = (it for it in self._plays if isinstance(it, Reinforce))
        return list(dict.fromkeys(self.state.place_of(play.men[0]) for play in reinforcing))

    def _unit(self) -> tuple[int, ...]:
        if self._from is None:
            return ()
        return cards.reinforcements(
            self.state, self._men or self.state.men_at[self.side][self._from]
        )

    def _lit(self) -> list[Sequence[Tile]]:
        state, places = self.state, self.state.castle.places
        if self.card == "reinforce" and self._from is None:
            return [self.ground.order[at] for at in self._origins()]
        lit: list[Sequence[Tile]] = []
        for play in self._plays:
            match play:
                case PourTar(place):
                    lit.append(self.ground.order[place])
                case Reinforce(men, to) if state.place[men[0]] == self._from:
                    lit.append(places[to].tiles)
                case Brace(wall):
                    lit.append(self.tiles_and_foot(wall))
                case Batter(gate):
                    foot = places[state.castle.ways[gate].outer]
                    lit.append([*state.castle.parts[gate].tiles, *foot.tiles])
                case RushWall(_, crenel):
                    lit.append([state.castle.crenels[crenel].tile])
        return lit

    def _play_at(self, tile: Tile) -> CardPlay | None:
        """What a click would ask for, whether the rules allow it or not."""
        state, place, crenel = (
            self.state,
            self.stands.place_on(tile)
            if self.card == "reinforce"
            else self.ground.place_at.get(tile),
            self.ground.crenel_at.get(tile),
        )
        part = next((it.id for it in state.castle.parts.values() if tile in it.tiles), None)
        match self.card:
            case "tar" if place:
                return PourTar(place.id)
            case "reinforce" if place and self._from:
                return Reinforce(self._unit()[: max(1, state.room_in(place.id))], place.id, crenel)
            case "brace" if part:
                return Brace(part)
            case "brace":
                braces = (it for it in self._plays if isinstance(it, Brace))
                return next((it for it in braces if tile in self.tiles_and_foot(it.wall)), None)
            case "battering_ram" if part:
                return Batter(part)
            case "battering_ram" if place:  # The men before a gate hide it.
                plays = (it for it in self._plays if isinstance(it, Batter))
                return next(
                    (it for it in plays if state.castle.ways[it.gate].outer == place.id), None
                )
            case "ladders" if place and crenel is not None:
                below = ladders.at_foot(state, place)
                men = cards.rushers(state, [it for it in below if it in self._men] or below)
                return RushWall(men, crenel) if men else None
        return None
