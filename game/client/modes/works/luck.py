"""What each roll that a siege adds gave, against what it gives on average."""

from collections.abc import Iterable, Iterator
from fractions import Fraction

from game.client.modes.base.epilogue import Luck
from game.core.events import Event
from game.core.odds import chances, mean
from game.core.sides import ATTACKER, DEFENDER, ENEMY
from game.rules.castle.damage import Damaged, Toppled
from game.rules.works import events as e
from game.rules.works import odds, rolls
from game.rules.works.setup import WorksSetup

_NERVE = "Nerve and footing"


def luck_in(setup: WorksSetup, events: Iterable[Event]) -> Iterator[Luck]:
    rules = setup.rules
    for it in events:
        match it:
            case e.Hit():
                wounds = odds.wound_chance(rules, it.strength, it.toughness, it.cover)
                yield Luck(ENEMY[it.side], "Heavy blows", it.wounds, wounds)
            case e.EngineShot():
                hits = odds.reach_chance(it.hits_on)
                yield Luck(it.side, "Engines on target", it.hit, hits, kills=False)
            case Damaged() | e.HitsRolled():
                pips = mean(chances(rolls.rampart_hits))
                yield Luck(ATTACKER, "Pips against masonry", it.dice[0], pips, kills=False)
            case Toppled():
                topples = odds.reach_chance(rules.ruin.topples_on)
                fell = it.dice[0] >= rules.ruin.topples_on
                yield Luck(ATTACKER, "Towers toppled", fell, topples, kills=False)
            case e.EngineHit():
                wounds = odds.wound_chance(rules, it.strength, it.toughness)
                side = ENEMY[setup.engines[it.engine].side]
                yield Luck(side, "Wounds to engines", it.wounds, wounds, kills=False)
            case _:
                yield from _nerve(setup, it)


def _nerve(setup: WorksSetup, it: Event) -> Iterator[Luck]:
    rules = setup.rules
    match it:
        case e.UnitShaken():
            firm = 1 - odds.reach_chance(rules.ruin.silenced_on)
            yield Luck(setup.men[it.who[0]].side, _NERVE, not it.silenced, firm, kills=False)
        case e.DodgeRolled():
            yield Luck(
                setup.men[it.man].side, _NERVE, it.dodged, _under(it.initiative), kills=False
            )
        case e.CourageTested():
            yield Luck(it.side, _NERVE, it.passed, _under(it.courage), kills=False)
        case e.RunningShot():
            steady = odds.reach_chance(rules.cards.running_hits_on)
            yield Luck(DEFENDER, _NERVE, it.stands, steady, kills=False)


def _under(value: int) -> Fraction:
    return chances(rolls.is_under, value).get(True, Fraction())
