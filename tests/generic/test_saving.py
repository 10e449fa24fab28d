import pytest

from game import computer_player, load_game
from game.core.folders import MAPS
from game.core.history import turn_starts
from game.core.saves.codec import Setups, decode, encode
from game.core.saves.portable import canonical, portable, restored
from game.library import saved_games
from tests.generic.playing import PAIRINGS, fingerprint, story, whole_and_parts
from tests.library.samples import UNLIKE_SCENARIOS
from tests.saves import JSON_TOOLS


@pytest.mark.slow
def test_the_state_at_any_step_goes_on_identically_once_stored(records):
    for record in records:
        for step in record.landmarks():
            game = record.positions[step].copy()
            kind = game.ruleset.state_type
            stored = restored(canonical(portable(encode(kind, game.state))))
            built = {encode(type(it), it)["setup"]: it.setup for it in whole_and_parts(game.state)}
            game.state = decode(kind, stored, Setups(built=built))
            assert game.state == record.positions[step].state
            game.apply(record.actions[step])
            assert fingerprint(game) == fingerprint(record.positions[step + 1])


@pytest.mark.slow
@pytest.mark.parametrize("scenario", UNLIKE_SCENARIOS)
def test_a_game_saved_and_loaded_goes_on_identically(records, tmp_path):
    record, recruit = records[-1], computer_player("recruit", len(PAIRINGS) - 1)
    game = record.positions[0].copy()
    stops = set(range(0, len(record.actions), len(record.actions) // 3))
    while game.result is None:
        if game.actions in stops:
            game.save(tmp_path / "game.json")
            game = load_game(tmp_path / "game.json")
        game.apply(recruit.choose(game.view()))
    assert story(game) == story(record.end)
    assert fingerprint(game) == fingerprint(record.end)


@pytest.mark.slow
@pytest.mark.parametrize("scenario", UNLIKE_SCENARIOS)
def test_a_save_holds_every_step_and_no_path(records, tmp_path):
    game = records[1].end
    game.save(tmp_path / "game.json")
    loaded = load_game(tmp_path / "game.json")
    compared = {}  # A set-up holds its map, and a game's steps share a few.
    for ours, theirs in zip(game.history, loaded.history, strict=True):
        for our, their in zip(*(whole_and_parts(it.state) for it in (ours, theirs)), strict=True):
            if (pair := (id(our.setup), id(their.setup))) not in compared:
                assert our.setup == their.setup
                compared[pair] = their.setup
            their.setup = our.setup
        assert vars(ours) == vars(theirs)
    assert [step.action for step in loaded.history if step.ordered_by] == records[1].actions
    assert (loaded.result, loaded.notes) == (game.result, game.notes)
    assert str(MAPS.parent).encode() not in (tmp_path / "game.json").read_bytes()


@pytest.mark.slow
@pytest.mark.parametrize("scenario", UNLIKE_SCENARIOS)
def test_a_save_rewritten_by_json_tools_is_listed_and_goes_on_identically(scenario, records):
    record, path = records[-1], saved_games.named_save_path("midway")
    middle = len(record.actions) // 2
    game = record.positions[middle].copy()
    game.notes["seed"] = 2**64 + 1
    game.save(path)
    written = path.read_bytes()
    tools = JSON_TOOLS.values() if scenario in ("assault", "season") else [JSON_TOOLS["worst"]]
    for tool in tools:  # What any of them spoils stays spoilt.
        path.write_bytes(tool(path.read_bytes()))
        [listed] = saved_games.listed_saves()
        assert (listed.title, listed.turn, listed.problem) == (game.notes["title"], game.turn, None)
    loaded = load_game(path)
    loaded.save(path)
    assert path.read_bytes() == written
    for action in record.actions[middle:]:
        loaded.apply(action)
    assert story(loaded) == story(record.end)


def test_a_finished_save_is_listed_with_its_title_and_result(records):
    game = records[-1].end
    game.save(saved_games.named_save_path("over"))
    [listed] = saved_games.listed_saves()
    assert (listed.problem, listed.title, listed.turn) == (None, game.notes["title"], game.turn)
    assert (listed.finished, listed.winner) == (True, game.result.winner)


def test_any_turn_can_be_taken_over(records):
    game = records[-1].end
    for turn, index in turn_starts(game.history[:-1]).items():
        branch = game.taken_over(index, seed=5)
        assert branch.turn >= turn
        assert branch.result or branch.view().refusal(branch.view().proposal()) is None
