"""The map of England: the roads that the armies have taken, their battles, and where they are now.

Places are in the units of `assets/pictures/england.svg`. Those about York are drawn far apart.
"""

from collections.abc import Iterator, Sequence
from itertools import pairwise
from typing import NamedTuple

import pygame
from pygame import Rect, Vector2

from game.client.contract.shapes import Point
from game.client.draw import figures, theme
from game.client.draw.canvas import Canvas
from game.client.draw.pictures import picture
from game.client.draw.theme import Colour
from game.client.modes.road import words
from game.client.widgets.base import Size, Widget
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.road.model import Place
from game.rules.road.state import Road
from game.rules.warband.model import WarbandRules

_SHEET = Rect(0, 0, 320, 480)
_YORK, _LONDON = (122, 78), (195, 313)
_FIELDS: dict[Place, Point] = {"fulford": (134, 108), "bridge": (164, 76), "hastings": (229, 366)}
_NAMES: dict[Place, Point] = {"fulford": (78, 116), "bridge": (166, 54), "hastings": (182, 374)}
_VOYAGE = (236, 6), (232, 90), (208, 126), (170, 112), _FIELDS["fulford"]
_TO_THE_BRIDGE = _FIELDS["fulford"], (140, 88), _FIELDS["bridge"]
_HOMEWARD = _FIELDS["fulford"], (176, 116), (222, 126), (246, 96)
_NORTH_ROAD = _LONDON, (184, 250), (170, 190), (164, 140)
_SOUTH_ROAD = _LONDON, (208, 342), _FIELDS["hastings"]
_CROSSING = (293, 434), (262, 414), (238, 392), _FIELDS["hastings"]
_LABEL = theme.SMALL_BOLD._replace(size=13)
_FIGURE = 46


class Host(NamedTuple):
    """An army on the map."""

    chief: str
    figure: str
    colour: Colour
    at: Point
    been: Sequence[Point] = ()
    bound: Sequence[Point] = ()


def hosts(state: Road) -> Iterator[Host]:
    bridge, hastings = (it.rules for it in state.setup.later)
    place, at_bridge = state.place, any(it.place == "bridge" for it in state.fought)
    northward = (*_NORTH_ROAD, _FIELDS["bridge"])
    southward = (*northward[::-1], *_SOUTH_ROAD[1:])
    invader, king = _host(state.rules, ATTACKER), _host(bridge, DEFENDER)
    duke = _host(hastings, ATTACKER)._replace(at=(294, 428), bound=_CROSSING)
    if place == "fulford":
        yield invader._replace(at=(226, 116), bound=_VOYAGE)
        yield _host(state.rules, DEFENDER)._replace(at=(58, 66))
        yield king._replace(at=(160, 304))
    elif place == "bridge":
        yield invader._replace(at=(232, 130), been=_VOYAGE, bound=_TO_THE_BRIDGE)
        yield king._replace(at=(172, 206), been=_NORTH_ROAD[:3], bound=northward[2:])
    else:
        duke = duke._replace(at=(268, 400), been=_CROSSING, bound=())
        been = (*_VOYAGE, *(_TO_THE_BRIDGE if at_bridge else ()))
        if state.north == ATTACKER:
            yield invader._replace(at=(182, 250), been=(*been, *southward[:4]), bound=southward[3:])
        else:
            yield invader._replace(figure="", been=been, bound=() if at_bridge else _HOMEWARD)
            marched = () if state.is_fresh else northward if at_bridge else _NORTH_ROAD
            at = (160, 304) if state.is_fresh else (182, 250)
            yield king._replace(at=at, been=marched[::-1], bound=_SOUTH_ROAD)
    yield duke


def _host(rules: WarbandRules, side: Side) -> Host:
    warlord = next(it.warlord for it in rules.warbands if it.side == side)
    chief, figure = words.chief(rules, side), rules.troops[warlord].figure
    return Host(chief, figure, rules.sides[side].rgb, (0, 0))


def _at_the_end(state: Road) -> Iterator[Host]:
    """Every road has been travelled, and the victor is in London."""
    for it in hosts(state):
        yield it._replace(figure="", been=(*it.been, *it.bound) if it.figure else it.been, bound=())
    if winner := state.fought[-1].winner:
        yield _host(state.battle.rules, winner)._replace(at=(150, 300))


