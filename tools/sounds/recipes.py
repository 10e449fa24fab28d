"""One function for each sound of the game. A part of a mix is (start, level, signal)."""

from collections.abc import Callable
from random import Random

from tools.sounds import instruments, voices
from tools.sounds.instruments import (
    STEEL,
    STONE,
    WOOD,
    burst,
    call,
    creak,
    gravel,
    pluck,
    scatter,
    splinters,
    strike,
    thud,
    whoosh,
)
from tools.sounds.samples import Signal, curve, low_pass, mix, noise, reverberate, shape

Recipe = Callable[[Random], Signal]
RECIPES: dict[str, tuple[Recipe, float]] = {}

D3, F3, G3, A3, D4, F_SHARP4, A4 = 146.8, 174.6, 196.0, 220.0, 293.7, 370.0, 440.0


def sound(level: float = 1.0) -> Callable[[Recipe], Recipe]:
    """Ship a recipe under its function's name. Sounds heard all the time get a lower level."""

    def register(recipe: Recipe) -> Recipe:
        RECIPES[recipe.__name__] = recipe, level
        return recipe

    return register


@sound(0.7)
def dice(rng: Random) -> Signal:
    bounces = []
    for pitch in (1050, 1320, 1580):
        time, gap, level = rng.uniform(0, 0.06), rng.uniform(0.09, 0.13), 1.0
        for _ in range(7):
            bounces.append((time, level, strike(rng, WOOD, pitch * rng.uniform(0.9, 1.1), 0.035)))
            bounces.append((time, level * 0.4, strike(rng, WOOD, 260, 0.07)))
            time, gap, level = time + gap, gap * 0.76, level * 0.78
    return mix(*bounces)


@sound(0.8)
def bow(rng: Random) -> Signal:
    return mix(
        (0, 1, pluck(rng, 135, 0.3)),
        (0, 0.5, strike(rng, WOOD, 420, 0.05)),
        (0.02, 0.4, whoosh(rng, 3400, 1500, 0.32)),
    )


@sound(0.8)
def arrow_hit(rng: Random) -> Signal:
    return mix(
        (0, 0.25, whoosh(rng, 2800, 1900, 0.07)),
        (0.05, 1, strike(rng, WOOD, 330, 0.1)),
        (0.05, 0.6, thud(rng, 130, 0.12)),
        (0.06, 0.2, creak(rng, 55, 45, 0.18)),
    )


@sound(0.6)
def march(rng: Random) -> Signal:
    def boots() -> Signal:
        tramp = scatter(rng, 5, 0.05, lambda: thud(rng, rng.uniform(85, 125), 0.12))
        return mix((0, 1, tramp), (0.01, 0.3, burst(rng, 2500, 0.15)))

    mail = scatter(rng, 12, 0.55, lambda: strike(rng, STEEL, rng.uniform(2600, 4000), 0.06))
    return mix((0, 1, boots()), (0.22, 0.8, boots()), (0.44, 0.9, boots()), (0.02, 0.1, mail))


@sound(0.5)
def select(rng: Random) -> Signal:
    return strike(rng, WOOD, 720, 0.1)


@sound(0.7)
def refuse(rng: Random) -> Signal:
    return mix((0, 1, strike(rng, WOOD, 240, 0.13)), (0.11, 1, strike(rng, WOOD, 175, 0.2)))


@sound(0.8)
def basket(rng: Random) -> Signal:
    return mix(
        (0, 0.3, creak(rng, 90, 140, 0.13)),
        (0.06, 0.6, whoosh(rng, 1300, 450, 0.45)),
        (0.1, 0.5, gravel(rng, 45, 0.5, 1100)),
        (0.22, 0.9, thud(rng, 90, 0.28)),
    )


@sound()
def ladder_up(rng: Random) -> Signal:
    return mix(
        (0, 0.5, creak(rng, 35, 95, 0.36)),
        (0.36, 1, strike(rng, WOOD, 190, 0.25)),
        (0.45, 0.5, strike(rng, WOOD, 225, 0.2)),
    )


@sound()
def ladder_fall(rng: Random) -> Signal:
    clatter = scatter(rng, 9, 0.4, lambda: strike(rng, WOOD, rng.uniform(160, 420), 0.16))
    return mix(
        (0, 0.4, creak(rng, 90, 30, 0.3)),
        (0.14, 0.3, whoosh(rng, 900, 350, 0.34)),
        (0.42, 0.8, thud(rng, 80, 0.35)),
        (0.42, 1, clatter),
    )


