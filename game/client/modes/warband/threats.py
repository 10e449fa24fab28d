"""Where an enemy unit could move, charge and shoot when it next acts."""

from game.client.contract.shapes import Overlay, Region, RegionStyle, Tag, centre
from game.client.modes.warband import pieces
from game.core.sides import ATTACKER, DEFENDER, ENEMY, Side
from game.core.words import listed
from game.rules.warband.bitboards import Mask, Spots, spots_in
from game.rules.warband.engagement import shooters
from game.rules.warband.paths import Paths
from game.rules.warband.state import WarbandBattle


def shown(state: WarbandBattle, unit: int) -> Overlay:
    """One move's reach, hatched; its shot, dashed; and a word on each unit that it threatens."""
    side = state.units[unit].side
    if not (then := _when_it_acts(state, side)):
        return Overlay(tags=[Tag(pieces.middle_of(state, unit), "Will not act again", "quiet")])
    paths, regions, tags = Paths(then, unit), [], []
    ahead = state.setup.forward(side)
    reaches: tuple[tuple[Mask, RegionStyle, str], ...] = (
        (_field_of_fire(then, unit), "pickable", f"Shoots {state.profile(unit).range}"),
        (paths.destinations, "target", f"Moves {paths.quick}"),
    )
    for mask, style, words in reaches:
        if tiles := state.grid.tiles_in(mask):
            edge = max(y * ahead for _, y in tiles)
            regions.append(Region(tiles, style))
            tags.append(Tag(centre(*(it for it in tiles if it[1] * ahead == edge)), words, side))
    for victim in state.fielded(ENEMY[side]):
        if ways := _ways_to_strike(then, paths, unit, victim):
            words = f"Can be {ways[0]}"
            tags.append(Tag(pieces.middle_of(state, victim), words, "bad", minor=True))
    return Overlay(regions, tags=tags, dim=False)


def exposure(state: WarbandBattle, unit: int, spots: Spots) -> list[str]:
    """Who could strike, with one activation, at a unit that stood there."""
    enemy = ENEMY[state.units[unit].side]
    if not (then := _when_it_acts(state, enemy)):
        return []
    then.units[unit] = then.units[unit]._replace(spots=spots)
    names: dict[str, dict[str, None]] = {"charged": {}, "shot": {}}
    for foe in then.fielded(enemy):
        for way in _ways_to_strike(then, Paths(then, foe), foe, unit):
            names[way][then.profile(foe).title] = None
    return [f"It can be {way} there by {listed([*who])}." for way, who in names.items() if who]


def _when_it_acts(state: WarbandBattle, side: Side) -> WarbandBattle | None:
    """The position at the tide that will then run. None if night comes first."""
    then = state.copy()
    then.turn += not state.turn or (
        side == DEFENDER and state.active == ATTACKER and not state.arriving
    )
    return then if then.turn <= len(state.rules.tides) else None


def _ways_to_strike(state: WarbandBattle, paths: Paths, unit: int, target: int) -> list[str]:
    shoots = state.profile(unit).range and shooters(state, unit, target)
    return ["charged"] * bool(paths.charge(target)) + ["shot"] * bool(shoots)


def _field_of_fire(state: WarbandBattle, unit: int) -> Mask:
    grid, reach, men = state.grid, state.profile(unit).range, state.units[unit].spots
    return sum(
        1 << spot
        for spot in spots_in(grid.near(men, reach) if reach else 0)
        if any(grid.gap(man, spot) <= reach**2 and state.field.in_sight(man, spot) for man in men)
    )
