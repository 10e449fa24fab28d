"""One package a ruleset, named after it. Its `mode` module has `MODE`, a subclass of `Mode`."""

from importlib import import_module
from typing import Any

from game.client.mode import Mode


def mode_for(ruleset: str) -> Mode[Any]:
    mode: Mode[Any] = import_module(f"{__name__}.{ruleset}.mode").MODE()
    return mode
