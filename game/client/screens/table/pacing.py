"""A turn has a budget of seconds. Its steps are shown just fast enough to keep within it."""

BUDGET = 10.2
QUICKEST = 2.4
"""Times the usual pace. Past this a callout could not be read, and the turn runs over."""
_A_STEP = 1.15
"""Seconds kept for each step of the turn that is yet to come."""
_GROWTH, _ON_A_GUESS = 1.1, 1.5
"""How much fuller a turn may be than the last, and the most pace that is put on for that."""


class Pacing:
    def __init__(self) -> None:
        self.pace = 1.0
        self._spent = 0.0
        """Seconds of showing in this turn, great moments aside."""
        self._shown = self._last_turn = 0.0
        """The same at the usual pace; and that for the whole of the last turn."""

    def spend(self, seconds: float, pace: float) -> None:
        self._spent += seconds
        self._shown += seconds * pace

    def next_turn(self) -> None:
        self._last_turn = self._shown
        self.forgive()

    def forgive(self) -> None:
        """What was hurried or passed over costs the rest of the turn nothing."""
        self._spent = self._shown = 0.0

    def plan(self, seconds: float, steps_to_come: int) -> None:
        """For a step that would take so long. What follows is not known yet, and so is guessed."""
        left = max(0.1, BUDGET - self._spent)
        by_steps = (seconds + _A_STEP * steps_to_come) / left
        as_before = min(_ON_A_GUESS, (_GROWTH * self._last_turn - self._shown) / left)
        self.pace = min(QUICKEST, max(1, by_steps, as_before))
