from dataclasses import replace

import pytest

from game import load_game, new_game
from game.ai.assault.commander import Commander
from game.ai.assault.judge import JUDGE
from game.ai.assault.search.drafts import rehearsed
from game.ai.assault.search.foresight import foreseen
from game.ai.assault.search.planner import Effort, Planner
from game.ai.assault.search.variations import Variations
from game.ai.assault.warlord import Warlord
from game.core.dice import Dice
from game.rules.assault.actions import Leave
from tests.ai.assault.hasty import HASTY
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
    game, warlord = played_to(2, "attacker_moves"), Warlord(1, HASTY)
    game.apply(warlord.choose(game.view()))
    game.save(tmp_path / "fight.json")
    rest = the_step(game, lambda: warlord)
    assert len(rest) > 1
    assert the_step(load_game(tmp_path / "fight.json"), lambda: Warlord(1, HASTY)) == rest


@pytest.mark.slow
def test_the_dice_to_come_change_nothing():
    game = played_to(4, "defender_moves")
    other = game.copy()
    other.dice = Dice.seeded("other")
    one, two = Warlord(1, HASTY), Warlord(1, HASTY)
    assert the_step(game, lambda: one) == the_step(other, lambda: two)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", ["motte", "fortress"])
def test_he_plays_other_castles(scenario):
    game, warlord = played_to(4, "attacker_moves", scenario), Warlord(1, HASTY)
    while game.result is None and game.turn < 5:
        game.apply(warlord.choose(game.view()))
    assert game.state.faults() == []


@pytest.mark.parametrize(
    ("turn", "phase"),
    [(0, "defender_sets_up"), (5, "attacker_moves"), (5, "defender_moves"), (4, "ladders")],
)
def test_any_run_of_changes_leaves_a_legal_step(turn, phase):
    game = played_to(turn, phase)
    variations, plans = Variations(game.view(), Dice(1)), [rehearsed(game.view(), Commander(3))]
    for _ in range(25):
        plans.append(variations.of(plans[-1]) or plans[-1])
        trial = game.copy()
        for order in plans[-1].orders:
            assert trial.phase == phase
            trial.apply(order)
        assert (trial.turn, trial.phase) != (turn, phase)
    assert len({it.orders for it in plans}) > 3


def test_he_walks_into_an_empty_keep_whose_door_is_open():
    position = Position(turn=6)
    position.attackers("courtyard", viking=6)
    position.open("keep_door")
    for crenel in NORTH[:6]:
        position.defender("militia", crenel)
    game = position.begin("attacker_moves", alone=True)
    game.dice, warlord = Dice(1), Warlord(1, {"attacker_moves": Effort(2, 30)})
    the_step(game, lambda: warlord)
    assert game.state.men_at["attacker"]["keep"]


def test_attacking_he_judges_a_move_by_the_garrisons_answer_and_by_no_lucky_arrow():
    view, planner = played_to(4, "attacker_moves").view(), Warlord(3).planner
    draft = rehearsed(view, planner.veteran)
    assert draft.last.volleys
    outlooks = set()
    for seed in range(4):
        game = draft.game.copy()
        game.dice = view.sample(seed).dice
        outlooks.add(next(foreseen(draft._replace(game=game), planner.veteran, JUDGE)))
    [outlook] = outlooks
    assert outlook != planner.judge.outlook(draft.game.state)


def test_he_leaves_with_a_game_that_is_won():
    position = Position(turn=8)
    position.attackers("courtyard", viking=20)
    position.defenders("keep", knight=3)
    game = position.begin("attacker_moves")
    game.state.goods.taken = tuple(it for it in game.state.setup.hoards if it != "keep")
    assert Commander(3).choose(game.view()) == Leave()
    greedy = Planner(Commander(3), replace(JUDGE, network=lambda: SureAndGreedy()))
    assert Leave() in greedy.best(game.view(), Effort(9, 10))


class SureAndGreedy:
    """Thinks that all is won, and that more is to be had by staying."""

    def judge(self, features):
        return 1.0, 5.0 * (not features["leaving"])


def test_he_does_not_let_one_man_take_the_stores_from_a_whole_garrison():
    position = Position(turn=6)
    position.attackers("courtyard", viking=1)
    position.attackers("north_hill", viking=30)
    for crenel in NORTH[:12]:
        position.defender("militia", crenel)
    position.defenders("keep", archer=1)
    game = position.begin("defender_moves", alone=True)
    game.dice, warlord = Dice(1), Warlord(1)
    while not game.moment.order_for(order := warlord.choose(game.view())).ends_step:
        game.apply(order)
    assert len(game.state.men_at["defender"]["courtyard"]) >= 2


@pytest.mark.slow
def test_he_varies_his_deployment_with_the_seed():
    view = new_game("motte", 1).view()
    assert len({Warlord(seed).choose(view) for seed in range(6)}) > 1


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
