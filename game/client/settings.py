"""A player's preferences, and the file that keeps them. Everything reads them from the app."""

import json
from contextlib import suppress
from dataclasses import asdict, dataclass
from datetime import datetime
from pathlib import Path
from typing import Any

from game.client.widgets import keymap
from game.core.errors import BadFile, Problem
from game.core.files import KIB, is_file, write_bytes
from game.core.folders import user_settings
from game.core.json_files import read_json

FORMAT = 1
UI_SCALES = (0.75, 0.9, 1.0, 1.1, 1.25)
INSTANT = 1000.0
"""The speed at which animation is off."""

_RANGES = {
    "ui_scale": (min(UI_SCALES), max(UI_SCALES)),
    "animation_speed": (0.25, INSTANT),
    "volume": (0, 1),
}


@dataclass(frozen=True)
class Settings:
    """The names are part of the file's format."""

    ui_scale: float = 1.0
    """On top of the scale that the window's size gives."""
    full_screen: bool = False
    animation_speed: float = 1.0
    volume: float = 0.7
    mute: bool = False
    camera_follows: bool = True
    log_folded: bool = False
    window_size: tuple[int, int] | None = None
    scenario: str | None = None
    """That of the last new game, with its players below."""
    attacker: str | None = None
    defender: str | None = None
    reminders: bool = True
    """Whether ending a step with something plainly undone is questioned."""
    keys: keymap.Changes = ()


def settings_path() -> Path:
    return user_settings() / "settings.json"


def load_settings() -> Settings:
    """Raises BadFile, and leaves the file as it is."""
    stored = _read()
    if stored.get("window_size"):
        stored["window_size"] = tuple(stored["window_size"])
    stored["keys"] = keymap.checked(stored.get("keys", {}))
    return Settings(**{name: stored[name] for name in asdict(Settings()) if name in stored})


def save_change(before: Settings, after: Settings) -> None:
    """Only what differs, so as to keep what another window changed. Raises BadFile.

    A file that cannot be read is first set aside under another name.
    """
    path = settings_path()
    try:
        stored = _read()
    except BadFile:
        stored = {}
        try:
            path.rename(path.with_name(f"settings-unreadable-{datetime.now():%Y%m%d-%H%M%S}.json"))
        except OSError as error:
            raise _refusal(f"It cannot be set aside: {error.strerror}.") from error
    changed = dict(asdict(after).items() - asdict(before).items())
    document: dict[str, Any] = {"format": FORMAT} | asdict(after) | stored | changed
    document["keys"] = dict(document["keys"])
    write_bytes(path, f"{json.dumps(document, indent=2)}\n".encode())


def save_quietly(before: Settings, after: Settings) -> None:
    """For what the player did not ask to have stored, so a file that cannot be read is left."""
    with suppress(BadFile):
        _read()
        save_change(before, after)


def _read() -> dict[str, Any]:
    if not is_file(settings_path()):
        return {}
    stored = read_json(settings_path(), 64 * KIB)
    if not isinstance(stored, dict) or type(stored.get("format")) is not int:
        raise _refusal("It is not a file of Escalade's settings.")
    if stored["format"] > FORMAT:
        raise _refusal(f"It is from a newer Escalade (format {stored['format']}).")
    try:
        keymap.checked(stored.get("keys", {}))
    except ValueError as error:
        raise _refusal(str(error)) from error
    for name, default in asdict(Settings()).items():
        if name != "keys" and (wanted := _unmet(name, stored.get(name, default), default)):
            raise _refusal(f"'{name}' must be {wanted}.")
    return stored


def _unmet(name: str, value: Any, default: object) -> str | None:
    """What a setting must be, if this value is not."""
    if name in _RANGES:
        least, most = _RANGES[name]
        fits = type(value) in (int, float) and least <= value <= most
        return None if fits else f"a number from {least:g} to {most:g}"
    if isinstance(default, bool):
        return None if isinstance(value, bool) else "true or false"
    if name == "window_size" and value is not None:
        pair = isinstance(value, list) and list(map(type, value)) == [int, int]
        return None if pair and min(value) > 0 else "a width and a height, such as [1280, 720]"
    return None if isinstance(value, str | None) else "a name in quotes"


def _refusal(message: str) -> BadFile:
    return BadFile(Problem(str(settings_path()), message))
