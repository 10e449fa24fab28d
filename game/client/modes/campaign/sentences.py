"""The chronicle's facts as sentences: for the log, the chronicle's page and its export alike."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from string import Template
from typing import Any, NamedTuple

from game.client.modes.risk.words import SHAMES, hero_name
from game.core.sides import ATTACKER, DEFENDER, ENEMY, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.campaign.chronicle import leaders
from game.rules.campaign.state import Entry, EntryKind, ReasonId, Siege
from game.rules.castle.charts import Effect

ENDINGS = {
    "taken": "{Attacker} won by arms, holding camp, bridge, village and castle.",
    "surrendered": "Worn down by its troubles, the castle surrendered.",
    "honours": "{Defender} marched out with the honours of war.",
    "yielded": "The castle was given up.",
    "destroyed": "{Attacker} {were|was} destroyed.",
    "broke_camp": "{Attacker}, worn down by {their|its} troubles, went home.",
    "bought_off": "{Attacker} took {their|its} price and marched away.",
    "withdrew": "The siege was given up.",
    "held_out": "The season ended, and the siege with it.",
}
CONDITIONS: dict[Effect, str] = {
    "collapse": "in rubble",
    "crushed": "crushed",
    "breach": "breached",
    "broken": "broken",
    "partial_collapse": "half fallen",
    "rampart_destroyed": "stripped of its rampart",
    "crunch": "splintered",
    "severely_shaken": "badly cracked",
    "crack": "cracked",
    "shaken": "cracked",
    "no_effect": "sound",
}
_LOSSES = {
    "killed": "lost to the last man",
    "driven_off": "driven off",
    "scattered": "scattered for good",
}
_STORM_ENDINGS = {
    "taken": "the castle fell",
    "routed": "{attacker} broke, and ran for {their|its} lines",
    "nightfall": "night ended the storm, and the castle still held",
    "sacked": "{attacker} drew off to {their|its} lines",
}
_SAID_AND_DID = re.compile(r"(” said ([^.]+))\. \2 ", re.IGNORECASE)
"""A speaker is not named twice running."""


class Passage(NamedTuple):
    text: str
    side: Side | None = None
    quote: str = ""
    """A player's own words."""

    @property
    def whole(self) -> str:
        return f"{self.text} “{self.quote}”" if self.quote else self.text


class Clause(NamedTuple):
    """A sentence, without its capital or its full stop."""

    words: str
    matters: bool = True
    """One that does not is told only the first time."""


Facts = dict[str, Any]
_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight", "nine")


def clauses(state: Siege, entry: Entry) -> Iterator[Clause]:
    for it in _WORDING[entry.kind](state, dict(entry.facts, side=entry.side)):
        yield Clause(it) if isinstance(it, str) else it


def passage(state: Siege, entry: Entry) -> Passage:
    """As the log has it."""
    return told(entry, (it.words for it in clauses(state, entry)))


def told(entry: Entry, sentences: Iterable[str]) -> Passage:
    facts: Facts = dict(entry.facts)
    ended = (sentence(it) + "." * (not it.endswith(":")) for it in sentences)
    text = facts.get("text") or _SAID_AND_DID.sub(r"\1, and ", " ".join(ended))
    return Passage(text, entry.side, facts.get("quote", ""))


def part_name(state: Siege, part: str) -> str:
    return state.field.ground.floors[part].name


def _leader(state: Siege, side: Side, it: Facts) -> str:
    hero = dict(it.get("leaders", ())).get(side)
    return hero_name(state.field, hero) if hero else f"the council of {state.name(side)}"


def castle_name(state: Siege) -> str:
    return state.rules.names.castle or "the castle"


def _filled(state: Siege, template: str, it: Facts) -> str:
    side, part = it["side"], it.get("part")
    return Template(template).safe_substitute(
        we=state.name(side),
        they=state.name(ENEMY[side]),
        our_leader=_leader(state, side, it),
        their_leader=_leader(state, ENEMY[side], it),
        castle=castle_name(state),
        village=state.rules.names.village or "the village",
        part=f"the {part_name(state, part) if part else 'wall'}",
    )


def claim(state: Siege, side: Side, argument: str, part: str | None = None) -> str:
    """What an argument says happens, with no full stop."""
    facts = {"side": side, "part": part, "leaders": leaders(state)}
    return _filled(state, state.rules.arguments[argument].action, facts)


def reason_words(state: Siege, reason: ReasonId) -> str:
    if isinstance(reason, str):
        return state.rules.reasons[reason].says
    return f"“{state.facts[reason].text}” (day {state.facts[reason].day})"


def _speech(state: Siege, reasons: Sequence[ReasonId], verb: str, who: str) -> Iterator[Clause]:
    for reason in reasons[:1]:
        words = state.facts[reason].text if isinstance(reason, int) else reason_words(state, reason)
        yield Clause(f"“{sentence(words)},” {verb} {who}", matters=False)


def _argued(state: Siege, it: Facts) -> Iterator[str | Clause]:
    side = it["side"]
    who = _leader(state, side, it)
    if it["argument"] is None:
        if not it["upheld"]:
            yield f"nobody believed {who}, who said:"
        else:
            yield f"it was as {who} said:" if it.get("about") else f"{who} said, to no purpose:"
        return
    argument = state.rules.arguments[it["argument"]]
    if it["upheld"]:
        yield from _speech(state, () if it["quote"] else it["reasons"], "said", who)
        yield _filled(state, argument.action, it)
    else:
        fails = argument.fails or f"it was said that {argument.action}, but nothing came of it"
        yield Clause(_filled(state, fails, it), matters=bool(it["quote"]))
        yield from _speech(
            state, it.get("counters", ()), "answered", _leader(state, ENEMY[side], it)
        )


