"""Reviews of whole games: by the library, the command and the window."""

import itertools
import json
from dataclasses import dataclass, replace
from functools import cache
from pathlib import Path
from statistics import fmean

import pytest

from game import computer_player, load_game, new_game
from game.ai.assault import coach
from game.ai.assault.players import COACH
from game.ai.review import findings
from game.ai.review import reviewing as reviewer
from game.ai.review.coach import Tried
from game.ai.review.trials import Trial
from game.cli.main import main
from game.client.screens.review.scene import ReviewScene
from game.core.history import turn_starts
from game.core.machine import Resign
from game.library import players, reviews, saved_games
from game.rules.assault import moving, victory
from game.rules.assault.actions import Leave, Move, Shoot
from tests.client.driver import Driver

SEED = 3


@cache
def played(blunders):
    """Veterans at the motte; but with `blunders` the attacker leaves in turn 4, far behind."""
    game, veteran = new_game("motte", SEED), computer_player("veteran", SEED)
    players.seat(game, {"attacker": "human", "defender": "veteran"})
    while game.result is None:
        view = game.view()
        if blunders and view.turn == 4 and not view.refusal(Leave()):
            assert victory.lead(view.state) < -20
            game.apply(Leave())
        else:
            game.apply(veteran.choose(view))
    return game


@cache
def reviewed(blunders):
    return reviews.review_of(played(blunders))


@pytest.fixture(autouse=True)
def briefly(monkeypatch):
    monkeypatch.setattr(coach, "EFFORT", coach.EFFORT._replace(doctrines=0, changes=3))
    monkeypatch.setattr(reviewer, "_MOST_LOOKS", 6)
    monkeypatch.setattr(reviewer, "_SUSPECTS", 1)


def test_between_veterans_the_dice_decide():
    game, review = played(False), reviewed(False)
    assert [it.turn for it in review.swings] == list(range(1, game.turn + 1))
    won = game.result.winner == "attacker"
    assert review.swings[-1].ended == won and (review.luck("attacker") > 0) == won
    assert review.luck("defender") == -review.luck("attacker")
    assert all(it.orders == {"attacker": 0, "defender": 0} for it in review.swings)


def test_a_blunder_is_found_and_is_not_put_down_to_luck():
    review = reviewed(True)
    mistake, last = review.mistakes[0], review.swings[-1]
    assert (mistake.view.turn, mistake.view.phase) == (4, "attacker_moves")
    assert mistake.advice.startswith("Do not leave yet")
    assert Leave() in mistake.given and Leave() not in mistake.better
    assert {it.view.side for it in review.mistakes} == {"attacker"}
    assert mistake.cost > last.chance / 2
    assert last.orders["attacker"] < -abs(last.dice)


@dataclass(frozen=True)
class WrongCoach(coach.AssaultCoach):
    """He gives the attacker the same chance until it is over."""

    sure: float

    def chance(self, game):
        return super().chance(game) if game.result else self.sure

    def hint(self, view, given):
        return None


def wrongly_reviewed(game, sure):
    wrong = WrongCoach(COACH(SEED).planner, sure)
    return reviewer.review(game, wrong, ["attacker"], lambda share: None)


@pytest.mark.slow
@pytest.mark.parametrize("relief", ["{options: {relief: false}}", "{relief: {arrives_on: 1}}"])
def test_in_a_game_with_no_luck_the_dice_get_none(relief, tmp_path):
    """Nobody leaves the start line, and the relief's die is not thrown, or cannot fail."""
    (rules := tmp_path / "rules.yaml").write_text(relief[:-1] + ", victory: {last_turn: 9}}")
    game = new_game("motte", SEED, rules=rules)
    while game.result is None:
        game.apply(game.view().proposal())
    assert any(it.sealed for it in game.history if it.state.turn) == ("arrives_on" in relief)
    swings = wrongly_reviewed(game, 0.95).swings
    assert swings[0].chance > 0.9 and swings[-1].ended == 0
    assert [it.dice for it in swings] == pytest.approx([0] * game.turn)


@pytest.mark.slow
def test_over_many_games_luck_comes_to_nothing_however_wrong_the_judge():
    whole, veteran, found = played(False), computer_player("veteran", SEED), []
    index = turn_starts(whole.history)[whole.turn - 2]
    for seed in range(16):
        game = whole.taken_over(index, seed)
        while game.result is None:
            game.apply(veteran.choose(game.view()))
        found.append(wrongly_reviewed(replace(game, history=game.history[index:]), 0.05))
    luck = [it.luck("attacker") for it in found]
    assert fmean(it.swings[-1].ended - it.swings[0].chance for it in found) > 0.5
    assert abs(fmean(luck)) < 0.15 and min(luck) < -0.1 and max(luck) > 0.1


def test_six_play_outs_meet_each_face_of_a_die():
    trial = Trial(COACH(SEED), new_game("motte", SEED).view())
    dice = [it.ending.dice.of(9, "relief") for it in trial.play_outs((), 6)]
    for _ in range(2):
        assert sorted(it.d6() for it in dice) == [1, 2, 3, 4, 5, 6]


