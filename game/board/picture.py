"""How a map looks. It holds its own images, so that a save can be drawn without the map."""

from dataclasses import dataclass

Tint = tuple[int, int, int, int]
"""Red, green, blue and alpha, by which a sprite's own are multiplied."""

UNTINTED: Tint = (255, 255, 255, 255)


@dataclass(frozen=True)
class TileImage:
    """A rectangle of one of the images. A diagonal flip is made first, as in Tiled."""

    image: int
    rect: tuple[int, int, int, int]
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False
    size: tuple[int, int] | None = None
    """The map pixels to which it is stretched after flipping, if not its own."""
    rotation: float = 0.0
    """Degrees clockwise, turned last. A stamp then places the box round the turned sprite."""
    tint: Tint = UNTINTED
    transparent: tuple[int, int, int] | None = None
    """A colour of the image that is not drawn."""


@dataclass(frozen=True)
class PictureLayer:
    """A visible layer: each stamp is a sprite and the map pixel of its top left corner."""

    stamps: tuple[tuple[int, int, int], ...]
    opacity: float = 1.0


@dataclass(frozen=True)
class Picture:
    tile_size: tuple[int, int] = (1, 1)
    images: tuple[bytes, ...] = ()
    sprites: tuple[TileImage, ...] = ()
    layers: tuple[PictureLayer, ...] = ()
