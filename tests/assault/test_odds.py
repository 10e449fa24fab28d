"""The rule book's table of odds, from the very rolls that play uses."""

from fractions import Fraction

from game.core.odds import chances, mean_rolls_to_reach
from game.rules.assault import rolls
from tests.assault.positions import STOCK

RULES = STOCK.rules
TROOPS = RULES.forces.attacker | RULES.forces.defender


def exactly(written):
    return [Fraction(part) for part in written.split()]


def melee(attackers, defenders, foothold=False):
    factors = ([TROOPS[troop].melee for troop in side] for side in (attackers, defenders))
    losers = chances(rolls.melee_loser, RULES, *factors, foothold)
    return [losers[side] for side in ("defender", "attacker", None)]


def test_arrows():
    kills = [chances(rolls.arrow_kills, RULES, cover)[True] for cover in (False, True)]
    assert kills == exactly("1/6 1/18")


def test_the_moat():
    morale = [TROOPS[troop].morale for troop in ("berserk", "huscarl", "viking")]
    assert [chances(rolls.who_crosses, [it])[True,] for it in morale] == exactly("5/6 2/3 1/2")


def test_ladders():
    raised = [chances(rolls.ladder_goes_up, RULES, 4, defenders)[True] for defenders in range(4)]
    assert raised == exactly("11/12 5/6 13/18 7/12")


def test_a_rock_on_four_climbers():
    kills = chances(rolls.rock_kills_on_ladder, RULES, 4)
    assert kills == dict(enumerate(exactly("1/3 1/3 2/9 5/54 1/54")))


def test_a_berserk_on_a_ladder_against_militia():
    assert melee(["berserk"], ["militia"], foothold=True) == exactly("7/12 1/12 1/3")


def test_two_vikings_against_a_knight():
    assert melee(["viking", "viking"], ["knight"]) == exactly("1/2 1/4 1/4")


def test_mean_turns_at_the_gate_and_baskets_in_the_moat():
    turns = mean_rolls_to_reach(RULES.ram.gate, chances(rolls.ram_adds, RULES, 10))
    baskets = mean_rolls_to_reach(RULES.moat.filled_at, chances(rolls.basket_adds))
    assert [round(turns, 3), round(baskets, 3)] == exactly("3.629 14.762")
