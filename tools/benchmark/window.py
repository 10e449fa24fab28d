"""The part of `tools.benchmark.client` that works the window, in a process of its own."""

import json
import sys
import time
from itertools import cycle, islice
from math import sin
from statistics import median
from threading import Timer

import pygame
from pygame import Event

from game import load_game
from game.client.app import App
from game.client.play.scene import PlayScene
from game.core.history import turn_starts
from tools.benchmark.usage import IDLE_SECONDS, peak_mib

LOG_LINES = 2000
PAN_FRAMES = 900
ZOOMS = [1] * 6 + [-1] * 6 + [1] * 3


class Bench:
    def __init__(self, save: str) -> None:
        self.app = App((1920, 1080))
        self.app.begin()
        self.app.draw()
        self.app.play(load_game(save))
        assert isinstance(self.app.scene, PlayScene)
        self.play = play = self.app.scene
        self.blits: list[float] = []
        lines = list(islice(cycle(play.log.lines), LOG_LINES))
        play.log.cut(0)
        play.log.add(0, lines)
        self.settle()

    def frame(self, *events: Event) -> float:
        """The milliseconds that it took."""
        began = time.thread_time()
        self.app.step([*pygame.event.get(), *events], 1 / 60)
        self.app.draw()
        return 1000 * (time.thread_time() - began)

    def settle(self) -> None:
        self.frame()
        while self.app.scene.busy:
            self.frame()
            if self.app.scene is not self.play:  # A curtain.
                self.app.pop()

    def floor(self) -> None:
        surface = self.app.canvas.surface
        picture = surface.copy()
        for _ in range(50):
            began = time.thread_time()
            surface.blit(picture)
            self.blits.append(1000 * (time.thread_time() - began))

    def zoom(self) -> list[list[float]]:
        """For each notch of the wheel, the frames until the board is sharp again."""
        self.frame(Event(pygame.MOUSEMOTION, pos=self.play.board.rect.center))
        steps = []
        for notch in ZOOMS:
            steps.append(frames := [self.frame(Event(pygame.MOUSEWHEEL, x=0, y=notch))])
            while self.play.board.busy:
                frames.append(self.frame())
            self.settle()
        return steps

    def pan(self) -> list[float]:
        """Dragging the zoomed board about while the last turn is played over and over."""
        play, frames = self.play, []
        (x, y), history = play.board.rect.center, play.game.history
        self.frame(Event(pygame.MOUSEBUTTONDOWN, pos=(x, y), button=pygame.BUTTON_RIGHT))
        for number in range(PAN_FRAMES):
            if not play.playback.busy:
                play.playback.jump(turn_starts(history)[play.game.turn - 1] + 1)
                play.board.skip()
            to = x + round(600 * sin(number / 40)), y + round(400 * sin(number / 25))
            frames.append(self.frame(Event(pygame.MOUSEMOTION, pos=to)))
        self.frame(Event(pygame.MOUSEBUTTONUP, pos=(x, y), button=pygame.BUTTON_RIGHT))
        play.skip()
        self.settle()
        return frames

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


def main(save: str) -> None:
    bench = Bench(save)
    play = bench.play
    play.director.autosave.save(play.game)  # For its memory, and for the menu to find.
    play.director.autosave.flush()
    seen: dict[str, object] = {"turn": play.game.turn, "lines": len(play.log.lines)}
    seen["pieces"] = len(list(play.mode.pieces(play.playback.state)))
    bench.floor()
    seen |= {"zoom": bench.zoom(), "pan": bench.pan()}
    bench.frame(Event(pygame.MOUSEWHEEL, x=0, y=3))
    bench.settle()
    seen |= {"close_pan": bench.pan(), "idle": bench.idle(), "mib": peak_mib()}
    bench.floor()  # Only now, or its picture would count as the game's memory.
    print(json.dumps(seen | {"blit": median(bench.blits)}))


if __name__ == "__main__":
    main(sys.argv[1])
