"""How the battle stands: the side panel, the strip of steps, the briefing and the verdict."""

from collections.abc import Iterator, Sequence

from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Standing, Status, Strength, Strip
from game.client.modes.warband import words
from game.core.events import Result
from game.core.machine import Frame
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.warband import deploying, mustering, victory
from game.rules.warband.state import WarbandBattle

_TURN = ("arrivals", "defender_orders", "defender_acts", "attacker_orders", "attacker_acts")


def status(state: WarbandBattle) -> Status:
    strengths = [_strength(state, side) for side in SIDES]
    return Status(strengths, standing=standing(state) if state.turn else None)


def standing(state: WarbandBattle) -> Standing:
    winner, level = victory.standing_result(state)
    fewer, more = sorted(victory.points(state, side) for side in SIDES)
    ahead = max(SIDES, key=lambda side: victory.points(state, side))
    leads = sentence(state.rules.sides[ahead].does("lead", "leads"))
    headline = f"{leads}, {more} to {fewer}" if more > fewer else f"Level, at {more}"
    if words.is_past_winning(state):
        rules = state.rules
        detail = sentence(words.cannot_win(rules))
        hint = f"{words.only_hope(rules)}, and otherwise a major victory for their enemy."
        return Standing(winner, f"{words.warlords(rules, ATTACKER)} fell", detail, hint)
    outright = winner and not any(victory.warlords_alive(state, ENEMY[winner]))
    if winner and outright:
        headline = f"{words.warlords(state.rules, ENEMY[winner])} fell"
    result = f"a {level} victory" if winner else "a draw"
    whose = (
        f" for {state.rules.sides[winner].the}" if winner and (outright or winner != ahead) else ""
    )
    hint = f"Points are for men killed, and for units on {state.rules.ground.hill} at the end."
    return Standing(winner, headline, f"As it stands, {result}{whose}", hint)


def news(before: WarbandBattle, after: WarbandBattle) -> Iterator[str]:
    """One piece, so that the recap leaves out no unit that was lost."""
    lords, bands = [], dict[str, list[str]]()
    for unit, (was, now) in enumerate(zip(before.units, after.units, strict=False)):
        if was.men and not now.men:
            lord = after.rules.warbands[now.warband].title
            if after.profile(unit).leads:
                lords.append(lord)
            else:
                bands.setdefault(lord, []).append(words.troop_name(after, unit))
    units = listed([f"{lord}'s {listed(troops)}" for lord, troops in bands.items()])
    losses = [f"{listed(lords)} fell"] * bool(lords) + [f"{units} wiped out"] * bool(units)
    if losses:
        yield ", ".join(losses)


def briefing(state: WarbandBattle) -> Iterator[Line]:
    rules = state.rules
    yield Line("How to win", heading=True)
    yield Line(
        f"Have more points after turn {len(rules.tides)}. You score for the men you kill, and "
        f"{rules.victory.hill_points} for each unit on {literal(rules.ground.hill)} at the end."
    )
    attackers = literal(words.warlords(rules, ATTACKER))
    defenders_fall = literal(words.warlords_fall(rules, DEFENDER))
    yield Line(
        f"{literal(rules.army(ATTACKER).title)}: if {defenders_fall} the battle ends at once, and "
        "you win only if you lead.",
        side=ATTACKER,
    )
    yield Line(
        f"{literal(rules.army(DEFENDER).title)}: kill {attackers} and keep a warlord alive, and "
        "you win whatever the points.",
        side=DEFENDER,
    )
    yield Line(literal(f"{sentence(rules.sides[DEFENDER].does('act', 'acts'))} first each turn."))
    for side in SIDES:
        army, whose = rules.army(side), rules.sides[side].the
        if army.held_back:
            yield Line(literal(f"Some units of {whose} {words.lateness(army)}."), side=side)
        if army.weary:
            text = f"Each unit of {whose} is weary: it cannot rest below {army.weary} fatigue."
            yield Line(literal(text), side=side)
    if words.has_tides(rules):
        yield Line("Watch the tide track: a ford that shuts drowns whoever is in it.")


def strip(state: WarbandBattle, stack: Sequence[Frame]) -> Strip:
    phase = stack[0].phase
    leading, second = (state.rules.army(side).title for side in (DEFENDER, ATTACKER))
    if not state.turn:
        ground = ("Ground",) * (state.rules.ground.layout == "beck")
        # Each deployment is a step of its own, or the camera would stay on the first.
        early = (*ground, "Muster", f"Deploy {leading}", f"Deploy {second}")
        later = 0 if phase.endswith("_musters") else 1 + bool(state.fielded(ATTACKER))
        return Strip("Before the battle", early, 0 if state.draft else len(ground) + later)
    late = ("Arrivals",) * bool(state.rules.army(ATTACKER).held_back)
    first = ("Tide",) if words.has_tides(state.rules) else late
    steps = (*first, "Orders", leading, "Orders", second)
    # The questions that interrupt an activation belong to its step.
    phase = phase if phase in (*_TURN, "tide") else f"{state.active}_acts"
    step = max(0, _TURN.index(phase) - (not first)) if phase in _TURN else 0
    return Strip(f"Turn {state.turn} of {len(state.rules.tides)}", steps, step)


def verdict(state: WarbandBattle, result: Result) -> str:
    rules = state.rules
    if result.winner and result.reason == "resigned":
        return f"{sentence(rules.sides[ENEMY[result.winner]].the)} gave up the field."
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
    note = ""
    if state.turn:
        slaughter, hill = victory.slaughter_points(state, side), victory.hill_points(state, side)
        note = f"{slaughter} for kills, {hill} for {state.rules.ground.hill}"
        if late := len(deploying.waiting(state, side)):
            due = state.rules.army(side).arrives
            note += f"; {counted(late, 'unit')} " + (
                f"on turn {due}" if state.turn < due else "to come"
            )
    elif side == DEFENDER and not state.fielded(side) and mustering.mustering(state, side):
        note = "for now: they have yet to muster"
    return Strength(side, state.strength(side), whole, note=note)
