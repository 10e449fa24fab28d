"""List the scenarios: those shipped, then your own."""

from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_json
from game.cli.output import SUCCEEDED, complain, say_json, say_table


def declare(parser: ArgumentParser) -> None:
    add_json(parser)


def run(call: Namespace) -> int:
    from game.library.scenarios import own_scenarios, shipped_scenarios

    own, problems = own_scenarios()
    rows = [(it.name, it.title, it.ruleset, str(it.map)) for it in (*shipped_scenarios(), *own)]
    if call.json:
        say_json([dict(zip(("name", "title", "ruleset", "map"), row, strict=True)) for row in rows])
    else:
        say_table([("Name", "Title", "Ruleset"), *(row[:3] for row in rows)], "<<<")
    complain(*problems)
    return SUCCEEDED
