"""Arguments that several commands take."""

import os
from argparse import ArgumentParser, ArgumentTypeError
from collections.abc import Callable
from pathlib import Path

from game.core.sides import SIDES, Side


class WrongCall(Exception):
    """An argument that turns out wrong only once the scenario is known."""


def read_names_alike(parser: ArgumentParser) -> None:
    """Puts every argument that is text or a path through one check."""
    parser.register("type", None, _name)
    parser.register("type", Path, lambda text: Path(_name(text)))


def _name(text: str) -> str:
    if not text.strip():  # As from a variable that was never set. It would mean this folder.
        raise ArgumentTypeError("it is empty; give a name")
    if "\0" in text:
        raise ArgumentTypeError("no name can hold a NUL")
    # Windows' shells leave a ~ as it is, and so do the others after --flag=.
    return os.path.expanduser(text) if text[:2] in ("~", "~/", f"~{os.sep}") else text  # noqa: PTH111


def add_scenario(parser: ArgumentParser) -> None:
    about = "a name from 'escalade scenarios', or a scenario's file, folder or zip"
    parser.add_argument("scenario", metavar="SCENARIO", help=about)


def add_house_rules(parser: ArgumentParser) -> None:
    about = "house rules: a YAML file with only the keys to change"
    parser.add_argument("--rules", metavar="FILE", type=Path, help=about)


def add_game_choices(parser: ArgumentParser, players: str) -> None:
    add_scenario(parser)
    for side in SIDES:
        parser.add_argument(f"--{side}", metavar="WHO", help=f"who plays the {side}: {players}")
    about = "the same seed throws the same dice (default: a fresh one)"
    parser.add_argument("--seed", metavar="N", type=int, help=about)
    about = "a Tiled map, in place of the scenario's own"
    parser.add_argument("--map", metavar="FILE", type=Path, help=about)
    add_house_rules(parser)


def add_json(parser: ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON and nothing else")


def file_ending_in(suffix: str) -> Callable[[str], Path]:
    def file(text: str) -> Path:
        if (path := Path(_name(text))).suffix.lower() != suffix:
            raise ArgumentTypeError(f"the file's name must end in {suffix}")
        return path

    return file


def count_up_to(most: int) -> Callable[[str], int]:
    def count(text: str) -> int:
        if not text.isdecimal() or not 1 <= int(text) <= most:
            raise ArgumentTypeError(f"give a whole number from 1 to {most}, not {text!r}")
        return int(text)

    return count


def computer_named(who: str, ruleset: str, side: Side) -> str:
    """The right spelling of a computer player's name, or a script as it was given."""
    from game.library.players import character_named

    try:
        character = character_named(who, ruleset, side)
        return who if character.script else character.name
    except ValueError as unknown:
        raise WrongCall(f"argument --{side}: {unknown}") from unknown
