"""The pieces on the board, and their way from one position to the next."""

from bisect import bisect_right
from collections.abc import Container, Hashable, Iterable, Iterator, Mapping, Sequence
from math import dist, inf

import pygame
from pygame import FRect, Surface, Vector2

from game.board.model import Tile
from game.client.board.actor import ACT, APPEAR, GLIDE, Act, Actor, progress_of
from game.client.board.camera import Camera
from game.client.board.repainter import Placed
from game.client.board.sprites import Look, faded, is_made, look_of, sprite
from game.client.contract.narration import Effect, Fall, Lunge, Missile
from game.client.contract.shapes import Mark, Piece, Point, Pose, bearing, tile_at
from game.client.draw.kept import kept

GHOST_OPACITY = 0.6
_PASSING = 0.15
_ARRIVED = 0.8 * GLIDE
_NEAR_ENOUGH = 0.78
"""While the zoom changes, a sprite within this share of the right size serves as it is."""
_MAN = 1.3
"""The size of a piece whose sprite counts as one, when only so many may be made."""


class Stage:
    def __init__(self) -> None:
        self._actors: dict[Hashable, Actor] = {}
        self._marks: Mapping[Hashable, Mark] = {}
        self.ghosts: Sequence[Piece] = []
        self.pieces: dict[Hashable, Piece] = {}
        """Where the rules have them, however far they have glided."""
        self._now = self._rests_at = 0.0
        self._shows = 0
        self._arrivals: list[float] = []
        """When those who are on their way come to stand."""
        self._tile_px = 0
        self._cast: list[Actor] | None = None
        """In drawing order."""
        self._unsettled: set[Actor] = set()
        """Those whose image may be out of date."""
        self._images: list[Placed] = []
        self._trays: tuple[Hashable, Sequence[Placed]] | None = None
        self._ghost_images: list[Placed] | None = None
        self._to_sharpen = inf
        self.indoors: Container[Tile] = ()
        """A man who glides over these, on his way to somewhere else, is drawn faint."""

    @property
    def busy(self) -> bool:
        return self._now < self._rests_at

    @property
    def is_coarse(self) -> bool:
        """Whether the last frame had as many sprites to make as it might."""
        return self._to_sharpen <= 0

    @property
    def moment(self) -> Hashable:
        """It stays the same for as long as `standing` gives the same answers."""
        return self._shows, bisect_right(self._arrivals, self._now)

    def show(self, pieces: Iterable[Piece]) -> bool:
        """True if any moves, comes or goes."""
        now, actors, changed = self._now, self._actors, False
        self.pieces, self._cast = {piece.key: piece for piece in pieces}, None
        for key, piece in self.pieces.items():
            actor = actors.get(key)
            if actor is None or actor.gone_at is not None:
                self._unsettled -= {actor}
                actor = actors[key] = Actor(piece, born_at=now)
                changed = True
            elif piece is actor.piece or piece == actor.piece:
                continue
            elif (piece.at, piece.angle) != (actor.piece.at, actor.piece.angle):
                (actor.start, actor.start_angle, _), actor.moved_at = actor.stance(now), now
                actor.passes_indoors = piece.is_man and self._crosses(actor.start, piece.at)
                changed = True
            actor.piece = piece
            self._stir(actor)
        for key, actor in actors.items():
            if key not in self.pieces and actor.gone_at is None:
                actor.gone_at, changed = now, True
                self._stir(actor)
        self._shows += 1
        self._arrivals = [it for it in self._arrivals if it > now] + [now + _ARRIVED] * changed
        return changed

    def act(self, effect: Lunge | Missile | Fall) -> None:
        if (actor := self._actor_in(effect)) is None:
            return
        begins = self._now + effect.delay
        if isinstance(effect, Fall):
            actor.falls_to = effect.to
        elif isinstance(effect, Lunge):
            actor.act = Act(begins, "strike", effect.towards)
        else:
            actor.act = Act(begins - ACT / 4, "shoot", effect.end)
        self._stir(actor)

    def looks_for(self, effects: Iterable[Effect], changes: Iterable[Piece]) -> Iterator[Look]:
        """Those that these will call for, so that they can be drawn beforehand."""
        for effect in effects:
            actor = self._actor_in(effect) if isinstance(effect, Lunge | Missile | Fall) else None
            if actor is None or not actor.is_man:
                continue
            piece = actor.piece
            if isinstance(effect, Fall):
                yield from (self._look(piece, piece.angle, it) for it in ("fall", "dead"))
            elif isinstance(effect, Lunge):
                yield self._look(piece, bearing(piece.at, effect.towards), "strike")
            elif isinstance(effect, Missile):
                yield self._look(piece, bearing(piece.at, effect.end), "shoot")
        for piece in changes:
            yield self._look(piece, piece.angle, piece.pose)

    def _actor_in(self, effect: Lunge | Missile | Fall) -> Actor | None:
        """A man who stands where a missile starts is seen to loose it."""
        if isinstance(effect, Missile):
            men = (it for it in self._actors.values() if it.piece.at == effect.start)
            return next((it for it in men if it.is_man), None)
        return self._actors.get(effect.key)

    def mark(self, marks: Mapping[Hashable, Mark], ghosts: Sequence[Piece]) -> None:
        for key in marks.keys() | self._marks.keys():
            if marks.get(key) != self._marks.get(key) and key in self._actors:
                self._stir(self._actors[key])
        if list(ghosts) != self.ghosts:
            self.ghosts, self._ghost_images = list(ghosts), None
        self._marks = dict(marks)

    def advance(self, seconds: float) -> None:
        if self.busy:
            self._now += seconds
            if not self.busy:
                self._actors = {k: a for k, a in self._actors.items() if a.gone_at is None}
                self._unsettled.intersection_update(self._actors.values())
                self._cast = None

    def skip(self) -> None:
        self.advance(self._rests_at - self._now + 1)

    def standing(self, key: Hashable) -> Point | None:
        """Where a piece is, unless it is on its way there or is gone."""
        actor = self._actors.get(key)
        if actor is None or actor.gone_at is not None or self._now < actor.moved_at + _ARRIVED:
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

    def images(
        self, camera: Camera, trays: tuple[Hashable, Sequence[Placed]] | None, sharpens: float
    ) -> list[Placed]:
        """In drawing order, and the same list as before if nothing has changed.

        The `trays` come just before the piece with their key. About so many sprites as `sharpens`
        are made for a new zoom, and for the rest the old ones serve.
        """
        now, px, sharp_px = self._now, camera.tile_px, camera.bound_for.tile_px
        changed = self._cast is None or trays is not self._trays
        if self._cast is None:
            self._cast = sorted(
                self._actors.values(), key=lambda a: (a.piece.layer, a.piece.at[::-1])
            )
        if px != self._tile_px:
            self._tile_px, self._unsettled, self._ghost_images = px, set(self._cast), None
            for actor in self._cast:
                actor.placed = actor.strides = None
        self._to_sharpen = sharpens
        # What is out of view waits, so that a zoom makes only the sprites that show.
        in_view = FRect(camera.tiles_in_view).colliderect
        for actor in [it for it in self._unsettled if it.placed or in_view(it.reach)]:
            before = actor.placed
            if not in_view(actor.reach):
                actor.placed = None
            elif before and actor.strides and now < actor.moved_at + GLIDE and px == sharp_px:
                actor.placed = actor.stride(progress_of(now - actor.moved_at), px)
            else:
                actor.placed = self._place(actor, sharp_px)
            changed |= actor.placed is not before
        if self._ghost_images is None and px == sharp_px:
            self._ghost_images, changed = [_ghost(it, px) for it in self.ghosts], True
        if changed or px != sharp_px:
            self._trays, self._images = trays, [it.placed for it in self._cast if it.placed]
            if trays:
                earlier = self._cast[: self._cast.index(self._actors[trays[0]])]
                at = len([it for it in earlier if it.placed])
                self._images[at:at] = trays[1]
            self._images += self._ghost_images or ()
        return self._images

    def _crosses(self, start: Point, end: Point) -> bool:
        count = 1 + int(dist(start, end))
        points = (Vector2(start).lerp(end, it / count) for it in range(count + 1))
        way = [tile_at((x, y)) for x, y in points]
        inside = [it in self.indoors for it in way]
        return any(inside) and not (inside[0] or inside[-1])

    def _stir(self, actor: Actor) -> None:
        actor.reckon()
        self._unsettled.add(actor)
        self._rests_at = max(self._rests_at, actor.rests_at)

    def _place(self, actor: Actor, sharp_px: int) -> Placed:
        now, px, drawn, piece = self._now, self._tile_px, actor.drawn, actor.piece
        (x, y), angle, pose = actor.stance(now)
        if drawn is None or (px == sharp_px if drawn[0] == sharp_px else self._to_sharpen > 0):
            # Few angles, and fewer while turning, keep the number of sprites small.
            notch = 45 if now < actor.moved_at + GLIDE and piece.angle != actor.start_angle else 5
            shown = round(angle / notch) * notch % 360, pose
            if drawn is None or drawn[0] != sharp_px or actor.drawn_as != shown:
                look, actor.drawn_as = self._look(piece, *shown), shown
                self._to_sharpen -= 0 if is_made(look, sharp_px) else (piece.size / _MAN) ** 2
                drawn = actor.drawn = sharp_px, sprite(look, sharp_px)
        image, left, top = drawn[1]
        if not _NEAR_ENOUGH < (by := px / drawn[0]) < 1 / _NEAR_ENOUGH:
            image, left, top = _stretched(image, by), round(left * by), round(top * by)
        if now < actor.born_at + APPEAR or actor.gone_at is not None:
            image = faded(image, actor.opacity(now))
        elif actor.passes_indoors and now < actor.moved_at + GLIDE:
            image = faded(image, _PASSING if tile_at((x, y)) in self.indoors else 1)
        elif px == sharp_px == drawn[0] and now > actor.moved_at:
            steady = actor.is_man or piece.angle == actor.start_angle
            idle = not actor.act or now > actor.act.begins + ACT
            actor.strides = drawn[1] if steady and idle else None
        if now >= actor.rests_at and px == sharp_px == drawn[0]:
            self._unsettled.remove(actor)
        left, top, was = round(x * px) + left, round(y * px) + top, actor.placed
        if was and was.image is image and was.x == left and was.y == top:
            return was
        return Placed(image, left, top)

    def _look(self, piece: Piece, angle: float, pose: Pose) -> Look:
        mark = self._marks.get(piece.key, "dimmed" if piece.dimmed else None)
        look = look_of(piece, round(angle / 5) * 5 % 360, mark)
        return look if pose == piece.pose else look._replace(pose=pose, badges=())


@kept(mib=0.8)
def _stretched(image: Surface, by: float) -> Surface:
    """Once for all the men of a troop."""
    return pygame.transform.scale_by(image, by)


def _ghost(piece: Piece, px: int) -> Placed:
    image, left, top = sprite(look_of(piece, round(piece.angle) % 360, shadow=False), px)
    x, y = (round(it * px) for it in piece.at)
    return Placed(faded(image, GHOST_OPACITY), x + left, y + top)
