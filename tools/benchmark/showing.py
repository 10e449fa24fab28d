"""How a game shows: the size of a tile, labels that cover anything, and the seconds of a turn."""

import os
from argparse import ArgumentParser
from collections import defaultdict
from dataclasses import dataclass, field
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
from game.core.sides import ATTACKER
from game.core.state import State
from game.library.scenarios import shipped_scenarios
from game.rules.assault.state import Assault

FRAME = 1 / 30
POSITIONS = 12
"""Of each game, evenly spread."""
CALLOUTS_TO_A_COUNT = 3


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenarios", nargs="*")
    parser.add_argument("--games", type=int, default=2)
    parser.add_argument("--player", default="veteran")
    asked = parser.parse_args()
    with TemporaryDirectory() as home:
        os.environ.update(ESCALADE_HOME=home, SDL_VIDEODRIVER="dummy")
        print("| Scenario | Deciding | At the walls | At a callout | Labels that cover | Seconds |")
        print("|---|---|---|---|---|---|")
        for scenario in asked.scenarios or [it.name for it in shipped_scenarios()]:
            games = [_played(scenario, seed, asked.player) for seed in range(1, asked.games + 1)]
            print(f"| `{scenario}` | {' | '.join(_measured(games))} |", flush=True)


@dataclass
class _Seen:
    deciding: list[int] = field(default_factory=list)
    at_walls: list[int] = field(default_factory=list)
    close: list[int] = field(default_factory=list)
    turns: list[float] = field(default_factory=list)
    faults: int = 0
    labels: int = 0

    def count_labels(self, app: App, scene: TableScene) -> None:
        faults, labels = covering(app, scene)
        self.faults, self.labels = self.faults + len(faults), self.labels + labels


def _played(scenario: str, seed: int, who: str) -> Game[Any]:
    game, player = new_game(scenario, seed=seed), computer_player(who, seed=seed)
    while not game.result:
        game.apply(player.choose(game.view()))
    return game


def _measured(games: list[Game[Any]]) -> list[str]:
    small, large = _Seen(), _Seen()
    for size, seen in (((1280, 720), small), ((1920, 1080), large)):
        app = App(SCREENS, size, Settings(mute=True))
        app.begin()
        for game in games:
            _decide(app, game, seen)
            if seen is small:
                _watch(app, game, seen)
        app.close()
    p90 = quantiles(small.turns, n=10, method="inclusive")[-1]
    tiles = small.deciding, small.at_walls, small.close
    return [
        *(f"{min(it)}, {median(it):.0f}" if it else "" for it in tiles),
        f"{small.faults + large.faults} of {small.labels + large.labels:,}",
        f"{median(small.turns):.1f}, {p90:.1f}, {max(small.turns):.1f}",
    ]


def _decide(app: App, game: Game[Any], seen: _Seen) -> None:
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
        if scene.board in scene.widgets:
            seen.deciding.append(scene.board.camera.tile_px)
            seen.at_walls += seen.deciding[-1:] * _at_the_walls(here.state)
            seen.count_labels(app, scene)


def _at_the_walls(state: State) -> bool:
    return isinstance(state, Assault) and any(
        men and state.castle.places[at].kind not in ("start", "hill", "edge")
        for at, men in state.men_at[ATTACKER].items()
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


def _watch(app: App, game: Game[Any], seen: _Seen) -> None:
    """Its replay. A round of a battle within a longer game counts as a turn."""
    app.home()
    app.push(scene := ReplayScene(app, game))
    scene.lay_out()
    board, playback = scene.board, scene.playback
    scene.playing, last, counted = True, None, None
    turns: dict[str, float] = defaultdict(float)
    while scene.playing or playback.busy:
        scene.tick(FRAME)
        if playback.state.turn and not scene.director.at_great_moment:
            turns[scene.mode.strip(playback.state, playback.stack).heading] += FRAME
        if board.callout not in (None, last):
            last = board.callout
            seen.close.append(board.camera.bound_for.tile_px)
        if board.callout not in (None, counted) and not board.camera.flying:
            counted = board.callout
            if len(seen.close) % CALLOUTS_TO_A_COUNT == 0:
                seen.count_labels(app, scene)
    seen.turns += turns.values()


if __name__ == "__main__":
    main()
