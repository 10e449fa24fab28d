import json
import os
import random
import subprocess
import sys
from dataclasses import is_dataclass
from enum import Enum
from gc import get_referents
from pathlib import Path

import pytest

from game import IllegalAction, computer_player
from game.core.dice import Dice
from game.core.machine import Resign
from game.core.sides import ENEMY, SIDES
from tests.generic.playing import digest, fingerprint, opening_of, story, whole_and_parts
from tests.library.samples import UNLIKE_SCENARIOS


def test_every_game_ends_with_one_result(records):
    for record in records:
        events = story(record.end)
        assert [event for event in events if event["event"] == "result"] == [events[-1]]
        assert events[-1] == record.end.result.to_json()
        assert (record.end.side, record.end.view().options()) == (None, [])
        with pytest.raises(IllegalAction, match="over"):
            record.end.copy().apply(record.actions[-1])


def test_events_are_json_in_order_of_turn(records):
    for record in records:
        events = json.loads(json.dumps(story(record.end)))
        assert [event["turn"] for event in events] == sorted(event["turn"] for event in events)
        assert {event["phase"] for event in events} >= {record.end.result.phase}


def test_no_state_has_a_fault(records):
    for record in records:
        for step in record.end.history:
            assert step.state.faults() == []


def test_the_side_to_act_always_has_a_prompt_and_a_legal_order(records):
    for record in records:
        for game in record.positions[:-1]:
            view = game.view()
            assert view.moment.prompt
            assert view.refusal(view.proposal()) is None


@pytest.mark.slow
def test_every_listed_option_is_legal(landmarks):
    lots = random.Random(0)
    for game, _ in landmarks:
        view = game.view()
        options = view.options()
        assert options[0] == view.proposal()
        assert Resign() not in options
        assert game.view(ENEMY[game.side]).options() == []
        assert [option for option in options if view.refusal(option)] == []
        for option in lots.sample(options, min(3, len(options))):
            trial = game.copy()
            trial.apply(option)
            assert trial.state.faults() == []


def test_undo_restores_the_game_and_never_crosses_a_roll(records):
    undone = 0
    for record in records:
        for step in record.landmarks():
            before, after = record.positions[step], record.positions[step + 1].copy()
            revealed = any(it.sealed for it in after.history[len(before.history) :])
            if after.dice != before.dice or revealed:
                with pytest.raises(IllegalAction, match="roll"):
                    after.undo()
                assert fingerprint(after) == fingerprint(record.positions[step + 1])
            else:
                after.undo()
                assert fingerprint(after) == fingerprint(before)
                undone += 1
    assert undone


def parts_of(value, *leaving_out):
    """Every object that a value holds, by identity, short of classes and functions."""
    found, waiting = {id(it): None for it in leaving_out}, [value]
    while waiting:
        part = waiting.pop()
        if id(part) not in found and not callable(part) and not isinstance(part, Enum):
            found[id(part)] = part
            waiting += get_referents(part)
    return found


def is_mutable(part):
    if is_dataclass(part):
        return not part.__dataclass_params__.frozen
    return isinstance(part, list | dict | set | bytearray)


def test_a_copy_shares_nothing_that_can_change(landmarks):
    for game, _ in landmarks[::4]:
        setups = [it.setup for it in whole_and_parts(game.state)]
        ours = parts_of(game.state, *setups)
        for other in (game.copy().state, game.view().state, game.view().sample(1).state):
            theirs = parts_of(other, *setups)
            assert [ours[it] for it in ours.keys() & theirs.keys() if is_mutable(ours[it])] == []


def test_playing_a_copy_leaves_the_game_alone(landmarks):
    for game, action in landmarks:
        before = fingerprint(game)
        game.copy().apply(action)
        game.view().sample(1).apply(action)
        assert fingerprint(game) == before


def test_a_view_holds_no_dice(landmarks):
    frozen = {}  # What a set-up holds is looked through once.
    for game, _ in landmarks[::4]:
        frozen[id(game.state.setup)] = game.state.setup
        for side in SIDES:
            parts = parts_of(game.view(side), game.ruleset, *frozen.values()).values()
            assert not any(isinstance(part, Dice) for part in parts)
        frozen |= {id(it.setup): it.setup for it in whole_and_parts(game.state)}


def test_a_game_sampled_from_a_view_can_be_played_out(records):
    positions = records[-1].positions
    game, player = positions[len(positions) // 2].view().sample(3), computer_player("recruit", 3)
    for _ in range(10 * len(positions)):
        if game.result is None:
            game.apply(player.choose(game.view()))
    assert game.result
    assert game.state.faults() == []


def test_playing_leaves_the_opening_as_it_was(scenario, records):
    first = records[0].positions[0]
    assert fingerprint(opening_of(scenario).begin(first.notes["seed"])) == fingerprint(first)


@pytest.mark.slow
def test_one_seed_gives_one_game_in_separate_processes():
    hash_seed = "2" if os.environ.get("PYTHONHASHSEED") == "1" else "1"
    elsewhere = subprocess.run(
        [sys.executable, "-m", "tests.generic.playing", *UNLIKE_SCENARIOS],
        cwd=Path(__file__).parents[2],
        env=os.environ | {"PYTHONHASHSEED": hash_seed},
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    theirs = dict(zip(UNLIKE_SCENARIOS, elsewhere.stdout.split(), strict=True))
    assert theirs == {scenario: digest(scenario) for scenario in UNLIKE_SCENARIOS}
