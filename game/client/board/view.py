"""The board as a widget that only shows. `BoardInput` adds the mouse and the keys."""

from collections.abc import Callable, Iterable, Sequence
from functools import partial
from itertools import chain
from math import inf
from typing import Any, NamedTuple

import pygame
from pygame import Rect

from game.board.model import Board, Tile
from game.client.board import links, signs
from game.client.board.callout import ShownCallout
from game.client.board.camera import Camera
from game.client.board.effects import Effects, Passing, missile_look
from game.client.board.ground import lying_look
from game.client.board.labels import Labels, Odds
from game.client.board.map_in_view import MapInView
from game.client.board.repainter import Placed, Repainter, draw_placed
from game.client.board.sprites import Look, forget_sprites, master_of
from game.client.board.stage import Stage
from game.client.board.table_top import draw_table
from game.client.contract.narration import Effect, Fall, Litter, Lunge, Missile
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag, centre
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Mode
from game.client.settings import INSTANT
from game.client.widgets.base import Widget
from game.core.state import State

FLIGHT = 0.3
"""Seconds that the camera takes from one view to the next."""
_SPRITES_A_FRAME, _FEW_IMAGES = 4, 30
_SETTLED, _SHARPENING = 3, 0.4
"""Frames after a zoom by which all is drawn again, and seconds within which all is sharp."""


class _SetOut(NamedTuple):
    state: State
    pieces: list[Piece]
    tags: list[Tag]
    links: list[Link]


def _indoors(board: Board) -> set[Tile]:
    return {it for it in board.tiles() if board.terrain_at(it) in ("roof", "room")}


