"""Works out a castle from painted terrain and a few named areas."""

from collections.abc import Mapping
from contextlib import suppress

from game.board.model import Board
from game.board.outline import Outline
from game.board.vocabulary import Vocabulary
from game.core.sides import Side
from game.rules.castle.model import Castle
from game.rules.castle.survey.approaches import find_approaches
from game.rules.castle.survey.buildings import find_buildings
from game.rules.castle.survey.draft import Draft, GiveUp
from game.rules.castle.survey.enclosure import find_courtyards
from game.rules.castle.survey.gates import find_gates
from game.rules.castle.survey.preview import outline_of
from game.rules.castle.survey.reach import check_reach, check_room
from game.rules.castle.survey.sight import find_sight
from game.rules.castle.survey.vocabulary import VOCABULARY
from game.rules.castle.survey.walls import find_stairs, find_walks, find_wall_slits


def survey(
    board: Board, armies: Mapping[Side, int] | None = None, words: Vocabulary = VOCABULARY
) -> Castle:
    """Raises BadFile, with every problem found, for a map that these armies cannot play on.

    A ruleset that reads more of the map passes `VOCABULARY | its own`.
    """
    draft = _surveyed(board, armies or {}, words)
    draft.stop_if_refused()
    return draft.castle()


def outline(board: Board, words: Vocabulary = VOCABULARY) -> Outline:
    """As much as can be made out, even of a castle that cannot be played."""
    draft = _surveyed(board, {}, words)
    return outline_of(draft.castle(), (*words.notes(board), *draft.notes))


def _surveyed(board: Board, armies: Mapping[Side, int], words: Vocabulary) -> Draft:
    draft = Draft(board)
    with suppress(GiveUp):
        for problem in words.problems(board):
            draft.refuse(problem.message, problem.tile)
        outside = find_courtyards(draft)
        find_walks(draft, outside)
        find_buildings(draft)
        find_stairs(draft)
        find_wall_slits(draft)
        find_approaches(draft, outside)
        find_gates(draft)
        check_reach(draft)
        check_room(draft, armies)
        find_sight(draft)
    return draft
