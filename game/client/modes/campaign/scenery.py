"""The siege on the board: banners, a battered castle, the ring, schemes and weather."""

from collections.abc import Iterator
from functools import lru_cache, partial
from math import dist

from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, Tag, Wash, centre
from game.client.draw import theme
from game.client.modes.campaign.sentences import CONDITIONS
from game.client.modes.campaign.words import scheme_words
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.rules.assault.deployments import ways_from_outside
from game.rules.campaign import cannon
from game.rules.campaign.battles import BASES
from game.rules.campaign.state import Scheme, Siege
from game.rules.risk.battlefield import Battlefield
from game.rules.risk.floors import Floor, middle_of
from game.rules.works.state import Works

NIGHT = (8, 14, 52, 110)
RAIN = (44, 58, 84, 84)
_SCARS = {
    **dict.fromkeys(("collapse", "crushed"), "rubble"),
    **dict.fromkeys(("breach", "broken"), "breach"),
    **dict.fromkeys(("partial_collapse", "rampart_destroyed"), "broken_rampart"),
    **dict.fromkeys(("crunch", "severely_shaken"), "cracks_2"),
    **dict.fromkeys(("crack", "shaken"), "cracks_1"),
}


def scenery(state: Siege) -> Iterator[Piece]:
    field = state.field
    for place, side in field.holders.items():
        at = _flagstaff(field.ground.places[place])
        yield Piece((place, side), f"props/banner_{side}", at, size=2, layer=2, pickable=False)
    for scheme in state.schemes:
        picture = f"props/{state.rules.arguments[scheme.argument].picture or 'key'}"
        at, whose = scheme_spot(state, scheme), ("scheme", scheme.side, scheme.argument)
        yield Piece(whose, picture, at, size=2.4, layer=5, pickable=False, side=scheme.side)
    for side in filter(partial(is_rained_on, state), SIDES):
        x, y = _flagstaff(field.ground.places[BASES[side]])
        at = _on_board(field.ground, (x + 4, y - 2.5))
        yield Piece(("rain", side), "props/rain", at, size=4.5, shadow=False, pickable=False)
    for floor in field.ground.floors.values():
        scar = _SCARS.get(cannon.condition(state, floor.id))
        if floor.kind == "gate" and state.gate_open and scar != "rubble":
            scar = "breach"
        for tile, picture in _scars(floor, scar) if scar else ():
            across = len({x for x, _ in floor.tiles}) < len({y for _, y in floor.tiles})
            angle = (tile[0] * 3 + tile[1]) % 4 * 90 if picture == "rubble" else 90 * across
            size = 1.9 if picture in ("rubble", "breach") else 1.25
            key = floor.id, tile, picture
            yield Piece(
                key,
                f"props/{picture}",
                centre(tile),
                angle,
                size,
                dimmed=picture == "rubble",
                shadow=False,
                pickable=False,
            )


def _flagstaff(tiles: frozenset[Tile]) -> Point:
    top = min(y for _, y in tiles)
    x, y = centre(*(tile for tile in tiles if tile[1] == top))
    return x, max(1.0, y - 0.3)


def _scars(floor: Floor, scar: str) -> Iterator[tuple[Tile, str]]:
    """A gate that is down leaves its gatehouse standing, as it does in a storm."""
    gate = floor.part.tiles if floor.part and floor.kind == "gate" else ()
    for x, y in [it for it in floor.tiles if not gate or _in_line(it, gate)]:
        if scar == "rubble":
            yield (x, y), scar
        elif scar == "breach":
            gap = abs(x - floor.anchor[0]) + abs(y - floor.anchor[1]) <= 1
            yield (x, y), scar if gap else "cracks_2"
        elif (x + y) % 2 == 0:
            yield (x, y), scar if scar != "broken_rampart" or (x + y) % 4 else "cracks_2"


def _in_line(tile: Tile, gate: tuple[Tile, ...]) -> bool:
    columns, rows = (set(it) for it in zip(*gate, strict=True))
    return tile[1] in rows if len(rows) > len(columns) else tile[0] in columns


def storm_tags(storm: Works) -> Iterator[Tag]:
    """What the besiegers are making for, and where they get in."""
    places = storm.castle.places
    for at in storm.castle.keep[-1:]:
        yield Tag(centre(*places[at].tiles), "the keep wins the castle", DEFENDER, minor=True)
    for at in dict.fromkeys(it.inner for it in ways_from_outside(storm)):
        if not any(storm.men_at[side][at] for side in SIDES):
            words = "way in" + ", swept by the cannon" * (at in storm.swept[:1] and not storm.turn)
            yield Tag(centre(*places[at].tiles), words, ATTACKER, minor=bool(storm.turn))


