"""The chronicle's entries as a story, in which no sentence stands twice."""

from collections import Counter
from collections.abc import Iterator, Sequence
from heapq import nlargest
from itertools import dropwhile

from game.client.modes.campaign.sentences import (
    Clause,
    Facts,
    Passage,
    castle_name,
    clauses,
    part_name,
    passage,
    told,
)
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, listed, sentence
from game.rules.campaign.cannon import OPENS
from game.rules.campaign.state import Entry, Siege

BATTLES_TOLD = 3
_AGAIN = ("once more", "again", "as before")
_ORDINALS = ("third", "fourth", "fifth", "sixth", "seventh", "eighth", "ninth", "tenth")


def title(state: Siege) -> str:
    castle = state.rules.names.castle
    return f"The siege of {castle}" if castle else "The chronicle of the siege"


def prologue(state: Siege) -> str:
    def host(side: Side) -> tuple[str, str]:
        rules = state.rules
        companies = [it for it in rules.forces.of(side).companies.values() if it.men]
        heroes = [rules.heroes[it.hero] for it in companies if it.hero]
        names = [it.name or it.title for it in heroes if it.leads] or [state.name(side)]
        return names[0], counted(sum(it.men for it in companies if rules.troops[it.troop].fights))

    (comer, army), (keeper, garrison) = host(ATTACKER), host(DEFENDER)
    castle = castle_name(state)
    return sentence(
        f"{comer} came against {castle} with {army}, and {keeper} held it with {garrison}."
    )


def days(state: Siege) -> Iterator[tuple[int, list[Passage]]]:
    """Those on which anything was worth the ink."""
    times = Counter[str]()

    def worded(clause: Clause) -> str | None:
        times[clause.words] += 1
        if (count := times[clause.words]) == 1 or clause.words.endswith(":"):
            return clause.words
        return f"{_opening(count, times.total())}, {clause.words}" if clause.matters else None

    def retold(entry: Entry) -> Passage:
        return told(entry, list(filter(None, map(worded, clauses(state, entry)))))

    for day, entries in enumerate(state.chronicle[: state.turn + 1]):
        if passages := [it for it in map(retold, _without_echoes(state, entries)) if it.text]:
            yield day, passages


def turning_points(state: Siege) -> Iterator[str]:
    """By days: the bloodiest battles, and every new way in, storm, relief and hero's fall."""
    entries = [(day, it) for day, page in enumerate(state.chronicle) for it in page]
    bloody = [it for it in entries if it[1].kind == "toll" and _dead(it[1])]
    worst = nlargest(BATTLES_TOLD, bloody, key=lambda it: _dead(it[1]))
    opened = set[str]()
    for day, page in enumerate(state.chronicle):
        news: list[str] = []
        for entry in page:
            facts: Facts = dict(entry.facts)
            if entry.kind == "relief" and facts.get("companies"):
                news.append("a relieving force came")
            elif entry.kind == "battered":
                ways = {it for it, effect in facts.get("parts", ()) if effect in OPENS} - opened
                names = listed([f"the {part_name(state, it)}" for it in sorted(ways)])
                news += [f"a way in was opened at {names}"] * bool(ways)
                opened |= ways
            elif entry.kind in ("hero", "storm_ended") or (day, entry) in worst:
                news += (it.words for it in clauses(state, entry))
        if news:
            first, *rest = dict.fromkeys(news)
            yield " ".join([f"Day {day}: {first}.", *(f"{sentence(it)}." for it in rest)])


def arguments_won(state: Siege, side: Side) -> Iterator[str]:
    """One line, if the side argued at all."""
    made: list[tuple[int, Facts]] = [
        (day, dict(it.facts))
        for day, page in enumerate(state.chronicle)
        for it in page
        if it.kind == "argued" and it.side == side
    ]
    won: dict[str, list[str]] = {}
    for day, facts in made:
        if facts.get("upheld"):
            argument = state.rules.arguments.get(facts.get("argument") or "")
            won.setdefault(f"“{argument.title if argument else facts['quote']}”", []).append(
                str(day)
            )
    told = (f"{it} ({'days' if on[1:] else 'day'} {listed(on)})" for it, on in won.items())
    count = f"{sum(map(len, won.values()))} of {counted(len(made), 'argument')}"
    if made:
        yield f"{sentence(state.name(side))} won {count}{': ' * bool(won)}{', '.join(told)}."


def _dead(toll: Entry) -> int:
    facts: Facts = dict(toll.facts)
    return sum(dict(facts.get("lost", ())).values())


def latest(state: Siege) -> tuple[str, list[Passage]]:
    """Today's news so far, or else last night's, with nothing left out for being told before."""
    today = state.chronicle[state.turn]
    if any(it.kind != "wages" for it in today):
        return "Today", [passage(state, it) for it in _without_echoes(state, today)]
    night = dropwhile(lambda it: it.kind != "argued", state.chronicle[max(0, state.turn - 1)])
    return "Last night", [passage(state, it) for it in _without_echoes(state, [*night, *today])]


def _without_echoes(state: Siege, entries: Sequence[Entry]) -> Iterator[Entry]:
    """An argument that cures a problem has said so itself."""
    cure = None
    for entry in entries:
        facts = dict(entry.facts)
        if entry.kind != "cured" or facts.get("problem") != cure or "text" in facts:
            yield entry
        argument = state.rules.arguments.get(str(facts.get("argument")))
        cure = argument.of if argument and argument.result == "cure" else None


def _opening(count: int, lot: int) -> str:
    if count == 2:
        return _AGAIN[lot % len(_AGAIN)]
    nth = _ORDINALS[count - 3] if count - 3 < len(_ORDINALS) else None
    return f"for the {nth} time" if nth else f"making {count} times in all"
