"""The order of the sheet. Maps store tile ids, so new tiles go at the end and none ever moves."""

from tools.tileset import (
    battlements,
    fittings,
    land,
    plants,
    props,
    rounds,
    ships,
    slants,
    slopes,
    weathering,
)
from tools.tileset.sheet import Sheet


def paint_sheet() -> Sheet:
    sheet = Sheet()
    for add_tiles in (
        land.add_tiles,
        slopes.add_tiles,
        battlements.add_tiles,
        fittings.add_tiles,
        plants.add_tiles,
        props.add_tiles,
        ships.add_tiles,
        weathering.add_tiles,
        slants.add_tiles,
        rounds.add_tiles,
    ):
        add_tiles(sheet)
    return sheet
