"""Keys that a player has changed. Screens bind and name the usual keys, and this translates.

A change is always an exchange of two keys, so no key can come to mean two things, or a deed
be left with none.
"""

import re
from collections.abc import Iterable
from typing import NamedTuple

import pygame

from game.client.widgets.keys import CTRL, on_a_mac
from game.core.errors import nearest_hint

Changes = tuple[tuple[str, str], ...]
"""The name of a deed, and of its key."""


class Deed(NamedTuple):
    usual: str
    does: str


DEEDS = {
    "end": Deed("Enter", "End the step as it stands"),
    "undo": Deed("U", "Undo"),
    "redo": Deed("Y", "Redo"),
    "pick_all": Deed("Ctrl+A", "Pick everyone who can still act"),
    "click": Deed("Space", "Click at the cursor, or hurry what is being shown"),
    "right_click": Deed("Backspace", "Right-click at the cursor"),
    "box": Deed("Ctrl+B", "Begin a box at the cursor"),
    "fewer": Deed("-", "Take one man fewer"),
    "more": Deed("+", "Take one man more"),
    "peek": Deed("Q", "Peek at your cards, or lay them face down"),
    "zoom_in": Deed("Page Up", "Zoom in"),
    "zoom_out": Deed("Page Down", "Zoom out"),
    "whole_board": Deed("Home", "Show the whole board"),
    "follow": Deed("End", "Go back to the fight"),
    "rules": Deed("F1", "The rule book, open at this step"),
    "suggest": Deed("F2", "Suggest: what the veteran would do now"),
    "watch": Deed("F3", "Watch the other side's last step again"),
    "next_tip": Deed("F4", "The coach's next tip"),
    "log": Deed("F5", "Fold the log away, or open it"),
    "buttons": Deed("F6", "Go between the board and the buttons"),
    "odin": Deed("O", "ODIN!"),
    "mute": Deed("M", "Sound on or off"),
}
LETTERS = {
    f"button_{letter.lower()}": Deed(letter, f"Buttons such as {example}")
    for letter, example in {
        "A": "Advance all",
        "B": "Fill baskets",
        "C": "Crouch and Clear",
        "D": "Drop baskets",
        "E": "Everybody",
        "F": "Face and Free move",
        "G": "Groups and Gate",
        "H": "Hold fire",
        "I": "Metal gate",
        "K": "Carry",
        "L": "Leave",
        "N": "Nobody and Next",
        "P": "Say nothing",
        "R": "Man ram and Rest",
        "S": "Stand up",
        "T": "March to the moat",
        "V": "See the castle",
        "W": "Wall",
        "X": "Mirror",
    }.items()
}
"""A step's own buttons share these."""
ALL_DEEDS = DEEDS | LETTERS

_PLAIN = {chr(code).upper(): code for code in b"abcdefghijklmnopqrstuvwxyz-+,./;'[]\\`*#<"}
_PLAIN |= {f"F{n}": getattr(pygame, f"K_F{n}") for n in (*range(1, 11), 12)}
_PLAIN |= {
    "Enter": pygame.K_RETURN,
    "Space": pygame.K_SPACE,
    "Backspace": pygame.K_BACKSPACE,
    "Delete": pygame.K_DELETE,
    "Insert": pygame.K_INSERT,
    "Home": pygame.K_HOME,
    "End": pygame.K_END,
    "Page Up": pygame.K_PAGEUP,
    "Page Down": pygame.K_PAGEDOWN,
}
_CODES = _PLAIN | {f"Ctrl+{it}": CTRL | code for it, code in _PLAIN.items() if it not in ("Z", "Y")}
_NAMES = {code: name for name, code in _CODES.items()} | {pygame.K_EQUALS: "+"}
_SPELT = {name.casefold(): name for name in _CODES}


def name_of(code: int) -> str | None:
    """None for a key that keeps its meaning."""
    return _NAMES.get(code)


def as_printed(name: str) -> str:
    if on_a_mac():
        name = name.replace("Ctrl+", "Cmd+").replace("Delete", "Fn+Delete")
        return name.replace("Backspace", "Delete")
    return name


def checked(stored: object) -> Changes:
    """From a file. Raises ValueError, with what is wrong."""
    if not isinstance(stored, dict):
        raise ValueError('\'keys\' must give deeds their keys, such as {"undo": "Z"}.')
    users: dict[str, str] = {}
    for deed, written in stored.items():
        if deed not in ALL_DEEDS:
            raise ValueError(f"'keys' has no deed '{deed}'. {nearest_hint(deed, ALL_DEEDS)}")
        if not (key := _SPELT.get(str(written).casefold())):
            raise ValueError(f"'{written}' is not a key that '{deed}' can be given.")
        if users.setdefault(key, deed) != deed:
            raise ValueError(f"'{users[key]}' and '{deed}' are both given the key {key}.")
    return tuple((deed, key) for key, deed in users.items())


class Keymap:
    def __init__(self, changes: Iterable[tuple[str, str]] = ()) -> None:
        self._pressed: dict[str, str] = {}
        """By the usual key that it stands for."""
        for deed, key in changes:
            usual = ALL_DEEDS[deed].usual
            self._pressed |= {self._usual(key): self.key_for(usual), usual: key}

    def key_for(self, usual: str) -> str:
        return self._pressed.get(usual, usual)

    def shown(self, usual: str) -> str:
        return as_printed(self.key_for(usual))

    def said(self, text: str) -> str:
        """A text names a usual key in square brackets."""
        return re.sub(r"\[([\w+ -]+)\]", lambda usual: self.shown(usual[1]), text)

    def meant(self, code: int) -> int:
        """The usual key for which this one stands."""
        return _CODES[self._usual(name)] if (name := name_of(code)) else code

    def deed_of(self, key: str) -> str | None:
        usual = self._usual(key)
        return next((name for name, deed in ALL_DEEDS.items() if deed.usual == usual), None)

    def changed(self, deed: str, key: str) -> Changes:
        """Whatever had the key takes the deed's old one."""
        keys = {name: self.key_for(it.usual) for name, it in ALL_DEEDS.items()}
        keys |= {self.deed_of(key) or deed: keys[deed], deed: key}
        return tuple((name, it) for name, it in keys.items() if it != ALL_DEEDS[name].usual)

    def _usual(self, key: str) -> str:
        return next((usual for usual, it in self._pressed.items() if it == key), key)
