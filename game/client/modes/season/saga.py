"""What came of each raid, and of the whole season, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.contract.shapes import Tone
from game.client.modes.base.mode import LookBack
from game.client.modes.season import fates, words
from game.client.modes.works.words import forces_named
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, listed, one, sentence, signed
from game.rules.assault.events import AssaultResult
from game.rules.season import standing
from game.rules.season.state import Report, Season

_ENDINGS = {
    "taken": "{Attacker} took it on turn %d, and all that was in it.",
    "sacked": "{Attacker} went back to the ships after turn %d.",
    "outran": "{Attacker} left after turn %d, with the relief in sight.",
    "relieved": "Relief came after turn %d, and {attacker} ran for the ships.",
    "nightfall": "Night fell on turn %d.",
    "routed": "{Attacker} broke on turn %d, and ran for the ships.",
}


class Sentence(NamedTuple):
    text: str
    tone: Tone = "plain"


def prologue(state: Season, side: Side) -> Iterator[str]:
    """A heading, and what the side must know to begin."""
    seat, raids = state.places[state.seat].name, counted(state.months, "raid")
    if side == ATTACKER:
        benches = state.rules.fleet.benches
        yield f"{raids}, and then home with more than {state.par} silver"
        yield (
            f"Each month you pick one place to raid, and the last is {seat}, the earl's own. "
            "Spend the plunder on men and engines, or send it home: only what is not spent counts. "
            f"Men beyond the ships' {benches} benches take shares of the plunder. "
            "The dead stay dead, though kinsmen come to avenge a defeat. Each raid raises the "
            "alarm, so that relief comes sooner."
        )
        yield (
            "The earl's household waits in secret at one of the places, and fights only if you "
            "land there. The earl knows which would tempt you most."
        )
    else:
        yield f"Hold them to {state.par} silver in {raids}"
        yield (
            f"Each month the ships land at one place, and at the last at {seat}, your own. "
            "Spend the shire's taxes on works, which they will see before they choose, and on your "
            "household. What you build at home is sure to be tried. Their dead stay dead, though "
            "kinsmen come to avenge a defeat."
        )
        yield "Then guess where they will land: the household fights only if it is waiting there."
    yield "Fight each raid yourself, or let the computer settle it."


def last_stakes(state: Season) -> tuple[str, str]:
    say, place = state.rules.sides.say, state.places[state.seat]
    most = place.silver + state.kind_of(state.seat).spoils.ransom
    holds = f"{place.name} holds {most}, with the ransom."
    if state.wanted > 0:
        need = say(f"{{Attacker}} {{need|needs}} {state.wanted} more silver")
        return need, f"What they spend now, they must win back too. {holds}"
    if higher := standing.next_title(state):
        holds = f"With {higher[1]} more, the saga will call their leader {higher[0]}. {holds}"
    return say(f"{{Attacker}} {{are|is}} {state.banked - state.par} over par"), holds


def headline(state: Season, report: Report) -> str:
    name = state.places[report.place].name
    if report.winner == DEFENDER:
        return f"{name} stands"
    return f"{name} is {'taken' if report.reason == 'taken' else 'sacked'}"


def heading(state: Season, report: Report) -> str:
    return f"{state.month_name(state.places[report.place].month)}: {headline(state, report)}"


def in_brief(report: Report) -> str:
    less = [f"{report.dropped} dropped"] * bool(report.dropped)
    less += [f"{report.shares} in shares"] * bool(report.shares)
    after = f" after {listed(less)}" * bool(less) + " with the ransom" * bool(report.ransom)
    return f"{report.haul} silver came aboard{after}, for {report.attacker.dead} dead."


def look_back(state: Season, report: Report, review: bool = False) -> LookBack:
    place = state.places[report.place]
    result = AssaultResult(
        winner=report.winner,
        level=report.level,
        reason=report.reason,
        score=report.score,
        par=report.par,
    )
    return LookBack(place.month, f"The raid on {place.name}", result, review)


def ledger(report: Report) -> Iterator[tuple[str, str]]:
    yield "Plunder", str(report.plunder)
    extras = (
        ("Dropped in running", -report.dropped),
        ("Crews' shares", -report.shares),
        ("Ransom", report.ransom),
        ("Cards not played", report.unplayed),
        ("Wergild", -report.attacker.wergild),
    )
    yield from ((what, signed(silver)) for what, silver in extras if silver)
    yield "Into the chest", words.number(report.takings)


def account(state: Season, report: Report) -> Iterator[Sentence]:
    rules = state.rules
    yield Sentence(f"{_ending(state, report)} Score {words.against_par(report.score, report.par)}.")
    yield _guess(state, report)
    tolls = (
        f"{rules.sides[it].the} lost {report.toll(it).dead} of {report.toll(it).men}"
        for it in SIDES
    )
    left = forces_named(rules, ATTACKER, (), report.attacker.engines_lost)
    left += [counted(report.ladders_lost, "ladder")] * bool(report.ladders_lost)
    behind = f" Left behind: {listed(left)}." * bool(left)
    yield Sentence(f"{sentence(', and '.join(tolls))}.{behind}")
    yield from (Sentence(it, DEFENDER) for it in fates.passed_by(state, report))
    spoils = words.spoils_of(rules, state.kind_of(report.place).spoils)
    if spoils and report.winner == ATTACKER:
        yield Sentence(f"The spoils: {spoils}.", ATTACKER)
    yield from _names(state, report)


def _ending(state: Season, report: Report) -> str:
    outran = report.reason == "sacked" and report.fighting.relief_sighted
    return state.rules.sides.say(_ENDINGS["outran" if outran else report.reason] % report.turns)


def _guess(state: Season, report: Report) -> Sentence:
    if report.household_at != report.place:
        waited = state.places[report.household_at].name
        return Sentence(f"The earl's household waited in vain at {waited}.", ATTACKER)
    guessed = "was at home" if report.place == state.seat else "had guessed right, and was waiting"
    lost = counted(report.household_dead) if report.household_dead else "not a man"
    return Sentence(f"The earl's household {guessed}. It lost {lost}.", DEFENDER)


def _names(state: Season, report: Report) -> Iterator[Sentence]:
    rules = state.rules
    for side in SIDES:
        if fallen := report.toll(side).fallen:
            paid = f", and {report.toll(side).wergild} was paid in wergild" * bool(
                report.toll(side).wergild
            )
            yield Sentence(f"Here fell {listed(list(fallen))}{paid}.", ENEMY[side])
    earlier = state.reports[: state.reports.index(report)]
    known = {it.name for before in earlier for it in before.deeds}
    for deed in report.deeds:
        does = rules.named.deeds[deed.deed]
        feat, gift = words.feat_of(does, deed.count), words.GIFTS[does.adds_to]
        if deed.name in known:
            yield Sentence(f"{deed.name} {feat}: {gift}.", deed.side)
        else:
            who = sentence(one(rules.forces.of(deed.side)[deed.troop].title))
            yield Sentence(f"{who} who {feat} is now called {deed.name}: {gift}.", deed.side)


def preparations(state: Season, report: Report) -> str | None:
    did = [f"spent {report.spent}"] * bool(report.spent)
    did += [f"sent {report.sent} home"] * bool(report.sent)
    both = [f"{{attacker}} {listed(did)}"] * bool(did)
    both += [f"{{defender}} spent {report.shire_spent}"] * bool(report.shire_spent)
    return state.rules.sides.say(f"Before it, {'; '.join(both)}.") if both else None


def renown(state: Season) -> str | None:
    """The winner's title, once the last raid is fought."""
    if len(state.reports) < state.months or not (title := standing.title(state)):
        return None
    attacks = standing.margin(state)[0] == ATTACKER
    called = f"The saga calls {'their leader' if attacks else 'the earl'} {title}."
    if higher := standing.next_title(state):
        than = "more" if attacks else "less"
        called += f" Had they taken {higher[1]} {than}, it would call him {higher[0]}."
    return called


