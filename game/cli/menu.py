"""Escalade, a board game of medieval sieges. With no command, it opens at the main menu."""

from argparse import Namespace

from game.cli.window import open_window


def run(call: Namespace) -> int:
    return open_window()
