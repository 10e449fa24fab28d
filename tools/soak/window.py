"""Throws seeded random clicks, drags, keys and resizes at the client, which draws after each."""

import argparse
import os
import tempfile
from collections import Counter
from collections.abc import Iterator
from pathlib import Path
from random import Random
from typing import Any
from unittest.mock import patch

import pygame
from pygame import Event
from tqdm import tqdm

from game.client.contract.shapes import centre
from game.client.launch import SCREENS
from game.client.screens.main_menu import MainMenu
from game.client.screens.play.scene import PlayScene
from game.client.shell.app import App
from game.client.shell.display import SMALLEST_WINDOW
from game.client.widgets.buttons import Pressable
from game.core.game import Game
from game.core.sides import SIDES
from game.library.players import computer_player
from tools.soak import failures, sources

SITTING = 500
"""Inputs to one window, before another is opened on the next source."""

LONGEST_AWAY = 15
"""Inputs to what lies over a game, such as the rule book, before Esc is pressed."""

_KEYS = (
    *"abcdefghijklmnopqrstuvwxyz123456-=",
    *("up", "down", "left", "right", "page up", "page down", "home", "end", "backspace", "delete"),
    *("f1", "f2", "f2", "f2", "f2", "f3", "f5", "f6", "escape", "escape"),
    *("return", "space", "tab") * 8,
)
_TYPED = ("a", "7", "{}", "<b>", "þ", "城", "\N{SHIELD}", "../", " ")


class Monkey:
    def __init__(self, app: App, seed: int) -> None:
        self._app, self._random = app, Random(seed)
        self._away = 0

    def input(self) -> Iterator[Event]:
        """The events of one click, drag, key, turn of the wheel or resize."""
        scenes = self._app.scenes
        covered = any(isinstance(it, PlayScene) for it in scenes[:-1])
        self._away = self._away + 1 if covered else 0
        if self._away > LONGEST_AWAY and self._away % 2:
            for press in (pygame.KEYDOWN, pygame.KEYUP):
                yield Event(press, key=pygame.K_ESCAPE, mod=0)
            return
        random, at = self._random, self._somewhere()
        kind = random.choices(
            ("click", "drag", "key", "wheel", "type", "resize"), (50, 6, 38, 3, 2, 1)
        )[0]
        if kind in ("click", "drag"):
            button = random.choice((pygame.BUTTON_LEFT,) * 7 + (pygame.BUTTON_RIGHT,))
            end = self._somewhere() if kind == "drag" else at
            yield Event(pygame.MOUSEMOTION, pos=at)
            yield Event(pygame.MOUSEBUTTONDOWN, pos=at, button=button)
            yield Event(pygame.MOUSEMOTION, pos=end)
            yield Event(pygame.MOUSEBUTTONUP, pos=end, button=button)
        elif kind == "key":
            key = pygame.key.key_code(random.choice(_KEYS))
            mod = random.choice((0,) * 8 + (pygame.KMOD_LSHIFT, pygame.KMOD_LCTRL))
            yield Event(pygame.KEYDOWN, key=key, mod=mod)
            yield Event(pygame.KEYUP, key=key, mod=mod)
        elif kind == "wheel":
            yield Event(pygame.MOUSEWHEEL, x=0, y=random.choice((-3, -1, 1, 2)))
        elif kind == "type":
            yield Event(pygame.TEXTINPUT, text=random.choice(_TYPED))
        else:
            width, height = SMALLEST_WINDOW
            self._app.window.size = random.randint(width, 1600), random.randint(height, 1000)

    def _somewhere(self) -> tuple[int, int]:
        """Mostly on something that answers, or the game would never get on."""
        scene, random = self._app.scene, self._random
        buttons = [it.rect.center for it in scene.root.walk() if isinstance(it, Pressable)]
        tiles = scene.targets() if isinstance(scene, PlayScene) else ()
        if isinstance(scene, PlayScene) and tiles and random.random() < 0.7:
            return scene.board.camera.to_window(centre(random.choice(tiles)))
        if buttons and random.random() < 0.7:
            return random.choice(buttons)
        width, height = self._app.window.size
        return random.randrange(width), random.randrange(height)


def sit(
    source: str, seed: int, inputs: int, scenes: Counter[str], folder: Path = failures.FOLDER
) -> str | None:
    """One window's worth of inputs. The report of a failure, if there is one."""
    app, random = App(SCREENS, (1280, 720)), Random(seed)
    monkey = Monkey(app, seed)
    before: Game[Any] | None = None
    # A click must open neither Tiled nor a folder. Fonts are listed first, as that runs a program.
    pygame.font.get_fonts()
    no_programs = patch("subprocess.Popen", side_effect=OSError)
    no_programs.start()
    try:
        for count in range(inputs):
            playing = next((it for it in app.scenes if isinstance(it, PlayScene)), None)
            if not app.scenes or (playing is None and count % 40 == 0):
                _begin(app, source, random)
            before = playing.game.copy() if playing else None
            scenes[type(app.scene).__name__] += 1
            for event in monkey.input():
                pygame.event.post(event)
            app.step(pygame.event.get(), random.choice((0.02, 0.3, 5)))
            app.draw()
            if playing and (faults := playing.game.state.faults()):
                raise AssertionError(faults)
    except Exception:
        return failures.record(folder, f"window-{sources.name_of(source, seed)}", before)
    finally:
        no_programs.stop()
        app.close()
    return None


def _begin(app: App, source: str, random: Random) -> None:
    """A game that recruits have played some way into, so that the late steps get their share."""
    game = sources.begin(source, seed := random.randrange(10**6))
    recruit = computer_player("recruit", seed)
    judged = source == "drill"  # Only the window would stop it at its last turn.
    for _ in range(0 if judged else random.choice((0, 0, 10, 30, 60, 120))):
        ahead = game.copy()
        ahead.apply(recruit.choose(ahead.view()))
        game = game if ahead.result else ahead
    seats = {side: random.choice(("human", "human", "recruit")) for side in SIDES}
    game.notes.setdefault("players", seats)
    app.show(MainMenu(app))
    app.play(game)
    app.draw()


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("sources", nargs="*", help=sources.HELP)
    parser.add_argument("--inputs", type=int, default=100_000)
    parser.add_argument("--sitting", type=int, default=SITTING, help="inputs to each window")
    parser.add_argument("--seed", type=int, default=0, help="of the first window")
    args = parser.parse_args()
    os.environ.update(SDL_VIDEODRIVER="dummy", SDL_AUDIODRIVER="dummy")
    found: list[str] = []
    scenes: Counter[str] = Counter()
    names = args.sources or sources.every_source()
    for seed in tqdm(range(args.seed, args.seed + args.inputs // args.sitting), disable=None):
        with tempfile.TemporaryDirectory() as home:
            os.environ.update(ESCALADE_HOME=home, HOME=home, USERPROFILE=home)
            found += filter(None, [sit(names[seed % len(names)], seed, args.sitting, scenes)])
    failures.conclude(f"Gave {scenes.total()} inputs to {dict(scenes.most_common())}", found)


if __name__ == "__main__":
    main()
