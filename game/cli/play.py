"""Go straight into a new game."""

from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_game_choices, computer_named
from game.cli.window import open_window
from game.core.names import folded
from game.core.sides import SIDES


def declare(parser: ArgumentParser) -> None:
    add_game_choices(parser, "human (the default), or a computer player such as recruit")


def run(call: Namespace) -> int:
    from game.library.games import begin_game
    from game.library.players import HUMAN
    from game.library.scenarios import find_scenario

    scenario = find_scenario(call.scenario)
    players = dict.fromkeys(SIDES, HUMAN)
    for side in SIDES:
        if (who := getattr(call, side)) is not None and folded(who) != HUMAN:
            players[side] = computer_named(who, scenario.ruleset, side)
    game = begin_game(scenario, call.seed, map=call.map, rules=call.rules)
    game.notes["players"] = players
    return open_window(game)
