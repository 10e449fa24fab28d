"""The side panel, the strip of steps, and what is under the pointer."""

from collections.abc import Iterator, Sequence

from game.board.model import Tile
from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Status, Strength, Strip, Tooltip
from game.client.modes.warband import pieces, words
from game.core.events import Result
from game.core.machine import Frame
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, sentence
from game.rules.warband import deploying, victory
from game.rules.warband.paths import doomed_ground
from game.rules.warband.state import WarbandBattle

_SETTING_UP = ("attacker_musters", "defender_musters", "defender_deploys", "attacker_deploys")
_TURN = ("arrivals", "defender_orders", "defender_acts", "attacker_orders", "attacker_acts")


def status(state: WarbandBattle) -> Status:
    return Status([_strength(state, side) for side in SIDES])


def briefing(state: WarbandBattle) -> Iterator[Line]:
    rules = state.rules
    yield Line("How to win", heading=True)
    yield Line(
        f"Have more points after turn {len(rules.tides)}. You score for the men you kill, and "
        f"{rules.victory.hill_points} for each unit on {literal(rules.ground.hill)} at the end."
    )
    attackers, defenders = (literal(words.warlords(rules, side)) for side in (ATTACKER, DEFENDER))
    yield Line(
        f"{literal(rules.army(ATTACKER).title)}: if {defenders} fall the battle ends at once, and "
        "you win only if you lead.",
        side=ATTACKER,
    )
    yield Line(
        f"{literal(rules.army(DEFENDER).title)}: kill {attackers} and keep a warlord alive, and "
        "you win whatever the points.",
        side=DEFENDER,
    )
    if words.has_tides(rules):
        yield Line("Watch the tide track: a ford that shuts drowns whoever is in it.")


def strip(state: WarbandBattle, stack: Sequence[Frame]) -> Strip:
    phase = stack[0].phase
    if not state.turn:
        first = ("Ground",) * (state.rules.ground.layout == "beck")
        step = 0 if state.draft else len(first) + (phase not in _SETTING_UP[:2])
        return Strip("Before the battle", (*first, "Muster", "Deploy"), step)
    leading, second = (state.rules.army(side).title for side in (DEFENDER, ATTACKER))
    steps = (
        "Tide" if words.has_tides(state.rules) else "Arrivals",
        "Orders",
        leading,
        "Orders",
        second,
    )
    step = _TURN.index(phase) if phase in _TURN else len(_TURN) - 1 if phase == "dusk" else 0
    return Strip(f"Turn {state.turn} of {len(state.rules.tides)}", steps, step)


def unit_lines(state: WarbandBattle, unit: int) -> list[str]:
    it, profile = state.units[unit], state.profile(unit)
    lines = (
        [] if profile.leads else [f"{sentence(profile.of_class)}: {len(it.men)} of {it.mustered}"]
    )
    lines.append(words.troop_line(state.rules, profile))
    spent = ": exhausted" if state.is_exhausted(unit) else ""
    lines.append(f"Fatigue {it.fatigue} of {profile.exhausted_at}{spent}")
    if profile.leads and (veterans := state.setup.veterans_of(it.warband)) and veterans.dice_lost:
        lines.append(f"Injured: fights with {words.dice(veterans.dice_lost)} fewer")
    if victory.on_hill(state, it.spots):
        lines.append(f"Holds {state.rules.ground.hill}")
    return lines


def tooltip(state: WarbandBattle, tile: Tile) -> Tooltip | None:
    if (unit := pieces.unit_at(state, tile)) is not None:
        return Tooltip(state.name(unit), unit_lines(state, unit))
    field, rules, bit = state.field, state.rules, 1 << state.grid.spot(tile)
    slow = f"Moves are {rules.bands.short} tiles at most."
    lines = [slow, "A unit that stops here takes 1 fatigue."] if bit & state.going.marsh else []
    if lines and state.tide.high:
        lines.append("At high tide it also loses a man for each die below its armour.")
    if bit & (field.major | field.minor):
        name, flood = (
            ("major", state.tide.major) if bit & field.major else ("minor", state.tide.minor)
        )
        lines += ["The next tide drowns whoever is here."] if bit & doomed_ground(state) else []
        lines += [] if bit & state.going.passable else ["Nobody can enter it this turn."]
        which = f"{name} " if words.has_tides(rules) else ""
        return Tooltip(f"The {which}ford: {words.FLOODS[flood]}", lines)
    if bit & field.marsh:
        return Tooltip("Marsh", lines)
    if bit & field.hill:
        score = counted(rules.victory.hill_points, "point")
        holding = f"At the end, {score} for each unit with half its men here."
        return Tooltip(sentence(rules.ground.hill), [holding, "Nobody shoots across it."])
    if bit & field.water:
        return Tooltip("Deep water", ["Impassable."])
    return Tooltip("Bog", [slow]) if state.tide.high and bit & state.going.passable else None


def verdict(state: WarbandBattle, result: Result) -> str:
    rules = state.rules
    if result.winner and result.reason == "resigned":
        return f"The {rules.army(ENEMY[result.winner]).title} gave up the field."
    points = {side: victory.points(state, side) for side in SIDES}
    score = f"{max(points.values())} points to {min(points.values())}"
    for side in SIDES:
        if not any(victory.warlords_alive(state, side)):
            warlords = words.warlords(rules, side)
            leader = max(SIDES, key=points.__getitem__)
            if not result.winner and points[side] > points[ENEMY[side]]:
                leads = sentence(rules.sides[side].does("lead", "leads"))
                return f"{leads}, {score}, but cannot win with {warlords} dead."
            leads = rules.sides[leader].does("lead", "leads")
            lead = f", and {leads}" if len({*points.values()}) > 1 else ""
            return f"{warlords} fell{lead}: {score}."
    return f"Night ends the battle, at {score}."


def _strength(state: WarbandBattle, side: Side) -> Strength:
    whole = sum(unit.mustered for unit in state.units if unit.side == side)
    if not state.turn:
        return Strength(side, state.strength(side), whole)
    slaughter, hill = victory.slaughter_points(state, side), victory.hill_points(state, side)
    note = f"{counted(slaughter + hill, 'point')}: {slaughter} for kills, "
    note += f"{hill} for {state.rules.ground.hill}"
    if late := len(deploying.waiting(state, side)):
        turn = max(state.rules.army(side).arrives, state.turn + 1)
        note += f". {counted(late, 'unit')} to come on turn {turn}"
    return Strength(side, state.strength(side), whole, note=note)
