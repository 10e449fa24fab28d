"""What the walls enclose, and what they leave outside."""

from game.board.grid import beside, in_reading_order
from game.board.model import Area, Tile
from game.rules.castle.survey.draft import MOST_PLACES, Draft, GiveUp
from game.rules.castle.survey.gaps import SMALLEST_WARD, enclose, find_gaps, loose_ends, on_border
from game.rules.castle.survey.outworks import join_outworks
from game.rules.castle.survey.vocabulary import BUILDINGS, MASONRY, OPEN_GROUND


def find_courtyards(draft: Draft) -> set[Tile]:
    """Adds a place for each enclosed patch of ground, and returns the open ground outside."""
    board = draft.board
    masonry = set(draft.painted(*MASONRY))
    in_buildings = {tile for area in board.areas if area.kind in BUILDINGS for tile in area.tiles}
    masonry.update(in_buildings.intersection(draft.painted("slit")))
    outside, enclosed = enclose(board, masonry)
    yards = _yards(draft, enclosed)
    stray = outside.intersection(draft.painted("stair"))
    if (stray or not yards) and len(stray) <= MOST_PLACES:
        # The survey goes on as though each gap were shut, to find the other problems too.
        for gap in find_gaps(board, masonry, outside, stray):
            _refuse_gap(draft, gap)
            masonry.update(gap)
        outside, enclosed = enclose(board, masonry)
        yards = _yards(draft, enclosed)
    if not yards:
        _refuse_open_walls(draft, masonry)
        raise GiveUp
    join_outworks(draft, masonry, outside, enclosed)
    yards = _yards(draft, enclosed)
    for tiles in sorted(set(enclosed).difference(yards.values())):
        if board.terrain_at(tiles[0]) in OPEN_GROUND:
            draft.note("This nook is shut in, so nobody will stand in it.", tiles[0])
    _add_yards(draft, yards)
    return outside.intersection(draft.painted(*OPEN_GROUND))


def _add_yards(draft: Draft, yards: dict[tuple[Tile, ...], tuple[Tile, ...]]) -> None:
    """An area of class `ward` belongs to the courtyard that has the most of it."""
    areas: dict[tuple[Tile, ...], Area] = {}
    for area in draft.board.areas_of("ward"):
        held = {tiles: len(set(whole).intersection(area.tiles)) for tiles, whole in yards.items()}
        if not held[its := max(held, key=held.__getitem__)]:
            draft.refuse("This ward is in no courtyard. Move it, or delete it.", area.corner)
        elif areas.setdefault(its, area) is not area:
            draft.refuse("Another ward is in this courtyard already. Delete one.", area.corner)
    for index, tiles in enumerate(sorted(yards, key=len, reverse=True)):
        own, clutter = areas.get(tiles), in_reading_order(set(yards[tiles]).difference(tiles))
        name, plunder = "inner courtyard" if index else "courtyard", draft.plunder_of(own)
        if draft.spans.issuperset(tiles):
            name, plunder = "bridge", plunder or 0
        elif not draft.spans.isdisjoint(tiles):
            name = "barbican yard"
        name = (own and own.name) or name
        yard = draft.add(name, "courtyard", tiles, clutter=clutter, plunder=plunder)
        draft.ward_at.update(dict.fromkeys(yards[tiles], yard.id))


def _yards(
    draft: Draft, enclosed: list[tuple[Tile, ...]]
) -> dict[tuple[Tile, ...], tuple[Tile, ...]]:
    """The ground of each patch that is large or has a way to it, with the whole patch."""
    floor = set(draft.painted(*OPEN_GROUND, "stair"))
    ways = set(draft.painted("stair", "door", "gate", "passage"))
    yards = {}
    for patch in enclosed:
        tiles = tuple(tile for tile in patch if tile in floor)
        if len(tiles) >= SMALLEST_WARD or any(
            near in ways for tile in tiles for near in (tile, *beside(tile))
        ):
            yards[tiles] = patch
    return yards


def _refuse_gap(draft: Draft, gap: tuple[Tile, ...]) -> None:
    terrain = draft.board.terrain_at(gap[0])
    fix = "Paint wall or a gate across it."
    if terrain in ("stair", "slit"):
        fix = f"A {terrain} goes beside the wall, on the inside, and not on it."
    elif terrain not in OPEN_GROUND:
        fix = f"The topmost tile is '{terrain}'; only walls, buildings and gates enclose."
    draft.refuse(f"There is a gap in the walls here. {fix}", gap[0])
    draft.gaps.update(gap)


def _refuse_open_walls(draft: Draft, masonry: set[Tile]) -> None:
    walls = draft.painted("wall")
    if not walls:
        draft.refuse("This map has no castle. Paint walls that enclose a courtyard.")
        return
    ends = [it for it in loose_ends(walls, masonry) if not on_border(draft.board, it)]
    for tile in ends:
        fix = "Close the gap, or run the wall off the map."
        draft.refuse(f"A wall ends here, so the walls enclose no courtyard. {fix}", tile)
    if not ends:
        fix = "Close them all round, with open ground inside."
        if any(on_border(draft.board, tile) for tile in masonry):
            fix = "Where they run off the map, paint stairs against their inner face only."
        draft.refuse(f"The walls enclose no courtyard. {fix}", walls[0])
