"""Render each SVG beside this file to `assets/pictures/`: `python -m tools.pictures`.

The paintings use filters and clips, which pygame's loader drops, so the game ships JPEGs.
"""

import io
from pathlib import Path

import resvg_py
from PIL import Image

SOURCES = Path(__file__).parent
PICTURES = SOURCES.parents[1] / "assets" / "pictures"


def main() -> None:
    PICTURES.mkdir(exist_ok=True)
    for source in sorted(SOURCES.glob("*.svg")):
        png = bytes(resvg_py.svg_to_bytes(svg_path=str(source)))
        target = PICTURES / f"{source.stem}.jpg"
        # Full-resolution colour keeps small red shields sharp against the dark hill.
        Image.open(io.BytesIO(png)).convert("RGB").save(
            target, quality=82, subsampling=0, optimize=True
        )
        print(f"{target.name}: {target.stat().st_size // 1000} KB")


if __name__ == "__main__":
    main()
