from game.ai.risk.veteran import Veteran
from game.core.machine import Done
from game.rules.risk import fighting
from game.rules.risk.actions import March, Rally
from game.rules.risk.rolls import best_dice
from tests.risk.fields import battle, ours, theirs


def advice(game):
    return Veteran(1).advise(game.view())


def test_he_marches_on_an_equal_enemy_and_keeps_a_safe_lead():
    order = advice(battle(ours(3), theirs(35))).action
    assert (type(order), order.to) == (March, (35, 14))
    assert advice(battle(ours(3), theirs(35, men=6))).action == Done()


def test_he_rallies_stragglers_while_the_enemy_is_far():
    assert type(advice(battle(ours(3, men=6, stragglers=4), theirs(35))).action) is Rally


def test_he_says_why_he_throws_fewer_dice_than_the_panel_calls_best():
    game = battle(ours(10, "archer", men=6, stand="loose"), theirs(13))
    game.apply(Done())
    given = advice(game)
    assert given.action.dice == 6 < best_dice(fighting.melee_terms(game.state, 0, 1))
    assert given.reason.endswith("you kill 6 times in 100, and keep more men in the ranks.")