@pytest.mark.slow
def test_a_wasted_turn_is_found_though_the_judge_sees_no_harm_in_it():
    game, veteran = new_game("motte", 11), computer_player("veteran", 11)
    players.seat(game, {"attacker": "human", "defender": "veteran"})
    while game.result is None:
        view = game.view()
        idle = (view.turn, view.phase) == (2, "attacker_moves")
        game.apply(Shoot(()) if idle else veteran.choose(view))
    review = reviews.review_of(game)
    mistake = review.mistakes[0]
    assert mistake.view.turn == 2 and mistake.advice.startswith("Do not stand still")
    assert review.swings[1].orders["attacker"] < -0.05 and review.swings[1].change < 0


def test_a_wall_left_empty_under_attack_is_named():
    game, veteran = new_game("assault", 30), computer_player("veteran", 30)
    while (game.turn, game.phase) != (4, "defender_moves"):
        game.apply(veteran.choose(game.view()))
    view, men, teacher = game.view(), game.state.men_at, COACH(30)
    walk = next(it for foot, it in game.state.castle.walk_above.items() if men["attacker"][foot])
    down = moving.able(game.state, "defender", tuple(men["defender"][walk.id]), "courtyard")
    given, usual = (down, Shoot(())), teacher.usual(view)
    assert teacher.looks_wasteful(view, given, usual)
    assert not teacher.looks_wasteful(view, usual, given)
    said = teacher.advice(view, Tried(given, [game]), Tried(usual, [game]))
    assert said.startswith(f"Do not leave the {walk.name} empty. ")


def test_the_turning_point_is_the_greatest_swing_and_is_told():
    review = reviewed(True)
    point = review.turning_points[0]
    assert abs(point.change) == max(abs(it.change) for it in review.swings)
    assert review.credit("attacker") < 0 == review.credit("defender")
    assert " fell" in point.news


def test_the_last_turn_says_how_the_game_ended():
    *earlier, last = reviewed(True).swings
    assert last.news.endswith("; the Vikings left.")
    assert not any("left" in it.news for it in earlier)


@pytest.mark.parametrize(
    ("side", "figures"),
    [("attacker", (55, 0, 10, 31, 4, 100)), ("defender", (45, -10, 0, -31, -4, 0))],
)
def test_the_figures_shown_add_up(side, figures):
    swing = findings.Swing(1, 0.546, 1, 0.306, {"attacker": 0.002, "defender": 0.096}, "")
    sums = swing.account(side)
    assert (sums.began, sums.own, sums.enemy, sums.dice, sums.unexplained, sums.ended) == figures


def test_the_whole_game_is_told_in_words_since_its_sums_can_pass_100():
    swing = findings.Swing(1, 0.5, 0.1, -0.6, {"attacker": 0.01, "defender": 0.2}, "")
    review = findings.Review([swing, swing], [], knows_orders=True)
    assert review.verdict("attacker") == ("about as good", "much worse", "very bad")
    assert review.verdict("defender") == ("much worse", "about as good", "very good")


def test_a_bad_set_up_counts_in_the_verdict():
    early = findings.Mistake(0, new_game("motte", SEED).view(), 0.2, (), (), "", -0.2)
    assert findings.Review([], [early], True).verdict("attacker")[:2] == ("worse", "about as good")


def test_the_judge_changing_his_mind_is_no_turning_point():
    swing = findings.Swing(1, 0.5, 0.7, 0.02, {"attacker": 0, "defender": 0}, "")
    lucky = swing._replace(dice=0.15)
    assert findings.Review([swing, lucky], [], True).turning_points == [lucky]


def test_advice_names_men_who_take_the_place_of_another_troop():
    game = new_game("assault", SEED)
    while (game.turn, game.side) != (1, "defender"):
        game.apply(game.view().proposal())
    view, state = game.view(), game.state
    moves = {
        state.setup.men[man].title: move
        for man in itertools.chain(*state.men_at["defender"].values())
        if state.place_of(man) != "courtyard"
        and not view.refusal(move := Move((man,), "courtyard"))
    }
    given, better = (Tried((moves[it], view.proposal()), [game]) for it in ("militiaman", "archer"))
    assert "send an archer from" in COACH(SEED).advice(view, given, better).lower()


def test_a_loss_on_the_chart_has_a_card_that_is_as_costly():
    review = reviewed(True)
    assert review.mistakes[0].cost >= -review.swings[-1].orders["attacker"] - 0.02


