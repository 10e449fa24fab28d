"""What the controls of a siege's own steps share."""

from typing import Any

from game.board.model import Tile
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.works.stands import SiegeStands
from game.core.game import View
from game.core.sides import ATTACKER
from game.rules.works.state import Works


class SiegeControls(AssaultControls):
    state: Works
    stands: SiegeStands

    def __init__(self, view: View[Any], ground: CastleTiles, stands: SiegeStands) -> None:
        super().__init__(view, ground, stands)

    def needs_the_ram(self) -> bool:
        """Engines and monsters can bring a tower down instead."""
        train = (it.rules for it in self.state.setup.engines if it.side == ATTACKER)
        return not (self.state.setup.smashers or any(it.blow and not it.bolt for it in train))

    def tiles_and_foot(self, part_id: str) -> list[Tile]:
        """With the ground below it, for men hide a wall and so where its sections meet."""
        part, crenels = self.state.castle.parts[part_id], self.state.castle.crenels
        return [*part.tiles, *filter(None, (crenels[it].below for it in part.crenels))]


class OnePicked(SiegeControls):
    """A step in which one engine or monster is picked at a time."""

    chosen: int | None = None

    def cancel(self) -> bool:
        had, self.chosen = self.chosen is not None, None
        return had
