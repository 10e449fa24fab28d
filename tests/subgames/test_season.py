"""One game that holds several assaults, each with a castle and an army of its own."""

import json
from functools import cache

import pytest

from game import computer_player
from game.core.events import Result
from game.core.game import Game
from game.core.history import events_of
from game.core.machine import Resign
from game.core.saves.games import read_save
from game.library import replays
from tests.saves import JSON_TOOLS
from tests.subgames.season import ASSAULT, RECRUITS, SEASON, Sailed, season

pytestmark = pytest.mark.slow


def next_action(game):
    """Each ruleset's own veteran plays it, and does not know that it lies within another."""
    view = game.view()
    while inner := view.inner():
        view = inner
    return view.proposal() if view.ruleset is SEASON else VETERAN.choose(view)


VETERAN = computer_player("veteran", 1)


def played_out(game):
    while game.result is None:
        game.apply(next_action(game))
    return game


@cache
def positions():
    game = season(1)
    found = [game.copy()]
    while game.result is None:
        game.apply(next_action(game))
        found.append(game.copy())
    return found


def first_where(subgame, turn, subturn):
    def wanted(game):
        at = game.stack[-1].subgame, game.turn, game.moment.state.turn
        return at == (subgame, turn, subturn)

    return next(filter(wanted, positions())).copy()


def reloaded(game, path):
    game.save(path)
    path.write_bytes(JSON_TOOLS["worst"](path.read_bytes()))
    return read_save(path, {"season": SEASON}.get)


def test_each_assault_has_its_own_castle_and_the_men_whom_the_last_one_left():
    first, second = (first_where("raid", turn, 0).state.raid for turn in (1, 2))
    left = [it.state.raid for it in positions()[-1].history if it.state.turn == 1][-1]
    assert first.castle != second.castle
    assert left.strength("attacker") < first.strength("attacker") == 20
    assert second.strength("attacker") == left.strength("attacker") + RECRUITS != 20


def test_an_assault_plays_as_it_would_alone_and_hands_back_its_result():
    within = first_where("raid", 2, 0)
    alone = played_out(Game.begin(ASSAULT.ruleset, within.state.raid.copy(), within.dice.copy()))
    events = [it for it in events_of(positions()[-1].history) if it.turn == 2]
    theirs = [it for it in events_of(alone.history) if it.event not in ("turn", "result")]
    ours = [it.to_json() for it in events if it.subgame == "raid"]
    assert len(theirs) > 20
    assert ours == [
        it.to_json() | {"turn": 2, "subgame": "raid", "subturn": it.turn} for it in theirs
    ]
    [sailed] = (it for it in events if isinstance(it, Sailed))
    assert (sailed.reason, sailed.after_turns) == (alone.result.reason, alone.turn)


def test_a_result_passes_up_through_two_callers_and_is_told_once():
    game = first_where("siege/storm", 3, 1)
    loser = game.side
    game.apply(Resign())
    [result] = (it for it in events_of(game.history) if isinstance(it, Result))
    assert (result, result.subgame, result.turn) == (game.result, None, 3)
    assert result.winner not in (None, loser)


def test_a_save_from_two_games_down_goes_on_identically(tmp_path):
    """The generic suite does as much for one game down, with the shipped season."""
    game = played_out(reloaded(first_where("siege/storm", 3, 1), tmp_path / "season.json"))
    assert list(map(vars, game.history)) == list(map(vars, positions()[-1].history))


def test_a_save_holds_each_set_up_once_and_the_tileset_once(tmp_path):
    game = reloaded(positions()[-1], tmp_path / "season.json")
    assert len({id(step.state.raid.setup) for step in game.history if step.state.raid}) == 2
    assert game.state.siege.setup is game.history[0].state.setup
    game.save(tmp_path / "season.json")
    text = (tmp_path / "season.json").read_text()
    assert len(json.loads(text)["game"]["setups"]) == 4
    assert text.count('"iVBORw0KGg') == 1  # How a PNG begins, in base 64.


def test_undo_leaves_an_assault_that_has_just_begun_and_the_save_forgets_it(tmp_path):
    path = tmp_path / "season.json"
    game = reloaded(first_where("raid", 2, 0), path)
    before = positions()[game.actions - 1]
    game.undo()
    assert (game.phase, game.state) == ("council", before.state)
    game.save(path)
    assert len(json.loads(path.read_bytes())["game"]["setups"]) == 2
    assert played_out(game).state == positions()[-1].state


def hand_in(state, side):
    return state.siege.storm.cards.hands[side]


def test_a_hand_two_games_down_is_kept_from_views_samples_and_replays():
    game = first_where("siege/storm", 3, 1)
    game.notes["players"] = {"attacker": "human", "defender": "veteran"}
    view, hand = game.view("attacker"), hand_in(game.state, "defender")
    hidden = (None,) * len(hand)
    assert hand and None not in hand
    assert hand_in(view.state, "attacker") == hand_in(game.state, "attacker")
    assert hand_in(view.state, "defender") == hidden
    assert view.inner().inner().state.cards.hands["defender"] == hidden
    guesses = {hand_in(view.sample(seed).state, "defender") for seed in range(9)}
    assert len(guesses) > 1
    seen = replays.seen_history(game)
    assert hand_in(seen[-1].state, "defender") == hidden
    assert {step.ordered_by for step in seen if step.action} == {"attacker"}


def test_a_replay_is_taken_over_within_an_assault():
    index = len(first_where("raid", 2, 2).history) - 1
    game = replays.taken_over(positions()[-1], index, seed=5)
    assert (game.turn, game.view().inner().turn) == (2, 2)
    assert played_out(game).state.faults() == []
