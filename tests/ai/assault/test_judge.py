"""The shipped weights against the features, and against plain good sense."""

import pytest

from game import computer_player
from game.ai.assault.judge import JUDGE, network
from game.ai.works import judge as works
from game.library.games import load_opening
from game.rules.assault import victory
from tests.assault.positions import NORTH, Position
from tests.library.samples import written
from tools.judge import self_play


def at_dawn(opening, turn):
    game, veteran = opening.begin(3), computer_player("veteran", 3)
    while game.turn < turn:
        game.apply(veteran.choose(game.view()))
    return game


def chance(state):
    return JUDGE.outlook(state, "attacker_moves").chance


@pytest.mark.parametrize(("scenario", "judge"), [("assault", JUDGE), ("engines", works.JUDGE)])
def test_the_weights_were_trained_on_the_features_that_there_are_now(scenario, judge):
    game = at_dawn(load_opening(scenario), 4)
    assert judge.sees(game.state, game.phase).keys() <= set(network.shipped().inputs)


def test_it_prefers_fewer_enemies_and_more_friends():
    state = at_dawn(load_opening("assault"), 4).state
    fewer = {side: state.copy() for side in ("attacker", "defender")}
    for side, dead in (("attacker", 20), ("defender", 10)):
        for man in state.living(side)[::2][:dead]:
            fewer[side].put(man, None)
    assert 0 < chance(fewer["attacker"]) < chance(state) < chance(fewer["defender"]) < 1


def test_a_higher_par_or_an_earlier_relief_is_worse_for_the_attacker(tmp_path):
    def opening_chance(rules):
        opening = load_opening("assault", rules=written(tmp_path / "house.yaml", rules))
        return chance(at_dawn(opening, 1).state)

    stock = opening_chance("{}")
    assert opening_chance("victory: {par: 2000}") < 0.25 < stock
    assert opening_chance("victory: {par: 20}") > stock + 0.05
    assert opening_chance("relief: {after_turns: 3}") < stock - 0.05


@pytest.mark.parametrize(("par", "wins"), [(40, True), (110, False)])
def test_in_the_last_turn_it_goes_by_the_score(par, wins):
    position = Position({"victory.par": par}, turn=8)
    position.state.relief_dice, position.state.goods.taken = ((8, 6),), ("courtyard",)
    position.attackers("north_hill", viking=20)
    for crenel in NORTH[:8]:
        position.defender("militia", crenel)
    state = position.begin("defender_moves").state
    outlook = JUDGE.outlook(state, "defender_moves")
    assert abs(outlook.chance - wins) < 0.1
    assert abs(outlook.score - victory.score(state)) < 15


def test_one_seed_gives_the_trainer_the_same_games(monkeypatch):
    monkeypatch.setattr(self_play, "GAMES_AN_OPENING", 1)
    [record] = self_play.records_of(1, 3)
    assert self_play.records_of(1, 3) == [record] != self_play.records_of(1, 2)
    assert len(record.positions) > 10
