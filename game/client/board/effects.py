"""What flies, bursts and sounds over the board."""

import random
from collections.abc import Callable, Iterable
from dataclasses import dataclass
from math import cos, pi, sin

import pygame
from pygame import Rect, Surface, Vector2

from game.client.board.camera import Camera
from game.client.board.sprites import Look, sprite
from game.client.contract.narration import Burst, Missile, Shake, Sound
from game.client.contract.shapes import Tone, bearing
from game.client.draw import theme
from game.client.draw.canvas import Canvas
from game.client.draw.kept import kept

Passing = Missile | Burst | Shake | Sound
_SECONDS = {Burst: 0.6, Shake: 0.5, Sound: 0.0}
_BURST_FRAMES = 14
_SPECKS: dict[Tone, theme.Colour] = {"bad": (168, 22, 18), "good": (255, 224, 120)}
_DUST = (214, 200, 172)


def seconds_of(effect: Passing) -> float:
    return effect.seconds if isinstance(effect, Missile) else _SECONDS[type(effect)]


@dataclass
class _Running:
    effect: Passing
    age: float

    @property
    def share(self) -> float:
        return self.age / max(0.01, seconds_of(self.effect))


class Effects:
    def __init__(self, play_sound: Callable[[str], None]) -> None:
        self._play_sound = play_sound
        self._running: list[_Running] = []

    @property
    def busy(self) -> bool:
        return bool(self._running)

    def start(self, effects: Iterable[Passing]) -> None:
        self._running += [_Running(effect, -effect.delay) for effect in effects]

    def skip(self) -> None:
        self._running.clear()

    def advance(self, seconds: float) -> None:
        sounds = set()
        if not self._running:
            return
        for running in self._running:
            running.age += seconds
            if isinstance(running.effect, Sound) and running.age >= 0:
                sounds.add(running.effect.name)
        self._running = [it for it in self._running if it.age < seconds_of(it.effect)]
        for name in sorted(sounds):
            self._play_sound(name)

    def shake(self, scale: float) -> tuple[int, int]:
        """How far the board is thrown at this moment."""
        for running in self._running:
            if isinstance(running.effect, Shake) and running.age >= 0:
                throw = 8 * scale * running.effect.strength * (1 - running.share) ** 2
                return round(throw * sin(running.age * 71)), round(throw * cos(running.age * 53))
        return 0, 0

    def draw(self, canvas: Canvas, camera: Camera) -> None:
        begun = [running for running in self._running if running.age >= 0]
        for running in begun:
            if isinstance(effect := running.effect, Missile):
                canvas.cover(_draw_missile(canvas.surface, camera, effect, running.share))
            elif isinstance(effect, Burst):
                size = max(4, round(effect.size * camera.bound_for.tile_px * 2))
                specks = _burst(effect.tone, size, int(running.share * _BURST_FRAMES))
                x, y = camera.to_window(effect.at)
                canvas.surface.fblits([(image, (x + dx, y + dy)) for image, dx, dy in specks])
                canvas.cover(Rect(x, y, 4, 4).inflate(size, size))


def missile_look(missile: Missile) -> Look:
    """It is turned as it flies, for a sprite at each angle would take long to make."""
    return Look(missile.picture or "", missile.size, shadow=False)


@theme.in_side_colours
@kept(mib=0.7)
def _turned(look: Look, tile_px: int, angle: int) -> Surface:
    return pygame.transform.rotozoom(sprite(look, tile_px).image, -angle, 1)


def _draw_missile(surface: Surface, camera: Camera, missile: Missile, share: float) -> Rect:
    start, end = Vector2(camera.to_window(missile.start)), Vector2(camera.to_window(missile.end))
    rise = missile.arc * start.distance_to(end)
    below = start.lerp(end, share)
    at = below - (0, rise * sin(share * pi))
    heading = end - start - (0, rise * pi * cos(share * pi))
    if missile.picture:
        angle = round(bearing((0, 0), (heading.x, heading.y)) / 15) * 15 % 360
        image = _turned(missile_look(missile), camera.bound_for.tile_px, angle)
        corner = image.get_rect(center=at)
        return surface.blit(image, corner, special_flags=pygame.BLEND_PREMULTIPLIED)
    if not heading:
        return Rect()
    shaft, width = heading.normalize() * missile.size * camera.tile_px, camera.tile_px // 22 + 1
    tail = below.move_towards(start, shaft.length() * 0.7)
    shadow = pygame.draw.aaline(surface, (44, 48, 30), below, tail)
    arrow = pygame.draw.line(surface, theme.NIGHT, at, at - shaft, width + 2)
    pygame.draw.line(surface, (240, 214, 160), at, at - shaft, width)
    feathers = pygame.draw.line(surface, theme.WHITE, at - shaft * 0.78, at - shaft, width + 2)
    return shadow.unionall([arrow, feathers])


@theme.in_side_colours
@kept(mib=0.8)
def _burst(tone: Tone, size: int, frame: int) -> list[tuple[Surface, int, int]]:
    """Each speck by itself, since one image round them all would be mostly empty."""
    share, scatter = (frame + 0.5) / _BURST_FRAMES, random.Random(7)
    colour = (*_SPECKS.get(tone, _DUST), round(235 * (1 - share**2)))
    largest = size * (0.055 * (1.2 - share) if tone in _SPECKS else 0.05 + 0.07 * share)
    specks = []
    for speck in range(13):
        flight = Vector2(size * scatter.uniform(0.12, 0.37) * share**0.5, 0).rotate(speck * 137.5)
        radius = max(1, round(largest * scatter.uniform(0.6, 1)))
        image = Surface((2 * radius, 2 * radius), pygame.SRCALPHA)
        pygame.draw.circle(image, colour, (radius, radius), radius)
        specks.append((image, round(flight.x) - radius, round(flight.y) - radius))
    return specks
