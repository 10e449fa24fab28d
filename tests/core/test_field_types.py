from dataclasses import dataclass, make_dataclass
from typing import Literal, NamedTuple, NewType

import pytest

from game.core.errors import IllegalAction
from game.core.field_types import check_fields
from tests.core.toy import Add, toy_game


class Move(NamedTuple):
    man: int
    to: tuple[int, int]


@dataclass(frozen=True)
class Volley:
    men: tuple[int, ...]


@pytest.mark.parametrize(
    ("hint", "right", "wrongs"),
    [
        (int, 3, [True, 3.0, "3", None]),
        (NewType("Man", int), 3, ["3"]),
        (float, 3, ["3"]),
        (str | None, None, [3]),
        (Literal["wall", 1], "wall", ["gate", True, []]),
        (tuple[int, ...], (1, 2), [[1, 2], (1, "2"), 1]),
        (tuple[int, str], (1, "a"), [(1,), (1, 2), (1, "a", 2), [1, "a"]]),
        (tuple[int, int, int], (1, 2, 3), [(1, 2), (1, 2, None)]),
        (frozenset[int], frozenset({1}), [{1}, frozenset("a")]),
        (dict[str, int], {"a": 1}, [{"a": "b"}, {1: 1}, [("a", 1)]]),
        (tuple[Move, ...], (Move(1, (2, 3)),), [(Move(1, (2,)),), ((1, (2, 3)),)]),
        (Volley, Volley((1,)), [Volley([1]), (1,)]),
    ],
)
def test_a_field_holds_only_what_its_annotation_says(hint, right, wrongs):
    order = make_dataclass("March", [("where", hint)])
    check_fields(order(right))
    for wrong in wrongs:
        with pytest.raises(IllegalAction, match=r"March order has the wrong kind .* 'where'"):
            check_fields(order(wrong))


def test_no_rule_ever_sees_a_mistyped_field():
    game = toy_game()
    with pytest.raises(IllegalAction, match="'points'"):
        game.apply(Add("3"))
    assert game.view().step == 0


def test_the_step_grows_in_a_game_that_keeps_no_history():
    sampled = toy_game().view().sample(1)
    sampled.apply(Add(1))
    assert (sampled.view().step, sampled.history) == (1, [])
