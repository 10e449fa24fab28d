"""Works out a castle from painted terrain and a few named areas."""

from collections.abc import Mapping
from contextlib import suppress
from typing import NamedTuple

from game.board.model import Board
from game.board.outline import Outline
from game.board.vocabulary import Vocabulary
from game.core.errors import Problem
from game.core.sides import Side
from game.rules.castle.model import Castle
from game.rules.castle.survey import format_1
from game.rules.castle.survey.approaches import find_approaches
from game.rules.castle.survey.buildings import find_buildings, join_roofs
from game.rules.castle.survey.draft import Draft, GiveUp
from game.rules.castle.survey.enclosure import find_courtyards
from game.rules.castle.survey.feet import mark_timber
from game.rules.castle.survey.gates import find_gates
from game.rules.castle.survey.idle_moats import note_idle_moats
from game.rules.castle.survey.inner_walls import find_inner_walls
from game.rules.castle.survey.preview import outline_of
from game.rules.castle.survey.reach import check_reach, check_room, check_ways_in
from game.rules.castle.survey.sight import find_sight
from game.rules.castle.survey.slips import note_slips
from game.rules.castle.survey.vocabulary import VOCABULARY
from game.rules.castle.survey.walls import find_stairs, find_walks, find_wall_slits


class Means(NamedTuple):
    """What the attackers have to get in with."""

    ladders: bool = True
    least_crew: int = 4


USUAL_MEANS = Means()


class LandSurvey(NamedTuple):
    board: Board
    """In today's vocabulary."""
    castle: Castle
    """It has no places if the map has no castle."""
    problems: tuple[Problem, ...]
    notes: tuple[Problem, ...] = ()


def survey(
    board: Board,
    armies: Mapping[Side, int] | None = None,
    words: Vocabulary = VOCABULARY,
    means: Means = USUAL_MEANS,
) -> Castle:
    """Raises BadFile, with every problem found, for a map that these armies cannot play on.

    A ruleset that reads more of the map passes `VOCABULARY | its own`.
    """
    draft = _surveyed(Draft(format_1.for_assault(board)), armies or {}, words, means)
    draft.stop_if_refused()
    return draft.castle()


def survey_with_notes(board: Board) -> tuple[Castle, list[Problem]]:
    """Raises BadFile, as `survey` does."""
    draft = _surveyed(Draft(board), {}, VOCABULARY)
    draft.stop_if_refused()
    return draft.castle(), list(draft.notes)


def outline(board: Board, words: Vocabulary = VOCABULARY) -> Outline:
    """As much as can be made out, even of a castle that cannot be played."""
    draft = _surveyed(Draft(format_1.for_assault(board)), {}, words)
    if not draft.problems:
        note_idle_moats(draft)  # Not among the slips, for which the generator rejects a castle.
    return outline_of(draft.castle(), (*words.notes(draft.board), *draft.notes))


def land_survey(board: Board) -> LandSurvey:
    """For the land rules, in which no man needs a stair or a door."""
    if not board.areas_of("side"):
        board, castle = format_1.for_land_rules(board)
        return LandSurvey(board, castle, tuple(VOCABULARY.problems(board)))
    draft = _surveyed(Draft(board, assaulted=False), {}, VOCABULARY)
    return LandSurvey(board, draft.castle(), tuple(draft.problems), tuple(draft.notes))


def _surveyed(
    draft: Draft, armies: Mapping[Side, int], words: Vocabulary, means: Means = USUAL_MEANS
) -> Draft:
    with suppress(GiveUp):
        for problem in words.problems(draft.board):
            draft.refuse(problem.message, problem.tile)
        outside = find_courtyards(draft)
        find_walks(draft, outside)
        find_buildings(draft)
        find_stairs(draft)
        join_roofs(draft)
        find_wall_slits(draft)
        find_approaches(draft, outside)
        find_gates(draft)
        check_reach(draft)
        check_room(draft, armies)
        if draft.assaulted:
            find_inner_walls(draft)
            mark_timber(draft)
            check_ways_in(draft, *means)
            note_slips(draft)
        find_sight(draft)
    return draft
