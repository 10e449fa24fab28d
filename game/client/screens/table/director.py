"""Shows one step: a beat at a time with the camera there, the dice and then what they did."""

from collections.abc import Callable, Collection, Iterator, Sequence
from dataclasses import replace
from itertools import chain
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
_WALK, _BREATH = 0.25, 0.03
_HERALD, _SUSPENSE, _THROW, _VERDICT = 1.7, 1.3, 0.6, 1.2

Script = Iterator[float]
"""It does a little, and gives the seconds to wait before it goes on."""


def seconds_for(beats: Sequence[ToldBeat]) -> float:
    """At the usual pace, great moments aside."""
    firsts = sum(_TRAVEL + _lands_after(it) + _falling(it) + _reading(it) for it in beats)
    more = (callout for it in beats for callout in _callouts(it)[1:])
    return firsts + sum(_DICE * bool(it.dice) + _READ for it in more)


def _callouts(beat: ToldBeat) -> list[Callout]:
    if beat.is_dull:
        return [min(beat.all_of(Callout), key=lambda it: it.delay)]
    loud = (it for it in beat.all_of(Callout) if it.tone != "quiet")
    return sorted(loud, key=lambda it: it.delay)


def _lands_after(beat: ToldBeat) -> float:
    dice = _DICE * any(it.dice for it in _callouts(beat))
    return max(beat.lands_after, dice) * (0.5 if beat.is_dull else 1)


def _falling(beat: ToldBeat) -> float:
    return _FALL * bool(beat.all_of(Fall))


def _reading(beat: ToldBeat) -> float:
    words = (_GLANCE if beat.is_dull else _READ) * bool(_callouts(beat))
    return max(0, words - _falling(beat) / 2)


class Director:
    def __init__(self, view: BoardView, notices: Notices, people: Collection[Side]) -> None:
        self._view, self._notices, self.people = view, notices, people
        self.resting = Focus()
        """The view in which sides decide."""
        self.thrower: Side | None = None
        self._script: Script | None = None
        self._wait, self._stays = 0.0, False
        self._callouts: dict[ToldBeat, list[ShownCallout]] = {}
        self._banners: dict[ToldBeat, list[HeraldBanner]] = {}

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
        self._callouts = {it: [ShownCallout(c, it.title) for c in _callouts(it)] for it in beats}
        self._banners = {it: [*map(HeraldBanner, it.all_of(Herald))] for it in beats}
        self._notices.coming = [*chain(*self._banners.values())]
        self._view.rehearse(
            [it for beat in beats for it in beat.effects],
            [it for beat in beats for it in beat.changes.values() if it],
            [*chain(*self._callouts.values())],
        )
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
        view, callouts, banners = self._view, self._callouts.pop(beat), self._banners.pop(beat)
        for stakes in beat.all_of(Stakes):
            yield from self._stakes(stakes, lambda: told(beat))
        travel = _TRAVEL * self._go_to(beat)
        view.expected = [it for it in beat.changes.values() if it]
        view.callout = None
        for callout in callouts[:1]:
            self._call_out(callout, beat)
        yield max(travel, _BREATH)
        view.play(beat.effects)
        yield _lands_after(beat)
        if view.callout:
            view.callout.speak()
        pieces = view.stage.pieces | beat.changes
        view.stage.show(filter(None, pieces.values()))
        told(beat)
        yield _falling(beat)
        leave([it.piece for it in beat.all_of(Litter)])
        yield _reading(beat)
        for callout in callouts[1:]:
            self._call_out(callout, beat)
            yield _DICE * callout.has_dice
            callout.speak()
            yield _READ
        for herald, banner in zip(beat.all_of(Herald), banners, strict=True):
            yield from self._herald(herald, banner)

    def _go_to(self, beat: ToldBeat) -> bool:
        """True if the camera has to move. What is dull is not worth a journey."""
        in_view = all(map(self._view.camera.bound_for.sees, beat.points))
        if not beat.points or beat.is_dull or (self._stays and in_view):
            return False
        # A wide battle is never shown as close as a castle, or the eye would lose its place.
        whole = self._view.camera.framing(replace(self.resting, extra=()), CLOSE_ROWS)
        rows, middle = max(CLOSE_ROWS, whole.rows / 1.6), whole.to_board(whole.view.center)
        shooters = [it.start for it in beat.all_of(Missile)]
        return self._view.frame(Focus(beat.points, shooters, 4, middle, rows), rows)

    def _call_out(self, callout: ShownCallout, beat: ToldBeat) -> None:
        camera = self._view.camera.bound_for
        if beat.is_dull and not camera.sees(callout.at):
            edge = Rect(camera.to_window(callout.at), (1, 1)).clamp(camera.view).topleft
            callout.at = next(filter(camera.sees, beat.points), camera.to_board(edge))
        self._view.callout = callout

    def _herald(self, herald: Herald, banner: HeraldBanner) -> Script:
        view = self._view
        if herald.at:
            view.frame(Focus([herald.at], margin=5.5), max(_CLOSEST_ROWS, view.camera.rows / 1.3))
        view.callout, self._notices.great_moment = None, banner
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
