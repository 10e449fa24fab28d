from game.core.machine import Done
from game.library import replays
from tests.core.toy import Add, toy_game


def seated(attacker, defender):
    game = toy_game()
    game.apply(Add(1))
    game.notes["players"] = {"attacker": attacker, "defender": defender}
    return game


def secrets_seen(game):
    return {step.state.secret for step in replays.seen_history(game)}


def test_an_unfinished_game_shows_a_secret_only_to_a_lone_person_who_knows_it():
    assert secrets_seen(seated("random", "human")) == {4}
    for seats in (("human", "random"), ("human", "human"), ("random", "random")):
        assert secrets_seen(seated(*seats)) == {None}


def test_taking_over_an_unfinished_game_draws_its_secrets_afresh():
    game = seated("human", "human")
    drawn = {replays.taken_over(game, 1, seed).state.secret for seed in range(40)}
    assert drawn == {1, 2, 3, 4, 5, 6}


def test_a_finished_game_hides_nothing_and_is_taken_over_as_it_was():
    game = seated("human", "human")
    for action in [Add(3)] * 3 + [Add(2), Done()]:
        game.apply(action)
    assert secrets_seen(game) == {4}
    assert {replays.taken_over(game, 1, seed).state.secret for seed in range(9)} == {4}
