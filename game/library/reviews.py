"""The review of a finished game, for any ruleset that has a coach."""

from collections.abc import Callable
from importlib import import_module
from typing import Any

from game.ai.review.coach import Coach
from game.ai.review.findings import Review
from game.ai.review.reviewing import review
from game.core.game import Game
from game.library.players import onlookers


def cannot_review(game: Game[Any]) -> str | None:
    if _coach(game) is None:
        return "Only an assault or siege works can be reviewed, and a season's raids from its saga."
    # An unfinished game's review would tell its secrets, and what to do next.
    return None if game.result else "Only a finished game can be reviewed."


def review_of(game: Game[Any], done: Callable[[float], object] = lambda share: None) -> Review:
    """The same game always gets the same review. Raises ValueError if it can have none."""
    coach = _coach(game)
    if (why := cannot_review(game)) or coach is None:
        raise ValueError(why)
    return review(game, coach, onlookers(game), done)


def _coach(game: Game[Any]) -> Coach | None:
    seeded = getattr(import_module(f"game.ai.{game.ruleset.name}.players"), "COACH", None)
    coach: Coach | None = seeded and seeded(game.notes.get("seed") or 0)
    return coach
