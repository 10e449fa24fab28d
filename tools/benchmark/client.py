"""The window's speed and size, each figure beside its floor, on a game in mid-fight.

    python -m tools.benchmark.client [SCENARIO]

Times are CPU times, so a busy machine changes them little. SDL's dummy driver is used, which
leaves out the cost of presenting a frame, unless SDL_VIDEODRIVER names another. It needs a Unix.
"""

import json
import os
import resource
import subprocess
import sys
from argparse import ArgumentParser
from collections import Counter
from collections.abc import Callable
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game import computer_player, new_game
from game.client.modes import mode_for
from game.core.history import events_of, turn_starts
from game.core.sides import SIDES

LAUNCHES = 7
RESUMES = 3

_BARE_WINDOW = """
import os, pygame
pygame.display.init()
window = pygame.Window(size=(1920, 1080))
window.get_surface().fill("black")
window.flip()
"""
_BARE_LAUNCH = f"{_BARE_WINDOW}os._exit(0)"
_BARE_WAIT = f"""{_BARE_WINDOW}
import time
from tools.benchmark.usage import IDLE_SECONDS, peak_mib
pygame.time.set_timer(pygame.USEREVENT, IDLE_SECONDS * 1000)
began = time.process_time()
while pygame.event.wait().type != pygame.USEREVENT:
    pass
print([(time.process_time() - began) / IDLE_SECONDS, peak_mib()])
"""
_LAUNCH = """
import os
from game.cli.main import main
from game.client.shell import app
app.App.__init__.__defaults__ = (1920, 1080), None
app.App.loop = lambda self: (self.draw(), os._exit(0))
main([])
"""
_RESUME = """
import os, sys, time
from game.client.shell.app import App
from game.client.launch import SCREENS
app = App(SCREENS, (1920, 1080))
app.begin()
app.draw()
began = time.process_time()
from game import load_game
app.play(load_game(sys.argv[1]))
app.draw()
print(1000 * (time.process_time() - began), flush=True)
os._exit(0)
"""


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("scenario", nargs="?", default="assault")
    scenario = parser.parse_args().scenario
    with TemporaryDirectory() as home:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.update(ESCALADE_HOME=home, SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # An installed game, and pygame with it, starts from compiled bytecode.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        fight, last_turn = f"{home}/fight.json", f"{home}/last-turn.json"
        steps = _save_games(scenario, Path(fight), Path(last_turn))
        _python("-c", _RESUME, last_turn)  # To compile it all.
        seen = json.loads(_python("-m", "tools.benchmark.window", "speed", fight))
        memory = json.loads(_python("-m", "tools.benchmark.window", "memory", fight))
        resume = median(float(_python("-c", _RESUME, last_turn)) for _ in range(RESUMES))
        bare_idle, bare_memory = json.loads(_python("-c", _BARE_WAIT))
        launches = [(_cpu_ms(_LAUNCH), _cpu_ms(_BARE_LAUNCH)) for _ in range(LAUNCHES)]
    launch, bare_launch = (median(times) for times in zip(*launches, strict=True))

    def blits(name: str, work: str, of: Callable[[list[float]], float], target: str = "") -> None:
        ms, floor = of(seen[work]["frames"]), seen[work]["blit"]
        _row(name, f"{ms:.1f} ms", f"{floor:.2f} ms", f"{ms / floor:.1f} blits", target)

    print(f"{scenario}, turn {seen['turn']}, 1920x1080, {os.environ['SDL_VIDEODRIVER']} driver:")
    print(f"{seen['pieces']} pieces, {seen['lines']} log lines\n")
    _row("", "measured", "floor", "", "target")
    blits("frame while panning in a fight, p95", "pan", _p95, "4 blits")
    blits("  median", "pan", median)
    blits("  p95 at the closest zoom", "close_pan", _p95, "4 blits")
    blits("frame while zooming, p95", "zoom", _p95, "8 blits")
    blits("  median", "zoom", median)
    blits("  slowest", "zoom", max)
    blits(f"hover with {seen['picked']} picked, median", "hover", median)
    blits("  p95", "hover", _p95)
    _row("waiting for the player", f"{seen['idle']:.1%}", f"{bare_idle:.1%}", "", "under 2%")
    ratio = f"{launch / bare_launch:.1f} times"
    _row("launch to menu", f"{launch:.0f} ms", f"{bare_launch:.0f} ms", ratio, "3 times")
    _row(f"resuming a game of {steps} steps", f"{resume:.0f} ms", "", "", "")
    for name, mib in (
        ("resident memory, peak", memory["people"]),
        (f"  with the {memory['strongest']} thinking", memory["computers"]),
    ):
        _row(
            name,
            f"{mib:.0f} MiB",
            f"{bare_memory:.0f} MiB",
            f"+{mib - bare_memory:.0f} MiB",
            "+120 MiB",
        )


def _p95(frames: list[float]) -> float:
    return quantiles(frames, n=20)[-1]


def _save_games(scenario: str, fight: Path, last_turn: Path) -> int:
    """A game between recruits, just after its busiest turn but the last, and at its last.

    Gives the number of steps in the second.
    """
    game, recruit = new_game(scenario, seed=1), computer_player("recruit", seed=1)
    while not game.result:
        game.apply(recruit.choose(game.view()))
    turns = Counter(it.turn for it in events_of(game.history) if 0 < it.turn < game.turn)
    [(busiest, _)] = turns.most_common(1)
    starts = turn_starts(game.history)
    thick = game.taken_over(starts[busiest + 1], seed=1)
    if mode_for(game.ruleset.name).needs_curtain(thick.view()):  # It would hide the board.
        thick.notes["players"] = {it: "human" if it == thick.side else "recruit" for it in SIDES}
    thick.save(fight)
    game.taken_over(starts[game.turn], seed=1).save(last_turn)
    return starts[game.turn] + 1


def _python(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], text=True)


def _cpu_ms(code: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    _python("-c", code)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


def _row(name: str, measured: str, floor: str, ratio: str, target: str) -> None:
    print(f"{name:38}{measured:>10}{floor:>10}{ratio:>13}  {target}".rstrip())


if __name__ == "__main__":
    main()
