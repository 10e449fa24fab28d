"""Print the rules in force, as YAML that --rules accepts."""

import sys
from argparse import ArgumentParser, Namespace

from game.cli.arguments import add_house_rules, add_scenario
from game.cli.output import SUCCEEDED, complain, say_json, write


def declare(parser: ArgumentParser) -> None:
    add_scenario(parser)
    add_house_rules(parser)
    about = "print the JSON Schema of the scenario's house rules instead"
    parser.add_argument("--schema", action="store_true", help=about)


def run(call: Namespace) -> int:
    from game.core.yaml.files import dump_model
    from game.library.games import notices_for, rules_in_force
    from game.library.scenarios import find_scenario
    from game.library.schemas import house_rules_schema
    from game.library.yaml_format import FORMAT

    if call.schema:
        say_json(house_rules_schema(find_scenario(call.scenario).ruleset))
        return SUCCEEDED
    rules = rules_in_force(call.scenario, call.rules)
    complain(*notices_for(call.scenario, call.rules))
    unicode = getattr(sys.stdout, "encoding", "").lower() == "utf-8"
    text = f"format: {FORMAT}\n{dump_model(rules, unicode=unicode)}"
    # Without the mark, Windows PowerShell's > would read the names in a code page and spoil them.
    marked = sys.platform == "win32" and not text.isascii() and not sys.stdout.isatty()
    write("\N{BYTE ORDER MARK}" * marked + text)
    return SUCCEEDED
