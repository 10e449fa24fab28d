import pytest

from game.core.errors import IllegalAction
from game.core.history import turn_starts
from game.core.machine import Done, Machine, Phase
from game.core.saves.games import read_save
from tests.core.toy import TOY, Add, Challenge, Show, Swing, Taunt, toy_game
from tests.set_dice import SetDice


def reloaded(game, tmp_path):
    game.save(tmp_path / "toy.json")
    return read_save(tmp_path / "toy.json", lambda name: TOY)


def test_a_step_with_no_choice_passes_by_itself():
    game = toy_game()
    events = game.apply(Done())
    assert (game.turn, game.phase, game.side) == (2, "act", "attacker")
    assert [event.to_json() for event in events] == [{"turn": 2, "phase": "dawn", "event": "turn"}]


@pytest.mark.parametrize(
    ("action", "why"), [(Add(4), "Three at most"), (Swing(), "Act step"), ("done", "Act step")]
)
def test_a_refused_action_changes_nothing(action, why):
    game = toy_game()
    steps = len(game.history)
    with pytest.raises(IllegalAction, match=why):
        game.apply(action)
    assert why in game.view().refusal(action)
    assert (game.state, len(game.history)) == (toy_game().state, steps)


def test_an_interrupt_survives_a_save(tmp_path):
    game = toy_game()
    game.apply(Taunt())
    game = reloaded(game, tmp_path)
    assert (game.phase, game.side) == ("answer", "defender")
    game.apply(Add(2))
    assert (game.turn, game.phase, game.side, game.state.score) == (1, "act", "attacker", 2)


def test_an_interrupted_subgame_survives_a_save_and_returns_its_result(tmp_path):
    game = toy_game()
    game.apply(Challenge())
    game.apply(Taunt())
    game = reloaded(game, tmp_path)
    assert [frame.phase for frame in game.stack] == ["act", "swing", "answer"]
    assert game.state.duel.setup is game.state.setup
    game.apply(Add(3))
    assert (game.state.duel.score, game.state.score) == (3, 0)
    game.dice = SetDice(3, 1)
    game.apply(Swing())
    game.apply(Swing())
    assert (game.phase, game.state.score, game.state.duel, game.result) == ("act", 10, None, None)


def test_a_finished_game_takes_no_orders(tmp_path):
    game = toy_game()
    for action in [Add(3)] * 4 + [Done()]:
        game.apply(action)
    assert (game.result.reason, game.side, game.view().options()) == ("goal", None, [])
    assert reloaded(game, tmp_path).result == game.result
    with pytest.raises(IllegalAction, match="over"):
        game.apply(Done())


def test_undo_takes_back_actions_across_steps_and_saves(tmp_path):
    game = toy_game()
    for action in (Add(1), Add(2), Done()):
        game.apply(action)
    game = reloaded(game, tmp_path)
    game.undo()
    game.undo()
    assert (game.turn, game.state.score) == (1, 1)
    game.undo()
    with pytest.raises(IllegalAction, match="nothing to undo"):
        game.undo()


@pytest.mark.parametrize("sealing", [(Challenge(), Swing()), (Taunt(), Show())])
def test_undo_stops_at_a_roll_or_a_reveal(sealing):
    game = toy_game()
    for action in sealing:
        game.apply(action)
    with pytest.raises(IllegalAction, match="last roll or reveal"):
        game.undo()


def test_a_view_hides_secrets_and_samples_a_game_of_its_own():
    game = toy_game()
    assert (game.view().state.secret, game.view("defender").state.secret) == (None, 4)
    assert game.view("defender").options() == []
    assert {game.view().sample(seed).state.secret for seed in range(60)} == {1, 2, 3, 4, 5, 6}
    game.view().sample(1).apply(Add(3))
    assert game.state.score == 0


def test_taking_over_goes_on_from_a_turn_with_fresh_dice():
    game = toy_game()
    for action in (Add(1), Done(), Add(2), Done()):
        game.apply(action)
    branch = game.taken_over(turn_starts(game.history)[2], seed=99)
    assert (branch.turn, branch.phase, branch.state.score) == (2, "act", 1)
    assert branch.dice != game.dice
    assert (game.turn, game.state.score) == (3, 3)


def test_a_machine_refuses_a_phase_that_leads_nowhere():
    with pytest.raises(ValueError, match="dusk"):
        Machine(Phase("dawn", "Dawn", "dusk"))
