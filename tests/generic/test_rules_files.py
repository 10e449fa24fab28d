import random
import re
from contextlib import suppress

import pytest
import yaml

from game import BadFile, computer_player
from game.core.yaml.files import dump_model
from game.library.games import Opening, opening_state, rules_in_force, switches_of
from game.library.rulesets import book_of
from tests.generic.playing import opening_of
from tests.library.samples import FIRST_SCENARIOS

SCRAPS = [b"", b"\n", b"\t", b" ", b":", b"-", b"[", b"}", b"'", b"*a", b"&a ", b"\xff", b"9", b"#"]


def book_for(scenario):
    return book_of(opening_of(scenario).scenario.ruleset)


def play_a_while(scenario, rules, actions):
    opening, book = opening_of(scenario), book_for(scenario)
    state = opening_state(book, rules, opening.state.setup.board)
    game, player = (
        Opening(opening.scenario, book.ruleset, state).begin(1),
        computer_player("recruit", 1),
    )
    game.history.clear()
    while game.result is None and game.actions < actions:
        game.apply(player.choose(game.view()))
    assert game.state.faults() == []


def test_the_rules_in_force_are_house_rules_that_change_nothing(scenario, tmp_path):
    rules = rules_in_force(scenario)
    (tmp_path / "house.yaml").write_text(dump_model(rules))
    assert rules_in_force(scenario, tmp_path / "house.yaml") == rules


def test_every_switch_turns_and_the_game_still_plays(scenario):
    turned = {switch.key: not on for switch, on in switches_of(scenario)}
    for key, on in turned.items():
        assert rules_in_force(scenario, switches={key: on}) != rules_in_force(scenario)
    play_a_while(scenario, rules_in_force(scenario, switches=turned), 2000)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", FIRST_SCENARIOS)
@pytest.mark.parametrize("seed", range(25))
def test_a_damaged_rules_file_gives_rules_or_a_message(scenario, tmp_path, seed):
    lots = random.Random(seed)
    content = book_for(scenario).stock_files[-1].read_bytes()
    content = re.sub(rb"(?m)^\s*#.*\n", b"", content)
    for _ in range(lots.randint(1, 3)):
        start = lots.randrange(len(content))
        content = content[:start] + lots.choice(SCRAPS) + content[start + lots.randrange(4) :]
    (tmp_path / "house.yaml").write_bytes(content)
    try:
        rules = rules_in_force(scenario, tmp_path / "house.yaml")
    except BadFile as bad:
        assert bad.problems
        assert all(it.file.endswith("house.yaml") and it.line for it in bad.problems), str(bad)
    else:
        assert isinstance(rules, book_for(scenario).model)


def odd_changes(values):
    """House rules of one line each, with a value at or past the edge of good sense."""
    if isinstance(values, dict):
        for key, value in values.items():
            yield from ({key: change} for change in odd_changes(value))
    elif isinstance(values, bool):
        yield not values
    elif isinstance(values, int):
        yield from (-1, 0, 1, 6, 2 * values)
    elif isinstance(values, list):
        yield from ([], values[:1], values[::-1], values * 2)
    else:
        yield from ("nonesuch", None)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", FIRST_SCENARIOS)
def test_odd_house_rules_give_a_game_or_a_message(scenario, tmp_path):
    changes, played = list(odd_changes(rules_in_force(scenario).model_dump(mode="json"))), 0
    for change in random.Random(0).sample(changes, 12):
        (tmp_path / "house.yaml").write_text(yaml.safe_dump(change))
        with suppress(BadFile):
            play_a_while(scenario, rules_in_force(scenario, tmp_path / "house.yaml"), 200)
            played += 1
    assert played
