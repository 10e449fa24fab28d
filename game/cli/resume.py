"""Go on with a saved game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import FAILED, complain
from game.cli.window import open_window


def declare(parser: ArgumentParser) -> None:
    about = "a save's file (default: the latest unfinished autosave)"
    parser.add_argument("save", metavar="SAVE", type=Path, nargs="?", help=about)


def run(call: Namespace) -> int:
    from game.library.games import load_game
    from game.library.shelf import autosaves_folder, latest_autosave

    path = call.save or latest_autosave()
    if path is None:
        complain(f"There is no unfinished game to resume in {autosaves_folder()}.")
        return FAILED
    return open_window(load_game(path))
