import pytest

from game import load_game, new_game
from game.ai.assault.commander import Commander
from game.ai.assault.judge import chance
from game.ai.assault.warlord import Warlord
from game.core.dice import Dice


def played_to(turn, phase, scenario="assault"):
    game = new_game(scenario, 3)
    while (game.turn, game.phase) != (turn, phase):
        game.apply(Commander(3).choose(game.view()))
    return game


def the_step(game, player_for):
    orders, step = [], (game.turn, game.phase)
    while game.result is None and (game.turn, game.phase) == step:
        orders.append(player_for().choose(game.view()))
        game.apply(orders[-1])
    return orders


@pytest.mark.slow
def test_he_finds_his_plan_again_in_a_game_saved_in_mid_step(tmp_path):
    game, warlord = played_to(5, "attacker_moves"), Warlord(1, playouts=8)
    game.apply(warlord.choose(game.view()))
    game.save(tmp_path / "fight.json")
    rest = the_step(game, lambda: warlord)
    assert len(rest) > 1
    assert the_step(load_game(tmp_path / "fight.json"), lambda: Warlord(1, playouts=8)) == rest


@pytest.mark.slow
def test_the_dice_to_come_change_nothing():
    game = played_to(4, "defender_moves")
    other = game.copy()
    other.dice = Dice.seeded("other")
    one, two = Warlord(1, playouts=8), Warlord(1, playouts=8)
    assert the_step(game, lambda: one) == the_step(other, lambda: two)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["motte", "fortress"])
def test_he_plays_other_castles(scenario):
    game, warlord = played_to(4, "attacker_moves", scenario), Warlord(1, playouts=1)
    while game.result is None and game.turn < 5:
        game.apply(warlord.choose(game.view()))
    assert game.state.faults() == []


def test_the_judge_prefers_fewer_enemies():
    state = played_to(5, "attacker_moves").state
    weaker = state.copy()
    for man in weaker.men_at["defender"]["north_wall"][:5]:
        weaker.put(man, None)
    assert 0 < chance(state, "attacker") < chance(weaker, "attacker") < 1
    assert chance(state, "defender") == 1 - chance(state, "attacker")


def test_a_view_knows_how_its_step_began():
    game = played_to(1, "attacker_moves")
    first = game.view()
    assert first.earlier is None
    for _ in range(2):
        game.apply(Commander(3).choose(game.view()))
        assert (game.view().earlier.state, game.view().earlier.step) == (first.state, first.step)
    game.undo()
    game.undo()
    assert game.view().earlier is None
