"""The orders board: a row for each box, and a column for each of the side's warbands."""

from collections import Counter
from collections.abc import Callable, Sequence
from functools import partial

from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response, Sheet
from game.client.modes.warband import idle_dice, side_column, words
from game.client.modes.warband.controls.base import Respond, WarbandControls
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Pressable
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Column, Flow, Panel, Row, Settled
from game.core.game import View
from game.core.machine import Done
from game.core.words import listed
from game.rules.warband import orders
from game.rules.warband.actions import PlaceDice, RollMore
from game.rules.warband.model import OrdersBox, WarbandRules
from game.rules.warband.state import BoxedDice, WarbandBattle

_TIMES = "\N{MULTIPLICATION SIGN}"
_CELL = 62
_DIE = 19
_MOST_SHOWN = 2
"""Dice in a cell, beside its plus. More are counted, so that no row grows under the pointer."""
_GUTTER = 8
"""Wider than the gap between dice, so that two warbands' do not read as one row."""


class _Token(Pressable):
    """A die on the board, or the empty place for one."""

    def __init__(self, label: str, on_press: Callable[[], object], face: Widget, hint: str) -> None:
        super().__init__(label, on_press, face)
        self.hint = hint

    def draw(self, canvas: Canvas) -> None:
        lit = canvas.hovered is self
        canvas.plate(
            self.rect, theme.BUTTON if lit else theme.NIGHT, theme.GOLD if lit else theme.BRASS
        )
        super().draw(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect.inflate(canvas.px(4), canvas.px(4)))


def _filled(board: Sequence[BoxedDice]) -> Counter[str]:
    return Counter(placed.box for placed in board)


def _box_hint(rules: WarbandRules, box: OrdersBox) -> str:
    return f"{words.box_line(rules, box)} It takes {orders.price_of(box)}."


