"""A side's units as a row of counters for each warband, to pick one out of a press."""

from collections.abc import Callable, Collection
from functools import partial

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.warband import pieces, readouts, side_column
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Pressable
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Row, Rule, Settled, spacer
from game.core.sides import Side
from game.rules.warband.state import WarbandBattle


class _Counter(Pressable):
    """Framed while the unit can act, and gilt when it is in hand."""

    def __init__(
        self,
        state: WarbandBattle,
        unit: int,
        able: bool,
        held: bool,
        on_press: Callable[[], object],
    ) -> None:
        it, ink = state.units[unit], theme.INK if held else theme.ON_WOOD["plain"]
        men = Label(str(len(it.men)), side_column.TINY, ink if able or held else "quiet", "centre")
        drops = (Icon("props/fatigue", 9) for _ in range(it.fatigue))
        face = Column(
            Icon(pieces.picture_of(state, it.troop, it.side), 28),
            men,
            Row(spacer(), *drops, spacer(), gap=0).sized(None, 10),
            gap=0,
        )
        super().__init__(state.name(unit), on_press, Settled(face))
        self.sized(38, None).keyed(("counter", unit))
        self.hint = ". ".join((state.name(unit), *readouts.unit_lines(state, unit))) + "."
        self._able, self._held = able, held

    def draw(self, canvas: Canvas) -> None:
        if self._able or self._held:
            edge = theme.GOLD if canvas.hovered is self else theme.BRASS
            canvas.plate(self.rect, theme.GOLD if self._held else theme.BUTTON, edge)
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect.inflate(canvas.px(4), canvas.px(4)))


def roster(
    state: WarbandBattle,
    side: Side,
    able: Collection[int],
    held: int | None,
    pick: Callable[[int], None],
) -> Widget:
    def counters(warband: int) -> Widget:
        fielded = (unit for unit in state.members(warband) if state.units[unit].spots)
        each = (_Counter(state, it, it in able, it == held, partial(pick, it)) for it in fielded)
        return Flow(*each, gap=3)

    return Column(*map(counters, state.setup.warbands_of(side)), Rule(), gap=3)
