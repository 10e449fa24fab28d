"""A move tried on a copy of the game: where each man would stand, and what would come of it."""

from collections.abc import Iterator
from functools import cached_property

from game.client.contract.readouts import Tooltip
from game.client.contract.shapes import Arrow, Overlay, Tag
from game.client.modes.assault import odds, pieces
from game.client.modes.assault.stands import Stands
from game.core.game import View
from game.core.sides import ATTACKER, ENEMY
from game.core.words import counted, sentence
from game.rules.assault import carrying, plunder
from game.rules.assault.actions import Carry, Move, Swap
from game.rules.assault.state import Assault

_LOADS_LISTED = 8


class Trial:
    """None of these orders throws a die, so the copy's position is the one that will come."""

    def __init__(self, view: View[Assault], stands: Stands, order: Move | Swap | Carry) -> None:
        self._before, self._side, self._order = view.state, view.side, order
        game = view.sample(0)
        game.apply(order)
        self._after, self._was = game.state, stands
        self._stands = type(stands)(stands.ground, game.state)
        self._men = (order.man, order.other) if isinstance(order, Swap) else order.men
        self._fights = [
            it for it in self._stands.fights if set(it.men_of(view.side)).intersection(self._men)
        ]

    @cached_property
    def shown(self) -> Overlay:
        """A ghost where each man will stand, and an arrow from it to the man he will fight.

        In a melee that is drawn up afresh, arrows to where the foes stand now would be a tangle.
        """
        stands, side = self._stands, self._side
        placed = pieces.pieces(stands.ground, stands, self._after)
        blows = [
            Arrow(stands.at[man], self._was.at[foe], "bad")
            for fight in self._fights
            for man in fight.men_of(side)
            for foe in fight.men_of(ENEMY[side])
            if man in self._men and (len(self._fights) == 1 or stands.at[foe] == self._was.at[foe])
        ]
        return Overlay(
            arrows=blows,
            tags=[Tag(stands.middle(self._men), text, side) for text in [self._badge()] if text],
            ghosts=[piece for piece in placed if piece.key in self._men],
        )

    def tooltip(self, *remarks: str) -> Tooltip:
        title, lines = self._title(), [*remarks, *self._remarks()]
        if len(self._fights) == 1:
            fight = odds.of_fight(self._after, self._side, self._fights[0])
            return Tooltip(title, [*lines, f"{fight.title}.", *fight.lines], fight.odds)
        if not self._fights:
            return Tooltip(title, lines)
        each = (odds.of_fight(self._after, self._side, it) for it in self._fights)
        worst = max(each, key=lambda it: it.odds[1].chance - it.odds[0].chance)
        lines.append(f"{counted(len(self._fights), 'fight')}, if the enemy stands.")
        lines.append(f"{worst.title} is the hardest.")
        return Tooltip(title, lines, odds.of_fights(self._after, self._side, self._fights))

    def _badge(self) -> str:
        """The figures that decide the choice."""
        figures = []
        if self._fights:
            figures.append(odds.kills_and_losses(self._after, self._side, self._fights))
        if saved := self._haul():
            figures.append(f"save {saved}")
        if gain := self._gain:
            verb = "give up" if gain < 0 else "take" if self._side == ATTACKER else "deny"
            figures.append(f"{verb} {abs(gain)}")
        return ", ".join(figures)

    def _haul(self) -> int:
        if not isinstance(self._order, Carry):
            return 0
        return carrying.haul(self._before, self._before.place_of(self._men[0]), len(self._men))

    @cached_property
    def _gain(self) -> int:
        """In plunder, for the side that moves, if the turn ended so."""
        before, after = (
            sum(plunder.worth_of(state, at) for at in plunder.in_hand(state))
            for state in (self._before, self._after)
        )
        return after - before if self._side == ATTACKER else before - after

    def _title(self) -> str:
        state, order = self._before, self._order
        if isinstance(order, Swap):
            return f"Change places with the {state.setup.men[order.other].title}"
        if isinstance(order, Carry):
            return f"Carry {self._haul()} of the stores to the {state.name_of(order.to)}"
        way = "along" if all(state.place[man] == order.to for man in self._men) else "to"
        return f"Send {counted(len(self._men))} {way} the {state.name_of(order.to)}"

    def _remarks(self) -> Iterator[str]:
        before, after = self._before, self._after
        if isinstance(self._order, Swap) and before.turn:
            yield "It is the move of both, so neither shoots or drops a rock."
        if isinstance(self._order, Carry):
            again = before.turn + before.rules.plunder.stowing + 1
            yield f"{sentence(counted(len(self._men)))} can go, and may move again in turn {again}."
            loads = carrying.loads(before, before.place_of(self._men[0]))
            worths = ", ".join(map(str, loads[:_LOADS_LISTED]))
            yield f"The loads left are worth {worths}{'…' * (len(loads) > _LOADS_LISTED)}"
        if after.ram != before.ram:
            yield "The ram goes with them."
        elif len(after.crew) < len(before.crew):
            yield "They leave the ram behind."
        if (gain := self._gain) < 0:
            yield f"That gives up {-gain} in plunder, in the place that they leave."
        elif gain and self._side == ATTACKER:
            yield f"They take {gain} in plunder, if no defender is there at the end of the turn."
        elif gain:
            yield f"That saves {gain} in plunder, if one of them lives through the turn."
