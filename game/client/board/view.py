"""The board as a widget that only shows. `BoardInput` adds the mouse and the keys."""

from collections.abc import Callable, Sequence
from typing import Any

import pygame
from pygame import Rect

from game.board.model import Board, Tile
from game.client.board import signs
from game.client.board.camera import Camera
from game.client.board.effects import Effects
from game.client.board.flat_map import tiles_changed
from game.client.board.map_in_view import MapInView
from game.client.board.stage import Stage
from game.client.contract.narration import Effect, Lunge, Missile
from game.client.contract.shapes import Overlay, Tag, centre
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.modes.base.mode import Mode
from game.client.settings import INSTANT
from game.client.widgets.base import Widget
from game.core.state import State

TABLE = (27, 21, 17)


class BoardView(Widget):
    def __init__(
        self, mode: Mode[Any], state: State, play_sound: Callable[[str], None] = lambda name: None
    ) -> None:
        super().__init__()
        self._mode, self.board = mode, mode.board(state)
        self.camera = Camera(self.board.width, self.board.height)
        self.stage = Stage()
        self.effects = Effects(play_sound)
        self.stale = True
        self.beacon: Tile | None = None
        """A tile that the log points to."""
        self._ground = MapInView(self.board, mode.heights)
        self._overlay = Overlay()
        self._tags: list[Tag] = []
        self._instant = False
        self.on_table = True
        """False leaves whatever is behind it showing round the board."""
        self.show(state)
        self.skip()

    @property
    def animating(self) -> bool:
        return self.stage.busy or self.effects.busy

    def show(self, state: State, effects: Sequence[Effect] = ()) -> bool:
        """Move on to a position. True if any piece moves, comes or goes."""
        if (board := self._mode.board(state)) is not self.board and board != self.board:
            self._change_to(board)
        blows = [it.delay + it.seconds for it in effects if isinstance(it, Missile)]
        blows += [it.delay + 0.2 for it in effects if isinstance(it, Lunge)]
        changed = self.stage.show(self._mode.pieces(state), linger=max(blows, default=0))
        for effect in effects:
            if isinstance(effect, Lunge):
                self.stage.lunge(effect)
        self.effects.start(effects)
        self._ground.wash(list(self._mode.washes(state)))
        self._tags, self.stale = list(self._mode.tags(state)), True
        return changed

    def overlay(self, overlay: Overlay) -> None:
        self._overlay, self.stale = overlay, True
        self._ground.light(overlay.regions, overlay.dim)
        self.stage.mark(overlay.marks, overlay.ghosts)

    def point_to(self, tile: Tile | None, look: bool = False) -> None:
        self.beacon, self.stale = tile, True
        if tile and look:
            self.camera.centre_on(centre(tile))

    def zoom(self, steps: int, about: tuple[int, int]) -> None:
        self.camera.zoom(steps, about)
        self.stale = True

    def skip(self) -> None:
        self.stage.skip()
        self.effects.skip()
        self.stale = True

    def tick(self, seconds: float, speed: float) -> None:
        self.stale |= self.animating
        self._instant = speed >= INSTANT
        self._advance(seconds * speed)

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self.camera.look_through(rect)

    def draw(self, canvas: Canvas) -> None:
        if self._instant:
            self._advance(INSTANT)
        camera, steady = self.camera, self.camera.origin
        across, down = self.effects.shake(canvas.scale)
        camera.origin = steady[0] + across, steady[1] + down
        with canvas.clipped(self.rect), canvas.afloat():
            self._draw_table(canvas)
            self.draw_position(canvas.surface)
            self.draw_signs(canvas)
            self.effects.draw(canvas, camera)
        camera.origin, self.stale = steady, False

    def draw_position(self, surface: pygame.Surface) -> None:
        """The ground and the pieces alone."""
        self._ground.draw(surface, self.camera)
        self.stage.draw(surface, self.camera)

    def draw_signs(self, canvas: Canvas) -> None:
        camera, arrows = self.camera, self._overlay.arrows
        for arrow in arrows:
            signs.draw_arrow(canvas, camera, arrow)
        captions = [signs.caption_of(arrow) for arrow in arrows if arrow.text]
        signs.draw_tags(canvas, camera, [*self._tags, *self._overlay.tags, *captions])
        if self.beacon:
            radius = max(canvas.px(26), camera.tile_px)
            signs.draw_beacon(canvas, camera.to_window(centre(self.beacon)), radius)

    def _change_to(self, board: Board) -> None:
        ground = MapInView(board, self._mode.heights)
        if (changed := tiles_changed(self.board, board)) is not None:
            ground.take_over(self._ground, changed)
        else:
            view, self.camera = self.camera.view, Camera(board.width, board.height)
            self.camera.look_through(view)
        self.board, self._ground = board, ground

    def _advance(self, seconds: float) -> None:
        self.stage.advance(seconds)
        self.effects.advance(seconds)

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
