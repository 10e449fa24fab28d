"""What is wrong with a map for the land rules, and what its preview shows."""

from collections.abc import Iterator

from game.board.grid import in_reading_order
from game.board.outline import Outline, Zone
from game.core.errors import Problem, nearest_hint
from game.rules.castle.survey.vocabulary import RALLY_POINTS, VOCABULARY
from game.rules.risk.battlefield import UNREACHABLE, Battlefield
from game.rules.risk.floors import Floor, middle_of
from game.rules.risk.state import Setup


def start_problems(setup: Setup) -> Iterator[Problem]:
    file, ground = setup.board.name, setup.ground
    starts = []
    for name in dict.fromkeys(it.at for _, it in setup.rules.companies() if it.men):
        area = setup.start(name)
        if area is None:
            hint = nearest_hint(name, [it.replace("_", " ") for it in setup.starts if it])
            fix = "Or draw an area of that name, with the class 'start'."
            yield Problem(file, f"Troops start in '{name}', but no area is so named. {hint} {fix}")
        elif tiles := [tile for tile in area if tile in ground.open]:
            starts.append((name, middle_of(tiles)))
        elif ground.castle.isdisjoint(area):
            yield Problem(file, f"Troops start in '{name}'. Draw it over open ground.")
    for name, tile in starts[1:]:
        if ground.march_length(tile, (starts[0][1],)) == UNREACHABLE:
            message = f"No open ground joins '{name}' to '{starts[0][0]}'. Add a bridge or a ford."
            yield Problem(file, message, tile=tile)


def outline_of(ground: Battlefield, objectives: bool = False) -> Outline:
    """The open ground of each start and rally point, and the castle floor by floor."""
    zones = []
    for area in ground.board.areas:
        tiles = tuple(tile for tile in area.tiles if tile in ground.open)
        if tiles and area.kind in ("start", *RALLY_POINTS):
            about = "troops may start here" if area.kind == "start" else "a rally point"
            zones.append(Zone(area.name or area.kind, area.kind, tiles, about))
    for it in ground.objectives if objectives else ():
        about = f"worth {it.worth} a round to the {' and the '.join(it.sides)}"
        zones.append(Zone(it.name, "objective", in_reading_order(it.tiles), about))
    zones += map(_floor_zone, ground.floors.values())
    return Outline(tuple(zones), notes=(*VOCABULARY.notes(ground.board), *ground.survey.notes))


def _floor_zone(floor: Floor) -> Zone:
    about = "a floor for one unit, " + ("open to attack" if floor.feet else "within the walls")
    links = {other.name: "" for other in floor.touches}
    return Zone(floor.name, floor.kind, floor.tiles, about, links)
