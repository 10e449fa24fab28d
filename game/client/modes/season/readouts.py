"""The side panel, the tooltips and the briefing, between raids."""

from collections.abc import Iterator
from dataclasses import replace

from game.ai.season.raiding import plunder_wanted
from game.board.model import Tile
from game.client.contract.narration import Line, literal
from game.client.contract.readouts import Standing, Status, Strength, Tally, Tooltip
from game.client.contract.shapes import worn_by
from game.client.modes.season import saga, words
from game.client.modes.season.fates import fates
from game.client.modes.season.pieces import place_at
from game.core.sides import ATTACKER, DEFENDER, SIDES, Side
from game.core.words import counted, listed, sentence
from game.rules.assault import plunder, victory
from game.rules.season import fleet, shire
from game.rules.season import standing as standing_of
from game.rules.season.state import Report, Season, total
from game.rules.works.state import Works


def briefing(state: Season) -> Iterator[Line]:
    attacker, defender = (literal(state.rules.sides[side].title) for side in SIDES)
    yield Line("How to win", heading=True)
    yield Line(
        f"{attacker}: have more than {state.par} silver at home after "
        f"{counted(state.months, 'raid')}. The dead stay dead, and silver spent does not count.",
        side=ATTACKER,
    )
    yield Line(
        f"{defender}: keep them from it. Build where they may land, and have the household "
        "waiting where they do.",
        side=DEFENDER,
    )


def raid_briefing(state: Season) -> Iterator[Line]:
    """After that of siege works."""
    yield Line(
        "All plunder comes aboard, win or lose; but an army that is caught by relief, or breaks, "
        f"drops {state.rules.fleet.dropped} of it and its gear."
    )
    if state.target is not None and (works := words.news_at(state, state.target)):
        yield Line(literal(f"New here: {works}."), side=DEFENDER)


def standing(state: Season) -> Standing:
    hint = state.rules.sides.say(
        "{Attacker} {win|wins} with more silver than par, at home and in the chest, after the "
        "last raid. The course is the share of par that the raids so far stand for."
    )
    done, lead = len(state.reports), standing_of.lead(state)
    headline = f"Silver {state.banked}, par {state.par}"
    by = f"{abs(lead)} {'ahead of' if lead > 0 else 'behind'}" if lead else "just on"
    detail = f"{by} the course for par"
    if not done:
        detail = f"{counted(state.months - done, 'raid')} to go"
    elif done == state.months:
        detail = "the season is over"
    elif done == state.months - 1 and state.wanted:
        detail = f"the last raid must bring {state.wanted}"
    elif not state.wanted and (higher := standing_of.next_title(state)):
        detail = f"{higher[1]} more makes {higher[0]}"
    return Standing(ATTACKER if lead > 0 else DEFENDER, headline, detail, hint)


def guess(state: Season) -> Standing:
    """While the sides set up."""
    if state.target == state.household_at:
        more = f"{counted(state.household.men)} more to hold the walls"
        return Standing(DEFENDER, "The earl's household is here", more)
    waits = f"It waits at {state.places[state.household_at or 0].name}"
    return Standing(ATTACKER, "The household is elsewhere", waits)


def outcome(state: Season, report: Report) -> Standing:
    """While the end of a raid is told. A place that is taken has given up more than was carried."""
    won = f"{sentence(state.rules.sides[report.winner].does('win', 'wins'))} the raid"
    score = f"Plunder {report.plunder} \N{MINUS SIGN} {report.attacker.dead} dead, par {report.par}"
    return Standing(report.winner, won, score)


