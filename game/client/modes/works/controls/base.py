"""What the controls of a siege's own steps share."""

from typing import Any

from game.client.modes.assault.castle_tiles import Ground
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Controls
from game.client.modes.works.stands import SiegeStands
from game.core.game import View
from game.rules.works.state import Works


class SiegeControls(AssaultControls):
    state: Works
    stands: SiegeStands

    def __init__(self, view: View[Any], ground: Ground, stands: SiegeStands) -> None:
        super().__init__(view, ground, stands)

    def begin(self, previous: Controls[Any] | None) -> None:
        pass
