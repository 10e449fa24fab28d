"""The replay viewer as a picture, with no display."""

import os
from typing import Any

import pygame

from game.client.draw.canvas import Canvas
from game.client.launch import SCREENS
from game.client.screens.replay.scene import ReplayScene
from game.client.settings import Settings
from game.client.shell.app import App
from game.core.game import Game


def screenshot(game: Game[Any], turn: int | None, size: tuple[int, int]) -> bytes:
    """A PNG of the start of one of the game's turns, or of its last position."""
    os.environ["SDL_VIDEODRIVER"] = "dummy"
    app = App(SCREENS, settings=Settings(mute=True))
    try:
        app.canvas = Canvas(pygame.Surface(size, depth=32))
        app.show(scene := ReplayScene(app, game))
        scene.timeline.go_to(scene.timeline.last if turn is None else scene.timeline.turns[turn])
        scene.lay_out()
        scene.playback.rest()
        scene.board.skip()
        app.draw()
        return app.canvas.as_png()
    finally:
        app.close()
