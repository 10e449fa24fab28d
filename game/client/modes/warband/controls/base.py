from collections.abc import Callable
from functools import cache, partial

from game.board.model import Tile
from game.client.contract.shapes import Overlay
from game.client.modes.base.mode import Click, Controls, Response, Sheet
from game.client.modes.warband import pieces, threats, words
from game.client.widgets.base import Widget
from game.client.widgets.layout import Column, Settled
from game.client.widgets.scroll import Scroll
from game.core.game import View
from game.rules.warband.state import WarbandBattle

Respond = Callable[[Response], None]


class WarbandControls(Controls[WarbandBattle]):
    """What every step shares: the unit in hand, and what the enemy under the pointer can do."""

    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view)
        self.state, self.side = view.state, view.side
        before = previous if isinstance(previous, WarbandControls) else None
        self.unit: int | None = before.unit if before else None
        self.scroll: Scroll = before.scroll if before else Scroll()
        self._threat_of = cache(partial(threats.shown, self.state))

    def way_out(self) -> str | None:
        """A prompt, once the points count for nothing."""
        if not words.is_past_winning(self.state):
            return None
        return f"{words.cannot_win(self.state.rules)}; Settle, above, skips to the result"

    def overlay(self, hover: Tile | None) -> Overlay:
        return self.threat_at(hover) or Overlay()

    def threat_at(self, tile: Tile | None) -> Overlay | None:
        unit = pieces.unit_at(self.state, tile) if tile else None
        return (
            None
            if unit is None or self.state.units[unit].side == self.side
            else self._threat_of(unit)
        )

    def cancel(self) -> bool:
        had, self.unit = self.unit is not None, None
        return had

    def clicked_unit(self, click: Click) -> int | None:
        """With a unit in hand it goes by the tile, as the preview does; else a head will do."""
        unit = pieces.unit_at(self.state, click.tile)
        if unit is None and self.unit is None:
            for own in self.state.fielded(self.side):
                if click.piece in pieces.keys_of(self.state, own):
                    return own
            return pieces.figure_at(self.state, self.side, click.point)
        return unit

    def in_margin(self, *parts: Widget | None) -> Sheet:
        return Sheet(self.scroll.holding(_stacked(parts)), "margin")

    def in_panel(self, *parts: Widget | None) -> Sheet:
        """In place of the tide and the boards, so that the board keeps its size."""
        return Sheet(_stacked(parts), tallest=400)


def _stacked(parts: tuple[Widget | None, ...]) -> Widget:
    return Column(*(Settled(part) for part in parts if part), gap=6)
