"""Take the README's still picture and the season's coast, from seeded games between veterans."""

import os
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

import pygame
from pygame import Surface

from game import computer_player, new_game
from game.client.board.view import BoardView
from game.client.draw.canvas import Canvas
from game.client.launch import SCREENS
from game.client.modes import mode_for
from game.client.settings import Settings
from game.client.shell.app import App
from game.core.folders import MAPS
from game.core.game import Game

PICTURES = Path(__file__).parents[1] / "docs" / "pictures"
SIZE, SMALL = (1280, 720), (800, 450)
COAST = 960, 660
GAMES = (
    *(("assault", 2, 6), ("engines", 2, 5)),
    *(("season", 11, 2), ("fulford", 1, 3)),
    *(("field-battle", 1, 4), ("long-siege", 1, 6)),
)
"""Each is a scenario, a seed and a turn."""


@contextmanager
def unseen_window() -> Iterator[App]:
    with TemporaryDirectory() as home:
        os.environ.update(ESCALADE_HOME=home, SDL_VIDEODRIVER="dummy")
        app = App(SCREENS, SIZE, Settings(mute=True))
        app.begin()
        yield app
        app.close()


def played_to(scenario: str, seed: int, turn: int) -> Game[Any]:
    game, veteran = new_game(scenario, seed=seed), computer_player("veteran", seed=seed)
    while game.turn < turn and not game.result:
        game.apply(veteran.choose(game.view()))
    return game


def main() -> None:
    with unseen_window() as app:
        sheet = Surface((2 * SMALL[0], len(GAMES) // 2 * SMALL[1]))
        for number, game in enumerate(GAMES):
            corner = number % 2 * SMALL[0], number // 2 * SMALL[1]
            sheet.blit(pygame.transform.smoothscale(_taken(app, *game), SMALL), corner)
        pygame.image.save(sheet, PICTURES / "games.jpg")
        pygame.image.save(_coast(), MAPS / "coast.jpg")


def _coast() -> Surface:
    """The middle of one, for the new-game screen."""
    view = BoardView(mode_for("season"), new_game("season", seed=11).state)
    canvas = Canvas(Surface((view.board.width * 24, view.board.height * 24), depth=32))
    view.place(canvas, canvas.surface.get_rect())
    view.draw_position(canvas.surface)
    return canvas.surface.subsurface(130, 150, *COAST)


def _taken(app: App, scenario: str, seed: int, turn: int) -> Surface:
    """The window at the first decision of a turn, with a person to make it."""
    game = played_to(scenario, seed, turn)
    game.notes["players"] = {"defender" if game.side == "attacker" else "attacker": "veteran"}
    app.play(game)
    scene = app.scene
    for _ in range(3):
        scene.lay_out()
        app.step([], 60)
    scene.stale = True
    app.draw()
    return app.canvas.surface.copy()


if __name__ == "__main__":
    main()
