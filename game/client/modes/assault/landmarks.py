"""Plunder and the relief force, as things on the board."""

from collections.abc import Iterator
from math import dist

from game.client.contract.shapes import Piece, Point, Tag, bearing, centre
from game.client.modes.assault.castle_tiles import CastleTiles
from game.core.sides import ATTACKER, DEFENDER
from game.rules.assault import plunder, relief
from game.rules.assault.state import Assault

_SIZES = {"wall": 1.0, "ward": 1.6, "tower": 1.3, "keep": 1.9}
_RIDERS = ((0.0, 0.0), (-1.2, 0.9), (1.2, 0.9), (0.0, 1.8))


def pieces(ground: CastleTiles, state: Assault) -> Iterator[Piece]:
    for at, hoard in state.setup.hoards.items():
        picture = f"props/plunder_{hoard.kind}{'_empty' * (at in state.goods.taken)}"
        spot = ground.hoard_spot(plunder.place_of(state, at))
        yield Piece(("plunder", at), picture, spot, 0, _SIZES[hoard.kind], pickable=False)
    if state.rules.options.relief and state.rules.options.lookouts:
        lit = relief.arrives_after(state) is not None
        picture = "props/beacon_lit" if lit else "props/beacon"
        yield Piece("beacon", picture, ground.lookout, 0, 1.4 + 0.6 * lit, pickable=False)
    for index, spot in enumerate(riders(ground, state)):
        angle = bearing(spot, ground.lookout)
        yield Piece(
            ("rider", index),
            "figures/relief_rider",
            spot,
            angle,
            1.5,
            2,
            pickable=False,
            side=DEFENDER,
        )


def tags(ground: CastleTiles, state: Assault) -> Iterator[Tag]:
    in_hand = set(plunder.in_hand(state))
    for at, hoard in plunder.untaken(state).items():
        spot, words = ground.hoard_spot(at), f"loot {hoard.worth}"
        if at in in_hand:  # Those who take it may be drawn far off, at the foot of a stair.
            yield Tag(spot, f"{words}: in hand", ATTACKER)
        else:
            yield Tag(spot, words, "good", minor=hoard.kind not in ("ward", "keep"))
    if state.rules.options.lookouts and relief.arrives_after(state) is not None:
        yield Tag(ground.lookout, "beacon", DEFENDER, minor=True)
    for x, y in riders(ground, state)[:1]:
        yield Tag((x, y - 1.2), f"relief: here after turn {relief.arrives_after(state)}", DEFENDER)


def riders(ground: CastleTiles, state: Assault) -> list[Point]:
    """They come from the farthest ground, and are at the moat as the last turn ends."""
    if (last := relief.arrives_after(state)) is None:
        return []
    castle = state.castle
    far = max(
        (centre(tile) for start in castle.of_kind("start") for tile in start.tiles),
        key=lambda at: dist(at, ground.lookout),
    )
    moat = (centre(tile) for edge in castle.of_kind("edge") for tile in edge.tiles)
    near = min(moat, key=lambda at: dist(at, far), default=ground.lookout)
    come = 1 - (last - state.turn) / (relief.warning(state) + 1)
    x, y = (start + (end - start) * come for start, end in zip(far, near, strict=True))
    return [(x + dx, y + dy) for dx, dy in _RIDERS]