class OrdersControls(WarbandControls):
    def __init__(self, view: View[WarbandBattle], previous: Controls[WarbandBattle] | None) -> None:
        super().__init__(view, previous)
        self._turn = self.state.turn
        self._boards = {it: _filled(self.state.commands[it].board) for it in self._warbands}
        self._news = self._moved_since(previous) if isinstance(previous, OrdersControls) else ""

    @property
    def _warbands(self) -> list[int]:
        return self.state.setup.warbands_of(self.side)

    def prompt(self) -> str:
        if self._in_hand():
            left = f"{words.dice(self._in_hand())} still to place"
            return f"{self._news}; {left}" if self._news else f"{left}: click + beside a box"
        if self._news:
            return f"{self._news}; to choose the die, click it first"
        if way_out := self.way_out():
            return way_out
        rules = self.state.rules
        if idle := {it: box for it in self._warbands if (box := self._box_lacking(it))}:
            who, box = listed([rules.warbands[it].title for it in idle]), idle[min(idle)]
            return f"{who}: no die for moving; + beside {rules.boxes[box].title} gives one"
        for warband in self._warbands:
            board = self.state.commands[warband].board
            if unused := Counter(idle_dice.idle_boxes(self.state, warband, board)):
                return f"{rules.warbands[warband].title}: no unit can use {self._titles(unused)}"
        if any(orders.kept_abilities(self.state, it) for it in self._warbands):
            return "your abilities stay until spent; click a die to pick it up, then +"
        return "your dice are placed; click one to pick it up, then + beside a box"

    def done(self) -> Command:
        question = "Dice that are not placed are lost. Give these orders all the same?"
        return Command("Give orders", Done(), undone=question if self._in_hand() else None)

    def commands(self) -> Sequence[Command]:
        state, rules = self.state, self.state.rules
        trades = [
            Command(
                f"{rules.warbands[it].title}: more dice",
                RollMore(it),
                str(number),
                f"Give up a rare die, and roll {words.dice(orders.dice_to_buy(state, it))}.",
            )
            for number, it in enumerate(self._warbands, 1)
            if orders.dice_to_buy(state, it)
        ]
        ready = tuple(
            PlaceDice(it, idle_dice.put_to_use(state, it, orders.ready_board(state, it)))
            for it in self._warbands
        )
        return (
            *trades,
            Command(
                "Ready orders",
                ready,
                "r",
                "Place every die afresh where it is likely to serve, now and in later turns.",
            ),
            Command(
                "Clear", tuple(PlaceDice(it, ()) for it in self._warbands), "c", "Pick all up."
            ),
        )

    def click(self, click: Click) -> Response:
        return Refusal("Give your orders first. Then your units act.")

    def sheet(self, respond: Respond) -> Sheet:
        boxes = orders.boxes_of(self.state, self._warbands[0])
        heading = Row(
            Label("Orders", theme.CAPTION, theme.GOLD).sized(grow=1),
            *(
                Label(self.state.rules.warbands[it].title, theme.SMALL_BOLD, self.side).sized(_CELL)
                for it in self._warbands
            ),
            gap=_GUTTER,
        )
        rows = (Settled(self._row(name, box, respond)) for name, box in boxes.items())
        # Below the boxes, so that picking up a die does not move them from under the pointer.
        hands = Row(
            Label("In hand", theme.SMALL_BOLD, theme.GOLD).sized(grow=1),
            *(self._hand(warband).sized(_CELL) for warband in self._warbands),
            gap=_GUTTER,
        )
        return self.in_margin(Column(heading, *rows, hands if self._in_hand() else None, gap=3))

    def _moved_since(self, previous: "OrdersControls") -> str:
        """Which box paid for the one that has just been filled."""
        if (previous.side, previous._turn) == (self.side, self._turn):
            for warband, now in self._boards.items():
                gained, lost = now - previous._boards[warband], previous._boards[warband] - now
                if gained.total() == 1 and lost:
                    return f"{self._titles(gained)} took from {self._titles(lost)}"
        return ""

    def _box_lacking(self, warband: int) -> str | None:
        """One that could activate some of its men, if no die on its board does."""
        state = self.state
        men = (it for it in state.members(warband)[1:] if state.units[it].spots)
        boxes = dict.fromkeys(box for it in men if (box := orders.activating_box(state, it)))
        if boxes.keys() & self._boards[warband].keys():
            return None
        return next((it for it in boxes if self._with(warband, it)), None)

    def _titles(self, boxes: Counter[str]) -> str:
        return listed([self.state.rules.boxes[name].title for name in boxes])

    def _in_hand(self) -> int:
        return sum(len(self.state.commands[it].hand) for it in self._warbands)

    def _hand(self, warband: int) -> Widget:
        dice = (
            side_column.die_icon(self.state, face, _DIE)
            for face in self.state.commands[warband].hand
        )
        return Flow(*dice, gap=2)

    def _row(self, name: str, box: OrdersBox, respond: Respond) -> Widget:
        rules = self.state.rules
        faces = (Icon(f"props/order_{face}", 11) for face in dict.fromkeys(box.faces))
        twice = Label(f"{_TIMES}{box.dice}", theme.FINE) if box.dice > 1 else None
        price = Row(*faces, twice, gap=1).sized(None, 20)
        title = Flow(Label(box.title, theme.TINY_BOLD), price, gap=3)
        line, title.hint = words.box_line(rules, box), _box_hint(rules, box)
        cells = (self._cell(it, name, box, respond).sized(_CELL) for it in self._warbands)
        row = Row(title.sized(grow=1), *cells, gap=_GUTTER)
        if box.repeats:
            return row
        shade = theme.mix(theme.WOOD, theme.NIGHT, 0.45)
        return Panel(Column(row, Label(line, theme.FINE, "quiet"), gap=0), shade, (0, 1))

    def _cell(self, warband: int, name: str, box: OrdersBox, respond: Respond) -> Widget:
        """Its plus comes first, and so stays where it is as the box fills."""
        state, board = self.state, self.state.commands[warband].board
        label = f"{state.rules.warbands[warband].title}: {box.title}"
        dice = [(at, face) for at, it in enumerate(board) if it.box == name for face in it.dice]
        faces = [(at, side_column.die_icon(state, face, _DIE)) for at, face in dice]
        if len(dice) > _MOST_SHOWN:
            count = Label(f"{_TIMES}{len(dice)}", theme.FINE, align="centre")
            faces = [faces[-1], (dice[-1][0], count.sized(_DIE, _DIE))]
        tokens: list[Widget] = []
        if box.repeats or not dice:
            tokens.append(self._plus(warband, name, label, respond).keyed((label, 0)))
        for at, face in faces:
            lift = PlaceDice(warband, board[:at] + board[at + 1 :], keeps_abilities=True)
            token = _Token(f"{label}, lift", partial(respond, lift), face, "Pick this die up.")
            tokens.append(token.keyed((label, len(tokens))))
        return Row(*tokens, gap=2)

    def _plus(self, warband: int, name: str, label: str, respond: Respond) -> Widget:
        rules = self.state.rules
        if not (fuller := self._with(warband, name)):
            return Widget().sized(_DIE, _DIE)
        hint = _box_hint(rules, rules.boxes[name])
        if lost := _filled(self.state.commands[warband].board) - _filled(fuller):
            hint = f"Takes from {self._titles(lost)}. {words.box_line(rules, rules.boxes[name])}"
        plus = Label("+", theme.SMALL_BOLD, align="centre").sized(_DIE, _DIE)
        order = PlaceDice(warband, fuller, keeps_abilities=True)
        return _Token(label, partial(respond, order), plus, hint)

    def _with(self, warband: int, name: str) -> tuple[BoxedDice, ...] | None:
        """The board with one more in a box.

        If dice run short, single attack and defence dice give way first, then a box's second die,
        and only then the box placed last.
        """
        boxes = [placed.box for placed in self.state.commands[warband].board]
        alike, others = [it for it in boxes if it == name], [it for it in boxes if it != name]
        kinds = self.state.rules.boxes
        ranked = sorted(
            (kinds[it].repeats and not kinds[it].activates, others[:place].count(it), place, it)
            for place, it in enumerate(others)
        )
        board = orders.arranged(self.state, warband, (name, *alike, *(it[-1] for it in ranked)))
        return board if sum(placed.box == name for placed in board) > len(alike) else None
