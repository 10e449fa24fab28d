"""The board as a widget that only shows. `BoardInput` adds the mouse and the keys."""

from collections.abc import Callable, Iterable, Sequence
from math import inf
from typing import Any

import pygame
from pygame import Rect

from game.board.model import Board, Tile
from game.client.board import links, signs
from game.client.board.callout import ShownCallout
from game.client.board.camera import Camera
from game.client.board.effects import Effects, Passing
from game.client.board.flat_map import tiles_changed
from game.client.board.labels import Labels, Odds
from game.client.board.map_in_view import MapInView
from game.client.board.stage import Stage
from game.client.contract.narration import Effect, Fall, Lunge, Missile
from game.client.contract.shapes import Focus, Link, Overlay, Piece, Tag, centre
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Mode
from game.client.settings import INSTANT
from game.client.widgets.base import Widget
from game.core.state import State

TABLE = (27, 21, 17)
FLIGHT = 0.3
"""Seconds that the camera takes from one view to the next."""


class BoardView(Widget):
    def __init__(
        self, mode: Mode[Any], state: State, play_sound: Callable[[str], None] = lambda name: None
    ) -> None:
        super().__init__()
        self._mode, self.board = mode, mode.board(state)
        self.camera = Camera(self.board.width, self.board.height)
        self.stage = Stage()
        self.sound, self.effects = play_sound, Effects(play_sound)
        self.labels = Labels()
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
        self._ground = MapInView(self.board, mode.heights)
        self._overlay, self._position = Overlay(), state
        self.staged: State | None = None
        """What an overlay has put in the position's place."""
        self._tags: list[Tag] = []
        self._links: list[Link] = []
        self.lying: Sequence[Piece] = ()
        self._framed: tuple[Focus, float] | None = None
        self._laid_for: object = None
        self._laid_from = (0, 0)
        self._instant = False
        self.show(state)
        self.skip()

    @property
    def animating(self) -> bool:
        moving = self.stage.busy or self.effects.busy or self.camera.flying
        return moving or self.callout is not None

    def show(self, state: State) -> bool:
        """Move on to a position. True if any piece moves, comes or goes."""
        self._position, self.staged = state, None
        return self._set_out(state)

    def _set_out(self, state: State) -> bool:
        if (board := self._mode.board(state)) is not self.board and board != self.board:
            self._change_to(board)
        self._ground.wash(list(self._mode.washes(state)))
        self._tags, self._links = list(self._mode.tags(state)), list(self._mode.links(state))
        self.expected, self.stale = (), True
        return self.stage.show(self._mode.pieces(state))

    def play(self, effects: Iterable[Effect]) -> None:
        """Those that fly, burst, sound or move a piece."""
        for effect in effects:
            if isinstance(effect, Lunge | Missile | Fall):
                self.stage.act(effect)
            if isinstance(effect, Passing):
                self.effects.start([effect])

    def litter(self, pieces: Sequence[Piece]) -> None:
        self.lying, self.stale = pieces, True
        self._ground.litter(pieces)

    def overlay(self, overlay: Overlay) -> None:
        self._overlay, self.stale = overlay, True
        if overlay.staged is not self.staged:
            self.staged = overlay.staged
            self._set_out(overlay.staged or self._position)
        self._ground.light(overlay.regions, overlay.dim)
        self.stage.mark(overlay.marks, overlay.ghosts)

    def frame(self, focus: Focus, fewest_rows: float) -> bool:
        """Send the camera to show something, if it is ours to send. True if it has to move."""
        self._framed, self.stale = (focus, fewest_rows), True
        if self.follows and not self.taken and self.rect:
            self.camera.fly_to(self.camera.framing(focus, fewest_rows), FLIGHT)
        return self.camera.flying

    def take_camera(self) -> Camera:
        self.taken = self.stale = True
        self.camera.halt()
        return self.camera

    def give_camera_back(self) -> None:
        self.taken = False
        if self._framed:
            self.camera.fly_to(self.camera.framing(*self._framed), FLIGHT)

    def point_to(self, tile: Tile | None, look: bool = False) -> None:
        self.beacon, self.stale = tile, True
        if tile and look:
            self.take_camera().centre_on(centre(tile))

    def close(self) -> None:
        self._ground.let_go()

    def skip(self) -> None:
        self.stage.skip()
        self.effects.skip()
        self.camera.advance(inf)
        self.callout, self.stale = None, True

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
        if self._instant:
            self._advance(INSTANT)
        # Labels are laid out in the last frames of a zoom, which have least else to do.
        lettered = (
            self.camera.zooming is None or self.camera.zooming > 0.9 or self.callout is not None
        )
        settled = lettered and self._lay_out_labels(canvas)
        camera, steady = self.camera, self.camera.origin
        across, down = self.effects.shake(canvas.scale)
        camera.origin = steady[0] + across, steady[1] + down
        with canvas.clipped(self.rect), canvas.afloat():
            self._draw_table(canvas)
            self.draw_position(canvas.surface)
            self.effects.draw(canvas, camera)
            self.draw_signs(canvas)
            if lettered:
                self.labels.draw(canvas, camera, self.callout, settled and not camera.flying)
        camera.origin, self.stale = steady, False

    def draw_position(self, surface: pygame.Surface) -> None:
        """The ground and the pieces alone."""
        self._ground.draw(surface, self.camera)
        fights = self._links if self.camera.zooming is None else ()
        self.stage.draw(surface, self.camera, links.trays(fights, self.stage, self.camera.tile_px))

    def draw_signs(self, canvas: Canvas) -> None:
        camera = self.camera
        for arrow in self._overlay.arrows if camera.zooming is None else ():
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
        tags = [it for it in self._tags if it.gauge or not self.quiet]
        tags += [*overlay.tags, *(signs.caption_of(it) for it in overlay.arrows if it.text)]
        fights = () if self.quiet or not overlay.odds else self._links
        # Under a callout the labels stay put: it has left room for all that its beat will move.
        cast = self.callout if self.quiet and self.callout else self.stage.pieces
        wanted = (
            cast,
            self.stage.ghosts,
            tags,
            fights,
            self.callout,
            camera.tile_px,
            canvas,
            self.rect,
        )
        if wanted != self._laid_for or (camera.origin != self._laid_from and not self.dragged):
            self._laid_for, self._laid_from = wanted, camera.origin
            pieces = [*self.stage.ghosts, *self.stage.pieces.values(), *self.expected]
            odds = [
                Odds(it, links.middle_of(it, self.stage), links.spans(it, self.stage))
                for it in fights
            ]
            self.labels.lay_out(canvas, camera, pieces, tags, odds, self.callout, not self.quiet)
        return camera.origin == self._laid_from

    def _change_to(self, board: Board) -> None:
        ground = MapInView(board, self._mode.heights)
        ground.litter(self.lying)
        if (changed := tiles_changed(self.board, board)) is not None:
            ground.take_over(self._ground, changed)
        else:
            view, self.camera = self.camera.view, Camera(board.width, board.height)
            self.camera.look_through(view)
        self.board, self._ground = board, ground

    def _advance(self, seconds: float) -> None:
        self.stage.advance(seconds)
        self.effects.advance(seconds)
        self.fly(seconds)
        if self.callout:
            self.callout.advance(seconds)
            self.callout = None if self.callout.is_over else self.callout

    def fly(self, seconds: float) -> None:
        self.camera.advance(seconds)

    def _draw_table(self, canvas: Canvas) -> None:
        view, board = self.rect, self.camera.board_rect.clip(self.rect)
        if board == view or not self.on_table:
            return
        for bare in (
            (view.left, view.top, view.width, board.top - view.top),
            (view.left, board.bottom, view.width, view.bottom - board.bottom),
            (view.left, board.top, board.left - view.left, board.height),
            (board.right, board.top, view.right - board.right, board.height),
        ):
            canvas.surface.fill(TABLE, bare)
        rim = canvas.px(2)
        pygame.draw.rect(canvas.surface, theme.BRASS, board.inflate(2 * rim, 2 * rim), rim)
