"""A month of the season, as the rule book has it."""

from game.core.machine import Machine, Phase, Subgame
from game.core.sides import ATTACKER, DEFENDER
from game.rules.season import aftermath, coast, fleet, landing, named_men, new_month, shire, victory
from game.rules.season.state import Season
from game.rules.works.subgame import RULESET as RAID

SEASON: Machine[Season] = Machine(
    Phase("coast", "Shire", then="month", enter=coast.draw),
    Phase("month", "Shire", then="shire", enter=new_month.begin),
    Phase(
        "shire",
        "Shire",
        then="fleet",
        side=DEFENDER,
        prompt="build and hire, and guess where the ships will land",
        orders=(shire.GUARD,),
        options=shire.options,
    ),
    Phase(
        "fleet",
        "Fleet",
        then="landfall",
        side=ATTACKER,
        prompt="pick a place to raid; spend your silver, or send it home",
        orders=(fleet.SAIL,),
        options=fleet.options,
    ),
    Phase("landfall", "Fleet", then="raid", enter=landing.sight_land),
    Phase(
        "raid",
        "Raid",
        then=lambda state: "month" if state.turn < state.months else "homeward",
        enter=landing.land,
    ),
    Phase("homeward", "Raid", then=None, enter=victory.sail_home),
    any_time=(victory.RESIGN,),
    subgames={
        landing.SUBGAME: Subgame(RAID, aftermath.in_hand, aftermath.after_raid, named_men.count)
    },
)
