"""Narrows the men picked, by troop or by number."""

from collections.abc import Callable, Hashable, Sequence
from typing import Any

from game.client.contract.readouts import Picked
from game.client.modes.base.mode import Controls


class Narrowing:
    def __init__(
        self, controls: Callable[[], Controls[Any] | None], changed: Callable[[], None]
    ) -> None:
        self._controls, self._changed = controls, changed
        self.row_in_hand: Hashable = None

    @property
    def rows(self) -> Sequence[Picked]:
        controls = self._controls()
        return controls.selection() if controls else ()

    def narrow(self, row: Picked, count: int) -> None:
        if controls := self._controls():
            self.row_in_hand = row.key
            controls.narrow(row.key, min(row.of, max(0, count)))
            self._changed()

    def keep_only(self, kept: Picked) -> None:
        rows = self.rows
        already = kept.count and not any(row.count for row in rows if row.key != kept.key)
        for row in sorted(rows, key=lambda row: row.key != kept.key):
            self.narrow(row, row.of if already or row.key == kept.key else 0)
        self.row_in_hand = None if already else kept.key

    def nudge(self, by: int) -> None:
        """One man fewer or more, of the row in hand or else from the bottom row up."""
        rows, in_hand = self.rows, self.row_in_hand
        able = [row for row in rows[::by] if 0 <= row.count + by <= row.of]
        if any(row.key == in_hand for row in rows):
            able = [row for row in able if row.key == in_hand]
        if able:
            self.narrow(able[0], able[0].count + by)
            self.row_in_hand = in_hand
