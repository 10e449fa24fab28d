"""The siege before its first day, and what a map needs for one."""

from collections.abc import Iterator

from game.board.model import Board
from game.core.errors import BadFile, Problem
from game.core.sides import SIDES
from game.rules.campaign.model import CampaignRules
from game.rules.campaign.state import Part, Setup, Siege
from game.rules.risk import map_checks, setting_up
from game.rules.risk.battlefield import PARTS, PLACES


def begin(rules: CampaignRules, board: Board) -> Siege:
    setup = Setup(rules, board)
    if problems := [*_map_problems(setup), *map_checks.map_problems(setup)]:
        raise BadFile(*problems)
    field = setting_up.muster(setup)
    field.in_siege, field.holders = True, dict(rules.places)
    return Siege(
        setup,
        field,
        problems=dict.fromkeys(SIDES, ()),
        parts={name: Part() for name, it in setup.ground.floors.items() if it.kind in PARTS},
        chronicle=[()] * (rules.days + 1),
        unwilling=dict.fromkeys(SIDES, 0),
    )


def _map_problems(setup: Setup) -> Iterator[Problem]:
    ground, file = setup.ground, setup.board.name
    for place in PLACES:
        if not ground.places[place]:
            fix = f"Draw an area round it on an object layer, with the class '{place}'."
            yield Problem(file, f"A siege needs a {place}. {fix}")
        elif place != "castle" and ground.places[place].isdisjoint(ground.open):
            yield Problem(file, f"Nobody can stand in the {place}. Draw it over open ground.")
    if not ground.castle:
        return
    if not any(floor.kind == "gate" and floor.feet for floor in ground.floors.values()):
        fix = "Draw an area of the class 'gate' at its edge, with open ground outside."
        yield Problem(file, f"The castle has no gate. {fix}")
    for floor in ground.floors.values():
        if floor.feet and floor.kind not in PARTS:
            outside = min(floor.feet, key=floor.gaps.__getitem__)
            fix = "Ring the castle with areas of the classes 'wall', 'tower' and 'gate'."
            yield Problem(file, f"The {floor.name} lies open to the field. {fix}", tile=outside)
        if len(floor.steps) < len(ground.floors) and floor.kind == "gate":
            yield Problem(file, "The castle is in pieces. Draw it as one area.", tile=floor.anchor)
