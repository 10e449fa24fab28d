"""Games of the shipped scenarios, played by recruits, for the screens that look back on them."""

from functools import cache

from game import computer_player, new_game


def played(scenario="assault", turns=None):
    """To its end, or to the start of a turn."""
    return _played(scenario, turns).copy()


@cache
def _played(scenario, turns):
    game, recruit = new_game(scenario, seed=3), computer_player("recruit", seed=3)
    while not game.result and game.turn != turns:
        game.apply(recruit.choose(game.view()))
    return game
