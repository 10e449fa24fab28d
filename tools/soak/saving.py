"""Kills, starves and races processes that save, and checks that the last good save opens."""

import argparse
import multiprocessing
import os
import signal
import sys
import tempfile
import time
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from functools import cache
from multiprocessing.connection import Connection
from pathlib import Path
from random import Random
from typing import Any

from game import BadFile, computer_player, load_game, new_game
from game.core.game import Game
from tools.soak import failures

_NOBODY = 65534
_START: Any = multiprocessing.get_context("fork" if sys.platform == "linux" else "spawn")


@cache
def positions() -> list[Game[Any]]:
    game, recruit = new_game("assault", 1), computer_player("recruit", 1)
    found = []
    for _ in range(12):
        game.apply(recruit.choose(game.view()))
        found.append(game.copy())
    return found


@contextmanager
def _child(work: Callable[..., None], *terms: object) -> Iterator[str]:
    """Runs until the block ends, and is then killed. Gives the first thing that it says."""
    ours, theirs = _START.Pipe()
    process = _START.Process(target=work, args=(theirs, *terms))
    process.start()
    theirs.close()
    try:
        yield ours.recv()
    finally:
        process.kill()
        process.join()


def _save_for_ever(parent: Connection, path: Path, step: int = 1) -> None:
    games = positions()[::step]
    parent.send("saving")
    while True:
        for game in games:
            game.save(path)


def _save_once(parent: Connection, path: Path, hinder: Callable[[Path], object]) -> None:
    game, _kept_open = positions()[-1], hinder(path)
    try:
        game.save(path)
        parent.send("It was saved.")
    except BadFile as bad:
        parent.send(str(bad))


def _unless_whole(games: list[Game[Any]], path: Path, after: str) -> Iterator[str]:
    try:
        loaded = load_game(path)
    except BadFile as bad:
        yield f"After {after}: {bad}"
    else:
        if not any(loaded.state == game.state for game in games):
            yield f"After {after} the save holds a game that was never saved."


def kill_while_saving(games: list[Game[Any]], path: Path, kills: int) -> Iterator[str]:
    random = Random(0)
    games[0].save(path)
    for kill in range(kills):
        with _child(_save_for_ever, path):
            time.sleep(random.uniform(0, 0.05))
        yield from _unless_whole(games, path, f"kill {kill}")


def two_at_once(games: list[Game[Any]], path: Path, reads: int) -> Iterator[str]:
    games[0].save(path)
    with _child(_save_for_ever, path), _child(_save_for_ever, path, -1):
        for _ in range(reads):
            yield from _unless_whole(games, path, "two copies saved at once")


def _no_room(path: Path) -> None:
    """A limit on file size stands in for a full disk: a write fails part of the way through."""
    import resource  # Windows has none.

    signal.signal(signal.SIGXFSZ, signal.SIG_IGN)
    resource.setrlimit(resource.RLIMIT_FSIZE, (4096, 4096))


def _read_only(path: Path) -> None:
    path.parent.chmod(0o555)
    if os.getuid() == 0:  # Who may write anywhere.
        os.setuid(_NOBODY)


def _held_open(path: Path) -> object:
    return path.open("rb")


_HINDRANCES: dict[Callable[[Path], object], str] = (
    {_held_open: "Access"}
    if sys.platform == "win32"
    else {_no_room: "too large", _read_only: "Permission denied"}
)
"""Each with a word of the message that it must give."""


def hindered(games: list[Game[Any]], path: Path) -> Iterator[str]:
    games[0].save(path)
    for hinder, cause in _HINDRANCES.items():
        with _child(_save_once, path, hinder) as message:
            if cause not in message:
                yield f"The message does not say '{cause}': {message}"
        path.parent.chmod(0o755)
        yield from _unless_whole(games[:1], path, cause)


def garbled(games: list[Game[Any]], path: Path, times: int) -> Iterator[str]:
    """A cut or changed save is refused and left as it is, or opens as the same game."""
    random = Random(0)
    games[-1].save(path)
    whole = path.read_bytes()
    for attempt in range(times):
        at = random.randrange(len(whole) - 1) if attempt % 4 < 2 else random.randrange(300)
        spoilt = whole[:at] + (random.randbytes(1) + whole[at + 1 :]) * (attempt % 2)
        path.write_bytes(spoilt)
        try:
            if load_game(path).state != games[-1].state:
                yield f"A save spoilt at byte {at} opened as another game."
        except BadFile:
            if path.read_bytes() != spoilt:
                yield f"A save spoilt at byte {at} was changed."


def ordeals(folder: Path, times: int) -> list[str]:
    games = positions()
    return [
        *kill_while_saving(games, folder / "killed.json", times),
        *two_at_once(games, folder / "raced.json", times),
        *hindered(games, folder / "hindered.json"),
        *garbled(games, folder / "garbled.json", times),
    ]


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--times", type=int, default=200)
    times = parser.parse_args().times
    with tempfile.TemporaryDirectory() as folder:
        found = ordeals(Path(folder), times)
    done = f"{times} kills, {times} reads in a race, {times} spoilt saves"
    failures.conclude(f"{done} and {len(_HINDRANCES)} hindered", found)


if __name__ == "__main__":
    main()
