"""The figures and the gear of a position."""

from collections.abc import Iterator

from game.client.contract.shapes import Badge, Piece, Pose, bearing, centre
from game.client.modes.assault import landmarks
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.assault.stands import LADDER_LENGTH, RAM_LENGTH, Stands
from game.core.sides import ATTACKER
from game.rules.assault import shooting
from game.rules.assault.state import Assault, Setup
from game.rules.castle.places import Way

RAM = "ram"
_EARTH, _GEAR, _MEN, _CARRIED, _FIGHTERS = range(5)


def figure(setup: Setup, man: int) -> str:
    side, troop, *_ = setup.men[man]
    forces = setup.rules.forces
    return f"figures/{(forces.attacker if side == ATTACKER else forces.defender)[troop].figure}"


def ladder(ground: CastleTiles, crenel: int) -> Piece:
    at = ground.up_ladder(crenel, 0.3 + LADDER_LENGTH / 2)
    angle = bearing(at, ground.up_ladder(crenel, 0))
    return Piece(
        ("ladder", crenel), "props/ladder", at, angle, LADDER_LENGTH, _GEAR, pickable=False
    )


def pieces(ground: CastleTiles, stands: Stands, state: Assault) -> Iterator[Piece]:
    yield from _earth(state)
    yield from landmarks.pieces(ground, state)
    for door in state.castle.doors:
        yield from _leaves(state, door)
    yield from (ladder(ground, crenel) for crenel in state.ladders)
    if stands.ram:
        yield Piece(RAM, "props/ram", *stands.ram, RAM_LENGTH, _CARRIED, pickable=False)
    climbers, fighting = state.climbers(), stands.fighting
    for man, at in stands.at.items():
        size = 1.15 if man in climbers else 1.3
        picture, badges = figure(state.setup, man), tuple(_badges(state, man))
        pose: Pose = "climb" if man in climbers else "crouch" if man in state.crouched else "stand"
        layer = _FIGHTERS if man in fighting else _MEN
        if man in fighting and pose == "stand" and man not in state.setup.archers:
            pose = "shoot"  # With no bow, it is his weapon drawn back.
        side, angle = state.setup.men[man].side, stands.angle[man]
        factor = state.setup.men[man].melee or None if man in fighting else None
        yield Piece(
            man, picture, at, angle, size, layer, badges, side=side, pose=pose, factor=factor
        )


def _badges(state: Assault, man: int) -> Iterator[Badge]:
    if man in state.setup.named:
        yield Badge("props/pennant", (-0.13, -0.5), 0.55)
    if man in state.baskets:
        yield Badge("props/basket", (0.16, 0.0), 0.42)
    if state.is_stowing(man):
        yield Badge("props/sack", (-0.25, 0.05), 0.45)
    if man in state.crouched:
        yield Badge("props/crouch", (0.0, 0.1), 0.54)
    if state.turn and shooting.behind_mantlet(state, man):
        yield Badge("props/mantlet", (0.2, 0.02), 0.6)


def _earth(state: Assault) -> Iterator[Piece]:
    """A stretch fills from its middle outwards, as the tally rises."""
    for edge, stretch in state.castle.stretches.items():
        share = min(1, state.earth.get(edge, 0) / state.rules.moat.filled_at)
        x, y = centre(*stretch.tiles)
        tiles = sorted(stretch.tiles, key=lambda it: abs(it[0] + 0.5 - x) + abs(it[1] + 0.5 - y))
        for tile in tiles[: int(share * len(tiles))]:
            yield Piece(
                ("earth", tile), "props/fill", centre(tile), 0, 1.1, _EARTH, (), False, False, False
            )


def _leaves(state: Assault, door: Way) -> Iterator[Piece]:
    picture = "props/gate" if door.barrier == "gate" else "props/door"
    picture += "" if state.is_shut(door.id) else "_broken"
    outside = state.castle.places[door.outer].tiles
    for x, y in door.tiles:
        angle = 0 if (x, y - 1) in outside or (x, y + 1) in outside else 90
        key, at = (picture, x, y), centre((x, y))
        yield Piece(key, picture, at, angle, 1.04, _GEAR, shadow=False, pickable=False)
