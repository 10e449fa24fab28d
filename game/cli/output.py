"""What commands print, and how they end."""

import json
import re
import sys
from collections.abc import Sequence

SUCCEEDED = 0
FAILED = 1
INTERRUPTED = 130

_CONTROL_CHARACTER = re.compile(r"[\x00-\x1f\x7f-\x9f]")


def say(*lines: object) -> None:
    for line in lines:
        print(_as_text(line))


def complain(*lines: object) -> None:
    for line in lines:
        print(_as_text(line), file=sys.stderr)


def say_json(value: object) -> None:
    """On one line and in ASCII, which every console and pipe can carry."""
    print(json.dumps(value))


def say_table(rows: Sequence[Sequence[str]], alignments: str) -> None:
    """`alignments` has a < or a > for each column."""
    widths = [max(map(len, column)) for column in zip(*rows, strict=True)]
    for row in rows:
        cells = zip(row, alignments, widths, strict=True)
        say("  ".join(f"{cell:{align}{width}}" for cell, align, width in cells).rstrip())


def _as_text(line: object) -> str:
    """A name from someone's file must not be able to steer the terminal."""
    return _CONTROL_CHARACTER.sub(lambda found: repr(found[0])[1:-1], str(line))
