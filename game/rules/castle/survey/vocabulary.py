"""The names by which a map tells of a castle. Players' maps use them, so they never change."""

from game.board.vocabulary import Vocabulary

BUILDINGS = ("tower", "keep")
MASONRY = ("wall", "roof", "room", "door", "passage", "gate")
OPEN_GROUND = ("ground", "hill", "moat", "marsh", "ford", "bridge")
RALLY_POINTS = ("camp", "bridge", "village", "crossroads")

FARTHEST_MOAT = 8
"""A ditch more tiles than this from the walls is scenery."""
WIDEST_WADE = 4

MEASURES = {
    "gate_width": 15,
    "door_width": 4,
    "stair_width": 4,
    "foot_depth": 2,
    "edge_depth": 2,
    "hill_depth": 2,
}
"""The map's properties, and their values where it is silent."""
LARGEST_MEASURE = 99

VOCABULARY = Vocabulary(
    terrains=(*OPEN_GROUND, "water", "obstacle", *MASONRY, "stair", "slit"),
    classes={
        "side": ("plunder",),
        "ward": ("plunder",),
        "gate": ("gate_width", "metal"),
        **dict.fromkeys(BUILDINGS, ("door_width", "stair_width", "plunder")),
        **dict.fromkeys((*RALLY_POINTS, "start"), ()),
        "objective": ("worth", "only_for"),
    },
    properties=tuple(MEASURES),
)
