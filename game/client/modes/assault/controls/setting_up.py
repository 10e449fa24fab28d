"""Set-up: a ready deployment, changed by the same clicks as make a move."""

from collections.abc import Sequence

from game.client.modes.assault.controls.moving import MoveControls
from game.client.modes.base.mode import Command, Controls
from game.core.machine import Done
from game.rules.assault.deployments import ready_deployments, stands_as
from game.rules.assault.state import Assault


class SetUpControls(MoveControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        super().begin(previous)
        self.aiming.hold_fire(self._idle)
        self._ready = list(ready_deployments(self.state, self.side))

    def prompt(self) -> str:
        return super().prompt() if self.picked else "take a ready deployment, or pick men to move"

    def done(self) -> Command:
        return Command("Ready", Done())

    def commands(self) -> Sequence[Command]:
        if self.picked:
            return super().commands()
        group = "Ready deployments"
        taken = next((it for it in self._ready if stands_as(self.state, it)), None)
        return [
            Command(it.title, it, str(number), chosen=it is taken, group=group)
            for number, it in enumerate(self._ready, 1)
        ]
