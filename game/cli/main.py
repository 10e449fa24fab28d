"""Picks the command, and turns each way of failing into a message and an exit code."""

import io
import os
import sys
from argparse import Action, ArgumentParser
from collections.abc import Sequence

from game.cli import check, menu, new, play, preview, replay, resume, rules, scenarios, simulate
from game.cli.arguments import WrongCall
from game.cli.output import FAILED, INTERRUPTED, SUCCEEDED, complain, say
from game.core.errors import BadFile

COMMANDS = (play, resume, replay, scenarios, simulate, rules, check, new, preview)


def main(arguments: Sequence[str] | None = None) -> int:
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(errors="backslashreplace")
    try:
        code = _run(arguments)
        print(end="", flush=True)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # The reader has had enough. Python would flush again on the way out, and complain.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return SUCCEEDED
    return code


def _run(arguments: Sequence[str] | None) -> int:
    call = _parser().parse_args(arguments)
    try:
        code: int = call.run(call)
    except WrongCall as wrong:
        call.parser.error(str(wrong))
    except BadFile as bad:
        complain(*bad.problems)
        return FAILED
    return code


def _parser() -> ArgumentParser:
    # An abbreviated flag would stop working when a new flag came to share its beginning.
    parser = ArgumentParser(prog="escalade", description=menu.__doc__, allow_abbrev=False)
    parser.add_argument("--version", action=_Version, nargs=0, help="show the version and exit")
    parser.set_defaults(run=menu.run, parser=parser)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND")
    for module in COMMANDS:
        name, about = module.__name__.rpartition(".")[2], module.__doc__
        command = commands.add_parser(name, help=about, description=about, allow_abbrev=False)
        command.set_defaults(run=module.run, parser=command)
        module.declare(command)
    return parser


class _Version(Action):
    """argparse's own wants the version beforehand, and looking it up would slow every start."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        say(f"escalade {version('escalade')}")
        parser.exit()
