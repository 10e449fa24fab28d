"""One piece on the stage: where it is, and how it stands, at any moment."""

from dataclasses import dataclass
from functools import lru_cache
from math import hypot, pi, sin

from pygame import FRect

from game.client.board.repainter import Placed
from game.client.board.sprites import Sprite
from game.client.contract.shapes import Piece, Point, Pose, bearing

GLIDE = 0.45
FADE = 0.45
APPEAR = 0.25
ACT = 0.36


@dataclass
class Act:
    begins: float
    pose: Pose
    towards: Point


class Actor:
    """It is asked where it is in every frame of its moving, so all that can be is done before."""

    def __init__(self, piece: Piece, born_at: float) -> None:
        self.piece, self.start, self.start_angle = piece, piece.at, piece.angle
        self.moved_at, self.born_at = -GLIDE, born_at
        self.gone_at: float | None = None
        self.falls_to: Point | None = None
        self.act: Act | None = None
        self.passes_indoors = False
        self.drawn: tuple[int, Sprite] | None = None
        """The zoom that its last sprite is for, and that sprite."""
        self.drawn_as: tuple[int, Pose] | None = None
        """The angle and the pose of that sprite, unless the piece or its mark has changed since."""
        self.placed: Placed | None = None

    def reckon(self) -> None:
        """After any change."""
        piece, acted = self.piece, self.act.begins + ACT if self.act else 0
        gone = 0 if self.gone_at is None else self.gone_at + FADE
        self.rests_at = max(self.moved_at + GLIDE, self.born_at + APPEAR, acted, gone)
        self.is_man, self.drawn_as = piece.is_man, None
        self.strides: Sprite | None = None
        """Its sprite, while that is sure to stay the same to the end of its way."""
        self.heading = bearing(self.start, piece.at) if self.start != piece.at else piece.angle
        way = (
            FRect(piece.at, (0, 0))
            .union(self.start, (0, 0))
            .union(self.falls_to or piece.at, (0, 0))
        )
        self.reach = way.inflate(2 * piece.size, 2 * piece.size)
        """The tiles on which it may show, until it is at rest and after."""

    def stance(self, now: float) -> tuple[Point, float, Pose]:
        piece = self.piece
        (x, y), angle, pose = piece.at, piece.angle, piece.pose
        if now >= self.rests_at:
            return piece.at, angle, pose
        share, spring = progress_of(now - self.moved_at)
        if share < 1:
            (i, j), turned = self.start, self.start_angle
            x, y = i + (x - i) * share, j + (y - j) * share
            angle = turned + ((angle - turned + 180) % 360 - 180) * share
            if self.is_man and share:  # He walks with a spring, and looks where he goes.
                y, angle = y - spring, self.heading
        if self.falls_to and self.gone_at is not None and now >= self.gone_at:
            fallen, (i, j) = min(1, (now - self.gone_at) / FADE * 1.4), self.falls_to
            x, y = x + (i - x) * fallen**2, y + (j - y) * fallen**2
            pose = "fall" if fallen < 1 else "dead"
        elif self.act and 0 <= (into := (now - self.act.begins) / ACT) < 1:
            i, j = self.act.towards
            if self.act.pose == "strike" and (far := hypot(i - x, j - y)):
                by = min(1, 0.3 * sin(into * pi) / far)
                x, y = x + (i - x) * by, y + (j - y) * by
            if self.is_man:
                angle, pose = bearing(piece.at, (i, j)), self.act.pose
        return (x, y), angle, pose

    def stride(self, progress: tuple[float, float], px: int) -> Placed:
        """A short cut through `stance` for one that only moves, as a whole army may at once."""
        assert self.strides
        (image, left, top), (share, spring) = self.strides, progress
        (i, j), (x, y) = self.start, self.piece.at
        x, y = i + (x - i) * share, j + (y - j) * share - spring * self.is_man
        return Placed(image, round(x * px) + left, round(y * px) + top)

    def opacity(self, now: float) -> float:
        if self.falls_to and self.gone_at is not None:
            return now < self.gone_at + FADE
        going = 0 if self.gone_at is None else _eased((now - self.gone_at) / FADE)
        return _eased((now - self.born_at) / APPEAR) * (1 - going)


@lru_cache(maxsize=16)
def progress_of(seconds: float) -> tuple[float, float]:
    """The share of its way that a piece has come, and how high a man's step has lifted him."""
    share = _eased(seconds / GLIDE)
    return share, 0.1 * abs(sin(share * 3 * pi))


def _eased(share: float) -> float:
    return 1 if share >= 1 else 0 if share <= 0 else share * share * (3 - 2 * share)
