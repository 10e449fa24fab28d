"""The small JSON files of a player's folder, which he may edit by hand."""

import json
from pathlib import Path
from typing import Any

from game.core.errors import BadFile, Problem
from game.core.files import read_bytes
from game.core.saves.portable import plain_number


class Damaged(BadFile):
    """Its content is at fault, so it may be set aside. A locked or a newer file may not."""


def read_json(path: Path, limit: int) -> Any:
    """Raises BadFile."""
    try:
        return json.loads(read_bytes(path, limit), parse_float=plain_number)
    except (ValueError, RecursionError) as error:
        message = "It is cut off or damaged. JSON allows no comment, and no comma before a }."
        raise Damaged(Problem(str(path), message, getattr(error, "lineno", None))) from error
