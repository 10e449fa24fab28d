"""What the side panel keeps in view: the tide track, and the dice on each warband's board."""

from collections.abc import Iterable

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.modes.warband import pieces, trays, words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Row, Rule, Settled
from game.rules.warband.model import Flood, Tide
from game.rules.warband.state import WarbandBattle

_CELLS: dict[Flood, tuple[str, Colour, Colour]] = {
    "open": ("open", (214, 196, 140), theme.INK),
    "marsh": ("flood", (58, 104, 84), theme.WHITE),
    "impassable": ("shut", (28, 58, 104), theme.WHITE),
}


class _Cell(Widget):
    def __init__(self, text: str, fill: Colour | None, ink: Colour, faded: bool) -> None:
        super().__init__()
        self._text, self._ink = text, theme.ON_WOOD["quiet"] if faded else ink
        self._fill = theme.mix(fill, theme.WOOD, 0.8) if fill and faded else fill
        self.sized(None, 16)

    def draw(self, canvas: Canvas) -> None:
        if self._fill:
            canvas.plate(self.rect, self._fill, self._fill, radius=2)
        canvas.text(self._text, theme.FINE, self._ink, self.rect.inflate(canvas.px(8), 0), "centre")


class _Turn(Column):
    """One turn's column of the track. The present one is framed."""

    def __init__(self, number: int, tide: Tide, state: WarbandBattle) -> None:
        now, tidal = state.turn, words.has_tides(state.rules)
        past, remark = number < now, "dark" if tide.dark else "high" if tide.high else ""
        floods = (tide.major, tide.minor) if tidal else ()
        super().__init__(
            _Cell(str(number), None, theme.GOLD if number == now else theme.CREAM, past),
            *(_Cell(*_CELLS[flood], past) for flood in floods),
            _Cell(remark, None, theme.ON_WOOD["bad"], past),
            gap=1,
        )
        self._current = number == now
        self.hint = f"Turn {number}. " + words.tide_line(tide) * tidal
        self.hint += f" Darkness: {words.darkness(state.rules)}." * tide.dark

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._current:
            canvas.plate(self.rect.inflate(canvas.px(4), canvas.px(2)), None, theme.GOLD, line=1.6)


def tide_track(state: WarbandBattle) -> Widget:
    """A long table shows the turns about the present one."""
    tidal, turns = words.has_tides(state.rules), list(enumerate(state.rules.tides, 1))
    first = max(0, min(state.turn - 2, len(turns) - 7))
    names = ("Turn", "Major", "Minor", "") if tidal else ("Turn", "")
    heads = Column(*(Label(name, theme.FINE, "quiet").sized(None, 16) for name in names), gap=1)
    columns = (Settled(_Turn(*turn, state)).sized(grow=1) for turn in turns[first : first + 7])
    return Settled(Row(Settled(heads).sized(40), *columns, gap=3)).keyed("tide")


def tracks(state: WarbandBattle) -> Widget:
    """Nothing on a board is secret."""
    boards = (_board(state, it) for it in range(len(state.commands) if state.turn else 0))
    return Settled(Column(Rule(), tide_track(state), *boards, gap=2)).keyed("tracks")


def die_icon(state: WarbandBattle, face: int, size: float = 18) -> Widget:
    return Icon(pieces.die_picture(state, face), size)


def _board(state: WarbandBattle, warband: int) -> Widget:
    it, filled = state.rules.warbands[warband], dict[str, list[int]]()
    for placed in state.commands[warband].board:
        filled.setdefault(placed.box, []).extend(placed.dice)
    # Abilities first, since they are what the other side must reckon with.
    names = sorted(filled, key=lambda name: state.rules.boxes[name].repeats)
    boxes = [_filled(state, name, filled[name]) for name in names]
    fallen = words.has_fallen(state, warband)
    title = Label(it.title, theme.TINY_BOLD, "quiet" if fallen else it.side)
    name = Row(Icon(trays.rim_of(state, warband), 8), title.sized(None, 17, 1), gap=3)
    name.hint = "The dice on his board. His units' trays have a rim of this colour."
    name.hint += " He has fallen, and his men fight on." * fallen
    dice = Flow(*boxes or [Label("no dice", theme.FINE, "quiet")], gap=0)
    return Row(Column(name).sized(66), dice.sized(grow=1), gap=5, stretch=True)


def _filled(state: WarbandBattle, name: str, dice: Iterable[int]) -> Widget:
    box = state.rules.boxes[name]
    icons = (die_icon(state, face, 12) for face in dice)
    title = Label(box.title, theme.FINE, "quiet" if box.repeats else theme.GOLD)
    row = Row(*icons, Widget().sized(1), title, Widget().sized(5), gap=1)
    row.hint = words.box_line(state.rules, box)
    return Settled(row)
