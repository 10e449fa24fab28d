"""Hides the table while the people at it change places."""

from collections.abc import Hashable

from game.client.draw import theme
from game.client.shell.app import App
from game.client.shell.scene import Scene
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.labels import Icon, Label
from game.client.widgets.layout import Centred, Column, Panel
from game.core.sides import Side


class Curtain(Scene):
    def __init__(self, app: App, name: str, side: Side) -> None:
        super().__init__(app)
        self._name = name
        self._side: Side = side

    @property
    def player(self) -> Hashable:
        return "behind the curtain", self._side

    def back(self) -> None:
        """An Escape meant for something else must not show the secrets."""

    def build(self) -> Widget:
        column = Column(
            Icon(f"props/banner_{self._side}", 140),
            Label(f"{self._name} to act", theme.TITLE, align="centre"),
            Label("What comes next is secret. The other side should look away.", align="centre"),
            Centred(
                Button("Show the table", self.app.pop, primary=True, hotkey="Enter").sized(250, 42)
            ),
            Centred(Button("Main menu", self.app.home, style=theme.SMALL_BOLD)),
            gap=16,
        )
        return Panel(Centred(column), theme.SIDE_FILL[self._side])
