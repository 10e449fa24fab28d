"""What became of the shire's works: at the place that was raided, and at those passed by."""

from collections.abc import Iterator
from typing import NamedTuple

from game.client.modes.season import words
from game.core.sides import DEFENDER
from game.core.words import counted, listed
from game.rules.season.model import SeasonRules, Work
from game.rules.season.state import Report, Season, total

_MASONRY = {"ditch": "place_ditch", "no_bridge": "drawbridge", "stone": "hammer"}


class Fate(NamedTuple):
    stood: bool
    verdict: str
    detail: str
    picture: str | None = None
    """Where it no longer looks as it was built."""


def picture_of_work(rules: SeasonRules, key: str) -> str:
    work = rules.shire.works[key]
    if work.engine:
        return f"props/{rules.engines[work.engine].figure}"
    if work.troops:
        return f"figures/{rules.forces.defender[next(iter(work.troops))].figure}"
    if work.walls:
        return f"props/{_MASONRY[work.walls]}"
    return "props/beacon" if work.sooner else "props/sack" if work.carts else "props/hammer"


def fates(state: Season, report: Report) -> dict[str, Fate]:
    works = state.rules.shire.works
    return {it: _fate(state, report, works[it]) for it in state.places[report.place].works}


def _fate(state: Season, report: Report, work: Work) -> Fate:
    fighting, place = report.fighting, state.places[report.place]
    if work.walls == "stone":
        return _stone(report)
    if work.walls:
        balked = f"Men balked {counted(fighting.turned_back, 'time')}"
        if fighting.ditch_filled:
            return Fate(False, "filled", f"{balked}, but baskets made a road.", "props/fill")
        return Fate(True, "held", f"{balked}, and the ram never crossed.")
    if work.engine:
        killed = f"It killed {counted(fighting.shot_by_engines)}."
        if report.defender.engines_lost or report.reason == "taken":
            return Fate(False, "wrecked", killed, "props/wreck")
        return Fate(True, "stood", killed)
    if work.sooner:
        if not fighting.relief_sighted:
            return Fate(False, "too late", "The raid was over before any relief was near.")
        did = "caught them ashore" if report.reason == "relieved" else "was in sight at the end"
        return Fate(True, "answered", f"The relief {did}.", "props/beacon_lit")
    if work.carts:
        return Fate(True, "got away", f"{place.carted} silver was safe inland.")
    dead, men = report.defender.dead - report.household_dead, total(place.troops)
    toll, held = f"Of the place's {men} men, {dead} fell.", report.winner == DEFENDER
    return Fate(held, "held" if held else "beaten", toll)


def _stone(report: Report) -> Fate:
    fighting = report.fighting
    climbed = f"{counted(fighting.over_the_wall)} climbed them."
    if fighting.walls_fell:
        detail = f"They fell in {counted(fighting.walls_fell, 'place')}."
        return Fate(False, "breached", detail, "props/rubble")
    if fighting.gate_broken:
        return Fate(False, "forced", "The gate was broken.", "props/gate_broken")
    if fighting.over_the_wall and report.winner != DEFENDER:
        return Fate(False, "stormed", climbed, "props/ladder")
    return Fate(True, "stood", climbed if fighting.over_the_wall else "Nobody climbed them.")


def passed_by(state: Season, report: Report) -> Iterator[str]:
    month = state.places[report.place].month
    untried = [
        f"{place.name} ({words.works_at(state, site)})"
        for site, place in enumerate(state.places)
        if place.month == month and place.works and site != report.place
    ]
    if untried:
        yield f"The ships kept clear of the works at {listed(untried)}."
