"""A board as plain JSON, for comparing maps and for other programs."""

from dataclasses import asdict
from typing import Any

from game.board.model import Board


def board_json(board: Board) -> dict[str, Any]:
    """All that the rules see of a map: the same however Tiled saved it."""
    return {
        "width": board.width,
        "height": board.height,
        "terrain": board.terrain,
        "areas": [asdict(area) for area in board.areas],
        "properties": board.properties,
    }
