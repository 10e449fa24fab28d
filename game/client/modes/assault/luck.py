"""What each roll of an assault gave, against what it gives on average."""

from collections.abc import Iterable, Iterator
from functools import cache

from game.client.modes.assault.odds import NEVER, how_many
from game.client.modes.base.epilogue import Luck
from game.core.events import Event
from game.core.odds import chances, mean
from game.core.sides import ATTACKER, DEFENDER, ENEMY
from game.rules.assault import events as e
from game.rules.assault import rolls
from game.rules.assault.model import AssaultRules
from game.rules.assault.state import Setup


def luck_in(setup: Setup, events: Iterable[Event]) -> Iterator[Luck]:
    rules = setup.rules
    odds = cache(lambda roll, *terms: chances(roll, rules, *terms))
    for it in events:
        match it:
            case e.Shot():
                skill = setup.men[it.archer].hits_on, setup.men[it.man].armour
                kills = odds(rolls.arrow_kills, it.cover, *skill).get(True, NEVER)
                yield Luck(it.side, "Arrows", it.killed, kills)
            case e.RockDropped(target="ground"):
                yield Luck(DEFENDER, "Rocks", it.killed, mean(odds(rolls.rock_kills_on_ground)))
            case e.RockDropped():
                kills = mean(odds(rolls.rock_kills_on_ladder, it.men))
                yield Luck(DEFENDER, "Rocks", it.killed, kills)
            case e.Fought():
                terms = it.attackers, it.defenders, it.foothold, it.despair, it.ground
                loses = odds(rolls.melee_loser, *terms)
                for side, enemy in ENEMY.items():
                    yield Luck(side, "Melee", it.loser == enemy, loses.get(enemy, NEVER))
            case e.Pursued():
                kills = odds(rolls.pursuer_kills).get(True, NEVER) * len(it.dice)
                yield Luck(DEFENDER, "The pursuit", it.killed, kills)
            case e.LadderSet():
                up = odds(rolls.ladder_goes_up, it.men, it.defenders, it.ground).get(True, NEVER)
                yield Luck(ATTACKER, "Ladders raised", it.up, up, kills=False)
                yield Luck(DEFENDER, "Ladders thrown down", not it.up, 1 - up, kills=False)
            case _:
                yield from _without_blows(rules, it)


def _without_blows(rules: AssaultRules, it: Event) -> Iterator[Luck]:
    match it:
        case e.MoatTested():
            over = how_many(chances(rolls.who_crosses, it.morale))
            yield Luck(ATTACKER, "Men over the moat", sum(it.crossed), over, kills=False)
        case e.ClimbTested():
            up = how_many(chances(rolls.who_climbs, rules, it.morale))
            yield Luck(ATTACKER, "Men up the ladders", sum(it.climbs), up, kills=False)
        case e.BasketEmptied() | e.RamStruck():
            pips = mean(chances(rolls.basket_adds))
            yield Luck(ATTACKER, "Pips for earth and ram", it.dice[0], pips, kills=False)
        case e.MoraleTested():
            test = next(test for test in rules.morale if test.fails_up_to == it.fails_up_to)
            holds = chances(rolls.morale_fails, test).get(False, NEVER)
            yield Luck(it.side, "Morale tests passed", not it.failed, holds, kills=False)
        case e.ReliefRolled():
            comes = chances(rolls.relief_arrives, rules).get(True, NEVER)
            yield Luck(DEFENDER, "Relief", it.arrives, comes, kills=False)
