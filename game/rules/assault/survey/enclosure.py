"""What the walls enclose, and what they leave outside."""

from game.board.model import Tile
from game.rules.assault.castle import Place
from game.rules.assault.survey.draft import BUILDINGS, MASONRY, OPEN_GROUND, Draft
from game.rules.assault.survey.grid import around, patches


def find_courtyards(draft: Draft) -> set[Tile]:
    """Adds a place for each enclosed patch of ground, and returns the open ground outside."""
    board = draft.board
    masonry = set(draft.painted(*MASONRY))
    in_buildings = {tile for area in board.areas if area.kind in BUILDINGS for tile in area.tiles}
    masonry.update(in_buildings.intersection(draft.painted("slit")))
    ground, stairs = set(draft.painted(*OPEN_GROUND)), set(draft.painted("stair"))
    outside: set[Tile] = set()
    yards = []
    for patch in patches(tile for tile in board.tiles() if tile not in masonry):
        if any(x in (0, board.width - 1) or y in (0, board.height - 1) for x, y in patch):
            outside.update(ground.intersection(patch))
        elif tiles := tuple(tile for tile in patch if tile in ground or tile in stairs):
            yards.append(tiles)
    for index, tiles in enumerate(sorted(yards, key=len, reverse=True)):
        draft.add(Place("inner courtyard" if index else "courtyard", "courtyard", tiles))
    if not yards:
        _refuse_open_walls(draft, masonry)
    return outside


def _refuse_open_walls(draft: Draft, masonry: set[Tile]) -> None:
    walls = draft.painted("wall")
    if not walls:
        draft.refuse("This map has no castle. Paint walls that enclose a courtyard.")
        return
    loose_ends = [
        tile for tile in walls if len(patches(near for near in around(tile) if near in masonry)) < 2
    ]
    for tile in loose_ends:
        draft.refuse("A wall ends here, so the walls enclose no courtyard. Close the gap.", tile)
    if not loose_ends:
        draft.refuse("The walls enclose no courtyard. Close the gap in them.")
