"""Draws the coast: three places for each month, and at its end the earl's castle."""

from dataclasses import replace
from fractions import Fraction
from itertools import accumulate, groupby

from game.core.dice import Dice
from game.core.play import Play
from game.rules.castle.generator import kinds
from game.rules.season.model import LANES, Calendar, Lane, SeasonRules
from game.rules.season.state import Ditch, Place, Season, Setup, Walls
from game.rules.works.actions import Counts

_DITCHES: dict[str, Ditch] = {kinds.NO_DITCH: "none", kinds.WET_MOAT: "moat"}
_ROUNDED_TO = 5
_STEPS = 100


def draw(play: Play[Season]) -> None:
    state, dice = play.state, play.dice
    months = months_in(state.rules.season, dice)
    state.number = dice.below(1_000_000)
    coast, places = state.rules.coast, list[Place]()
    heads = dice.shuffled(coast.heads) * (len(LANES) * months)
    for month in range(1, months):
        drawn = list(dict.fromkeys(dice.shuffled(coast.drawn(last=False)))) * len(LANES)
        for lane, kind in zip(LANES, dice.shuffled(drawn[: len(LANES)]), strict=True):
            places.append(_place(state.rules, dice, kind, month, lane, heads.pop()))
    seat = dice.lot(coast.drawn(last=True))
    places.append(_place(state.rules, dice, seat, months, "shore", heads.pop()))
    state.places = _with_own_castles(state.setup, dice, places)
    state.course = _course(state.rules, state.places)


def months_in(calendar: Calendar, dice: Dice) -> int:
    return calendar.fewest_raids + dice.below(calendar.most_raids - calendar.fewest_raids + 1)


def _course(rules: SeasonRules, places: tuple[Place, ...]) -> tuple[int, ...]:
    months = ([it.silver for it in month] for _, month in groupby(places, lambda it: it.month))
    usual = (Fraction(sum(it), len(it)) * rules.season.par for it in months)
    return tuple(map(_rounded, accumulate(usual, initial=Fraction(0))))


def _place(rules: SeasonRules, dice: Dice, key: str, month: int, lane: Lane, head: str) -> Place:
    coast, kind = rules.coast, rules.coast.kinds[key]

    def varied(usual: int) -> Fraction:
        luck = coast.spread * Fraction(dice.below(2 * _STEPS + 1) - _STEPS, _STEPS)
        return usual * (1 + luck) * (1 + coast.growth * (month - 1))

    castle = dice.lot(kind.castles).replace("_", "-")
    name = dice.lot(kind.names).replace("{}", head + dice.lot(getattr(coast.endings, lane)))
    silver, men = max(_ROUNDED_TO, _rounded(varied(kind.silver))), max(1, round(varied(kind.men)))
    walls, troops = _walls(dice, kinds.KINDS[castle]), _shared(men, kind.troops)
    number = dice.below(1_000_000)
    return Place(name, key, month, lane, castle, number, walls, silver, troops, sooner=-kind.later)


def _walls(dice: Dice, kind: kinds.Kind) -> Walls:
    ditch = _DITCHES.get(dice.lot(kind.ditches), "ditch")
    bridged, hill = (dice.below(_STEPS) < it * _STEPS for it in (kind.bridges, kind.hill))
    timber = dice.lot(kind.materials) == kinds.TIMBER
    return Walls(timber, ditch, bridged and ditch != "none", hill and ditch != "moat")


def _shared(men: int, shares: dict[str, int]) -> Counts:
    counts = {troop: 0 for troop, share in shares.items() if share}
    for _ in range(men):
        counts[min(counts, key=lambda it: (counts[it] + 0.5) / shares[it])] += 1
    return tuple(it for it in counts.items() if it[1])


def _with_own_castles(setup: Setup, dice: Dice, places: list[Place]) -> tuple[Place, ...]:
    """A guest takes the place of a castle, or where there are too few, of whatever there is."""
    sites = dice.shuffled(range(len(places) - 1)) if setup.guests else []
    sites.sort(key=lambda it: places[it].castle != "castle")
    sites = [len(places) - 1] * bool(setup.earls) + sites
    for own, (castle, site) in enumerate(zip(setup.own_castles, sites, strict=False)):
        name = castle.title or places[site].name
        like = "castle" if castle.wards == 1 else "stronghold"
        places[site] = replace(places[site], name=name, castle=like, walls=castle.walls, own=own)
    return tuple(places)


def _rounded(silver: Fraction) -> int:
    return _ROUNDED_TO * round(silver / _ROUNDED_TO)
