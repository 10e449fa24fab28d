"""What commands print, and how they end."""

import errno
import io
import json
import os
import re
import sys
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from typing import TYPE_CHECKING, TextIO, TypeVar

from game.core.files import cannot_be

if TYPE_CHECKING:
    from tqdm import tqdm

T = TypeVar("T")

SUCCEEDED = 0
FAILED = 1
INTERRUPTED = 130

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def choose_encodings() -> None:
    """A pipe or a file gets UTF-8, where Windows would give it a code page of a few letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            settled = stream.isatty() or os.environ.get("PYTHONIOENCODING")
            stream.reconfigure(encoding=None if settled else "utf-8", errors="backslashreplace")


def write(text: str, flush: bool = False) -> None:
    """To standard output, as it is. Raises BadFile, or BrokenPipeError if the reader has left."""
    with writing_to("Standard output"):
        try:
            print(text, end="", flush=flush)
        except OSError:
            _give_up(sys.stdout)
            raise


@contextmanager
def writing_to(name: str) -> Iterator[None]:
    try:
        yield
    except BrokenPipeError:
        raise
    except OSError as error:
        if sys.platform == "win32" and error.errno == errno.EINVAL and not error.filename:
            raise BrokenPipeError from error  # That is how Windows says so.
        raise cannot_be("written", name, error) from error


def say(*lines: object) -> None:
    for line in lines:
        write(f"{_as_text(line)}\n")


def complain(*lines: object) -> None:
    try:
        for line in lines if sys.stderr else ():  # Or `print` would use standard output.
            print(_as_text(line), file=sys.stderr)
    except OSError:
        _give_up(sys.stderr)


def say_json(value: object) -> None:
    """On one line and in ASCII, which every console and pipe can carry."""
    write(f"{json.dumps(value)}\n")


def say_table(rows: Sequence[Sequence[str]], alignments: str) -> None:
    """`alignments` has a < or a > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, alignments, widths, strict=True)
        say("  ".join(f"{cell:{align}{width}}" for cell, align, width in cells).rstrip())


def games_bar(games: Iterable[T], total: int) -> "tqdm[T]":
    """Passes them on, with a bar of progress if there is a terminal to show it."""
    from tqdm import tqdm

    return tqdm(games, total=total, unit="game", disable=None, leave=False)


def _give_up(stream: TextIO) -> None:
    """Python would flush it again on the way out, and complain."""
    with open(os.devnull, "wb") as nowhere:  # noqa: PTH123
        os.dup2(nowhere.fileno(), stream.fileno())


def _as_text(line: object) -> str:
    """A name from someone's file must not be able to steer the terminal."""
    return _CONTROL_CHARACTER.sub(lambda found: repr(found[0])[1:-1], str(line))
