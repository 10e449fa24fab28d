"""Write maps/escalade.png and maps/escalade.tsx."""

from pathlib import Path

from tools.tileset.catalogue import paint_sheet
from tools.tileset.quantise import quantise
from tools.tileset.svg import TILE
from tools.tileset.tsx import tileset_xml

MAPS = Path(__file__).parents[2] / "maps"
PALETTE_ROWS = 76
"""The rows of tiles that choose the colours."""


def main() -> None:
    sheet = paint_sheet()
    picture = MAPS / "escalade.png"
    quantise(sheet.image(), rows=PALETTE_ROWS * TILE).save(picture, optimize=True)
    picture.with_suffix(".tsx").write_bytes(tileset_xml(sheet, picture.name))
    print(f"{len(sheet.tiles)} tiles, {picture.stat().st_size // 1000} kB")


if __name__ == "__main__":
    main()
