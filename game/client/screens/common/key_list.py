"""The list of what the mouse and the keys do."""

from collections.abc import Sequence

from game.client.draw import theme
from game.client.shell.app import App
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.keys import on_a_mac
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll

KEYS = (
    ("Click", "Pick men, or send them. With Shift, add to those picked"),
    ("Drag", "Pick everyone in a box"),
    ("Right drag, Ctrl+arrows", "Move the view"),
    ("Wheel, Page Up and Down", "Zoom"),
    ("Home, End", "Show the whole board, or go back to the fight"),
    ("Enter", "Done: take the step as it stands"),
    ("Tab, arrows", "Move the cursor among the lit places"),
    ("Shift+arrows", "Move the cursor one tile"),
    ("Space", "Click at the cursor. While a step is being shown, any key hurries it"),
    ("Backspace", "Right-click at the cursor"),
    ("Ctrl+B", "Begin a box at the cursor. Space ends it"),
    ("\u2212 and +", "Take one man fewer or more"),
    ("F1", "The rule book, open at this step"),
    ("F2", "Suggest: what the veteran would do now"),
    ("F3", "Watch the other side's last step again"),
    ("F4", "The coach's next tip"),
    ("F5", "Fold the log away, or open it"),
    ("F6", "Go between the board and the buttons, where Tab moves on"),
    ("U, Ctrl+Z", "Undo"),
    ("Esc", "Drop the selection, then the cursor, then open the menu"),
    ("O", "ODIN!"),
    ("M", "Sound on or off"),
    ("Alt+Enter, F11", "Full screen"),
)
REPLAY_KEYS = (
    ("Space", "Play or pause"),
    ("Left, Right", "One step back or on"),
    ("Up, Down", "One turn back or on"),
    ("Home, End", "The first step or the last"),
    ("Drag on the timeline", "Go to any step"),
    ("T", "Take over from this step"),
    ("Drag, Ctrl+arrows", "Move the view"),
    ("Wheel, Page Up and Down", "Zoom"),
    ("Tab", "Go to the buttons, the board and the log"),
    ("F1", "The rule book, open at this step"),
    ("Esc", "Close the replay"),
)
_ON_A_MAC = {
    "Alt+Enter, F11": "Option+Return",
    "Right drag, ": "Two fingers, ",
    "Drag, ": "Two fingers, ",
    "Wheel, Page Up and Down": "Cmd+two fingers, wheel",
    "Ctrl+": "Cmd+",
    "Backspace": "Delete",
}


class KeyList(Dialog):
    width = 790

    def __init__(self, app: App, keys: Sequence[tuple[str, str]] = KEYS) -> None:
        super().__init__(app, "Mouse and keys")
        for usual, mac in _ON_A_MAC.items() if on_a_mac() else ():
            keys = [(key.replace(usual, mac), does) for key, does in keys]
        rows = (
            Row(Label(key, theme.BOLD).sized(220), Label(does).sized(grow=1)) for key, does in keys
        )
        self._scroll = Scroll(Column(*rows, gap=5), tallest=470)

    def contents(self) -> list[Widget | None]:
        return [self._scroll, Row(spacer(), Button("Close", self.back, primary=True))]
