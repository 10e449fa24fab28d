import errno
import json
import os
from copy import deepcopy
from functools import partial
from unittest.mock import Mock

import pytest
from hypothesis import example, given
from hypothesis import strategies as st

from game.core.errors import BadFile
from game.core.machine import Done
from game.core.saves.delta import changed, changes, share
from game.core.saves.envelope import write_body
from game.core.saves.games import read_save
from game.core.saves.portable import canonical, portable, respelt, restored
from tests.core.toy import TOY, Add, Challenge, Swing, Toy, toy_game
from tests.saves import JSON_TOOLS


def load(path):
    return read_save(path, {"toy": TOY}.get)


@pytest.fixture
def game():
    game = toy_game()
    for action in (Add(1), Done(), Challenge(), Swing()):
        game.apply(action)
    return game


@pytest.fixture
def path(game, tmp_path):
    game.save(tmp_path / "saves" / "þórr.json")
    return tmp_path / "saves" / "þórr.json"


def test_a_save_holds_setup_state_history_and_the_dice_to_come(game, path):
    loaded = load(path)
    assert loaded.state == game.state
    assert [vars(step) for step in loaded.history] == [vars(step) for step in game.history]
    assert loaded.dice.roll(20) == game.dice.roll(20)


def test_saving_again_after_more_play_keeps_the_whole_history(game, path):
    game.apply(Swing())
    game.save(path)
    assert [step.state for step in load(path).history] == [step.state for step in game.history]


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_a_save_opens_after_a_text_editor_has_had_it(game, path, encoding):
    text = json.dumps(json.loads(path.read_text()), indent=2)
    path.write_text(text, encoding=encoding, newline="\r\n")
    assert load(path).state == game.state


@pytest.mark.parametrize(
    ("spoil", "cause"),
    [
        (lambda content: content[: len(content) // 2], "cut off"),
        (lambda content: b"", "cut off"),
        (lambda content: content.replace(b'"score":1', b'"score":7'), "checksum"),
        (lambda content: content.replace(b'"escalade_save":2', b'"escalade_save":3'), "newer"),
        (lambda content: b"[1, 2]", "not an Escalade save"),
        (lambda content: b"\x89PNG\xff\x00", "not an Escalade save"),
        (lambda content: b"[" * 100_000, "not an Escalade save"),
    ],
)
def test_a_spoilt_save_gets_a_message_and_is_left_alone(path, spoil, cause):
    spoilt = spoil(path.read_bytes())
    path.write_bytes(spoilt)
    with pytest.raises(BadFile, match=cause):
        load(path)
    assert path.read_bytes() == spoilt


def test_a_save_of_an_unknown_ruleset_or_an_impossible_state_is_refused(game, path):
    with pytest.raises(BadFile, match="only a newer"):
        read_save(path, {}.get)
    game.state.score = -1
    game.save(path)
    with pytest.raises(BadFile, match=r"fault is Escalade's.*below nought"):
        load(path)


def test_a_full_disk_leaves_the_last_save_whole(game, path, monkeypatch):
    def full(descriptor):
        raise OSError(errno.ENOSPC, "No space left on device")

    good = path.read_bytes()
    game.apply(Swing())
    monkeypatch.setattr(os, "fsync", full)
    with pytest.raises(BadFile, match="No space left"):
        game.save(path)
    assert [file.read_bytes() for file in path.parent.iterdir()] == [good]


VALUES = st.recursive(
    st.none() | st.integers(2, 4),
    lambda inner: st.lists(inner, max_size=5) | st.dictionaries(st.sampled_from("ab"), inner),
)


@pytest.mark.slow
@given(VALUES, VALUES)
def test_the_changes_between_two_values_turn_one_into_the_other(old, new):
    before, after = [old, 0, 0, {"a": old}] * 2, [old, 0, 0, {"a": new}] * 2
    for where, value in changes(before, after):
        before = changed(before, where, value)
    assert repr(before) == repr(after)


@pytest.mark.slow
@given(VALUES, VALUES)
@example([{"a": 1, "b": 2}, 1], [{"b": 2, "a": 1}, True])
def test_sharing_parts_with_an_earlier_value_changes_nothing(old, new):
    assert repr(share(deepcopy(new), deepcopy(old), new, old)) == repr(new)


def test_a_loaded_games_states_share_what_they_have_in_common():
    old, new = [[1, 2], [3]], [[1, 2], [4], [5]]
    assert share(deepcopy(new), old, new, old)[0] is old[0]


def test_a_change_in_the_order_of_keys_alone_is_a_change():
    old, new = ({"at": [0, 0, 0, it]} for it in ({"1": 0, "2": 0}, {"2": 0, "1": 0}))
    assert list(changes(old, new)) == [(["at", 3], new["at"][3])]


TEXT = st.sampled_from(["~", "10", "9", "b", "a", "", "é", "Jos\udce9"])
NUMBERS = st.integers() | st.floats(allow_nan=False, allow_infinity=False)
ANYTHING = st.recursive(
    st.none() | st.booleans() | NUMBERS | TEXT,
    lambda inner: st.lists(inner, max_size=4) | st.dictionaries(TEXT, inner, max_size=4),
)


@given(ANYTHING)
@example({"10": 2**53 + 1, "9": [1e20, -(2**70), 1.0, 0.1], "b": {"~": [0]}, "a": "\udce9"})
def test_any_value_comes_back_from_the_worst_of_tools_in_its_own_order(value):
    written = portable(value)
    text = respelt(JSON_TOOLS["worst"](json.dumps(written)).decode())
    assert text == canonical(written)
    in_order = partial(json.loads, object_pairs_hook=list)
    assert in_order(json.dumps(restored(text))) == in_order(json.dumps(value))


@pytest.mark.parametrize("old", [{"action": "Gone"}, {"action": "Add", "points": ["1"]}])
def test_an_action_that_the_rules_no_longer_know_does_not_stop_a_save_opening(game, path, old):
    body = json.loads(path.read_bytes())["game"]
    next(step for step in body["history"] if step["action"])["action"] = old
    write_body(path, body)
    actions = [step.action for step in load(path).history if step.ordered_by]
    assert actions == [None, Done(), Challenge(), Swing()]


@pytest.mark.parametrize("bug", [TypeError, ZeroDivisionError])
def test_a_bug_in_opening_a_save_is_not_blamed_on_the_file(path, monkeypatch, bug):
    monkeypatch.setattr(Toy, "faults", Mock(side_effect=bug("the secret is 4")))
    with pytest.raises(BadFile, match=f"fault is Escalade's.*{bug.__name__}") as refusal:
        load(path)
    assert "damaged" not in str(refusal.value)
    assert "secret" not in refusal.value.problems[0].message


def test_a_save_too_large_to_open_replaces_none(game, tmp_path, monkeypatch):
    game.save(path := tmp_path / "game.json")
    monkeypatch.setattr("game.core.saves.envelope.SIZE_LIMIT", path.stat().st_size)
    game.notes["more"] = "than fits"
    with pytest.raises(BadFile, match="larger than the limit"):
        game.save(path)
    assert "more" not in load(path).notes
