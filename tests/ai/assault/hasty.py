from game.ai.assault.search.planner import Effort
from game.ai.assault.warlord import EFFORTS

HASTY = dict.fromkeys(EFFORTS, Effort(doctrines=1, changes=5, playouts=1))
"""A warlord's efforts, small enough for a test."""
