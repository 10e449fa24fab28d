"""How much a map may hold. Each limit is checked before the work that it bounds is done."""

from dataclasses import dataclass

from game.core.errors import BadFile
from game.core.files import MIB

FORMAT_VERSION = 1
FILE_BYTES = 8 * MIB
MAP_SIDE = 256
IMAGE_SIDE = 8192
NESTING = 32
TERRAIN_LETTERS = 64
COORDINATE = 10_000_000
PROBLEMS_LISTED = 100

TOO_DEEP = f"It is nested more than the limit of {NESTING} deep. Use fewer groups within groups."


class PastLimit(BadFile):
    """Ends the reading at once, where other problems are noted and passed over."""


@dataclass(frozen=True)
class Allowance:
    """Something counted over a map and all the files that it uses."""

    most: int
    what: str
    fix: str


BYTES = Allowance(16 * MIB, "bytes in its files", "Use smaller images.")
FILES = Allowance(1000, "files", "Join single images into a tileset image.")
ELEMENTS = Allowance(150_000, "elements", "In Map > Map Properties, set Tile Layer Format to CSV.")
LAYERS = Allowance(64, "layers and groups", "Merge or remove some.")
CELLS = Allowance(8 * MAP_SIDE**2, "cells in its layers", "Merge or remove some layers.")
TILE_TYPES = Allowance(10_000, "different tiles", "Show a large picture in an image layer.")
OBJECTS = Allowance(5000, "objects", "Remove some, or paint them as tiles.")
LETTERS = Allowance(1_000_000, "letters in its objects' names and properties", "Shorten them.")
CORNERS = Allowance(10_000, "polygon corners", "Draw simpler shapes.")
COVERED = Allowance(8 * MAP_SIDE**2, "tiles under its objects", "Draw fewer or smaller objects.")
IMAGE_PIXELS = Allowance(32_000_000, "pixels in its images", "Use smaller images.")
SPRITE_PIXELS = Allowance(
    64_000_000, "pixels in its different tiles", "Stretch or turn fewer tile objects."
)
