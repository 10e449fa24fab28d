"""How a map looks. It holds its own images, so that a save can be drawn without the map."""

from dataclasses import dataclass


@dataclass(frozen=True)
class Sprite:
    """A rectangle of one of the images. A diagonal flip is made first, as in Tiled."""

    image: int
    rect: tuple[int, int, int, int]
    flip_x: bool = False
    flip_y: bool = False
    flip_diagonal: bool = False


@dataclass(frozen=True)
class Layer:
    """A visible layer: each stamp is a sprite and the map pixel of its top left corner."""

    stamps: tuple[tuple[int, int, int], ...]
    opacity: float = 1.0


@dataclass(frozen=True)
class Picture:
    tile_size: tuple[int, int] = (1, 1)
    images: tuple[bytes, ...] = ()
    sprites: tuple[Sprite, ...] = ()
    layers: tuple[Layer, ...] = ()
