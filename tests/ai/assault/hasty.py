from game.ai.assault.search.planner import Effort
from game.ai.assault.warlord import EFFORTS

HASTY = dict.fromkeys(EFFORTS, Effort(changes=4, finalists=2, playouts=6))
"""A warlord's efforts, small enough for a test."""
