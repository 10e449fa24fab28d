"""Every roll of the assault, from dice to outcome. Play and the odds both come from here."""

from collections.abc import Sequence

from game.core.odds import Die
from game.core.sides import ATTACKER, DEFENDER, Side
from game.rules.assault.model import AssaultRules, MoraleTest


def arrow_kills(
    die: Die, rules: AssaultRules, cover: bool, hits_on: int | None = None, armour: int = 0
) -> bool:
    if die() < (hits_on or rules.shooting.hits_on):
        return False
    return not (cover or armour) or die() > max(armour, rules.shooting.saves_up_to * cover)


def who_crosses(die: Die, morale: Sequence[int]) -> tuple[bool, ...]:
    roll = die()
    return tuple([nerve > roll for nerve in morale])


def basket_adds(die: Die) -> int:
    return die()


def ladder_goes_up(
    die: Die, rules: AssaultRules, men: int, defenders: int, ground: int = 0
) -> bool:
    each = rules.ladders.per_man
    return die() + men * each + ground > die() + defenders * each


def ram_bonus(rules: AssaultRules, crew: int) -> int:
    return (crew - rules.ram.least_crew) * rules.ram.per_man


def ram_adds(die: Die, rules: AssaultRules, crew: int) -> int:
    return die() + ram_bonus(rules, crew)


def who_climbs(die: Die, rules: AssaultRules, morale: Sequence[int]) -> tuple[bool, ...]:
    roll = die()
    led = max(morale) > roll
    return tuple([led and nerve + rules.ladders.follow_margin >= roll for nerve in morale])


def rock_kills_on_ground(die: Die, rules: AssaultRules) -> int:
    return int(die() >= rules.rocks.ground_kills_on)


def rock_kills_on_ladder(die: Die, rules: AssaultRules, climbers: int) -> int:
    killed = 0
    for kills_up_to in rules.rocks.ladder_kills_up_to[:climbers]:
        if die() > kills_up_to:
            break
        killed += 1
    return killed


def melee_score(face: int, rules: AssaultRules, factors: Sequence[int], modifier: int) -> int:
    times = rules.melee.pair_multiplies_by if len(factors) > 1 else 1
    return face * times + max(factors) + modifier


def melee_loser(
    die: Die,
    rules: AssaultRules,
    attackers: Sequence[int],
    defenders: Sequence[int],
    foothold: bool = False,
    despair: bool = False,
    ground: tuple[int, int] = (0, 0),
) -> Side | None:
    """`attackers` and `defenders` are melee factors."""
    melee = rules.melee
    attack = melee_score(die(), rules, attackers, melee.foothold * foothold + ground[0])
    defence = melee_score(die(), rules, defenders, melee.despair * despair + ground[1])
    if abs(attack - defence) < melee.killing_lead:
        return None
    return DEFENDER if attack > defence else ATTACKER


def morale_fails(die: Die, test: MoraleTest) -> bool:
    return die() <= test.fails_up_to


def relief_arrives(die: Die, rules: AssaultRules) -> bool:
    return die() >= rules.relief.arrives_on


def pursuer_kills(die: Die, rules: AssaultRules) -> bool:
    return die() <= rules.victory.pursuit_kills_up_to
