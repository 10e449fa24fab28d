"""Picks the command, and turns each way of failing into a message and an exit code."""

from argparse import Action, ArgumentParser
from collections.abc import Sequence

from game.cli import (
    check,
    generate,
    menu,
    new,
    pack,
    play,
    preview,
    replay,
    resume,
    review,
    rules,
    scenarios,
    simulate,
)
from game.cli.arguments import WrongCall, read_names_alike
from game.cli.output import FAILED, INTERRUPTED, SUCCEEDED, choose_encodings, complain, say, write
from game.core.errors import BadFile

COMMANDS = (
    play,
    resume,
    replay,
    review,
    scenarios,
    simulate,
    rules,
    check,
    new,
    generate,
    preview,
    pack,
)


def main(arguments: Sequence[str] | None = None) -> int:
    choose_encodings()
    try:
        return _run(arguments)
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        return SUCCEEDED  # The reader has had enough.
    except BadFile as bad:
        complain(*bad.problems)
        return FAILED


def _run(arguments: Sequence[str] | None) -> int:
    try:
        call = _parser().parse_args(arguments)
        code: int = call.run(call)
    except WrongCall as wrong:
        call.parser.error(str(wrong))
    finally:
        write("", flush=True)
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
        read_names_alike(command)
        module.declare(command)
    return parser


class _Version(Action):
    """argparse's own wants the version beforehand, and looking it up would slow every start."""

    def __call__(self, parser: ArgumentParser, *_: object, **__: object) -> None:
        from importlib.metadata import version

        say(f"escalade {version('escalade')}")
        parser.exit()
