"""What is written down, and what the player is told, after an unexpected error."""

import platform
import secrets
import traceback
from datetime import datetime
from importlib.metadata import version
from pathlib import Path
from typing import Any

import pygame

from game.core.errors import BadFile
from game.core.files import write_bytes
from game.core.folders import user_data
from game.core.game import Game


def report(error: BaseException, game: Game[Any] | None, autosave: Path | None) -> str:
    """Write the report, and give the message that says where it and the game are."""
    now, trace = datetime.now(), "".join(traceback.format_exception(error))
    facts = [
        f"Escalade {version('escalade')}, {now:%Y-%m-%d %H:%M:%S}",
        f"Python {platform.python_version()}, pygame-ce {pygame.version.ver}",
        platform.platform(),
    ]
    message = ["Escalade met an error that it did not expect. The fault is ours, not yours."]
    if game:
        notes = game.notes | {"seed": game.shown_seed}
        facts += [f"Game: {game.ruleset.name}, turn {game.turn}, {game.stack}", f"{notes}"]
        facts.append(f"Autosave: {autosave}")
    if autosave:
        message.append(f"Your game is kept, up to its last saved step, in\n{autosave}")
    else:
        message.append(f"Your saved games are as they were, in\n{user_data()}")
    path = user_data() / "reports" / f"{now:%Y-%m-%d-%H%M%S}-{secrets.token_hex(2)}.txt"
    try:
        write_bytes(path, "\n".join([*facts, "", trace]).encode(errors="backslashreplace"))
    except BadFile as bad:
        message += [f"No report could be written. {bad}", trace]
    else:
        message.append(f"A report to send to the developers is in\n{path}")
    return "\n\n".join(message)
