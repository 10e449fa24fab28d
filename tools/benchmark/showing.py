"""How a game shows: the size of a tile, labels that cover anything, and the seconds of a turn."""

import os
from argparse import ArgumentParser
from collections import defaultdict
from itertools import combinations
from statistics import median, quantiles
from tempfile import TemporaryDirectory
from typing import Any

from game import computer_player, new_game
from game.client.board.label_layout import room_of
from game.client.launch import SCREENS
from game.client.screens.replay.scene import ReplayScene
from game.client.screens.table.scene import TableScene
from game.client.settings import Settings
from game.client.shell.app import App
from game.core.game import Game
from game.library.scenarios import shipped_scenarios

FRAME = 1 / 30
POSITIONS = 12
"""Of each game, evenly spread."""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--player", default="veteran")
    asked = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(ESCALADE_HOME=home, SDL_VIDEODRIVER="dummy")
        app = App(SCREENS, (1280, 720), Settings(mute=True))
        app.begin()
        print("A tile while deciding, least-median-most; at a callout; labels that cover anything;")
        print("seconds to show a turn, median-90th percentile-most")
        for scenario in asked.scenarios or [it.name for it in shipped_scenarios()]:
            games = [_played(scenario, seed, asked.player) for seed in range(1, asked.games + 1)]
            print(f"{scenario}: {_measured(app, games)}", flush=True)


def _played(scenario: str, seed: int, who: str) -> Game[Any]:
    game, player = new_game(scenario, seed=seed), computer_player(who, seed=seed)
    while not game.result:
        game.apply(player.choose(game.view()))
    return game


def _measured(app: App, games: list[Game[Any]]) -> str:
    deciding: list[int] = []
    close: list[int] = []
    turns: list[float] = []
    faults = labels = 0
    for game in games:
        turns += _watch(app, game, close)
        orders = [at for at, step in enumerate(game.history) if step.ordered_by and step.state.turn]
        for index in orders[:: max(1, len(orders) // POSITIONS)]:
            here = game.taken_over(index - 1, seed=1)
            here.notes["players"] = {}
            app.play(here)
            while not isinstance(scene := app.scene, TableScene):  # A curtain.
                app.pop()
            scene.lay_out()
            app.step([], 60)
            scene.board.skip()
            deciding.append(scene.board.camera.tile_px)
            seen = covering(app, scene)
            faults, labels = faults + len(seen[0]), labels + seen[1]
    p90 = quantiles(turns, n=10, method="inclusive")[-1]
    return (
        f"{min(deciding)}-{median(deciding):.0f}-{max(deciding)}; {median(close):.0f}; "
        f"{faults} of {labels}; {median(turns):.1f}-{p90:.1f}-{max(turns):.1f}"
    )


def covering(app: App, scene: TableScene) -> tuple[list[str], int]:
    """The labels on the board that lie on a man or on one another, and how many there are."""
    scene.stale = True
    app.draw()
    board = scene.board
    men = [room_of(it, board.camera) for it in board.stage.pieces.values() if it.is_man]
    shown = board.labels.shown
    faults = [text for text, rect in shown if rect.collidelist(men) >= 0]
    faults += [a for (a, one), (_, other) in combinations(shown, 2) if one.colliderect(other)]
    return faults, len(shown)


def _watch(app: App, game: Game[Any], close: list[int]) -> list[float]:
    """The seconds of each turn of its replay, less great moments. Notes each callout's zoom."""
    app.home()
    app.push(scene := ReplayScene(app, game))
    scene.lay_out()
    scene.playing, last = True, None
    turns: dict[int, float] = defaultdict(float)
    while scene.playing or scene.playback.busy:
        scene.tick(FRAME)
        turns[scene.playback.state.turn] += FRAME * (not scene.director.at_great_moment)
        if scene.board.callout not in (None, last):
            last = scene.board.callout
            close.append(scene.board.camera.bound_for.tile_px)
    return [seconds for turn, seconds in turns.items() if turn]


if __name__ == "__main__":
    main()