def last_raid(state: Season, raid: Works, own: Status) -> Status:
    """While the season hangs on it, that is what matters, and not the raid's own par."""
    taken, wanted = plunder.taken(raid), plunder_wanted(state, raid)
    if wanted > (most := sum(it.worth for it in raid.setup.hoards.values())):
        hint = (
            f"It would take {wanted} of plunder, and the castle holds {most}. What is carried off "
            "still counts towards the season's score, and its title."
        )
        lost = Tally("Season's par", "out of reach", hint=hint, news=False)
        return replace(own, tallies=[lost, *own.tallies])
    hint = (
        "The plunder that must be carried off here to win the season. It allows for the crews' "
        f"shares, and for the ransom that comes of beating this raid's own par of {raid.setup.par}."
    )
    side: Side = ATTACKER if taken >= wanted else DEFENDER
    headline = f"{state.rules.sides[side].title} would win the season"
    needed = Standing(side, headline, f"Plunder {taken}, of the {wanted} needed", hint)
    score = Tally("This raid", words.against_par(victory.score(raid), raid.setup.par), news=False)
    return replace(own, standing=needed, tallies=[score, *own.tallies])


def status(state: Season) -> Status:
    rules, most = state.rules, state.rules.shire.most_alarm
    alarm = "Each point brings relief a turn sooner"
    alarm += f", and adds {rules.shire.per_alarm} to each month's taxes."
    treasury = rules.sides.say(
        f"For works and the household. Next month's taxes: {shire.taxes(state)} at this alarm. "
        f"The king adds {rules.shire.aid} of the lead that {{attacker}} {{have|has}} over the "
        "course for par, or takes as much of their lag."
    )
    cards = state.household.cards
    secret = None in cards or (cards and state.target is not None)
    if secret:
        treasury = "It is shown again after the raid, since a card's price would tell which it is."
    tallies = [
        Tally("Sent home", state.home, hint="Silver that is safe, and can be spent no more."),
        Tally("In the chest", state.army.silver, hint="Silver aboard. It goes home at the end."),
        Tally(
            rules.sides.say("{Defender's} treasury"),
            "secret" if secret else state.household.silver,
            hint=treasury,
            news=False,
        ),
        Tally("Alarm", state.alarm, most or None, alarm),
    ]
    return Status([_strength(state, side) for side in SIDES], tallies, standing(state))


def _strength(state: Season, side: Side) -> Strength:
    rules, band = state.rules, state.band(side)
    forces = rules.forces.of(side)
    if side == ATTACKER:
        men, room = fleet.berths_taken(rules, band), rules.fleet.benches
        gear = ["men aboard", counted(band.ladders, "ladder")]
    else:
        men, room, gear = band.men, rules.shire.most_men, ["in the earl's household"]
    engines = f"{total(band.engines)} of {counted(rules.fleet.most_engines, 'engine')}"
    gear += [engines] * bool(band.engines)
    gear += [counted(len(band.cards), "card")] * bool(band.cards)
    names = f". Named: {listed([it.name for it in band.named])}" * bool(band.named)
    key = [(forces[it].figure, counted(count, forces[it].title)) for it, count in band.troops]
    troops = [(worn_by(f"figures/{figure}", side), said) for figure, said in key]
    return Strength(side, men, room, (), ", ".join(gear) + names, troops)


def tooltip(state: Season, tile: Tile) -> Tooltip | None:
    if (site := place_at(state, tile)) is None:
        return None
    rules, place = state.rules, state.places[site]
    if report := next((it for it in state.reports if it.place == site), None):
        met = [
            f"{rules.shire.works[k].title}: {it.verdict}." for k, it in fates(state, report).items()
        ]
        return Tooltip(saga.heading(state, report), [saga.in_brief(report), *met])
    spoils, works = words.spoils_of(rules, state.kind_of(site).spoils), words.news_at(state, site)
    lines = [
        f"{sentence(state.kind_of(site).title)}: {words.walls_of(state, site).lower()}.",
        f"{place.silver} silver, held by {words.holders_of(state, site)}.",
        *[f"New: {works}."] * bool(works),
        *[f"Spoils: {spoils}."] * bool(spoils),
    ]
    return Tooltip(f"{sentence(place.name)}, in {state.month_name(place.month)}", lines)
