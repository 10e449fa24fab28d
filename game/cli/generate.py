"""Make a new castle from a seed, with armies to suit it, as a scenario to play and edit."""

from argparse import ArgumentParser, Namespace
from pathlib import Path

from game.cli.arguments import WrongCall
from game.cli.new import introduce
from game.cli.output import SUCCEEDED, say
from game.core.errors import nearest_hint
from game.core.names import folded


def declare(parser: ArgumentParser) -> None:
    parser.add_argument("folder", metavar="FOLDER", type=Path, help="where to put the scenario")
    about = "the same seed makes the same castle (default: a fresh one)"
    parser.add_argument("--seed", metavar="N", type=int, help=about)
    about = "minster, motte, ring-fort, town, castle, stronghold or concentric (default: any)"
    parser.add_argument("--kind", metavar="KIND", help=about)


def run(call: Namespace) -> int:
    from game.library.generating import fresh_number, keep_castle
    from game.rules.castle.generator import KINDS, new_castle

    kinds = {folded(kind): kind for kind in KINDS}
    if call.kind is not None and folded(call.kind) not in kinds:
        hint = nearest_hint(call.kind, KINDS)
        raise WrongCall(f"argument --kind: there is no kind '{call.kind}'. {hint}")
    seed = fresh_number() if call.seed is None else call.seed
    new = new_castle(seed, call.kind and kinds[folded(call.kind)])
    scenario = keep_castle(new, call.folder)
    say(f"Made {new.name} in {call.folder}, from --seed {seed} --kind {new.kind}.", new.description)
    introduce(scenario, call.folder)
    return SUCCEEDED
