"""Passes a person's input to the mode, and the mode's answers to the game."""

from __future__ import annotations

from collections.abc import Hashable
from dataclasses import replace
from functools import partial
from typing import TYPE_CHECKING

from game.client.modes.base.mode import (
    Box,
    Click,
    Command,
    HandOver,
    LookBack,
    Peek,
    Refusal,
    Response,
)
from game.client.screens.ending.looking_back import look_back
from game.client.screens.play.recap import last_go
from game.client.screens.play.reminder import Reminder
from game.client.shell.dialog import ask
from game.core.errors import IllegalAction

if TYPE_CHECKING:
    from game.client.screens.play.scene import PlayScene


class Orders:
    def __init__(self, scene: PlayScene) -> None:
        self._scene = scene
        self._reminded: Hashable = None
        """The step in which the player was last told of something undone."""

    def picked(self, pick: Click | Box) -> None:
        scene = self._scene
        controls = scene.controls
        if controls is None or scene.director.is_showing:
            scene.skip()
            return
        if scene.playback.behind:  # The click was aimed at a position that has passed.
            scene.skip()
            if scene.playback.behind:
                return
            if isinstance(pick, Click):
                pick = replace(pick, piece=scene.board.stage.piece_at(pick.point))
        if isinstance(pick, Box):
            response = controls.box(pick)
        else:
            response = controls.right_click(pick.tile) if pick.right else controls.click(pick)
        if response is None:
            scene.app.sound("select")
        self.respond(response)

    def respond(self, response: Response) -> None:
        scene = self._scene
        self.leave_advice()
        if scene.director.awaits_throw:
            self.refuse("The die is yet to be thrown.")
        elif isinstance(response, Refusal):
            self.refuse(response.why)
        elif isinstance(response, Peek):
            if scene.turns.can_peek:
                scene.turns.peek()
            else:
                self.refuse("You have no cards lying face down.")
        elif isinstance(response, LookBack):
            look_back(scene.app, scene.game, response)
        elif isinstance(response, HandOver):
            if scene.controls:
                scene.turns.change_seat(scene.controls.view.side, for_this_battle=True)
        elif response is not None:
            step = scene.game.side, scene.game.phase
            try:
                scene.turns.order(response if isinstance(response, tuple) else (response,))
            except IllegalAction as refusal:
                self.refuse(str(refusal))
            else:
                scene.board.taken &= step == (scene.game.side, scene.game.phase)
                scene.log.follow()
                scene.companion.noticed("order")

    def obey(self, command: Command) -> None:
        scene = self._scene
        step = scene.game.side, scene.game.phase, scene.game.turn, command.undone
        if command.refusal:
            self.refuse(command.refusal)
        elif command.undone and scene.app.settings.reminders and step != self._reminded:
            self._reminded = step
            end = partial(self.obey, command)
            scene.app.push(Reminder(scene.app, command.label, command.undone, end))
        elif command.confirm:
            label, then = command.label, partial(self.obey, replace(command, confirm=None))
            ask(scene.app, label, command.confirm, label, then, command.unwise)
        else:
            if command.undone:  # The turns of a raid or a storm all share one month or day.
                self._reminded = None
            scene.companion.pressed(command.label)
            self.respond(command.does() if callable(command.does) else command.does)

    def refuse(self, why: str) -> None:
        scene = self._scene
        scene.notices.message, scene.stale = why, True
        scene.app.sound("refuse")

    def undo(self) -> None:
        scene = self._scene
        try:
            scene.turns.undo()
        except IllegalAction as refusal:
            self.refuse(str(refusal))
        else:
            self.leave_advice()
            scene.companion.noticed("undo")

    def redo(self) -> None:
        if refusal := self._scene.match.redo_refusal():
            self.refuse(refusal)
        else:
            self.leave_advice()
            self._scene.turns.redo()
            self._scene.companion.noticed("redo")

    def pick_all(self) -> None:
        scene = self._scene
        if scene.controls and scene.turns.decision_in_view:
            self.respond(scene.controls.pick_all(scene.board.everything()))

    def go_on(self) -> None:
        """The main button."""
        scene = self._scene
        if advice := scene.suggestion.advice:
            self.respond(advice.action)
        elif scene.controls and scene.turns.decision_in_view:
            self.obey(scene.controls.done())
        elif scene.game.result and not (scene.turns.busy or scene.playback.behind):
            scene.show_result()
        else:
            scene.skip()

    def suggest(self) -> None:
        scene = self._scene
        if why := scene.suggestion.refusal(scene.controls):
            self.refuse(why)
        elif not self.leave_advice() and scene.controls:
            scene.playback.catch_up()
            scene.suggestion.ask(scene.controls)
            scene.companion.noticed("suggest")

    def leave_advice(self) -> bool:
        """True if there was any."""
        scene = self._scene
        scene.refresh()
        return scene.suggestion.drop()

    def watch_again(self) -> None:
        scene = self._scene
        side = scene.playback.viewer
        ready = side and scene.controls and scene.controls.view.side == side
        if (
            side
            and ready
            and (steps := scene.recap or last_go(scene.game.history, side, scene.mode))
        ):
            self.leave_advice()
            scene.playback.rewind(steps.start)
            scene.companion.noticed("watch")
        else:
            self.refuse("There is no step of the other side's to watch again.")
