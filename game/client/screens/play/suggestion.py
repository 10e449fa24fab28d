"""What the veteran would do now, for the player to take or leave."""

from collections.abc import Callable
from concurrent.futures import Future
from functools import partial
from typing import Any

from game.ai.player import Advice, Adviser
from game.client.contract.shapes import Overlay
from game.client.modes.base.mode import Controls, Mode
from game.client.screens.common.thinker import think
from game.core.game import Game
from game.core.sides import SIDES, Side
from game.library import players

ADVISER = "veteran"


class Suggestion:
    """It lasts for one decision. The veteran is shown the player's view, and nothing more."""

    def __init__(self, game: Game[Any], mode: Mode[Any], wake: Callable[[], None]) -> None:
        self._game, self._mode, self._wake = game, mode, wake
        self._advisers: dict[Side, Adviser] = {}
        for side in SIDES:
            cast = [it for it in players.built_in_players(game.ruleset.name) if side in it.sides]
            for veteran in (it.seeded(0) for it in cast if it.name == ADVISER):
                if isinstance(veteran, Adviser):
                    self._advisers[side] = veteran
        self._asked_by: Controls[Any] | None = None
        self.thought: Future[Advice] | None = None
        self.advice: Advice | None = None
        self.preview = Overlay()

    def refusal(self, controls: Controls[Any] | None) -> str | None:
        if controls is None:
            return "The veteran speaks when it is your turn to act."
        if controls.needs_peek:
            return "Peek at your cards first, so that the veteran can see them."
        return None if controls.view.side in self._advisers else "No veteran knows this game."

    def ask(self, controls: Controls[Any]) -> None:
        view = controls.view
        if view.ruleset is not self._game.ruleset:  # A battle's, and he advises on the whole game.
            view = self._game.view(view.side).around(view)
        self._asked_by = controls
        self.thought = think(partial(self._advisers[view.side].advise, view), self._wake)

    def drop(self) -> bool:
        """True if there was one, given or on its way."""
        had = self._asked_by is not None
        self._asked_by = self.thought = self.advice = None
        return had

    def arrived(self) -> bool:
        """True once, when the veteran has made up his mind."""
        if not (self._asked_by and self.thought and self.thought.done()):
            return False
        self.advice, self.thought = self.thought.result(), None
        self.preview = self._mode.preview(self._asked_by.view, self.advice.action)
        return True
