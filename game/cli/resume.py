"""Go on with a saved game."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.output import FAILED, complain
from game.cli.window import open_window
from game.core.errors import BadFile


def declare(parser: ArgumentParser) -> None:
    about = "a save's file (default: the latest unfinished autosave)"
    parser.add_argument("save", metavar="SAVE", type=Path, nargs="?", help=about)


def run(call: Namespace) -> int:
    from game.client.screens.menus.load import loaded_to_play
    from game.library.saved_games import autosaves_folder, first_that_opens, unfinished_autosaves

    if call.save:
        return open_window(loaded_to_play(call.save))
    saves = unfinished_autosaves()
    if (latest := next(saves, None)) is None:
        complain(f"There is no unfinished game to resume in {autosaves_folder()}.")
        return FAILED
    try:
        game = loaded_to_play(latest.path)
    except BadFile as bad:
        complain(*bad.problems)
        if other := first_that_opens(saves):
            offer = f"An earlier game is unfinished: {other.summary}. To go on with that one:"
            complain(offer, f'escalade resume "{other.path}"')
        return FAILED
    return open_window(game)
