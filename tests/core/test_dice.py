from collections import Counter
from fractions import Fraction
from itertools import product

from game.core.dice import Dice, SortedDice
from game.core.odds import chances, mean, throw, total
from tests.set_dice import SetDice


def test_the_generator_gives_the_published_splitmix64_sequence():
    dice = Dice(1234567)
    assert [dice.below(2**64) for _ in range(2)] == [6457827717110365317, 3203168211198807973]


def test_pairs_of_faces_are_evenly_spread():
    dice = Dice.seeded(5)
    counts = Counter(dice.roll(2) for _ in range(18_000))
    chi_square = sum((counts[pair] - 500) ** 2 / 500 for pair in product(range(1, 7), repeat=2))
    assert chi_square < 66.6  # The 0.1% point for 35 degrees of freedom.


def test_a_copy_throws_the_same_and_another_seed_does_not():
    dice = Dice.seeded(1)
    assert dice.copy().roll(30) == dice.roll(30) != Dice.seeded(2).roll(30)


def six_then_low(die, low):
    return die() == 6 and die() <= low


def test_one_function_gives_both_the_throw_and_its_chances():
    assert throw(SetDice(6, 2), six_then_low, 2) == ((6, 2), True)
    assert throw(SetDice(5), six_then_low, 2) == ((5,), False)
    assert chances(six_then_low, 2) == {True: Fraction(1, 18), False: Fraction(17, 18)}


def test_a_total_of_separate_dice_matches_enumeration():
    one = chances(lambda die: die())
    assert total([one] * 3) == chances(lambda die: die() + die() + die())
    assert mean(total([one] * 30)) == 105


def test_sorted_dice_give_a_roll_the_same_faces_whatever_was_thrown_before():
    one, other = SortedDice(7), SortedDice(7)
    other.of(3, "melee", 1).roll(5), other.roll(5)
    faces = one.of(3, "melee", 2).roll(12)
    assert other.of(3, "melee", 2).roll(12) == faces != other.of(4, "melee", 2).roll(12)
    assert (plain := Dice(7)).of(3, "melee", 2) is plain
