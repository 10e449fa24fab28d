"""The pieces on the board, and their way from one position to the next."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import dist, pi, sin

from pygame import FRect, Surface, Vector2

from game.client.board.camera import Camera
from game.client.board.sprites import Look, Sprite, faded, look_of, sprite
from game.client.contract.narration import Lunge
from game.client.contract.shapes import Mark, Piece, Point

GLIDE = 0.5
FADE = 0.45
APPEAR = 0.25
LUNGE = 0.32
GHOST_OPACITY = 0.6

_Placed = tuple[Surface, int, int]
"""An image, and the pixels from the board's top left corner to its own."""


@dataclass
class _Actor:
    piece: Piece
    start: Point
    start_angle: float
    moved_at: float = -GLIDE
    born_at: float = -APPEAR
    gone_at: float | None = None
    lunge: tuple[float, Point] | None = None
    drawn: Sprite | None = None
    """Its sprite, if that stays the same for as long as the cast does."""
    placed: _Placed | None = None
    """Once it is at rest."""
    rests_at: float = 0.0

    def reckon_rest(self) -> None:
        lunged = self.lunge[0] + LUNGE if self.lunge else 0
        gone = 0 if self.gone_at is None else self.gone_at + FADE
        self.rests_at = max(self.moved_at + GLIDE, self.born_at + APPEAR, lunged, gone)

    def pose(self, now: float) -> tuple[Point, float]:
        share = _eased((now - self.moved_at) / GLIDE)
        at = Vector2(self.start).lerp(self.piece.at, share)
        if self.lunge and 0 < (into := (now - self.lunge[0]) / LUNGE) < 1:
            at.move_towards_ip(self.lunge[1], 0.4 * sin(into * pi))
        turn = (self.piece.angle - self.start_angle + 180) % 360 - 180
        return (at.x, at.y), self.start_angle + turn * share

    def opacity(self, now: float) -> float:
        going = 0 if self.gone_at is None else _eased((now - self.gone_at) / FADE)
        return _eased((now - self.born_at) / APPEAR) * (1 - going)


def _eased(share: float) -> float:
    return 0.0 if share <= 0 else 1.0 if share >= 1 else share * share * (3 - 2 * share)


class Stage:
    def __init__(self) -> None:
        self._actors: dict[Hashable, _Actor] = {}
        self._marks: Mapping[Hashable, Mark] = {}
        self._ghosts: Sequence[Piece] = ()
        self._now = self._rests_at = 0.0
        self._tile_px = 0
        self._cast: list[_Actor] | None = None
        """In drawing order."""

    @property
    def busy(self) -> bool:
        return self._now < self._rests_at

    def show(self, pieces: Iterable[Piece], linger: float = 0.0) -> bool:
        """Pieces that are gone begin to fade after `linger`. True if anything changes."""
        now, before, changed = self._now, self._actors, False
        self._actors, self._cast = {}, None
        for piece in pieces:
            actor = before.pop(piece.key, None)
            if actor is None or actor.gone_at is not None:
                actor, changed = _Actor(piece, piece.at, piece.angle, born_at=now), True
            elif (piece.at, piece.angle) != (actor.piece.at, actor.piece.angle):
                (actor.start, actor.start_angle), actor.moved_at = actor.pose(now), now
                changed = True
            actor.piece, self._actors[piece.key] = piece, actor
        for key, actor in before.items():
            if actor.gone_at is None:
                actor.gone_at, changed = now + linger, True
            self._actors[key] = actor
        for actor in self._actors.values():
            actor.reckon_rest()
        self._rests_at = max((actor.rests_at for actor in self._actors.values()), default=0)
        return changed

    def lunge(self, lunge: Lunge) -> None:
        if actor := self._actors.get(lunge.key):
            actor.lunge = self._now + lunge.delay, lunge.towards
            actor.reckon_rest()
            self._rests_at, actor.placed = max(self._rests_at, actor.rests_at), None

    def mark(self, marks: Mapping[Hashable, Mark], ghosts: Sequence[Piece]) -> None:
        if (marks, ghosts) != (self._marks, self._ghosts):
            self._marks, self._ghosts, self._cast = dict(marks), list(ghosts), None

    def advance(self, seconds: float) -> None:
        if self.busy:
            self._now += seconds
            if not self.busy:
                self._actors = {k: a for k, a in self._actors.items() if a.gone_at is None}
                self._cast = None

    def skip(self) -> None:
        self.advance(self._rests_at - self._now + 1)

    def pickable(self) -> list[Piece]:
        """Where the rules have them, however far they have glided."""
        return [a.piece for a in self._actors.values() if a.gone_at is None and a.piece.pickable]

    def piece_at(self, point: Point) -> Hashable | None:
        near = [piece for piece in self.pickable() if dist(piece.at, point) <= 0.71]
        # A higher layer wins only where the click is fairly on it.
        best = min(
            near,
            key=lambda p: (0, -p.layer, d) if (d := dist(p.at, point)) < 0.35 else (1, 0, d),
            default=None,
        )
        return best.key if best else None

    def draw(self, surface: Surface, camera: Camera) -> None:
        px, (left, top) = camera.tile_px, camera.origin
        if self._cast is None or px != self._tile_px:
            self._tile_px = px
            self._cast = sorted(self._actors.values(), key=lambda a: (a.piece.layer, a.piece.at[1]))
            for actor in self._cast:
                actor.drawn = actor.placed = None
        seen = FRect(camera.tiles_in_view)
        placed = filter(None, [actor.placed or self._place(actor, seen) for actor in self._cast])
        surface.fblits([(image, (left + x, top + y)) for image, x, y in placed])
        for ghost in self._ghosts:
            look = look_of(ghost, round(ghost.angle) % 360, shadow=False)
            drawn, (x, y) = sprite(look, px), camera.to_window(ghost.at)
            surface.blit(faded(drawn.image, GHOST_OPACITY), (x + drawn.left, y + drawn.top))

    def _place(self, actor: _Actor, seen: FRect) -> _Placed | None:
        """Nothing if it is out of view, so that a zoom makes only the sprites that show."""
        piece, now, px = actor.piece, self._now, self._tile_px
        resting, size = now >= actor.rests_at, piece.size
        (x, y), angle = (piece.at, piece.angle) if resting else actor.pose(now)
        if not seen.colliderect(x - size, y - size, 2 * size, 2 * size):
            return None
        image, left, top = drawn = actor.drawn or sprite(self._look(actor, angle), px)
        placed = faded(image, actor.opacity(now)), round(x * px) + left, round(y * px) + top
        actor.drawn = drawn if actor.start_angle == piece.angle else None
        actor.placed = placed if resting else None
        return placed

    def _look(self, actor: _Actor, angle: float) -> Look:
        piece = actor.piece
        # Few angles, and fewer while turning, keep the number of sprites small.
        notch = 45 if self._now < actor.moved_at + GLIDE and piece.angle != actor.start_angle else 5
        mark = self._marks.get(piece.key, "dimmed" if piece.dimmed else None)
        return look_of(piece, round(angle / notch) * notch % 360, mark)
