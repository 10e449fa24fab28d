"""Set-up of a siege: it says beforehand what placing the engines will do to the army."""

from collections import Counter
from dataclasses import replace
from functools import cached_property

from game.board.model import Tile
from game.client.contract.shapes import Overlay, Tag
from game.client.modes.assault.controls.setting_up import SetUpControls
from game.client.modes.works.controls.base import SiegeControls
from game.core.machine import Done
from game.core.sides import ATTACKER


class SiegeSetUpControls(SetUpControls, SiegeControls):
    def prompt(self) -> str:
        crews = sum(man in self.state.setup.army[self.side] for man in self.state.setup.engine_of)
        if self.picked or not crews:
            return super().prompt()
        return f"take a deployment or move men; engines come next, with {crews} more"

    def overlay(self, hover: Tile | None) -> Overlay:
        plain = super().overlay(hover)
        return replace(plain, tags=[*plain.tags, *self._drafts])

    @cached_property
    def _drafts(self) -> list[Tag]:
        """A siege tower takes riders and basket men from other start lines."""
        state = self.state
        if self.side != ATTACKER or not any(it.rules.carries for it in state.setup.engines):
            return []
        if self.view.refusal(Done()):
            return []
        trial = self.view.sample(0)
        trial.apply(Done())
        leaving = Counter(
            state.place_of(man)
            for man in state.variant.deployable(state, self.side)
            if trial.state.place[man] != state.place[man]
        )
        return [
            Tag(self.ground.middle_of(at), f"{count} will go to the siege tower", self.side)
            for at, count in leaving.items()
        ]
