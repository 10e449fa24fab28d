"""What a raid is worth to the attackers, in silver at the season's end."""

from dataclasses import dataclass, replace

from game.ai.season.forecast import Forecast, forecast
from game.ai.season.raiding import MAN
from game.core.dice import Dice
from game.core.sides import DEFENDER
from game.rules.season import buying, fleet
from game.rules.season.model import SeasonRules
from game.rules.season.state import Band, Place, Season

TURN_OF_RELIEF = 11
"""What a point of alarm costs in each raid that is left."""
SHIRES_SILVER = 0.5
"""What each piece of it costs the attackers."""
LASTING = 0.85
"""The share of its price that a man or an engine is worth while there are raids to come."""
UNPAID = 5
"""The men who come for nothing in an ordinary month."""
IDLE = 0.4
"""The share of his worth that a man has lost, if next month he will be beyond the benches."""


@dataclass(frozen=True)
class Stakes:
    """Of a raid on one place."""

    open: float
    guarded: float
    """If the household waits there."""

    def at(self, chance_of_a_guard: float) -> float:
        return self.open + chance_of_a_guard * (self.guarded - self.open)


def lasting(state: Season) -> float:
    """As `LASTING`, for what outlives this month's raid."""
    return LASTING * min(1, (state.months - state.turn) / 1.4)


def alarm_in(state: Season, month: int) -> int:
    """It grows by about a point a raid."""
    return min(state.rules.shire.most_alarm, state.alarm + month - state.turn)


def stakes(state: Season, army: Band, site: int, household: Band | None = None) -> Stakes:
    place, household = state.places[site], as_feared(household or state.household)
    guarded = worth(state, army, place, household)
    return Stakes(guarded if site == state.seat else worth(state, army, place, None), guarded)


def as_feared(household: Band) -> Band:
    """A card that lies face down is taken for the worst."""
    if None not in household.cards:
        return household
    return replace(household, cards=tuple(it or "tar" for it in household.cards))


def worth(state: Season, army: Band, place: Place, household: Band | None) -> float:
    rules, kind = state.rules, state.rules.coast.kinds[place.kind]
    alarm = alarm_in(state, place.month)
    seen, left = forecast(rules, army, place, alarm, household), state.months - place.month
    kept = LASTING * min(1, left / 1.4)
    spoils = kind.spoils
    gear = rules.fleet.ladder_cost * army.ladders / 2
    gear += sum(rules.engines[it].cost * count for it, count in army.engines)
    won = spoils.ransom + SHIRES_SILVER * spoils.taxes * left
    won += kept * (
        MAN * spoils.men + (rules.engines[spoils.engine].cost if spoils.engine else 0) / 2
    )
    stirred = _alarm_costs(rules, alarm, alarm + kind.alarm - seen.wins * spoils.calm, left)
    idle = max(0, fleet.berths_taken(rules, army) - seen.dead + UNPAID - rules.fleet.benches)
    lost = kept * (MAN * (seen.dead + IDLE * idle) + seen.runs * gear) + _wergild(state, army, seen)
    bled = buying.price_of(rules, DEFENDER, household.troops, ()) * seen.killed if household else 0
    bled *= kept * SHIRES_SILVER * (1 - float(rules.shire.heirs))
    return seen.silver + seen.wins * won - lost - stirred + bled


def _alarm_costs(rules: SeasonRules, before: int, after: float, raids: int) -> float:
    """In the raids that are left, until it would have reached its height anyway."""
    most = rules.shire.most_alarm
    points = sum(min(most, after + it) - min(most, before + it) for it in range(raids))
    return points * (TURN_OF_RELIEF + SHIRES_SILVER * rules.shire.per_alarm)


def _wergild(state: Season, army: Band, seen: Forecast) -> float:
    return state.rules.named.wergild * len(army.named) * seen.dead / max(1, army.men)


@dataclass(frozen=True)
class Guessing:
    """The best that each side can do when neither knows the other's choice."""

    value: float
    guards: dict[int, float]
    lands: dict[int, float]
    """The chance with which each side should pick each place."""


def guessing(places: dict[int, Stakes]) -> Guessing:
    """The household is shared among the best places until all of them are worth the same."""
    drop = {site: max(0.5, it.open - it.guarded) for site, it in places.items()}
    ranked, value, best = sorted(places, key=lambda it: -places[it].open), 0.0, list[int]()
    for site in ranked:
        if best and places[site].open <= value:
            break
        best.append(site)
        value = (sum(places[it].open / drop[it] for it in best) - 1) / sum(
            1 / drop[it] for it in best
        )
    guards = {it: (places[it].open - value) / drop[it] for it in best}
    spread = sum(1 / drop[it] for it in best)
    return Guessing(value, guards, {it: 1 / drop[it] / spread for it in best})


def drawn(chances: dict[int, float], dice: Dice) -> int:
    mark = dice.below(1000) / 1000
    for site, chance in chances.items():
        if (mark := mark - chance) < 0:
            return site
    return max(chances, key=chances.__getitem__)
