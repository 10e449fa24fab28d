from collections import deque
from collections.abc import Collection, Hashable, Iterable, Sequence
from typing import Any, TypeVar

from game.board.model import Tile
from game.client.contract.narration import Effect, Line
from game.client.contract.readouts import Status, Strip, Tooltip
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag
from game.client.modes.assault import fronts, pieces, readouts, score
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.assault.controls.ladders import LadderControls, obvious_ladders
from game.client.modes.assault.controls.melee import (
    PairingControls,
    SlayingControls,
    obvious_pairing,
    obvious_victims,
)
from game.client.modes.assault.controls.moat import MoatControls, obvious_crossing
from game.client.modes.assault.controls.moving import MoveControls
from game.client.modes.assault.controls.rocks import RockControls, obvious_rocks
from game.client.modes.assault.controls.setting_up import SetUpControls
from game.client.modes.assault.narration.narrator import AssaultNarrator
from game.client.modes.assault.news import news
from game.client.modes.assault.preview import Preview
from game.client.modes.assault.stands import Stands
from game.client.modes.base.mode import Controls, Mode
from game.core.events import Event, Result
from game.core.game import View
from game.core.machine import Action, Frame
from game.rules.assault.actions import Fight
from game.rules.assault.events import Fought
from game.rules.assault.state import Assault

CONTROLS: dict[str, type[AssaultControls]] = {
    "attacker_sets_up": SetUpControls,
    "defender_sets_up": SetUpControls,
    "attacker_moves": MoveControls,
    "defender_moves": MoveControls,
    "moat": MoatControls,
    "ladders": LadderControls,
    "rocks": RockControls,
    "attacker_pairs": PairingControls,
    "defender_pairs": PairingControls,
    "attacker_slays": SlayingControls,
    "defender_slays": SlayingControls,
}


A = TypeVar("A", bound=Assault)


class AssaultMode(Mode[A]):
    panel_width = 290

    def __init__(self) -> None:
        self._ground: CastleTiles | None = None
        self._laid_out: deque[tuple[A, Stands]] = deque(maxlen=4)

    def ground(self, state: A) -> CastleTiles:
        if self._ground is None or self._ground.castle is not state.castle:
            self._ground = CastleTiles(state.castle)
        return self._ground

    def stands(self, state: A) -> Stands:
        stands = next((it for seen, it in self._laid_out if seen is state), None)
        if stands is None:
            self._laid_out.append((state, stands := self.lay_out(self.ground(state), state)))
        return stands

    def lay_out(self, ground: CastleTiles, state: A) -> Stands:
        return Stands(ground, state)

    def pieces(self, state: A) -> Iterable[Piece]:
        return pieces.pieces(self.ground(state), self.stands(state), state)

    def briefing(self, state: A) -> Iterable[Line]:
        return () if state.turn else score.briefing(state)

    def news(self, before: A, after: A) -> Iterable[str]:
        return news(before, after)

    def tags(self, state: A) -> Iterable[Tag]:
        return readouts.tags(self.stands(state), state)

    def links(self, state: A) -> Iterable[Link]:
        return fronts.links(self.stands(state).fights, self.stands(state), state)

    def staged(self, events: Sequence[Event], before: A) -> A | None:
        fights = [
            Fight(it.who[: len(it.attackers)], it.who[len(it.attackers) :], it.foothold)
            for it in events
            if isinstance(it, Fought)
        ]
        return fronts.paired(self.stands(before), before, fights) if fights else None

    def without(self, state: A, fallen: Collection[Hashable]) -> A:
        twin = state.copy()
        for man in fallen:
            assert isinstance(man, int)
            twin.put(man, None)
        return twin

    def focus(self, state: A, stack: Sequence[Frame]) -> Focus:
        return fronts.focus(self.stands(state), state)

    def status(self, state: A) -> Status:
        return readouts.status(state)

    def strip(self, state: A, stack: Sequence[Frame]) -> Strip:
        return readouts.strip(state, stack)

    def tooltip(self, state: A, tile: Tile) -> Tooltip | None:
        return readouts.tooltip(self.ground(state), self.stands(state), state, tile)

    def narrate(self, events: Sequence[Event], before: A, after: A) -> Iterable[Line | Effect]:
        if not events:
            return ()
        narrator = AssaultNarrator(
            self.ground(after), after, self.stands(before), self.stands(after)
        )
        return narrator.tell(events)

    def verdict(self, state: A, result: Result) -> str:
        return score.verdict(state, result)

    def preview(self, view: View[Any], action: Action) -> Overlay:
        return Preview(view, self.ground(view.state), self.stands(view.state)).of(action)

    def foregone(self, view: View[Any]) -> Action | None:
        if view.phase in ("attacker_pairs", "defender_pairs"):
            return obvious_pairing(view.state, view.side)
        if view.phase in ("attacker_slays", "defender_slays"):
            return obvious_victims(view.state, view.side)
        if view.phase == "moat":
            return obvious_crossing(view.state)
        if view.phase == "ladders":
            return obvious_ladders(view.state)
        return obvious_rocks(view.state) if view.phase == "rocks" else None

    def controls(self, view: View[Any], previous: Controls[Any] | None) -> Controls[Any]:
        controls = CONTROLS[view.phase](view, self.ground(view.state), self.stands(view.state))
        controls.begin(previous)
        return controls


MODE = AssaultMode
