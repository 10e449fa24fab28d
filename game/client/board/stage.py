"""The pieces on the board, and their way from one position to the next."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from dataclasses import dataclass
from math import dist, pi, sin

import pygame
from pygame import FRect, Surface, Vector2
from pygame.math import smoothstep

from game.client.board.camera import Camera
from game.client.board.sprites import Look, Sprite, faded, look_of, sprite
from game.client.contract.narration import Fall, Lunge, Missile
from game.client.contract.shapes import Mark, Piece, Point, Pose, bearing

GLIDE = 0.45
FADE = 0.45
APPEAR = 0.25
ACT = 0.36
GHOST_OPACITY = 0.6
_NEAR_ENOUGH = 0.78
"""While the zoom changes, a sprite within this share of the right size serves as it is."""
_SHARPENED_A_FRAME = 16
"""Pieces that get their sprite for the coming zoom in each frame of the way there."""

_Placed = tuple[Surface, int, int]
"""An image, and the pixels from the board's top left corner to its own."""


@dataclass
class _Act:
    begins: float
    pose: Pose
    towards: Point


@dataclass
class _Actor:
    piece: Piece
    start: Point
    start_angle: float
    moved_at: float = -GLIDE
    born_at: float = -APPEAR
    gone_at: float | None = None
    falls_to: Point | None = None
    act: _Act | None = None
    drawn: tuple[Look, int, Sprite] | None = None
    """Its last sprite, and the zoom that that is for."""
    placed: _Placed | None = None
    """Once it is at rest."""
    rests_at: float = 0.0

    def reckon_rest(self) -> None:
        acted = self.act.begins + ACT if self.act else 0
        gone = 0 if self.gone_at is None else self.gone_at + FADE
        self.rests_at = max(self.moved_at + GLIDE, self.born_at + APPEAR, acted, gone)
        self.placed = None

    def stance(self, now: float) -> tuple[Point, float, Pose]:
        piece = self.piece
        if now >= self.rests_at:
            return piece.at, piece.angle, piece.pose
        share = _eased((now - self.moved_at) / GLIDE)
        at, pose = Vector2(self.start).lerp(piece.at, share), piece.pose
        angle = self.start_angle + ((piece.angle - self.start_angle + 180) % 360 - 180) * share
        if piece.is_man and 0 < share < 1:  # He walks with a spring, and looks where he goes.
            at.y -= 0.1 * abs(sin(share * 3 * pi))
            angle = bearing(self.start, piece.at) if self.start != piece.at else piece.angle
        if self.falls_to and self.gone_at is not None and now >= self.gone_at:
            fallen = min(1, (now - self.gone_at) / FADE * 1.4)
            at, pose = at.lerp(self.falls_to, fallen**2), "fall" if fallen < 1 else "dead"
        elif self.act and 0 <= (into := (now - self.act.begins) / ACT) < 1:
            if self.act.pose == "strike":
                at.move_towards_ip(self.act.towards, 0.3 * sin(into * pi))
            if piece.is_man:
                angle, pose = bearing(piece.at, self.act.towards), self.act.pose
        return (at.x, at.y), angle, pose

    def opacity(self, now: float) -> float:
        if self.falls_to and self.gone_at is not None:
            return now < self.gone_at + FADE
        going = 0 if self.gone_at is None else _eased((now - self.gone_at) / FADE)
        return _eased((now - self.born_at) / APPEAR) * (1 - going)


def _eased(share: float) -> float:
    return smoothstep(0, 1, share)


