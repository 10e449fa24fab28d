"""One muted palette for the whole table, so that the painted figures stand out on it."""

from PIL import ImageColor

SHADE = "#1d1d1a"
LIGHT = "#f4eab0"
WHITE = "#f6f0de"

GRASS = "#707f4b"
LEAF = "#4c6a38"
PINE = "#36553f"
EARTH = "#948362"
TRACK = "#a3936d"
MUD = "#6f5b3e"
SAND = "#bbad86"
WATER = "#4c757c"
BOG = "#5b6c4b"
STONE = "#aea48c"
TIMBER = "#866c4c"
STRAW = "#b89f5e"
CANVAS = "#d6cbab"
IRON = "#45464a"
MADDER = "#9a4a38"
OCHRE = "#c9a348"
HEATHER = "#9a84a8"


def mix(colour: str, other: str, share: float) -> str:
    pairs = zip(ImageColor.getrgb(colour), ImageColor.getrgb(other), strict=True)
    return "#" + "".join(f"{round(a + (b - a) * share):02x}" for a, b in pairs)


def tone(colour: str, light: float) -> str:
    """The colour in more light (up to 1) or less (down to -1)."""
    return mix(colour, WHITE if light > 0 else SHADE, abs(light))