def seat(state: Siege, side: Side) -> Point:
    return centre(*state.field.ground.places[BASES[side]])


def is_rained_on(state: Siege, side: Side) -> bool:
    return state.field.move_risk[side] > 0


def scheme_spot(state: Siege, scheme: Scheme) -> Point:
    """A mine creeps towards its part, and a column along its road."""
    ground, argument = state.field.ground, state.rules.arguments[scheme.argument]
    left = max(0, scheme.ripe_on - state.turn)
    if scheme.part:
        return _outside(ground, scheme.part, 2.5 + 2 * left)
    if argument.at == "road":
        road = next(
            (state.setup.start(it.at) for it in state.rules.relief.values() if it.men), None
        )
        x, y = centre(*(road or ground.places["camp"]))
        return _on_board(ground, (x + 5 * (scheme.side == ATTACKER) - left, y))
    places = {"ours": BASES[scheme.side], "theirs": BASES[ENEMY[scheme.side]]}
    x, y = _flagstaff(ground.places[places.get(argument.at, argument.at)])
    earlier = sum(
        it.side == scheme.side and not it.part
        for it in state.schemes[: state.schemes.index(scheme)]
    )
    return _on_board(ground, (x - 3 * earlier, y - 2.5))


def _outside(ground: Battlefield, part: str, inches: float) -> Point:
    (x, y), (hx, hy) = centre(ground.floors[part].anchor), centre(ground.heart)
    out = inches / max(1.0, dist((x, y), (hx, hy)))
    return _on_board(ground, (x + (x - hx) * out, y + (y - hy) * out))


def _on_board(ground: Battlefield, at: Point) -> Point:
    (x, y), board = at, ground.board
    return min(max(2.0, x), board.width - 2), min(max(1.5, y), board.height - 3)


def _way_in(state: Siege, floor: Floor) -> Tag:
    """Men who stand in a gap hide it, and a gatehouse outlasts its gate."""
    words, at = "way in", _outside(state.field.ground, floor.id, 2.5)
    if floor.kind == "gate":
        broken = floor.id in cannon.ruins(state)
        words = f"gate {CONDITIONS[cannon.condition(state, floor.id)] if broken else 'open'}"
    return Tag(at, words, ATTACKER)


def tags(state: Siege) -> Iterator[Tag]:
    for scheme in state.schemes:
        yield Tag(scheme_spot(state, scheme), scheme_words(state, scheme), scheme.side)
    yield from (_way_in(state, state.field.ground.floors[it]) for it in state.field.breached)
    for number in state.unpaid:
        if (unit := state.field.units[number]).ranks:
            yield Tag(centre(unit.tile), "unpaid", "bad")
    for quarter in () if state.called else state.ring_gaps():
        yield Tag(
            centre(_arc(state.field.ground, state.setup.ring[quarter])[1]),
            "gap in the ring",
            DEFENDER,
        )


@lru_cache(maxsize=16)
def _arc(ground: Battlefield, tiles: frozenset[Tile]) -> tuple[frozenset[Tile], Tile]:
    """The inner edge of a side of the ring, where bowshot ends; and its middle."""
    nearest = min(ground.castle_gaps[tile] for tile in tiles)
    arc = sorted(tile for tile in tiles if ground.castle_gaps[tile] < nearest + 1)
    return frozenset(arc), middle_of(arc)


@lru_cache(maxsize=2)
def _everywhere(ground: Battlefield) -> frozenset[Tile]:
    return frozenset(ground.board.tiles())


def washes(state: Siege) -> Iterator[Wash]:
    ground, gaps = state.field.ground, state.ring_gaps()
    if any(is_rained_on(state, side) for side in SIDES):
        yield Wash(_everywhere(ground), RAIN)
    if state.field.night:
        yield Wash(_everywhere(ground), NIGHT)
    for part in state.field.breached:
        yield Wash(frozenset(ground.floors[part].tiles), (*theme.SIDE_PAINT[ATTACKER], 110))
    for quarter, tiles in () if state.called else state.setup.ring.items():
        colour = (*theme.WHITE, 60) if quarter in gaps else (*theme.SIDE_PAINT[ATTACKER], 130)
        yield Wash(_arc(ground, tiles)[0], colour)
