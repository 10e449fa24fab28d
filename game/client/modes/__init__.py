"""One package a ruleset, named after it. Its `mode` module has `MODE`, a subclass of `Mode`.

It may have an `epilogue` module with `EPILOGUE`, a subclass of `Epilogue`; and `rule_text`,
`lesson` and `drilling` modules, which `game.client.screens.teaching` describes.
"""

from importlib import import_module
from types import ModuleType
from typing import Any

from game.client.modes.base.epilogue import Epilogue
from game.client.modes.base.mode import Mode
from game.core.game import Game


def mode_for(ruleset: str) -> Mode[Any]:
    mode: Mode[Any] = import_module(f"{__name__}.{ruleset}.mode").MODE()
    return mode


def optional_part(ruleset: str, part: str) -> ModuleType | None:
    module = f"{__name__}.{ruleset}.{part}"
    try:
        return import_module(module)
    except ModuleNotFoundError as missing:
        if not module.startswith(str(missing.name)):
            raise
        return None


def epilogue_for(game: Game[Any], mode: Mode[Any]) -> Epilogue[Any]:
    module = optional_part(game.ruleset.name, "epilogue")
    kind: type[Epilogue[Any]] = module.EPILOGUE if module else Epilogue
    return kind(game, mode)