def test_giving_up_is_an_order():
    game = played(False).taken_over(len(played(False).history) // 2, SEED)
    side = game.side
    game.apply(Resign())
    last = reviews.review_of(game).swings[-1]
    assert last.dice == 0 and last.orders[side] != 0


def test_the_command_gives_the_same_review_from_the_save(tmp_path, capsys):
    played(True).save(save := tmp_path / "game.json")
    assert main(["review", str(save), "--json"]) == 0
    printed = json.loads(capsys.readouterr().out)
    assert printed == reviewed(True).to_json()
    assert printed["mistakes"][0].keys() == {"turn", "phase", "side", "cost", "better"}
    assert main(["review", str(save)]) == 0
    assert "Vikings. Turn 4, Attack, cost" in capsys.readouterr().out


@pytest.mark.parametrize(
    ("scenario", "why"), [("motte", "finished"), ("fulford", "assault or siege works")]
)
def test_what_cannot_be_reviewed_is_refused(scenario, why, tmp_path, capsys):
    new_game(scenario, 1).save(save := tmp_path / "game.json")
    assert main(["review", str(save)]) == 1
    assert why in capsys.readouterr().err


def test_a_save_that_records_no_orders_gets_the_chart_alone():
    saves = sorted(Path(__file__).parents[1].glob("fixtures/format-1/saves/assault*"))
    review = reviews.review_of(next(it for it in map(load_game, saves) if it.result)).to_json()
    assert review["turns"] and review["mistakes"] == []
    assert review["luck"] == {"attacker": None, "defender": None}


@pytest.fixture
def reviewing(monkeypatch):
    found = reviewed(True)
    monkeypatch.setattr(reviews, "review_of", lambda game, done: found)
    with Driver() as driver:
        played(True).save(saved_games.named_save_path("lost"))
        driver.click("Load")
        driver.press("v")
        if thought := driver.scene.thought:
            thought.result(60)
        driver.settle()
        yield driver


def test_the_window_shows_the_mistake_and_lets_it_be_tried_again(reviewing):
    assert isinstance(reviewing.scene, ReviewScene)
    assert reviewing.shows("Turn 4, Attack") and reviewing.shows("Do not leave yet")
    assert reviewing.text_faults() == []
    reviewing.click("As given")
    reviewing.click("Try again from here")
    game = reviewing.game
    assert (game.turn, game.phase, game.state.leaving) == (4, "attacker_moves", False)
    assert game.notes["players"] == {"attacker": "human", "defender": "veteran"}


def test_a_card_says_why_the_chart_shows_no_such_loss(reviewing):
    scene = reviewing.scene
    assert reviewing.shows("Your luck")
    for gain, told in ((-0.06, None), (-0.02, "only the 2%"), (0.05, "leaves it out")):
        mistakes = [scene.review.mistakes[0]._replace(cost=0.06, gain=gain)]
        scene.review = replace(scene.review, mistakes=mistakes)
        reviewing.press("left")
        reviewing.click("Turn 4, Attack: cost 6%")
        assert reviewing.shows(told) if told else not reviewing.shows("warlord's idea")
        assert reviewing.text_faults() == []


def test_a_card_from_before_turn_1_says_that_the_chart_leaves_it_out(reviewing):
    scene = reviewing.scene
    assert reviewing.shows("Better: Do not leave yet") and not reviewing.shows("chart begins")
    view = new_game("motte", SEED).view()
    early = scene.mistake._replace(step=0, view=view, given=(), better=())
    scene.review = replace(scene.review, mistakes=[early])
    reviewing.press("left")
    reviewing.click(f"{early.when}: cost {early.cost:.0%}")
    assert reviewing.shows("The chart begins after this")


def test_a_retry_is_marked_and_leads_back_to_its_review(reviewing, monkeypatch):
    reviewed_game = reviewing.scene.game
    monkeypatch.delattr(reviews, "review_of")  # It is not worked out again.
    reviewing.click("Try again from here")
    assert reviewing.shows("Retry") and reviewing.text_faults() == []
    reviewing.play.respond(Resign())
    reviewing.settle()
    reviewing.play.turns.autosave.flush()
    assert saved_games.listed_saves()[0].title.endswith(", tried again")
    reviewing.click("Back to the review")
    assert isinstance(reviewing.scene, ReviewScene) and reviewing.scene.game is reviewed_game
    reviewing.scene.thought and reviewing.scene.thought.result(60)
    reviewing.settle()
    assert reviewing.shows("Do not leave yet")


def test_the_better_orders_can_be_tried_with_a_click(reviewing):
    better = reviewing.scene.mistake.better
    reviewing.click("Try with the better orders")
    game = reviewing.game
    assert (game.turn, game.phase, game.state.leaving) == (4, "attacker_moves", False)
    assert tuple(it.action for it in game.history[-len(better) + 1 :]) == better[:-1]


def test_the_arrow_keys_go_through_the_turns(reviewing):
    reviewing.press("left")
    assert reviewing.shows("as turn 3 began") and reviewing.scene.mistake is None
    for _ in range(5):
        reviewing.press("left")
    assert reviewing.shows("as turn 1 began")
    assert reviewing.shows(reviewing.scene.review.swings[0].news) and reviewing.shows("Turn 1: ")


def test_the_end_screen_offers_it():
    with Driver(played(True).copy()) as driver:
        driver.click("Review")
        driver.scene.thought and driver.scene.thought.result(60)
        driver.settle()
        assert driver.shows("Do not leave yet")
        driver.press("escape")
        assert driver.shows("Rematch")


def test_a_frame_in_which_only_the_board_changes_is_drawn(reviewing):
    reviewing.app.draw()
    reviewing.scene.board.stale = True
    assert reviewing.scene.draw_changes(reviewing.app.canvas)
