from collections.abc import Iterable, Sequence
from dataclasses import replace
from typing import Any

from game.board.model import Board, Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Overlay, Piece, Tag, Wash, centre
from game.client.modes.assault import mode as assault
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Controls
from game.client.modes.works import pieces, readouts
from game.client.modes.works.controls.building import BuildControls
from game.client.modes.works.controls.hand import TarControls, WithHand
from game.client.modes.works.controls.keeping_cards import FaceDownDeal, KeepCardsControls
from game.client.modes.works.controls.moving import SiegeMoveControls
from game.client.modes.works.controls.mustering import SiegeMusterControls
from game.client.modes.works.controls.playing_cards import CardControls
from game.client.modes.works.controls.scrambling import ScrambleControls
from game.client.modes.works.controls.setting_up import SiegeSetUpControls
from game.client.modes.works.controls.siting import SitingControls
from game.client.modes.works.controls.striking import (
    BlowControls,
    BombardControls,
    EngineControls,
    Marks,
)
from game.client.modes.works.narration.narrator import SiegeNarrator
from game.client.modes.works.news import news
from game.client.modes.works.preview import preview
from game.client.modes.works.stands import SiegeStands
from game.core.events import Event
from game.core.game import View
from game.core.machine import Action, Done, Frame
from game.core.sides import ENEMY
from game.rules.works import blows, bombardment, cards
from game.rules.works.actions import Layout, Strike
from game.rules.works.building import orders
from game.rules.works.events import HandTaken
from game.rules.works.state import Works

_CONTROLS: dict[str, type[AssaultControls]] = assault.CONTROLS | {
    "defender_builds": BuildControls,
    "defender_musters": SiegeMusterControls,
    "attacker_musters": SiegeMusterControls,
    "attacker_keeps": KeepCardsControls,
    "defender_keeps": KeepCardsControls,
    "attacker_sets_up": SiegeSetUpControls,
    "defender_sets_up": SiegeSetUpControls,
    "attacker_sites": SitingControls,
    "defender_sites": SitingControls,
    "attacker_bombards": BombardControls,
    "defender_bombards": BombardControls,
    "attacker_moves": SiegeMoveControls,
    "defender_moves": SiegeMoveControls,
    "attacker_engines": EngineControls,
    "defender_engines": EngineControls,
    "tar": TarControls,
    "blows": BlowControls,
    "scramble": ScrambleControls,
}


class WorksMode(assault.AssaultMode[Works]):
    card_events = (HandTaken,)

    def __init__(self) -> None:
        super().__init__()
        self._drafted: tuple[Layout, Board] | None = None
        self._marks: tuple[object, Marks] = None, {}
        """With the set-up that they are of."""

    def lay_out(self, ground: CastleTiles, state: Works) -> SiegeStands:
        return SiegeStands(ground, state)

    def stands(self, state: Works) -> SiegeStands:
        stands = super().stands(state)
        assert isinstance(stands, SiegeStands)
        return stands

    def board(self, state: Works) -> Board:
        board = state.setup.board
        if state.buying.draft == state.setup.purchases.layout:
            return board
        if self._drafted is None or self._drafted[0] != state.buying.draft:
            self._drafted = (
                state.buying.draft,
                orders.site_of(state).painted(state.buying.draft, board.picture.images),
            )
        return self._drafted[1]

    def pieces(self, state: Works) -> Iterable[Piece]:
        if "castle" in state.buying.unbought:
            return pieces.drafted_gates(state)
        return pieces.pieces(self.ground(state), self.stands(state), state)

    def briefing(self, state: Works) -> Iterable[Line]:
        return () if state.turn or state.engines.rounds else readouts.briefing(state)

    def news(self, before: Works, after: Works) -> Iterable[str]:
        return news(before, after)

    def washes(self, state: Works) -> Iterable[Wash]:
        return pieces.washes(state)

    def tags(self, state: Works) -> Iterable[Tag]:
        return () if "castle" in state.buying.unbought else readouts.tags(self.stands(state), state)

    def focus(self, state: Works, stack: Sequence[Frame]) -> Focus:
        """Engines are in view while they are aimed, however far off they stand."""
        focus, phase = super().focus(state, stack), stack[-1].phase
        if "castle" in state.buying.unbought:
            site = orders.site_of(state)
            corners = (0, 0), (site.columns - 1, site.rows - 1)
            return Focus([centre(tile) for it in corners for tile in site.tiles_of(it)], margin=3)
        if state.buying.unbought:
            stone = (tile for part in state.castle.parts.values() for tile in part.tiles)
            return Focus([centre(tile) for tile in stone], margin=4)
        if state.turn and phase.endswith("_engines"):
            stands, standing = self.stands(state), state.engines.at
            crews = [stands.at[man] for it in standing for man in state.crew_of(it)]
            engines = [stands.engines[it][0] for it in standing]
            return replace(focus, points=[*focus.points, *engines, *crews], insists=True)
        return focus

    def status(self, state: Works) -> Status:
        return readouts.status(state)

    def strip(self, state: Works, stack: Sequence[Frame]) -> Strip:
        return readouts.strip(state, stack)

    def tooltip(self, state: Works, tile: Tile) -> Tooltip | None:
        return readouts.tooltip(self.ground(state), self.stands(state), state, tile)

    def narrate(
        self, events: Sequence[Event], before: Works, after: Works
    ) -> Iterable[Line | Effect]:
        if not events:
            return ()
        was = self.stands(before)
        return SiegeNarrator(self.ground(after), after, was, self.stands(after)).tell(events)

    def preview(self, view: View[Any], action: Action) -> Overlay:
        ours = preview(view, self.ground(view.state), self.stands(view.state), action)
        return ours or super().preview(view, action)

    def needs_curtain(self, view: View[Works]) -> bool:
        """An army list fills the screen, and so cannot lie face down as cards do."""
        return view.phase == f"{view.side}_musters"

    def holds_cards(self, view: View[Works]) -> bool:
        return bool(view.state.cards.hands[view.side])

    def in_the_open(self, view: View[Works]) -> View[Works]:
        return replace(view, state=view.state.seen_by(ENEMY[view.side]), earlier=None)

    def formality(self, view: View[Works]) -> Action | None:
        state, side = view.state, view.side
        if view.phase == "tar":
            idle: Action | None = Done()
        elif view.phase == "blows":
            idle = None if blows.ready(state) else Strike()
        elif view.phase == "defender_bombards":
            idle = None if bombardment.has_orders_to_give(state, side) else Strike()
        else:
            return None
        held = (card for card, steps in cards.STEPS.items() if view.phase in steps)
        return None if any(cards.plays(state, side, *held)) else idle

    def controls(self, view: View[Any], previous: Controls[Any] | None) -> Controls[Any]:
        ground, stands = self.ground(view.state), self.stands(view.state)
        hand, kind = view.state.cards.hands[view.side], _CONTROLS[view.phase]
        if kind is KeepCardsControls and not any(hand):
            return FaceDownDeal(view)
        if isinstance(previous, WithHand) and previous.view.step == view.step:
            step = previous.step  # A peek leaves the men picked and the plans made as they are.
        else:
            step = kind(view, ground, stands)
            if isinstance(step, EngineControls):
                step.marks = self._marks_in(view.state)
            step.begin(previous.step if isinstance(previous, WithHand) else previous)
        if not hand or kind is KeepCardsControls:
            return step
        return WithHand(step, CardControls(view, ground, stands))

    def _marks_in(self, state: Works) -> Marks:
        if self._marks[0] is not state.setup:
            self._marks = state.setup, {}
        return self._marks[1]


MODE = WorksMode
