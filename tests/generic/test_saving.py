from game import computer_player, load_game
from game.core.folders import MAPS
from game.core.history import turn_starts
from game.core.saves.codec import decode, encode
from tests.generic.playing import fingerprint, story


def test_the_state_at_any_step_goes_on_identically_once_stored(records):
    for record in records:
        for step in record.landmarks():
            game = record.positions[step].copy()
            kind = game.ruleset.state_type
            game.state = decode(kind, encode(kind, game.state), game.state.setup)
            assert game.state == record.positions[step].state
            game.apply(record.actions[step])
            assert fingerprint(game) == fingerprint(record.positions[step + 1])


def test_a_game_saved_and_loaded_goes_on_identically(records, tmp_path):
    record, recruit = records[-1], computer_player("recruit", len(records) - 1)
    game = record.positions[0].copy()
    stops = set(range(0, len(record.actions), len(record.actions) // 3))
    while game.result is None:
        if game.actions in stops:
            game.save(tmp_path / "game.json")
            game = load_game(tmp_path / "game.json")
        game.apply(recruit.choose(game.view()))
    assert story(game) == story(record.end)
    assert fingerprint(game) == fingerprint(record.end)


def test_a_save_holds_every_step_and_no_path(records, tmp_path):
    game = records[1].end
    game.save(tmp_path / "game.json")
    loaded = load_game(tmp_path / "game.json")
    for ours, theirs in zip(game.history, loaded.history, strict=True):
        assert vars(ours) == vars(theirs)
    assert (loaded.result, loaded.notes) == (game.result, game.notes)
    assert str(MAPS.parent).encode() not in (tmp_path / "game.json").read_bytes()


def test_any_turn_can_be_taken_over(records):
    game = records[-1].end
    for turn, index in turn_starts(game.history[:-1]).items():
        branch = game.taken_over(index, seed=5)
        assert branch.turn >= turn
        assert branch.result or branch.view().refusal(branch.view().proposal()) is None
