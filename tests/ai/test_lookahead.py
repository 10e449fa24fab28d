from dataclasses import dataclass, field

import pytest

from game.ai.lookahead import Lookahead, Plan, worth
from game.core.events import Result
from game.core.machine import Done
from tests.core.toy import Add, toy_game


class Idler:
    def choose(self, view):
        return Done()


class Adder:
    def choose(self, view):
        return Add(2) if view.state.score < 2 * view.turn else Done()


@dataclass
class Judge:
    seen: list = field(default_factory=list)

    def __call__(self, state, side):
        self.seen.append(state)
        return state.score / 20


ADDING = [Plan((Add(points),)) for points in (1, 3, 0, 2, -1)]


def test_the_plan_that_leads_furthest_wins():
    assert Lookahead(Idler(), Judge(), 30).best(toy_game().view(), ADDING, 1) == ADDING[1]


@pytest.mark.parametrize("budget", [5, 9, 30, 31])
def test_the_budget_is_counted_in_play_outs(budget):
    judge = Judge()
    Lookahead(Idler(), judge, budget).best(toy_game().view(), ADDING, 1)
    assert budget - len(ADDING) < len(judge.seen) <= budget


def test_one_plan_needs_no_search():
    judge = Judge()
    assert Lookahead(Idler(), judge, 30).best(toy_game().view(), ADDING[:1] * 2, 1) == ADDING[0]
    assert not judge.seen


def test_plans_meet_the_same_guesses_and_never_the_real_secret():
    judge = Judge()
    Lookahead(Idler(), judge, 40).best(toy_game().view(), ADDING[:2], 1)
    guesses = [state.secret for state in judge.seen]
    assert guesses[::2] == guesses[1::2]
    assert len(set(guesses)) > 2


def test_the_first_plan_stands_unless_beaten_by_the_margin():
    view = toy_game().view()
    assert Lookahead(Idler(), Judge(), 9, margin=0.11).best(view, ADDING, 1) == ADDING[0]
    assert Lookahead(Idler(), Judge(), 9, margin=0.09).best(view, ADDING, 1) == ADDING[1]


def test_a_commander_plays_on_for_the_turns_asked():
    search = Lookahead(Idler(), Judge(), 1, turns=3)
    assert search.play_out(toy_game().view(), Plan(commander=Adder()), 1) == 6 / 20


def test_orders_stop_at_the_first_that_is_illegal():
    plan = Plan((Add(1), Add(9), Add(2)))
    assert Lookahead(Idler(), Judge(), 1).play_out(toy_game().view(), plan, 1) == 1 / 20


def test_a_won_game_outweighs_any_position():
    assert Lookahead(Idler(), Judge(), 1).play_out(toy_game().view(), Plan((Add(3),) * 4), 1) == 1


def test_results_rank_from_major_victory_to_major_defeat():
    ends = [("attacker", "major"), ("attacker", "minor"), (None, None), ("defender", "minor")]
    scores = [worth(Result(winner=who, level=level, reason=""), "attacker") for who, level in ends]
    assert scores == sorted(set(scores), reverse=True)
