"""Where a side's archers will shoot when its move ends."""

from collections.abc import Iterable
from copy import copy
from typing import Self

from game.core.sides import Side
from game.rules.assault import shooting
from game.rules.assault.actions import Shoot, Volley
from game.rules.assault.state import Assault


class ArcherAims:
    def __init__(self, state: Assault, side: Side, chosen: dict[int, str | None]) -> None:
        self._state, self._side = state, side
        self.chosen = chosen
        """The player's own choices, by archer. None holds his fire."""
        self._proposed = {
            archer: at
            for archers, at in shooting.proposal(state, side).volleys
            for archer in archers
        }
        self._able = [
            archer
            for place, men in state.men_at[side].items()
            if men
            for archer in shooting.archers_at(state, side, place)
        ]

    def archers_among(self, men: Iterable[int]) -> list[int]:
        return [man for man in men if man in self._able]

    def volley_at(self, men: Iterable[int], place: str) -> Volley | None:
        """For those of the men who can shoot there."""
        archers = tuple(man for man in self.archers_among(men) if not self.refusal(man, place))
        return Volley(archers, place) if archers else None

    def refusal(self, archer: int, place: str) -> str | None:
        return shooting.cannot_target(self._state, self._side, self._state.place_of(archer), place)

    def targets_of(self, men: Iterable[int]) -> list[str]:
        origins = dict.fromkeys(map(self._state.place_of, self.archers_among(men)))
        return [
            at for origin in origins for at in shooting.targets(self._state, self._side, origin)
        ]

    def aim_of(self, archer: int) -> str | None:
        at = self.chosen.get(archer, self._proposed.get(archer))
        return self._proposed.get(archer) if at and self.refusal(archer, at) else at

    def with_volley(self, volley: Volley) -> Self:
        aims = copy(self)
        aims.chosen = self.chosen | dict.fromkeys(volley.archers, volley.at)
        return aims

    def hold_fire(self, archers: list[int]) -> None:
        self.chosen |= dict.fromkeys(archers)

    def open_fire(self, archers: list[int]) -> None:
        self.chosen |= {man: at for man in archers for at in self.targets_of([man])[:1]}

    def order(self) -> Shoot:
        volleys: dict[tuple[str, str], list[int]] = {}
        for archer in self._able:
            if at := self.aim_of(archer):
                volleys.setdefault((self._state.place_of(archer), at), []).append(archer)
        loosed = tuple(Volley(tuple(archers), at) for (_, at), archers in volleys.items())
        return Shoot(loosed, stand_by=None not in self.chosen.values())
