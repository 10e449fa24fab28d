"""A map that is being edited: read again whenever it is saved."""

from contextlib import suppress
from pathlib import Path

from game.board.model import Board
from game.board.outline import Outline
from game.board.tiled import files_of, read_board
from game.core.errors import BadFile, Problem
from game.library.games import rules_in_force
from game.library.map_files import written_times
from game.library.maps import scenario_for
from game.library.rulesets import book_of
from game.library.scenario_file import Scenario, read_scenario
from game.library.scenarios import scenario_files_in
from game.library.unpacking import FOLDER_SCENARIO


class WatchedMap:
    def __init__(self, path: Path, scenario: Scenario | None = None) -> None:
        self.path = path.resolve()
        self.scenario = self._given = scenario
        self.board: Board | None = None
        """The last that could be read."""
        self.outline = Outline()
        self.problems: tuple[Problem, ...] = ()
        self.readable = False
        """Whether `board` is the file as it is now."""
        self._read()

    def poll(self) -> bool:
        """True if a file has changed, and the map has been read again."""
        changed = written_times(self._files) != self._written
        if changed:
            self._read()
        return changed

    def _read(self) -> None:
        # Times are taken first, so that a save made during the reading is not missed.
        self._files = [self.path, self.path.parent / FOLDER_SCENARIO]
        self._written = written_times(self._files)
        self._watch([*files_of(self.path), *scenario_files_in(self.path.parent, deeper=0)])
        self.readable, self.problems = False, ()
        try:
            board = read_board(self.path)
            self.scenario = self._scenario_of(board)
            book = book_of(self.scenario.ruleset)
            self.board, self.outline, self.readable = board, book.outline(board), True
            self._watch([self.scenario.path, self.scenario.house_rules or self.path])
            book.begin(rules_in_force(self.scenario), board)
        except BadFile as bad:
            self.problems = bad.problems

    def _watch(self, files: list[Path]) -> None:
        self._files += files
        self._written += written_times(files)

    def _scenario_of(self, board: Board) -> Scenario:
        if self._given is None:
            return scenario_for(self.path, board)
        with suppress(BadFile):
            return read_scenario(self._given.path, self._given.name)
        return self._given
