"""The hand lies beside the controls of every step. A picked card takes over the board."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial
from typing import Any

from game.board.model import Tile
from game.client.contract.readouts import Picked, Tooltip
from game.client.contract.shapes import Overlay, Region
from game.client.draw import theme
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.works import tooltips
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.cards import GAP, CardFace, face_down
from game.client.modes.works.words import WHEN, card_terms, card_text
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel
from game.core.game import Game
from game.core.machine import Done
from game.core.words import counted
from game.rules.assault import ladders
from game.rules.works import cards
from game.rules.works.actions import Batter, Brace, CardPlay, PourTar, Reinforce, RushWall
from game.rules.works.model import Card
from game.rules.works.state import Works

_PROMPTS: dict[Card, str] = {
    "tar": "click the unit to pour it on",
    "reinforce": "click a wall or tower for all its men, or drag a box",
    "brace": "click the wall to shore up",
    "ladders": "click the crenel that the unit climbs to",
    "battering_ram": "click the gate, or your men before it",
}
_WANTING: dict[Card, str] = {
    "tar": "No unengaged enemy touches the castle.",
    "reinforce": "No unengaged men on a wall or tower are free to move.",
    "brace": "No damaged wall has your unengaged men on it or behind it.",
    "ladders": "Nobody who can climb, and has yet to move, stands at a wall foot.",
    "battering_ram": "Nobody who can use a ram stands at a gate.",
}
_NOT_FREE = "Pick unengaged men on one wall or tower who have yet to move."


class TarControls(SiegeControls):
    def prompt(self) -> str:
        # With cards face down, the hand in view is not the real one.
        seen = "tar" in self.state.cards.hands[self.side]
        play = "play a Tar card" if seen else "play a Tar card if you have one"
        return f"the enemy is at the walls: {play}, or go on"

    def done(self) -> Command:
        return Command("Go on", Done())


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
        return Overlay(regions, marks=dict.fromkeys(men, "selected"))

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
            self.ground.place_at.get(tile),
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


class WithHand(Controls[Works]):
    def __init__(self, step: AssaultControls, playing: CardControls) -> None:
        super().__init__(playing.view)  # type: ignore[arg-type]
        self.step, self._playing = step, playing
        self._state = playing.state
        self._hand = [card for card in self._state.cards.hands[self.view.side] if card]
        self._refusals = {card: self._refusal(card) for card in self._hand}
        self._picked: int | None = None
        self.needs_peek = not self._hand and isinstance(step, TarControls)

    @property
    def taken_up(self) -> Card | None:
        return None if self._picked is None else self._hand[self._picked]

    def can_play(self, card: Card) -> bool:
        return card in self._hand and not self._refusals[card]

    def bare(self) -> AssaultControls:
        return self.step

    @property
    def _active(self) -> AssaultControls:
        return self.step if self._picked is None else self._playing

    def prompt(self) -> str:
        return self._active.prompt()

    def done(self) -> Command:
        return (
            self.step.done() if self._picked is None else Command("Put card back", self._put_back)
        )

    def commands(self) -> Sequence[Command]:
        return self._active.commands()

    def overlay(self, hover: Tile | None) -> Overlay:
        self._active.pointed = self.pointed
        return self._active.overlay(hover)

    def tooltip(self, tile: Tile) -> Tooltip | None:
        return self._active.tooltip(tile)

    def targets(self) -> Sequence[Tile]:
        return self._active.targets()

    def click(self, click: Click) -> Response:
        return self._active.click(click)

    def right_click(self, tile: Tile) -> Response:
        return self.step.right_click(tile) if self._picked is None else super().right_click(tile)

    def box(self, box: Box) -> Response:
        return self._active.box(box)

    def pick_all(self, everything: Box) -> Response:
        return self._active.pick_all(everything)

    def cancel(self) -> bool:
        had, self._picked = self._picked is not None, None
        return had or self.step.cancel()

    def selection(self) -> Sequence[Picked]:
        return self._active.selection()

    def narrow(self, key: Hashable, count: int) -> None:
        self._active.narrow(key, count)

    def sheet(self, respond: Callable[[Response], None]) -> Sheet | None:
        state, side = self._state, self.view.side
        if not self._hand:  # What both sides know decides the caption, so it gives nothing away.
            now = ": peek to play one" * cards.might_play_in(state, side, self.view.phase)
            return Sheet(face_down(len(state.cards.hands[side]), f"Your cards{now}", respond))
        faces = []
        for index, card in enumerate(self._hand):
            press = partial(lambda index: respond(self._pick(index)), index)
            face = CardFace(card, press, not self._refusals[card], index == self._picked)
            rules = self._state.rules
            told = card_text(rules, card), card_terms(rules, card), self._refusals[card]
            face.hint = " ".join(filter(None, told))
            faces.append(face.keyed(("card", index)))
        return Sheet(
            Column(
                Label("Your hand", theme.SMALL, "quiet"),
                Panel(Flow(*faces, gap=GAP), None, (2, 2)),
                gap=0,
            )
        )

    def _refusal(self, card: Card) -> str | None:
        if self.view.phase not in cards.STEPS[card]:
            return f"{cards.TITLES[card]} is played {WHEN[card]}."
        return None if any(cards.uses(self._state, card)) else _WANTING[card]

    def _pick(self, index: int) -> Response:
        if why := self._refusals[self._hand[index]]:
            return Refusal(why)
        self._picked = None if index == self._picked else index
        self._playing.take(self._hand[index], self.step.picked)
        return None

    def _put_back(self) -> None:
        self._picked = None
