"""The hand lies beside the controls of every step. A picked card takes over the board."""

from collections.abc import Callable, Hashable, Sequence
from functools import partial

from game.board.model import Tile
from game.client.contract.readouts import Picked, Tooltip
from game.client.contract.shapes import Overlay
from game.client.draw import theme
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Box, Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.works.controls.base import SiegeControls
from game.client.modes.works.controls.cards import GAP, CardFace, face_down
from game.client.modes.works.controls.playing_cards import CardControls
from game.client.modes.works.words import WHEN, card_terms, card_text
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Flow, Panel
from game.core.machine import Done
from game.rules.works import cards
from game.rules.works.model import Card
from game.rules.works.state import Works

_WANTING: dict[Card, str] = {
    "tar": "No unengaged enemy touches the castle.",
    "reinforce": "No unengaged men on a wall or tower are free to move.",
    "brace": "No damaged wall has your unengaged men on it or behind it.",
    "ladders": "Nobody who can climb, and has yet to move, stands at a wall foot.",
    "battering_ram": "Nobody who can use a ram stands at a gate.",
}


class TarControls(SiegeControls):
    def prompt(self) -> str:
        # With cards face down, the hand in view is not the real one.
        seen = "tar" in self.state.cards.hands[self.side]
        play = "play a Tar card" if seen else "play a Tar card if you have one"
        return f"the enemy is at the walls: {play}, or go on"

    def done(self) -> Command:
        return Command("Go on", Done())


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
            timely = (card for card, steps in cards.STEPS.items() if self.view.phase in steps)
            names = " or ".join(
                cards.TITLES[it] for it in timely if cards.might_play(state, side, it)
            )
            caption = f"Peek if you hold {names}" if names else "Your cards"
            return Sheet(face_down(len(state.cards.hands[side]), caption, respond))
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
