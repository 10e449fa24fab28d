"""An order of a siege, drawn on the board before it is given."""

from game.client.contract.shapes import Arrow, Overlay, Region
from game.client.modes.assault.castle_tiles import CastleTiles
from game.client.modes.works.pieces import engine_key
from game.client.modes.works.stands import SiegeStands
from game.core.game import View
from game.core.machine import Action
from game.rules.works import actions as a
from game.rules.works.building import layout, orders
from game.rules.works.state import Works


def preview(
    view: View[Works], ground: CastleTiles, stands: SiegeStands, action: Action
) -> Overlay | None:
    """None for an order of the plain assault."""
    state, side, places = view.state, view.side, view.state.castle.places

    def bound(start: tuple[float, float], to: str) -> Overlay:
        arrow = Arrow(start, ground.middle_of(to), side)
        return Overlay([Region(places[to].tiles, "destination")], [arrow])

    match action:
        case a.Strike(aims):
            by_hand = view.phase == "blows"
            starts = [stands.at[who] if by_hand else stands.engines[who][0] for who, _ in aims]
            ends = [stands.point_of(aim.at) for aim in aims]
            return Overlay(arrows=[Arrow(*it, side) for it in zip(starts, ends, strict=True)])
        case a.Haul(engine, to) | a.SiteEngine(engine, to):
            return bound(stands.engines[engine][0], to)
        case a.Embark(engine, men) | a.StandIn(engine, men):
            return Overlay(marks=dict.fromkeys((engine_key(engine), *men), "selected"))
        case a.Jump(man, to) | a.Reinforce((man, *_), to):
            return bound(stands.at[man], to)
        case a.Scramble(to):
            return bound(stands.point_of(a.Target("part", state.falling[0])), to)
        case a.RushWall(men, crenel):
            lit = Region([state.castle.crenels[crenel].tile], "destination")
            return Overlay([lit], marks=dict.fromkeys(men, "selected"))
        case a.PourTar(place):
            return Overlay([Region(places[place].tiles, "target")])
        case a.Brace(part) | a.Batter(part) | a.StandClear(part):
            return Overlay([Region(state.castle.parts[part].tiles, "selected")])
        case a.Lay(rows):
            site = orders.site_of(state)
            tiles = [
                tile
                for cell in (*layout.pieces_of(rows), *layout.keep_of(rows))
                for tile in site.tiles_of(cell)
            ]
            return Overlay([Region(tiles, "destination")])
    return None
