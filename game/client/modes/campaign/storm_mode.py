"""The assault's screens for a storm, where the keep is all and the night is near."""

from collections.abc import Iterator
from dataclasses import replace
from typing import Any

from game.client.modes.base.mode import Command, Controls
from game.client.modes.works.controls.moving import SiegeMoveControls
from game.client.modes.works.mode import WorksMode
from game.core.game import View
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted
from game.rules.assault import moving
from game.rules.assault.actions import Advance
from game.rules.assault.deployments import ways_from_outside
from game.rules.assault.state import Assault


def _oversights(state: Assault, side: Side) -> Iterator[str]:
    """The gravest first."""
    men, held = state.living(side), state.men_at

    def able(to: str) -> int:
        return len(moving.able(state, side, (it for it in men if state.place[it] != to), to).men)

    keep, places = state.castle.keep, state.castle.places
    if not any(held[it][at] for it in held for at in keep) and any(map(able, keep)):
        if side == ATTACKER:
            yield "The keep is empty: a man who goes in now wins the castle."
        elif any(held[ATTACKER][near] for at in keep for near in places[at].links):
            yield "The keep is empty, and the enemy is at its door. If he takes it, all is lost."
    if side != ATTACKER:
        return
    if near := max(map(able, keep), default=0):
        yield f"{counted(near)} could go into the keep, which wins the castle."
    gaps = list(dict.fromkeys(it.inner for it in ways_from_outside(state)))
    for gap in gaps:
        for to in (it for it in places[gap].links if places[it].kind == "courtyard"):
            going = moving.able(state, side, held[ATTACKER][gap], to).men
            if going and not held[DEFENDER][gap]:
                yield f"{counted(len(going))} in the {state.name_of(gap)} could go on in."
        outside = [it for it in men if places[state.place_of(it)].outside]
        if going := moving.able(state, side, outside, gap).men:
            yield f"{counted(len(going))} could go in at the {state.name_of(gap)}."


class StormMoveControls(SiegeMoveControls):
    def done(self) -> Command:
        command, state = super().done(), self.state
        if state.leaving:
            return replace(command, undone=None)
        undone = next(_oversights(state, self.side), None)
        if not (undone or state.moved or self.view.refusal(Advance())):
            undone = "Nobody has advanced."
        if not undone or command.undone:
            return command
        last = state.rules.victory.last_turn
        night = f" Night falls after turn {last}." * (self.side == ATTACKER)
        return replace(command, undone=f"{undone}{night} End your move anyway?")


class StormMode(WorksMode):
    def controls(self, view: View[Any], previous: Controls[Any] | None) -> Controls[Any]:
        if view.phase not in ("attacker_moves", "defender_moves"):
            return super().controls(view, previous)
        step = StormMoveControls(view, self.ground(view.state), self.stands(view.state))
        step.begin(previous)
        return step
