"""The player's best score in each drill: `drills.json` in his folder, which holds nothing else."""

import json
from contextlib import suppress
from pathlib import Path
from typing import Any

from game.core.errors import BadFile, Problem
from game.core.files import MIB, is_file, read_bytes, write_bytes
from game.core.folders import user_data
from game.core.json_files import Damaged, read_json

FORMAT = 1


def records_path() -> Path:
    return user_data() / "drills.json"


def best_scores() -> dict[str, int]:
    """By the drill's name. Raises BadFile if the file as a whole is unreadable."""
    return {name: score for name, score in _read().items() if type(score) is int}


def record(name: str, score: int) -> int | None:
    """Keep a score if it is the best, and give the best before it. Raises BadFile.

    A damaged file is copied aside and begun again. A newer Escalade's is left alone.
    """
    path = records_path()
    try:
        scores = _read()
    except Damaged:
        write_bytes(path.with_suffix(".damaged"), read_bytes(path, MIB))
        scores = {}
    before: int | None = scores[name] if type(scores.get(name)) is int else None
    if before is None or score > before:
        content = {"format": FORMAT, "best": scores | {name: score}}
        write_bytes(path, json.dumps(content, indent=2).encode())
    return before


def _read() -> dict[str, Any]:
    path = records_path()
    if not is_file(path):
        return {}
    with suppress(Damaged, LookupError, TypeError):
        content = read_json(path, MIB)
        if content["format"] > FORMAT:
            message = "A newer Escalade wrote these best scores. Update this one to add to them."
            raise BadFile(Problem(str(path), message))
        if isinstance(best := content["best"], dict):
            return best
    message = "The best scores are damaged. Your next win begins them again, and keeps a copy."
    raise Damaged(Problem(str(path), message))
