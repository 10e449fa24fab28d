"""The pieces on the board, and their way from one position to the next."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import dist, pi, sin

import pygame
from pygame import Surface, Vector2

from game.client.board.camera import Camera
from game.client.board.sprites import Look, Sprite, sprite
from game.client.narration import Lunge
from game.client.shapes import Mark, Piece, Point

GLIDE = 0.5
FADE = 0.45
APPEAR = 0.25
LUNGE = 0.32
GHOST_OPACITY = 0.6


@dataclass
class _Actor:
    piece: Piece
    start: Point
    start_angle: float
    moved_at: float = -GLIDE
    born_at: float = -APPEAR
    gone_at: float | None = None
    lunge: tuple[float, Point] | None = None

    @property
    def rests_at(self) -> float:
        lunged = self.lunge[0] + LUNGE if self.lunge else 0
        gone = 0 if self.gone_at is None else self.gone_at + FADE
        return max(self.moved_at + GLIDE, self.born_at + APPEAR, lunged, gone)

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
    share = min(1.0, max(0.0, share))
    return share * share * (3 - 2 * share)


class Stage:
    def __init__(self) -> None:
        self._actors: dict[Hashable, _Actor] = {}
        self._marks: Mapping[Hashable, Mark] = {}
        self._ghosts: Sequence[Piece] = ()
        self._now = self._rests_at = 0.0
        self._tile_px = 0
        self._cast: list[tuple[Sprite, Point] | _Actor] | None = None
        """In drawing order. Those at rest are reduced to a sprite and a place."""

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
        self._rests_at = max((actor.rests_at for actor in self._actors.values()), default=0)
        return changed

    def lunge(self, lunge: Lunge) -> None:
        if actor := self._actors.get(lunge.key):
            actor.lunge = self._now + lunge.delay, lunge.towards
            self._rests_at, self._cast = max(self._rests_at, actor.rests_at), None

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

    def draw(self, surface: Surface, camera: Camera, rough: bool = False) -> None:
        """`rough` stretches the sprites of the last zoom instead of making new ones."""
        size, (left, top) = camera.tile_px, camera.origin
        if not (rough and self._tile_px) and size != self._tile_px:
            self._tile_px, self._cast = size, None
        if self._cast is None:
            self._cast = self._casting()
        stretched: dict[Sprite, Sprite] = {}
        seen = camera.view.inflate(8 * size, 8 * size).collidepoint
        blits = []
        for entry in self._cast:
            drawn, (x, y) = self._posed(entry) if isinstance(entry, _Actor) else entry
            x, y = left + round(x * size), top + round(y * size)
            if not seen(x, y):
                continue
            if size != self._tile_px:
                if drawn not in stretched:
                    stretched[drawn] = _stretched(drawn, size / self._tile_px)
                drawn = stretched[drawn]
            blits.append((drawn.image, (x + drawn.left, y + drawn.top)))
        surface.fblits(blits)

    def _casting(self) -> list[tuple[Sprite, Point] | _Actor]:
        actors = sorted(self._actors.values(), key=lambda a: (a.piece.layer, a.piece.at[1]))
        cast = [actor if actor.rests_at > self._now else self._posed(actor) for actor in actors]
        for ghost in self._ghosts:
            look = Look(ghost.picture, ghost.size, round(ghost.angle) % 360, ghost.badges, False)
            cast.append((_faded(sprite(look, self._tile_px), GHOST_OPACITY), ghost.at))
        return cast

    def _posed(self, actor: _Actor) -> tuple[Sprite, Point]:
        piece, (at, angle) = actor.piece, actor.pose(self._now)
        # Few angles, and fewer while turning, keep the number of sprites small.
        notch = 45 if self._now < actor.moved_at + GLIDE and piece.angle != actor.start_angle else 5
        mark = self._marks.get(piece.key, "dimmed" if piece.dimmed else None)
        angle = round(angle / notch) * notch % 360
        look = Look(piece.picture, piece.size, angle, piece.badges, piece.shadow, mark)
        return _faded(sprite(look, self._tile_px), actor.opacity(self._now)), at


def _faded(drawn: Sprite, opacity: float) -> Sprite:
    if opacity >= 1:
        return drawn
    image = drawn.image.copy()
    image.fill((255, 255, 255, round(255 * opacity)), special_flags=pygame.BLEND_RGBA_MULT)
    return drawn._replace(image=image)


def _stretched(drawn: Sprite, by: float) -> Sprite:
    image = pygame.transform.scale_by(drawn.image, by)
    return Sprite(image, round(drawn.left * by), round(drawn.top * by))
