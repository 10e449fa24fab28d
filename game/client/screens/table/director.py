"""Shows one step: a beat at a time with the camera there, the dice and then what they did."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from math import inf

from pygame import Rect

from game.client.board.callout import ShownCallout
from game.client.board.view import BoardView
from game.client.contract.narration import Callout, Fall, Herald, Litter, Missile, Stakes
from game.client.contract.shapes import Focus, Piece, tile_at
from game.client.screens.table.beats import ToldBeat
from game.client.screens.table.great_moments import HeraldBanner, StakesCard
from game.client.screens.table.notices import Notices
from game.core.sides import Side

CLOSE_ROWS = 14.5
"""Tiles down the view at a front, and the fewest while a side decides."""
_CLOSEST_ROWS = 12
_TRAVEL, _DICE, _FALL, _READ, _GLANCE = 0.12, 0.25, 0.33, 0.48, 0.25
_WALK = 0.25
_HERALD, _SUSPENSE, _THROW, _VERDICT = 1.7, 1.3, 0.6, 1.2

Script = Iterator[float]
"""It does a little, and gives the seconds to wait before it goes on."""


class Director:
    def __init__(self, view: BoardView, notices: Notices, people: Collection[Side]) -> None:
        self._view, self._notices, self.people = view, notices, people
        self.resting = Focus()
        """The view in which sides decide."""
        self.thrower: Side | None = None
        self._script: Script | None = None
        self._wait, self._stays = 0.0, False

    @property
    def is_showing(self) -> bool:
        return self._script is not None

    @property
    def awaits_throw(self) -> bool:
        return self._wait == inf

    @property
    def at_great_moment(self) -> bool:
        return self._notices.great_moment is not None

    def begin(
        self,
        beats: Sequence[ToldBeat],
        told: Callable[[ToldBeat], None],
        leave: Callable[[list[Piece]], None],
        ordered_by: Side | None,
        walking: bool,
    ) -> None:
        """`told` hears of each beat as its outcome shows, and `leave` of what it leaves lying.

        It waits a little for men who are still `walking` to their places.
        """
        self._view.quiet, self._wait = True, _WALK * walking
        # A person who has given one order is looking at it already.
        self._stays = ordered_by in self.people and len(beats) == 1
        self._script = (wait for beat in beats for wait in self._beat(beat, told, leave))

    def advance(self, seconds: float) -> float:
        """Gives the seconds that were left over at the end."""
        while self._script and seconds >= self._wait and not self.awaits_throw:
            seconds -= self._wait
            if (wait := next(self._script, None)) is None:
                self.stop()
                return seconds
            self._wait = wait
        self._wait -= min(seconds, self._wait) if not self.awaits_throw else 0
        return 0

    def throw(self) -> None:
        self._wait = 0

    def stop(self) -> None:
        if self.at_great_moment:
            self._view.point_to(None)
        self._script, self._wait, self._notices.great_moment = None, 0, None

    def _beat(
        self, beat: ToldBeat, told: Callable[[ToldBeat], None], leave: Callable[[list[Piece]], None]
    ) -> Script:
        view, dull = self._view, beat.is_dull
        callouts = [it for it in beat.all_of(Callout) if dull or it.tone != "quiet"]
        callouts.sort(key=lambda it: it.delay)
        for stakes in beat.all_of(Stakes):
            yield from self._stakes(stakes, lambda: told(beat))
        travel = _TRAVEL * self._go_to(beat)
        lands = max(beat.lands_after, _DICE * any(it.dice for it in callouts)) * (
            0.5 if dull else 1
        )
        view.expected = [it for it in beat.changes.values() if it]
        view.callout = None
        for callout in callouts[:1]:
            self._call_out(callout, beat, travel + lands)
        yield travel
        view.play(beat.effects)
        yield lands
        pieces = view.stage.pieces | beat.changes
        view.stage.show(filter(None, pieces.values()))
        told(beat)
        yield (fall := _FALL * bool(beat.all_of(Fall)))
        leave([it.piece for it in beat.all_of(Litter)])
        yield max(0, (_GLANCE if dull else _READ) * bool(callouts) - fall / 2)
        for callout in callouts[1:] if not dull else ():
            self._call_out(callout, beat, _DICE * bool(callout.dice))
            yield _DICE * bool(callout.dice) + _READ
        for herald in beat.all_of(Herald):
            yield from self._herald(herald)

    def _go_to(self, beat: ToldBeat) -> bool:
        """True if the camera has to move. What is dull is not worth a journey."""
        in_view = all(map(self._view.camera.bound_for.sees, beat.points))
        if not beat.points or beat.is_dull or (self._stays and in_view):
            return False
        # A wide battle is never shown as close as a castle, or the eye would lose its place.
        whole = self._view.camera.framing(self.resting, CLOSE_ROWS)
        rows, middle = max(CLOSE_ROWS, whole.rows / 1.6), whole.to_board(whole.view.center)
        shooters = [it.start for it in beat.all_of(Missile)]
        return self._view.frame(Focus(beat.points, shooters, 4, middle, rows), rows)

    def _call_out(self, callout: Callout, beat: ToldBeat, words_after: float) -> None:
        camera = self._view.camera.bound_for
        if beat.is_dull and not camera.sees(callout.at):
            edge = Rect(camera.to_window(callout.at), (1, 1)).clamp(camera.view).topleft
            callout = replace(
                callout, at=next(filter(camera.sees, beat.points), camera.to_board(edge))
            )
        self._view.callout = ShownCallout(callout, beat.title, words_after)

    def _herald(self, herald: Herald) -> Script:
        view = self._view
        if herald.at:
            view.frame(Focus([herald.at], margin=5.5), max(_CLOSEST_ROWS, view.camera.rows / 1.3))
        view.callout, self._notices.great_moment = None, HeraldBanner(herald)
        view.sound(herald.sound)
        view.point_to(herald.at and tile_at(herald.at))
        yield _HERALD
        view.point_to(None)
        self._notices.great_moment = None

    def _stakes(self, stakes: Stakes, fallen: Callable[[], None]) -> Script:
        view, own = self._view, stakes.ends_game and stakes.die.side in self.people
        view.callout, self.thrower = None, stakes.die.side
        self._notices.great_moment = card = StakesCard(stakes, own)
        view.sound("morale")
        yield inf if own else _SUSPENSE
        card.state = "rolling"
        view.sound("dice")
        yield _THROW
        card.state = "fallen"
        view.sound(stakes.sound)
        fallen()
        yield _VERDICT
        self._notices.great_moment = None
