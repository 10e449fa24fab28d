"""Watch a saved game again, print its events, or draw a turn of it."""

import re
from argparse import ArgumentParser, ArgumentTypeError, Namespace
from pathlib import Path

from game.cli.arguments import WrongCall, file_ending_in
from game.cli.output import SUCCEEDED, say_json
from game.cli.overwriting import refuse_overwriting
from game.cli.window import open_window

_USUAL_SIZE = (1280, 720)
_LEAST, _MOST = (640, 360), (7680, 4320)


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("save", metavar="SAVE", type=Path, help="a save's file")
    parser.add_argument("--json", action="store_true", help="print its events, one a line")
    about = "write a picture of the viewer; it needs no display"
    parser.add_argument("--screenshot", metavar="OUT.png", type=file_ending_in(".png"), help=about)
    about = "picture the start of this turn (default: the last position)"
    parser.add_argument("--turn", metavar="N", type=int, help=about)
    about = "the picture's size (default: 1280x720)"
    parser.add_argument("--size", metavar="WxH", type=_size, help=about)


def run(call: Namespace) -> int:
    from game.core.files import write_bytes
    from game.core.history import events_of, turn_starts
    from game.library.games import load_game
    from game.library.replays import seen_history

    if not call.screenshot and (call.turn is not None or call.size):
        raise WrongCall("--turn and --size go with --screenshot")
    refuse_overwriting([call.save], [("--screenshot", call.screenshot)])
    game = load_game(call.save)
    if call.screenshot:
        from game.client.screenshot import screenshot

        turns = turn_starts(game.history)
        if call.turn is not None and call.turn not in turns:
            raise WrongCall(f"argument --turn: this game has turns {min(turns)} to {max(turns)}")
        write_bytes(call.screenshot, screenshot(game, call.turn, call.size or _USUAL_SIZE))
    if call.json:
        for event in events_of(seen_history(game)):
            say_json(event.to_json())
    return SUCCEEDED if call.json or call.screenshot else open_window(game, replay=True)


def _size(text: str) -> tuple[int, int]:
    found = re.fullmatch(r"(\d{1,5}) ?[xX\u00d7] ?(\d{1,5})", text.strip())
    width, height = map(int, found.groups()) if found else (0, 0)
    if not (_LEAST[0] <= width <= _MOST[0] and _LEAST[1] <= height <= _MOST[1]):
        least, most = ("x".join(map(str, size)) for size in (_LEAST, _MOST))
        raise ArgumentTypeError(f"give a size from {least} to {most}, not {text!r}")
    return width, height
