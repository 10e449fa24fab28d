"""Put all that a scenario needs in one zip, to send to a friend."""

from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_scenario, file_ending_in
from game.cli.output import SUCCEEDED, say
from game.cli.overwriting import refuse_overwriting
from game.core.files import noting_reads, write_bytes


def declare(parser: ArgumentParser) -> None:
    add_scenario(parser)
    parser.add_argument(
        "zip", metavar="OUT.zip", type=file_ending_in(".zip"), help="the file to write"
    )


def run(call: Namespace) -> int:
    from game.library.packing import packed
    from game.library.scenarios import find_scenario

    with noting_reads() as inputs:
        scenario = find_scenario(call.scenario)
        content = packed(scenario, call.zip.stem)
    refuse_overwriting(inputs, [("OUT.zip", call.zip)])
    write_bytes(call.zip, content)
    say(
        f"Packed {scenario.title} in {call.zip}.",
        "To play it, drop it on the game's window, or give it to 'escalade play'.",
    )
    return SUCCEEDED
