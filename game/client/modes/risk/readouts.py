"""What is shown around a battle: the zones, the strengths and what a unit is."""

from collections import Counter
from collections.abc import Iterator
from math import dist

from game.board.model import Tile
from game.client.contract.narration import Line
from game.client.contract.readouts import Standing, Status, Strength, Tally, Tooltip
from game.client.contract.shapes import Region, RegionStyle, Tag, Wash, centre, tile_at, worn_by
from game.client.draw import theme
from game.client.modes.risk.pieces import figure_of, men_of, unit_at
from game.client.modes.risk.words import ZONE_NAMES, hero_name, leads_by, whereabouts
from game.core.sides import ENEMY, SIDES, Side
from game.core.words import listed, sentence, signed
from game.rules.risk import scoring
from game.rules.risk.battlefield import ROUGH
from game.rules.risk.model import DangerZone
from game.rules.risk.objectives import Objective
from game.rules.risk.state import FieldBattle, Unit
from game.rules.risk.zones import EDGE, within, zone_of

FORMATIONS = {"formed": "a formed stand", "loose": "a loose stand", "mob": "a mob"}
_GLOSSES = {"aware": "", "flight": ": bowshot", "fight": ": melee"}
_STYLES: dict[DangerZone, RegionStyle] = {
    "aware": "pickable",
    "flight": "hovered",
    "fight": "target",
}


def zones_against(state: FieldBattle, side: Side) -> tuple[list[Region], list[Tag]]:
    """The enemy's zones, each named on its edge, near our army but over nobody."""
    ground, regions, tags = state.ground, [], []
    ours = [unit.tile for _, unit in state.army(side)] or [(0, 0)]
    near = sum(x for x, _ in ours) / len(ours), min(y for _, y in ours) - 6
    taken = [unit.tile for unit in state.units if unit.ranks]
    for zone, style in _STYLES.items():
        inches = getattr(state.rules.zones, zone)
        each = (within(ground, it.tile, inches) for _, it in state.army(ENEMY[side]))
        tiles = frozenset[Tile]().union(*each)
        regions.append(Region(tiles - ground.castle if zone == "fight" else tiles, style))
        edge = [
            (x, y)
            for x, y in tiles
            if y > 0
            and any(ground.holds(it) and it not in tiles for it in ((x - 1, y), (x + 1, y)))
        ]
        if edge:
            at = centre(min(edge, key=lambda it: (_hides(it, taken), dist(it, near), it)))
            taken.append(tile_at(at))
            tags.append(
                Tag(
                    at,
                    f"{ZONE_NAMES[zone]}, {inches}″{_GLOSSES[zone]}",
                    "quiet",
                    minor=zone == "fight",
                )
            )
    return regions, tags


def _hides(label: Tile, others: list[Tile]) -> bool:
    return any(abs(x - label[0]) < 6 and abs(y - label[1]) < 3 for x, y in others)


def briefing(state: FieldBattle) -> Iterator[Line]:
    rules = state.rules.scoring
    yield Line("How to win", heading=True)
    yield Line(f"Have more points when dusk falls, after round {state.last_round}.")
    if scoring.objectives(state):
        yield Line(
            "Each round, marked ground scores for the side with more men in their ranks there."
        )
    worths = {
        "an enemy killed": rules.kill,
        "a stand broken": rules.stand_broken,
        "a hero shamed": rules.shame,
        "each man on a stand": rules.on_stand,
    }
    if each := [f"{worth} for {what}" for what, worth in worths.items() if worth]:
        yield Line(f"You score {listed(each)}.")
    yield Line(
        "Near the enemy you choose the dice for every roll. Sixes succeed, and ones make men run."
    )
    if state.rules.melee.charge:
        yield Line("A formed stand that charges strikes first, and harder: best of all in a flank.")


def status(state: FieldBattle) -> Status:
    """The score is in one place, to leave the panel to the dice."""
    side, rules = scoring.result_at_dusk(state).winner, state.rules
    if side is None:
        level = Tally("Points", f"{_points(state, SIDES[0])} each", news=False)
        return Status([_strength(state, it, "men in the ranks") for it in SIDES], [level])
    points = " to ".join(str(_points(state, it)) for it in SIDES)
    incomes = " to ".join(str(scoring.income(state, it)) for it in SIDES)
    hint = (
        "The figures are in the order of the bars below. Ground scores as each round ends, the "
        f"last too. A lead of {rules.scoring.major_at} at dusk is a major victory."
    )
    standing = Standing(
        side, leads_by(state, side), f"Points {points}, and {incomes} a round", hint
    )
    return Status([_strength(state, it, "") for it in SIDES], standing=standing)


def _points(state: FieldBattle, side: Side) -> int:
    return sum(scoring.points(state, side))


