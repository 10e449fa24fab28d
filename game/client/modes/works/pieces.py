"""What a siege adds to the figures and gear: damage, engines and monsters."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from math import dist

from game.board.model import Tile
from game.client.contract.shapes import Piece, Wash, bearing, centre, tile_at
from game.client.modes.assault import pieces as plain
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.works.stands import SiegeStands
from game.core.sides import ATTACKER
from game.rules.castle.parts import Part
from game.rules.works.building import orders
from game.rules.works.building.masonry import Masonry
from game.rules.works.state import Works

_SCARS, _STONES, _ENGINES, _RIDERS = -2, -1, 1, 3
_SIZES = {"colossal": 2.7, "large": 1.75, "cavalry": 1.5}
_TRODDEN = (112, 94, 72, 255)


def engine_key(engine: int) -> tuple[str, int]:
    return "engine", engine


def pieces(ground: CastleTiles, stands: SiegeStands, state: Works) -> Iterator[Piece]:
    for part in state.castle.parts.values():
        yield from _damage(state, part)
    for engine, (at, angle) in stands.engines.items():
        rules = state.setup.engines[engine].rules
        size = 1.9 if rules.bolt else 3.1 if rules.carries else 1.7 + 0.25 * rules.crew
        if engine in state.engines.wrecks:
            yield Piece(("wreck", engine), "props/wreck", at, angle, 2, _STONES, pickable=False)
        else:
            picture, side = f"props/{rules.figure}", state.setup.engines[engine].side
            yield Piece(engine_key(engine), picture, at, angle, size, _ENGINES, side=side)
    for engine, (at, angle) in stands.bridges.items():
        if engine in state.engines.at:
            key, picture = ("bridge", engine), "props/drawbridge"
            yield Piece(key, picture, at, angle, 3, _ENGINES - 1, pickable=False)
    yield from _adjusted(plain.pieces(ground, stands, state), stands, state)
    tarred = [man for man in sorted(state.cards.tarred) if man in stands.at]
    for place in dict.fromkeys(state.place[man] for man in tarred):
        unit = tuple(man for man in tarred if state.place[man] == place)
        yield _mark(("tar", place), "props/tar", stands.middle(unit), 0, 2.6, _STONES)


def drafted_gates(state: Works) -> Iterator[Piece]:
    masonry = Masonry(state.buying.draft, orders.site_of(state).corner)
    for gate, tiles in masonry.gates.items():
        angle = 90 * abs(masonry.facing[gate][0])
        yield from (_mark(("gate", it), "props/gate", centre(it), angle, 1.04, 0) for it in tiles)
    if keep := masonry.keep:
        yield _mark("keep door", "props/door", centre(keep.door), 0, 1.04, 0)


def washes(state: Works) -> Iterator[Wash]:
    """Covers the painted stonework of what has fallen."""
    for gap in state.castle.gaps:
        yield Wash(frozenset(state.castle.places[gap].tiles), _TRODDEN)


def _adjusted(plain_pieces: Iterable[Piece], stands: SiegeStands, state: Works) -> Iterator[Piece]:
    bridges = {("ladder", crenel) for crenel in state.engines.bridges}
    swung_open = {tile for it in state.seized for tile in state.castle.ways[it].tiles}
    for piece in plain_pieces:
        man = piece.key
        if not isinstance(man, int):
            unmustered = piece.key == plain.RAM and ATTACKER in state.buying.unbought
            unbroken = piece.picture == "props/gate_broken" and tile_at(piece.at) in swung_open
            yield from [] if piece.key in bridges or unmustered or unbroken else [piece]
        elif man in state.engines.aboard:
            yield replace(piece, size=0.95, layer=_RIDERS, shadow=False)
        elif stands.on_a_bridge(man):
            yield replace(piece, pose="stand", size=1.05)
        elif state.setup.men[man].side not in state.buying.unbought:
            yield replace(piece, size=size) if (size := size_of(state, man)) else piece


def size_of(state: Works, man: int) -> float | None:
    """Of one who is larger than a man."""
    trait = state.is_(man, "colossal", "large", "cavalry")
    return _SIZES[trait] if trait else None


def _damage(state: Works, part: Part) -> Iterator[Piece]:
    places, damage = state.castle.places, state.damage.of(part.id)
    if part.rubble in places:
        for tile in part.tiles:
            (x, y), scatter = centre(tile), _scatter(tile)
            at = x + (scatter % 5 - 2) * 0.09, y + (scatter % 7 - 3) * 0.08
            size = 1.7 + scatter % 3 * 0.3
            yield _mark(("rubble", tile), "props/rubble", at, scatter % 8 * 45, size, _STONES)
        return
    gap = places[part.breach].tiles if part.breach in places else ()
    if gap:
        across = len({x for x, _ in gap}) > len({y for _, y in gap})
        angle = 0 if across else 90 if len(gap) > 1 else _outward(state, part, gap[0])
        yield _mark(part.breach, "props/breach", centre(*gap), angle, len(gap) + 0.3, _STONES)
    top = places[part.top].tiles if part.top and part.kind == "tower" else part.tiles
    tiles = sorted((tile for tile in top if tile not in gap), key=_scatter)
    if part.kind == "gate":
        for tile in tiles[: (damage + 1) // 2] if state.is_shut(part.id) else tiles[:damage]:
            yield _mark(("splinters", tile), "props/splinters", centre(tile), 0, 1.5, _RIDERS - 1)
        return
    if state.damage.has(part.id, "rampart_destroyed"):
        for tile in tiles:
            angle = _outward(state, part, tile)
            yield _mark(("rampart", tile), "props/broken_rampart", centre(tile), angle, 1.1, _SCARS)
    for index, tile in enumerate(tiles[: 2 * damage]):
        picture = "props/cracks_2" if index < 2 * damage - 3 else "props/cracks_1"
        yield _mark(("crack", tile), picture, centre(tile), _scatter(tile) % 4 * 90, 1.35, _SCARS)
    for tile in tiles[-4:] if state.damage.has(part.id, "partial_collapse") else ():
        yield _mark(("rubble", tile), "props/rubble", centre(tile), 0, 1.6, _STONES)


def _outward(state: Works, part: Part, tile: Tile) -> float:
    whole = state.setup.castle
    crenel = next((it for it in whole.crenels if it.tile == tile and it.below), None)
    if crenel and crenel.below:
        return round(bearing(centre(tile), centre(crenel.below)) / 90) * 90
    middle = centre(*part.tiles)
    return round(bearing(middle, centre(tile)) / 90) * 90 if dist(middle, centre(tile)) else 0


def _scatter(tile: Tile) -> int:
    """Looks like chance, and is the same in every frame and replay."""
    return (tile[0] * 37 + tile[1] * 59 + tile[0] * tile[1] * 11) % 101


def _mark(
    key: object, picture: str, at: tuple[float, float], angle: float, size: float, layer: int
) -> Piece:
    return Piece(key, picture, at, angle, size, layer, shadow=False, pickable=False)
