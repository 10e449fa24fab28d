import json
from collections import Counter

import pytest

from game import computer_player, load_game, new_game
from tests.library.samples import STOCK, written

SIMULATE = ("simulate", STOCK.name, "--attacker", "recruit", "--defender", "recruit", "--seed", 3)
SIMULATE += ("--jobs", 1)


@pytest.mark.slow
def test_totals_events_saves_and_replays_tell_one_story(escalade, tmp_path):
    out, saves = tmp_path / "new" / "events.jsonl", tmp_path / "saves"
    ran = escalade(*SIMULATE, "--games", 2, "--json", "--events", out, "--save-dir", saves)
    events = [json.loads(line) for line in out.read_text().splitlines()]
    results = [event for event in events if event["event"] == "result"]
    wins = Counter(result["winner"] or "draw" for result in results)
    assert (ran.code, ran.err) == (0, "")
    figures = json.loads(ran.out)
    assert {key: figures[key] for key in ("games", "wins", "reasons", "mean_turns")} == {
        "games": 2,
        "wins": {side: wins[side] for side in ("attacker", "defender", "draw")},
        "reasons": Counter(result["reason"] for result in results),
        "mean_turns": sum(result["turn"] for result in results) / 2,
    }
    assert sorted(path.name for path in saves.iterdir()) == ["game-0001.json", "game-0002.json"]
    replayed = escalade("replay", saves / "game-0002.json", "--json").out.splitlines()
    assert [{"game": 2} | json.loads(it) for it in replayed] == [
        e for e in events if e["game"] == 2
    ]

    saved = load_game(saves / "game-0002.json")
    assert saved.notes["players"] == {"attacker": "recruit", "defender": "recruit"}
    game = new_game(STOCK.name, saved.notes["seed"])
    player = computer_player("recruit", saved.notes["seed"])
    while game.result is None:
        game.apply(player.choose(game.view()))
    assert (game.result, game.dice) == (saved.result, saved.dice)


@pytest.mark.slow
def test_neither_jobs_nor_saving_changes_the_games(escalade, tmp_path):
    one, two = tmp_path / "one.jsonl", tmp_path / "two.jsonl"
    alone = escalade(*SIMULATE, "--games", 3, "--json", "--events", one)
    more = ("--jobs", 2, "--save-dir", tmp_path)
    assert escalade(*SIMULATE, "--games", 3, "--json", "--events", two, *more) == alone
    assert one.read_bytes() == two.read_bytes()


def test_the_table_names_the_seed_and_the_winner(escalade):
    lines = escalade(*SIMULATE, "--games", 1).out.splitlines()
    assert lines[0] == f"{STOCK.title}: recruit attacks, recruit defends, seed 3."
    assert sum("1  100.0%" in line for line in lines) == 2


def test_a_bad_file_leaves_earlier_events_alone(escalade, tmp_path):
    out = written(tmp_path / "events.jsonl", "precious")
    assert escalade(*SIMULATE, "--events", out, "--rules", tmp_path / "gone.yaml").code == 1
    assert out.read_text() == "precious"


@pytest.mark.slow
def test_output_that_cannot_be_written_gets_a_message(escalade, tmp_path):
    file = written(tmp_path / "file", "")
    for output in (("--events", tmp_path), ("--save-dir", file)):
        ran = escalade(*SIMULATE, "--games", 1, *output)
        assert (ran.code, ran.out, "cannot be written" in ran.err) == (1, "", True)