def _strength(state: FieldBattle, side: Side, note: str) -> Strength:
    return Strength(side, state.on_stands(side), state.raised(side), (), note, troops(state, side))


def troops(state: FieldBattle, side: Side) -> list[tuple[str, str]]:
    """In a siege they add up to the side's strength: stragglers count, and followers are extra."""
    men = Counter[tuple[bool, str, str]]()
    for unit in (it for it in state.units if it.side == side):
        troop, count = state.troop(unit), unit.men if state.in_siege else unit.ranks
        men[not troop.fights, worn_by(figure_of(state, unit), side), troop.title] += count
    return [
        (picture, f"+{count} {title}" if extra else f"{title}: {count}")
        for (extra, picture, title), count in sorted(men.items(), key=lambda it: it[0][0])
        if count
    ]


def objective_washes(state: FieldBattle) -> Iterator[Wash]:
    for objective in scoring.objectives(state):
        side = scoring.holder(state, objective)
        yield Wash(objective.tiles, (*(theme.SIDE_PAINT[side] if side else theme.GOLD), 70))


def objective_words(state: FieldBattle, objective: Objective) -> str:
    worth = max(scoring.worth_to(state, objective, side) for side in SIDES)
    whose = f" to {state.rules.sides[objective.sides[0]].title}" * (len(objective.sides) == 1)
    return f"{sentence(objective.name)} +{worth}{whose}"


def tags(state: FieldBattle) -> Iterator[Tag]:
    """What each objective is worth, and how many men each unit has in its ranks."""
    yield from _counts(state)
    for objective in scoring.objectives(state):
        men = [scoring.men_in(state, objective, side) for side in SIDES]
        words = objective_words(state, objective) + f": {men[0]} v {men[1]}" * all(men)
        yield Tag(centre(objective.middle), words, scoring.holder(state, objective) or "plain")
    for unit in state.units:
        if unit.ranks and any(just_outside(state, unit)) and not _on_marked_ground(state, unit):
            yield Tag(centre(unit.tile), "just outside", "quiet", minor=True)


def _counts(state: FieldBattle) -> Iterator[Tag]:
    """The men in each unit's ranks, behind it. No other tag may crowd one out."""
    for number, unit in enumerate(state.units):
        if men := men_of(state, number):
            yield Tag(men[-1].at, str(unit.ranks), unit.side)


def _on_marked_ground(state: FieldBattle, unit: Unit) -> bool:
    return any(unit.tile in it.tiles for it in scoring.objectives(state))


def just_outside(state: FieldBattle, unit: Unit) -> Iterator[str]:
    """A stand may lie over the edge of marked ground, and yet not be on it."""
    for objective in scoring.objectives(state) if state.is_a_stand(unit) else ():
        if 0 < min(dist(unit.tile, it) for it in objective.tiles) <= EDGE:
            yield f"Not on the {objective.name}: a stand counts only where its middle is."


def unit_lines(state: FieldBattle, unit: Unit) -> Iterator[str]:
    floor = state.floor_of(unit)
    where = whereabouts(state, unit.tile) if floor else FORMATIONS[unit.stand]
    troop, zone = sentence(state.troop(unit).title), ZONE_NAMES[zone_of(state, unit)]
    yield f"{troop}: {unit.ranks}, {where}; {zone}."
    counts = {"straggling": unit.stragglers, "fled": unit.fled, "unfit": unit.idle}
    if any(counts.values()):
        yield ", ".join(f"{count} {what}" for what, count in counts.items() if count) + "."
    yield from just_outside(state, unit)
    if unit.hero:
        yield f"With {hero_name(state, unit.hero)}."
    if unit.shamed:
        yield "Shamed by a hero's disgrace."


def tooltip(state: FieldBattle, tile: Tile) -> Tooltip | None:
    if (number := unit_at(state, tile)) is not None:
        unit = state.units[number]
        return Tooltip(sentence(unit.title), list(unit_lines(state, unit)))
    if floor := state.ground.floor_at.get(tile):
        return Tooltip(sentence(floor.name), ["A floor: a stand that needs no rally roll."])
    lines = [
        f"The {it.kind} is a rally point." for it in state.ground.rally_points if tile in it.tiles
    ]
    for objective in (it for it in scoring.objectives(state) if tile in it.tiles):
        worth = f"{objective_words(state, objective)} each round"
        lines.append(f"{worth}, if you have more men in their ranks here than the enemy.")
    terrain = state.setup.board.terrain_at(tile)
    if terrain in ROUGH:
        lines.append(
            f"A move from rough ground is {signed(state.rules.move.rough_ground)} to sixes."
        )
    elif terrain == "hill":
        lines.append(f"Striking uphill is {signed(state.rules.melee.uphill)} to sixes.")
    names = (it.name for it in scoring.objectives(state) if tile in it.tiles)
    return Tooltip(sentence(next(names, terrain)), lines) if lines else None
