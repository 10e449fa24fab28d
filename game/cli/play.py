"""Go straight into a new game, of a scenario or on a map."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.arguments import add_game_choices, computer_named
from game.cli.window import open_window
from game.core.names import folded
from game.core.sides import SIDES


def declare(parser: ArgumentParser) -> None:
    add_game_choices(parser, "human (the default), a computer player such as veteran, or a script")


def run(call: Namespace) -> int:
    from game.library.checking import is_map
    from game.library.games import begin_game, load_board
    from game.library.maps import scenario_for
    from game.library.players import HUMAN, seat
    from game.library.scenarios import find_scenario
    from game.library.tiled_project import adopt_project

    if call.map is None and is_map(path := Path(call.scenario)):
        scenario, call.map = scenario_for(path, load_board(path)), path
    else:
        scenario = find_scenario(call.scenario)
    adopt_project(scenario.path.parent)
    players = dict.fromkeys(SIDES, HUMAN)
    for side in SIDES:
        if (who := getattr(call, side)) is not None and folded(who) != HUMAN:
            players[side] = computer_named(who, scenario.ruleset, side)
    game = begin_game(scenario, call.seed, map=call.map, rules=call.rules)
    seat(game, players)
    return open_window(game)
