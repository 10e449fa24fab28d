"""Opens one battle of a longer game."""

from typing import Any

from game.client.modes.base.mode import LookBack
from game.client.shell.app import App
from game.core.game import Game
from game.library.battles import battle_in


def look_back(app: App, game: Game[Any], wanted: LookBack) -> None:
    battle = battle_in(game, wanted.battle, wanted.title, wanted.result)
    (app.review if wanted.review else app.replay)(battle)
