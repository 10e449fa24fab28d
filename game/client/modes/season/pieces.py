"""What stands on the coast: the places and their works, the ships, and the household."""

from collections.abc import Iterator
from functools import cache
from math import ceil, dist

from game.board.model import Tile
from game.client.contract.shapes import Piece, Point, Tag, centre
from game.client.modes.season.chart import chart_of
from game.client.modes.season.fates import fates, picture_of_work
from game.core.folders import ASSETS
from game.core.sides import ATTACKER, DEFENDER
from game.core.words import signed
from game.rules.season.state import Season
from game.rules.works.state import Works

_DITCH, _PLACE, _WORKS, _SMOKE, _MEN = range(5)
_MEN_TO_A_SHIP = 24
_SHIPS = ((0, 0), (-1.3, 0.75), (0.5, 1.15), (-0.9, 1.8))
_WORK_SPOTS = ((-1.9, 1.3), (-0.9, 1.75), (0.9, 1.75), (-2.2, 0.1), (0, 1.9), (2.2, 0))
_WITHIN = 2.9
"""Tiles from a place, for a click or the pointer to mean it."""


def picture_of(state: Season, site: int) -> str:
    return _in_material(state.kind_of(site).picture, state.places[site].walls.timber)


@cache
def _in_material(picture: str, timber: bool) -> str:
    own = f"props/{picture}_{'timber' if timber else 'stone'}"
    return own if (ASSETS / f"{own}.svg").is_file() else f"props/{picture}"


def place_at(state: Season, tile: Tile) -> int | None:
    sites = chart_of(state).sites
    near = min(range(len(sites)), key=lambda it: dist(sites[it], centre(tile)), default=None)
    return near if near is not None and dist(sites[near], centre(tile)) <= _WITHIN else None


def ships_at(state: Season) -> Point:
    chart = chart_of(state)
    last = state.reports[-1].place if state.reports else None
    site = last if state.target is None else state.target
    return chart.offing if site is None else chart.berths[site]


def pieces(state: Season) -> Iterator[Piece]:
    raided = {it.place: it for it in state.reports}
    for site, (x, y) in enumerate(chart_of(state).sites):
        month = state.places[site].month
        passed = month <= len(state.reports) or (month == state.turn and site not in state.in_reach)
        yield from _place(state, site, passed and site not in raided)
        if site in raided and raided[site].winner == ATTACKER:
            yield Piece(
                ("smoke", site), "props/smoke", (x + 0.6, y - 0.9), 0, 3.6, _SMOKE, shadow=False
            )
        elif site in raided:
            yield Piece(("held", site), "props/banner_defender", (x + 1.2, y - 1.6), 0, 2.2, _SMOKE)
    x, y = ships_at(state)
    for ship, (across, down) in enumerate(_SHIPS[: ceil(state.army.men / _MEN_TO_A_SHIP)]):
        at = x + across, y + down - 0.6
        yield Piece(("ship", ship), "props/longship", at, 0, 2.6, _MEN, shadow=False, side=ATTACKER)
    if state.household_at is not None:
        x, y = chart_of(state).sites[state.household_at]
        figure = f"figures/{next(iter(state.rules.forces.defender.values())).figure}"
        yield Piece("household", figure, (x + 2.1, y + 1), 270, 3, _MEN, side=DEFENDER)


def _place(state: Season, site: int, dimmed: bool) -> Iterator[Piece]:
    place, (x, y) = state.places[site], chart_of(state).sites[site]
    size = 6.2 if site == state.seat else 4.4
    if place.walls.ditch != "none":
        ring, at = f"props/place_{place.walls.ditch}", (x, y + size * 0.26)
        yield Piece(("ditch", site), ring, at, 0, size * 1.14, _DITCH, (), dimmed, False, False)
    if place.walls.bridged:
        at = x, y + size * 0.42
        yield Piece(
            ("bridge", site), "props/place_bridge", at, 0, 1.2, _WORKS, (), dimmed, False, False
        )
    at, picture = (x, y - size * 0.06), picture_of(state, site)
    yield Piece(("place", site), picture, at, 0, size, _PLACE, (), dimmed, False, side=DEFENDER)
    for number, ((picture, fell), (across, down)) in enumerate(
        zip(_works(state, site), _WORK_SPOTS, strict=False)
    ):
        at, faint = (x + across * size / 4.4, y + down), dimmed or fell
        yield Piece((site, number), picture, at, 0, 1.7, _WORKS, (), faint, False, False, DEFENDER)


def _works(state: Season, site: int) -> Iterator[tuple[str, bool]]:
    """Each one's picture, and whether to dim it. Masonry that stands shows in the place's own."""
    report = next((it for it in state.reports if it.place == site), None)
    met = fates(state, report) if report else {}
    for key in state.places[site].works:
        if (fate := met.get(key)) and fate.picture:
            yield fate.picture, False
        elif not state.rules.shire.works[key].walls:
            yield picture_of_work(state.rules, key), bool(fate and not fate.stood)


def new_works(state: Season, raid: Works) -> Iterator[Tag]:
    """On the castle itself, for the masonry that was paid for."""
    assert state.target is not None
    works, castle = state.rules.shire.works, raid.castle
    at_gates = [it for it in castle.of_kind("foot") if it.gate]
    for work in (works[it] for it in state.places[state.target].works if works[it].walls):
        for place in (castle.outer_walls if work.walls == "stone" else at_gates)[:1]:
            at = centre(place.tiles[len(place.tiles) // 2])
            yield Tag(at, f"New: {work.title.lower()}", DEFENDER)


def tags(state: Season) -> Iterator[Tag]:
    sites = chart_of(state).sites
    for report in state.reports:
        x, y = sites[report.place]
        yield Tag((x, y + 2), f"{signed(report.haul)} silver", report.winner, minor=True)
    ahead = (
        dict.fromkeys((*state.in_reach, state.seat)) if len(state.reports) < state.months else ()
    )
    for site in ahead:
        x, y = sites[site]
        down = -4.3 if site == state.seat else -3 if state.places[site].lane == "river" else 2.9
        yield Tag((x, y + down), state.places[site].name)
