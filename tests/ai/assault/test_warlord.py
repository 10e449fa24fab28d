import pytest

from game import load_game, new_game
from game.ai.assault.commander import Commander
from game.ai.assault.judge import Judge, without_hazards
from game.ai.assault.warlord import Warlord
from game.core.dice import Dice
from game.core.events import Result
from game.rules.assault.actions import Shoot
from tests.ai.assault.orders import man_the_wall
from tests.assault.positions import NORTH, Position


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


def test_he_sees_that_one_step_back_denies_the_sack():
    position = Position(turn=8)
    position.attackers("courtyard", viking=12)
    position.attacker("berserk", NORTH[2])
    end, *_ = man_the_wall(position, NORTH[3:10])
    position.state.tests_taken.update(attacker=3, defender=3)
    position.lose("defender", 23)

    def crenel_under(player):
        game = position.begin("defender_moves")
        game.dice = Dice.seeded(1)
        while not isinstance(order := player.choose(game.view()), Shoot):
            game.apply(order)
        return game.state.crenel[end]

    assert crenel_under(Commander(1)) == NORTH[3]
    assert crenel_under(Warlord(1)) != NORTH[3]


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["motte", "fortress"])
def test_he_plays_other_castles(scenario):
    game, warlord = played_to(4, "attacker_moves", scenario), Warlord(1, playouts=1)
    while game.result is None and game.turn < 5:
        game.apply(warlord.choose(game.view()))
    assert game.state.faults() == []


def test_the_judge_prices_time_and_losses():
    real = played_to(5, "attacker_moves").state
    won = Result(winner="attacker", level="minor", reason="sacked")

    def worth(turn, dead):
        state = without_hazards(real)
        state.turn = turn
        for man in state.living("attacker")[: state.strength("attacker") - 90 + dead]:
            state.put(man, None)
        return Judge(real).ending(won, state, "attacker")

    assert worth(8, 29) / worth(6, 29) == pytest.approx(25 / 36, abs=0.01)
    assert worth(6, 30) / worth(6, 29) == pytest.approx(2 / 3)


def test_the_judge_prefers_fewer_enemies():
    state = played_to(5, "attacker_moves").state
    weaker = state.copy()
    for man in weaker.men_at["defender"]["north_wall"][:5]:
        weaker.put(man, None)
    judge = Judge(state)
    assert 0 < judge.position(state, "attacker") < judge.position(weaker, "attacker") < 1
    assert judge.position(state, "defender") == 1 - judge.position(state, "attacker")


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


@pytest.mark.slow
def test_he_sets_up_against_the_two_shortest_walls():
    game = new_game("assault", 3)
    the_step(game, lambda: Warlord(3))
    stands = {game.state.place[man] for man in game.state.living("attacker")}
    assert stands == {"south_start_line", "east_start_line"}
