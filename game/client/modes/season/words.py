"""Places, men and works, in words."""

from collections import Counter
from collections.abc import Iterator

from game.ai.season.forecast import Forecast
from game.client.contract.readouts import percent
from game.client.modes.works.words import forces_named
from game.core.sides import ATTACKER, DEFENDER, Side
from game.core.words import counted, listed, one, sentence, signed
from game.rules.season import landing, shire
from game.rules.season.model import DeedRules, SeasonRules, Spoils, Work
from game.rules.season.state import Band, Season, Unpaid, total
from game.rules.works.actions import Counts

GIFTS = {"melee": "+1 in melee", "aim": "+1 to hit", "morale": "+1 morale"}
_MASONRY = {
    "ditch": "a ditch with no bridge, which men must dare and the ram cannot cross unfilled",
    "no_bridge": "the bridge is pulled down, so the ram cannot cross until the ditch is filled",
    "stone": "stone for timber: harder to climb, with a stouter gate and doors",
}


def number(value: int) -> str:
    return signed(value).removeprefix("+")


def against_par(score: int, par: int) -> str:
    return f"{number(score)}, par {par}"


def walls_of(state: Season, site: int) -> str:
    walls = state.places[site].walls
    ditch = {"none": "no ditch", "ditch": "ditch", "moat": "wet moat"}[walls.ditch]
    parts = ["Timber" if walls.timber else "Stone", *["hill"] * walls.hill]
    parts.append("bridged " * walls.bridged + ditch)
    inner = state.places[site].castle in ("stronghold", "concentric")
    return ", ".join(parts + ["inner ward"] * inner)


def troops_of(rules: SeasonRules, side: Side, troops: Counts) -> str:
    return listed(forces_named(rules, side, troops, ()))


def holders_of(state: Season, site: int) -> str:
    place = state.places[site]
    engines = forces_named(state.rules, DEFENDER, (), place.engines)
    return listed([counted(total(place.troops)), *engines])


def relief_at(state: Season, site: int) -> str:
    if not state.rules.options.relief:
        return "No relief"
    return f"Relief from turn {shire.relief_after(state.rules, state.alarm, state.places[site])}"


def terms_at(state: Season, site: int) -> str:
    """Such as "Par 70. Relief from turn 9. Alarm +1."."""
    alarm = state.kind_of(site).alarm * (site != state.seat)
    par = landing.par_at(state.rules, state.places[site])
    return f"Par {par}. {relief_at(state, site)}.{f' Alarm {signed(alarm)}.' * bool(alarm)}"


def spoils_of(rules: SeasonRules, spoils: Spoils) -> str:
    won = [f"a ransom of {spoils.ransom}"] * bool(spoils.ransom)
    won += [one(rules.engines[spoils.engine].title)] if spoils.engine else []
    won += [counted(spoils.men, "freed captive")] * bool(spoils.men)
    won += [f"{spoils.calm} off the alarm"] * bool(spoils.calm)
    return listed(won + [f"{spoils.taxes} off the shire's monthly taxes"] * bool(spoils.taxes))


def works_at(state: Season, site: int) -> str:
    works, built = state.rules.shire.works, state.places[site].works
    titles = {works[it].title.lower(): built.count(it) for it in built}
    return listed([title + f" \N{MULTIPLICATION SIGN}{n}" * (n > 1) for title, n in titles.items()])


def news_at(state: Season, site: int) -> str:
    """The works, for a raider, who has not seen the shop's list of what they do."""
    built = Counter(state.places[site].works)
    return listed([work_named(state.rules.shire.works[it], count) for it, count in built.items()])


def work_named(work: Work, count: int = 1) -> str:
    """Such as "2 companies (10 more men)"."""
    men = sum(work.troops.values()) * count
    does = [f"{men} more {'man' if men == 1 else 'men'}"] * bool(men)
    does += [f"relief {counted(work.sooner * count, 'turn')} sooner"] * bool(work.sooner)
    does += ["some silver taken away"] * bool(work.carts)
    title = counted(count, work.title.lower()) if count > 1 else work.title.lower()
    return f"{title} ({listed(does)})" if does else title


def effect_of(rules: SeasonRules, work: Work) -> str:
    does = [_MASONRY[work.walls]] if work.walls else []
    if troops := tuple(it for it in work.troops.items() if it[1]):
        does.append(f"{troops_of(rules, DEFENDER, troops)} to hold it")
    does += [f"{one(rules.engines[work.engine].title)} and its crew"] if work.engine else []
    does += [f"relief may come {counted(work.sooner, 'turn')} sooner"] * bool(work.sooner)
    does += [f"{work.carts} of its silver is taken inland, out of reach"] * bool(work.carts)
    return sentence(listed(does) or "nothing")


def shares_of(rules: SeasonRules) -> str:
    fleet = rules.fleet
    return (
        f"The ships have benches for {counted(fleet.benches)}, the engines' crews included, and "
        f"room for {fleet.berths}. Each man beyond the benches takes {fleet.share} of the plunder."
    )


def newcomers(side: Side, men: Unpaid) -> str:
    came = (
        (men.avengers, "to avenge the dead"),
        (men.volunteers, "drawn by the silver"),
        (men.followers, "drawn by a name"),
        (men.from_home, "from home, to man the oars"),
    )
    told = listed([f"{counted(count)} {why}" for count, why in came if count])
    return told and f"New to the {'ships' if side == ATTACKER else 'household'}: {told}."


def income(taxes: int, aid: int) -> str:
    king = f", and the king, hearing of the raids, sends {aid}" * (aid > 0)
    king += f", but the king, thinking the shire safe, takes {-aid}" * (aid < 0)
    return f"The taxes bring in {taxes} silver{king}."


def outlook(seen: Forecast) -> str:
    return f"{seen.silver:.0f} silver, {seen.dead:.0f} dead, win {percent(seen.wins)}"


def feat_of(deed: DeedRules, count: int) -> str:
    if deed.does == "first":
        return "was first over the wall"
    return f"{'shot' if deed.does == 'arrows' else 'slew'} {counted(count)}"


def roll_of(rules: SeasonRules, side: Side, band: Band) -> Iterator[str]:
    """A line for each named man."""
    for man in band.named:
        gifts = listed([GIFTS[rules.named.deeds[it].adds_to] for it in man.deeds])
        yield f"{man.name}, {rules.forces.of(side)[man.troop].title}, {gifts}"
