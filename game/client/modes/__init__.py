"""One package a ruleset, named after it. Its `mode` module has `MODE`, a subclass of `Mode`.

It may have an `epilogue` module with `EPILOGUE`, a subclass of `Epilogue`.
"""

from importlib import import_module
from typing import Any

from game.client.epilogue import Epilogue
from game.client.mode import Mode
from game.core.game import Game


def mode_for(ruleset: str) -> Mode[Any]:
    mode: Mode[Any] = import_module(f"{__name__}.{ruleset}.mode").MODE()
    return mode


def epilogue_for(game: Game[Any], mode: Mode[Any]) -> Epilogue[Any]:
    module = f"{__name__}.{game.ruleset.name}.epilogue"
    try:
        kind: type[Epilogue[Any]] = import_module(module).EPILOGUE
    except ModuleNotFoundError as missing:
        if not module.startswith(str(missing.name)):
            raise
        kind = Epilogue
    return kind(game, mode)