class BoardView(Widget):
    def __init__(
        self, mode: Mode[Any], state: State, play_sound: Callable[[str], None] = lambda name: None
    ) -> None:
        super().__init__()
        self._mode, self.board = mode, mode.board(state)
        self.camera = Camera(self.board.width, self.board.height)
        self.stage = Stage()
        self.stage.indoors = _indoors(self.board)
        self.sound, self.effects = play_sound, Effects(play_sound)
        self.labels = Labels()
        self._trays, self._repainter = links.Trays(self.stage), Repainter()
        self.callout: ShownCallout | None = None
        self.expected: Sequence[Piece] = ()
        """Pieces where they are about to be, of which a callout keeps clear."""
        self.quiet = False
        """While a step is being shown, the callout is all that is written on the board."""
        self.follows = True
        self.taken = False
        """The player has moved the camera, which then stays where he put it."""
        self.stale = True
        self.beacon: Tile | None = None
        """A tile that the log points to."""
        self.on_table = True
        """False leaves whatever is behind it showing round the board."""
        self._in_view = MapInView(self.board, mode.heights)
        self._overlay, self._position = Overlay(), state
        self.staged: State | None = None
        """What an overlay has put in the position's place."""
        self._tags: list[Tag] = []
        self._links: list[Link] = []
        self.lying: Sequence[Piece] = ()
        self._framed: tuple[Focus, float] | None = None
        self._laid_for: object = None
        self._laid_from = (0, 0)
        self._instant, self._sharp_in = False, 0.0
        self._since_zoom = _SETTLED
        """Frames."""
        self._was_busy = False
        self._next: _SetOut | None = None
        self._rehearsal: tuple[Iterable[Look], Sequence[ShownCallout]] = (), ()
        self.show(state)
        self.skip()

    @property
    def animating(self) -> bool:
        moving = self.stage.busy or self.effects.busy or self.camera.flying
        return moving or self.callout is not None or self.sharpening

    @property
    def sharpening(self) -> bool:
        coarse = self._in_view.is_coarse or self.stage.is_coarse
        return self._sharp_in > 0 and (coarse or self._since_zoom < _SETTLED)

    def show(self, state: State) -> bool:
        """Move on to a position. True if any piece moves, comes or goes."""
        self._position, self.staged = state, None
        return self._set_out(state)

    def foresee(self, state: State) -> list[Piece]:
        """The pieces of a position that is soon to be shown, which then costs little."""
        return self._foreseen(state).pieces

    def _foreseen(self, state: State) -> _SetOut:
        if self._next is None or self._next.state is not state:
            mode = self._mode
            parts = list(mode.pieces(state)), list(mode.tags(state)), list(mode.links(state))
            self._next = _SetOut(state, *parts)
        return self._next

    def rehearse(
        self, effects: Sequence[Effect], changes: Iterable[Piece], callouts: Sequence[ShownCallout]
    ) -> None:
        """What these need is drawn with the next frame, and so holds up none while they move."""
        lying = (lying_look(it.piece) for it in effects if isinstance(it, Litter))
        flying = (missile_look(it) for it in effects if isinstance(it, Missile) and it.picture)
        looks = self.stage.looks_for(effects, changes)
        self._rehearsal = chain(looks, lying, flying, [links.SWORDS] * bool(self._links)), callouts

    def _set_out(self, state: State) -> bool:
        if (board := self._mode.board(state)) is not self.board and board != self.board:
            self._change_to(board)
        self._in_view.ground.wash(list(self._mode.washes(state)))
        (_, pieces, self._tags, self._links), self._next = self._foreseen(state), None
        self.expected, self.stale = (), True
        return self.stage.show(pieces)

    def play(self, effects: Iterable[Effect]) -> None:
        """Those that fly, burst, sound or move a piece."""
        for effect in effects:
            if isinstance(effect, Lunge | Missile | Fall):
                self.stage.act(effect)
            if isinstance(effect, Passing):
                self.effects.start([effect])

    def litter(self, pieces: Sequence[Piece]) -> None:
        self.lying, self.stale = pieces, True
        self._in_view.ground.litter(pieces)

    def overlay(self, overlay: Overlay) -> None:
        self._overlay, self.stale = overlay, True
        if overlay.staged is not self.staged:
            self.staged = overlay.staged
            self._set_out(overlay.staged or self._position)
        self._in_view.ground.light(overlay.regions, overlay.dim)
        self.stage.mark(overlay.marks, overlay.ghosts)

    def frame(self, focus: Focus, fewest_rows: float, like: Camera | None = None) -> bool:
        """Send the camera to show something, if it is ours to send. True if it has to move.

        It goes back to the view that it is `like`, if that one will do.
        """
        self._framed, self.stale = (focus, fewest_rows), True
        if not self.rect:
            return False
        start = like if like and like.fits(self.camera) else self.camera
        return self.send_camera(start.framing(focus, fewest_rows), focus.fixed)

    def send_camera(self, end: Camera, fixed: bool = False) -> bool:
        self.stale = True
        if (self.follows or fixed) and not self.taken and self.rect:
            self.camera.fly_to(end, FLIGHT)
        return self.camera.flying

    def hold(self, view: Camera, focus: Focus, fewest_rows: float) -> None:
        """As `frame`, but it goes back to this view, unless the focus insists on more."""
        if view.fits(self.camera) and not focus.insists:
            self._framed = focus, fewest_rows
            self.send_camera(view.copy())
        else:
            self.frame(focus, fewest_rows)

    def take_camera(self) -> Camera:
        self.taken = self.stale = True
        self.camera.halt()
        return self.camera

    def give_camera_back(self) -> None:
        self.taken = False
        if self._framed:
            self.camera.fly_to(self.camera.framing(*self._framed), FLIGHT)

    def look_beyond(self, position: tuple[int, int]) -> bool:
        """If the tag of some men out of view is here, draws back to show everyone."""
        current = self._laid_from == self.camera.origin  # Or the tag is of an earlier view.
        if pointed := current and self.labels.points_beyond_at(position):
            everyone = Focus([it.at for it in self.stage.pickable()], margin=1.5)
            self.take_camera().fly_to(self.camera.framing(everyone, self.camera.rows), FLIGHT)
        return pointed

    def point_to(self, tile: Tile | None, look: bool = False) -> None:
        self.beacon, self.stale = tile, True
        if tile and look:
            self.take_camera().centre_on(centre(tile))

    def close(self) -> None:
        self._in_view.let_go()

    def skip(self) -> None:
        self.stage.skip()
        self.effects.skip()
        self.camera.advance(inf)
        self.callout, self.stale, self._sharp_in = None, True, 0

    def tick(self, seconds: float, speed: float) -> None:
        self.stale |= self.animating
        self._instant = speed >= INSTANT
        self._advance(seconds * speed)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        resized, self.rect = rect != self.rect, rect
        self.camera.look_through(rect)
        if resized and self._framed and self.frame(*self._framed):
            self.camera.advance(inf)

    def draw(self, canvas: Canvas) -> None:
        self._repainter.forget()
        self.draw_changes(canvas)

    def draw_changes(self, canvas: Canvas) -> None:
        """On a canvas that has its last frame."""
        if self._instant:
            self._advance(INSTANT)
        # A zoom's frames have enough to do. After it come the ground, the labels and the arrows.
        if self.camera.zooming is not None:
            self._since_zoom = 0
        else:
            self._since_zoom = self._since_zoom + 1 if self._sharp_in > 0 else _SETTLED + 1
        lettered = self._since_zoom > 1 or self.callout is not None
        laid = self.labels.room
        settled = lettered and self._lay_out_labels(canvas)
        self._was_busy = self._since_zoom <= _SETTLED or self.labels.room is not laid
        sharpens = 0 if self._was_busy else 1
        camera, steady = self.camera, self.camera.origin
        across, down = self.effects.shake(canvas.scale)
        camera.origin = steady[0] + across, steady[1] + down
        with canvas.clipped(self.rect), canvas.afloat():
            self._repaint(canvas, sharpens if self._sharp_in > 0 else inf)
            self.effects.draw(canvas, camera)
            self.draw_signs(canvas)
            if lettered:
                self.labels.draw(canvas, camera, self.callout, settled and not camera.flying)
        camera.origin, self.stale = steady, self._since_zoom < _SETTLED
        (looks, callouts), self._rehearsal = self._rehearsal, ((), ())
        for look in set(looks):
            master_of(look, camera.tile_px)
        for callout in callouts:
            callout.rehearse(canvas)

    def paint_ahead(self) -> None:
        """In a frame with time to spare."""
        if self.camera.zooming is None and not self._was_busy:
            self._in_view.paint_ahead(1 if self._repainter.drawn < _FEW_IMAGES else 0.4)

    def draw_position(self, surface: pygame.Surface) -> None:
        """The ground and the pieces alone."""
        # A zoom's frame does one job for its end: it roughs in ground, makes sprites or paints.
        sprites = _SPRITES_A_FRAME * self._in_view.is_roughed_in(self.camera)
        images = self._images(inf if self.camera.zooming is None else sprites)
        self._in_view.draw(surface, self.camera, has_time=not self.stage.is_coarse)
        draw_placed(surface, images, self.camera.origin)

    def _images(self, sharpens: float) -> list[Placed]:
        camera = self.camera
        trays = self._trays.of(self._links, camera.tile_px) if camera.zooming is None else None
        return self.stage.images(camera, trays, sharpens)

    def _repaint(self, canvas: Canvas, sharpens: float) -> None:
        self._in_view.ground.map.open()
        camera, covered, canvas.covered = self.camera, canvas.covered, []
        if camera.zooming is not None:
            self._sharp_in = _SHARPENING
            self._repainter.forget()
            self._draw_table(canvas, self.rect)
            self.draw_position(canvas.surface)
            return
        images = self._images(sharpens * 3 * _SPRITES_A_FRAME)
        new_ground = self._in_view.prepare(camera, 0 if self.stage.is_coarse else sharpens)
        self._was_busy |= bool(new_ground)
        ground = partial(self._draw_ground, canvas)
        self._repainter.draw(canvas.surface, camera, ground, images, covered, new_ground)

    def _draw_ground(self, canvas: Canvas, rect: Rect) -> None:
        self._draw_table(canvas, rect)
        self._in_view.copy_to(canvas.surface, self.camera, rect)

    def draw_signs(self, canvas: Canvas) -> None:
        camera = self.camera
        for arrow in self._overlay.arrows if self._since_zoom >= _SETTLED else ():
            signs.draw_arrow(canvas, camera, arrow)
        if self.beacon:
            radius = max(canvas.px(26), camera.tile_px)
            signs.draw_beacon(canvas, camera.to_window(centre(self.beacon)), radius)

    @property
    def dragged(self) -> bool:
        """Whether the camera is in the player's hand."""
        return False

    def _lay_out_labels(self, canvas: Canvas) -> bool:
        """For where the camera is bound. False if a drag has carried them away from that."""
        camera, overlay = self.camera.bound_for, self._overlay
        # Under a callout the labels stay put: it has left room for all that its beat will move.
        cast = self.callout if self.quiet and self.callout else self.stage.pieces
        written: tuple[object, ...] = self._tags, self._links, self.callout, self.quiet
        written += overlay.tags, overlay.arrows, overlay.odds, overlay.side
        chosen = (it.tiles for it in overlay.regions if it.style == "selected")
        marked = [centre(*it) for it in chosen if len(it) == 1]  # A label would hide all of one.
        written += (marked,)
        wanted = cast, self.stage.ghosts, written, camera.tile_px, canvas, self.rect
        if wanted != self._laid_for or (camera.origin != self._laid_from and not self.dragged):
            self._laid_for, self._laid_from = wanted, camera.origin
            tags = [it for it in self._tags if it.gauge or not self.quiet]
            tags += [*overlay.tags, *(signs.caption_of(it) for it in overlay.arrows if it.text)]
            fights = () if self.quiet or not overlay.odds else self._links
            pieces = [*self.stage.ghosts, *self.stage.pieces.values(), *self.expected]
            odds = [
                Odds(it, links.middle_of(it, self.stage), links.spans(it, self.stage), overlay.side)
                for it in fights
            ]
            self.labels.lay_out(
                canvas, camera, pieces, tags, odds, self.callout, not self.quiet, marked
            )
        return camera.origin == self._laid_from

    def _change_to(self, board: Board) -> None:
        in_view = MapInView(board, self._mode.heights)
        in_view.ground.litter(self.lying)
        in_view.take_over(self._in_view)
        if (board.width, board.height) != (self.board.width, self.board.height):
            forget_sprites()  # Another field has other pieces.
            view, self.camera = self.camera.view, Camera(board.width, board.height)
            self.camera.look_through(view)
        self.board, self._in_view, self.stage.indoors = board, in_view, _indoors(board)

    def _advance(self, seconds: float) -> None:
        self._sharp_in -= seconds
        self.stage.advance(seconds)
        self.effects.advance(seconds)
        self.fly(seconds)
        if self.callout:
            self.callout.advance(seconds)
            self.callout = None if self.callout.is_over else self.callout

    def fly(self, seconds: float) -> None:
        self.camera.advance(seconds)

    def _draw_table(self, canvas: Canvas, within: Rect) -> None:
        if self.on_table:
            draw_table(canvas, self.camera.board_rect, within)
