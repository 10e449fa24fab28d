"""One order marches the army to the moat."""

import pytest

from game import new_game
from game.rules.assault.actions import Advance, March, Shoot, Volley
from tests.assault.positions import CASTLE, Position, play, refusal


@pytest.mark.parametrize("scenario", ["assault", "engines"])
def test_a_march_is_the_same_as_advancing_and_ending_the_move_turn_by_turn(scenario):
    def at_turn_3(order):
        game, asked = new_game(scenario, 2), 0
        while (game.turn, game.phase) != (3, "attacker_moves"):
            view = game.view()
            asked += game.phase == "attacker_moves"
            game.apply(view.proposal() if view.refusal(order) else order)
        return game, asked

    (marched, asked), (walked, _) = at_turn_3(March()), at_turn_3(Advance())
    assert asked == 1
    assert (marched.state, marched.dice) == (walked.state, walked.dice)
    assert "come to the moat already" in marched.view().refusal(March())


def test_a_march_stops_when_the_relief_is_sighted():
    game = Position({"relief.after_turns": 3}, turn=0).begin("attacker_moves")
    play(game, March())
    play(game, Shoot(), 6)
    assert (game.turn, game.phase) == (2, "attacker_moves")


@pytest.mark.parametrize(("die", "phase"), [(1, "defender_moves"), (6, "attacker_moves")])
def test_a_march_stops_when_arrows_leave_too_few_baskets(die, phase):
    position = Position(turn=0)
    position.state.baskets = set(position.attackers("south_start_line", viking=15))
    archer = position.defender("archer", CASTLE.places["south_wall_west"].crenels[0])
    game = position.begin("attacker_moves")
    play(game, March())
    assert "cannot be ordered" in refusal(game, March())
    play(game, Shoot((Volley((archer,), "south_hill"),)), die)
    assert (game.turn, game.phase) == (2, phase)
