"""What a ruleset offers the rest of the game, as `BOOK` in its package's `book` module."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Generic, TypeVar

from game.board.model import Board
from game.board.outline import Outline, outline_of_areas
from game.core.machine import Ruleset, S
from game.core.rules_model import RulesModel

R = TypeVar("R", bound=RulesModel)

Load = Callable[[str, str, RulesModel | None], Any]
"""The opening state of a scenario, given its name, the ruleset that it must have, and any rules
to lay its own changes over. It raises BadFile."""


@dataclass(frozen=True)
class Switch:
    """A yes-or-no rule that the new-game screen offers."""

    key: str
    """Its path in the rules file, with dots."""
    title: str
    description: str


@dataclass(frozen=True)
class RuleBook(Generic[S, R]):
    ruleset: Ruleset[S]
    model: type[R]
    stock: Path | tuple[Path, ...]
    """The file that holds every rule, or several, each laid over those before it. Scenarios and
    house rules lay their changes over the whole."""
    begin: Callable[[R, Board], S]
    """The state before set-up; its `setup` has `rules` and `board`. BadFile for an unfit map."""
    switches: tuple[Switch, ...] = ()
    outline: Callable[[Board], Outline] = outline_of_areas
    """What the map preview shows. It is asked of unfit maps too, and refuses none."""
    gather: Callable[[S, Load], S] | None = None
    """For a game whose battles are other scenarios: it adds them to what `begin` gave."""
    welcome: Callable[[S, Iterable[tuple[str, Board]]], S] | None = None
    """For one that takes the player's own maps in. Each has a title, and is read when reached."""

    @property
    def stock_files(self) -> tuple[Path, ...]:
        return self.stock if isinstance(self.stock, tuple) else (self.stock,)