def _high_and_low(state: Season) -> Iterator[str]:
    def day(report: Report) -> str:
        place = state.places[report.place]
        return f"at {place.name}, in {state.month_name(place.month)}"

    best = max(state.reports, key=lambda it: it.haul)
    worst = max(state.reports, key=lambda it: it.attacker.dead)
    won = sum(it.winner == ATTACKER for it in state.reports)
    yield state.rules.sides.say(f"{{Attacker}} won {won} of {counted(len(state.reports), 'raid')}.")
    yield f"The richest day was {day(best)}, when {best.haul} silver came aboard."
    among = f", {listed(list(worst.attacker.fallen))} among them" * bool(worst.attacker.fallen)
    yield f"The bloodiest was {day(worst)}, when {worst.attacker.dead} fell{among}."


def story(state: Season) -> Iterator[str]:
    say, reports = state.rules.sides.say, state.reports
    yield from filter(None, [renown(state)])
    if reports:
        last = reports[-1]
        yield f"The last raid was on {state.places[last.place].name}. {_ending(state, last)}"
        yield from _high_and_low(state)
    dead = sum(it.attacker.dead for it in reports)
    if guesses := [it.household_at == it.place for it in reports if it.place != state.seat]:
        yield f"The household guessed right in {sum(guesses)} of {counted(len(guesses), 'month')}."
    home = listed([it.name for it in state.army.named])
    yield say(f"{{Attacker}} lost {counted(dead)}.") + f" Home came {home}." * bool(home)
