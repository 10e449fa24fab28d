"""Print what happened in a saved game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import SUCCEEDED, say_json


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a save's file")
    parser.add_argument("--json", action="store_true", required=True, help="an event a line")


def run(call: Namespace) -> int:
    from game.core.history import events_of
    from game.library.games import load_game

    for event in events_of(load_game(call.save).history):
        say_json(event.to_json())
    return SUCCEEDED
