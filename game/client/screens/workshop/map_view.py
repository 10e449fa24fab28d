"""A map with what the rules understood of it drawn on top."""

from collections.abc import Callable, Iterator, Sequence
from math import dist
from typing import Literal

import pygame
from pygame import Event, Rect

from game.board.grid import beside, flood
from game.board.model import Board, Tile
from game.board.outline import Outline, Zone
from game.client.board import signs
from game.client.board.camera import CAMERA_KEYS, Camera
from game.client.board.labels import Labels
from game.client.board.map_in_view import MapInView
from game.client.board.table_top import TABLE
from game.client.contract.shapes import Arrow, Point, Region, Tag, Wash, centre, tile_at
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.theme import Colour
from game.client.modes.base.mode import Mode
from game.client.widgets.base import Widget
from game.client.widgets.focus import nearest_towards
from game.client.widgets.keys import ARROWS, PANS

Lens = Literal["Places", "Links", "Crenels", "Sight", "Picture"]

_COLOURS: tuple[Colour, ...] = (
    (250, 250, 250),
    (240, 228, 66),
    (255, 140, 40),
    (220, 110, 200),
    (40, 170, 255),
    (40, 210, 150),
    (255, 70, 70),
    (60, 90, 255),
    (160, 110, 240),
)
_PROBLEM, _NOTE = (190, 30, 22), (150, 104, 10)
_HINDERED = (255, 166, 122)
_LADDER = theme.ON_WOOD["good"]
_NAME = theme.SMALL_BOLD._replace(size=12)


