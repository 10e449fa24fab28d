"""The settings. Each takes effect, and is stored, as it is chosen."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from typing import Any

from game.client.draw import theme
from game.client.screens.common.key_list import KeyList
from game.client.settings import INSTANT, UI_SCALES
from game.client.shell.app import App
from game.client.shell.dialog import Dialog
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button, Option
from game.client.widgets.labels import Label
from game.client.widgets.layout import Row, Rule, spacer
from game.client.widgets.slider import Slider

_SPEEDS = {"Slow": 0.5, "Normal": 1.0, "Fast": 2.0, "Faster": 4.0, "Off": INSTANT}
_NOTCHES = 10


class SettingsScene(Dialog):
    width = 620

    def __init__(self, app: App) -> None:
        super().__init__(app, "Settings")

    def contents(self) -> list[Widget | None]:
        app, settings = self.app, self.app.settings
        volume = Slider(round(settings.volume * _NOTCHES), _NOTCHES, self._set_volume)
        loudness = Label(f"{settings.volume:.0%}", align="right").sized(50)
        return [
            self._choice("Size", "ui_scale", {f"{scale:.0%}": scale for scale in UI_SCALES}),
            self._choice("Animation", "animation_speed", _SPEEDS),
            _row("Volume", volume.keyed("volume").sized(grow=1), loudness),
            _row("", self._tick("Mute", "mute"), self._tick("Full screen", "full_screen")),
            _row("", self._tick("The camera follows the fight", "camera_follows")),
            _row("", self._tick("Ask before I end a step with something undone", "reminders")),
            Rule(),
            Row(
                Button("Mouse and keys", lambda: app.push(KeyList(app))),
                spacer(),
                Button("Close", self.back, primary=True, hotkey="Esc"),
            ),
        ]

    def _choice(self, title: str, name: str, values: Mapping[str, float]) -> Widget:
        now = getattr(self.app.settings, name)
        buttons = (
            Button(label, partial(self._set, name, value), chosen=value == now).sized(grow=1)
            for label, value in values.items()
        )
        return _row(title, *buttons)

    def _tick(self, title: str, name: str) -> Widget:
        on = getattr(self.app.settings, name)
        return Option(title, "", on, partial(self._set, name, not on), tick=True).sized(grow=1)

    def _set(self, name: str, value: Any) -> None:
        self.app.settings = replace(self.app.settings, **{name: value})

    def _set_volume(self, notch: int) -> None:
        self.app.settings = replace(self.app.settings, volume=notch / _NOTCHES, mute=False)
        self.app.sound("dice")


def _row(title: str, *widgets: Widget) -> Widget:
    return Row(Label(title, theme.BOLD).sized(110), *widgets, gap=6)
