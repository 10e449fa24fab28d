"""The chronicle's facts as sentences: for the log, the chronicle's page and its export alike."""

from collections.abc import Callable
from string import Template
from typing import Any, NamedTuple

from game.core.sides import ENEMY, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.campaign.state import Entry, EntryKind, ReasonId, Siege
from game.rules.castle.charts import Effect

ENDINGS = {
    "taken": "Camp, bridge, village and castle were all taken by arms.",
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
_SHAMES = {"fool": "made to look a fool", "coward": "made to look a coward"}


class Passage(NamedTuple):
    text: str
    side: Side | None = None
    quote: str = ""
    """A player's own words."""

    @property
    def whole(self) -> str:
        return f"{self.text} “{self.quote}”" if self.quote else self.text


def passage(state: Siege, entry: Entry) -> Passage:
    facts: dict[str, Any] = dict(entry.facts, side=entry.side)
    text = _WORDING[entry.kind](state, facts)
    return Passage(sentence(text), entry.side, facts.get("quote", ""))


def part_name(state: Siege, part: str) -> str:
    return state.field.ground.floors[part].name


def claim(state: Siege, side: Side, argument: str, part: str | None = None) -> str:
    """What an argument says happens, with no full stop."""
    return Template(state.rules.arguments[argument].action).safe_substitute(
        we=state.name(side),
        they=state.name(ENEMY[side]),
        part=f"the {part_name(state, part) if part else 'wall'}",
    )


def reason_words(state: Siege, reason: ReasonId) -> str:
    if isinstance(reason, str):
        return state.rules.reasons[reason].says
    return f"“{state.facts[reason].text}” (day {state.facts[reason].day})"


def _argued(state: Siege, it: dict[str, Any]) -> str:
    if it["argument"] is None:
        who = state.name(it["side"])
        return f"It was as {who} said:" if it["upheld"] else f"Nothing came of what {who} said:"
    said = claim(state, it["side"], it["argument"], it["part"])
    if not it["upheld"]:
        return f"It was said that {said}, but nothing came of it."
    because = listed([reason_words(state, reason) for reason in it["reasons"]])
    return f"{said}. They said: {because}." if because else f"{said}."


def _toll(state: Siege, it: dict[str, Any]) -> str:
    lost, ran = dict(it["lost"]), dict(it["ran"])
    runners = sum(ran.values())
    if not any(lost.values()):
        toll = f"Nobody was killed, but {counted(runners)} left the ranks."
        return toll if runners else "No blood was shed."
    tolls = (
        f"{state.name(side)} lost {counted(lost[side]) if lost[side] else 'nobody'}"
        + f", and {ran[side]} ran" * bool(ran[side])
        for side in SIDES
    )
    return f"{'; '.join(tolls)}."


def _battered(state: Siege, it: dict[str, Any]) -> str:
    hurt = [f"the {part_name(state, part)} {CONDITIONS[effect]}" for part, effect in it["parts"]]
    toll = f", and {counted(it['dead'])} dead" if it["dead"] else ""
    return f"It left {listed(hurt)}{toll}." if hurt else "It did no harm that showed."


def _problem(state: Siege, it: dict[str, Any]) -> str:
    text = f"for {state.name(it['whose'])}: {state.rules.problems[it['problem']].title}."
    gone = it.get("deserted")
    return f"{text} With {it['count']} at once, {counted(gone)} deserted." if gone else text


def _relief(state: Siege, it: dict[str, Any]) -> str:
    companies = (state.rules.relief[name] for name in it["companies"])
    came = [f"{company.men} {state.rules.troops[company.troop].title}" for company in companies]
    return f"{listed(came)} came into view." if came else "But it found the road barred."


_WORDING: dict[EntryKind, Callable[[Siege, dict[str, Any]], str]] = {
    "argued": _argued,
    "gave_battle": lambda s, it: f"{s.name(it['side'])} gave battle{' by night' * it['night']}.",
    "toll": _toll,
    "took": lambda s, it: (
        f"{s.name(it['side'])} took {listed([f'the {at}' for at in it['places']])}."
    ),
    "unit_lost": lambda s, it: f"The {s.field.units[it['unit']].title} were {_LOSSES[it['how']]}.",
    "hero": lambda s, it: (
        f"{s.rules.heroes[it['hero']].title} was {_SHAMES.get(it['fate'], it['fate'])}."
    ),
    "battered": _battered,
    "problem": lambda s, it: f"A problem {_problem(s, it)}",
    "cured": lambda s, it: f"One problem fewer {_problem(s, it)}",
    "reinforced": lambda s, it: f"{counted(it['men'])} joined {s.name(it['side'])}.",
    "relief": _relief,
    "men_lost": lambda s, it: f"{s.name(it['whose'])} lost {counted(it['men'])}.",
    "ransomed": lambda s, it: f"{counted(it['men'])} came home.",
    "refused_terms": lambda s, it: f"{s.name(it['side'])} refused the terms.",
    "ending": lambda s, it: s.rules.sides.say(ENDINGS[it["reason"]]),
    "quoted": lambda s, it: it["text"],
}
