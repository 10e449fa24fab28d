"""One package a ruleset, named after it. Its `mode` module has `MODE`, a subclass of `Mode`.

Beside it may stand `epilogue`, `lesson`, `drilling` and `rule_text` modules. `base` describes the
first three, and `rules_data/text/README.md` the last.
"""

from importlib import import_module
from typing import Any

from game.client.modes.base.mode import Mode


def mode_for(ruleset: str) -> Mode[Any]:
    mode: Mode[Any] = import_module(f"{__name__}.{ruleset}.mode").MODE()
    return mode


def optional_part(ruleset: str, part: str, name: str) -> Any:
    """What one of a mode's modules has by this name, or None if there is no such module."""
    module = f"{__name__}.{ruleset}.{part}"
    try:
        return getattr(import_module(module), name)
    except ModuleNotFoundError as missing:
        if not module.startswith(str(missing.name)):
            raise
        return None