@sound(0.7)
def climb(rng: Random) -> Signal:
    rungs = [(step * 0.14, 1.0, strike(rng, WOOD, 230 + step * 28, 0.11)) for step in range(4)]
    return mix(*rungs, (0.05, 0.2, creak(rng, 50, 80, 0.45)))


@sound()
def rock(rng: Random) -> Signal:
    return mix(
        (0, 0.25, whoosh(rng, 1000, 400, 0.22)),
        (0.18, 1, thud(rng, 85, 0.35)),
        (0.18, 0.8, strike(rng, STONE, 430, 0.09)),
        (0.21, 0.3, gravel(rng, 12, 0.3, 1200)),
    )


@sound()
def ram(rng: Random) -> Signal:
    blow = mix(
        (0, 1, thud(rng, 62, 0.6)),
        (0, 1, strike(rng, WOOD, 118, 0.5)),
        (0.03, 0.14, scatter(rng, 5, 0.2, lambda: strike(rng, STEEL, rng.uniform(500, 800), 0.14))),
    )
    return reverberate(blow, 0.8, 0.25)


@sound()
def door_break(rng: Random) -> Signal:
    planks = scatter(rng, 7, 0.45, lambda: strike(rng, WOOD, rng.uniform(130, 340), 0.22))
    breaking = mix(
        (0, 0.9, thud(rng, 68, 0.45)),
        (0.01, 1, splinters(rng, 45, 0.45)),
        (0.1, 0.4, creak(rng, 120, 35, 0.35)),
        (0.42, 0.8, planks),
    )
    return reverberate(breaking, 0.6, 0.2)


@sound(0.8)
def clash(rng: Random) -> Signal:
    return mix(
        (0, 1, strike(rng, STEEL, 1180, 0.4)),
        (0, 0.4, strike(rng, WOOD, 260, 0.1)),
        (0.03, 0.2, whoosh(rng, 4200, 6200, 0.14)),
        (0.15, 0.85, strike(rng, STEEL, 1490, 0.55)),
    )


@sound(0.8)
def death(rng: Random) -> Signal:
    return mix(
        (0, 0.8, voices.speak(rng, voices.GRUNT, 125)),
        (0.24, 1, thud(rng, 85, 0.25)),
        (0.31, 0.35, strike(rng, WOOD, 290, 0.12)),
    )


@sound(0.8)
def horn(rng: Random) -> Signal:
    return reverberate(call(rng, (D3, 0.2), (A3, 0.5)), 0.7, 0.25)


@sound(0.8)
def relief(rng: Random) -> Signal:
    near = call(rng, (A3, 0.2), (D4, 0.2), (A4, 0.75))
    answer = call(rng, (A3, 0.2), (D4, 0.2), (F_SHARP4, 0.8))
    return reverberate(low_pass(mix((0, 1, near), (0.95, 0.6, answer)), 1100), 1.5, 0.8)


@sound(0.9)
def despair(rng: Random) -> Signal:
    lament = mix(
        (0, 0.7, thud(rng, 60, 0.8)),
        (0.03, 1, voices.crowd(rng, voices.GROAN, 120, men=8)),
        (0.1, 0.4, instruments.horn(rng, D3, 1.1, sag=0.84)),
    )
    return reverberate(lament, 0.9, 0.3)


@sound()
def victory(rng: Random) -> Signal:
    fanfare = mix(
        (0, 1, call(rng, (A3, 0.16), (A3, 0.16), (D4, 0.32), (F_SHARP4, 0.32), (A4, 1.1))),
        (0.96, 0.6, call(rng, (F_SHARP4, 1.1))),
        (0.32, 0.6, call(rng, (D3, 0.32), (A3, 0.32), (D3, 1.1))),
        *[(beat, 0.9, thud(rng, D3 / 2, 0.5)) for beat in (0.32, 0.64, 0.8, 0.96)],
    )
    return reverberate(fanfare, 1.2, 0.3)


@sound()
def defeat(rng: Random) -> Signal:
    dirge = mix(
        (0, 1, call(rng, (A3, 0.45), (G3, 0.3), (F3, 0.45), (D3, 1.1))),
        (1.2, 0.5, instruments.horn(rng, A3 / 2, 1.15)),
        *[(beat, 0.8, thud(rng, 58, 0.7)) for beat in (0, 1.2)],
    )
    return reverberate(low_pass(dirge, 1800), 1.3, 0.35)


@sound(1.2)
def odin(rng: Random) -> Signal:
    table = mix(
        (0, 1, thud(rng, 72, 0.4)),
        (0, 0.8, strike(rng, WOOD, 140, 0.3)),
        (0.05, 0.25, splinters(rng, 12, 0.22)),  # the figures jump
    )
    shout = voices.crowd(rng, voices.ODIN, 175, men=14)
    return reverberate(mix((0, 1, table), (0.16, 1, shout)), 0.6, 0.18)


