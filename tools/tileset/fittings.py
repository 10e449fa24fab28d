"""What is set into a castle: stairs, slits, thresholds, the gate passage and bridges.

Each is laid out against the north side and carried round, so that the light stays at the top left.
"""

from tools.tileset.battlements import COPING, WALK
from tools.tileset.blob import CORNERS, SIDES
from tools.tileset.palette import EARTH, IRON, LIGHT, SHADE, STONE, TIMBER, mix, tone
from tools.tileset.sheet import Sheet
from tools.tileset.svg import TILE, disc, moved, raised, rect, shape, turned
from tools.tileset.textures import flagstones, planks

PASSAGE = tone(mix(STONE, EARTH, 0.5), -0.24)
MIDDLE = TILE / 2


def add_tiles(sheet: Sheet) -> None:
    sheet.start_section()
    for name, terrain, draw in (
        ("stair", "stair", lambda side: _stair(side, STONE)),
        ("timber stair", "stair", lambda side: _stair(side, TIMBER)),
        ("wall slit", "slit", _recess),
        ("room slit", "slit", _loophole),
        ("gate", "gate", _gate),
    ):
        for side in SIDES:
            sheet.add_drawing(f"{name} {side}", terrain, draw(side))
    for corner in CORNERS:
        sheet.add_drawing(f"room slit {corner}", "slit", "".join(map(_loophole, corner)))
    for side, run in (("n", "n-s"), ("e", "e-w")):
        sheet.add_drawing(f"door {run}", "door", _doorway(side, COPING))
        sheet.add_drawing(f"timber door {run}", "door", _doorway(side, TIMBER))
    sheet.add_drawing("passage", "passage", flagstones(PASSAGE))
    sheet.add_drawing("passage 2", "passage", flagstones(PASSAGE, 1))
    for run, flanks in (("n-s", "we"), ("e-w", "ns")):
        for rails in (flanks, *flanks, ""):
            name = f"bridge {run} rail {'-'.join(rails) or 'none'}"
            sheet.add_drawing(name, "bridge", _bridge(run, rails))


def _spun(body: str, side: str) -> str:
    return moved(moved(body, -MIDDLE, -MIDDLE), MIDDLE, MIDDLE, 90 * SIDES.index(side))


def _stair(side: str, colour: str) -> str:
    """Steps that brighten as they rise to the wall on this side."""
    body = ""
    for step in reversed(range(6)):
        tread = turned((10, step * 10, 44, 10), side)
        nose = turned((10, step * 10 + 8, 44, 3), side)
        body += rect(tread, tone(colour, 0.3 - step * 0.09)) + rect(nose, tone(colour, -0.5))
    cheeks = [turned((x, -4, 7, 62), side) for x in (4, 53)]
    return body + raised(cheeks, tone(colour, 0.2))


def _loophole(side: str) -> str:
    """A splayed opening, with daylight fanning over the floor."""
    return _spun(
        shape("M28 8H36L47 38Q32 44 17 38Z", LIGHT, 0.16)
        + shape("M18 0H46L50 13H14Z", tone(STONE, -0.55))
        + shape("M19 0H45L48 11H16Z", COPING)
        + shape("M30 0H34L41 13H23Z", SHADE),
        side,
    )


def _recess(side: str) -> str:
    floor = raised([turned((9, -4, 46, 46), side)], WALK, bevel=1, drop=0)
    jambs = raised([turned((x, -4, 9, 36), side) for x in (6, 49)], COPING)
    return floor + _loophole(side) + jambs


def _doorway(side: str, jamb: str) -> str:
    treads = [turned((12, y, 40, 15), side) for y in (0, 16, 33, 49)]
    jambs = [turned((x, 0, 12, TILE), side) for x in (0, 52)]
    floor = "".join(raised([tread], PASSAGE, bevel=1, drop=0) for tread in treads)
    return rect((0, 0, TILE, TILE), tone(STONE, -0.6)) + floor + raised(jambs, jamb, 3, 3)


def _gate(side: str) -> str:
    """The sill, with the sockets of its bars, on the side that faces the field."""
    sill = "".join(raised([turned((x, 0, 32, 14), side)], WALK) for x in (0, 32))
    sockets = "".join(disc(x, 7, 2, IRON) for x in range(8, TILE, 16))
    return flagstones(PASSAGE) + sill + _spun(sockets, side)


def _bridge(run: str, rails: str) -> str:
    deck = _spun(planks(tone(TIMBER, 0.12)), run[0])
    beams = [turned((-4, 1, TILE + 8, 6), side) for side in rails]
    posts = [turned((x, 0, 9, 9), side) for side in rails for x in (12, 44)]
    return deck + raised(beams, tone(TIMBER, -0.15)) + raised(posts, TIMBER)
