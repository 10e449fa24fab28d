"""The window's speed and size, each figure beside its floor, on a game in mid-fight.

    python -m tools.benchmark.client [SCENARIO ...]

docs/figures.md explains the columns. SDL's dummy driver is used unless SDL_VIDEODRIVER names
another. It needs a Unix.
"""

import json
import os
import resource
import subprocess
import sys
from argparse import ArgumentParser
from collections.abc import Callable
from itertools import pairwise
from pathlib import Path
from statistics import median, quantiles
from tempfile import TemporaryDirectory

from game import computer_player, new_game
from game.client.modes import mode_for
from game.core.sides import SIDES
from game.library.scenarios import shipped_scenarios
from tools.benchmark.window import turn_beginnings

LAUNCHES = 7
_WORKS = "pan", "close_pan", "zoom", "sharpening"
_COLUMNS = """
| Scenario | Blit, ms | Pan | Closest | Zoom | After | Hover, ms (men) | Resume, s | Waiting | MiB |
|---|---|---|---|---|---|---|---|---|---|"""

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
    parser.add_argument("scenarios", nargs="*")
    scenarios = parser.parse_args().scenarios or [it.name for it in shipped_scenarios()]
    with TemporaryDirectory() as home:
        os.environ.setdefault("SDL_VIDEODRIVER", "dummy")
        os.environ.update(ESCALADE_HOME=home, SDL_AUDIODRIVER="dummy")
        os.environ["PYGAME_HIDE_SUPPORT_PROMPT"] = "1"
        # An installed game, and pygame with it, starts from compiled bytecode.
        os.environ.update(PYTHONDONTWRITEBYTECODE="", PYTHONPYCACHEPREFIX=f"{home}/bytecode")
        launches = [(_cpu_ms(_LAUNCH), _cpu_ms(_BARE_LAUNCH)) for _ in range(LAUNCHES)]
        launch, bare_launch = (median(times) for times in zip(*launches, strict=True))
        bare_idle, bare_memory = json.loads(_python("-c", _BARE_WAIT))
        print(f"A bare window: {bare_memory:.0f} MiB, {bare_idle:.1%} of a core while it waits.")
        print(f"Launch to the menu: {launch:.0f} ms, and a bare window's {bare_launch:.0f} ms.")
        print(_COLUMNS, flush=True)
        for scenario in scenarios:
            cells = _measured(scenario, Path(home), bare_memory)
            print(f"| `{scenario}` | {' | '.join(cells)} |", flush=True)


def _measured(scenario: str, home: Path, bare_memory: float) -> list[str]:
    fight, last_turn = home / "fight.json", home / "last-turn.json"
    _save_games(scenario, fight, last_turn)
    seen = json.loads(_python("-m", "tools.benchmark.window", str(fight)))

    def blits(work: str, of: Callable[[list[float]], float]) -> str:
        return f"{of(seen[work]['frames']) / seen[work]['blit']:.1f}"

    return [
        f"{seen['pan']['blit']:.2f}",
        *(f"{blits(it, median)}, {blits(it, _p95)}" for it in _WORKS),
        f"{median(seen['hover']['frames']):.0f} ({seen['picked']})",
        f"{float(_python('-c', _RESUME, str(last_turn))) / 1000:.1f}",
        f"{100 * seen['idle']:.1f}",
        ", ".join(f"{seen[it] - bare_memory:.0f}" for it in ("people", "computers")),
    ]


def _p95(frames: list[float]) -> float:
    return quantiles(frames, n=20)[-1]


def _save_games(scenario: str, fight: Path, last_turn: Path) -> None:
    """A game between recruits, just after its busiest turn but the last, and at its last."""
    game, recruit = new_game(scenario, seed=1), computer_player("recruit", seed=1)
    while not game.result:
        game.apply(recruit.choose(game.view()))
    starts = turn_beginnings(game)
    events = {
        end: sum(len(it.events) for it in game.history[start:end])
        for ((battle, turn), start), (following, end) in pairwise(starts.items())
        if turn and following[0] == battle
    }
    thick = game.taken_over(max(events, key=events.__getitem__), seed=1)
    if mode_for(game.ruleset.name).needs_curtain(thick.view()):  # It would hide the board.
        thick.notes["players"] = {it: "human" if it == thick.side else "recruit" for it in SIDES}
    thick.save(fight)
    game.taken_over(max(starts.values()), seed=1).save(last_turn)


def _python(*arguments: str) -> str:
    return subprocess.check_output([sys.executable, *arguments], text=True)


def _cpu_ms(code: str) -> float:
    before = resource.getrusage(resource.RUSAGE_CHILDREN)
    _python("-c", code)
    after = resource.getrusage(resource.RUSAGE_CHILDREN)
    return 1000 * (after.ru_utime + after.ru_stime - before.ru_utime - before.ru_stime)


if __name__ == "__main__":
    main()
