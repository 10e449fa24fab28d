"""What came of each raid, and of the whole season, in sentences."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.contract.shapes import Tone
from game.client.modes.base.mode import LookBack
from game.client.modes.season import words
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, listed, one, sentence, signed
from game.rules.assault.events import AssaultResult
from game.rules.season import standing
from game.rules.season.model import Work
from game.rules.season.state import Report, Season, total

_ENDINGS = {
    "taken": "{Attacker} took it on turn %d, and all that was in it.",
    "sacked": "{Attacker} went back to the ships after turn %d.",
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
        yield f"{raids}, and then home with more than {state.par} silver"
        yield (
            f"Each month you pick one place to raid, and the last is {seat}, the earl's own. "
            "Spend the plunder on men and engines, or send it home: only what is not spent counts. "
            "The dead stay dead, and each raid raises the alarm, so that relief comes sooner."
        )
        yield (
            "The earl's household waits in secret at one of the places. It is likeliest to be "
            "where you would most like to go."
        )
    else:
        yield f"Hold them to {state.par} silver in {raids}"
        yield (
            f"Each month the ships land at one place, and at the last at {seat}, your own. "
            "Spend the shire's taxes on works, which they will see before they choose, and on your "
            "household. What you build at home is sure to be tried."
        )
        yield "Then guess where they will land: the household fights only if it is waiting there."
    yield "Fight each raid yourself, or let the computer settle it."


def last_stakes(state: Season) -> tuple[str, str]:
    say, place = state.rules.sides.say, state.places[state.seat]
    most = place.silver + state.kind_of(state.seat).spoils.ransom
    holds = f"{place.name} holds {most}, with the ransom."
    if state.wanted > 0:
        need = say(f"{{Attacker}} {{need|needs}} {state.wanted} more silver")
        return need, f"And whatever is spent first. {holds}"
    if higher := standing.next_title(state):
        holds = f"With {higher[1]} more, the saga will call their leader {higher[0]}. {holds}"
    return say(f"{{Attacker}} {{are|is}} {state.banked - state.par} over par"), holds


def headline(state: Season, report: Report) -> str:
    name = state.places[report.place].name
    if report.winner == DEFENDER:
        return f"{name} holds"
    return f"{name} is {'taken' if report.reason == 'taken' else 'sacked'}"


def heading(state: Season, report: Report) -> str:
    return f"{state.month_name(state.places[report.place].month)}: {headline(state, report)}"


def in_brief(report: Report) -> str:
    return f"{report.haul} silver came aboard, for {report.attacker.dead} dead."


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
        ("Ransom", report.ransom),
        ("Wergild", -report.attacker.wergild),
    )
    yield from ((what, signed(silver)) for what, silver in extras if silver)
    yield "Into the chest", str(report.haul - report.attacker.wergild)


def account(state: Season, report: Report) -> Iterator[Sentence]:
    rules, say = state.rules, state.rules.sides.say
    ending = say(_ENDINGS[report.reason] % report.turns)
    score = signed(report.score).removeprefix("+")
    yield Sentence(f"{ending} Score {score}, par {report.par}.")
    yield _guess(state, report)
    tolls = (
        f"{rules.sides[it].the} lost {report.toll(it).dead} of {report.toll(it).men}"
        for it in SIDES
    )
    left = [words.engines_of(rules, (it,)) for it in report.attacker.engines_lost]
    left += [counted(report.ladders_lost, "ladder")] * bool(report.ladders_lost)
    behind = f" Left behind: {listed(left)}." * bool(left)
    yield Sentence(f"{sentence(', and '.join(tolls))}.{behind}")
    if fates := [
        _fate(state, report, it) for it in dict.fromkeys(state.places[report.place].works)
    ]:
        yield Sentence(" ".join(fates), DEFENDER)
    spoils = words.spoils_of(rules, state.kind_of(report.place).spoils)
    if spoils and report.winner == ATTACKER:
        yield Sentence(f"The spoils: {spoils}.", ATTACKER)
    yield from _names(state, report)


def _guess(state: Season, report: Report) -> Sentence:
    if report.household_at != report.place:
        waited = state.places[report.household_at].name
        return Sentence(f"The earl's household waited in vain at {waited}.", ATTACKER)
    guessed = "was at home" if report.place == state.seat else "had guessed right, and was waiting"
    lost = counted(report.household_dead) if report.household_dead else "not a man"
    return Sentence(f"The earl's household {guessed}. It lost {lost}.", DEFENDER)


def _fate(state: Season, report: Report, key: str) -> str:
    work: Work = state.rules.shire.works[key]
    place, title = state.places[report.place], work.title.lower()
    if work.walls == "stone":
        climbed = (
            f"{counted(report.over_the_wall)} got over"
            if report.over_the_wall
            else "nobody climbed"
        )
        fell = f"fell in {counted(report.walls_fell, 'place')}" if report.walls_fell else "stood"
        return f"The new {title} {fell}, and {climbed}."
    if work.walls:
        ditch = "the new ditch" if work.walls == "ditch" else "the ditch, with its bridge down,"
        ram = "it was filled for the ram" if report.ditch_filled else "the ram never crossed"
        return f"Men balked at {ditch} {counted(report.turned_back, 'time')}, and {ram}."
    if work.engine:
        wrecked = ", and was wrecked" * bool(report.defender.engines_lost)
        return f"The {title} killed {counted(report.shot_by_engines)}{wrecked}."
    if work.sooner:
        came = (
            "brought the relief"
            if report.reason == "relieved"
            else "was lit, but no relief came in time"
        )
        return f"The {title} {came}."
    if work.carts:
        return f"The {title} had taken {work.carts} of the silver to safety."
    hired = total(tuple(work.troops.items())) * place.works.count(key)
    return f"{sentence(counted(hired))} had been hired to hold it."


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


def preparations(report: Report) -> str | None:
    did = [f"spent {report.spent} on the army"] * bool(report.spent)
    did += [f"sent {report.sent} home"] * bool(report.sent)
    return f"Before it, {{attacker}} {listed(did)}." if did else None


def renown(state: Season) -> str | None:
    """The winner's title, once the last raid is fought."""
    if len(state.reports) < state.months or not (title := standing.title(state)):
        return None
    attacks = standing.margin(state)[0] == ATTACKER
    called = f"The saga calls {'their leader' if attacks else 'the earl'} {title}."
    if higher := standing.next_title(state):
        than = "more" if attacks else "less for them"
        called += f" With {higher[1]} {than}, he had been {higher[0]}."
    return called


def story(state: Season) -> Iterator[str]:
    say, reports = state.rules.sides.say, state.reports
    yield from filter(None, [renown(state)])
    for report in reports:
        yield f"{heading(state, report)}. {in_brief(report)}"
    dead = sum(it.attacker.dead for it in reports)
    if guesses := [it.household_at == it.place for it in reports if it.place != state.seat]:
        yield f"The household guessed right in {sum(guesses)} of {counted(len(guesses), 'month')}."
    home = listed([it.name for it in state.army.named])
    yield say(f"{{Attacker}} lost {counted(dead)}.") + f" Home came {home}." * bool(home)