class RoadMap(Widget):
    """As large as fits."""

    def __init__(self, state: Road) -> None:
        super().__init__()
        self._state, self._sheet = state, _SHEET

    def measure(self, canvas: Canvas, room: int) -> Size:
        return room, room * _SHEET.height // _SHEET.width

    def draw(self, canvas: Canvas) -> None:
        state = self._state
        self._sheet = _SHEET.fit(self.rect).move_to(top=self.rect.top)
        armies = list(hosts(state) if state.place else _at_the_end(state))
        with canvas.clipped(self._sheet), canvas.afloat():
            canvas.surface.blit(picture("pictures/england", self._sheet.height), self._sheet)
            for it in armies:
                self._draw_road(canvas, it.been, it.colour, dashed=False)
                self._draw_road(canvas, it.bound, it.colour, dashed=True)
            for name, at, beside in (("York", _YORK, (-22, -2)), ("London", _LONDON, (32, -9))):
                self._draw_disc(canvas, at, 4, theme.RUBRIC)
                self._write(canvas, name, (at[0] + beside[0], at[1] + beside[1]), None)
            for place in _FIELDS:
                self._draw_field(canvas, place)
            for it in armies:
                if it.figure:
                    self._draw_chief(canvas, it)

    def _point(self, at: Point) -> Vector2:
        return Vector2(self._sheet.topleft) + Vector2(at) * self._sheet.height / _SHEET.height

    def _length(self, units: float) -> int:
        return max(1, round(units * self._sheet.height / _SHEET.height))

    def _draw_disc(self, canvas: Canvas, at: Point, radius: float, colour: Colour) -> None:
        pygame.draw.aacircle(canvas.surface, theme.INK, self._point(at), self._length(radius) + 1)
        pygame.draw.aacircle(canvas.surface, colour, self._point(at), self._length(radius))

    def _draw_road(
        self, canvas: Canvas, road: Sequence[Point], colour: Colour, dashed: bool
    ) -> None:
        """A line for where an army has been, and dots for where it is bound."""
        dots = list(_along(road, 8 if dashed else 1))
        for ink, radius in ((theme.INK, 2.7), (colour, 1.8)):
            for dot in dots:
                pygame.draw.aacircle(canvas.surface, ink, self._point(dot), self._length(radius))

    def _draw_field(self, canvas: Canvas, place: Place) -> None:
        state, at = self._state, _FIELDS[place]
        fought = any(it.place == place for it in state.fought)
        if fought or place == state.place:
            self._draw_disc(canvas, at, 11, theme.PARCHMENT_SHADE if fought else theme.GOLD)
            swords = picture("props/clash", self._length(20))
            canvas.surface.blit(swords, swords.get_rect(center=self._point(at)))
        elif place == "bridge" and state.fought:  # The road has passed it by.
            return
        else:
            self._draw_disc(canvas, at, 4, theme.PARCHMENT)
        fill = theme.GOLD if place == state.place else theme.CREAM
        self._write(canvas, state.rules.title_of(place), _NAMES[place], fill)

    def _draw_chief(self, canvas: Canvas, host: Host) -> None:
        man = figures.miniature(
            host.figure, None, "stand", self._length(2 * _FIGURE), on_base=False
        )
        man = man.subsurface(man.get_bounding_rect())
        feet = self._point(host.at)
        base = Rect(0, 0, self._length(30), self._length(12)).move_to(center=feet)
        pygame.draw.ellipse(canvas.surface, theme.INK, base.inflate(2, 2))
        pygame.draw.ellipse(canvas.surface, host.colour, base)
        canvas.surface.blit(man, man.get_rect(midbottom=(feet.x, feet.y + self._length(3))))
        self._write(canvas, host.chief, (host.at[0], host.at[1] + 16), theme.CREAM)

    def _write(self, canvas: Canvas, text: str, at: Point, fill: Colour | None) -> None:
        plate = Rect((0, 0), canvas.font(_LABEL).size(text)).inflate(canvas.px(8), 0)
        plate = plate.move_to(center=self._point(at)).clamp(self._sheet)
        if fill:
            canvas.plate(plate, fill, theme.BRASS, radius=3)
        canvas.text(text, _LABEL, theme.INK, plate, "centre")


def _along(road: Sequence[Point], gap: float) -> Iterator[Point]:
    """Points so far apart on the road, with its corners rounded off."""
    points = [Vector2(it) for it in road]
    for _ in range(3 if points else 0):
        cuts = (a.lerp(b, share) for a, b in pairwise(points) for share in (0.25, 0.75))
        points = [points[0], *cuts, points[-1]]
    ahead = 0.0
    for start, end in pairwise(points):
        length = start.distance_to(end)
        while ahead < length:
            x, y = start.lerp(end, ahead / length)
            yield x, y
            ahead += gap
        ahead -= length
