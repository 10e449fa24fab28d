"""Who would win now, and how the assault may end, in words."""

from collections.abc import Iterator

from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Standing, Tally, percent
from game.core.events import Result
from game.core.odds import chances
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, sentence
from game.rules.assault import leaving, morale, plunder, relief, rolls, victory
from game.rules.assault.events import AssaultResult
from game.rules.assault.state import Assault

_ENDINGS = {
    "taken": "The castle has fallen. {Attacker's} banner flies over it.",
    "sacked": "{Attacker} {go|goes} back to the ships.",
    "relieved": "The relief force rides in, and {attacker} {run|runs} for the ships.",
    "nightfall": "Night falls, and {attacker} {slip|slips} away.",
    "routed": "Too many lie dead. {Attacker} {break and go|breaks and goes} home.",
    "withdrew": "{Attacker} {give|gives} up the assault and {return|returns} to the ships.",
}
_WITH_ENOUGH = {
    "relieved": "The relief force rides in too late: enough plunder is taken.",
    "routed": "{Attacker} {break and go|breaks and goes} home, but with plunder enough.",
}
"""For attackers who are driven off, and win by the score."""


def briefing(state: Assault) -> Iterator[Line]:
    rules, outright = state.rules, "take the keep" if state.castle.keep else "kill every defender"
    relieved = f"relief comes (from turn {rules.relief.after_turns}), " * rules.options.relief
    ends = f"It ends when they leave or break, {relieved}or turn {rules.victory.last_turn} is over."
    attacker, defender = (literal(rules.sides[side].title) for side in (ATTACKER, DEFENDER))
    yield Line("How to win", heading=True)
    if not state.setup.hoards:
        yield Line(f"{attacker}: {outright}.", side=ATTACKER)
        yield Line(f"{defender}: hold out. {ends}", side=DEFENDER)
        return
    rooms = state.castle.of_kind("room")
    yield Line(
        f"{attacker}: score more than {state.setup.par}, or {outright}. End a turn alone in a "
        f"place to take its plunder; each dead {literal(rules.sides.man(ATTACKER))} costs 1."
        + " Doors need the ram."
        * any(it.id in state.setup.hoards for it in rooms),
        side=ATTACKER,
    )
    yield Line(
        f"{defender}: keep the score down. Kill, carry stores behind doors, and keep a man alive "
        f"where plunder lies. {ends}",
        side=DEFENDER,
    )


def standing(state: Assault) -> Standing | None:
    if not state.setup.hoards:
        return None
    lead, (side, _) = victory.lead(state), victory.verdict(state)
    by = f"by {abs(lead)}" if lead else "on the tie"
    wins = sentence(state.rules.sides.attacker.does("win", "wins"))
    hint = (
        f"{wins} if the score is above par when the assault ends, however it ends. "
        f"{state.rules.victory.major_margin} either way is a major victory. Taking the keep wins "
        "outright."
    )
    headline = f"{state.rules.sides[side].title} would win {by}"
    if toll := pursuit_toll(state):
        hint += f" Leaving costs about {toll:.1f} more dead in the pursuit, not counted here."
    attackers, defenders = (
        any(state.men_at[it][at] for at in state.castle.keep) for it in (ATTACKER, DEFENDER)
    )
    if attackers and not defenders:
        hint = "It is taken unless a defender is in it when the turn ends. That wins outright."
        return Standing(ATTACKER, "The keep is about to fall", _sum(state), hint)
    if lead <= 0 < lead + sum(_at_stake(state)):
        headline, hint = (
            "The lead may change hands",
            f"The loot at stake is enough for that. {hint}",
        )
    return Standing(side, headline, _sum(state), hint)


def pursuit_toll(state: Assault) -> float:
    """The attackers who would die, on average, if they left now."""
    return float(leaving.pursuers(state) * chances(rolls.pursuer_kills, state.rules).get(True, 0))


def tallies(state: Assault) -> Iterator[Tally]:
    if state.leaving:
        hint = "The score then decides." * bool(state.setup.hoards)
        yield Tally("Leaving", "this is the last turn", hint=hint)
        if toll := pursuit_toll(state):
            hint = "It comes when this turn ends. The score above does not count it yet."
            yield Tally("Pursuit", f"will kill about {toll:.1f}", hint=hint, news=False)
    in_hand, beset = _at_stake(state)
    if in_hand or beset:
        hint = state.rules.sides.say(
            "In hand: what {attacker} will take, if the turn ends like this. Fought for: what lies "
            "where the defenders are matched or outnumbered, and is taken if they all fall."
        )
        figures = [f"{in_hand} in hand"] * bool(in_hand) + [f"{beset} fought for"] * bool(beset)
        yield Tally("Loot", ", ".join(figures), hint=hint, news=False)
    if state.rules.options.relief and not state.leaving:
        yield _relief(state)


def _at_stake(state: Assault) -> tuple[int, int]:
    """The plunder that is in hand, and that which is fought for."""
    attackers, defenders = state.men_at[ATTACKER], state.men_at[DEFENDER]
    beset = (
        hoard.worth
        for at, hoard in plunder.untaken(state).items()
        if 0 < len(defenders[at]) <= len(attackers[at])
    )
    return sum(plunder.worth_of(state, at) for at in plunder.in_hand(state)), sum(beset)


def nerve(state: Assault, side: Side) -> str:
    spare = morale.deaths_to_spare(state, side)
    test = "" if spare is None else f"morale test in {counted(spare, 'more death')}"
    test = "morale test this turn" if spare == 0 else test
    return "; ".join(filter(None, ("in despair" * (side == DEFENDER and state.despair), test)))


def verdict(state: Assault, result: Result) -> str:
    said = state.rules.sides.say(_ENDINGS[result.reason])
    scored = isinstance(result, AssaultResult) and result.score is not None and state.setup.hoards
    if not scored or result.reason in ("taken", "withdrew"):
        return said
    if result.winner == ATTACKER and result.reason in _WITH_ENOUGH:
        said = state.rules.sides.say(_WITH_ENOUGH[result.reason])
    return f"{said} " + _sum(state).replace(" ", "\N{NO-BREAK SPACE}") + "."


def _sum(state: Assault) -> str:
    sums = f"{plunder.taken(state)} - {state.dead(ATTACKER)} dead = {victory.score(state)}"
    return f"Loot {sums}, par {state.setup.par}".replace("-", "\N{MINUS SIGN}")


def _relief(state: Assault) -> Tally:
    hint = "When the relief force comes the assault ends, and the score decides."
    if last := relief.arrives_after(state):
        when = "after this turn" if last == state.turn else f"after turn {last}"
        return Tally("Relief", f"comes {when}", hint=hint)
    chance = percent(chances(rolls.relief_arrives, state.rules)[True])
    hint += f" It has a {chance} chance each turn."
    if turns := relief.warning(state):
        hint += f" The beacon is lit {counted(turns, 'turn')} before."
    hint += " For each turn that brings no sign of it, the soonest is a turn later."
    return Tally("Relief", f"after turn {relief.last_sure_turn(state)} at the soonest", hint=hint)
