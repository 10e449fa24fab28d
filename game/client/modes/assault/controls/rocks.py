"""Step 6: each rock goes down a ladder or onto the ground."""

from collections.abc import Hashable, Sequence

from game.board.model import Tile
from game.client.contract.readouts import Tooltip, percent
from game.client.contract.shapes import Arrow, Mark, Overlay, Region, Tag
from game.client.modes.assault import odds
from game.client.modes.assault.controls.base import AssaultControls
from game.client.modes.base.mode import Click, Command, Controls, Refusal, Response
from game.core.odds import mean
from game.rules.assault import rocks
from game.rules.assault.actions import Drop, DropRocks
from game.rules.assault.state import Assault

_PLAINLY_BETTER = 2
"""Times as many kills."""


def obvious_rocks(state: Assault) -> DropRocks | None:
    """If every man has one mark that is plainly his best, and no named man is at another."""
    choices = rocks.choices(state).values()
    for first, *others in choices:
        best = mean(odds.rock_kills(state, first))
        for other in others:
            if _PLAINLY_BETTER * mean(odds.rock_kills(state, other)) > best:
                return None
            if not set(state.setup.named).isdisjoint(rocks.below(state, other)):
                return None
    return DropRocks(tuple(drops[0] for drops in choices))


class RockControls(AssaultControls):
    def begin(self, previous: Controls[Assault] | None) -> None:
        self._drops = rocks.choices(self.state)
        """Each man's choices, the one that he will take first."""

    def prompt(self) -> str:
        return "drop your rocks, or click a ringed man to change his aim"

    def done(self) -> Command:
        return Command("Drop rocks", DropRocks(tuple(drops[0] for drops in self._drops.values())))

    def overlay(self, hover: Tile | None) -> Overlay:
        marks: dict[Hashable, Mark] = dict.fromkeys(self._drops, "ready")
        chosen = [drops[0] for drops in self._drops.values() if len(drops) > 1]
        marks.update({drop.man: "selected" for drop in chosen})
        arrows = [self.preview.fall_of(drop) for drop in chosen]
        tags = [self._tag(drop, arrow) for drop, arrow in zip(chosen, arrows, strict=True)]
        return Overlay([Region(self.targets(), "pickable")], arrows, tags, marks, dim=False)

    def targets(self) -> Sequence[Tile]:
        return [self.tile_of(man) for man, drops in self._drops.items() if len(drops) > 1]

    def tooltip(self, tile: Tile) -> Tooltip | None:
        man = self.man_of(self.click_at(tile))
        if man is None or not self.own([man]):
            return None
        if man in self._drops:
            return odds.of_rock(self.state, self._drops[man][0])
        return Tooltip("No rock", refusal=self._refusal(man))

    def click(self, click: Click) -> Response:
        for man in self.own([click.piece]):
            if man not in self._drops:
                return Refusal(self._refusal(man))
            self._drops[man].append(self._drops[man].pop(0))
        return None

    def _refusal(self, man: int) -> str:
        return rocks.cannot_drop(self.state, man) or "Nobody is below him."

    def _tag(self, drop: Drop, arrow: Arrow) -> Tag:
        kills = 1 - odds.rock_kills(self.state, drop).get(0, 0)
        return Tag(arrow.end, f"kill {percent(kills)}", self.side)
