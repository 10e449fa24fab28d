"""Record the README's moving picture: veterans storm the castle, at the game's usual speed."""

import argparse
from collections.abc import Iterator
from pathlib import Path

import pygame
from PIL import Image

from game.client.screens.play.scene import PlayScene
from game.client.shell.app import App
from game.core.sides import SIDES
from tools.screenshots import PICTURES, played_to, unseen_window

SIZE = 960, 540
FRAME_MS = 70
HOLD_MS = 1000
"""On the first frame and the last."""


def frames(app: App, scenario: str, seed: int, first: int, last: int) -> Iterator[Image.Image]:
    """Of those turns. The clock stands while a player thinks, so every machine films the same."""
    game = played_to(scenario, seed, first)
    game.notes["players"] = dict.fromkeys(SIDES, "veteran")
    app.play(game)
    scene = app.scene
    assert isinstance(scene, PlayScene)
    while app.scene is scene and scene.playback.state.turn <= last:
        if scene.turns.thought:
            scene.turns.thought.result()
        app.draw()
        surface = app.canvas.surface
        whole = Image.frombytes("RGB", surface.size, pygame.image.tobytes(surface, "RGB"))
        yield whole.resize(SIZE, Image.Resampling.LANCZOS)
        app.step([], FRAME_MS / 1000)


def write(film: list[Image.Image], path: Path) -> None:
    """As WebP: the camera moves, which would make a GIF several times the size."""
    durations = [HOLD_MS, *[FRAME_MS] * (len(film) - 2), HOLD_MS]
    film[0].save(
        path, append_images=film[1:], duration=durations, loop=0, quality=50, kmin=0, kmax=0
    )


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--scenario", default="assault")
    parser.add_argument("--seed", type=int, default=7)
    parser.add_argument("--turns", type=int, nargs=2, default=(4, 4), metavar=("FIRST", "LAST"))
    parser.add_argument("--out", type=Path, default=PICTURES / "storm.webp")
    call = parser.parse_args()
    with unseen_window() as app:
        film = list(frames(app, call.scenario, call.seed, *call.turns))
    write(film, call.out)
    print(f"{len(film) * FRAME_MS / 1000:.0f} s, {call.out.stat().st_size / 1e6:.1f} MB")


if __name__ == "__main__":
    main()
