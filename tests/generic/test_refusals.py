"""Whatever is handed to `apply`, it is either refused whole or leaves a sound game."""

from dataclasses import dataclass, fields, is_dataclass, replace

import pytest

from game import IllegalAction
from game.core.machine import Action, Done
from tests.generic.playing import fingerprint


@dataclass(frozen=True)
class Foreign(Action):
    men: int = 1


def garbled(value):
    """Values of the same type that a careless program might give."""
    if isinstance(value, bool):
        yield not value
    elif isinstance(value, int):
        yield from (-1, 0, value + 1, 10**9)
    elif isinstance(value, str):
        yield from ("", "nowhere")
    elif is_dataclass(value):
        for field in fields(value):
            for wrong in garbled(getattr(value, field.name)):
                yield replace(value, **{field.name: wrong})
    elif isinstance(value, tuple) and value:
        rebuilt = getattr(value, "_make", tuple)
        if rebuilt is tuple:
            yield from ((), value + value[-1:], value[::-1])
        for index in {0, len(value) - 1}:
            for wrong in garbled(value[index]):
                yield rebuilt((*value[:index], wrong, *value[index + 1 :]))


def refusals_among(game, actions):
    before, view, refused = fingerprint(game), game.view(), 0
    for action in actions:
        if (why := view.refusal(action)) is None:
            trial = game.copy()
            trial.apply(action)
            assert trial.state.faults() == [], action
            continue
        with pytest.raises(IllegalAction) as refusal:
            game.apply(action)
        assert str(refusal.value) == why != ""
        refused += 1
    assert fingerprint(game) == before
    return refused


def test_what_is_not_an_action_is_refused(landmarks):
    foreign = [None, "done", 3, Done, Action(), Foreign(), {"action": "done"}, [Done()]]
    for game, _ in landmarks[::4]:
        assert refusals_among(game, foreign) == len(foreign)


def test_a_field_of_the_wrong_type_is_refused(landmarks):
    for game, action in landmarks:
        wrong = [
            replace(action, **{field.name: value})
            for field in fields(action)
            for value in (object(), 1.5j, [[]], (object(),), {"men": object()})
        ]
        assert refusals_among(game, wrong) == len(wrong)


@pytest.mark.slow
def test_garbled_values_are_refused_or_do_no_harm(landmarks):
    assert sum(refusals_among(game, garbled(action)) for game, action in landmarks)


@pytest.mark.slow
def test_stale_orders_are_refused_or_do_no_harm(records):
    refused = 0
    for record in records:
        steps = record.landmarks()
        for step in steps:
            from_other_steps = [record.actions[other] for other in steps[step % 5 :: 5]]
            just_given = record.actions[max(0, step - 3) : step]
            refused += refusals_among(record.positions[step].copy(), from_other_steps + just_given)
    assert refused
