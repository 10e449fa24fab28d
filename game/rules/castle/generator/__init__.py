"""Makes a castle from a seed, as a board that can be written out as an ordinary Tiled map."""

from contextlib import suppress
from dataclasses import dataclass
from random import Random

from game.board.model import Board
from game.core.errors import BadFile
from game.rules.castle.generator import barbicans, kinds, outlines
from game.rules.castle.generator.canvas import Canvas
from game.rules.castle.generator.countryside import paint_countryside
from game.rules.castle.generator.gates import add_gates
from game.rules.castle.generator.grounds import lay_grounds
from game.rules.castle.generator.kinds import KINDS, Kind
from game.rules.castle.generator.naming import description_of, name_for
from game.rules.castle.generator.plan import Plan, Unfit
from game.rules.castle.generator.sides import add_sides, add_stairs
from game.rules.castle.generator.site import Site, choose_site
from game.rules.castle.generator.stonework import areas_of, paint_masonry
from game.rules.castle.generator.towers import add_keep, add_towers
from game.rules.castle.generator.yards import furnish_wards
from game.rules.castle.model import Castle
from game.rules.castle.survey import survey_with_notes

__all__ = ["KINDS", "NewCastle", "castle_to_order", "new_castle"]

MAP_NAME = "castle.tmx"
_ATTEMPTS, _TRIES_ON_ONE_GROUND = 200, 4
_LEAST_START_LINE = 25
_ROOM_TO_START = 150


@dataclass(frozen=True)
class NewCastle:
    seed: int
    kind: str
    name: str
    description: str
    board: Board
    layer_names: tuple[str, ...]
    castle: Castle


def new_castle(seed: int, kind: str | None = None) -> NewCastle:
    """One seed gives one castle of each of the `KINDS`, and picks one of them if asked for none."""
    kind = kind or Random(f"kind {seed}").choice(list(KINDS))
    chance = Random(f"{kind} {seed}")
    for attempt in range(_ATTEMPTS):
        if not attempt % _TRIES_ON_ONE_GROUND:  # Or awkward ground would seldom be seen.
            ground = KINDS[kind].ground(chance)
        with suppress(Unfit, BadFile):
            return _attempt(chance, seed, kind, KINDS[kind], ground)
    raise AssertionError(f"No {kind} came of seed {seed}.")


def castle_to_order(seed: int, kind_name: str, kind: Kind) -> NewCastle:
    """Of a kind whose choices have been narrowed. Orders that differ little give like castles."""
    for attempt in range(_ATTEMPTS):
        chance = Random(f"{kind_name} {seed} {attempt}")
        with suppress(Unfit, BadFile):
            return _attempt(chance, seed, kind_name, kind, kind.ground(Random(f"{seed} {attempt}")))
    raise AssertionError(f"No {kind} came of seed {seed}.")


def _attempt(
    chance: Random, seed: int, kind_name: str, kind: Kind, ground: tuple[str, str]
) -> NewCastle:
    plan, site = _lay_out(chance, kind, *ground)
    canvas = Canvas(*site.frame())
    grounds = lay_grounds(chance, canvas, plan, site)
    paint_masonry(chance, canvas, plan)
    furnish_wards(chance, canvas, plan, kind)
    paint_countryside(chance, canvas, plan, grounds)
    properties = {"escalade_map": "1", "ruleset": "assault"}
    board = canvas.board(MAP_NAME, areas_of(plan, grounds.moat), properties)
    castle, notes = survey_with_notes(board)
    _vet(castle, len(notes), plan, site)
    name, description = name_for(chance, kind, site), description_of(kind, plan, site, castle)
    return NewCastle(seed, kind_name, name, description, board, canvas.layer_names, castle)


def _lay_out(chance: Random, kind: Kind, setting: str, ditch: str) -> tuple[Plan, Site]:
    timber = chance.choice(kind.materials) == kinds.TIMBER
    plan = Plan(outlines.mirrored(chance, kind.outline(chance)), timber)
    add_gates(chance, plan, kind)
    outwork = barbicans.may_have_one(plan) and chance.random() < kind.barbicans
    apart = outwork and ditch != kinds.NO_DITCH and chance.random() < 0.6
    add_towers(chance, plan, kind)
    add_keep(chance, plan, kind)
    if outwork and not apart:
        barbicans.join_barbican(plan)
    if plan.has_nooks():
        raise Unfit
    add_sides(plan)
    site = choose_site(chance, plan, kind, setting, ditch)
    if apart:
        site = barbicans.detach_barbican(plan, site)
    add_stairs(chance, plan, 0 if timber or not any(kind.towers) else 0.4)
    return plan, site


def _vet(castle: Castle, notes: int, plan: Plan, site: Site) -> None:
    """The survey passes castles that nobody would have drawn."""
    starts = [len(place.tiles) for place in castle.of_kind("start")]
    safe = [it for it in castle.of_kind("walk") if it.sides and not it.overhangs]
    waded = site.ditch == kinds.WET_MOAT and not site.bridged
    if (
        len(castle.wards) != len(plan.wards) + bool(plan.barbican)
        or notes > len(safe) + waded  # Those are noted, and are meant.
        or sum(it >= _LEAST_START_LINE for it in starts) < 2
        or sum(starts) < _ROOM_TO_START
    ):
        raise Unfit
