"""The shipped weights against the features, and against plain good sense."""

import json
from math import exp
from operator import mul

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
    return JUDGE.outlook(state).chance


@pytest.mark.parametrize(("scenario", "judge"), [("assault", JUDGE), ("engines", works.JUDGE)])
def test_the_weights_were_trained_on_the_features_that_there_are_now(scenario, judge):
    game = at_dawn(load_opening(scenario), 4)
    seen = {name for name, it in judge.sees(game.state, "dawn").items() if it}
    assert seen <= json.loads(network.WEIGHTS.read_bytes())["ranges"].keys()


def test_packed_weights_give_what_plain_sums_do():
    first, last = (
        [[0.5, -2.0, 1.0], [-1.5, 0.25, 3.0], [0.1, 0.2, -0.3]],
        [[1, 2, 0], [3, -4, 1], [-0.5, 1, 0.5], [0.25, -1, 0.5]],
    )
    judge = network.Network(
        {"ranges": {"a": [-1, 1], "b": [0, 0.5]}, "layers": [first, last]}
    ).judge
    hidden = [max(0, -0.75 * a + 0.5 * b + bias) for a, b, bias in zip(*first, strict=True)]
    leaning, gain, sharp = (sum(map(mul, it, [*hidden, 1])) for it in zip(*last, strict=True))
    odds = gain * exp(sharp) + leaning
    assert judge({"a": -0.75, "b": 9, "unknown": 4}) == pytest.approx(
        (1 / (1 + exp(-odds)), gain), abs=1e-3
    )


def test_he_reckons_a_step_by_its_exact_odds():
    position = Position(turn=6)
    position.attackers("courtyard", berserk=1)
    position.defenders("courtyard", militia=1)
    position.defenders("keep", militia=1)
    seen = JUDGE.sees(position.begin("defender_moves", alone=True).state, "defence")
    assert seen["sure main ward falling"] == pytest.approx(26 / 36)
    assert seen["sure melee losses"] * 30 == pytest.approx(1 / 36)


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
    assert 0.15 < opening_chance("victory: {par: 2000}") < stock - 0.1  # The keep may yet fall.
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
    outlook = JUDGE.outlook(state, "defence")
    assert abs(outlook.chance - wins) < 0.1
    assert abs(outlook.score - victory.score(state)) < 15


@pytest.mark.slow
def test_one_seed_gives_the_trainer_the_same_games(monkeypatch):
    monkeypatch.setattr(self_play, "SET_UPS", 1)
    monkeypatch.setattr(self_play, "FORKED_GAMES", 1)
    monkeypatch.setattr(self_play, "opening_for", lambda seed, number: load_opening("motte"))
    lessons = self_play.lessons_of(1, None, 3)
    assert self_play.lessons_of(1, None, 3) == lessons
    assert lessons.forks and sum(length for length, *_ in lessons.lines) == len(lessons.widths)