class MapView(Widget):
    """The wheel zooms and a drag pans. A click, or an arrow key, holds a zone in view."""

    focusable = True

    def __init__(
        self,
        board: Board,
        outline: Outline,
        pointer: Callable[[], tuple[int, int]],
        changed: Callable[[], object],
    ) -> None:
        super().__init__()
        self.key, self.board, self.outline = "map", board, outline
        self.camera = Camera(board.width, board.height)
        self.lens: Lens = "Places"
        self.pins: Sequence[tuple[int, Tile, bool]] = ()
        """A number, its tile, and whether it is a problem rather than a note."""
        self.beacon: Tile | None = None
        self.tile: Tile | None = None
        """Under the pointer."""
        self.held: Zone | None = None
        kinds = dict.fromkeys(zone.kind for zone in outline.zones)
        self.colours = {kind: _COLOURS[index % len(_COLOURS)] for index, kind in enumerate(kinds)}
        self._pointer, self._changed = pointer, changed
        self._in_view = MapInView(board, Mode.heights)
        self._named = {zone.name: zone for zone in outline.zones}
        largest_first = sorted(outline.zones, key=lambda zone: -len(zone.tiles))
        self._zone_at = {tile: zone for zone in largest_first for tile in zone.tiles}
        self._hubs = {id(zone): _hub(zone.tiles) for zone in outline.zones}
        self._borders = [line for zone in outline.zones for line in _border(zone.tiles)]
        self._washes = [
            Wash(frozenset(zone.tiles), (*self.colours[zone.kind], 96)) for zone in largest_first
        ]
        self._pressed: tuple[int, int] | None = None
        self._dragged = 0.0

    @property
    def zone(self) -> Zone | None:
        """The one being told of."""
        return self.held or (self._zone_at.get(self.tile) if self.tile else None)

    def go_on_from(self, earlier: "MapView") -> None:
        """Look at a new save just as the last was looked at."""
        self.lens, self.held = earlier.lens, earlier.held and self._named.get(earlier.held.name)
        if (earlier.board.width, earlier.board.height) == (self.board.width, self.board.height):
            self.camera = earlier.camera

    def point_to(self, tile: Tile) -> None:
        self.beacon = tile
        self.camera.centre_on(centre(tile))

    def place(self, canvas: Canvas, rect: Rect) -> None:
        self.rect = rect
        self.camera.look_through(rect)

    def on_press_lost(self) -> None:
        self._pressed = None

    def on_mouse(self, event: Event) -> bool:
        if event.type == pygame.MOUSEWHEEL:
            self.camera.scroll(event, self._pointer())
        elif event.type == pygame.MOUSEBUTTONDOWN:
            self._pressed, self._dragged = event.pos, 0
        elif event.type == pygame.MOUSEBUTTONUP:
            self._pressed = None
            if self._dragged < self.camera.slip:
                clicked = self._zone_at.get(tile_at(self.camera.to_board(event.pos)))
                self.held = None if clicked is self.held else clicked
                self._changed()
        elif self._pressed:
            self.camera.pan(event.pos[0] - self._pressed[0], event.pos[1] - self._pressed[1])
            self._dragged += dist(event.pos, self._pressed)
            self._pressed = event.pos
        else:
            on_board = self.camera.board_rect.collidepoint(event.pos)
            tile = tile_at(self.camera.to_board(event.pos)) if on_board else None
            if tile == self.tile:
                return False
            self.tile = tile
            self._changed()
        return True

    def on_key(self, event: Event) -> bool:
        if event.type != pygame.KEYDOWN:
            return False
        if event.key in ARROWS:
            start = self._hub(self.held) if self.held else self.camera.to_board(self.rect.center)
            near = nearest_towards(start, ARROWS[event.key], self.outline.zones, self._hub)
            self.held = near or self.held
            self._changed()
        elif event.key in CAMERA_KEYS:
            self.camera.on_key(event.key, self.rect.center)
        else:
            return False
        if self.held and event.key not in PANS:
            self.camera.bring_into_view(self._hub(self.held))
        return True

    def draw(self, canvas: Canvas) -> None:
        zone = None if self.lens == "Picture" else self.zone
        with canvas.clipped(self.rect), canvas.afloat():
            canvas.surface.fill(TABLE, self.rect)
            self._draw_ground(canvas, zone)
            if self.lens == "Places":
                self._draw_names(canvas)
            elif self.lens == "Crenels":
                self._draw_crenels(canvas)
            elif self.lens == "Links" and zone is None:
                self._draw_every_link(canvas)
            if zone:
                self._draw_arrows(canvas, zone)
            self._draw_pins(canvas)
        if canvas.focused is self:
            canvas.focus_ring(self.rect)

    def _hub(self, zone: Zone) -> Point:
        return self._hubs[id(zone)]

    def _draw_ground(self, canvas: Canvas, zone: Zone | None) -> None:
        regions = [Region(zone.tiles, "selected")] if zone else []
        if zone and self.lens == "Links":
            regions += [Region(self._named[name].tiles, "destination") for name in zone.links]
        if zone and self.lens == "Sight":
            regions += [Region(self._named[name].tiles, "target") for name in zone.sees]
        self._in_view.ground.wash(self._washes if self.lens == "Places" else [])
        self._in_view.ground.light(regions, dim=self.lens in ("Links", "Sight"))
        self._in_view.draw(canvas.surface, self.camera)
        for start, end in self._borders if self.lens != "Picture" else ():
            ends = self.camera.to_window(start), self.camera.to_window(end)
            pygame.draw.line(canvas.surface, theme.NIGHT, *ends)

    def _draw_names(self, canvas: Canvas) -> None:
        """As many as there is room for, those of the largest zones first."""
        taken: list[Rect] = []
        for zone in sorted(self.outline.zones, key=lambda zone: -len(zone.tiles)):
            image = signs.placard(zone.name, (), "plain", canvas.font(_NAME), canvas.px(2))
            across, down = (_run(zone.tiles, self._hub(zone), it) for it in (0, 1))
            if down > across and across * self.camera.tile_px < image.width:
                image = pygame.transform.rotate(image, 90)
            rect = image.get_rect(center=self.camera.to_window(self._hub(zone)))
            roomy = len(zone.tiles) * self.camera.tile_px**2 >= 2 * rect.width * rect.height
            if roomy and self.rect.colliderect(rect) and rect.collidelist(taken) < 0:
                taken.append(canvas.surface.blit(image, rect.clamp(self.rect)))
                canvas.note(zone.name, taken[-1])

    def _draw_crenels(self, canvas: Canvas) -> None:
        surface, radius = canvas.surface, max(2, self.camera.tile_px // 4)
        for tile, below in self.outline.crenels:
            at = self.camera.to_window(centre(tile))
            if below:
                ground = self.camera.to_window(centre(below))
                pygame.draw.line(surface, theme.NIGHT, at, ground, canvas.px(5))
                pygame.draw.line(surface, _LADDER, at, ground, canvas.px(3))
            pygame.draw.aacircle(surface, theme.NIGHT, at, radius + 1)
            pygame.draw.aacircle(surface, _LADDER if below else theme.CREAM, at, radius)

    def _draw_every_link(self, canvas: Canvas) -> None:
        spots = {it.name: self.camera.to_window(self._hub(it)) for it in self.outline.zones}
        for zone in self.outline.zones:
            for name, hindrance in zone.links.items():
                colour = _HINDERED if hindrance else theme.CREAM
                if hindrance or not self._named[name].links.get(zone.name):
                    pygame.draw.aaline(canvas.surface, colour, spots[zone.name], spots[name])
        for spot in spots.values():
            pygame.draw.aacircle(canvas.surface, theme.NIGHT, spot, canvas.px(5))
            pygame.draw.aacircle(canvas.surface, theme.GOLD, spot, canvas.px(4))

    def _draw_arrows(self, canvas: Canvas, zone: Zone) -> None:
        arrows, start = [], self._hub(zone)
        if self.lens == "Links":
            arrows = [
                Arrow(start, self._hub(self._named[name]), "attacker" if words else "plain", words)
                for name, words in zone.links.items()
            ]
        elif self.lens == "Sight":
            arrows = [Arrow(start, self._hub(self._named[it]), dashed=True) for it in zone.sees]
        for arrow in arrows:
            signs.draw_arrow(canvas, self.camera, arrow)
        captions = (signs.caption_of(arrow) for arrow in arrows if arrow.text)
        labels = Labels()
        labels.lay_out(canvas, self.camera, (), [Tag(start, zone.name), *captions], (), None, False)
        labels.draw(canvas, self.camera, None, False)

    def _draw_pins(self, canvas: Canvas) -> None:
        radius = canvas.px(11)
        for number, tile, is_problem in reversed(self.pins):
            size, colour = self.camera.tile_px, _PROBLEM if is_problem else _NOTE
            square = Rect(self.camera.to_window(tile), (size, size))
            pygame.draw.rect(canvas.surface, theme.WHITE, square.inflate(4, 4), canvas.px(2))
            pygame.draw.rect(canvas.surface, colour, square, canvas.px(3))
            head = Rect(0, 0, 2 * radius, 2 * radius).move_to(midbottom=square.midtop)
            head.clamp_ip(self.rect)
            canvas.plate(head, colour, theme.WHITE, radius=11 if is_problem else 3, line=1.5)
            canvas.text(str(number), theme.SMALL_BOLD, theme.WHITE, head, "centre")
        if self.beacon:
            at = self.camera.to_window(centre(self.beacon))
            signs.draw_beacon(canvas, at, max(canvas.px(40), self.camera.tile_px))


def _hub(tiles: tuple[Tile, ...]) -> Point:
    """The middle of a zone, or the nearest to it that is in the zone."""
    middle = centre(*tiles)
    return min(map(centre, tiles), key=lambda point: dist(point, middle))


def _run(tiles: tuple[Tile, ...], through: Point, axis: int) -> int:
    """How many of them lie in one unbroken row, or column, through a point."""
    start = tile_at(through)
    line = {it for it in tiles if it[1 - axis] == start[1 - axis]}
    return len(flood([start], lambda tile: line.intersection(beside(tile))))


def _border(tiles: tuple[Tile, ...]) -> Iterator[tuple[Point, Point]]:
    inside = set(tiles)
    for x, y in tiles:
        for far in (0, 1):
            if (x + 2 * far - 1, y) not in inside:
                yield (x + far, y), (x + far, y + 1)
            if (x, y + 2 * far - 1) not in inside:
                yield (x, y + far), (x + 1, y + far)
