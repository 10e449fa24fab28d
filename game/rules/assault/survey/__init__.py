"""Works out a castle from painted terrain and a few named areas."""

from game.board.model import Board
from game.rules.assault.castle import Castle
from game.rules.assault.survey.approaches import find_approaches
from game.rules.assault.survey.buildings import find_buildings
from game.rules.assault.survey.draft import Draft
from game.rules.assault.survey.enclosure import find_courtyards
from game.rules.assault.survey.gates import find_gates
from game.rules.assault.survey.reach import check_reach
from game.rules.assault.survey.sight import find_sight
from game.rules.assault.survey.walls import find_stairs, find_walks, find_wall_slits


def survey(board: Board) -> Castle:
    """Raises BadFile, with every problem found, for a map that cannot be played."""
    draft = Draft(board)
    outside = find_courtyards(draft)
    if not draft.places:  # With no inside, all else would be noise.
        draft.stop_if_refused()
    find_walks(draft, outside)
    find_buildings(draft)
    find_stairs(draft)
    find_wall_slits(draft)
    find_approaches(draft, outside)
    find_gates(draft)
    check_reach(draft)
    draft.stop_if_refused()
    find_sight(draft)
    return draft.castle()
