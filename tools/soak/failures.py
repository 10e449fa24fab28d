"""What a soak found, and the save from which to look into it."""

import traceback
from collections.abc import Sequence
from pathlib import Path
from typing import Any

from game.core.game import Game

FOLDER = Path("soak-failures")


def record(folder: Path, name: str, game: Game[Any] | None) -> str:
    """Call it while handling the exception. `game` is as it was before the failing input."""
    report = f"{name}\n{traceback.format_exc()}"
    folder.mkdir(parents=True, exist_ok=True)
    (folder / f"{name}.txt").write_text(report, encoding="utf-8")
    if game:
        game.save(folder / f"{name}.json")
    return report


def conclude(done: str, failures: Sequence[str]) -> None:
    print(*failures, f"{done}; {len(failures)} failed.", sep="\n")
    raise SystemExit(bool(failures))
