"""The siege before its first day, what a map needs for one, and what its preview shows."""

from collections.abc import Iterator
from dataclasses import replace

from game.board.model import Board
from game.board.outline import Outline, Zone
from game.core.errors import BadFile, Problem
from game.core.sides import SIDES
from game.rules.campaign.model import CampaignRules
from game.rules.campaign.stand_ins import STOCK_STARTS, stand_ins
from game.rules.campaign.state import Setup, Siege
from game.rules.campaign.storm_rules import storm_rules
from game.rules.castle.damage import Damage
from game.rules.risk import map_checks
from game.rules.risk.battlefield import OUTWORKS, Battlefield
from game.rules.risk.setting_up import muster


def begin(rules: CampaignRules, board: Board) -> Siege:
    setup = Setup(rules, board, storm_rules(rules) if rules.storm.man_by_man else None)
    if problems := [*_map_problems(setup.ground)] or [*map_checks.start_problems(setup)]:
        raise BadFile(*problems)
    field = muster(setup)
    field.in_siege, field.holders = True, dict(rules.places)
    field.walls_barred = bool(setup.storm_rules and setup.storm_setup)
    field.good_heart = rules.good_heart_below > 0
    return Siege(
        setup,
        field,
        problems=dict.fromkeys(SIDES, ()),
        damage=Damage(),
        chronicle=[()] * (rules.days + 1),
        unwilling=dict.fromkeys(SIDES, 0),
        silver={side: getattr(rules.silver, side) for side in SIDES},
    )


def _map_problems(ground: Battlefield) -> Iterator[Problem]:
    file, floors = ground.board.name, list(ground.floors.values())
    for place in OUTWORKS:
        if not ground.places[place]:
            fix = f"Draw an area round it on an object layer, with the class '{place}'."
            yield Problem(file, f"A siege needs a {place}. {fix}")
        elif ground.places[place].isdisjoint(ground.open):
            yield Problem(file, f"Nobody can stand in the {place}. Draw it over open ground.")
    if ground.survey.problems:
        yield from ground.survey.problems
    elif not floors:
        fix = "Paint walls round a courtyard, and draw an area of class 'side' over each."
        yield Problem(file, f"A siege needs a castle. {fix}")
    elif apart := [it for it in floors if it not in floors[0].steps]:
        message = f"The castle is in pieces. Join the {apart[0].name} to the {floors[0].name}."
        yield Problem(file, message, tile=apart[0].anchor)
    elif not any(floor.feet for floor in floors):
        yield Problem(file, "Nobody can get at the castle. Leave open ground before a wall.")


def outline(board: Board) -> Outline:
    ground = Battlefield(board)
    drawn, zones, notes = map_checks.outline_of(ground), list[Zone](), []
    for name, (tiles, where) in stand_ins(ground, STOCK_STARTS).items():
        message = f"Nothing is named '{name}', so the troops who start there will stand {where}."
        notes.append(Problem(board.name, message, tile=tiles[0]))
        if tiles[0] in ground.open and all(tiles != it.tiles for it in zones):
            zones.append(Zone(name, "start", tiles, "troops may start here"))
    return replace(drawn, zones=(*drawn.zones, *zones), notes=(*drawn.notes, *notes))