class Stage:
    def __init__(self) -> None:
        self._actors: dict[Hashable, _Actor] = {}
        self._marks: Mapping[Hashable, Mark] = {}
        self.ghosts: Sequence[Piece] = ()
        self.pieces: dict[Hashable, Piece] = {}
        """Where the rules have them, however far they have glided."""
        self._now = self._rests_at = 0.0
        self._tile_px = 0
        self._cast: list[_Actor] | None = None
        """In drawing order."""
        self._to_sharpen = 0

    @property
    def busy(self) -> bool:
        return self._now < self._rests_at

    def show(self, pieces: Iterable[Piece]) -> bool:
        """True if any moves, comes or goes."""
        now, actors, changed = self._now, self._actors, False
        self.pieces, self._cast = {piece.key: piece for piece in pieces}, None
        for key, piece in self.pieces.items():
            actor = actors.get(key)
            if actor is None or actor.gone_at is not None:
                actor = actors[key] = _Actor(piece, piece.at, piece.angle, born_at=now)
                changed = True
            elif piece == actor.piece:
                continue
            elif (piece.at, piece.angle) != (actor.piece.at, actor.piece.angle):
                (actor.start, actor.start_angle, _), actor.moved_at = actor.stance(now), now
                changed = True
            actor.piece = piece
            self._stir(actor)
        for key, actor in actors.items():
            if key not in self.pieces and actor.gone_at is None:
                actor.gone_at, changed = now, True
                self._stir(actor)
        return changed

    def act(self, effect: Lunge | Missile | Fall) -> None:
        """A man who stands where a missile starts is seen to loose it."""
        if isinstance(effect, Missile):
            men = (it for it in self._actors.values() if it.piece.at == effect.start)
            actor = next((it for it in men if it.piece.is_man), None)
        else:
            actor = self._actors.get(effect.key)
        if actor is None:
            return
        begins = self._now + effect.delay
        if isinstance(effect, Fall):
            actor.falls_to = effect.to
        elif isinstance(effect, Lunge):
            actor.act = _Act(begins, "strike", effect.towards)
        else:
            actor.act = _Act(begins - ACT / 4, "shoot", effect.end)
        self._stir(actor)

    def mark(self, marks: Mapping[Hashable, Mark], ghosts: Sequence[Piece]) -> None:
        for key in marks.keys() | self._marks.keys():
            if marks.get(key) != self._marks.get(key) and key in self._actors:
                self._actors[key].placed = None
        self._marks, self.ghosts = dict(marks), list(ghosts)

    def advance(self, seconds: float) -> None:
        if self.busy:
            self._now += seconds
            if not self.busy:
                self._actors = {k: a for k, a in self._actors.items() if a.gone_at is None}
                self._cast = None

    def skip(self) -> None:
        self.advance(self._rests_at - self._now + 1)

    def standing(self, key: Hashable) -> Point | None:
        """Where a piece is, unless it is on its way there or is gone."""
        actor = self._actors.get(key)
        if actor is None or actor.gone_at is not None or self._now < actor.moved_at + GLIDE * 0.8:
            return None
        return actor.piece.at

    def pickable(self) -> list[Piece]:
        return [piece for piece in self.pieces.values() if piece.pickable]

    def piece_at(self, point: Point) -> Hashable | None:
        near = [piece for piece in self.pickable() if dist(piece.at, point) <= 0.71]
        # A higher layer wins only where the click is fairly on it.
        best = min(
            near,
            key=lambda p: (0, -p.layer, d) if (d := dist(p.at, point)) < 0.35 else (1, 0, d),
            default=None,
        )
        return best.key if best else None

    def draw(
        self, surface: Surface, camera: Camera, trays: Mapping[Hashable, Sequence[_Placed]]
    ) -> None:
        """Each of the `trays` is drawn just before the piece with its key."""
        px, (left, top) = camera.tile_px, camera.origin
        if self._cast is None:
            self._cast = sorted(
                self._actors.values(), key=lambda a: (a.piece.layer, a.piece.at[::-1])
            )
        if px != self._tile_px:
            self._tile_px = px
            for actor in self._cast:
                actor.placed = None
        seen, sharp_px = FRect(camera.tiles_in_view), camera.bound_for.tile_px
        self._to_sharpen = len(self._cast) if px == sharp_px else _SHARPENED_A_FRAME
        placed: list[_Placed | None] = []
        for actor in self._cast:
            placed += trays.get(actor.piece.key, ())
            placed.append(actor.placed or self._place(actor, seen, sharp_px))
        surface.fblits([(it[0], (left + it[1], top + it[2])) for it in placed if it])
        for ghost in self.ghosts if px == sharp_px else ():
            drawn = sprite(look_of(ghost, round(ghost.angle) % 360, shadow=False), px)
            x, y = camera.to_window(ghost.at)
            surface.blit(faded(drawn.image, GHOST_OPACITY), (x + drawn.left, y + drawn.top))

    def _stir(self, actor: _Actor) -> None:
        actor.reckon_rest()
        self._rests_at = max(self._rests_at, actor.rests_at)

    def _place(self, actor: _Actor, seen: FRect, sharp_px: int) -> _Placed | None:
        """Nothing if it is out of view, so that a zoom makes only the sprites that show."""
        now, px, piece = self._now, self._tile_px, actor.piece
        resting, drawn, size = now >= actor.rests_at, actor.drawn, piece.size
        (x, y), angle, pose = (piece.at, piece.angle, piece.pose) if resting else actor.stance(now)
        if not seen.colliderect(x - size, y - size, 2 * size, 2 * size):
            return None
        if drawn is None or px == sharp_px or (drawn[1] != sharp_px and self._to_sharpen > 0):
            look = self._look(actor, angle, pose)
            if drawn is None or drawn[:2] != (look, sharp_px):
                drawn = actor.drawn = look, sharp_px, sprite(look, sharp_px)
                self._to_sharpen -= 1
        image, left, top = drawn[2]
        if not _NEAR_ENOUGH < (by := px / drawn[1]) < 1 / _NEAR_ENOUGH:
            image, left, top = (
                pygame.transform.scale_by(image, by),
                round(left * by),
                round(top * by),
            )
        if not resting or actor.gone_at is not None:
            image = faded(image, actor.opacity(now))
        placed = image, round(x * px) + left, round(y * px) + top
        actor.placed = placed if resting and px == sharp_px else None
        return placed

    def _look(self, actor: _Actor, angle: float, pose: Pose) -> Look:
        piece = actor.piece
        # Few angles, and fewer while turning, keep the number of sprites small.
        notch = 45 if self._now < actor.moved_at + GLIDE and piece.angle != actor.start_angle else 5
        mark = self._marks.get(piece.key, "dimmed" if piece.dimmed else None)
        look = look_of(piece, round(angle / notch) * notch % 360, mark)
        return look if pose == piece.pose else look._replace(pose=pose, badges=())
