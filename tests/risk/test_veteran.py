from game.ai.risk.field_plan import FieldPlan
from game.ai.risk.veteran import USUAL, Veteran
from game.ai.risk.warlord import Warlord
from game.core.dice import Dice
from game.core.machine import Done
from game.rules.risk import scoring
from game.rules.risk.actions import Dare, HoldBack, March, PlaceUnit, Rally
from tests.risk.fields import NORTH, battle, opening, ours, theirs


def advice(game):
    return Veteran(1).advise(game.view())


def test_he_marches_for_ground_and_then_stays_on_it():
    game = battle(ours(3), theirs(40))
    crossroads = next(it for it in scoring.objectives(game.state) if it.name == "crossroads")
    order = advice(game).action
    assert (type(order), order.to) == (March, crossroads.middle)
    assert advice(battle(ours(21, y=16), theirs(40))).action == Done()


def test_he_rallies_stragglers_while_the_enemy_is_far():
    assert type(advice(battle(ours(3, men=6, stragglers=4), theirs(35))).action) is Rally


def test_he_deploys_his_army():
    game, placed = opening("field-battle").begin(1), 0
    while not game.turn:
        placed += isinstance(order := advice(game).action, PlaceUnit)
        game.apply(order)
    assert 4 <= placed < 20


def test_he_keeps_his_knights_with_his_foot_before_an_army_that_stands_together():
    game = opening("field-battle").begin(1)
    while not game.turn:
        game.apply(advice(game).action if game.side == "attacker" else Done())
    posts = FieldPlan(game.state, "attacker", USUAL).posts
    formed = [n for n, it in game.state.army("attacker") if it.stand == "formed"]
    assert [posts[n].name for n in formed] == ["crossroads"] * 3


def test_he_races_his_knights_to_the_crossroads_and_scores_it_in_the_first_round():
    game = opening("field-battle").begin(1)
    while game.turn < 2:
        game.apply(advice(game).action if game.side == "attacker" else Done())
    assert game.state.ground_points["attacker"] == 5


def test_he_throws_fewer_dice_with_a_stand_that_may_break():
    def dice(men):
        game = battle(ours(10, men=men), theirs(13))
        game.apply(Done())
        return advice(game).action.dice

    assert dice(4) < dice(10)


def test_he_does_not_throw_away_a_thin_stand_on_a_dare():
    def order(men):
        game = battle(ours(10, men=men), theirs(15, men=3))
        game.apply(March(0, (15, 14)))
        return type(advice(game).action)

    assert (order(3), order(10)) == (HoldBack, Dare)


def test_the_warlord_of_the_levy_does_not_leave_his_hill_empty():
    game, players = opening("field-battle").begin(1), {"attacker": Veteran, "defender": Warlord}
    while game.turn < 2:
        game.apply(players[game.side](1).choose(game.view()))
    assert game.state.ground_points["defender"] == 2


def test_the_warlord_charges_a_flank_and_leaves_a_stronger_front_alone():
    def closes(ours_, foe):
        game = battle(ours_, foe, dice=Dice.seeded(1))
        while game.phase == "orders" and game.side == "attacker":
            game.apply(Warlord(1).choose(game.view()))
        return game.phase == "distance" and type(Warlord(1).choose(game.view())) is Dare

    assert closes(ours(19), theirs(24, facing=NORTH))
    assert not closes(ours(19, men=4), theirs(24, men=12))
