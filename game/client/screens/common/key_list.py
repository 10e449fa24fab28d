"""The list of what the mouse and the keys do, in which a key can be changed."""

from collections.abc import Sequence
from dataclasses import replace
from functools import partial

import pygame
from pygame import Event

from game.client.draw import theme
from game.client.shell.app import App
from game.client.shell.dialog import Dialog, ask
from game.client.widgets.base import Widget
from game.client.widgets.buttons import Button
from game.client.widgets.keymap import ALL_DEEDS, DEEDS, LETTERS, Changes, as_printed, name_of
from game.client.widgets.keys import on_a_mac
from game.client.widgets.labels import Label
from game.client.widgets.layout import Column, Row, spacer
from game.client.widgets.scroll import Scroll

Rows = Sequence[tuple[str, str]]

_GESTURES = (
    ("Click", "Pick men, or send them: towards the place, if it is far. Shift adds to them"),
    ("Right click", "Drop the selection; or take away a ladder, or a piece of a castle"),
    ("Drag", "Pick everyone in a box"),
    ("Right drag, Ctrl+arrows", "Move the view"),
    ("Wheel", "Zoom"),
    ("Tab, arrows", "Move the cursor among the lit places, or with Shift one tile"),
    ("Ctrl+Z, Ctrl+Y", "Undo and redo"),
    ("Esc", "Drop the selection, then the cursor, then open the menu"),
    ("Alt+Enter, F11", "Full screen"),
)
REPLAY_KEYS = (
    ("[Space]", "Play or pause"),
    ("Left, Right", "One step back or on"),
    ("Up, Down", "One turn back or on"),
    ("[Home], [End]", "The first step or the last"),
    ("Drag on the timeline", "Go to any step"),
    ("[T]", "Take over from this step"),
    ("Drag, Ctrl+arrows", "Move the view"),
    ("Wheel", "Zoom. So do [Page Up] and [Page Down]"),
    ("Tab", "Go to the buttons, the board and the log"),
    ("[F1]", "The rule book, open at this step"),
    ("Esc", "Close the replay"),
)
_ON_A_MAC = {
    "Alt+Enter, F11": "Option+Return",
    "Right drag, ": "Two fingers, ",
    "Drag, ": "Two fingers, ",
    "Wheel": "Cmd+two fingers, wheel",
    "Ctrl+": "Cmd+",
}
_KEY_WIDTH = 220


class KeyList(Dialog):
    width = 850

    def __init__(self, app: App, only: Rows = ()) -> None:
        """With `only`, it lists those, and changes nothing."""
        super().__init__(app, "Mouse and keys")
        self._only, self._scroll = only, Scroll()
        self.focus_key = "Close"

    def contents(self) -> list[Widget | None]:
        rows = [self._fixed(*row) for row in self._only or _GESTURES]
        reset = None
        if not self._only:
            rows += [_heading("Press a key's button to change it"), *map(self._changeable, DEEDS)]
            rows += [_heading("The letters on a step's buttons"), *map(self._changeable, LETTERS)]
            refusal = None if self.app.settings.keys else "No key has been changed."
            reset = Button("The usual keys", partial(_store, self.app, ()), refusal=refusal)
        footer = Row(reset, spacer(), Button("Close", self.back, primary=True))
        return [self._scroll.holding(Column(*rows, gap=5), 470), footer]

    def _fixed(self, key: str, does: str) -> Widget:
        for usual, mac in _ON_A_MAC.items() if on_a_mac() else ():
            key = key.replace(usual, mac)
        said = self.app.keys.said
        return Row(Label(said(key), theme.BOLD).sized(_KEY_WIDTH), Label(said(does)).sized(grow=1))

    def _changeable(self, name: str) -> Widget:
        app, deed = self.app, ALL_DEEDS[name]
        change = Button(
            app.keys.shown(deed.usual),
            lambda: app.push(NewKey(app, name)),
            chosen=name in dict(app.settings.keys),
            style=theme.SMALL_BOLD,
        )
        return Row(change.keyed(name).sized(_KEY_WIDTH), Label(deed.does).sized(grow=1))


class NewKey(Dialog):
    def __init__(self, app: App, deed: str) -> None:
        super().__init__(app, "Press the new key")
        self._deed, self._refusal = deed, ""

    def contents(self) -> list[Widget | None]:
        deed = ALL_DEEDS[self._deed]
        return [
            Label(f"{deed.does}: now {self.app.keys.shown(deed.usual)}", align="centre"),
            Label(self._refusal, tone="bad", align="centre") if self._refusal else None,
            Row(spacer(), Button("Cancel", self.back, hotkey="Esc")),
        ]

    def handle(self, event: Event) -> None:
        if event.type != pygame.KEYDOWN or event.key == pygame.K_ESCAPE:
            super().handle(event)
        elif key := name_of(event.key):
            self.app.pop()
            self._take(key)
        else:
            self._refusal = (
                "That key cannot be given. Try a letter, a mark or a function key, with Ctrl if "
                "you like. Digits, arrows, Tab and the chords for undo and redo keep their uses."
            )
            self.refresh()

    def _take(self, key: str) -> None:
        app, keys, deed = self.app, self.app.keys, ALL_DEEDS[self._deed]
        store = partial(_store, app, keys.changed(self._deed, key))
        if (holder := keys.deed_of(key)) in (None, self._deed):
            store()
            return
        new, old = as_printed(key), keys.shown(deed.usual)
        exchange = f"{deed.does}: {new}\n{ALL_DEEDS[str(holder)].does}: {old}"
        question = f"A key can do only one thing. Exchange the two, like this?\n\n{exchange}"
        ask(app, f"{new} is in use", question, "Exchange", store)


def _heading(text: str) -> Widget:
    return Label(text, theme.HEADING).sized(height=36)


def _store(app: App, keys: Changes) -> None:
    app.settings = replace(app.settings, keys=keys)