@sound(0.5)
def card(rng: Random) -> Signal:
    return mix(
        (0, 0.5, whoosh(rng, 2200, 4800, 0.14)),
        (0.12, 1, burst(rng, 3500, 0.05)),
        (0.12, 0.4, thud(rng, 190, 0.07)),
    )


@sound()
def engine(rng: Random) -> Signal:
    return mix(
        (0, 0.5, strike(rng, STEEL, 850, 0.06)),
        (0.02, 0.45, creak(rng, 45, 170, 0.22)),
        (0.22, 1, strike(rng, WOOD, 125, 0.35)),
        (0.22, 0.6, pluck(rng, 66, 0.5)),
        (0.26, 0.35, whoosh(rng, 1100, 380, 0.6)),
    )


@sound()
def crash(rng: Random) -> Signal:
    blocks = scatter(rng, 12, 0.9, lambda: thud(rng, rng.uniform(60, 140), 0.25))
    falling = mix(
        (0, 1, strike(rng, STONE, 260, 0.16)),
        (0, 0.8, burst(rng, 420, 1.9)),
        (0.04, 0.9, blocks),
        (0.04, 0.6, gravel(rng, 90, 1.3, 750)),
    )
    return reverberate(falling, 0.7, 0.25)


@sound(1.2)
def cannon(rng: Random) -> Signal:
    shot = mix(
        (0, 0.9, burst(rng, 4000, 0.14)), (0, 1, thud(rng, 52, 0.9)), (0, 0.9, burst(rng, 380, 1.7))
    )
    return reverberate(mix((0, 1, shot), (0.38, 0.2, low_pass(shot, 500))), 1.0, 0.3)


@sound(0.7)
def tide(rng: Random) -> Signal:
    swell = shape(low_pass(noise(rng, 2), 650), curve((0, 0), (0.7, 1), (1.1, 0.5), (2, 0)))
    return mix(
        (0, 1, swell),
        (0.3, 0.6, whoosh(rng, 700, 2200, 1.0)),
        (0.7, 0.25, whoosh(rng, 4200, 2600, 1.4)),
    )


@sound(0.8)
def plunder(rng: Random) -> Signal:
    def coin() -> Signal:
        return strike(rng, STEEL, rng.uniform(2300, 4200), rng.uniform(0.1, 0.25))

    return mix(
        (0, 0.4, creak(rng, 60, 130, 0.18)),
        (0.16, 0.6, strike(rng, WOOD, 210, 0.12)),
        (0.2, 1, scatter(rng, 34, 0.6, coin)),
        (0.75, 0.5, thud(rng, 110, 0.18)),
    )


@sound(0.9)
def sighted(rng: Random) -> Signal:
    """A beacon catches, hooves drum far off, and a horn calls from among them."""
    beats = [stride * 0.36 + step for stride in range(6) for step in (0, 0.08, 0.17)]
    hooves = mix(*[(at, 0.4 + at / 4, thud(rng, rng.uniform(95, 135), 0.1)) for at in beats])
    far = low_pass(call(rng, (D4, 0.18), (A4, 0.3), (D4, 0.18), (A4, 0.7)), 900)
    coming = mix((0, 0.5, whoosh(rng, 300, 1100, 0.5)), (0.2, 0.6, hooves), (0.6, 1, far))
    return reverberate(coming, 1.0, 0.5)


@sound(1.1)
def over_the_wall(rng: Random) -> Signal:
    cheer = mix(
        (0, 0.8, thud(rng, 80, 0.3)),
        (0.02, 0.5, strike(rng, STEEL, 1320, 0.4)),
        (0.1, 1, voices.crowd(rng, voices.CHEER, 185, men=12)),
        (0.25, 0.6, call(rng, (A3, 0.15), (D4, 0.7))),
    )
    return reverberate(cheer, 0.8, 0.25)


@sound(0.9)
def morale(rng: Random) -> Signal:
    """Drums that quicken and stop short, for the die to fall in the hush."""
    beats, time, gap = [], 0.0, 0.3
    while time < 1.4:
        beats.append((time, 0.55 + time / 3, thud(rng, 66 + 14 * time, 0.3)))
        time, gap = time + gap, max(0.07, gap * 0.8)
    return reverberate(mix(*beats, (0.1, 0.2, instruments.horn(rng, D3 / 2, 1.4, 1.05))), 0.7, 0.25)
