from game.client.modes.base.mode import Click, Controls, Sheet
from game.client.modes.warband import pieces, side_column
from game.client.widgets.base import Widget
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.rules.warband.state import WarbandBattle


class WarbandControls(Controls[WarbandBattle]):
    """What every step shares: the unit in hand, and the margin."""

    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view)
        self.state, self.side = view.state, view.side
        before = previous if isinstance(previous, WarbandControls) else None
        self.unit: int | None = before.unit if before else None
        self.scroll: Scroll = before.scroll if before else Scroll()

    def cancel(self) -> bool:
        had, self.unit = self.unit is not None, None
        return had

    def clicked_unit(self, click: Click) -> int | None:
        """By the tile, since figures overhang their neighbours' and the preview goes by tiles."""
        return pieces.unit_at(self.state, click.tile)

    def in_margin(self, *parts: Widget | None) -> Sheet:
        return Sheet(side_column.under_the_tide(self.state, self.scroll, *parts), "margin")
