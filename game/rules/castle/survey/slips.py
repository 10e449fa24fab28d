"""Notes on what can be played, but was probably not meant."""

from itertools import combinations

from game.board.grid import around, patches, spread
from game.board.model import Area
from game.rules.castle.survey.draft import Draft
from game.rules.castle.survey.vocabulary import FARTHEST_MOAT, MASONRY


def note_slips(draft: Draft) -> None:
    _note_merged_sides(draft)
    _note_far_ditches(draft)


def _note_merged_sides(draft: Draft) -> None:
    """Walls that face opposite ways are seldom meant to be one side."""
    areas = draft.board.areas_of("side")
    shares = draft.shared_out(areas, "wall")
    facing: dict[str, list[tuple[Area, set[tuple[int, int]]]]] = {}
    for area, tiles in zip(areas, shares, strict=True):
        crenels = [draft.crenels[draft.crenel_at[it]] for it in tiles if it in draft.crenel_at]
        outer = [it for it in crenels if draft.places[it.walk].sides]
        steps = [(it.below[0] - it.tile[0], it.below[1] - it.tile[1]) for it in outer if it.below]
        chief = {step for step in steps if steps.count(step) * 2 > len(steps)}
        facing.setdefault(area.name.casefold(), []).append((area, chief))
    for same in facing.values():
        for (_, ways), (area, other) in combinations(same, 2):
            if any((-dx, -dy) in other for dx, dy in ways):
                message = (
                    f"{len(same)} areas are named '{area.name}', so they are one side, with one "
                    "start line and one side's share of ladders. Give each its own name."
                )
                draft.note(message, area.corner)
                break


def _note_far_ditches(draft: Draft) -> None:
    if not (moat := draft.painted("moat")):
        return
    near = spread(dict.fromkeys(draft.painted(*MASONRY)), set(draft.board.tiles()))
    walls = (it for it in draft.places.values() if it.kind == "foot" and not it.gate)
    feet = {tile for it in walls for tile in it.tiles}
    feet.update(*(it.tiles for it in draft.stretches.values()))
    for ditch in patches(moat, around):
        if draft.ward_at.keys() >= set(ditch):
            draft.note("This ditch is inside the walls, so it hinders nobody.", ditch[0])
        elif all(near[tile][0] > FARTHEST_MOAT for tile in ditch):
            far = f"more than {FARTHEST_MOAT} tiles from the walls"
            draft.note(f"This ditch is {far}, so it hinders nobody.", ditch[0])
        elif feet.isdisjoint(ditch):
            draft.note("This ditch is at no wall's foot, so it hinders nobody.", ditch[0])
