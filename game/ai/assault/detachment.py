"""The men whom a commander is given. In siege works, the rest have other work."""

from collections.abc import Iterable

from game.ai.assault.marching import idle
from game.core.sides import Side
from game.rules.assault.state import Assault


class Detachment:
    """All of a side, less the `others`."""

    def __init__(self, state: Assault, side: Side, others: Iterable[int] = ()) -> None:
        self._state, self._side, self.others = state, side, frozenset(others)
        self.busy = state.moved | self.others
        """Those to whom he can give no order now."""
        self.baskets = state.baskets - self.others

    def idle(self, place: str) -> list[int]:
        """His men at a place who are free to move, the best first."""
        men = idle(self._state, self._side, place)
        return [man for man in men if man not in self.others] if self.others else men
