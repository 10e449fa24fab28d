"""A board as plain JSON, for comparing maps and for other programs."""

from typing import Any

from game.board.model import Board


def board_json(board: Board) -> dict[str, Any]:
    """All that the rules see of a map: the same however Tiled saved it."""
    return {
        "width": board.width,
        "height": board.height,
        "terrain": [list(row) for row in board.terrain],
        "areas": [
            {
                "name": area.name,
                "kind": area.kind,
                "tiles": [list(tile) for tile in area.tiles],
                "properties": dict(area.properties),
            }
            for area in board.areas
        ],
        "properties": dict(board.properties),
    }