def _ripened(state: Siege, it: Facts) -> Iterator[str]:
    argument = state.rules.arguments[it["argument"]]
    yield _filled(state, argument.ripens or "the scheme of $we bore fruit", it)


def _found_out(state: Siege, it: Facts) -> Iterator[Clause]:
    argument = state.rules.arguments[it["argument"]]
    found = argument.found or f"word reached $their_leader of the enemy's plan: “{argument.title}”"
    yield Clause(_filled(state, found, it | {"side": ENEMY[it["side"]]}), matters=False)


def _gave_battle(state: Siege, it: Facts) -> Iterator[str]:
    when = "under cover of night" if it["night"] else "to battle"
    yield f"{_leader(state, it['side'], it)} led {state.name(it['side'])} out {when}"


def _toll(state: Siege, it: Facts) -> Iterator[str | Clause]:
    lost, ran = dict(it["lost"]), dict(it["ran"])
    if not any(lost.values()):
        yield Clause("no blood was shed", matters=False)
        return
    yield "; ".join(
        f"{state.name(side)} lost {counted(lost[side]) if lost[side] else 'nobody'}"
        + f", and {ran[side]} ran or straggled" * bool(ran[side])
        for side in SIDES
    )


def _took(state: Siege, it: Facts) -> Iterator[str]:
    names: dict[str, str | None] = dict(state.rules.names)
    places = [names.get(at) or f"the {at}" for at in it["places"]]
    yield f"{state.name(it['side'])} took {listed(places)}"


def _battered(state: Siege, it: Facts) -> Iterator[str | Clause]:
    hurt = [f"the {part_name(state, part)} {CONDITIONS[effect]}" for part, effect in it["parts"]]
    toll = f", and {counted(it['dead'])} dead" if it["dead"] else ""
    yield f"it left {listed(hurt)}{toll}" if hurt else Clause("it did no harm that showed", False)


def _problem(state: Siege, it: Facts) -> Iterator[str]:
    whose, title, count = (
        state.name(it["whose"]),
        state.rules.problems[it["problem"]].title,
        it["count"],
    )
    gone = f", and {counted(it['deserted'])} deserted" * bool(it["deserted"])
    if count == 1:
        yield f"{whose} had one problem: {title}{gone}"
    else:
        many = _NUMBERS[count] if count < len(_NUMBERS) else count
        yield f"with {title}, {whose} had {many} problems at once{gone}"


def _relief(state: Siege, it: Facts) -> Iterator[str]:
    companies = (state.rules.relief[name] for name in it["companies"])
    came = [f"{company.men} {state.rules.troops[company.troop].title}" for company in companies]
    yield f"from the walls they counted {listed(came)}" if came else "but it found the road barred"


def _storm(state: Siege, it: Facts) -> Iterator[str]:
    men, ways = dict(it["men"]), [f"the {part_name(state, part)}" for part in it["ways_in"]]
    who, against = _leader(state, ATTACKER, it), f"against {men[DEFENDER]} in {castle_name(state)}"
    yield f"{who} sent {counted(men[ATTACKER])} to the storm, {against}"
    if ways:
        yield f"there was a way in at {listed(ways)}"


def _storm_ended(state: Siege, it: Facts) -> Iterator[str]:
    dead = dict(it["dead"])
    yield state.rules.sides.say(_STORM_ENDINGS.get(it["how"], _STORM_ENDINGS["sacked"]))
    yield " and ".join(f"{dead[side]} of {state.name(side)}" for side in SIDES) + " lay dead"


def _hero(state: Siege, it: Facts) -> Iterator[str]:
    fate = f"made to look a {it['fate']}" if it["fate"] in SHAMES else it["fate"]
    yield f"{hero_name(state.field, it['hero'])} was {fate}"


def _title(state: Siege, number: int) -> str:
    return f"the {state.field.units[number].title}"


_WORDING: dict[EntryKind, Callable[[Siege, Facts], Iterable[str | Clause]]] = {
    "argued": _argued,
    "ripened": _ripened,
    "found_out": _found_out,
    "gave_battle": _gave_battle,
    "toll": _toll,
    "storm": _storm,
    "storm_ended": _storm_ended,
    "took": _took,
    "unit_lost": lambda s, it: [f"{_title(s, it['unit'])} were {_LOSSES[it['how']]}"],
    "hero": _hero,
    "new_leader": lambda s, it: [f"he was one of {_title(s, it['unit'])}"],
    "battered": _battered,
    "volley": lambda s, it: [
        f"at dusk {_title(s, it['unit'])} shot down {it['dead']} of {_title(s, it['target'])}"
    ],
    "problem": _problem,
    "cured": lambda s, it: [
        Clause(
            f"{s.name(it['whose'])} lost a problem: {s.rules.problems[it['problem']].title}", False
        )
    ],
    "reinforced": lambda s, it: [
        Clause(f"{counted(it['men'])} joined {s.name(it['side'])}", matters=False)
    ],
    "relief": _relief,
    "men_lost": lambda s, it: [f"{s.name(it['whose'])} lost {counted(it['men'])}"],
    "ransomed": lambda s, it: [f"{counted(it['men'])} came home"],
    "wages": lambda s, it: [f"{listed([_title(s, n) for n in it['unpaid']])} went unpaid"],
    "hirelings": lambda s, it: [f"but there was no room in the camp for {_title(s, it['unit'])}"],
    "refused_terms": lambda s, it: [f"{s.name(it['side'])} refused the terms"],
    "ending": lambda s, it: [s.rules.sides.say(ENDINGS[it["reason"]]).removesuffix(".")],
    "quoted": lambda s, it: [it["text"]],
}
