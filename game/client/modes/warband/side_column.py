"""The column beside the board: the tide track, and the dice on each warband's board."""

from collections.abc import Iterable

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.modes.warband import pieces, words
from game.client.widgets.base import Widget
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Row, Rule, Settled, spacer
from game.client.widgets.scroll import Scroll
from game.core.sides import ENEMY
from game.rules.warband.model import Flood, Tide
from game.rules.warband.state import WarbandBattle

TINY = theme.SMALL._replace(size=13)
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
        self.sized(None, 17)

    def draw(self, canvas: Canvas) -> None:
        if self._fill:
            canvas.plate(self.rect, self._fill, self._fill, radius=2)
        canvas.text(self._text, TINY, self._ink, self.rect.inflate(canvas.px(8), 0), "centre")


class _Turn(Column):
    """One turn's column of the track. The present one is framed."""

    def __init__(self, number: int, tide: Tide, now: int, tidal: bool) -> None:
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
        self.hint += " Darkness: moves are a band shorter." * tide.dark

    def draw(self, canvas: Canvas) -> None:
        super().draw(canvas)
        if self._current:
            canvas.plate(self.rect.inflate(canvas.px(4), canvas.px(2)), None, theme.GOLD, line=1.6)


def tide_track(state: WarbandBattle) -> Widget:
    """A long table shows the turns about the present one."""
    tidal, turns = words.has_tides(state.rules), list(enumerate(state.rules.tides, 1))
    first = max(0, min(state.turn - 2, len(turns) - 7))
    names = ("Turn", "Major", "Minor", "") if tidal else ("Turn", "")
    heads = Column(*(Label(name, TINY, "quiet").sized(None, 17) for name in names), gap=1)
    columns = (
        Settled(_Turn(*turn, state.turn, tidal)).sized(grow=1) for turn in turns[first : first + 7]
    )
    return Settled(Row(Settled(heads).sized(40), *columns, gap=3)).keyed("tide")


def under_the_tide(state: WarbandBattle, scroll: Scroll, *parts: Widget | None) -> Widget:
    rest = scroll.holding(Column(*(Settled(part) for part in parts if part), gap=6)).sized(grow=1)
    return Column(tide_track(state), Rule(), rest, gap=5)


def die_icon(state: WarbandBattle, face: int, size: float = 18) -> Widget:
    return Icon(pieces.die_picture(state, face), size)


def boards(state: WarbandBattle) -> list[Widget]:
    """The side in play first. Nothing on a board is secret."""
    sides = state.active, ENEMY[state.active]
    return [_board(state, it) for side in sides for it in state.setup.warbands_of(side)]


def _board(state: WarbandBattle, warband: int) -> Widget:
    it, command = state.rules.warbands[warband], state.commands[warband]
    lives = state.units[state.warlord(warband)].men
    heading = Row(
        Icon(pieces.picture_of(state, it.warlord, it.side), 26),
        Label(it.title, theme.CAPTION, it.side),
        spacer(),
        None if lives else Label("fallen", theme.SMALL, "bad"),
        gap=5,
    )
    filled: dict[str, list[int]] = {}
    for placed in command.board:
        filled.setdefault(placed.box, []).extend(placed.dice)
    boxes = (_filled(state, name, dice) for name, dice in filled.items())
    return Column(heading, Flow(*boxes, gap=4) if filled else None, gap=1)


def _filled(state: WarbandBattle, name: str, dice: Iterable[int]) -> Widget:
    box = state.rules.boxes[name]
    icons = (die_icon(state, face, 16) for face in dice)
    row = Row(*icons, Label(box.title, theme.SMALL), Widget().sized(4), gap=3)
    row.hint = words.box_line(state.rules, box)
    return Settled(row)
