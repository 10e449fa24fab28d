"""The part of `tools.benchmark.client` that works the window, in a process of its own."""

import json
import sys
import time
from itertools import cycle, islice
from math import sin
from statistics import median
from threading import Timer
from typing import Any

import pygame
from pygame import Event

from game import load_game
from game.client.launch import SCREENS
from game.client.modes import mode_for
from game.client.screens.play.scene import PlayScene
from game.client.shell.app import App
from game.core.game import Game
from game.core.sides import SIDES
from game.library import players
from tools.benchmark.usage import IDLE_SECONDS, peak_mib

LOG_LINES = 2000
PAN_FRAMES = 900
HOVERS = 200
ZOOMS = [-1] * 3 + ([1] * 6 + [-1] * 6) * 2 + [1] * 3
FRAMES_TO_A_FLOOR = 30
THOUGHTS = 8


def turn_beginnings(game: Game[Any]) -> dict[tuple[int, int], int]:
    """The index of each turn's first step, by its battle and its number in that battle."""
    mode, starts = mode_for(game.ruleset.name), dict[tuple[int, int], int]()
    for index, step in enumerate(game.history):
        starts.setdefault((mode.battle_of(step.state), mode.turn_of(step.state)), index)
    return starts


class Bench:
    def __init__(self, game: Game[Any]) -> None:
        self.app = App(SCREENS, (1920, 1080))
        self.app.begin()
        self.app.draw()
        self._picture = self.app.canvas.surface.copy()
        self.blits: list[float] = []
        self.sharpening: list[float] = []
        self.sit_down(game)
        lines = list(islice(cycle(self.play.log.lines), LOG_LINES))
        self.play.log.cut(0)
        self.play.log.add(0, lines)
        self.play.log.follow()
        self.settle()

    def sit_down(self, game: Game[Any]) -> None:
        self.app.play(game)
        assert isinstance(self.app.scene, PlayScene)
        self.play = self.app.scene

    def frame(self, *events: Event) -> float:
        """The milliseconds that it took."""
        began = time.thread_time()
        self.app.step([*pygame.event.get(), *events], 1 / 60)
        self.app.draw()
        return 1000 * (time.thread_time() - began)

    def settle(self) -> None:
        self.frame()
        while self.app.busy or self.app.scene is not self.play:
            if self.app.scene is not self.play:  # A curtain.
                self.app.pop()
            self.frame()

    def floor(self) -> None:
        """Blits of the whole screen, from a picture that is already in the processor's cache."""
        surface = self.app.canvas.surface
        self._picture.blit(surface)
        for _ in range(5):
            began = time.thread_time()
            surface.blit(self._picture)
            self.blits.append(1000 * (time.thread_time() - began))

    def peak_mib(self) -> float:
        """Less the floor's picture, which is no part of the game."""
        return peak_mib() - self._picture.get_pitch() * self._picture.height / 2**20

    def beside_floor(self, frames: list[float]) -> dict[str, object]:
        """With the blits that were timed among them."""
        blits, self.blits = self.blits, []
        return {"frames": frames, "blit": median(blits)}

    def zoom(self) -> list[float]:
        """Every frame of each notch of the wheel. Those that sharpen it after are kept apart."""
        self.frame(Event(pygame.MOUSEMOTION, pos=self.play.board.rect.center))
        frames = []
        for notch in ZOOMS:
            self.floor()
            frames.append(self.frame(Event(pygame.MOUSEWHEEL, x=0, y=notch)))
            while self.play.board.camera.flying:
                frames.append(self.frame())
            while self.play.board.sharpening:
                self.sharpening.append(self.frame())
        return frames

    def pan(self) -> list[float]:
        """Dragging the zoomed board about while the last turn is played over and over."""
        play, frames = self.play, []
        x, y = play.board.rect.center
        *_, start, _ = (it + 1 for it in turn_beginnings(play.game).values())
        self.frame(Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT))
        for number in range(PAN_FRAMES):
            if number % FRAMES_TO_A_FLOOR == 0:
                self.floor()
            if not play.playback.busy or play.director.awaits_throw:
                play.playback.jump(start)
                play.board.skip()
            to = x + round(600 * sin(number / 40)), y + round(400 * sin(number / 25))
            frames.append(self.frame(Event(pygame.MOUSEMOTION, pos=to)))
        self.frame(Event(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_RIGHT))
        play.playback.catch_up()
        self.settle()
        return frames

    def close_pan(self) -> list[float]:
        for _ in range(4):
            self.frame(Event(pygame.MOUSEWHEEL, x=0, y=3))
        self.settle()
        return self.pan()

    def hover(self) -> list[float]:
        """Moving to a new tile, after a box round the whole board has picked all that it can."""
        board, frames = self.play.board, []
        board.take_camera().fit()
        whole = board.camera.board_rect.inflate(-2, -2)
        self.frame(
            Event(pygame.MOUSEBUTTONDOWN, pos=whole.topleft, button=pygame.BUTTON_LEFT),
            Event(pygame.MOUSEMOTION, pos=whole.bottomright),
            Event(pygame.MOUSEBUTTONUP, pos=whole.bottomright, button=pygame.BUTTON_LEFT),
        )
        tiles = list(board.board.tiles())
        for number, tile in enumerate(tiles[:: max(1, len(tiles) // HOVERS) | 1]):
            if number % FRAMES_TO_A_FLOOR == 0:
                self.floor()
            frames.append(self.frame(Event(pygame.MOUSEMOTION, pos=board.rect_of(tile).center)))
        return frames

    def look_back(self) -> None:
        """At the first position, which in a game of several battles has a map of its own."""
        self.play.playback.jump(1)
        self.play.board.skip()
        self.play.refresh()
        self.app.draw()
        self.play.playback.catch_up()
        self.settle()

    def idle(self) -> float:
        """The share of a core that the real loop takes."""
        shares = []
        began = time.process_time()

        def stop() -> None:
            shares.append((time.process_time() - began) / IDLE_SECONDS)
            pygame.event.post(Event(pygame.QUIT))

        Timer(IDLE_SECONDS, stop).start()
        self.app.loop()
        return shares[0]


def measure(save: str) -> dict[str, object]:
    """Two people's game, and then the same with computers on both sides."""
    bench = Bench(load_game(save))
    play, game = bench.play, bench.play.game
    play.turns.autosave.save(game)
    play.turns.autosave.flush()
    seen: dict[str, Any] = {}
    for work in (bench.zoom, bench.pan, bench.close_pan, bench.hover):
        seen[work.__name__] = bench.beside_floor(work())
    seen["sharpening"] = seen["zoom"] | {"frames": bench.sharpening}
    marks = play.controls.overlay(None).marks if play.controls else {}
    bench.look_back()
    seen |= {"picked": list(marks.values()).count("selected"), "people": bench.peak_mib()}
    seen["idle"] = bench.idle()
    names = {it.name for it in players.built_in_players(game.ruleset.name)}
    strongest = next(name for name in ("warlord", "veteran", "recruit") if name in names)
    players.seat(game, dict.fromkeys(SIDES, strongest))
    bench.app.begin()
    bench.sit_down(game)
    for _ in range(THOUGHTS):
        if thought := bench.play.turns.thought:
            thought.result()
            bench.play.skip()
            bench.frame()
    return seen | {"computers": bench.peak_mib()}


if __name__ == "__main__":
    print(json.dumps(measure(sys.argv[1])))
